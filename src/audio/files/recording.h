/* Sound files. A recording is a file's bytes, still encoded, and a decoder reads it as floats. A
 * file of more than two channels is folded down to stereo. */
#ifndef TR_AUDIO_FILES_RECORDING_H
#define TR_AUDIO_FILES_RECORDING_H

#include <stdint.h>

#include "format/files/file.h"

typedef struct tr_recording {
    tr_file file;
    uint32_t rate;
    uint32_t channels; /* 1 or 2, as decoded */
    uint64_t frames;
} tr_recording;

typedef struct tr_decoder {
    const tr_recording *recording; /* NULL while closed */
    struct sf_private_tag *library;
    int64_t offset; /* in the file */
    int channels;   /* of the file */
    bool vorbis;
} tr_decoder;

/* Reads and checks a file of at most `limit` bytes. False after one warning. */
bool tr_recording_read(tr_recording *recording, const char *path, size_t limit, tr_report *report);
void tr_recording_release(tr_recording *recording);
/* The warning for one whose decoder stopped early. */
void tr_recording_warn_damaged(const char *path, tr_report *report);

/* Goes to the start of a recording. A decoder starts zeroed, and must not move while open. */
void tr_decoder_start(tr_decoder *decoder, const tr_recording *recording);
/* Writes pairs of left and right. Fewer than asked means the end, or damage. */
size_t tr_decoder_read(tr_decoder *decoder, float *samples, size_t frames);
void tr_decoder_close(tr_decoder *decoder);

#endif
