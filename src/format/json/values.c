#include <math.h>
#include <stdio.h>
#include <string.h>
#include <trundle/real.h>

#include "fixed/rotation.h"
#include "format/json/json.h"

#define LARGEST_NUMBER 1e9 /* fixed point holds little more */

bool tr_json_boolean(tr_json json, bool *result) {
    if (!json_is_boolean(json.value)) {
        return tr_json_mistyped(&json, "true or false");
    }
    *result = json_is_true(json.value);
    return true;
}

bool tr_json_out_of_range(const tr_json *json, const char *rule) {
    tr_json_error(json, "out_of_range", "must be %s, but is %s", rule, tr_json_show(json).text);
    return false;
}

bool tr_json_real(tr_json json, double *result) {
    if (!json_is_number(json.value)) {
        return tr_json_mistyped(&json, "a number");
    }
    if (fabs(json_number_value(json.value)) > LARGEST_NUMBER) {
        return tr_json_out_of_range(&json, "within a billion of zero");
    }
    *result = json_number_value(json.value);
    return true;
}

bool tr_json_fixed(tr_json json, tr_fixed *result) {
    double real = 0;
    if (!tr_json_real(json, &real)) {
        return false;
    }
    *result = tr_fixed_from_double(real);
    return true;
}

bool tr_json_positive(tr_json json, tr_fixed *result) {
    tr_fixed value;
    if (!tr_json_fixed(json, &value)) {
        return false;
    }
    if (value.raw <= 0) {
        return tr_json_out_of_range(&json, "more than 0");
    }
    *result = value;
    return true;
}

bool tr_json_optional(tr_json json, tr_optional *result) {
    bool given = tr_json_fixed(json, &result->value);
    result->given |= given;
    return given;
}

bool tr_json_whole(tr_json json, uint32_t least, uint32_t *result) {
    double real = 0;
    if (!tr_json_real(json, &real)) {
        return false;
    }
    if (real < least || real != floor(real)) {
        char rule[48];
        (void)snprintf(rule, sizeof rule, "a whole number from %lu up", (unsigned long)least);
        return tr_json_out_of_range(&json, rule);
    }
    *result = (uint32_t)real;
    return true;
}

bool tr_json_numbers(tr_json json, size_t count, tr_fixed *result) {
    if (json_array_size(json.value) != count) {
        char expected[48] = "";
        if (json.value) {
            (void)snprintf(expected, sizeof expected, "a list of %zu numbers", count);
        }
        return tr_json_mistyped(&json, expected);
    }
    bool valid = true;
    for (size_t index = 0; index < count; index++) {
        valid &= tr_json_fixed(tr_json_item(&json, index), &result[index]);
    }
    return valid;
}

bool tr_json_vector(tr_json json, tr_vector *result) {
    tr_fixed parts[3] = {{0}};
    if (!tr_json_numbers(json, 3, parts)) {
        return false;
    }
    *result = (tr_vector){parts[0], parts[1], parts[2]};
    return true;
}

bool tr_json_direction(tr_json json, tr_vector *result) {
    tr_vector value;
    if (!tr_json_vector(json, &value)) {
        return false;
    }
    if (tr_vector_is_zero(value)) {
        return tr_json_out_of_range(&json, "something other than all zeros");
    }
    *result = value;
    return true;
}

bool tr_json_quaternion(tr_json json, tr_quaternion *result) {
    tr_fixed parts[4] = {{0}};
    if (!tr_json_numbers(json, 4, parts)) {
        return false;
    }
    tr_quaternion value = {parts[0], parts[1], parts[2], parts[3]};
    if (tr_quaternion_is_zero(value)) {
        return tr_json_out_of_range(&json, "a quaternion, such as [0, 0, 0, 1] for no turn");
    }
    *result = value;
    return true;
}

const char *tr_json_string(tr_json json) {
    if (!json_is_string(json.value)) {
        tr_json_mistyped(&json, "a string");
    }
    return json_string_value(json.value);
}

const char *tr_json_keep(tr_json json) {
    const char *text = tr_json_string(json);
    return text ? tr_reader_keep(json.reader, text) : NULL;
}

int tr_json_choice(tr_json json, const char *kind, const char *const *names) {
    const char *written = tr_json_string(json);
    if (!written) {
        return -1;
    }
    for (int index = 0; names[index]; index++) {
        if (strcmp(names[index], written) == 0) {
            return index;
        }
    }
    tr_hint hint = tr_suggest_choice(written, names);
    tr_json_error(&json, "unknown_name", "unknown %s %s%s", kind, tr_json_show(&json).text,
                  hint.text);
    return -1;
}

uint32_t tr_json_reference(tr_json json, const char *kind, tr_names *names) {
    const char *written = tr_json_string(json);
    uint32_t number = written ? tr_names_get(names, written) : 0;
    if (written && !number) {
        tr_json_error(&json, "broken_reference", "there is no %s named %s%s", kind,
                      tr_json_show(&json).text, tr_names_suggest(names, written).text);
    }
    return number;
}

tr_asset tr_json_asset(tr_json json, tr_severity absence) {
    const char *path = tr_json_string(json);
    if (!path) {
        return (tr_asset){0};
    }
    tr_json_path where = tr_json_where(&json);
    tr_place place = {json.reader->document->play.file, where.text, 0};
    return tr_reader_find(json.reader, place, path, absence);
}
