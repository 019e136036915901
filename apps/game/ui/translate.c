#include "ui/translate.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/arena.h"
#include "common/course_finder.h"
#include "common/folders.h"
#include "format/files/file.h"
#include "platform/window.h"

#define FILE_LIMIT (4 << 20)

const language languages[] = {
    {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"ja", "日本語"}, {NULL, NULL}};

static json_t *catalogues[TR_COUNT_OF(languages)]; /* each is read once, and kept */
static size_t current;
static char chosen_tag[32];

/* Whether each placeholder of `text` is in `other` too. */
static bool placeholders_within(const char *text, const char *other) {
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        char name[64];
        (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(open, "}") + 1, open);
        if (!strstr(other, name)) {
            return false;
        }
    }
    return true;
}

static const char *find(size_t catalogue, const char *key) {
    return json_string_value(json_object_get(catalogues[catalogue], key));
}

static void add_texts(size_t catalogue, json_t *texts, const char *path, tr_report *report) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(texts, key, value) {
        const char *text = json_string_value(value);
        const char *english = find(0, key);
        if (text && *text &&
            (!english ||
             (placeholders_within(text, english) && placeholders_within(english, text)))) {
            json_object_set(catalogues[catalogue], key, value);
        } else {
            tr_report_add(report, TR_WARNING, "bad_translation", path, key,
                          "this must be some text with the same placeholders as the English text");
        }
    }
}

static void read_area(size_t catalogue, const char *path, tr_report *report) {
    tr_file file = tr_file_read_text(path, FILE_LIMIT, NULL);
    json_error_t error = {.line = 1};
    json_t *texts = file.bytes ? json_loadb(file.bytes, file.size, 0, &error) : NULL;
    if (json_is_object(texts)) {
        add_texts(catalogue, texts, path, report);
    } else {
        tr_report_add(report, TR_WARNING, "bad_translation", path,
                      format_text("line %d", texts ? 1 : error.line), "its texts are left out: %s",
                      *error.text ? error.text
                                  : "it is not a readable JSON object of at most 4 MiB");
    }
    json_decref(texts);
    free(file.bytes);
}

/* In the order of their names, so the last that has a key wins. False if there are no files. */
static bool read_folder(size_t catalogue, const char *folder, tr_report *report) {
    tr_arena arena = {0};
    tr_list paths = {0};
    list_folder(&paths, &arena, folder);
    size_t count = paths.count;
    for (size_t index = 0; index < count; index++) {
        const char *path = ((const char **)paths.items)[index];
        const char *ending = strrchr(path, '.');
        if (ending && strcasecmp(ending, ".json") == 0) {
            read_area(catalogue, path, report);
        }
    }
    tr_list_release(&paths);
    tr_arena_release(&arena);
    return count > 0;
}

static void read_catalogue(size_t catalogue, tr_report *report) {
    if (catalogues[catalogue]) {
        return;
    }
    catalogues[catalogue] = json_object();
    const char *relative = format_text("translations/%s", languages[catalogue].tag);
    char folder[PATH_SIZE];
    if (!shipped_path(folder, relative) || !read_folder(catalogue, folder, report)) {
        tr_report_add(report, TR_WARNING, "missing_file", NULL, NULL,
                      "data/%s was not found beside the program", relative);
    }
    if (saved_path(folder, relative)) { /* the player's own corrections */
        read_folder(catalogue, folder, report);
    }
}

void translate_choose(const char *tag, tr_report *report) {
    if (tag && *tag) {
        (void)snprintf(chosen_tag, sizeof chosen_tag, "%s", tag);
    } else {
        platform_language(chosen_tag, sizeof chosen_tag);
    }
    size_t length = strcspn(chosen_tag, "-_.");
    current = 0;
    for (size_t index = 0; languages[index].tag; index++) {
        if (strlen(languages[index].tag) == length &&
            strncasecmp(languages[index].tag, chosen_tag, length) == 0) {
            current = index;
        }
    }
    read_catalogue(0, report);
    read_catalogue(current, report);
}

const char *translate_language(void) {
    if (!*chosen_tag) {
        translate_choose(NULL, NULL);
    }
    return chosen_tag;
}

const char *translate(const char *key) {
    (void)translate_language();
    const char *text = find(current, key);
    text = text ? text : find(0, key);
    return text ? text : key;
}

bool is_translated(const char *key) {
    return translate(key) != key;
}
