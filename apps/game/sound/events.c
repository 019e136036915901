/* What each of the simulation's events sounds like. */
#include "format/native/words.h"
#include "sound/director.h"

#define HIT_SPEED 4.0F /* m/s into a surface; below it is a tap */
#define SLAM_SPEED 11.0F
#define FULL_SEESAW 60.0F /* degrees a second */
#define STREAK_TICKS 100  /* the longest wait between coins that still climb the scale */
#define MOST_OF_A_KIND 3  /* in a tick, for each player */

static const cue cues[TR_EVENT_KIND_COUNT] = {
    [TR_EVENT_IMPACT] = {"ball", "hit", NULL},
    [TR_EVENT_BALL_HIT] = {"ball", "clash", NULL},
    [TR_EVENT_COIN] = {"coin", "collect", "small"},
    [TR_EVENT_GOAL] = {"goal", "enter", NULL},
    [TR_EVENT_GOAL_OPENED] = {"goal", "open", NULL},
    [TR_EVENT_FALLOUT] = {"ball", "fall", NULL},
    [TR_EVENT_TIMEOUT] = {"clock", "expire", NULL},
    [TR_EVENT_CRUSHED] = {"ball", "crush", NULL},
    [TR_EVENT_SPAWNED] = {"ball", "spawn", NULL},
    [TR_EVENT_DROPPED] = {"ball", "leave", NULL},
    [TR_EVENT_SPRING] = {"spring", "launch", NULL},
    [TR_EVENT_BUMPER] = {"bumper", "kick", NULL},
    [TR_EVENT_MINE] = {"mine", "explode", NULL},
    [TR_EVENT_POWERUP] = {"powerup", "collect", "boost"},
    [TR_EVENT_SWITCH] = {"switch", "press", NULL},
    [TR_EVENT_SWITCH_EXPIRED] = {"switch", "expire", NULL},
    [TR_EVENT_WARP_IN] = {"wormhole", "enter", NULL},
    [TR_EVENT_WARP_OUT] = {"wormhole", "exit", NULL},
    [TR_EVENT_VOLUME] = {"wind", "enter", NULL},
    [TR_EVENT_GRAVITY] = {"gravity", "turn", NULL},
    [TR_EVENT_SURFACE] = {"ball", "enter", NULL},
    [TR_EVENT_SEESAW_STOP] = {"seesaw", "stop", NULL},
};

/* An event, and the sound that is being shaped for it. */
typedef struct shaping {
    const tr_event *event;
    const tr_node_description *node;
    float amount;
    cue name;
    tr_voice_description voice;
} shaping;

static void remark(sound *self, const tr_event *event, const char *action) {
    if (self->ticks >= self->balls[event->player].silent_until) {
        director_cry(self, event->player, action, 0.06F);
    }
}

/* False for one that is lost in the sound of the last. */
static bool shape_impact(sound *self, shaping *shape) {
    ball_sound *ball = &self->balls[shape->event->player];
    if (shape->amount <= ball->last_impact) {
        return false;
    }
    ball->last_impact = 1.5F * shape->amount;
    shape->voice.gain = fminf(powf(shape->amount / SLAM_SPEED, 0.7F), 1.2F);
    shape->voice.pitch = glm_clamp(sqrtf(0.5F / to_float(ball->now.radius)), 0.6F, 1.6F);
    if (shape->event->kind == TR_EVENT_IMPACT) {
        const char *harder = shape->amount < SLAM_SPEED ? "hit" : "slam";
        shape->name.action = shape->amount < HIT_SPEED ? "tap" : harder;
        shape->name.variant = tr_surface_words[shape->node->surface];
    }
    if (shape->amount >= SLAM_SPEED) {
        remark(self, shape->event, "ouch");
    }
    return true;
}

static void shape_coin(sound *self, shaping *shape) {
    static const float semitones[] = {-5, -3, -1, 0, 2, 4, 6, 7};
    ball_sound *ball = &self->balls[shape->event->player];
    uint32_t next = ball->coin_streak + (ball->coin_streak + 1 < TR_COUNT_OF(semitones));
    ball->coin_streak = self->ticks < ball->streak_until ? next : 0;
    ball->streak_until = self->ticks + STREAK_TICKS;
    shape->voice.pitch = exp2f(semitones[ball->coin_streak] / 12);
    if (shape->amount >= 5) {
        shape->name.variant = shape->amount >= 10 ? "large" : "medium";
    }
}

