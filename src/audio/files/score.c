/* Reads the text file that describes a piece of music, and plays that. */
#include <string.h>
#include <trundle/audio.h>

#include "audio/signal/block.h"
#include "format/script.h"
#include "format/text/encoding.h"

enum {
    INTRO,
    LOOP,
    GAIN,
    WHEN,
    ON,
    OFF,
    HOLD,
    FADE,
    REPLACES
};

#define TINY 1e-9F /* stands for a written 0, which in a description would mean the default */

typedef struct score {
    tr_script script;
    tr_stem_description stems[TR_STEM_LIMIT];
    const char *names[TR_STEM_LIMIT + 1];
    const char *files[TR_STEM_LIMIT][2][TR_SCRIPT_WORD_LIMIT];
    size_t count;
} score;

static bool read_file(score *music, int list, const char *written) {
    const char **end = music->files[music->count][list];
    while (*end) {
        end++;
    }
    *end = tr_script_find(&music->script, written);
    return *end != NULL;
}

static bool read_amount(tr_script *script, tr_word option, float most, float *result) {
    bool good = tr_script_number(script, option, 0, most, result);
    *result = fmaxf(*result, TINY);
    return good;
}

static bool read_option(score *music, tr_word option, tr_stem_description *stem) {
    static const char *const options[] = {"intro", "loop", "gain", "when",     "on",
                                          "off",   "hold", "fade", "replaces", NULL};
    tr_script *script = &music->script;
    if (!option.key) {
        return tr_script_warn(script, "bad_line", "\"%s\" needs intro= or loop= before it",
                              option.text);
    }
    int which = tr_script_choice(script, "option", option.key, options);
    switch (which) {
    case INTRO:
    case LOOP:
        return read_file(music, which, option.text);
    case GAIN:
        return read_amount(script, option, TR_GAIN_LIMIT, &stem->gain);
    case WHEN:
        stem->parameter = option.text;
        return true;
    case ON:
    case OFF:
        return read_amount(script, option, 1e9F, which == ON ? &stem->on : &stem->off);
    case HOLD:
    case FADE:
        return read_amount(script, option, 600, which == HOLD ? &stem->hold : &stem->fade);
    case REPLACES:
        which = tr_script_choice(script, "earlier stem", option.text, music->names);
        stem->replaces |= which < 0 ? 0 : 1U << which;
        return which >= 0;
    default:
        return false;
    }
}

static bool read_options(score *music, tr_stem_description *stem) {
    tr_script *script = &music->script;
    for (size_t index = script->name_count; index < script->word_count; index++) {
        if (!read_option(music, script->words[index], stem)) {
            return false;
        }
    }
    if (!stem->intro[0] && !stem->loop[0]) {
        return tr_script_warn(script, "bad_line", "a stem needs an intro or a loop");
    }
    if (!stem->parameter && (stem->on > 0 || stem->off > 0 || stem->hold > 0)) {
        return tr_script_warn(script, "bad_line", "on, off and hold need a parameter: add when=");
    }
    return stem->off <= tr_or_default(stem->on, 1) ||
           tr_script_warn(script, "out_of_range", "off must not be more than on");
}

/* A bad stem keeps its name and has no files, so that a line which replaces it is still good. */
static void read_stem(score *music) {
    tr_script *script = &music->script;
    if (script->name_count != 2 || !tr_equal_ignoring_case(script->words[0].text, "stem")) {
        tr_script_warn(script, "bad_line", "a line must start with \"stem NAME:\"");
    } else if (music->count == TR_STEM_LIMIT) {
        tr_script_warn(script, "too_large", "music may have at most %d stems", TR_STEM_LIMIT);
    } else {
        size_t index = music->count;
        tr_stem_description stem = {.intro = music->files[index][INTRO],
                                    .loop = music->files[index][LOOP]};
        music->stems[index] = read_options(music, &stem) ? stem : (tr_stem_description){0};
        music->names[music->count++] = script->words[1].text;
    }
}

bool tr_music_play_file(tr_audio *audio, const char *path, float fade, tr_report *report) {
    if (tr_is_sound_file(path)) {
        tr_stem_description stem = {.loop = (const char *[]){path, NULL}};
        return tr_music_play(audio, &(tr_music_description){&stem, 1, fade}, report);
    }
    score music = {0};
    tr_script_open(&music.script, path, report);
    while (tr_script_next(&music.script)) {
        read_stem(&music);
    }
    if (music.count == 0 && music.script.warnings == 0) {
        tr_report_add(report, TR_WARNING, "no_stems", path, NULL, "the music has no stems");
    }
    bool playing =
        tr_music_play(audio, &(tr_music_description){music.stems, music.count, fade}, report);
    tr_script_close(&music.script);
    return playing;
}
