/* The keyboard and every gamepad, merged into one stick and a few commands. Pads may be plugged in
 * and out at any time. It needs an open window. */
#ifndef GAME_PLATFORM_CONTROLS_H
#define GAME_PLATFORM_CONTROLS_H

#include <trundle/sim.h>

typedef enum player_command {
    COMMAND_QUIT = 1, /* the window was closed, or the process was asked to end */
    COMMAND_BACK = 2,
    COMMAND_CONFIRM = 4,
    COMMAND_RETRY = 8,
    COMMAND_PAUSE = 16,
    COMMAND_FULLSCREEN = 32,
    COMMAND_INTERRUPT = 64, /* the window lost the keyboard, or the pad in use was unplugged */
    COMMAND_LEAVE = 128     /* quits, but only while play is stopped */
} player_command;

typedef struct controls {
    tr_input stick;
    unsigned commands; /* those given since the last poll */
    bool using_pad;    /* a pad was touched more recently than the keyboard */
} controls;

/* Starts to watch for pads. The keyboard works even where that fails. */
void controls_start(void);
/* Updates `self`, which starts zeroed. */
void controls_poll(controls *self);

#endif
