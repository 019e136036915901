#define _XOPEN_SOURCE 700
#include "format/pack/build.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zip.h>

#include "base/report.h"
#include "format/pack/archive.h"

#define PLAIN_FILE (0100644U << 16) /* a Unix mode, as zip keeps it */

static int compare_members(const void *first, const void *second) {
    return strcmp(((const tr_pack_member *)first)->name, ((const tr_pack_member *)second)->name);
}

/* Zip keeps local time, so this is one stored date in every zone. */
static time_t fixed_date(void) {
    struct tm noon = {.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1};
    return mktime(&noon);
}

static bool report_failure(zip_t *zip, const char *file, tr_report *report) {
    tr_report_add(report, TR_ERROR, "cannot_write", file, NULL, "cannot make the pack: %s",
                  zip ? zip_strerror(zip) : "out of memory");
    return false;
}

/* Takes the contents. */
static bool add_member(zip_t *zip, const char *name, tr_file contents) {
    zip_source_t *source = zip_source_buffer(zip, contents.bytes, contents.size, 1);
    if (!source) {
        free(contents.bytes);
        return false;
    }
    zip_int64_t added = zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS);
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_file_set_mtime(zip, index, fixed_date(), 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, PLAIN_FILE) == 0;
}

static bool add_members(zip_t *zip, const tr_pack_member *members, size_t count,
                        tr_report *report) {
    size_t size = 0;
    for (const tr_pack_member *member = members; member < members + count; member++) {
        if (member > members && compare_members(member, member - 1) == 0) {
            continue;
        }
        tr_file contents = tr_file_read(member->file, TR_PACK_SIZE_LIMIT, report);
        if (!contents.bytes) {
            return false;
        }
        size += contents.size;
        if (!add_member(zip, member->name, contents)) {
            return report_failure(zip, member->file, report);
        }
        if (size > TR_PACK_SIZE_LIMIT || zip_get_num_entries(zip, 0) > TR_PACK_ENTRY_LIMIT) {
            tr_report_add(report, TR_ERROR, "pack_too_large", member->file, NULL,
                          "with this the pack would pass its limit of %d files or %d bytes",
                          TR_PACK_ENTRY_LIMIT, TR_PACK_SIZE_LIMIT);
            return false;
        }
    }
    return true;
}

static tr_file copy_out(zip_source_t *memory) {
    zip_stat_t facts;
    if (zip_source_stat(memory, &facts) != 0 || zip_source_open(memory) != 0) {
        return (tr_file){0};
    }
    tr_file result = {calloc((size_t)facts.size + 1, 1), (size_t)facts.size};
    if (!result.bytes ||
        zip_source_read(memory, result.bytes, facts.size) != (zip_int64_t)facts.size) {
        free(result.bytes);
        result = (tr_file){0};
    }
    zip_source_close(memory);
    return result;
}

tr_file tr_pack_build(tr_pack_member *members, size_t count, tr_report *report) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    tr_file result = {0};
    if (!zip) {
        report_failure(NULL, NULL, report);
        zip_source_free(memory);
        return result;
    }
    zip_source_keep(memory);
    qsort(members, count, sizeof *members, compare_members);
    if (add_members(zip, members, count, report) &&
        (zip_close(zip) == 0 || report_failure(zip, NULL, report))) {
        result = copy_out(memory);
        if (!result.bytes) {
            report_failure(NULL, NULL, report);
        }
    } else {
        zip_discard(zip);
    }
    zip_source_free(memory);
    return result;
}
