/* What `trundle host` and `trundle join` share: all but how they begin. */
#ifndef APPS_CLI_ONLINE_H
#define APPS_CLI_ONLINE_H

#include "cli/windowed.h"
#include "screens/race/multiplayer.h"

/* clang-format off */
#define ONLINE_OPTIONS                                                                             \
    {"--name", "NAME", "What the others see", false},                                              \
    {"--password", "WORD", "Of the game", false},                                                  \
    {"--spectate", NULL, "Watches without playing", false},                                        \
    {"--delay", "N", "Ticks before your input acts, from 0 to 12 (2)", false},                     \
    {"--headless", NULL, "Runs with no window or lobby", false},                                   \
    {"--inputs", "FILE", "With --headless: lines of TICKS X Y to play", false},                    \
    {"--ticks", "N", "With --headless: exits once tick N is confirmed", false},                    \
    {"--record", "FILE", "Where to save the match's replay", false},                               \
    {"--fake-lag", "MS", "Holds back what it sends", false},                                       \
    {"--fake-loss", "PERCENT", "Loses some of the inputs' packets that it sends", false},          \
    SIZE_OPTION, FULLSCREEN_OPTION, QUALITY_OPTION
/* clang-format on */

/* Reads those. False after reporting wrong usage. */
bool read_online_options(invocation *call, tr_session_description *session);

/* In a window, or with --headless in none. */
exit_status play_online(invocation *call, online_plan wanted);

#endif
