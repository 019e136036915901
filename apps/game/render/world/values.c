#include "render/world/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool refuse(const tr_json *json, span allowed) {
    char rule[64];
    (void)snprintf(rule, sizeof rule, "from %g to %g", (double)allowed.low, (double)allowed.high);
    return tr_json_out_of_range(json, rule);
}

bool value_number(tr_json json, span allowed, float *result) {
    double number = 0;
    if (!tr_json_real(json, &number)) {
        return false;
    }
    if (fabs(number) > FLT_MAX || (float)number < allowed.low || (float)number > allowed.high) {
        return refuse(&json, allowed);
    }
    *result = (float)number;
    return true;
}

void value_count(tr_json json, uint32_t least, uint32_t most, uint32_t *result) {
    uint32_t count = 0;
    if (tr_json_whole(json, least, &count) &&
        (count <= most || refuse(&json, (span){(float)least, (float)most}))) {
        *result = count;
    }
}

static void read_numbers(tr_json json, span allowed, const char *expected, size_t count,
                         float *result) {
    bool listed = json_is_array(json.value);
    if (listed ? json_array_size(json.value) != count : !json_is_number(json.value)) {
        tr_json_mistyped(&json, expected);
        return;
    }
    for (size_t index = 0; index < count; index++) {
        if (!value_number(listed ? tr_json_item(&json, index) : json, allowed, &result[index])) {
            return;
        }
    }
}

void value_span(tr_json json, span allowed, span *result) {
    float ends[2] = {result->low, result->high};
    read_numbers(json, allowed, "a number, or a list of two", 2, ends);
    *result = (span){ends[0], ends[1]};
}

void value_vector(tr_json json, span allowed, vec3s *result) {
    read_numbers(json, allowed, "a number, or a list of three", 3, result->raw);
}

vec3s direction_of(float bearing, float elevation) {
    float level = cosf(glm_rad(elevation));
    return xyz(level * sinf(glm_rad(bearing)), sinf(glm_rad(elevation)),
               -level * cosf(glm_rad(bearing)));
}

void value_direction(tr_json json, vec3s *result) {
    span angles = {0};
    value_span(json, (span){-360, 360}, &angles);
    *result = json.value ? direction_of(angles.low, angles.high) : *result;
}

void value_colour(tr_json json, uint32_t *result) {
    const char *text = json_string_value(json.value);
    if (text && text[0] == '#' && strlen(text) == 7 &&
        strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        *result = (uint32_t)strtoul(text + 1, NULL, 16);
    } else {
        tr_json_mistyped(&json, "a colour such as \"#ff8000\"");
    }
}

void value_swatch(tr_json json, swatch *result) {
    bool listed = json_is_array(json.value);
    size_t count = listed ? tr_json_count(&json, COLOUR_LIMIT) : json.value != NULL;
    for (size_t index = 0; index < count; index++) {
        tr_json item = listed ? tr_json_item(&json, index) : json;
        if (json_is_string(item.value) && strcmp(json_string_value(item.value), "tint") == 0) {
            result->colours[index] = TAKES_TINT | 0xffffffU;
        } else {
            value_colour(item, &result->colours[index]);
        }
    }
    result->count = count ? count : result->count;
}

void value_ramp(tr_json json, ramp *result) {
    size_t count = tr_json_count(&json, RAMP_LIMIT);
    if (json_is_array(json.value) && json_array_size(json.value) == 0) {
        tr_json_mistyped(&json, "a list of one or more [value, colour]");
    }
    for (size_t index = 0; index < count; index++) {
        tr_json stop = tr_json_item(&json, index);
        if (json_array_size(stop.value) != 2) {
            tr_json_mistyped(&stop, "a number and a colour");
            return;
        }
        uint32_t colour = 0;
        float value = 0;
        value_colour(tr_json_item(&stop, 1), &colour);
        if (value_number(tr_json_item(&stop, 0), ANY_LENGTH, &value) && index &&
            value <= result->stops[index - 1].w) {
            tr_json_out_of_range(&stop, "at a higher value than the one before");
        }
        result->stops[index] = rgba(colour, value);
    }
    result->count = count ? count : result->count;
}

int value_word(tr_json json, const char *kind, const char *const *words, int otherwise) {
    int chosen = tr_json_choice(json, kind, words);
    return chosen < 0 ? otherwise : chosen;
}
