#include "cli/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <trundle/real.h>

#include "base/text.h"

json_t *text_as_json(const char *text) {
    static const char replacement[3] = {'\xEF', '\xBF', '\xBD'};
    char *valid = malloc(sizeof replacement * strlen(text) + 1);
    if (!valid) {
        return NULL;
    }
    size_t size = 0;
    while (*text) {
        size_t length = tr_character_length(text, NULL);
        size_t added = length ? length : sizeof replacement;
        memcpy(valid + size, length ? text : replacement, added);
        size += added;
        text += length ? length : 1;
    }
    json_t *string = json_stringn(valid, size);
    free(valid);
    return string;
}

json_t *fixed_as_json(tr_fixed value) {
    return json_real(round(tr_fixed_to_double(value) * 1e9) / 1e9);
}

json_t *vector_as_json(tr_vector vector) {
    return json_pack("[ooo]", fixed_as_json(vector.x), fixed_as_json(vector.y),
                     fixed_as_json(vector.z));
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

exit_status show_text(invocation *call, const char *key, void (*write)(FILE *, const void *),
                      const void *subject) {
    if (!call->json) {
        write(stdout, subject);
        return STATUS_DONE;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream) {
        write(stream, subject);
    }
    bool kept = stream && fclose(stream) == 0 &&
                json_object_set_new(call->result, key, json_string(text)) == 0;
    free(text);
    if (!kept) {
        tr_report_add(call->report, TR_ERROR, "out_of_memory", NULL, NULL, "out of memory");
    }
    return kept ? STATUS_DONE : STATUS_FAILED;
}
