#include "collide/machine.h"

static const triple axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static void add_face(machine *made, triple a, triple b, triple c) {
    triple *corners = made->corners + 3 * (size_t)made->face_count++;
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
}

/* Splits a face at a point on an edge, or a hair inside it, leaving a sliver or a mere line. */
static void add_sliver(machine *made, uint64_t *seed) {
    triple *corners = made->corners + 3 * (size_t)random_below(seed, made->face_count);
    triple a = corners[0];
    triple b = corners[1];
    triple c = corners[2];
    triple split =
        random_below(seed, 4) ? plus(a, times(minus(b, a), random_between(seed, 0, 1))) : a;
    split = random_below(seed, 2)
                ? plus(split, times(minus(c, split), random_scale(seed, 1e-10, 1e-2)))
                : split;
    corners[0] = split;
    add_face(made, a, b, split);
    add_face(made, c, a, split);
}

void shape_machine(machine *made, uint64_t *seed, double size, double thinness) {
    enum {
        MOST_SIDES = 7
    };
    uint32_t sides = 3 + random_below(seed, MOST_SIDES - 2);
    uint32_t rings = 1 + random_below(seed, 3);
    triple grid[5][MOST_SIDES];
    for (uint32_t ring = 0; ring < rings + 2; ring++) {
        for (uint32_t side = 0; side < sides; side++) {
            triple ray = turned(turned(axes[1], axes[0], 180.0 * ring / (rings + 1)), axes[1],
                                360.0 * side / sides);
            ray = times(ray, size * random_between(seed, 0.55, 1));
            bool pole = ring == 0 || ring == rings + 1;
            grid[ring][side] =
                pole && side > 0 ? grid[ring][0] : (triple){ray.x / thinness, ray.y, ray.z};
        }
    }
    for (uint32_t ring = 0; ring <= rings; ring++) {
        for (uint32_t side = 0; side < sides; side++) {
            uint32_t next = (side + 1) % sides;
            add_face(made, grid[ring][side], grid[ring + 1][side], grid[ring + 1][next]);
            add_face(made, grid[ring][side], grid[ring + 1][next], grid[ring][next]);
        }
    }
    for (uint32_t count = random_below(seed, 5); count > 0; count--) {
        add_sliver(made, seed);
    }
    made->size = size;
}

static triple random_turn(uint64_t *seed, double degrees, bool quaternions) {
    if (quaternions) {
        return times(random_direction(seed), fmin(degrees, 179));
    }
    triple way = random_below(seed, 2) ? axes[random_below(seed, 3)] : random_direction(seed);
    return times(way, degrees / (fabs(way.x) + fabs(way.y) + fabs(way.z)));
}

void move_machine(machine *made, uint64_t *seed, triple home, double range, double speed,
                  double turns) {
    made->level_count = 1 + (int)random_below(seed, MOST_LEVELS);
    double share = 1.0 / made->level_count;
    double arm = made->size;
    for (int index = made->level_count; index-- > 0;) {
        level *motion = &made->levels[index];
        motion->seconds = random_scale(seed, 0.005, 0.5);
        motion->phase = random_between(seed, 0, 1);
        motion->eased = random_below(seed, 2);
        motion->quaternions = random_below(seed, 4) == 0;
        double mean = motion->eased ? share / 1.5 : share; /* an eased motion peaks at 1.5 */
        double slide = fmin(speed * mean * motion->seconds / 2, range * share / 2);
        double degrees = fmin(360 * turns, speed / 2 / arm * 180 / M_PI) * mean * motion->seconds;
        motion->position =
            index ? times(random_direction(seed), fmin(made->size, range * share / 2)) : home;
        motion->slide = times(random_direction(seed), random_below(seed, 4) ? slide : 0);
        motion->angles = motion->quaternions ? (triple){0} : times(random_direction(seed), 180);
        motion->turn = random_turn(seed, random_below(seed, 4) ? degrees : 0, motion->quaternions);
        arm += length(motion->slide) + length(motion->position);
    }
    made->top_speed = speed;
}

