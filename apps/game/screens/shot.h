/* Pictures of stages, drawn with no display. */
#ifndef GAME_SCREENS_SHOT_H
#define GAME_SCREENS_SHOT_H

#include <trundle/replay.h>

#include "format/load.h"
#include "shell/game.h"

typedef struct shot_options {
    int width, height;
    quality quality;
    const tr_replay *replay; /* NULL for the whole stage, at its start */
    uint32_t tick;           /* the player's view after this many of the replay's ticks */
} shot_options;

/* All that it takes to draw off screen. */
typedef struct shot_studio {
    window *window;
    renderer *renderer;
    canvas *canvas; /* NULL unless the HUD was asked for */
} shot_studio;

/* Opens it for any number of shots of that quality. Close it either way. */
bool studio_open(shot_studio *studio, const shot_options *options, bool hud_wanted,
                 tr_report *report);
void studio_close(shot_studio *studio);

/* Both return false, with the reason in the report, on failure. take_shot has its own studio. */
bool studio_shoot(const shot_studio *studio, const tr_loaded *loaded, const shot_options *options,
                  tr_image *image, tr_report *report);
bool take_shot(const tr_loaded *loaded, const shot_options *options, tr_image *image,
               tr_report *report);

#endif
