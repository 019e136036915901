#include "arcade/arcade.h"

tr_arcade tr_arcade_start(uint32_t length, bool endless_lives) {
    return (tr_arcade){.length = length,
                       .lives = TR_ARCADE_LIVES,
                       .endless_lives = endless_lives,
                       .assisted = endless_lives};
}

static uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static tr_arcade_gain gain_of(const tr_arcade *arcade, const tr_claim *result) {
    uint64_t earned =
        (arcade->coins % TR_ARCADE_COINS_A_LIFE + result->coins) / TR_ARCADE_COINS_A_LIFE;
    uint32_t warp = result->phase == TR_PHASE_GOAL && result->warp > 1 ? result->warp : 1;
    uint32_t to_last = arcade->length - 1 - arcade->place;
    return (tr_arcade_gain){.score = result->score,
                            .coins = result->coins,
                            .lives = (uint32_t)least(earned, TR_ARCADE_MAX_LIVES - arcade->lives),
                            .places = to_last ? (uint32_t)least(warp, to_last) : 1};
}

bool tr_arcade_attempt(tr_arcade *arcade, const tr_claim *result, bool bonus, bool assisted) {
    if (arcade->status != TR_ARCADE_PLAYING && arcade->status != TR_ARCADE_CLEARED) {
        return false;
    }
    arcade->attempts++;
    arcade->time_ms += result->time_ms;
    arcade->assisted |= assisted;
    bool cleared = result->phase == TR_PHASE_GOAL || (bonus && result->phase != TR_PHASE_PLAYING);
    arcade->gain = cleared ? gain_of(arcade, result) : (tr_arcade_gain){0};
    if (cleared) {
        arcade->status = TR_ARCADE_CLEARED;
    } else {
        arcade->lives -= !bonus && !arcade->endless_lives;
        arcade->status = arcade->lives ? TR_ARCADE_PLAYING : TR_ARCADE_GAME_OVER;
    }
    return true;
}

bool tr_arcade_advance(tr_arcade *arcade) {
    if (arcade->status != TR_ARCADE_CLEARED) {
        return false;
    }
    arcade->score += arcade->gain.score;
    arcade->coins += arcade->gain.coins;
    arcade->lives += arcade->gain.lives;
    arcade->place += arcade->gain.places;
    arcade->gain = (tr_arcade_gain){0};
    arcade->status = arcade->place < arcade->length ? TR_ARCADE_PLAYING : TR_ARCADE_FINISHED;
    return true;
}

bool tr_arcade_continue(tr_arcade *arcade) {
    if (arcade->status != TR_ARCADE_GAME_OVER || arcade->continues_used == TR_ARCADE_CONTINUES) {
        return false;
    }
    arcade->continues_used++;
    arcade->lives = TR_ARCADE_LIVES;
    arcade->score = 0;
    arcade->status = TR_ARCADE_PLAYING;
    return true;
}

bool tr_is_assisted(uint32_t marks, tr_options options) {
    return marks != 0 || options.rules != 0 || options.mode != TR_MODE_ATTEMPT ||
           options.players > 1 || options.absent != 0;
}