/* The announcer and the character take turns, over music that has stepped back. */
static void conclude(sound *self, const tr_event *event, const char *call, const char *cry) {
    bool falling = event->kind == TR_EVENT_FALLOUT;
    if (event->player == self->player || self->neighbours >> event->player & 1) {
        director_announce(self, call, NULL, falling ? 0.45F : 0.15F);
        director_duck(self, 1.6);
    }
    director_cry(self, event->player, cry, falling ? 0 : 1);
}

static void shape_goal(sound *self, shaping *shape) {
    if (shape->node->type == TR_NODE_GOAL) {
        director_play(self, (cue){"goal", "tape", NULL}, shape->voice);
    }
    bool every_coin = self->document->play.bonus && self->balls[shape->event->player].now.coins ==
                                                        tr_stage_get_facts(self->stage)->coin_value;
    shape->name.variant = shape->amount > 1 ? "warp" : NULL;
    const char *call = shape->name.variant ? "warp" : "goal";
    conclude(self, shape->event, every_coin ? "perfect" : call, "cheer");
}

/* False for silence. */
static bool shape_sound(sound *self, shaping *shape) {
    const tr_event *event = shape->event;
    switch (event->kind) {
    case TR_EVENT_IMPACT:
    case TR_EVENT_BALL_HIT:
        return shape_impact(self, shape);
    case TR_EVENT_COIN:
        shape_coin(self, shape);
        break;
    case TR_EVENT_GOAL:
        shape_goal(self, shape);
        break;
    case TR_EVENT_FALLOUT:
        conclude(self, event, "fall-out", "fall");
        break;
    case TR_EVENT_TIMEOUT:
        conclude(self, event, "time-over", "sigh");
        return event->player == self->player;
    case TR_EVENT_CRUSHED:
        conclude(self, event, "crushed", "sigh");
        break;
    case TR_EVENT_SPRING:
        remark(self, event, "whee");
        break;
    case TR_EVENT_MINE:
        remark(self, event, "ouch");
        break;
    case TR_EVENT_POWERUP:
        if (shape->amount == TR_EFFECT_BOOST) {
            remark(self, event, "whee");
        } else {
            shape->name.variant = shape->amount == TR_EFFECT_GROW ? "grow" : "shrink";
        }
        break;
    case TR_EVENT_SWITCH:
        if (shape->node->type != TR_NODE_SWITCH) {
            shape->name.variant = shape->node->type == TR_NODE_MESH ? "platform" : "trigger";
        }
        break;
    case TR_EVENT_VOLUME:
        shape->name.source = shape->amount == TR_EFFECT_WIND ? "wind" : "gravity";
        break;
    case TR_EVENT_SURFACE:
        shape->name.variant = tr_surface_words[(size_t)shape->amount];
        break;
    case TR_EVENT_SEESAW_STOP:
        shape->voice.gain = glm_clamp(fabsf(shape->amount) / FULL_SEESAW, 0.1F, 1);
        break;
    default:
        break;
    }
    return true;
}

void sound_events(sound *self, const tr_events *events) {
    static const tr_node_description no_node;
    uint8_t heard[TR_MAX_PLAYERS + 1][TR_EVENT_KIND_COUNT] = {{0}};
    for (uint32_t index = 0; index < events->count; index++) {
        const tr_event *event = &events->events[index];
        uint8_t *count =
            &heard[event->player < TR_MAX_PLAYERS ? event->player : TR_MAX_PLAYERS][event->kind];
        shaping shape = {event,
                         event->node ? &self->document->nodes[event->node - 1].play : &no_node,
                         to_float(event->amount), cues[event->kind],
                         director_voice(self, event->player, to_vec3(event->position))};
        shape.voice.delay = 0.04F * (float)*count; /* together they would only be louder */
        if (*count < MOST_OF_A_KIND && shape_sound(self, &shape)) {
            director_play(self, shape.name, shape.voice);
            ++*count;
        }
    }
}
