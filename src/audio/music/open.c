/* From a description to a piece of music: its files, its parts and their times. */
#include <stdlib.h>
#include <string.h>

#include "audio/music/music.h"
#include "base/report.h"
#include "format/text/encoding.h"

/* FNV-1a. */
uint64_t tr_parameter_key(const char *name) {
    uint64_t key = UINT64_C(0xcbf29ce484222325);
    while (*name) {
        key = (key ^ tr_fold_case(tr_next_character(&name))) * UINT64_C(0x100000001b3);
    }
    return key | 1;
}

static size_t count_paths(const char *const *paths) {
    size_t count = 0;
    while (paths && paths[count]) {
        count++;
    }
    return count;
}

static const tr_rate_conversion *find_conversion(tr_music *music, uint32_t rate) {
    for (size_t index = 0; index < music->conversion_count; index++) {
        if (music->conversions[index].from == rate) {
            return &music->conversions[index];
        }
    }
    tr_rate_conversion *added = &music->conversions[music->conversion_count++];
    music->arena.failed |= !tr_rate_conversion_make(added, rate, music->rate);
    return added;
}

/* NULL for a bad file, which is tried only once. */
static tr_track *find_track(tr_music *music, const char *path, tr_report *report) {
    size_t room = TR_MUSIC_SIZE_LIMIT;
    for (tr_track *track = music->tracks; track < music->tracks + music->track_count; track++) {
        if (track->path && strcmp(track->path, path) == 0) {
            return track->conversion ? track : NULL;
        }
        room -= track->recording.file.size;
    }
    if (music->track_count == TR_MUSIC_FILE_LIMIT) {
        tr_report_add(report, TR_WARNING, "too_large", path, NULL,
                      "music may have at most %d files", TR_MUSIC_FILE_LIMIT);
        return NULL;
    }
    tr_track *track = &music->tracks[music->track_count++];
    track->path = tr_arena_string(&music->arena, path);
    if (!tr_recording_read(&track->recording, path, room, report)) {
        return NULL;
    }
    track->conversion = find_conversion(music, track->recording.rate);
    return track;
}

static tr_layer make_layer(const tr_stem_description *description) {
    float on = tr_or_default(description->on, 1);
    return (tr_layer){.parameter =
                          description->parameter ? tr_parameter_key(description->parameter) : 0,
                      .gain = tr_bound(tr_or_default(description->gain, 1), 0, TR_GAIN_LIMIT),
                      .on = on,
                      .off = fminf(on, tr_or_default(description->off, 0.8F * on)),
                      .hold = description->hold,
                      .fade = tr_or_default(description->fade, 1),
                      .replaces = description->replaces};
}

static void open_stem(tr_music *music, tr_stem *stem, const tr_stem_description *description,
                      tr_report *report) {
    const tr_rate_conversion *first = NULL;
    const char *const *lists[] = {description->intro, description->loop};
    for (size_t list = 0; list < 2; list++) {
        for (size_t index = 0; lists[list] && lists[list][index]; index++) {
            tr_track *track = find_track(music, lists[list][index], report);
            stem->tracks[list * music->intro_parts + index] = track;
            first = first || !track ? first : track->conversion;
        }
    }
    stem->music = music;
    if (first) { /* a stem with nothing to play must not replace another */
        stem->layer = make_layer(description);
        tr_converter_start(&stem->converter, first, 0);
    }
}

/* A part lasts as long as its longest file. */
static void time_parts(tr_music *music) {
    size_t parts = music->intro_parts + music->loop_parts;
    for (size_t part = 0; part < parts; part++) {
        double longest = 0;
        for (size_t index = 0; index < music->stem_count; index++) {
            const tr_track *track = music->stems[index].tracks[part];
            if (track) {
                longest = fmax(longest, (double)track->recording.frames / track->recording.rate);
            }
        }
        music->starts[part + 1] = music->starts[part] + longest;
    }
    if (music->starts[parts] == music->starts[music->intro_parts]) {
        music->loop_parts = 0;
    }
}

static bool count_parts(tr_music *music, const tr_music_description *description,
                        tr_report *report) {
    for (size_t index = 0; index < description->stem_count; index++) {
        size_t intro = count_paths(description->stems[index].intro);
        size_t loop = count_paths(description->stems[index].loop);
        music->intro_parts = intro > music->intro_parts ? intro : music->intro_parts;
        music->loop_parts = loop > music->loop_parts ? loop : music->loop_parts;
    }
    if (description->stem_count > TR_STEM_LIMIT ||
        music->intro_parts + music->loop_parts > TR_MUSIC_FILE_LIMIT) {
        tr_report_add(report, TR_WARNING, "too_large", NULL, NULL,
                      "music may have at most %d stems of %d files", TR_STEM_LIMIT,
                      TR_MUSIC_FILE_LIMIT);
        return false;
    }
    return true;
}

tr_music *tr_music_open(const tr_music_description *description, uint32_t rate, tr_report *report) {
    tr_music *music = calloc(1, sizeof *music);
    if (!music) {
        return NULL;
    }
    music->rate = rate;
    if (count_parts(music, description, report)) {
        music->stems = TR_ARENA_ARRAY(&music->arena, tr_stem, description->stem_count);
    }
    if (music->stems) {
        music->stem_count = description->stem_count;
        for (size_t index = 0; index < description->stem_count; index++) {
            open_stem(music, &music->stems[index], &description->stems[index], report);
        }
        time_parts(music);
    }
    if (music->conversion_count == 0 || music->arena.failed) {
        tr_music_close(music);
        return NULL;
    }
    return music;
}

void tr_music_close(tr_music *music) {
    for (size_t index = 0; index < music->stem_count; index++) {
        tr_decoder_close(&music->stems[index].decoder);
    }
    for (size_t index = 0; index < music->track_count; index++) {
        tr_recording_release(&music->tracks[index].recording);
    }
    for (size_t index = 0; index < music->conversion_count; index++) {
        tr_rate_conversion_release(&music->conversions[index]);
    }
    tr_arena_release(&music->arena);
    free(music);
}
