#include "rollback/packet.h"

#include <string.h>

#include "replay/track.h"

static uint32_t block_of(uint32_t count) {
    return count < TR_PACKET_TICKS ? count : TR_PACKET_TICKS;
}

static void write_run(tr_list *output, const tr_packet_run *run) {
    tr_write_varying(output, run->count);
    if (run->count > 0) {
        tr_write_varying(output, run->first);
    }
    for (uint32_t done = 0; done < run->count; done += TR_PACKET_TICKS) {
        tr_track_write(output, run->inputs + done, 1, block_of(run->count - done));
    }
}

void tr_packet_write(tr_list *output, const tr_packet *packet, uint32_t seats) {
    tr_write_unsigned(output, packet->history, 1);
    tr_write_varying(output, packet->stamp);
    tr_write_varying(output, packet->echo);
    tr_write_varying(output, packet->clock);
    tr_write_varying(output, packet->checked_tick);
    tr_write_unsigned(output, packet->checked_hash, 8);
    for (uint32_t seat = 0; seat < seats; seat++) {
        tr_write_varying(output, packet->held[seat]);
        write_run(output, &packet->runs[seat]);
    }
}

uint32_t tr_packet_take(tr_packet_run *run, tr_input inputs[TR_PACKET_TICKS]) {
    uint32_t count = block_of(run->count);
    memset(inputs, 0, count * sizeof *inputs);
    tr_track_read(&run->bytes, inputs, 1, count);
    run->first += count;
    run->count -= count;
    return count;
}

static void read_run(tr_byte_reader *input, tr_packet_run *run, uint32_t longest) {
    run->count = tr_read_at_most(input, longest);
    run->first = run->count > 0 ? tr_read_at_most(input, TR_MAX_TICKS) : 0;
    run->bytes = *input;
    tr_packet_run rest = *run;
    while (rest.count > 0 && !rest.bytes.failed) {
        tr_packet_take(&rest, (tr_input[TR_PACKET_TICKS]){0});
    }
    *input = rest.bytes;
}

bool tr_packet_read(tr_packet *packet, const uint8_t *bytes, size_t size, uint32_t seats) {
    tr_byte_reader input = {bytes, size, false};
    *packet = (tr_packet){.history = tr_read_at_most(&input, 1)};
    packet->stamp = tr_read_at_most(&input, TR_MAX_TICKS);
    packet->echo = tr_read_at_most(&input, TR_MAX_TICKS);
    packet->clock = tr_read_at_most(&input, TR_MAX_TICKS);
    packet->checked_tick = tr_read_at_most(&input, TR_MAX_TICKS);
    packet->checked_hash = tr_read_unsigned(&input, 8);
    for (uint32_t seat = 0; seat < seats; seat++) {
        packet->held[seat] = tr_read_at_most(&input, TR_MAX_TICKS);
        read_run(&input, &packet->runs[seat], packet->history ? TR_HISTORY_TICKS : TR_PACKET_TICKS);
    }
    return !input.failed && input.left == 0;
}
