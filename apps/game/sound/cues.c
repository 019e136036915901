/* From the name of a sound to a voice. */
#include "sound/director.h"

#define CRY_REST 100 /* ticks before a character may remark on something small */

bool director_pick(sound *self, cue name, tr_voice_description *description) {
    return tr_bank_pick(loader_bank(self->loader), name.source, name.action, name.variant,
                        self->plays++, description);
}

tr_voice director_play(sound *self, cue name, tr_voice_description description) {
    float gain = description.gain > 0 ? description.gain : 1;
    float pitch = description.pitch > 0 ? description.pitch : 1;
    if (!director_pick(self, name, &description)) {
        return 0;
    }
    description.gain *= gain;
    description.pitch *=
        pitch * (description.bus == TR_BUS_EFFECTS && !description.loop ? director_pitch(self) : 1);
    return tr_voice_play(self->audio, &description);
}

tr_voice_description director_voice(const sound *self, uint32_t player, vec3s position) {
    bool own =
        player == self->player || (player < TR_MAX_PLAYERS && self->neighbours >> player & 1);
    /* It moves with the ears, so that the Doppler effect leaves a chime in tune. */
    return (tr_voice_description){.priority = own ? PRIORITY_OWN : PRIORITY_OTHERS,
                                  .positional = !own,
                                  .place = place_of(position, self->ear_velocity)};
}

float director_pitch(const sound *self) {
    return glm_clamp(sqrtf(self->speed), 0.5F, 1.4F);
}

void director_announce(sound *self, const char *action, const char *variant, float delay) {
    tr_voice_stop(self->audio, self->announcer, 0.05F);
    self->announcer = director_play(
        self, (cue){"announcer", action, variant},
        (tr_voice_description){.bus = TR_BUS_ANNOUNCER, .priority = PRIORITY_OWN, .delay = delay});
}

void director_cry(sound *self, uint32_t player, const char *action, float delay) {
    ball_sound *ball = &self->balls[player];
    tr_voice_description description = director_voice(self, player, to_vec3(ball->now.position));
    description.delay = delay;
    tr_voice_stop(self->audio, ball->cry, 0.05F);
    ball->cry = director_play(self, (cue){ball->character, action, NULL}, description);
    ball->silent_until = self->ticks + CRY_REST;
}

void director_duck(sound *self, double seconds) {
    self->duck_until = fmax(self->duck_until, self->seconds + seconds);
}
