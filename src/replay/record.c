#include "replay/record.h"
#include "base/text.h"

#include <string.h>
#include <trundle/replay.h>

enum {
    SIZE_WIDTH = 2,
    FRAME_SIZE = 1 + SIZE_WIDTH
};

/* The high bit and the line ending do not survive being handled as text. */
const uint8_t tr_replay_signature[TR_SIGNATURE_SIZE] = {0x89, 'T', 'R', 'U', 'N', 'R', '\r', '\n'};

/* The closing one vouches for the whole file, so the others can be short. */
static size_t checksum_size(uint8_t kind) {
    return kind == TR_RECORD_CLOSING ? 8 : 4;
}

static void take_checksum(tr_hasher *chain, uint8_t kind, uint8_t checksum[TR_HASH_SIZE]) {
    tr_hasher so_far = *chain;
    tr_hash_finish(&so_far, checksum);
    tr_hash_bytes(chain, checksum, checksum_size(kind));
}

static void put(tr_list *output, tr_hasher *chain, const void *bytes, size_t count) {
    tr_write_bytes(output, bytes, count);
    tr_hash_bytes(chain, bytes, count);
}

void tr_record_begin(tr_list *output, tr_hasher *chain) {
    const uint8_t format = TR_REPLAY_FORMAT;
    tr_hash_start(chain);
    put(output, chain, tr_replay_signature, TR_SIGNATURE_SIZE);
    put(output, chain, &format, 1);
}

void tr_record_write(tr_list *output, tr_hasher *chain, uint8_t kind, const tr_list *payload) {
    const uint8_t frame[FRAME_SIZE] = {kind, (uint8_t)payload->count,
                                       (uint8_t)(payload->count >> 8)};
    uint8_t checksum[TR_HASH_SIZE];
    put(output, chain, frame, sizeof frame);
    put(output, chain, payload->items, payload->count);
    take_checksum(chain, kind, checksum);
    tr_write_bytes(output, checksum, checksum_size(kind));
    output->failed |= payload->failed;
}

tr_record tr_record_read(tr_byte_reader *input, tr_hasher *chain) {
    const uint8_t *frame = input->next;
    uint8_t kind = (uint8_t)tr_read_unsigned(input, 1);
    size_t size = (size_t)tr_read_unsigned(input, SIZE_WIDTH);
    const uint8_t *payload = tr_read_bytes(input, size);
    const uint8_t *stored = tr_read_bytes(input, checksum_size(kind));
    if (!stored) {
        return (tr_record){.status = TR_RECORD_CUT_SHORT};
    }
    uint8_t checksum[TR_HASH_SIZE];
    tr_hash_bytes(chain, frame, FRAME_SIZE + size);
    take_checksum(chain, kind, checksum);
    bool sound = memcmp(stored, checksum, checksum_size(kind)) == 0;
    return (tr_record){sound ? TR_RECORD_SOUND : TR_RECORD_DAMAGED, kind, {payload, size, false}};
}

size_t tr_label_size(const char *label) {
    size_t size = label ? strlen(label) : 0;
    return size > TR_REPLAY_MAX_LABEL ? tr_character_boundary(label, TR_REPLAY_MAX_LABEL) : size;
}
