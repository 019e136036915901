#include "common/replay_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "common/folders.h"
#include "format/files/file.h"

tr_replay *replay_file_read(const char *path, tr_report *report) {
    tr_file file = tr_file_read(path, TR_REPLAY_MAX_BYTES, report);
    tr_replay *replay = file.bytes ? tr_replay_read(file.bytes, file.size, path, report) : NULL;
    free(file.bytes);
    return replay;
}

any_replay any_replay_read(const char *path, tr_report *report) {
    tr_file file = tr_file_read(path, TR_REPLAY_MAX_BYTES, report);
    any_replay replay = {0};
    if (file.bytes && tr_is_course_replay(file.bytes, file.size)) {
        replay.course = tr_course_replay_read(file.bytes, file.size, path, report);
    } else if (file.bytes) {
        replay.run = tr_replay_read(file.bytes, file.size, path, report);
    }
    free(file.bytes);
    return replay;
}

void any_replay_release(any_replay *replay) {
    tr_replay_destroy(replay->run);
    tr_course_replay_destroy(replay->course);
    *replay = (any_replay){0};
}

struct replay_writer {
    const tr_stage *stage;
    tr_recorder *recorder;
    FILE *stream;
    int error; /* the first errno, or RECORDER_FAILED */
    char path[PATH_SIZE];
};

enum {
    RECORDER_FAILED = -1
};

static bool flush(replay_writer *writer) {
    const uint8_t *bytes = NULL;
    size_t size = 0;
    if (writer->error) {
        return false;
    }
    if (!tr_recorder_drain(writer->recorder, &bytes, &size)) {
        writer->error = RECORDER_FAILED;
    } else if (size > 0 &&
               (fwrite(bytes, 1, size, writer->stream) != size || fflush(writer->stream) != 0)) {
        writer->error = errno;
    }
    return !writer->error;
}

static bool release(replay_writer *writer, tr_report *report) {
    if (writer->stream && fclose(writer->stream) != 0 && !writer->error) {
        writer->error = errno;
    }
    bool written = !writer->error;
    if (!written) {
        tr_report_add(report, TR_ERROR, "cannot_write", writer->path, NULL,
                      "cannot write the replay: %s",
                      writer->error == RECORDER_FAILED
                          ? "the run is too long, memory ran out, or its ticks were not in order"
                          : strerror(writer->error));
    }
    tr_recorder_destroy(writer->recorder);
    free(writer);
    return written;
}

replay_writer *replay_writer_open(const char *path, const tr_stage *stage, const tr_state *state,
                                  const char *label, tr_report *report) {
    replay_writer *writer = calloc(1, sizeof *writer);
    if (!writer) {
        tr_report_add(report, TR_ERROR, "out_of_memory", path, NULL, "out of memory");
        return NULL;
    }
    snprintf(writer->path, sizeof writer->path, "%s", path);
    writer->stage = stage;
    writer->recorder = tr_recorder_create(stage, state, label);
    writer->stream = writer->recorder ? fopen(path, "wb") : NULL;
    if (!writer->stream) {
        writer->error = writer->recorder ? errno : RECORDER_FAILED;
    }
    if (!flush(writer)) {
        release(writer, report);
        return NULL;
    }
    return writer;
}

bool replay_writer_add(replay_writer *writer, const tr_state *state, const tr_input *inputs) {
    if (!writer) {
        return true;
    }
    tr_recorder_add(writer->recorder, writer->stage, state, inputs);
    return flush(writer);
}

void replay_writer_mark(replay_writer *writer, uint32_t marks) {
    if (writer) {
        tr_recorder_mark(writer->recorder, marks);
        flush(writer);
    }
}

bool replay_writer_close(replay_writer *writer, const tr_state *state, tr_report *report) {
    if (!writer) {
        return true;
    }
    tr_recorder_close(writer->recorder, writer->stage, state);
    flush(writer);
    return release(writer, report);
}
