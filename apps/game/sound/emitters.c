#include "sound/emitters.h"

#include <stdlib.h>
#include <string.h>

#include "sound/director.h"

#define REACH 5.0F       /* m, unless the bank gives one */
#define RANGE 8.0F       /* reaches */
#define LOOKS 48         /* a tick */
#define FASTEST 100.0F   /* m/s: anything faster is a jump */
#define SHORTEST_WAIT 10 /* ticks */
#define LONGEST_WAIT 120
#define FULL_MOTION 3.0F /* m/s */

typedef struct emitter {
    uint32_t node;
    const char *source, *action;
    bounds box;     /* in its own frame: it is heard from the nearest point */
    bool by_motion; /* silent while it is still */
    bool voiced;
    uint32_t due, waking; /* when to look again, unless there has been another waking */
} emitter;

typedef struct sighting {
    vec3s position, velocity;
    float gain;
} sighting;

static emitter emitter_of(const tr_document_node *node) {
    static const tr_vector still;
    const tr_node_description *play = &node->play;
    if (node->sound) {
        return (emitter){.source = "node", .action = node->sound};
    }
    if (play->type == TR_NODE_WORMHOLE || play->type == TR_NODE_MINE) {
        return (emitter){.source = play->type == TR_NODE_MINE ? "mine" : "wormhole",
                         .action = "idle"};
    }
    if (play->type == TR_NODE_BUMPER || play->seesaw.axis != TR_AXIS_NONE) {
        return (emitter){.source = play->type == TR_NODE_BUMPER ? "bumper" : "seesaw",
                         .action = "move",
                         .by_motion = true};
    }
    if (play->effect == TR_EFFECT_WIND) {
        return (emitter){.source = "wind", .action = "idle"};
    }
    bool conveys = memcmp(&play->conveyor_velocity, &still, sizeof still) != 0 ||
                   play->conveyor_uv_velocity.u.raw || play->conveyor_uv_velocity.v.raw;
    return (emitter){.source = conveys ? "conveyor" : NULL, .action = "idle"};
}

typedef struct mesh_box {
    bool known;
    bounds box;
} mesh_box;

static bounds box_of(const tr_document *document, const tr_node_description *node,
                     mesh_box *boxes) {
    const tr_mesh_description *shape = node->mesh ? &document->meshes[node->mesh - 1].shape : NULL;
    if (!shape || shape->vertex_count == 0) {
        return (bounds){0};
    }
    mesh_box *mesh = &boxes[node->mesh];
    if (!mesh->known) {
        *mesh = (mesh_box){true, bounds_empty()};
        for (uint32_t index = 0; index < shape->vertex_count; index++) {
            bounds_add(&mesh->box, to_vec3(shape->vertices[index]));
        }
    }
    vec3s scale = to_vec3(node->scale);
    scale = glms_vec3_norm2(scale) > 0 ? scale : glms_vec3_one();
    bounds box = bounds_empty();
    bounds_add(&box, glms_vec3_mul(mesh->box.low, scale));
    bounds_add(&box, glms_vec3_mul(mesh->box.high, scale));
    return box;
}

void emitters_find(emitters *self, const tr_document *document) {
    mesh_box *boxes = calloc((size_t)document->mesh_count + 1, sizeof *boxes);
    for (uint32_t index = 0; boxes && index < document->node_count; index++) {
        const tr_document_node *node = &document->nodes[index];
        emitter found = emitter_of(node);
        emitter *kept = found.source ? TR_LIST_ADD(&self->all, emitter) : NULL;
        if (kept) {
            *kept = found;
            kept->node = index + 1;
            kept->box = box_of(document, &node->play, boxes);
        }
    }
    free(boxes);
}

void emitters_release(emitters *self) {
    tr_list_release(&self->all);
    *self = (emitters){0};
}

void emitters_wake(emitters *self) {
    self->wakings++;
}

static sighting sight(const sound *director, const tr_state *state, const emitter *target) {
    tr_node_state node = tr_state_node(director->stage, state, target->node, (tr_fixed){0});
    tr_node_state soon =
        tr_state_node(director->stage, state, target->node, (tr_fixed){TR_FIXED_ONE});
    mat4s now = to_mat4(node.pose);
    mat4s next = to_mat4(soon.pose);
    mat4s inverse = now;
    glm_inv_tr(inverse.raw);
    vec3s ears = glms_mat4_mulv3(inverse, director->ears.position, 1);
    vec3s nearest = glms_vec3_minv(glms_vec3_maxv(ears, target->box.low), target->box.high);
    sighting seen = {glms_mat4_mulv3(now, nearest, 1), .gain = node.spent ? 0 : 1};
    vec3s step = glms_vec3_sub(glms_mat4_mulv3(next, nearest, 1), seen.position);
    if (glms_vec3_norm(step) * TR_TICKS_PER_SECOND < FASTEST) {
        seen.velocity = glms_vec3_scale(step, TR_TICKS_PER_SECOND);
    }
    if (target->by_motion) {
        /* Once the attempt is over nothing moves, whatever it was about to do. */
        float speed = tr_state_ended(state) ? 0 : glms_vec3_norm(seen.velocity);
        seen.gain *= fminf(speed / FULL_MOTION, 1);
    }
    return seen;
}

