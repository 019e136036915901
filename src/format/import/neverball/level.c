
#include "format/import/neverball/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fixed/scalar.h"
#include "format/files/file.h"
#include "format/files/path.h"
#include "format/import/neverball/conversion.h"
#include "stage/limits.h"

bool tr_is_neverball_level(const char *path) {
    return tr_path_has_extension(path, ".sol") || tr_file_starts_with(path, TR_SOL_MAGIC);
}

/* 0 if the key is absent. Level makers type these, so only the leading digits count. */
static uint32_t whole_number(tr_conversion *self, const char *key, uint32_t most) {
    const char *text = tr_sol_look_up(&self->level, key);
    const char *at = text ? text + strspn(text, " \t+") : "";
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9' && value <= most; at++) {
        value = 10 * value + (uint64_t)(*at - '0');
    }
    if (value > most) {
        tr_conversion_error(self, "out_of_range", TR_SOL_WHOLE,
                            "the dictionary's \"%s\" may be at most %lu", key, (unsigned long)most);
        return 0;
    }
    if (at[strspn(at, " \t\r\n")]) {
        tr_conversion_warn(self, TR_SOL_WHOLE,
                           "the dictionary's \"%s\" is not a whole number, and is read as %lu", key,
                           (unsigned long)value);
    }
    return (uint32_t)value;
}

static void set_rules(tr_conversion *self) {
    tr_stage_description *play = &self->document->play;
    const tr_sol *level = &self->level;
    play->physics = (tr_physics_description){.gravity = {true, TR_RATIO(98, 10)},
                                             .max_tilt = {true, tr_whole(20)},
                                             .tilt_lag = {true, TR_RATIO(5, 100)},
                                             .drag = {true, TR_ZERO},
                                             .restitution = {true, TR_RATIO(7, 10)},
                                             .bounce_threshold = {true, TR_ZERO},
                                             .ball_radius = {true, level->balls[0].radius}};
    uint32_t hundredths = whole_number(self, "time", 100 * TR_MAX_SECONDS);
    play->untimed = hundredths == 0;
    play->time_limit = (tr_optional){hundredths > 0, tr_over_rounded(tr_whole(hundredths), 100)};
    play->fall_height = (tr_optional){level->counts[TR_SOL_VERTICES] > 0, level->vertices[0].y};
    tr_spawn_description *spawn = tr_document_add_spawn(self->document);
    if (spawn) {
        *spawn = (tr_spawn_description){.label = "ball 0", .position = level->balls[0].centre};
    }
}

/* NULL if it is absent or empty. */
static char *text_of(tr_conversion *self, const char *key) {
    const char *text = tr_sol_look_up(&self->level, key);
    return text && text[0] ? tr_conversion_text(self, text) : NULL;
}

/* A level presets two or three records, in hundredths of a second. Those under "time_hs" are for a
 * goal that is open from the start, so a level with a quota takes those for unlocking it. */
static tr_medals medals_of(tr_conversion *self) {
    const char *quota = tr_sol_look_up(&self->level, "goal");
    const char *text =
        tr_sol_look_up(&self->level, quota && strtol(quota, NULL, 10) > 0 ? "goal_hs" : "time_hs");
    const tr_stage_description *play = &self->document->play;
    int64_t limit_ms = play->untimed ? INT64_C(1000) * TR_MAX_SECONDS
                                     : tr_times(play->time_limit.value, 1000).raw / TR_FIXED_ONE;
    tr_medals medals = {0};
    int64_t better = 0;
    for (tr_medal medal = TR_MEDAL_GOLD; text && medal > TR_MEDAL_NONE; medal--) {
        char *rest = NULL;
        long hundredths = strtol(text, &rest, 10);
        text = rest;
        int64_t time = hundredths > 0 && hundredths < INT32_MAX ? INT64_C(10) * hundredths : 0;
        time = time > better ? time : better * 3 / 2;
        better = time < limit_ms ? time : limit_ms;
        medals.time_ms[medal] = (uint32_t)better;
    }
    return medals;
}

static void set_metadata(tr_conversion *self) {
    static const char *const tags[] = {"neverball", "bonus"};
    tr_metadata *metadata = &self->document->metadata;
    char *name = text_of(self, "levelname");
    if (!name) {
        name = tr_conversion_text(self, tr_path_name(self->document->play.file));
        if (name && tr_path_has_extension(name, ".sol")) {
            name[strlen(name) - 4] = '\0';
        }
    }
    char *message = text_of(self, "message");
    for (char *at = message; at && (at = strchr(at, '\\')) != NULL;) {
        *at = '\n';
    }
    metadata->name = tr_text_plain(self->reader->arena, name);
    metadata->description = tr_text_plain(self->reader->arena, message);
    metadata->author = text_of(self, "author");
    metadata->medals = medals_of(self);
    metadata->tags = tags;
    metadata->tag_count = whole_number(self, "bonus", UINT32_MAX) ? 2 : 1;
}

