/* The choice of who rides in the ball. */
#ifndef GAME_SCREENS_CHARACTERS_H
#define GAME_SCREENS_CHARACTERS_H

#include "render/actors/portrait.h"
#include "shell/game.h"

/* Draws characters among a screen's widgets. It starts zeroed. */
typedef struct portraitist {
    portrait *portrait;
    bool tried;
} portraitist;

/* Fills in the pose's place from a square of the canvas. */
void portraitist_draw(game *owner, portraitist *self, portrait_pose pose, rect box);
void portraitist_release(portraitist *self);

void characters_open(game *owner);

#endif
