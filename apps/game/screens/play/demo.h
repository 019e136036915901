/* A replay that plays on a loop, silently and with no HUD, behind or inside another screen. It is
 * seen with the camera of the settings as they are in each frame, so it can preview them. */
#ifndef GAME_SCREENS_PLAY_DEMO_H
#define GAME_SCREENS_PLAY_DEMO_H

#include <stdbool.h>
#include <trundle/report.h>

struct game;
typedef struct demo demo;

/* With a NULL `replay_path` it plays the stage's author.replay; if there is none, it circles the
 * stage. NULL, with the reason in the report, on failure. The calls below accept NULL. */
demo *demo_open(struct game *owner, const char *stage_path, const char *replay_path,
                tr_report *report);
void demo_close(demo *self);

/* True each time that the replay has played through, and starts again. */
bool demo_advance(demo *self, double seconds);

/* Fills a part of the window, given in shares of it from the top left: 0, 0, 1, 1 is all. Call it
 * before drawing on the canvas. */
void demo_draw(demo *self, float left, float top, float width, float height);

#endif
