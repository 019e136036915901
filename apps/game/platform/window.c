#include "platform/window.h"

#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/report.h"

#define HIDDEN_FRAME (1.0 / 20)

struct window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool offscreen;
    double shortest_frame; /* s */
    double due;            /* when the last frame was to end */
};

/* With no display SDL falls back on a driver that shows nothing, which only tests ask for. */
static bool shows_nothing_unasked(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                 strcmp(driver, "evdev") == 0;
    return blind && (!asked || !*asked);
}

static bool start_video(bool offscreen, tr_report *report) {
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (offscreen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    /* Nothing reads events off screen, so there an interrupt must keep ending the process. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0");
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && (offscreen || !shows_nothing_unasked())) {
        return true;
    }
    tr_report_add(report, TR_ERROR, "no_display", NULL, NULL, "%s",
                  offscreen ? "drawing with no display needs SDL's offscreen video driver"
                            : "the game needs a display (X11 or Wayland), and found none: check "
                              "DISPLAY or WAYLAND_DISPLAY. `trundle run` and `trundle shot` work "
                              "without one");
    return false;
}

static bool create_context(window *self, const window_options *options, bool embedded) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24); /* the low preset draws straight into the window */
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    self->handle = SDL_CreateWindow("Trundle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                    options->width ? options->width : 1280,
                                    options->height ? options->height : 720, flags);
    self->context = self->handle ? SDL_GL_CreateContext(self->handle) : NULL;
    if (!self->context && self->handle) {
        SDL_DestroyWindow(self->handle);
        self->handle = NULL;
    }
    return self->context != NULL;
}

window *window_open(const window_options *options, tr_report *report) {
    window *self = calloc(1, sizeof *self);
    if (!self || !start_video(options->offscreen, report)) {
        window_close(self);
        return NULL;
    }
    if (!create_context(self, options, false) && !create_context(self, options, true)) {
        tr_report_add(report, TR_ERROR, "no_opengl", NULL, NULL,
                      "drawing needs OpenGL 3.3 or OpenGL ES 3.0 (%s). Install your graphics "
                      "driver, or Mesa's software renderer: on Debian, libgl1-mesa-dri and libegl1",
                      SDL_GetError());
        window_close(self);
        return NULL;
    }
    self->offscreen = options->offscreen;
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); /* or an input method would swallow held letter keys */
    return self;
}

void window_close(window *self) {
    if (!self) {
        return;
    }
    if (self->context) {
        SDL_GL_DeleteContext(self->context);
    }
    if (self->handle) {
        SDL_DestroyWindow(self->handle);
    }
    SDL_Quit();
    free(self);
}

void window_set_title(window *self, const char *title) {
    SDL_SetWindowTitle(self->handle, title);
}

void window_set_fullscreen(window *self, bool fullscreen) {
    SDL_SetWindowFullscreen(self->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_pace(window *self, bool vsync, int frame_cap) {
    SDL_GL_SetSwapInterval(vsync);
    self->shortest_frame = frame_cap > 0 ? 1.0 / SDL_max(frame_cap, 20) : 0;
}

void window_size(const window *self, int *width, int *height) {
    SDL_GL_GetDrawableSize(self->handle, width, height);
    *width = SDL_max(*width, 1);
    *height = SDL_max(*height, 1);
}

void window_present(window *self) {
    SDL_GL_SwapWindow(self->handle);
    bool hidden = SDL_GetWindowFlags(self->handle) & SDL_WINDOW_MINIMIZED;
    double now = platform_seconds();
    /* Counted from when the last was due, so that oversleeping does not lower the rate. */
    self->due = SDL_max(self->due + (hidden ? HIDDEN_FRAME : self->shortest_frame), now);
    if (self->due > now && !self->offscreen) {
        nanosleep(&(struct timespec){.tv_nsec = (long)((self->due - now) * 1e9)}, NULL);
    }
}

double platform_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void platform_language(char *tag, size_t size) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const char *language = locales && locales->language ? locales->language : "en";
    const char *country = locales && locales->language ? locales->country : NULL;
    (void)snprintf(tag, size, "%s%s%s", language, country ? "-" : "", country ? country : "");
    SDL_free(locales);
}

#ifdef TRUNDLE_SANITIZE
/* The leak checker counts all that a graphics driver's globals hold as lost once the driver is
 * unloaded, so in this build nothing ever is. */
__attribute__((visibility("default"))) int dlclose(void *handle) {
    (void)handle;
    return 0;
}
#endif
