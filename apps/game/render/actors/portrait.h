/* One character in its ball with no stage, for menus. It is laid over what the target already
 * shows. It needs a current OpenGL context. */
#ifndef GAME_RENDER_ACTORS_PORTRAIT_H
#define GAME_RENDER_ACTORS_PORTRAIT_H

#include <trundle/report.h>

#include "render/actors/characters.h"
#include "render/target.h"

typedef struct portrait portrait;

typedef struct portrait_pose {
    character character;
    animation animation;
    float seconds;   /* into the animation */
    float turn;      /* radians: 0 faces the viewer */
    int x, y, size;  /* a square that the ball nearly fills, in pixels from the top left */
    uint32_t colour; /* of the ball, as a player's among several; 0 for the character's own */
} portrait_pose;

/* Problems go to `report`, which must outlive it. NULL on failure. */
portrait *portrait_create(tr_report *report);
void portrait_destroy(portrait *self);

/* Leaves `output` bound, with its whole viewport. False if the driver refused something. */
bool portrait_draw(portrait *self, const portrait_pose *pose, const target *output);

#endif
