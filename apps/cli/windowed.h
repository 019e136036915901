/* What the commands that open the game's window share. */
#ifndef APPS_CLI_WINDOWED_H
#define APPS_CLI_WINDOWED_H

#include "cli/command.h"
#include "shell/game.h"

#define SIZE_OPTION                                                                                \
    { .name = "--size", .value = "WxH", .help = "The window's size (1280x720)" }
#define FULLSCREEN_OPTION                                                                          \
    { .name = "--fullscreen", .help = "Fills the screen" }
#define QUALITY_OPTION                                                                             \
    { .name = "--quality", .value = "LEVEL", .help = "Low, medium or high (as in the options)" }

/* Reads those three. False after reporting wrong usage. */
bool option_window(invocation *call, game_options *options);

/* Opens the game, has `start` push the first screen, and runs until none is left. */
exit_status run_game(invocation *call, const game_options *options,
                     bool (*start)(game *owner, void *context), void *context);

#endif
