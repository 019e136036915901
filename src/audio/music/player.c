#include "audio/music/player.h"

static void eject(tr_deck *deck) {
    if (deck->music) {
        atomic_store(&deck->music->finished, true);
    }
    *deck = (tr_deck){0};
}

void tr_music_player_stop(tr_music_player *player, float fade) {
    for (tr_deck *deck = player->decks; deck < player->decks + TR_DECK_COUNT; deck++) {
        if (deck->started) {
            deck->step = fminf(deck->step, -tr_fade_step(fade, player->rate));
        } else {
            eject(deck);
        }
    }
}

void tr_music_player_start(tr_music_player *player, tr_music *music, float fade) {
    tr_music_player_stop(player, fade);
    tr_deck *quietest = player->decks;
    for (tr_deck *deck = player->decks; deck < player->decks + TR_DECK_COUNT; deck++) {
        quietest = deck->level < quietest->level ? deck : quietest;
    }
    eject(quietest);
    *quietest = (tr_deck){
        .music = music, .level = fade > 0 ? 0 : 1, .step = tr_fade_step(fade, player->rate)};
}

void tr_music_player_drop_fading(tr_music_player *player) {
    for (tr_deck *deck = player->decks; deck < player->decks + TR_DECK_COUNT; deck++) {
        if (deck->step < 0) {
            eject(deck);
        }
    }
}

/* The count, if it is not there. */
static size_t find_parameter(const tr_music_player *player, uint64_t key) {
    size_t index = 0;
    while (index < player->parameter_count && player->parameters[index].key != key) {
        index++;
    }
    return index;
}

void tr_music_player_set(tr_music_player *player, uint64_t key, float value) {
    size_t index = find_parameter(player, key);
    if (index < TR_PARAMETER_LIMIT) {
        player->parameter_count += index == player->parameter_count;
        player->parameters[index].key = key;
        player->parameters[index].value = value;
    }
}

void tr_music_player_reset(tr_music_player *player) {
    player->parameter_count = 0;
    for (tr_deck *deck = player->decks; deck < player->decks + TR_DECK_COUNT; deck++) {
        for (int index = 0; index < TR_STEM_LIMIT; index++) {
            deck->stems[index].called = false;
        }
    }
}

/* A bit for each stem that should be heard. */
static uint32_t choose_stems(const tr_music_player *player, tr_deck *deck) {
    uint32_t called = 0;
    uint32_t replaced = 0;
    for (size_t index = 0; index < deck->music->stem_count; index++) {
        const tr_layer *layer = &deck->music->stems[index].layer;
        size_t found = find_parameter(player, layer->parameter);
        float value = found < player->parameter_count ? player->parameters[found].value : 0;
        if (!layer->parameter || value >= (deck->stems[index].called ? layer->off : layer->on)) {
            deck->stems[index].called = true;
            deck->stems[index].holding = layer->hold;
        } else {
            deck->stems[index].holding -= (float)TR_BLOCK / (float)player->rate;
            deck->stems[index].called &= deck->stems[index].holding > 0;
        }
        called |= (uint32_t)deck->stems[index].called << index;
        replaced |= deck->stems[index].called ? layer->replaces : 0;
    }
    return called & ~replaced;
}

/* Two fades that cross keep an even power. */
static float gain_at(float level) {
    return level < 1 ? sinf(level * (float)TR_PI / 2) : 1;
}

static void mix_stems(const tr_music_player *player, tr_deck *deck, uint64_t block, float from,
                      float to, tr_block *output) {
    uint32_t chosen = choose_stems(player, deck);
    for (size_t index = 0; index < deck->music->stem_count; index++) {
        const tr_stem *stem = &deck->music->stems[index];
        float target = (float)(chosen >> index & 1);
        float before = deck->started ? deck->stems[index].level : target;
        float after = tr_approach(before, target, tr_fade_step(stem->layer.fade, player->rate));
        deck->stems[index].level = after;
        if (before + after > 0) {
            tr_block_add(output, &stem->ring[block % TR_RING_BLOCKS],
                         from * stem->layer.gain * gain_at(before),
                         to * stem->layer.gain * gain_at(after));
        }
    }
    deck->started = true;
}

/* If the decoder falls behind, the music fades on its last block, waits, and fades back in. */
static void mix_deck(tr_music_player *player, tr_deck *deck, tr_block *output) {
    tr_music *music = deck->music;
    uint64_t block = atomic_load(&music->read);
    uint64_t ready = atomic_load(&music->written) - block;
    float from = deck->starved ? 0 : gain_at(deck->level);
    deck->level = tr_bound(deck->level + deck->step, 0, 1);
    if (!deck->starved || ready >= TR_FIRST_BLOCKS / 4) {
        deck->starved = ready < 2;
        player->underruns += deck->starved;
        mix_stems(player, deck, block, from, deck->starved ? 0 : gain_at(deck->level), output);
        atomic_store(&music->read, block + 1);
    }
    double played = (double)(block * TR_BLOCK) / player->rate;
    if (deck->level == 0 || (!music->loop_parts && played > music->starts[music->intro_parts])) {
        eject(deck);
    }
}

void tr_music_player_mix(tr_music_player *player, tr_block *output) {
    for (tr_deck *deck = player->decks; deck < player->decks + TR_DECK_COUNT; deck++) {
        if (deck->music) {
            mix_deck(player, deck, output);
        }
    }
}
