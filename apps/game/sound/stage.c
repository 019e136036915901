/* The course of an attempt: the countdown, each tick, the clock, and what the music follows. */
#include "render/actors/characters.h"
#include "sound/director.h"

#define CLEAR_SPEED 15.0F    /* m/s at which the music is no longer muffled, given a boost */
#define UNBOOSTED_SHARE 0.5F /* of that, which is all that counts without one */
#define FULL_HAUL 5.0F       /* pickups, unless the stage has few */
#define FULL_JOURNEY 40.0F   /* m that stand in for them on a stage with no coins */
#define EARS_BEHIND 3.0F     /* m */
#define EAR_JUMP 5.0F        /* m in a tick: a wormhole or a cut */

static void muffle(sound *self, const tr_player *player, float speed) {
    bool wanted =
        self->has_boosts && self->settings.speed_filter && player->phase == TR_PHASE_PLAYING;
    tr_music_set_speed(self->audio,
                       player->boosts ? speed : fminf(speed, UNBOOSTED_SHARE * CLEAR_SPEED),
                       wanted ? CLEAR_SPEED : 0);
}

static void cut_effects(sound *self) {
    rolling_stop(self);
    emitters_stop(self);
    tr_audio_cut(self->audio, 1U << TR_BUS_MUSIC | 1U << TR_BUS_MENUS);
    self->ready_waits = false;
    self->readied = false;
    self->duck_until = 0;
}

void sound_end_stage(sound *self) {
    if (!self || !self->document) {
        return;
    }
    cut_effects(self);
    emitters_release(&self->emitters);
    loader_leave_stage(self->loader);
    tr_music_set_speed(self->audio, 0, 0);
    sound_pause(self, false);
    sound_speed(self, 1);
    self->document = NULL;
}

void sound_begin_stage(sound *self, const sound_stage *stage) {
    if (!self) {
        return;
    }
    sound_end_stage(self);
    self->document = stage->document;
    self->stage = stage->stage;
    self->player = stage->player % TR_MAX_PLAYERS;
    self->neighbours = stage->neighbours;
    self->has_boosts = false;
    for (uint32_t index = 0; index < self->document->node_count; index++) {
        self->has_boosts |= self->document->nodes[index].play.effect == TR_EFFECT_BOOST;
    }
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const char *id = characters[character_named(stage->characters[player])].id;
        self->balls[player] = (ball_sound){.character = id};
    }
    emitters_find(&self->emitters, self->document);
    loader_start_stage(self->loader, self->document);
    sound_retry(self);
}

void sound_retry(sound *self) {
    if (self && self->document) {
        cut_effects(self);
        sound_seek(self);
        self->travelled = 0;
        muffle(self, &(tr_player){.phase = TR_PHASE_PLAYING}, 0);
    }
}

void sound_seek(sound *self) {
    if (!self || !self->document) {
        return;
    }
    tr_voice_stop(self->audio, self->announcer, 0.05F);
    tr_music_reset_parameters(self->audio);
    emitters_wake(&self->emitters);
    self->seconds_left = 0;
    self->balls[self->player].streak_until = 0;
}

static void call_start(sound *self, const char *word) {
    director_announce(self, word, NULL, 0);
    director_play(self, (cue){"clock", word, NULL},
                  (tr_voice_description){.priority = PRIORITY_OWN});
}

void sound_ready(sound *self) {
    if (!self || !self->document) {
        return;
    }
    self->readied = true;
    self->ready_waits = loader_is_busy(self->loader);
    if (!self->ready_waits) {
        call_start(self, "ready");
    }
}

void sound_go(sound *self) {
    if (self && self->document) {
        self->ready_waits = false;
        call_start(self, "go");
        if (self->readied) {
            director_cry(self, self->player, "start", 0.45F);
        }
    }
}

static void place_ears(sound *self, const tr_player *player, const sound_listener *listener) {
    vec3s forward = to_vec3(player->camera_forward);
    sound_listener ears = {along(to_vec3(player->position), forward, -EARS_BEHIND), forward,
                           to_vec3(player->camera_up)};
    ears = listener ? *listener : ears;
    if (glms_vec3_distance(ears.position, self->ears.position) > EAR_JUMP) {
        emitters_wake(&self->emitters);
    }
    self->ears = ears;
    /* The camera moves once a frame, so the ball's velocity is the steadier measure of it. */
    self->ear_velocity =
        player->phase == TR_PHASE_PLAYING ? to_vec3(player->velocity) : glms_vec3_zero();
    tr_audio_place place = place_of(ears.position, self->ear_velocity);
    tr_audio_set_listener(self->audio, &place, glms_vec3_crossn(ears.forward, ears.up).raw);
}

static void count_down(sound *self, const tr_state *state, const tr_player *player) {
    tr_optional limit = tr_stage_get_facts(self->stage)->time_limit;
    if (!limit.given || tr_state_options(state).rules & TR_RULE_NO_TIMER ||
        player->phase != TR_PHASE_PLAYING) {
        return;
    }
    double exact = tr_fixed_to_double(limit.value) - (double)player->time_ms / 1000;
    uint64_t left = (uint64_t)fmax(ceil(exact), 1);
    if (left + 1 == self->seconds_left && left <= 10) {
        char number[4];
        (void)snprintf(number, sizeof number, "%u", (unsigned)left);
        director_announce(self, "count", number, 0);
        director_play(self, (cue){"clock", "second", number}, (tr_voice_description){0});
    }
    if (left < self->seconds_left || self->seconds_left == 0) {
        self->seconds_left = left;
    }
}

static void lead_music(sound *self, const tr_player *player) {
    float speed = glms_vec3_norm(self->ear_velocity);
    float pickups = (float)(player->coins + player->boosts);
    float offered = (float)tr_stage_get_facts(self->stage)->coin_value;
    self->travelled += speed / TR_TICKS_PER_SECOND;
    tr_music_set_parameter(self->audio, "speed", speed);
    tr_music_set_parameter(self->audio, "pickups", pickups);
    tr_music_set_parameter(self->audio, "haul",
                           offered > 0 ? pickups / fminf(FULL_HAUL, offered / 3)
                                       : pickups + self->travelled / FULL_JOURNEY);
    muffle(self, player, speed);
}

void sound_tick(sound *self, const tr_state *state, const tr_events *events,
                const sound_listener *listener) {
    if (!self || !self->document) {
        return;
    }
    self->ticks++;
    self->ticked = true;
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        self->balls[player].now = tr_state_player(self->stage, state, player);
    }
    const tr_player *followed = &self->balls[self->player].now;
    place_ears(self, followed, listener);
    if (events) {
        sound_events(self, events);
    }
    rolling_update(self);
    emitters_update(self, state);
    count_down(self, state, followed);
    lead_music(self, followed);
}
