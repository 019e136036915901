#include "render/actors/characters.h"

#include <string.h>
#include <trundle/stage.h>

const character_facts characters[CHARACTER_COUNT] = {
    [CHARACTER_FOX] = {"maple", {0x1f8bff, 0xdff4ff}},
    [CHARACTER_AXOLOTL] = {"mochi", {0x10d6b8, 0xe2fff8}},
    [CHARACTER_ROBOT] = {"sprocket", {0xff4a3d, 0xfff0dc}},
    [CHARACTER_BEE] = {"bumble", {0xa04dff, 0xf6e6ff}},
};

character character_named(const char *id) {
    for (int which = 0; id && which < CHARACTER_COUNT; which++) {
        if (strcmp(characters[which].id, id) == 0) {
            return (character)which;
        }
    }
    return CHARACTER_FOX;
}

uint32_t player_colour(uint32_t player) {
    static const uint32_t colours[TR_MAX_PLAYERS] = {0xff3b30, 0x1f7bff, 0x22d44e, 0xffd21f,
                                                     0xa04dff, 0xff8a1f, 0x19e0e0, 0xff7ac8};
    return colours[player % TR_MAX_PLAYERS];
}
