/* Sound banks: reading one, and picking from a stack of them. A bank never changes once loaded. */
#include <stdlib.h>
#include <string.h>

#include "audio/signal/block.h"
#include "audio/voice/sound.h"
#include "base/list.h"
#include "format/script.h"
#include "format/text/encoding.h"
#include "format/text/names.h"

enum {
    FILE_LIMIT = 1024,
    SAMPLE_LIMIT = 1 << 26, /* of all of a bank's sounds */
    KEY_SIZE = 3 * (2 * TR_SCRIPT_NAME_LIMIT + 8)
};

enum {
    GAIN,
    PITCH,
    BUS,
    PRIORITY,
    REACH
};

typedef struct entry {
    size_t first, count; /* among the choices */
    unsigned given;      /* a bit for each option */
    float gain[2], pitch[2], priority, reach;
    int bus;
    unsigned line;
} entry;

struct tr_bank {
    const tr_bank *below;
    tr_names keys; /* to entries, from 1 */
    tr_list entries;
    tr_list sounds;  /* a hold on each file's, or NULL for a bad one */
    tr_list choices; /* indices of sounds */
};

typedef struct loading {
    tr_audio *audio;
    tr_bank *bank;
    tr_script script;
    tr_names written, files; /* names as written and as found, to sounds, from 1 */
    size_t samples;
} loading;

typedef struct key {
    char text[KEY_SIZE];
} key;

static key make_key(const char *source, const char *action, const char *variant) {
    const char *names[] = {source, action, variant};
    key made = {""};
    size_t size = 0;
    for (size_t index = 0; index < TR_COUNT_OF(names); index++) {
        for (const char *at = names[index]; at && *at && size + 8 < KEY_SIZE;) {
            size = tr_put_character(made.text, size, tr_fold_case(tr_next_character(&at)));
        }
        made.text[size++] = '\n';
    }
    return made;
}

static tr_sound *sound_at(const tr_bank *bank, size_t index) {
    return ((tr_sound *const *)bank->sounds.items)[index];
}

/* Adds a sound, or NULL for a file that is bad, and gives its number. */
static uint32_t add_sound(loading *load, const char *path) {
    tr_sound **added = tr_list_grow(&load->bank->sounds, 1, sizeof(void *));
    if (added && path) {
        *added = tr_sound_load(load->audio, path, load->script.report);
        load->samples += *added ? (*added)->frames * (*added)->channels : 0;
        tr_names_set(&load->files, &load->script.arena, path, (uint32_t)load->bank->sounds.count);
    }
    return added ? (uint32_t)load->bank->sounds.count : 0;
}

/* Each file is tried once, so a bad one gives one warning however often it is named. */
static uint32_t find_sound(loading *load, const char *written) {
    uint32_t number = tr_names_get(&load->written, written);
    if (number || !load->script.rest) {
        return number;
    }
    if (load->bank->sounds.count >= FILE_LIMIT || load->samples >= SAMPLE_LIMIT) {
        load->script.rest = NULL;
        tr_script_warn(&load->script, "too_large",
                       "a bank may have at most %d files and %d samples; the rest is not read",
                       FILE_LIMIT, SAMPLE_LIMIT);
        return 0;
    }
    const char *path = tr_script_find(&load->script, written);
    number = path ? tr_names_get(&load->files, path) : 0;
    number = number ? number : add_sound(load, path);
    tr_names_set(&load->written, &load->script.arena, written, number);
    return number;
}

static bool read_option(tr_script *script, tr_word option, entry *made) {
    static const char *const options[] = {"gain", "pitch", "bus", "priority", "reach", NULL};
    static const char *const buses[] = {"effects", "music", "announcer", "menus", NULL};
    int which = tr_script_choice(script, "option", option.key, options);
    made->given |= which < 0 ? 0 : 1U << which;
    switch (which) {
    case GAIN:
        return tr_script_range(script, option, 0, TR_GAIN_LIMIT, made->gain);
    case PITCH:
        return tr_script_range(script, option, 0.0625F, 16, made->pitch);
    case BUS:
        made->bus = tr_script_choice(script, "bus", option.text, buses);
        return made->bus >= 0;
    case PRIORITY:
        return tr_script_number(script, option, -1000, 1000, &made->priority);
    case REACH:
        return tr_script_number(script, option, 0.0625F, 100000, &made->reach);
    default:
        return false;
    }
}

static bool read_options(tr_script *script, entry *made) {
    size_t files = 0;
    for (size_t index = script->name_count; index < script->word_count; index++) {
        tr_word word = script->words[index];
        files += !word.key;
        if (word.key && !read_option(script, word, made)) {
            return false;
        }
    }
    return files > 0 || tr_script_warn(script, "bad_line", "name a file, or write \"silent\"");
}

