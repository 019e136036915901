/* One walk over the description both writes and reads it, so the two cannot disagree. A field that
 * is missed here changes the stage's hash, and fails the tests. */
#include "bundle.h"

#include <stdlib.h>
#include <string.h>

typedef struct codec {
    tr_list *output; /* NULL when reading */
    tr_byte_reader *input;
    tr_arena *arena;
} codec;

static int64_t number(codec *self, int64_t value) {
    if (self->output) {
        tr_write_unsigned(self->output, (uint64_t)value, 8);
        return value;
    }
    return tr_read_signed(self->input, 8);
}

#define FIELD(type, field) ((field) = (type)number(self, field))

/* The items to walk: a copy when writing, and zeroes when reading. NULL stays NULL. */
static void *array(codec *self, const void *items, size_t count, size_t size) {
    if (!number(self, items != NULL) && count == 0) {
        return NULL;
    }
    void *walked = items ? tr_arena_copy(self->arena, items, count, size)
                         : tr_arena_allocate(self->arena, count, size);
    if (!walked) {
        abort();
    }
    return walked;
}

#define ITEMS(items, count, walk)                                                                  \
    do {                                                                                           \
        char *walked = array(self, items, count, sizeof *(items));                                 \
        for (size_t item = 0; item < (count); item++) {                                            \
            walk(self, (void *)(walked + item * sizeof *(items)));                                 \
        }                                                                                          \
        (items) = (void *)walked;                                                                  \
    } while (0)

#define LIST(items, count, walk)                                                                   \
    FIELD(uint32_t, count);                                                                        \
    ITEMS(items, count, walk)

static void walk_byte(codec *self, uint8_t *byte) {
    FIELD(uint8_t, *byte);
}

static void walk_corner(codec *self, uint32_t *corner) {
    FIELD(uint32_t, *corner);
}

static void walk_fixed(codec *self, tr_fixed *value) {
    FIELD(int64_t, value->raw);
}

static void walk_optional(codec *self, tr_optional *optional) {
    FIELD(bool, optional->given);
    walk_fixed(self, &optional->value);
}

static void walk_uv(codec *self, tr_uv *uv) {
    walk_fixed(self, &uv->u);
    walk_fixed(self, &uv->v);
}

static void walk_vector(codec *self, tr_vector *vector) {
    walk_fixed(self, &vector->x);
    walk_fixed(self, &vector->y);
    walk_fixed(self, &vector->z);
}

static void walk_quaternion(codec *self, tr_quaternion *quaternion) {
    walk_fixed(self, &quaternion->x);
    walk_fixed(self, &quaternion->y);
    walk_fixed(self, &quaternion->z);
    walk_fixed(self, &quaternion->w);
}

static void walk_mesh(codec *self, tr_mesh_description *mesh) {
    LIST(mesh->vertices, mesh->vertex_count, walk_vector);
    FIELD(uint32_t, mesh->triangle_count);
    ITEMS(mesh->corners, 3 * mesh->triangle_count, walk_corner);
    if (number(self, mesh->uvs != NULL)) {
        ITEMS(mesh->uvs, 3 * mesh->triangle_count, walk_uv);
    }
}

static void walk_point(codec *self, tr_curve_point *point) {
    walk_fixed(self, &point->time);
    walk_fixed(self, &point->value);
    walk_quaternion(self, &point->rotation);
}

static void walk_key(codec *self, tr_key *key) {
    walk_point(self, &key->point);
    FIELD(tr_interpolation, key->interpolation);
    FIELD(bool, key->has_in);
    FIELD(bool, key->has_out);
    walk_point(self, &key->in);
    walk_point(self, &key->out);
}

static void walk_animation(codec *self, tr_animation_description *animation) {
    for (int index = 0; index < TR_CHANNEL_COUNT; index++) {
        LIST(animation->channels[index].keys, animation->channels[index].key_count, walk_key);
    }
    FIELD(tr_loop, animation->loop);
    walk_fixed(self, &animation->loop_start);
    walk_fixed(self, &animation->duration);
}

static void walk_clock(codec *self, tr_clock_description *clock) {
    walk_optional(self, &clock->speed);
}

