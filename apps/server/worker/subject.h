/* A stage or a course, loaded, and what can be learned from it. The server does this itself only
 * for shipped files; all that came from outside is left to workers. */
#ifndef APPS_SERVER_WORKER_SUBJECT_H
#define APPS_SERVER_WORKER_SUBJECT_H

#include "format/course/course.h"
#include "format/files/file.h"
#include "server/worker/channel.h"

typedef struct subject {
    tr_loaded loaded;
    tr_course *course; /* in place of that */
    uint8_t hash[TR_STAGE_HASH_SIZE];
} subject;

/* A course's ids are looked for in `data`/stages. On failure it is empty. */
bool subject_load(subject *self, const char *path, const char *data, tr_report *report);
void subject_release(subject *self);

/* hash, kind, name, names, author, description, tags and search, each cut to a sensible length. */
json_t *describe_stage(const subject *self);

/* The preview in a folder or a pack, as it is. */
tr_file find_preview(const char *path);
/* The same, decoded, shrunk to fit 512 pixels and written anew as a PNG; none if it is damaged. */
tr_file remake_preview(const char *path);

/* Plays a replay. Gives NULL, or stage, category, time_ms, score, coins, inputs (a hash of them
 * all) and fingerprints (one for each attempt that must not be a copy). */
json_t *verify_run(subject *self, span replay, tr_report *report);

#endif