/* False if there is nothing to play, and silence was not asked for. */
static bool read_files(loading *load, entry *made) {
    bool silent = false;
    for (size_t index = load->script.name_count; index < load->script.word_count; index++) {
        tr_word word = load->script.words[index];
        if (word.key || tr_equal_ignoring_case(word.text, "silent")) {
            silent |= !word.key;
            continue;
        }
        uint32_t number = find_sound(load, word.text);
        bool good = number && sound_at(load->bank, number - 1);
        size_t *choice = good ? TR_LIST_ADD(&load->bank->choices, size_t) : NULL;
        if (choice) {
            *choice = number - 1;
            made->count++;
        }
    }
    return silent || made->count > 0;
}

static void read_entry(loading *load) {
    tr_script *script = &load->script;
    tr_bank *bank = load->bank;
    if (script->name_count < 2 || script->name_count > 3) {
        tr_script_warn(script, "bad_line", "write a source, an action and perhaps a variant");
        return;
    }
    key name = make_key(script->words[0].text, script->words[1].text,
                        script->name_count == 3 ? script->words[2].text : NULL);
    uint32_t earlier = tr_names_get(&bank->keys, name.text);
    if (earlier) {
        tr_script_warn(script, "duplicate_key", "this entry is already given on line %u",
                       ((entry *)bank->entries.items)[earlier - 1].line);
        return;
    }
    entry made = {
        .first = bank->choices.count, .gain = {1, 1}, .pitch = {1, 1}, .line = script->line};
    bool good = read_options(script, &made) && read_files(load, &made);
    entry *added = good ? TR_LIST_ADD(&bank->entries, entry) : NULL;
    if (added) {
        *added = made;
        tr_names_set(&bank->keys, &script->arena, name.text, (uint32_t)bank->entries.count);
    }
}

tr_bank *tr_bank_load(tr_audio *audio, const char *path, const tr_bank *below, tr_report *report) {
    loading load = {.audio = audio, .bank = calloc(1, sizeof(tr_bank))};
    if (!load.bank) {
        return NULL;
    }
    load.bank->below = below;
    tr_script_open(&load.script, path, report);
    while (tr_script_next(&load.script)) {
        read_entry(&load);
    }
    tr_script_close(&load.script);
    tr_names_release(&load.written);
    tr_names_release(&load.files);
    return load.bank;
}

void tr_bank_destroy(tr_bank *bank) {
    if (!bank) {
        return;
    }
    for (size_t index = 0; index < bank->sounds.count; index++) {
        tr_sound_release(sound_at(bank, index));
    }
    tr_names_release(&bank->keys);
    tr_list_release(&bank->entries);
    tr_list_release(&bank->sounds);
    tr_list_release(&bank->choices);
    free(bank);
}

/* SplitMix64, as a number from 0 up to 1. */
static double draw(uint64_t *seed) {
    uint64_t bits = *seed += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return ldexp((double)((bits ^ bits >> 31) >> 11), -53);
}

static float draw_between(uint64_t *seed, const float range[2]) {
    return range[0] + (float)draw(seed) * (range[1] - range[0]);
}

static bool describe(const tr_bank *bank, const entry *found, uint64_t seed,
                     tr_voice_description *description) {
    if (found->count == 0 || found->gain[1] == 0) {
        return false;
    }
    size_t choice = found->first + (size_t)(draw(&seed) * (double)found->count);
    description->sound = sound_at(bank, ((const size_t *)bank->choices.items)[choice]);
    description->gain =
        fmaxf(draw_between(&seed, found->gain), 1e-9F); /* 0 would mean the default */
    description->pitch = draw_between(&seed, found->pitch);
    description->bus = found->given >> BUS & 1 ? (tr_bus)found->bus : description->bus;
    description->priority =
        found->given >> PRIORITY & 1 ? (int)found->priority : description->priority;
    description->reach = found->given >> REACH & 1 ? found->reach : description->reach;
    return true;
}

bool tr_bank_pick(const tr_bank *bank, const char *source, const char *action, const char *variant,
                  uint64_t seed, tr_voice_description *description) {
    key keys[] = {make_key(source, action, variant), make_key(source, action, NULL),
                  make_key("*", action, variant), make_key("*", action, NULL)};
    description->sound = NULL;
    for (; bank; bank = bank->below) {
        for (size_t index = 0; index < TR_COUNT_OF(keys); index++) {
            uint32_t number = tr_names_get(&bank->keys, keys[index].text);
            if (number) {
                return describe(bank, (const entry *)bank->entries.items + number - 1, seed,
                                description);
            }
        }
    }
    return false;
}
