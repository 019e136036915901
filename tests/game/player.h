/* A stand-in for the player. It runs the whole game inside the test, a frame at a time, works its
 * keyboard, mouse and a virtual gamepad, and reads what is on the screen. The game is offscreen at
 * 1280x720, unless the test's group has an X server: then it is in a real window, and the keys and
 * clicks come from xdotool. */
#ifndef TESTS_GAME_PLAYER_H
#define TESTS_GAME_PLAYER_H

#include "game/harness.h"
#include "shell/game.h"

/* For cmocka_run_group_tests, in place of harness_start and harness_stop. */
int x_server_start(void **unused);
int x_server_stop(void **unused);

/* Silent, in English unless the settings say otherwise, with no screen. It draws no worlds, and
 * offscreen no pixels, unless pictures are asked for. One is open at a time. */
game *player_start(void);
void player_stop(game *it);
/* Gives the games that follow a new, empty TRUNDLE_HOME, and returns it. */
const char *new_home(void);
const char *in_home(const char *name);

/* Each stands for a twentieth of a second. */
void pass_frames(game *it, int count);
/* Frames of a quarter of a second, until the top screen has that name. */
void await_screen(game *it, const char *name);

/* Each of these returns once the game has seen it. A pad is plugged in when it is first used. */
void hold(game *it, int control, bool down);
void tap(game *it, int control);
/* Taps the first control that the action has on that device. */
void press(game *it, device with, action which);
void push_axis(game *it, int axis, double travel);
void unplug_pad(game *it);
void point_at(game *it, vec2s units);
void type_text(game *it, const char *text);

/* Where the text that starts so is, in units. The test fails if it is not in view. */
rect find_text(game *it, const char *text);
bool shows_text(game *it, const char *text);
void await_text(game *it, const char *text);
void click_text(game *it, const char *text);
/* Presses the widget with that key, found by the directions alone, or its label with the mouse. */
void choose(game *it, device with, const char *key);

/* Draws the screen in each language, and fails if any text is clipped, squeezed, overlapping or
 * untranslated. With TRUNDLE_PICTURES set to a folder, it saves NAME-LANGUAGE.png there, at
 * TRUNDLE_PICTURE_SIZE or 1280x720. */
void assert_readable(game *it, const char *name);

#endif
