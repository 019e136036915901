#include "format/json/json.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Appends whole characters while there is room, and then an ellipsis. */
static bool append(char *text, size_t size, const char *addition, size_t count) {
    size_t length = strlen(text);
    size_t room = size - sizeof "...";
    if (length + count <= room) {
        memcpy(text + length, addition, count);
        text[length + count] = '\0';
        return true;
    }
    if (length <= room) {
        size_t kept = tr_character_boundary(addition, room - length);
        memcpy(text + length, addition, kept);
        memcpy(text + length + kept, "...", sizeof "...");
    }
    return false;
}

static bool append_path(const tr_json *json, tr_json_path *path) {
    if (!json->parent) {
        return true;
    }
    char step[32] = "";
    if (!json->key) {
        (void)snprintf(step, sizeof step, "[%zu]", json->index);
    } else if (json->parent->parent) {
        step[0] = '.';
    }
    const char *key = json->key ? json->key : "";
    const char *end = memchr(key, '\0', sizeof path->text);
    return append_path(json->parent, path) &&
           append(path->text, sizeof path->text, step, strlen(step)) &&
           append(path->text, sizeof path->text, key,
                  end ? (size_t)(end - key) : sizeof path->text);
}

tr_json_path tr_json_where(const tr_json *json) {
    tr_json_path path = {""};
    append_path(json, &path);
    return path;
}

const char *tr_json_label(const tr_json *json) {
    return tr_reader_keep(json->reader, tr_json_where(json).text);
}

static bool ends_in_string(const char *text) {
    bool inside = false;
    for (; *text; text += *text == '\\' && text[1] ? 2 : 1) {
        inside ^= *text == '"';
    }
    return inside;
}

/* Jansson hands over a number in one piece, and writes a whole one with ".0". */
static int append_excerpt(const char *piece, size_t count, void *context) {
    tr_json_excerpt *excerpt = context;
    if (count > 2 && !memcmp(piece + count - 2, ".0", 2) && !ends_in_string(excerpt->text)) {
        count -= 2;
    }
    return append(excerpt->text, sizeof excerpt->text, piece, count) ? 0 : -1;
}

tr_json_excerpt tr_json_show(const tr_json *json) {
    tr_json_excerpt excerpt = {""};
    (void)json_dump_callback(json->value, append_excerpt, &excerpt,
                             JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return excerpt;
}

TR_PRINTF(4, 0)
static void add_problem(const tr_json *json, tr_severity severity, const char *id,
                        const char *format, va_list arguments) {
    tr_json_path path = tr_json_where(json);
    tr_place place = {json->reader->document->play.file, path.text, 0};
    tr_reader_add_list(json->reader, severity, id, place, format, arguments);
}

void tr_json_error(const tr_json *json, const char *id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_problem(json, TR_ERROR, id, format, arguments);
    va_end(arguments);
}

void tr_json_warn(const tr_json *json, const char *id, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_problem(json, TR_WARNING, id, format, arguments);
    va_end(arguments);
}

bool tr_json_mistyped(const tr_json *json, const char *expected) {
    if (json->value) {
        tr_json_error(json, "wrong_type", "expected %s, but found %s", expected,
                      tr_json_show(json).text);
    }
    return false;
}

bool tr_json_open(tr_json json, tr_json_object *object) {
    *object = (tr_json_object){.json = json};
    return json_is_object(json.value) || tr_json_mistyped(&json, "an object");
}

bool tr_json_was_asked(const tr_json_object *object, const char *key) {
    for (size_t index = 0; index < object->asked_count; index++) {
        if (strcmp(object->asked[index], key) == 0) {
            return true;
        }
    }
    return false;
}

tr_json tr_json_get(tr_json_object *object, const char *key) {
    if (object->asked_count < TR_JSON_KEY_LIMIT) {
        object->asked[object->asked_count++] = key;
    }
    json_t *value = json_object_get(object->json.value, key);
    return (tr_json){object->json.reader, json_is_null(value) ? NULL : value, &object->json, key,
                     0};
}

/* Names the key that was probably meant to be `key`. */
static tr_hint blame_misspelling(const tr_json_object *object, const char *key) {
    tr_spelling spelling = {.written = key};
    const char *written = NULL;
    json_t *value = NULL;
    json_object_foreach(object->json.value, written, value) {
        if (!json_is_null(value) && !tr_json_was_asked(object, written)) {
            tr_spelling_offer(&spelling, written);
        }
    }
    tr_hint hint = {""};
    if (spelling.nearest && spelling.distance <= 1) {
        (void)snprintf(hint.text, sizeof hint.text, "; is \"%s\" a misspelling of it?",
                       spelling.nearest);
    }
    return hint;
}

tr_json tr_json_need(tr_json_object *object, const char *key) {
    tr_json json = tr_json_get(object, key);
    if (!json.value && json_is_object(object->json.value)) {
        tr_json_error(&json, "missing_key", "\"%s\" is required here%s", key,
                      blame_misspelling(object, key).text);
    }
    return json;
}

void tr_json_close(const tr_json_object *object) {
    if (!json_is_object(object->json.value)) {
        return;
    }
    for (tr_json entry = {0}; tr_json_next(&object->json, &entry);) {
        if (!tr_json_was_asked(object, entry.key)) {
            tr_json_warn(&entry, "unknown_key",
                         "the key \"%s\" means nothing here and is ignored%s", entry.key,
                         tr_did_you_mean(tr_nearest_of(entry.key, object->asked)).text);
        }
    }
}

static bool within_limit(const tr_json *json, size_t count, size_t limit) {
    if (count > limit) {
        tr_json_error(json, "too_large", "there are %zu items, and the limit is %zu", count, limit);
    }
    return count <= limit;
}

size_t tr_json_count(const tr_json *list, size_t limit) {
    if (!json_is_array(list->value)) {
        return tr_json_mistyped(list, "a list");
    }
    size_t count = json_array_size(list->value);
    return within_limit(list, count, limit) ? count : 0;
}

tr_json tr_json_item(const tr_json *list, size_t index) {
    return (tr_json){list->reader, json_array_get(list->value, index), list, NULL, index};
}

bool tr_json_next(const tr_json *map, tr_json *entry) {
    if (!json_is_object(map->value)) {
        return tr_json_mistyped(map, "an object");
    }
    if (!within_limit(map, json_object_size(map->value), TR_PART_COUNT_LIMIT)) {
        return false;
    }
    void *next = entry->key ? json_object_iter_next(map->value, json_object_key_to_iter(entry->key))
                            : json_object_iter(map->value);
    if (next) {
        *entry = (tr_json){map->reader, json_object_iter_value(next), map,
                           json_object_iter_key(next), 0};
    }
    return next != NULL;
}
