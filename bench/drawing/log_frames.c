/* Preloaded into a game, this writes a line to the file $FRAME_LOG for each frame that it shows:
 * seconds of the clock, CPU seconds of all its threads, and the size of the picture in pixels. */
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void SDL_GL_SwapWindow(SDL_Window *window) {
    static void (*swap)(SDL_Window *);
    static FILE *log;
    if (!swap) {
        *(void **)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
        const char *path = getenv("FRAME_LOG");
        log = path ? fopen(path, "a") : NULL;
    }
    swap(window);
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window, &width, &height);
    if (log) {
        fprintf(log, "%.6f %.6f %d %d\n", seconds(CLOCK_MONOTONIC),
                seconds(CLOCK_PROCESS_CPUTIME_ID), width, height);
        fflush(log);
    }
}
