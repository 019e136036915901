/* What the director's files share. */
#ifndef GAME_SOUND_DIRECTOR_H
#define GAME_SOUND_DIRECTOR_H

#include "platform/audio.h"
#include "sound/emitters.h"
#include "sound/loader.h"
#include "sound/sound.h"

/* Which voice gives way when all are in use. */
enum {
    PRIORITY_SCENERY = -10,
    PRIORITY_OTHERS = 0,
    PRIORITY_OWN = 10
};

/* The names of an entry in a bank. `variant` may be NULL. */
typedef struct cue {
    const char *source, *action, *variant;
} cue;

typedef struct ball_sound {
    const char *character;
    tr_player now;
    tr_voice roll, cry;
    tr_surface surface;    /* that `roll` belongs to */
    float contact;         /* from 0 to 1, eased so that seams in the floor do not stutter */
    float last_impact;     /* m/s, fading: a weaker one is not heard */
    uint32_t silent_until; /* the character, in `ticks` */
    uint32_t coin_streak, streak_until;
} ball_sound;

struct sound {
    tr_audio *audio;
    audio_device *device;
    sound_loader *loader;
    FILE *log;
    tr_report *report; /* with a log: what is yet to be printed */
    sound_settings settings;
    uint64_t plays;              /* seeds the bank's choices */
    double seconds;              /* of all frames */
    double duck_until, tally_at; /* in `seconds` */
    float duck;                  /* the music's gain under a fanfare */
    float bands[TR_SPECTRUM_BANDS];
    vec4s usual, pulse;
    float speed;
    bool paused;

    const tr_document *document; /* NULL between stages */
    const tr_stage *stage;
    uint32_t neighbours;
    uint32_t player;
    bool has_boosts;
    bool ready_waits; /* for the stage's sounds to load */
    bool readied;     /* this attempt had a countdown, and is no quick retry */
    uint32_t ticks;   /* heard so far, which never goes back */
    bool ticked;      /* since the last frame */
    double stalled;   /* seconds of frames with no tick */
    sound_listener ears;
    vec3s ear_velocity;
    ball_sound balls[TR_MAX_PLAYERS];
    tr_voice rush, announcer;
    uint64_t seconds_left; /* the fewest yet; 0 for unknown */
    float travelled;       /* m */
    emitters emitters;
};

/* The bank's entry, over the defaults in `description`. False for silence. */
bool director_pick(sound *self, cue name, tr_voice_description *description);
/* Plays the bank's entry. The gain and pitch in `description` multiply the bank's, with 0 for 1. */
tr_voice director_play(sound *self, cue name, tr_voice_description description);
/* A voice that belongs to a player: in the middle if it is the one followed, else at `position`. */
tr_voice_description director_voice(const sound *self, uint32_t player, vec3s position);
/* What slow motion does to a pitch. */
float director_pitch(const sound *self);
void director_announce(sound *self, const char *action, const char *variant, float delay);
/* A player's character cries out, in place of its last cry. */
void director_cry(sound *self, uint32_t player, const char *action, float delay);
/* Lowers the music for a while. */
void director_duck(sound *self, double seconds);

/* events.c */
void sound_events(sound *self, const tr_events *events);

/* rolling.c */
void rolling_update(sound *self);
void rolling_stop(sound *self);

static inline tr_audio_place place_of(vec3s position, vec3s velocity) {
    return (tr_audio_place){{position.x, position.y, position.z},
                            {velocity.x, velocity.y, velocity.z}};
}

#endif
