#include "sound/sound.h"

sound *sound_open(FILE *log) {
    (void)log;
    return NULL;
}

void sound_close(sound *self) {
    (void)self;
}

void sound_configure(sound *self, const sound_settings *settings) {
    (void)self;
    (void)settings;
}

void sound_frame(sound *self, double seconds) {
    (void)self;
    (void)seconds;
}

float sound_pulse(const sound *self) {
    (void)self;
    return 0;
}

void sound_menu(sound *self, sound_menu_action action) {
    (void)self;
    (void)action;
}

void sound_menu_music(sound *self) {
    (void)self;
}

void sound_greet(sound *self, const char *character) {
    (void)self;
    (void)character;
}

void sound_begin_stage(sound *self, const sound_stage *stage) {
    (void)self;
    (void)stage;
}

void sound_end_stage(sound *self) {
    (void)self;
}

void sound_ready(sound *self) {
    (void)self;
}

void sound_go(sound *self) {
    (void)self;
}

void sound_tick(sound *self, const tr_state *state, const tr_events *events,
                const sound_listener *listener) {
    (void)self;
    (void)state;
    (void)events;
    (void)listener;
}

void sound_retry(sound *self) {
    (void)self;
}

void sound_seek(sound *self) {
    (void)self;
}

void sound_pause(sound *self, bool paused) {
    (void)self;
    (void)paused;
}

void sound_speed(sound *self, float speed) {
    (void)self;
    (void)speed;
}
