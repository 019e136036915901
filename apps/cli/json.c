#include "cli/json.h"

#include <stdlib.h>
#include <string.h>
#include <trundle/real.h>

#include "common/terminal.h"

json_t *text_as_json(const char *text) {
    static const char replacement[3] = {'\xEF', '\xBF', '\xBD'};
    char *valid = malloc(sizeof replacement * strlen(text) + 1);
    if (!valid) {
        return NULL;
    }
    size_t size = 0;
    while (*text) {
        size_t length = character_length(text);
        size_t added = length ? length : sizeof replacement;
        memcpy(valid + size, length ? text : replacement, added);
        size += added;
        text += length ? length : 1;
    }
    json_t *string = json_stringn(valid, size);
    free(valid);
    return string;
}

json_t *vector_as_json(tr_vector vector) {
    return json_pack("[fff]", tr_fixed_to_double(vector.x), tr_fixed_to_double(vector.y),
                     tr_fixed_to_double(vector.z));
}

json_t *problems_as_json(const tr_report *report, tr_severity severity) {
    json_t *list = json_array();
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        if (problem->severity == severity) {
            json_array_append_new(list, json_pack("{ss so so so}", "id", problem->id, "file",
                                                  text_as_json(problem->file), "where",
                                                  text_as_json(problem->where), "message",
                                                  text_as_json(problem->message)));
        }
    }
    return list;
}
