#include "format/script.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/list.h"
#include "format/files/path.h"
#include "format/text/encoding.h"
#include "format/text/names.h"
#include "format/text/number.h"
#include "format/text/spelling.h"

void tr_script_open(tr_script *script, const char *path, tr_report *report) {
    tr_report *errors = tr_report_create();
    *script = (tr_script){.path = path, .report = report};
    script->folder = tr_path_folder(&script->arena, path);
    script->file = tr_file_read_text(path, TR_SCRIPT_SIZE_LIMIT, errors);
    script->rest = script->file.bytes;
    script->warnings = script->rest ? 0 : 1;
    tr_pass_on_warnings(errors, report);
}

void tr_script_close(tr_script *script) {
    free(script->file.bytes);
    tr_arena_release(&script->arena);
}

bool tr_script_warn(tr_script *script, const char *id, const char *format, ...) {
    char where[24];
    (void)snprintf(where, sizeof where, "line %u", script->line);
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(script->report, TR_WARNING, id, script->path, where, format, arguments);
    va_end(arguments);
    script->warnings++;
    return false;
}

/* Word processors put in curly quotes and no-break spaces. */
static void straighten(char *line) {
    char *output = line;
    for (const char *at = line; *at;) {
        const char *start = at;
        uint32_t character = tr_next_character(&at);
        if (character >= 0x201C && character <= 0x201E) {
            *output++ = '"';
        } else if (character == 0xA0 || character == '\t' || character == 0xFEFF) {
            *output++ = ' ';
        } else {
            memmove(output, start, (size_t)(at - start));
            output += at - start;
        }
    }
    *output = '\0';
}

/* Reads a word that ends at any of `stops`, or is in quotes. NULL if a quote is not closed. */
static const char *read_text(tr_script *script, const char **at, const char *stops) {
    bool quoted = **at == '"';
    const char *start = *at + quoted;
    size_t length = strcspn(start, quoted ? "\"" : stops);
    if (quoted && !start[length]) {
        tr_script_warn(script, "bad_line", "a quote is never closed");
        return NULL;
    }
    *at = start + length + quoted;
    *at += strspn(*at, " ");
    char *text = tr_arena_allocate(&script->arena, length + 1, 1);
    return text ? memcpy(text, start, length) : NULL;
}

static bool read_word(tr_script *script, const char **at, bool named) {
    if (script->word_count == TR_SCRIPT_WORD_LIMIT) {
        return tr_script_warn(script, "too_large", "a line may have at most %d words",
                              TR_SCRIPT_WORD_LIMIT);
    }
    tr_word word = {NULL, read_text(script, at, named ? " =" : " :")};
    if (word.text && named && **at == '=') {
        *at += 1 + strspn(*at + 1, " ");
        word = (tr_word){word.text, read_text(script, at, " ")};
    }
    if (word.text && !named && strlen(word.text) > TR_SCRIPT_NAME_LIMIT) {
        return tr_script_warn(script, "too_large", "a name may have at most %d bytes",
                              TR_SCRIPT_NAME_LIMIT);
    }
    script->words[script->word_count++] = word;
    return word.text != NULL;
}

static void check_format(tr_script *script) {
    if (script->word_count != 2 || strcmp(script->words[1].text, "1") != 0) {
        tr_script_warn(script, "unknown_format", "this version reads only \"format 1\"");
        script->rest = NULL;
    }
}

/* True for a statement. */
static bool split_line(tr_script *script, const char *line) {
    bool named = false;
    script->word_count = 0;
    for (const char *at = line + strspn(line, " "); *at && *at != '#';) {
        if (!named && *at == ':') {
            named = true;
            script->name_count = script->word_count;
            at += 1 + strspn(at + 1, " ");
        } else if (!read_word(script, &at, named)) {
            return false;
        }
    }
    if (!named && script->word_count > 0) {
        if (tr_equal_ignoring_case(script->words[0].text, "format")) {
            check_format(script);
        } else {
            tr_script_warn(script, "bad_line", "a colon must follow the names, in \"%s\"", line);
        }
    }
    return named;
}

bool tr_script_next(tr_script *script) {
    while (script->rest && *script->rest) {
        if (script->warnings >= TR_SCRIPT_WARNING_LIMIT) {
            script->rest = NULL;
            return tr_script_warn(script, "too_many_problems", "the rest of the file is not read");
        }
        char *line = script->rest;
        char *end = line + strcspn(line, "\n");
        script->rest = end + (*end != '\0');
        *end = '\0';
        script->line++;
        straighten(line);
        if (split_line(script, line)) {
            return true;
        }
    }
    return false;
}

