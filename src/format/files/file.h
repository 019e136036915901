/* Whole files, read into memory under a cap. A file that is missing, unreadable or too large is
 * reported as an error: "missing_file", "unreadable_file" or "file_too_large". */
#ifndef TR_FORMAT_FILES_FILE_H
#define TR_FORMAT_FILES_FILE_H

#include <stdbool.h>
#include <trundle/report.h>

typedef struct tr_file {
    char *bytes; /* followed by a zero byte; NULL after an error; the caller frees it */
    size_t size;
} tr_file;

/* `limit` is in bytes. Pipes work too, and so do paths into packs. */
tr_file tr_file_read(const char *path, size_t limit, tr_report *report);

/* The same, then decoded as by tr_decode_text. Zero bytes in it are the error "not_text". */
tr_file tr_file_read_text(const char *path, size_t limit, tr_report *report);

/* Whether it is a regular file with these first four bytes. Looking into a pipe would use it up. */
bool tr_file_starts_with(const char *path, const char start[4]);

#endif