static void set_surroundings(tr_conversion *self) {
    static const char *const worlds[][2] = {{"clouds.sol", "meadow"},  {"ocean.sol", "glacier"},
                                            {"alien.sol", "neon"},     {"city.sol", "workshop"},
                                            {"jupiter.sol", "canyon"}, {"volcano.sol", "volcano"}};
    const char *backdrop = text_of(self, "back");
    for (size_t index = 0; backdrop && index < TR_COUNT_OF(worlds); index++) {
        if (strcmp(tr_path_name(backdrop), worlds[index][0]) == 0) {
            self->document->world = worlds[index][1];
        }
    }
    const char *shot = text_of(self, "shot");
    if (shot) {
        self->document->picture = tr_neverball_find_file(self, &shot, 1).file;
    }
    const char *song = text_of(self, "song");
    if (song) {
        self->document->music_loop = tr_neverball_find_file(self, &song, 1);
    }
}

/* Nearly every level has some of these, so they share one warning. */
static void name_omissions(tr_conversion *self) {
    const tr_sol *level = &self->level;
    const struct {
        bool present;
        const char *name;
    } omissions[] = {
        {tr_sol_look_up(level, "back") || tr_sol_look_up(level, "grad"), "the backdrop"},
        {tr_sol_look_up(level, "song") && !self->document->music_loop.file, "the missing music"},
        {level->counts[TR_SOL_VIEWPOINTS] > 0, "the fly-in"},
        {tr_sol_look_up(level, "shot") != NULL, "the preview image"},
        {tr_sol_look_up(level, "coin_hs") != NULL, "preset coin records"},
        {self->has_mirrors || self->has_reflections, "reflections"},
        {self->has_points, "drawing as points"},
        {level->counts[TR_SOL_BILLBOARDS] > 0, "the motion of billboards"},
        {level->counts[TR_SOL_BALLS] > 1, "balls after the first"}};
    char list[256] = "";
    for (size_t index = 0, length = 0; index < TR_COUNT_OF(omissions); index++) {
        if (omissions[index].present) {
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
                                       length ? ", " : "", omissions[index].name);
        }
    }
    if (list[0]) {
        tr_conversion_warn(self, TR_SOL_WHOLE, "left out, with no effect on play: %s", list);
    }
}

static void convert(tr_conversion *self) {
    const uint32_t *counts = self->level.counts;
    if (counts[TR_SOL_BALLS] == 0) {
        tr_conversion_error(self, "no_spawn", TR_SOL_WHOLE,
                            "it has no ball, so it is scenery or a model rather than a level");
    }
    self->materials = TR_ARENA_ARRAY(&self->scratch, uint32_t, counts[TR_SOL_MATERIALS]);
    self->vertex_numbers = TR_ARENA_ARRAY(&self->scratch, uint32_t, counts[TR_SOL_VERTICES]);
    self->routes = TR_ARENA_ARRAY(&self->scratch, tr_sol_route, counts[TR_SOL_STOPS]);
    if (tr_conversion_failed(self)) {
        return;
    }
    tr_neverball_find_folders(self);
    set_rules(self);
    set_metadata(self);
    set_surroundings(self);
    tr_neverball_find_switched_stops(self);
    tr_neverball_add_bodies(self);
    tr_neverball_add_billboards(self);
    tr_neverball_add_objects(self, whole_number(self, "goal", 1000000000));
    if (!tr_conversion_failed(self)) {
        name_omissions(self);
    }
}

bool tr_read_neverball_level(tr_reader *reader) {
    tr_conversion self = {.reader = reader, .document = reader->document};
    const char *file = self.document->play.file;
    bool read = tr_sol_read(file, &self.scratch, reader->report, &self.level);
    if (read) {
        convert(&self);
        if (self.scratch.failed || reader->arena->failed) {
            tr_reader_add(reader, TR_ERROR, "out_of_memory", (tr_place){.file = file},
                          "out of memory");
        }
        read = !tr_conversion_failed(&self);
    }
    tr_list_release(&self.clocked);
    tr_arena_release(&self.scratch);
    return read;
}
