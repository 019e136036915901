/* What the tests of the play screen and the viewer share. */
#ifndef TESTS_GAME_PLAYING_H
#define TESTS_GAME_PLAYING_H

#include "game/player.h"
#include "screens/play/session.h"

/* A straight floor with three coins, and a goal that far ahead. `root` is more keys, each followed
 * by a comma. */
const char *write_lane(const char *name, int metres, const char *root);

/* Opens the play screen and skips the intro, so that it stands at "Ready". */
session *start_play(game *it, play_request request);
/* Holds or lets go the first control that the action has on that device. */
void hold_action(game *it, device with, action which, bool down);
void play_until_tick(game *it, const session *play, uint32_t tick);
/* Holds forward until the attempt ends. */
void roll_to_the_end(game *it, const session *play);

/* Fails unless the replay verifies on the session's stage. */
tr_replay_facts verified_facts(const session *play, const char *path);
/* Makes an offscreen game draw its worlds, at that size. */
void draw_for_real(game *it, int width, int height);

#endif
