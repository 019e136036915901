/* The sound director. The game tells it what happens, in events and parameters, and it decides what
 * is heard. It only reads the simulation, and files load on a thread of its own, so no call waits.
 * One thread makes all the calls. Each accepts a NULL director, and all work with no device. */
#ifndef GAME_SOUND_SOUND_H
#define GAME_SOUND_SOUND_H

#include <stdio.h>
#include <trundle/sim.h>

#include "document/document.h"
#include "render/space.h"

#define SOUND_RATE 48000

typedef struct sound sound;

typedef enum sound_menu_action {
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_MENU_ERROR,  /* refused, or locked */
    SOUND_MENU_ADJUST, /* a slider, a choice or a toggle changed */
    SOUND_MENU_TYPE,
    SOUND_MENU_START, /* a course or a race was chosen */
    SOUND_MENU_PAUSE,
    SOUND_MENU_RESUME,
    SOUND_MENU_TALLY, /* one step of a count; may be called every frame */
    SOUND_MENU_TALLY_END,
    SOUND_MENU_MEDAL,
    SOUND_MENU_RECORD,
    SOUND_MENU_EXTRA_LIFE,
    SOUND_MENU_COURSE_CLEAR,
    SOUND_MENU_GAME_OVER,
    SOUND_MENU_SAVE_STATE,
    SOUND_MENU_LOAD_STATE,
    SOUND_MENU_NOTICE, /* a message appeared; a pad or a player came or went */
    SOUND_MENU_PLACE,  /* in the editor */
    SOUND_MENU_DELETE,
    SOUND_MENU_ACTION_COUNT
} sound_menu_action;

typedef struct sound_settings {
    float master, music, effects, announcer, menus; /* sliders, from 0 to 1 */
    bool speed_filter;    /* muffles the music at low speed, on stages that have boosts */
    bool reduce_flashing; /* sound_pulse is then shallow and slow */
} sound_settings;

#define SOUND_DEFAULT_SETTINGS ((sound_settings){1, 1, 1, 1, 1, true, false})

/* The document and the stage must live until sound_end_stage or the next sound_begin_stage. */
typedef struct sound_stage {
    const tr_document *document; /* which names its world */
    const tr_stage *stage;
    const char *characters[TR_MAX_PLAYERS]; /* ids; NULL for the first character */
    uint32_t player;                        /* whose run the announcer and the music follow */
    uint32_t neighbours; /* bits: those who share the screen, and are heard as near */
} sound_stage;

/* Where the ears are: the camera. `forward` and `up` are unit vectors. */
typedef struct sound_listener {
    vec3s position, forward, up;
} sound_listener;

/* Opens the audio device, if there is one. Warnings go to `log`. NULL only when out of memory. */
sound *sound_open(FILE *log);
/* For files and tests: it has no device and no thread, and the same calls give the same samples.
 * `report` must outlive it. */
sound *sound_open_offline(tr_report *report);
/* The next pairs of left and right from an offline director, at SOUND_RATE. */
void sound_render(sound *self, float *samples, size_t frames);
void sound_close(sound *self);
void sound_configure(sound *self, const sound_settings *settings);

/* Once a frame, on every screen. */
void sound_frame(sound *self, double seconds);
/* The renderer's `pulse`: the music in four bands from low to high, each from 0 to 1. */
vec4s sound_pulse(const sound *self);

void sound_menu(sound *self, sound_menu_action action);
/* Starts the menu's music, unless it is playing. */
void sound_menu_music(sound *self);
/* A character's hello, when it is chosen. */
void sound_greet(sound *self, const char *character_id);

/* Cuts the last stage's sounds. Music that both stages share plays on. */
void sound_begin_stage(sound *self, const sound_stage *stage);
void sound_end_stage(sound *self);
/* The announcer, as the countdown starts and ends. */
void sound_ready(sound *self);
void sound_go(sound *self);

/* After every step, also those after the attempt has ended. Each event is sounded, so a rollback
 * passes it once, however late. `events` may be NULL. With a NULL listener, the ears are behind the
 * player's ball. */
void sound_tick(sound *self, const tr_state *state, const tr_events *events,
                const sound_listener *listener);

/* The attempt starts again: its sounds stop, and the music's layers go out. */
void sound_retry(sound *self);
/* The next tick does not follow the last: a seek, a rewind or a savestate. */
void sound_seek(sound *self);
/* Holds the effects and the announcer, and muffles the music. May be called every frame. */
void sound_pause(sound *self, bool paused);
/* Game time over real time: under 1 in slow motion. May be called every frame. */
void sound_speed(sound *self, float speed);

#endif
