/* A random closed mesh on random nested motions, with its pose worked out in doubles. */
#ifndef TESTS_COLLIDE_MACHINE_H
#define TESTS_COLLIDE_MACHINE_H

#include "collide/draft.h"

enum {
    MOST_LEVELS = 3,
    MOST_FACES = 64
};

/* One animated node. It goes out and back in twice `seconds`. */
typedef struct level {
    triple position, slide;
    triple angles, turn; /* degrees; with quaternion keys, `turn` is the axis times the angle */
    double seconds, phase;
    bool eased, quaternions;
} level;

typedef struct machine {
    int level_count;
    level levels[MOST_LEVELS];
    uint32_t face_count;
    triple corners[3 * MOST_FACES];
    double size;      /* no corner is farther from its origin */
    double top_speed; /* a rough bound, m/s */
    bool seesaw;
    uint32_t node; /* the mesh's */
} machine;

/* A star-shaped shell with slivers and empty triangles. The thinner, the more like a blade. */
void shape_machine(machine *made, uint64_t *seed, double size, double thinness);
/* Up to `speed` m/s and `turns` a second in all, staying within `range` of `home`. */
void move_machine(machine *made, uint64_t *seed, triple home, double range, double speed,
                  double turns);
void add_machine(draft *scene, machine *made, uint64_t *seed);

/* Between the world and the mesh's frame. A seesaw's own tilt is left out. */
triple into_machine(const machine *made, double seconds, triple place);
triple out_of_machine(const machine *made, double seconds, triple place);

/* In the mesh's frame. */
bool machine_contains(const machine *made, triple place);
double distance_to_machine(const machine *made, triple place);

#endif
