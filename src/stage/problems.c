/* Naming the place of a mistake in a description, and the range checks that find most of them. */
#include "stage/build.h"

#include <stdio.h>

void tr_build_error(tr_build *build, tr_part part, const char *key, const char *id,
                    const char *format, ...) {
    char numbered[64] = "";
    if (!part.label && part.list) {
        (void)snprintf(numbered, sizeof numbered, "%s[%lu]", part.list, (unsigned long)part.index);
    }
    const char *name = part.label ? part.label : numbered;
    char where[2048];
    (void)snprintf(where, sizeof where, "%.1900s%s%s", name, *name && key ? "." : "",
                   key ? key : "");
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(build->report, TR_ERROR, id, build->description->file, where, format,
                       arguments);
    va_end(arguments);
    build->error_count++;
}

tr_part tr_node_part(const tr_build *build, uint32_t index) {
    return (tr_part){build->description->nodes[index].label, "nodes", index};
}

bool tr_check_range(tr_build *build, tr_part part, const char *key, tr_fixed value, tr_fixed low,
                    tr_fixed high) {
    if (!tr_less(value, low) && !tr_less(high, value)) {
        return true;
    }
    /* Readers saturate huge numbers, so the value here may not be the one in the file. */
    bool huge = value.raw >= INT64_C(1) << 62 || value.raw <= -(INT64_C(1) << 62);
    tr_build_error(build, part, key, "out_of_range", "%s is out of range: it must be from %s to %s",
                   huge ? "a value of over a billion" : tr_to_decimal(value).text,
                   tr_to_decimal(low).text, tr_to_decimal(high).text);
    return false;
}

bool tr_check_size(tr_build *build, tr_part part, const char *key, tr_fixed value, int64_t most) {
    return tr_check_range(build, part, key, value, tr_whole(-most), tr_whole(most));
}

bool tr_check_vector(tr_build *build, tr_part part, const char *key, tr_vector value,
                     int64_t most) {
    return tr_check_size(build, part, key, value.x, most) &&
           tr_check_size(build, part, key, value.y, most) &&
           tr_check_size(build, part, key, value.z, most);
}

bool tr_check_optional(tr_build *build, tr_part part, const char *key, tr_optional value,
                       int64_t low, int64_t high) {
    return !value.given ||
           tr_check_range(build, part, key, value.value, tr_whole(low), tr_whole(high));
}

bool tr_check_speed(tr_build *build, tr_part part, const char *key, tr_vector velocity,
                    int64_t most) {
    if (!tr_check_vector(build, part, key, velocity, most)) {
        return false;
    }
    /* The allowance is for a speed at the limit whose components were rounded. */
    if (tr_longer_than(velocity, tr_add(tr_whole(most), TR_RATIO(1, 100)))) {
        tr_build_error(build, part, key, "out_of_range",
                       "a speed of %s m/s is over the limit of %d m/s",
                       tr_to_decimal(tr_length(velocity)).text, (int)most);
        return false;
    }
    return true;
}
