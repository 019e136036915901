/* Mazes and their stage hashes. Players keep records on mazes, so these may change only with
 * TR_MAZE_VERSION. golden_mazes checks them too, on other platforms. */
#ifndef TESTS_MAZE_RECORDED_H
#define TESTS_MAZE_RECORDED_H

#include "maze/maze.h"

/* tests/cli/test_maze.py expects the first from the files too. */
static const struct {
    tr_maze_options options;
    const char *hash;
} recorded_mazes[] = {
    {{1, 25, 25, 0, 50, 3, 0}, "c31d1dd9460b858a54a00856aa05737754f443dd09ba94b75452623c8889b8d9"},
    {{0, 9, 9, 0, 50, 1, 0}, "af9b11692c6ea96566a830c2bb9f7f63e6f4223b5b2c5f06b8019e2728df2920"},
    {{4294967295U, 41, 41, 0, 50, 5, 0},
     "f29275f4401987399f19c04196ba6d9520fcbf292f4334b35a15388ceee9ec34"},
    {{77, 60, 18, 12, 100, 2, 0},
     "4c6edf65789fc5fcaac2e85df95cd4ec8328a6835066132c0c8891e973d6613b"},
    {{2024, 31, 75, 0, 0, 4, 0},
     "31d08e94eb5c1de042449e674c03ea26c02e09b1a6c8e378f4692321c06a7c7b"},
};

#endif
