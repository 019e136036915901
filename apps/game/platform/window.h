/* A window with a current OpenGL 3.3 core or OpenGL ES 3.0 context, and the clock. A process has
 * one at a time. */
#ifndef GAME_PLATFORM_WINDOW_H
#define GAME_PLATFORM_WINDOW_H

#include <stdbool.h>
#include <trundle/report.h>

typedef struct window window;

typedef struct window_options {
    int width, height; /* 0: 1280 x 720 */
    bool fullscreen;
    bool offscreen; /* needs no display, and shows nothing */
} window_options;

/* NULL, with an error that says what is needed, if there is no display or no usable OpenGL. */
window *window_open(const window_options *options, tr_report *report);
void window_close(window *self);

void window_set_title(window *self, const char *title);
void window_set_fullscreen(window *self, bool fullscreen);
/* `frame_cap` is in frames a second; 0 for none. */
void window_set_pace(window *self, bool vsync, int frame_cap);
/* In pixels. */
void window_size(const window *self, int *width, int *height);
/* Shows the frame, and waits if frames come faster than the cap. */
void window_present(window *self);

/* Seconds since some fixed moment. */
double platform_seconds(void);
/* The user's first language, such as "pt-BR"; "en" if there is none. */
void platform_language(char *tag, size_t size);

#endif