static uint32_t add_level(draft *scene, uint32_t parent, const level *motion) {
    uint32_t node = add_node(scene, TR_NODE_GROUP, parent, motion->position);
    tr_interpolation interpolation = motion->eased ? TR_BEZIER : TR_LINEAR;
    scene->nodes[node - 1].angles = to_fixed(motion->angles);
    scene->nodes[node - 1].phase = tr_fixed_from_double(motion->phase);
    for (int channel = TR_POSITION_X; channel < TR_ROTATION; channel++) {
        bool slides = channel < TR_ROTATION_X;
        double from = dot(axes[channel % 3], slides ? motion->position : motion->angles);
        double change = dot(axes[channel % 3], slides ? motion->slide : motion->turn);
        if (change != 0 && (slides || !motion->quaternions)) {
            animate(scene, node, (tr_channel)channel, from, from + change, motion->seconds,
                    interpolation, TR_PINGPONG);
        }
    }
    double half = length(motion->turn) * M_PI / 360;
    if (motion->quaternions && half > 0) {
        tr_key *keys =
            animate(scene, node, TR_ROTATION, 0, 0, motion->seconds, interpolation, TR_PINGPONG);
        tr_vector axis = to_fixed(times(motion->turn, 1000 * sin(half) / length(motion->turn)));
        keys[0].point.rotation.w = tr_fixed_from_double(1);
        keys[1].point.rotation =
            (tr_quaternion){axis.x, axis.y, axis.z, tr_fixed_from_double(1000 * cos(half))};
    }
    return node;
}

void add_machine(draft *scene, machine *made, uint64_t *seed) {
    uint32_t parent = 0;
    for (int index = 0; index < made->level_count; index++) {
        parent = add_level(scene, parent, &made->levels[index]);
    }
    made->node = add_triangles(scene, parent, made->corners, made->face_count);
    if (made->seesaw) {
        tr_seesaw_description *seesaw = &scene->nodes[made->node - 1].seesaw;
        seesaw->axis = (tr_axis)(TR_AXIS_X + random_below(seed, 3));
        seesaw->sensitivity = given(random_scale(seed, 0.1, 1000));
        seesaw->limit = given(random_scale(seed, 5, 1000));
    }
}

static double progress(const level *motion, double seconds) {
    double share = 1 - fabs(1 - fmod((seconds + motion->phase) / motion->seconds, 2));
    return motion->eased ? share * share * (3 - 2 * share) : share;
}

/* `way` is 1 to apply the level's rotation, and -1 to undo it. */
static triple rotate(const level *motion, double share, triple place, int way) {
    double degrees = length(motion->turn);
    if (motion->quaternions) {
        return degrees > 0 ? turned(place, times(motion->turn, 1 / degrees), way * share * degrees)
                           : place;
    }
    static const int order[3] = {2, 0, 1};
    triple angles = plus(motion->angles, times(motion->turn, share));
    for (int step = 0; step < 3; step++) {
        triple axis = axes[order[way > 0 ? step : 2 - step]];
        place = turned(place, axis, way * dot(axis, angles));
    }
    return place;
}

triple into_machine(const machine *made, double seconds, triple place) {
    for (int index = 0; index < made->level_count; index++) {
        const level *motion = &made->levels[index];
        double share = progress(motion, seconds);
        place = rotate(motion, share,
                       minus(place, plus(motion->position, times(motion->slide, share))), -1);
    }
    return place;
}

triple out_of_machine(const machine *made, double seconds, triple place) {
    for (int index = made->level_count; index-- > 0;) {
        const level *motion = &made->levels[index];
        double share = progress(motion, seconds);
        place = plus(rotate(motion, share, place, 1),
                     plus(motion->position, times(motion->slide, share)));
    }
    return place;
}

bool machine_contains(const machine *made, triple place) {
    double total = 0;
    for (size_t face = 0; face < made->face_count; face++) {
        total += solid_angle(place, made->corners + 3 * face);
    }
    return fabs(total) > 2 * M_PI;
}

double distance_to_machine(const machine *made, triple place) {
    double nearest = INFINITY;
    for (size_t face = 0; face < made->face_count; face++) {
        nearest = fmin(nearest, distance_to_triangle(place, made->corners + 3 * face));
    }
    return nearest;
}
