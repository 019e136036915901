/* The sounds that a ball makes all the time: rolling on the ground, and rushing through air. */
#include "format/native/words.h"
#include "sound/director.h"

#define FULL_ROLL 16.0F /* m/s */
#define RUSH_START 8.0F
#define FULL_RUSH 32.0F

static void stop(sound *self, tr_voice *voice) {
    if (*voice) {
        tr_voice_stop(self->audio, *voice, 0.1F);
        *voice = 0;
    }
}

static tr_voice start(sound *self, uint32_t player, const char *action, const char *variant) {
    tr_voice_description description =
        director_voice(self, player, to_vec3(self->balls[player].now.position));
    description.loop = true;
    description.muted = true;
    return director_play(self, (cue){"ball", action, variant}, description);
}

static void roll(sound *self, uint32_t player) {
    ball_sound *ball = &self->balls[player];
    const tr_player *now = &ball->now;
    ball->contact = glm_lerp(ball->contact, now->touching ? 1 : 0, now->touching ? 0.4F : 0.15F);
    if (now->phase != TR_PHASE_PLAYING || (now->touching && now->surface != ball->surface)) {
        stop(self, &ball->roll);
    }
    if (now->phase == TR_PHASE_PLAYING && now->touching && !ball->roll) {
        ball->surface = now->surface;
        ball->roll = start(self, player, "roll", tr_surface_words[now->surface]);
    }
    if (!ball->roll) {
        return;
    }
    vec3s velocity = to_vec3(now->velocity);
    float speed = glms_vec3_distance(velocity, to_vec3(now->ground_velocity));
    float share = fminf(speed / FULL_ROLL, 1.6F);
    float gain = ball->contact * fminf(speed, 1) * sqrtf(fminf(share, 1));
    float size = glm_clamp(sqrtf(0.5F / to_float(now->radius)), 0.6F, 1.6F);
    tr_voice_set(self->audio, ball->roll, gain,
                 (0.65F + 0.75F * share) * size * director_pitch(self), 1200 + 11000 * share);
    if (player != self->player) {
        tr_audio_place place = place_of(to_vec3(now->position), velocity);
        tr_voice_move(self->audio, ball->roll, &place);
    }
}

static void rush(sound *self) {
    float speed = glms_vec3_norm(self->ear_velocity);
    float share = fminf((speed - RUSH_START) / (FULL_RUSH - RUSH_START), 1);
    if (share <= 0) {
        stop(self, &self->rush);
        return;
    }
    self->rush = self->rush ? self->rush : start(self, self->player, "rush", NULL);
    tr_voice_set(self->audio, self->rush, share, (0.7F + 0.8F * share) * director_pitch(self),
                 800 + 9000 * share);
}

void rolling_update(sound *self) {
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        roll(self, player);
        self->balls[player].last_impact *= 0.93F;
    }
    rush(self);
}

void rolling_stop(sound *self) {
    for (uint32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        stop(self, &self->balls[player].roll);
    }
    stop(self, &self->rush);
}
