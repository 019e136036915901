#include "format/write/tree.h"

#include "fixed/vector.h"
#include "format/text/encoding.h"
#include "format/write/numeral.h"

tr_branch tr_new_object(tr_arena *arena) {
    return (tr_branch){arena, json_object()};
}

tr_branch tr_new_list(tr_arena *arena) {
    return (tr_branch){arena, json_array()};
}

json_t *tr_new_fixed(tr_fixed value) {
    return json_real(tr_numeral_of_fixed(value).value);
}

json_t *tr_new_text(tr_arena *arena, const char *text) {
    json_t *valid = json_string(text);
    return valid ? valid : json_string(tr_valid_text(arena, text));
}

json_t *tr_new_numbers(tr_arena *arena, const tr_fixed *values, size_t count) {
    tr_branch list = tr_new_list(arena);
    for (size_t index = 0; index < count; index++) {
        tr_append(list, tr_new_fixed(values[index]));
    }
    return list.value;
}

json_t *tr_new_vector(tr_arena *arena, tr_vector value) {
    return tr_new_numbers(arena, (tr_fixed[]){value.x, value.y, value.z}, 3);
}

json_t *tr_new_quaternion(tr_arena *arena, tr_quaternion value) {
    return tr_new_numbers(arena, (tr_fixed[]){value.x, value.y, value.z, value.w}, 4);
}

void tr_set(tr_branch object, const char *key, json_t *value) {
    object.arena->failed |= json_object_set_new(object.value, key, value) != 0;
}

void tr_append(tr_branch list, json_t *value) {
    list.arena->failed |= json_array_append_new(list.value, value) != 0;
}

void tr_put_branch(tr_branch object, const char *key, tr_branch child) {
    if (json_object_size(child.value) > 0 || json_array_size(child.value) > 0) {
        tr_set(object, key, child.value);
    } else {
        json_decref(child.value);
    }
}

void tr_put_text(tr_branch object, const char *key, const char *text) {
    if (text) {
        tr_set(object, key, tr_new_text(object.arena, text));
    }
}

void tr_put_flag(tr_branch object, const char *key, bool flag) {
    if (flag) {
        tr_set(object, key, json_true());
    }
}

void tr_put_whole(tr_branch object, const char *key, uint32_t value) {
    if (value) {
        tr_set(object, key, json_real(value));
    }
}

void tr_put_fixed(tr_branch object, const char *key, tr_fixed value) {
    tr_put_optional(object, key, (tr_optional){value.raw != 0, value});
}

void tr_put_optional(tr_branch object, const char *key, tr_optional value) {
    if (value.given) {
        tr_set(object, key, tr_new_fixed(value.value));
    }
}

void tr_put_vector(tr_branch object, const char *key, tr_vector value) {
    if (!tr_vector_is_zero(value)) {
        tr_set(object, key, tr_new_vector(object.arena, value));
    }
}

void tr_put_choice(tr_branch object, const char *key, const char *const *words, unsigned choice) {
    tr_put_text(object, key, choice ? words[choice] : NULL);
}

static void put_translations(tr_branch object, const char *key, tr_text text) {
    if (text.count == 1 && !text.translations[0].language[0]) {
        tr_put_text(object, key, text.translations[0].text);
        return;
    }
    tr_branch map = tr_new_object(object.arena);
    for (uint32_t index = 0; index < text.count; index++) {
        const char *language = tr_valid_text(object.arena, text.translations[index].language);
        tr_put_text(map, language[0] ? language : "fallback", text.translations[index].text);
    }
    tr_put_branch(object, key, map);
}

void tr_put_metadata(tr_branch root, const tr_metadata *metadata) {
    tr_branch object = tr_new_object(root.arena);
    tr_put_text(object, "id", metadata->id);
    put_translations(object, "name", metadata->name);
    put_translations(object, "description", metadata->description);
    tr_put_text(object, "author", metadata->author);
    tr_branch tags = tr_new_list(root.arena);
    for (uint32_t index = 0; index < metadata->tag_count; index++) {
        tr_append(tags, tr_new_text(root.arena, metadata->tags[index]));
    }
    tr_put_branch(object, "tags", tags);
    tr_put_optional(object, "difficulty", metadata->difficulty);
    tr_put_text(object, "difficulty", metadata->difficulty_name);
    tr_branch medals = tr_new_object(root.arena);
    for (tr_medal medal = TR_MEDAL_GOLD; medal > TR_MEDAL_NONE; medal--) {
        tr_put_fixed(medals, tr_medal_names[medal],
                     tr_over_rounded(tr_whole(metadata->medals.time_ms[medal]), 1000));
    }
    tr_put_branch(object, "medals", medals);
    tr_put_branch(root, "metadata", object);
}
