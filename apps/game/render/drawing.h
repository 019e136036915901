/* One view to be drawn: what, from where, and onto which pixels. A frame of split screen is several
 * of them. Zero is the usual value of every field after `output`. */
#ifndef GAME_RENDER_DRAWING_H
#define GAME_RENDER_DRAWING_H

#include "render/camera.h"
#include "render/scene.h"
#include "render/target.h"

typedef enum quality {
    QUALITY_AUTOMATIC, /* low on a software renderer, else high; slow frames lower the resolution */
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_STILL /* too slow for play */
} quality;

typedef struct drawing {
    const scene *scene;
    const moment *now; /* says who is followed, and has every ball's character */
    const camera *camera;
    const target *output;
    viewport area;        /* from the top left; with no width, all of the output */
    const moment *ghosts; /* other runs of the stage, drawn see-through */
    size_t ghost_count;
    vec4s pulse;    /* the music's loudness in four bands from low to high, each from 0 to 1 */
    double seconds; /* drives idle motion and fades, which go on while the stage stands still */
    bool settled;   /* a picture on its own: fades are shown as they would end */
} drawing;

#endif
