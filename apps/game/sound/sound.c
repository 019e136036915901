/* The director's life, its settings, and the menus. */
#include <stdlib.h>

#include "common/terminal.h"
#include "render/actors/characters.h"
#include "sound/director.h"

#define CEILING 0.9F       /* leaves room for peaks between samples */
#define SPEED_OF_SOUND 220 /* m/s: low, so that a ball's speeds are enough to hear Doppler */
#define DUCKED 0.3F
#define PAUSED_CUTOFF 600 /* Hz */
#define SLOW_CUTOFF 2500
#define USUAL_SECONDS 1.5F
#define CONTRAST 3
#define LONGEST_WAIT 4     /* s */
#define TALLY_GAP 0.055    /* s */
#define LONGEST_STALL 0.25 /* s with no tick, after which the ball is no longer heard rolling */

static const struct {
    const char *name;
    float duck; /* seconds */
} menu_sounds[SOUND_MENU_ACTION_COUNT] = {
    [SOUND_MENU_MOVE] = {"move", 0},
    [SOUND_MENU_CONFIRM] = {"confirm", 0},
    [SOUND_MENU_BACK] = {"back", 0},
    [SOUND_MENU_ERROR] = {"error", 0},
    [SOUND_MENU_ADJUST] = {"adjust", 0},
    [SOUND_MENU_TYPE] = {"type", 0},
    [SOUND_MENU_START] = {"start", 0},
    [SOUND_MENU_PAUSE] = {"pause", 0},
    [SOUND_MENU_RESUME] = {"resume", 0},
    [SOUND_MENU_TALLY] = {"tally", 0},
    [SOUND_MENU_TALLY_END] = {"tally-end", 0},
    [SOUND_MENU_MEDAL] = {"medal", 0.8F},
    [SOUND_MENU_RECORD] = {"record", 1.7F},
    [SOUND_MENU_EXTRA_LIFE] = {"extra-life", 0.7F},
    [SOUND_MENU_COURSE_CLEAR] = {"course-clear", 4},
    [SOUND_MENU_GAME_OVER] = {"game-over", 3},
    [SOUND_MENU_SAVE_STATE] = {"save", 0},
    [SOUND_MENU_LOAD_STATE] = {"load", 0},
    [SOUND_MENU_NOTICE] = {"notice", 0},
    [SOUND_MENU_PLACE] = {"place", 0},
    [SOUND_MENU_DELETE] = {"delete", 0},
};

static sound *create(bool offline, FILE *log, tr_report *report) {
    sound *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (sound){.log = log, .settings = SOUND_DEFAULT_SETTINGS, .duck = 1, .speed = 1};
    self->report = log ? tr_report_create() : report;
    self->audio = tr_audio_create(&(tr_audio_description){.rate = SOUND_RATE,
                                                          .ceiling = CEILING,
                                                          .speed_of_sound = SPEED_OF_SOUND,
                                                          .offline = offline});
    self->loader = self->audio ? loader_create(self->audio, !offline) : NULL;
    if (!self->loader) {
        sound_close(self);
        return NULL;
    }
    self->device = offline ? NULL : audio_device_open(self->audio);
    return self;
}

sound *sound_open(FILE *log) {
    return create(false, log, NULL);
}

sound *sound_open_offline(tr_report *report) {
    return create(true, NULL, report);
}

void sound_render(sound *self, float *samples, size_t frames) {
    if (self) {
        tr_audio_render(self->audio, samples, frames);
    }
}

void sound_close(sound *self) {
    if (!self) {
        return;
    }
    audio_device_close(self->device);
    emitters_release(&self->emitters);
    loader_destroy(self->loader);
    tr_audio_destroy(self->audio);
    tr_report_destroy(self->log ? self->report : NULL);
    free(self);
}

/* Half way along a slider sounds about half as loud. */
static float gain_of(float slider) {
    return slider * slider;
}

static void set_music_volume(sound *self) {
    tr_bus_set_volume(self->audio, TR_BUS_MUSIC, gain_of(self->settings.music) * self->duck);
}

void sound_configure(sound *self, const sound_settings *settings) {
    if (!self) {
        return;
    }
    self->settings = *settings;
    tr_audio_set_volume(self->audio, gain_of(settings->master));
    tr_bus_set_volume(self->audio, TR_BUS_EFFECTS, gain_of(settings->effects));
    tr_bus_set_volume(self->audio, TR_BUS_ANNOUNCER, gain_of(settings->announcer));
    tr_bus_set_volume(self->audio, TR_BUS_MENUS, gain_of(settings->menus));
    set_music_volume(self);
    if (!settings->speed_filter) {
        tr_music_set_speed(self->audio, 0, 0);
    }
}

