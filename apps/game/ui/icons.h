/* Small pictures in one colour, made of strokes and polygons, which the canvas draws like letters.
 */
#ifndef GAME_UI_ICONS_H
#define GAME_UI_ICONS_H

#include "render/space.h"

typedef enum icon {
    ICON_NONE,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_UP,
    ICON_DOWN,
    ICON_CHECK,
    ICON_CROSS,
    ICON_PLUS,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_REWIND,
    ICON_FORWARD,
    ICON_RETRY,
    ICON_STAR,
    ICON_HEART,
    ICON_COIN,
    ICON_MEDAL,
    ICON_TROPHY,
    ICON_FLAG,
    ICON_CLOCK,
    ICON_GHOST,
    ICON_MAZE,
    ICON_FILM,
    ICON_PERSON,
    ICON_PEOPLE,
    ICON_PENCIL,
    ICON_GEAR,
    ICON_SEARCH,
    ICON_WARNING,
    ICON_INFO,
    ICON_EXIT,
    ICON_PAD,
    ICON_KEYBOARD,
    ICON_MOUSE,
    ICON_CAMERA,
    ICON_SPEAKER,
    ICON_SCREEN,
    ICON_GLOBE,
    ICON_ERASE,
    ICON_STEP,
    ICON_SAVE,
    ICON_LOAD,
    ICON_STRAIGHT,
    ICON_BRIDGE,
    ICON_PLATFORM,
    ICON_TURN_LEFT,
    ICON_TURN_RIGHT,
    ICON_BANK_LEFT,
    ICON_BANK_RIGHT,
    ICON_HELIX,
    ICON_LOOP,
    ICON_RAMP_UP,
    ICON_RAMP_DOWN,
    ICON_HALF_PIPE,
    ICON_RAILS,
    ICON_FUNNEL,
    ICON_BLOCK,
    ICON_CYLINDER,
    ICON_SPHERE,
    ICON_SWITCH,
    ICON_MINE,
    ICON_WORMHOLE,
    ICON_WIND,
    ICON_MOVE,
    ICON_SCALE,
    ICON_UNDO,
    ICON_REDO,
    ICON_COPY,
    ICON_BIN,
    ICON_LINK,
    ICON_GRID,
    ICON_COUNT
} icon;

#define ICON_SIDE 24 /* the side of the square in which each is described */

/* Fills `side` by `side` distances to its edge, negative inside, over the square and a margin. All
 * lengths are in steps of the grid. */
void icon_distances(icon which, float margin, int side, float *distances);

#endif
