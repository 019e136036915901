#include "scenes/scene.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const containment containments[CONTAINMENT_COUNT] = {
    {"ball fired at 10 m/s", HAZARD_FIRED, 10},
    {"ball fired at 100 m/s", HAZARD_FIRED, 100},
    {"ball fired at 1000 m/s", HAZARD_FIRED, 1000},
    {"cube shaken at 10 m/s", HAZARD_SHAKEN, 10},
    {"cube shaken at 100 m/s", HAZARD_SHAKEN, 100},
    {"cube shaken at 1000 m/s", HAZARD_SHAKEN, 1000},
    {"cube spun at 1 turn/s", HAZARD_SPUN, 1},
    {"cube spun at 10 turns/s", HAZARD_SPUN, 10},
    {"cube spun at 30 turns/s", HAZARD_SPUN, 30},
    {"wall at 100 m/s", HAZARD_WALL, 100}};

void *must_have(void *memory) {
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

static scene *make_scene(uint32_t part_count) {
    scene *made = must_have(calloc(1, sizeof(scene)));
    made->parts = must_have(TR_ARENA_ARRAY(&made->arena, scene_part, part_count));
    made->part_count = part_count;
    made->bounce_threshold = 2.94;
    return made;
}

void destroy_scene(scene *made) {
    tr_arena_release(&made->arena);
    free(made);
}

static scene_mesh make_mesh(scene *made, uint32_t vertex_count, uint32_t quad_count) {
    return (scene_mesh){must_have(TR_ARENA_ARRAY(&made->arena, point, vertex_count)),
                        must_have(TR_ARENA_ARRAY(&made->arena, uint32_t, 6 * (size_t)quad_count)),
                        vertex_count, 0};
}

/* The corners are `first`, and that plus either step or both. */
static void add_quad(scene_mesh *mesh, uint32_t first, uint32_t across, uint32_t along) {
    const uint32_t steps[6] = {0, along, across, across, along, across + along};
    for (size_t corner = 0; corner < 6; corner++) {
        mesh->corners[3 * (size_t)mesh->triangle_count + corner] = first + steps[corner];
    }
    mesh->triangle_count += 2;
}

static scene_mesh make_grid(scene *made, uint32_t cells, double side,
                            double (*height)(double, double)) {
    uint32_t row = cells + 1;
    scene_mesh mesh = make_mesh(made, row * row, cells * cells);
    for (uint32_t j = 0; j < row; j++) {
        for (uint32_t i = 0; i < row; i++) {
            double x = (i - cells / 2.0) * side;
            double z = (j - cells / 2.0) * side;
            mesh.vertices[j * row + i] = (point){x, height ? height(x, z) : 0, z};
            if (i < cells && j < cells) {
                add_quad(&mesh, j * row + i, 1, row);
            }
        }
    }
    return mesh;
}

static scene_mesh make_cube(scene *made) {
    scene_mesh mesh = make_mesh(made, 8, 6);
    for (uint32_t bits = 0; bits < 8; bits++) {
        mesh.vertices[bits] = (point){bits & 1 ? 2 : -2, bits & 2 ? 2 : -2, bits & 4 ? 2 : -2};
    }
    for (uint32_t axis = 0; axis < 3; axis++) {
        add_quad(&mesh, 0, 1U << (axis + 1) % 3, 1U << (axis + 2) % 3);
        add_quad(&mesh, 1U << axis, 1U << (axis + 2) % 3, 1U << (axis + 1) % 3);
    }
    return mesh;
}

static scene_mesh make_wall(scene *made) {
    scene_mesh mesh = make_mesh(made, 4, 1);
    for (uint32_t bits = 0; bits < 4; bits++) {
        mesh.vertices[bits] = (point){0, bits & 1 ? 20 : -20, bits & 2 ? 20 : -20};
    }
    add_quad(&mesh, 0, 2, 1);
    return mesh;
}

double bowl_height(double x, double z) {
    return 0.02 * fmin(x * x + z * z, 900) + 0.1 * sin(x) * cos(z);
}

scene *make_bowl(uint32_t cells, uint32_t platforms) {
    scene *made = make_scene(1 + platforms);
    made->meshes[0] = make_grid(made, cells, 64.0 / cells, bowl_height);
    made->meshes[1] = make_grid(made, 4, 1, NULL);
    made->parts[0].mesh = &made->meshes[0];
    made->motion = (scene_motion){.axis = {0, 1, 0}, .period = 4, .amplitude = 1, .turns = 1};
    for (uint32_t index = 0; index < platforms; index++) {
        uint32_t row = index / 20;
        point position = {10.0 * (index % 20) - 95, 100, 10.0 * row - 45};
        made->parts[1 + index] =
            (scene_part){&made->meshes[1], position, true, 4.0 * index / platforms};
    }
    made->ball = (point){5, bowl_height(5, 0) + 0.7, 0};
    made->drag = 0.603;
    made->leans = true;
    return made;
}

/* POSIX fixes this generator's sequence. */
static double draw(unsigned short seed[3]) {
    return 2 * erand48(seed) - 1;
}

static point draw_direction(unsigned short seed[3]) {
    double y = draw(seed);
    double angle = draw(seed) * TURN / 2;
    return (point){sqrt(1 - y * y) * cos(angle), y, sqrt(1 - y * y) * sin(angle)};
}

scene *make_containment(const containment *kind, uint32_t trial) {
    uint64_t mixed = (trial + UINT64_C(1)) * 0x9E3779B97F4A7C15;
    unsigned short seed[3] = {(uint16_t)(mixed >> 16), (uint16_t)(mixed >> 32),
                              (uint16_t)(mixed >> 48)};
    scene *made = make_scene(1);
    made->meshes[0] = kind->hazard == HAZARD_WALL ? make_wall(made) : make_cube(made);
    made->parts[0] = (scene_part){.mesh = made->meshes, .moves = kind->hazard != HAZARD_FIRED};
    made->bounce_threshold = 0.2;
    made->ball.x = draw(seed);
    made->ball.y = draw(seed);
    made->ball.z = draw(seed);
    point way = draw_direction(seed);
    double speed = kind->speed;
    if (kind->hazard == HAZARD_FIRED) {
        made->velocity = (point){way.x * speed, way.y * speed, way.z * speed};
    } else if (kind->hazard == HAZARD_SHAKEN) {
        made->motion = (scene_motion){.axis = way, .period = 1, .amplitude = speed / TURN};
    } else if (kind->hazard == HAZARD_SPUN) {
        made->motion = (scene_motion){.axis = way, .period = 4, .turns = 4 * speed};
    } else {
        made->motion = (scene_motion){.axis = {1, 0, 0}, .period = 4, .travel = 4 * speed};
        made->parts[0].position.x = -5;
    }
    return made;
}

/* The ball runs slightly askew, so that it crosses the seams both ways. */
scene *make_seams(void) {
    scene *made = make_scene(4 * 54);
    made->meshes[0] = make_grid(made, 4, 0.25, NULL);
    for (uint32_t index = 0; index < made->part_count; index++) {
        uint32_t row = index / 4;
        made->parts[index] =
            (scene_part){.mesh = made->meshes, .position = {row - 1.0, 0, index % 4 - 1.0}};
    }
    made->ball = (point){0, SCENE_RADIUS, 0};
    made->velocity = (point){10 * cos(0.02), 0, 10 * sin(0.02)};
    return made;
}

/* It starts at rest at the bottom, and never drops faster than the ball can fall. */
scene *make_lift(void) {
    scene *made = make_scene(1);
    made->meshes[0] = make_grid(made, 4, 1, NULL);
    made->motion = (scene_motion){.axis = {0, 1, 0}, .period = 4, .amplitude = 3};
    made->parts[0] = (scene_part){made->meshes, {0, 3, 0}, true, 3};
    made->ball = (point){0.3, SCENE_RADIUS, 0.4};
    made->drag = 0.603;
    return made;
}

scene_pose pose_at(const scene *made, const scene_part *part, double time) {
    if (!part->moves) {
        return (scene_pose){part->position, 0};
    }
    const scene_motion *motion = &made->motion;
    double laps = (time + part->phase) / motion->period;
    double along = motion->amplitude * sin(TURN * laps) + motion->travel * laps;
    return (scene_pose){{part->position.x + along * motion->axis.x,
                         part->position.y + along * motion->axis.y,
                         part->position.z + along * motion->axis.z},
                        TURN * motion->turns * laps};
}

point seen_from_part(const scene *made, point world, double time) {
    scene_pose pose = pose_at(made, made->parts, time);
    point k = made->motion.axis;
    point v = {world.x - pose.position.x, world.y - pose.position.y, world.z - pose.position.z};
    double c = cos(pose.angle);
    double s = -sin(pose.angle);
    double along = (k.x * v.x + k.y * v.y + k.z * v.z) * (1 - c);
    return (point){v.x * c + (k.y * v.z - k.z * v.y) * s + k.x * along,
                   v.y * c + (k.z * v.x - k.x * v.z) * s + k.y * along,
                   v.z * c + (k.x * v.y - k.y * v.x) * s + k.z * along};
}