static void collect_warnings(sound *self) {
    loader_poll(self->loader, self->report);
    tr_audio_poll(self->audio, self->report);
    if (self->log && self->report && tr_report_count(self->report) > 0) {
        print_report(self->log, self->report);
        tr_report_destroy(self->report);
        self->report = tr_report_create();
    }
}

static void ease_duck(sound *self, float seconds) {
    float change = self->seconds < self->duck_until ? -8 * seconds : 0.8F * seconds;
    float duck = glm_clamp(self->duck + change, DUCKED, 1);
    if (duck != self->duck) {
        self->duck = duck;
        set_music_volume(self);
    }
}

/* Mixed music is much the same loudness throughout, so what departs from the usual is magnified.
 * With less flashing it is a mean of two bands, which keeps their limits. */
static void follow_spectrum(sound *self, float seconds) {
    bool calm = self->settings.reduce_flashing;
    tr_music_spectrum(self->audio, seconds, calm, self->bands);
    for (size_t index = 0; index < 4; index++) {
        float now = (self->bands[2 * index] + self->bands[2 * index + 1]) / 2;
        float usual = glm_lerpc(self->usual.raw[index], now, seconds / USUAL_SECONDS);
        self->usual.raw[index] = usual;
        self->pulse.raw[index] = calm ? now : glm_clamp_zo(0.7F * usual + CONTRAST * (now - usual));
    }
}

void sound_frame(sound *self, double seconds) {
    if (!self) {
        return;
    }
    audio_device_update(self->device);
    collect_warnings(self);
    if (self->ready_waits) {
        sound_ready(self);
    }
    self->seconds += seconds;
    ease_duck(self, (float)seconds);
    self->stalled = self->ticked ? 0 : self->stalled + seconds;
    self->ticked = false;
    if (self->stalled > LONGEST_STALL) {
        rolling_stop(self);
    }
    follow_spectrum(self, (float)seconds);
}

vec4s sound_pulse(const sound *self) {
    return self ? self->pulse : glms_vec4_zero();
}

static void play_in_menu(sound *self, const char *source, const char *action, float delay) {
    director_play(
        self, (cue){source, action, NULL},
        (tr_voice_description){.bus = TR_BUS_MENUS, .priority = PRIORITY_OWN, .delay = delay});
}

void sound_menu(sound *self, sound_menu_action action) {
    if (!self || (action == SOUND_MENU_TALLY && self->seconds < self->tally_at)) {
        return;
    }
    if (action == SOUND_MENU_TALLY) {
        self->tally_at = self->seconds + TALLY_GAP;
    }
    /* One fanfare waits for another, as they are in different keys. */
    float length = menu_sounds[action].duck;
    float wait =
        length > 0 ? glm_clamp((float)(self->duck_until - self->seconds), 0, LONGEST_WAIT) : 0;
    play_in_menu(self, "menu", menu_sounds[action].name, wait);
    director_duck(self, wait + length);
}

void sound_menu_music(sound *self) {
    if (self) {
        loader_start_menu(self->loader);
        tr_music_set_speed(self->audio, 0, 0);
        tr_music_set_parameter(self->audio, "speed", FLT_MAX);
        tr_music_set_parameter(self->audio, "haul", FLT_MAX);
    }
}

void sound_greet(sound *self, const char *character_id) {
    if (self) {
        play_in_menu(self, characters[character_named(character_id)].id, "hello", 0);
    }
}

static void set_music_cutoff(sound *self) {
    float unpaused = self->speed < 0.6F ? SLOW_CUTOFF : 0;
    tr_bus_set_cutoff(self->audio, TR_BUS_MUSIC, self->paused ? PAUSED_CUTOFF : unpaused);
}

void sound_pause(sound *self, bool paused) {
    if (self && paused != self->paused) {
        self->paused = paused;
        tr_bus_set_paused(self->audio, TR_BUS_EFFECTS, paused);
        tr_bus_set_paused(self->audio, TR_BUS_ANNOUNCER, paused);
        set_music_cutoff(self);
    }
}

void sound_speed(sound *self, float speed) {
    if (self && fabsf(speed) != self->speed) {
        self->speed = fabsf(speed);
        set_music_cutoff(self);
    }
}
