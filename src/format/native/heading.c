#include "format/native/heading.h"

#include <math.h>

#include "format/common.h"

/* No feature has been added since format 1, so every name is unknown. */
static void read_requirements(tr_json list, const char *kind) {
    size_t count = tr_json_count(&list, TR_PART_COUNT_LIMIT);
    for (size_t index = 0; index < count; index++) {
        tr_json item = tr_json_item(&list, index);
        if (tr_json_string(item)) {
            tr_json_error(&item, "unknown_feature",
                          "this %s requires the feature %s, which needs a newer Trundle", kind,
                          tr_json_show(&item).text);
        }
    }
}

static void read_medals(tr_json json, tr_medals *medals) {
    tr_json_object object;
    tr_json_open(json, &object);
    uint32_t better = 0;
    for (tr_medal medal = TR_MEDAL_GOLD; medal > TR_MEDAL_NONE; medal--) {
        tr_json time = tr_json_get(&object, tr_medal_names[medal]);
        double seconds = 0;
        if (!tr_json_real(time, &seconds)) {
            continue;
        }
        if (seconds < 0.001 || seconds > 1e6) {
            tr_json_out_of_range(&time, "from 0.001 to 1000000 seconds");
            continue;
        }
        medals->time_ms[medal] = (uint32_t)lround(1000 * seconds);
        if (medals->time_ms[medal] < better) {
            tr_json_warn(&time, "medal_order",
                         "a better medal allows more time, so this one can never be won");
        }
        better = medals->time_ms[medal];
    }
    tr_json_close(&object);
}

static void read_metadata(tr_json json, tr_metadata *metadata) {
    tr_json_object object;
    tr_json_open(json, &object);
    metadata->id = tr_json_keep(tr_json_get(&object, "id"));
    metadata->author = tr_json_keep(tr_json_get(&object, "author"));
    tr_read_metadata(&object, metadata);
    read_medals(tr_json_get(&object, "medals"), &metadata->medals);
    tr_json_close(&object);
}

bool tr_native_read_heading(tr_json_object *root, const char *kind, uint32_t newest) {
    uint32_t format = newest;
    tr_json json = tr_json_need(root, "format");
    tr_json_whole(json, 1, &format);
    if (format > newest) {
        tr_json_error(
            &json, "newer_format",
            "this %s is in format %lu and needs a newer Trundle: this one reads format %lu", kind,
            (unsigned long)format, (unsigned long)newest);
        return false;
    }
    tr_json_get(root, "$schema"); /* for text editors */
    read_requirements(tr_json_get(root, "requires"), kind);
    read_metadata(tr_json_get(root, "metadata"), &root->json.reader->document->metadata);
    return true;
}
