/* The framing of a replay: a signature, then records of a kind, a size, a payload and a checksum.
 * Each checksum covers every byte before it, so records cannot be changed, dropped or reordered,
 * and a file that was cut short is sound up to its last whole record. */
#ifndef TR_REPLAY_RECORD_H
#define TR_REPLAY_RECORD_H

#include "base/bytes.h"
#include "base/hash.h"

enum {
    TR_REPLAY_FORMAT = 1,
    TR_SIGNATURE_SIZE = 8,
    TR_CHECKPOINT_SIZE = 4 /* how much of the state's hash a block of inputs keeps */
};

typedef enum tr_record_kind {
    TR_RECORD_HEADER = 1,
    TR_RECORD_INPUTS,
    TR_RECORD_MARKS,
    TR_RECORD_CLOSING,
    TR_RECORD_COURSE, /* this header and the next four are those of a course replay */
    TR_RECORD_PART,
    TR_RECORD_ATTEMPT,
    TR_RECORD_ADVANCE,
    TR_RECORD_CONTINUE,
    TR_RECORD_FIRST_OPTIONAL = 128 /* from here on, a reader skips kinds that it does not know */
} tr_record_kind;

/* A byte for the format's version follows it. */
extern const uint8_t tr_replay_signature[TR_SIGNATURE_SIZE];

/* Writes the signature and the version, and starts the chain of checksums. */
void tr_record_begin(tr_list *output, tr_hasher *chain);
/* A payload has at most 65,535 bytes. */
void tr_record_write(tr_list *output, tr_hasher *chain, uint8_t kind, const tr_list *payload);

typedef enum tr_record_status {
    TR_RECORD_SOUND,
    TR_RECORD_CUT_SHORT,
    TR_RECORD_DAMAGED
} tr_record_status;

typedef struct tr_record {
    tr_record_status status;
    uint8_t kind;
    tr_byte_reader payload;
} tr_record;

tr_record tr_record_read(tr_byte_reader *input, tr_hasher *chain);

/* How much of a label, which may be NULL, fits in a header without splitting a character. */
size_t tr_label_size(const char *label);

#endif