int tr_script_choice(tr_script *script, const char *kind, const char *text,
                     const char *const *choices) {
    for (int index = 0; choices[index]; index++) {
        if (tr_equal_ignoring_case(text, choices[index])) {
            return index;
        }
    }
    tr_script_warn(script, "unknown_name", "unknown %s \"%s\"%s", kind, text,
                   choices[0] ? tr_suggest_choice(text, choices).text : "");
    return -1;
}

static bool parse_within(const char *text, float low, float high, float *result) {
    double value = 0;
    if (!tr_parse_number(&text, &value) || *text || fabs(value) > FLT_MAX || (float)value < low ||
        (float)value > high) {
        return false;
    }
    *result = (float)value;
    return true;
}

bool tr_script_number(tr_script *script, tr_word option, float low, float high, float *result) {
    return parse_within(option.text, low, high, result) ||
           tr_script_warn(script, "out_of_range", "%s must be a number from %g to %g, not \"%s\"",
                          option.key, low, high, option.text);
}

bool tr_script_range(tr_script *script, tr_word option, float low, float high, float result[2]) {
    char *first = tr_arena_string(&script->arena, option.text);
    if (!first) {
        return false;
    }
    char *dots = strstr(first, "..");
    if (dots) {
        *dots = '\0';
    }
    tr_word second = {option.key, dots ? dots + 2 : first};
    return tr_script_number(script, (tr_word){option.key, first}, low, high, &result[0]) &&
           tr_script_number(script, second, result[0], high, &result[1]);
}

const char *tr_script_find(tr_script *script, const char *written) {
    tr_path found = tr_path_resolve(&script->arena, script->folder, written);
    if (found.status == TR_PATH_OUTSIDE) {
        tr_script_warn(script, "path_outside_folder", "\"%s\" is outside this file's folder",
                       written);
    } else if (!found.file) {
        tr_script_warn(script, "missing_file", "\"%s\" %s%s", written,
                       tr_path_explain(found.status), tr_did_you_mean(found.nearest).text);
    }
    return found.file;
}

bool tr_is_sound_file(const char *path) {
    return tr_path_has_extension(path, ".ogg") || tr_path_has_extension(path, ".oga") ||
           tr_path_has_extension(path, ".wav");
}

static bool is_new(tr_names *seen, tr_arena *arena, const char *name) {
    bool known = tr_names_get(seen, name) != 0;
    tr_names_set(seen, arena, name, 1);
    return !known;
}

static void list_files(tr_script *script, tr_arena *arena, tr_list *files) {
    tr_names written = {0};
    tr_names found = {0};
    tr_names_set(&found, arena, script->path, 1);
    while (tr_script_next(script)) {
        for (size_t index = script->name_count; index < script->word_count; index++) {
            tr_word word = script->words[index];
            bool names_file = word.key ? tr_equal_ignoring_case(word.key, "intro") ||
                                             tr_equal_ignoring_case(word.key, "loop")
                                       : !tr_equal_ignoring_case(word.text, "silent");
            const char *file = names_file && is_new(&written, arena, word.text)
                                   ? tr_script_find(script, word.text)
                                   : NULL;
            const char **kept =
                file && is_new(&found, arena, file) ? TR_LIST_ADD(files, const char *) : NULL;
            if (kept) {
                *kept = tr_arena_string(arena, file);
            }
        }
    }
    tr_names_release(&written);
    tr_names_release(&found);
}

const char *const *tr_script_files(tr_arena *arena, const char *path) {
    static const char *const none[] = {NULL};
    if (!path || tr_is_sound_file(path)) {
        return none;
    }
    tr_script script;
    tr_list files = {0};
    tr_script_open(&script, path, NULL);
    list_files(&script, arena, &files);
    const char **kept = TR_ARENA_ARRAY(arena, const char *, files.count + 1);
    if (kept && files.count > 0) {
        memcpy(kept, files.items, files.count * sizeof *kept);
    }
    arena->failed |= files.failed || script.arena.failed;
    tr_script_close(&script);
    tr_list_release(&files);
    return kept ? kept : none;
}