static void silence(sound *director, emitter_voice *slot) {
    if (slot->emitter) {
        tr_voice_stop(director->audio, slot->voice, 0.15F);
        slot->emitter->voiced = false;
    }
    *slot = (emitter_voice){0};
}

void emitters_stop(sound *director) {
    for (size_t index = 0; index < EMITTER_VOICES; index++) {
        silence(director, &director->emitters.voices[index]);
    }
}

/* A free voice, else one that is clearly farther off than `distance`, else NULL. */
static emitter_voice *voice_for(emitters *self, float distance) {
    emitter_voice *farthest = self->voices;
    for (emitter_voice *slot = self->voices; slot < self->voices + EMITTER_VOICES; slot++) {
        if (!slot->emitter) {
            return slot;
        }
        farthest = slot->distance > farthest->distance ? slot : farthest;
    }
    return distance < 0.8F * farthest->distance ? farthest : NULL;
}

static void look_at(sound *director, const tr_state *state, emitter *target) {
    tr_voice_description description = {.priority = PRIORITY_SCENERY,
                                        .loop = true,
                                        .muted = true,
                                        .positional = true,
                                        .reach = REACH};
    target->waking = director->emitters.wakings;
    target->due = director->ticks + LONGEST_WAIT;
    if (!director_pick(director, (cue){target->source, target->action, NULL}, &description)) {
        return;
    }
    sighting seen = sight(director, state, target);
    float range = RANGE * description.reach;
    float distance = glms_vec3_distance(seen.position, director->ears.position);
    float wait = (distance - range) / FASTEST * TR_TICKS_PER_SECOND;
    target->due = director->ticks + (uint32_t)glm_clamp(wait, SHORTEST_WAIT, LONGEST_WAIT);
    emitter_voice *slot = distance < range && seen.gain > 0.02F
                              ? voice_for(&director->emitters, distance / range)
                              : NULL;
    if (slot) {
        silence(director, slot);
        description.place = place_of(seen.position, seen.velocity);
        *slot = (emitter_voice){target, tr_voice_play(director->audio, &description), range,
                                distance / range};
        target->voiced = true;
    }
}

/* A crowd of them is turned down, so that it stays behind the ball and the music. */
static float crowd_gain(const emitters *self) {
    float power = 0;
    for (const emitter_voice *slot = self->voices; slot < self->voices + EMITTER_VOICES; slot++) {
        float gain = slot->emitter ? 1 / fmaxf(slot->distance * RANGE, 1) : 0;
        power += gain * gain;
    }
    return 1 / sqrtf(fmaxf(power / 2, 1));
}

static void follow(sound *director, const tr_state *state, emitter_voice *slot, float gain) {
    sighting seen = sight(director, state, slot->emitter);
    slot->distance = glms_vec3_distance(seen.position, director->ears.position) / slot->range;
    if (slot->distance > 1.05F || seen.gain < 0.01F) {
        silence(director, slot);
        return;
    }
    tr_audio_place place = place_of(seen.position, seen.velocity);
    float edge = glm_clamp_zo(2 * (1 - slot->distance));
    tr_voice_move(director->audio, slot->voice, &place);
    tr_voice_set(director->audio, slot->voice, gain * seen.gain * edge, director_pitch(director),
                 0);
}

void emitters_update(sound *director, const tr_state *state) {
    emitters *self = &director->emitters;
    /* A loop that started before the stage's bank had loaded would stay the wrong one. */
    size_t count = loader_is_busy(director->loader) ? 0 : self->all.count;
    for (size_t passed = 0, looks = 0; passed < count && looks < LOOKS; passed++) {
        emitter *target = (emitter *)self->all.items + self->next;
        self->next = self->next + 1 < count ? self->next + 1 : 0;
        if (!target->voiced &&
            (director->ticks >= target->due || target->waking != self->wakings)) {
            look_at(director, state, target);
            looks++;
        }
    }
    float gain = crowd_gain(self);
    for (size_t index = 0; index < EMITTER_VOICES; index++) {
        if (self->voices[index].emitter) {
            follow(director, state, &self->voices[index], gain);
        }
    }
}
