#include "cli/json.h"

#include <math.h>
#include <stdlib.h>
#include <trundle/real.h>

#include "base/text.h"
#include "replay/playback.h"

json_t *text_as_json(const char *text) {
    char *valid = malloc(tr_escape_text(NULL, text));
    if (valid) {
        tr_escape_text(valid, text);
    }
    json_t *string = json_string(valid);
    free(valid);
    return string;
}

json_t *path_as_json(const char *path) {
    return *path ? text_as_json(path) : json_null();
}

json_t *hash_as_json(const uint8_t hash[TR_STAGE_HASH_SIZE]) {
    char text[TR_STAGE_HASH_TEXT_SIZE];
    return json_string(tr_stage_hash_text(text, hash));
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
            json_array_append_new(list, json_pack("{ss ss ss ss}", "id", problem->id, "file",
                                                  problem->file, "where", problem->where, "message",
                                                  problem->message));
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
