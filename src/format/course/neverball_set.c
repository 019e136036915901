/* A Neverball set file: five lines of heading, then a level on each line that is not blank. */
#include <stdlib.h>
#include <string.h>

#include "format/course/reading.h"
#include "format/files/file.h"
#include "format/files/path.h"

enum {
    SET_SIZE_LIMIT = 4 << 20
};

enum {
    TITLE_LINE = 1,
    DESCRIPTION_LINE,
    ID_LINE,
    PREVIEW_LINE,
    RECORDS_LINE
};

static char *trim(char *text) {
    text += strspn(text, " \t\n");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\n", text[length - 1])) {
        text[--length] = '\0';
    }
    return text;
}

/* NULL after the last. */
static char *next_line(char **rest) {
    char *line = *rest;
    if (!line || !line[0]) {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    *rest = end + (*end != '\0');
    *end = '\0';
    return trim(line);
}

bool tr_is_neverball_set(const char *path) {
    const char *name = tr_path_name(path);
    if (!tr_path_has_extension(name, ".txt")) {
        return false;
    }
    bool found = strncmp(name, "set-", 4) == 0 || strcmp(name, "sets.txt") == 0;
    tr_file text = found ? (tr_file){0} : tr_file_read_text(path, SET_SIZE_LIMIT, NULL);
    char *rest = text.bytes;
    for (const char *line = next_line(&rest); line && !found; line = next_line(&rest)) {
        found = tr_path_has_extension(line, ".sol");
    }
    free(text.bytes);
    return found;
}

static void read_heading(tr_reader *reader, tr_place place, char *line) {
    tr_metadata *metadata = &reader->document->metadata;
    if (place.line == TITLE_LINE) {
        metadata->name = tr_text_plain(reader->arena, tr_reader_keep(reader, line));
    } else if (place.line == DESCRIPTION_LINE) {
        for (char *mark = strchr(line, '\\'); mark; mark = strchr(mark, '\\')) {
            *mark = '\n';
        }
        metadata->description = tr_text_plain(reader->arena, tr_reader_keep(reader, trim(line)));
    } else if (place.line == ID_LINE) {
        metadata->id = line[0] ? tr_reader_keep(reader, line) : NULL;
    } else if (line[0]) {
        tr_reader_add(reader, TR_WARNING, "not_converted", place, "the set's %s not converted",
                      place.line == PREVIEW_LINE ? "preview picture is" : "preset records are");
    }
}

static void read_level(tr_course_reader *course, tr_place place, const char *path) {
    tr_reader *reader = &course->reader;
    tr_path found = tr_path_resolve(reader->arena, reader->document->folder, path);
    if (!found.file) {
        tr_report_unfound_stage(reader, place, path, found, "");
    }
    tr_course_add_place(course,
                        (tr_course_place){.index = tr_course_add_stage(course, path, found.file)});
}

static bool read_lines(tr_course_reader *course, char *rest) {
    tr_reader *reader = &course->reader;
    tr_place place = {reader->document->play.file, NULL, 1};
    bool heading = true;
    for (char *line = next_line(&rest); line; line = next_line(&rest), place.line++) {
        if (place.line == TITLE_LINE && tr_path_has_extension(line, ".txt")) {
            tr_reader_add(reader, TR_ERROR, "not_a_course", place,
                          "this is a list of sets: give one of them, such as \"%s\"", line);
            return false;
        }
        if (heading && place.line <= RECORDS_LINE && tr_path_has_extension(line, ".sol")) {
            tr_reader_add(
                reader, TR_WARNING, "short_heading", place,
                "a set starts with %d lines of heading, but \"%s\" is taken as its first level",
                RECORDS_LINE, line);
            heading = false;
        }
        if (heading && place.line <= RECORDS_LINE) {
            read_heading(reader, place, line);
        } else if (line[0] && course->places.count == TR_COURSE_LIMIT) {
            tr_reader_add(reader, TR_ERROR, "too_large", place,
                          "a course may have at most %d stages", TR_COURSE_LIMIT);
            return false;
        } else if (line[0]) {
            read_level(course, place, line);
        }
    }
    return true;
}

bool tr_read_neverball_set(tr_course_reader *course) {
    tr_reader *reader = &course->reader;
    tr_file text = tr_file_read_text(reader->document->play.file, SET_SIZE_LIMIT, reader->report);
    course->tagged_bonus = true;
    bool read = text.bytes && read_lines(course, text.bytes);
    free(text.bytes);
    return read;
}
