#include "render/actors/colours.h"

uint32_t coin_colour(float value) {
    if (value >= 10) {
        return 0x45d4ff;
    }
    return value >= 5 ? 0xff5470 : 0xffc21f;
}

uint32_t goal_colour(uint32_t warp, bool open) {
    if (!open) {
        return 0x8a90a0;
    }
    if (warp >= 3) {
        return 0xf5322f;
    }
    return warp == 2 ? 0x14c94a : 0x1f6bff;
}

uint32_t effect_colour(tr_effect effect) {
    static const uint32_t colours[TR_EFFECT_COUNT] = {
        [TR_EFFECT_FALLOUT] = 0xff2a2a, [TR_EFFECT_WIND] = 0xe4fbff,
        [TR_EFFECT_GRAVITY] = 0xa050ff, [TR_EFFECT_TELEPORT] = 0xff4fd8,
        [TR_EFFECT_BOOST] = 0xff7a14,   [TR_EFFECT_GROW] = 0x00b8d9,
        [TR_EFFECT_SHRINK] = 0xb04dff};
    return colours[effect];
}

uint32_t wormhole_colour(uint32_t node, uint32_t target) {
    static const uint32_t colours[] = {0xb04dff, 0xff8a1f, 0x19d3c5, 0xff4fa8, 0x3d9bff};
    return colours[(node < target ? node : target) % 5];
}
