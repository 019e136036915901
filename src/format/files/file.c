#define _XOPEN_SOURCE 700
#include "format/files/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/report.h"
#include "format/pack/pack.h"
#include "format/text/encoding.h"

enum {
    REPORTED = -1
};

/* Returns 0 or an errno value. `expected` is a guess at the size. */
static int read_stream(FILE *stream, size_t expected, size_t limit, tr_file *file) {
    for (size_t capacity = expected + 4096;; capacity *= 2) {
        char *bytes = realloc(file->bytes, capacity + 1);
        if (!bytes) {
            return ENOMEM;
        }
        file->bytes = bytes;
        file->size += fread(bytes + file->size, 1, capacity - file->size, stream);
        bytes[file->size] = '\0';
        if (ferror(stream)) {
            return errno ? errno : EIO;
        }
        if (file->size > limit) {
            return EFBIG;
        }
        if (file->size < capacity) {
            return 0;
        }
    }
}

static int read_path(const char *path, size_t limit, tr_file *file) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return errno ? errno : EIO;
    }
    struct stat facts;
    bool regular = fstat(fileno(stream), &facts) == 0 && S_ISREG(facts.st_mode);
    uint64_t size = regular ? (uint64_t)facts.st_size : 0;
    int failure = size > limit ? EFBIG : read_stream(stream, (size_t)size, limit, file);
    (void)fclose(stream);
    return failure;
}

static int read_packed(const char *path, size_t limit, tr_file *file, tr_report *report) {
    tr_pack_visit visit;
    tr_pack_enter(&visit, path, report);
    const char *damage = NULL;
    int failure = visit.refused ? REPORTED : ENOTDIR;
    if (visit.archive) {
        failure = tr_archive_read(visit.archive, visit.inside, limit, file, &damage);
    }
    if (damage) {
        tr_report_add(report, TR_ERROR, "damaged_pack", path, NULL, "cannot unpack it: %s", damage);
    }
    tr_pack_leave(&visit);
    return failure;
}

tr_file tr_file_read(const char *path, size_t limit, tr_report *report) {
    tr_file file = {0};
    int failure = read_path(path, limit, &file);
    if (failure == ENOTDIR) {
        failure = read_packed(path, limit, &file, report);
    }
    if (!failure) {
        return file;
    }
    free(file.bytes);
    if (failure == EFBIG) {
        tr_report_add(report, TR_ERROR, "file_too_large", path, NULL,
                      "the file is larger than the limit of %zu bytes", limit);
    } else if (failure == ENOENT || failure == ENOTDIR) {
        tr_report_add(report, TR_ERROR, "missing_file", path, NULL, "there is no such file");
    } else if (failure != REPORTED) {
        char cause[128] = "";
        (void)strerror_r(failure, cause, sizeof cause);
        tr_report_add(report, TR_ERROR, "unreadable_file", path, NULL, "cannot read it: %s", cause);
    }
    return (tr_file){0};
}

tr_file tr_file_read_text(const char *path, size_t limit, tr_report *report) {
    tr_file file = tr_file_read(path, limit, report);
    if (!file.bytes) {
        return file;
    }
    tr_decode_text(&file);
    if (!file.bytes) {
        tr_report_no_memory(report, path);
    } else if (strlen(file.bytes) != file.size) {
        tr_report_add(report, TR_ERROR, "not_text", path, NULL,
                      "this is not a text file: it holds binary data");
        free(file.bytes);
        file = (tr_file){0};
    }
    return file;
}

bool tr_file_starts_with(const char *path, const char start[4]) {
    struct stat facts;
    FILE *stream = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (!stream) {
        return false;
    }
    char found[4];
    bool same =
        fread(found, sizeof found, 1, stream) == 1 && memcmp(found, start, sizeof found) == 0;
    (void)fclose(stream);
    return same;
}
