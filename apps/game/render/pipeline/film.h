/* What a view is drawn on when it cannot go straight to its output, and the passes that bring it
 * there: resolving samples, bloom, smoothing edges and stretching. A pixel's alpha says how much of
 * it does not glow, so bloom needs no floating-point picture. */
#ifndef GAME_RENDER_PIPELINE_FILM_H
#define GAME_RENDER_PIPELINE_FILM_H

#include "render/target.h"

enum {
    BLOOM_LEVELS = 4
};

typedef struct film_options {
    bool multisampled;
    bool smoothed; /* a cheaper stand-in for that */
    bool blooms;
} film_options;

/* A zeroed film is empty. */
typedef struct film {
    target samples, picture, glow[BLOOM_LEVELS];
} film;

/* The shaders, which all films share. They are compiled when first needed. */
typedef struct darkroom {
    tr_report *report;
    GLuint programs[5], no_vertices;
    size_t calls; /* to draw, counted up */
} darkroom;

/* What to draw on, or NULL if the driver has no room. */
const target *film_prepare(film *self, film_options options, int width, int height);
/* `area` counts from the bottom left. False if the driver refused a shader. */
bool film_develop(const film *self, darkroom *room, film_options options, float bloom,
                  const target *output, viewport area);
void film_release(film *self);
void darkroom_release(darkroom *self);

#endif