static void walk_action(codec *self, tr_action *action) {
    FIELD(uint32_t, action->clock);
    walk_fixed(self, &action->speed);
    walk_fixed(self, &action->seconds);
    FIELD(bool, action->toggle);
    FIELD(bool, action->repeat);
    walk_optional(self, &action->revert_speed);
}

static void walk_seesaw(codec *self, tr_seesaw_description *seesaw) {
    FIELD(tr_axis, seesaw->axis);
    walk_optional(self, &seesaw->sensitivity);
    walk_optional(self, &seesaw->spring);
    walk_optional(self, &seesaw->friction);
    walk_optional(self, &seesaw->limit);
}

static void walk_node(codec *self, tr_node_description *node) {
    FIELD(tr_node_type, node->type);
    FIELD(uint32_t, node->parent);
    walk_vector(self, &node->position);
    walk_vector(self, &node->angles);
    walk_quaternion(self, &node->quaternion);
    walk_vector(self, &node->scale);
    FIELD(uint32_t, node->animation);
    FIELD(uint32_t, node->clock);
    walk_fixed(self, &node->phase);
    FIELD(uint32_t, node->mesh);
    FIELD(bool, node->decoration);
    FIELD(tr_surface, node->surface);
    walk_vector(self, &node->conveyor_velocity);
    walk_uv(self, &node->conveyor_uv_velocity);
    walk_vector(self, &node->spring);
    walk_seesaw(self, &node->seesaw);
    LIST(node->actions, node->action_count, walk_action);
    FIELD(tr_effect, node->effect);
    walk_vector(self, &node->velocity);
    walk_vector(self, &node->down);
    FIELD(bool, node->lasting);
    FIELD(uint32_t, node->warp);
    FIELD(uint32_t, node->quota);
    walk_optional(self, &node->value);
    walk_fixed(self, &node->radius);
    walk_optional(self, &node->kick);
    FIELD(uint32_t, node->target);
}

static void walk_spawn(codec *self, tr_spawn_description *spawn) {
    walk_vector(self, &spawn->position);
    walk_fixed(self, &spawn->yaw);
    walk_vector(self, &spawn->velocity);
    walk_vector(self, &spawn->down);
}

static void walk_physics(codec *self, tr_physics_description *physics) {
    walk_optional(self, &physics->gravity);
    walk_optional(self, &physics->max_tilt);
    walk_optional(self, &physics->tilt_lag);
    walk_optional(self, &physics->drag);
    walk_optional(self, &physics->restitution);
    walk_optional(self, &physics->bounce_threshold);
    walk_optional(self, &physics->ball_radius);
}

static void walk_stage(codec *self, tr_stage_description *stage) {
    walk_physics(self, &stage->physics);
    walk_optional(self, &stage->time_limit);
    FIELD(bool, stage->untimed);
    FIELD(bool, stage->bonus);
    FIELD(bool, stage->fixed_camera);
    walk_optional(self, &stage->fall_height);
    LIST(stage->spawns, stage->spawn_count, walk_spawn);
    LIST(stage->meshes, stage->mesh_count, walk_mesh);
    LIST(stage->animations, stage->animation_count, walk_animation);
    LIST(stage->clocks, stage->clock_count, walk_clock);
    LIST(stage->nodes, stage->node_count, walk_node);
}

static void walk_entry(codec *self, bundle_entry *entry) {
    uint32_t name_size = entry->name ? (uint32_t)strlen(entry->name) + 1 : 0;
    LIST(entry->name, name_size, walk_byte);
    LIST(entry->replay, entry->replay_size, walk_byte);
    walk_stage(self, &entry->description);
}

void bundle_write(tr_list *output, bundle_entry entry) {
    tr_arena arena = {0};
    walk_entry(&(codec){.output = output, .arena = &arena}, &entry);
    tr_arena_release(&arena);
}

bundle_entry bundle_read(tr_byte_reader *input, tr_arena *arena) {
    bundle_entry entry = {0};
    walk_entry(&(codec){.input = input, .arena = arena}, &entry);
    return entry;
}
