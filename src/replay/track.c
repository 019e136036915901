#include "replay/track.h"

static size_t run_length(const tr_input *inputs, size_t stride, size_t ticks) {
    size_t length = 1;
    while (length < ticks && inputs[length * stride].x == inputs->x &&
           inputs[length * stride].y == inputs->y) {
        length++;
    }
    return length;
}

static void write_stick(tr_list *output, const tr_input *inputs, size_t stride, size_t ticks) {
    size_t runs = 0;
    for (size_t tick = 0; tick < ticks; runs++) {
        tick += run_length(inputs + tick * stride, stride, ticks - tick);
    }
    bool as_runs = 3 * runs < 2 * ticks;
    tr_write_unsigned(output, as_runs, 1);
    for (size_t tick = 0, length = 1; tick < ticks; tick += length) {
        const tr_input *input = inputs + tick * stride;
        if (as_runs) {
            length = run_length(input, stride, ticks - tick);
            tr_write_unsigned(output, length, 1);
        }
        tr_write_unsigned(output, (uint8_t)input->x, 1);
        tr_write_unsigned(output, (uint8_t)input->y, 1);
    }
}

static void read_stick(tr_byte_reader *input, tr_input *inputs, size_t stride, size_t ticks) {
    uint64_t as_runs = tr_read_unsigned(input, 1);
    for (size_t tick = 0; tick < ticks;) {
        size_t length = as_runs ? (size_t)tr_read_unsigned(input, 1) : 1;
        int8_t x = (int8_t)tr_read_signed(input, 1);
        int8_t y = (int8_t)tr_read_signed(input, 1);
        if (as_runs > 1 || length == 0 || length > ticks - tick) {
            input->failed = true;
            return;
        }
        for (size_t end = tick + length; tick < end; tick++) {
            inputs[tick * stride].x = x;
            inputs[tick * stride].y = y;
        }
    }
}

static void write_buttons(tr_list *output, const tr_input *inputs, size_t stride, size_t ticks) {
    unsigned used = 0;
    for (size_t tick = 0; tick < ticks; tick++) {
        used |= inputs[tick * stride].buttons;
    }
    tr_write_unsigned(output, used, 1);
    for (unsigned button = 1; button <= used; button *= 2) {
        uint8_t *bits = used & button ? tr_list_grow(output, (ticks + 7) / 8, 1) : NULL;
        for (size_t tick = 0; bits && tick < ticks; tick++) {
            if (inputs[tick * stride].buttons & button) {
                bits[tick / 8] |= (uint8_t)(1U << tick % 8);
            }
        }
    }
}

static void read_buttons(tr_byte_reader *input, tr_input *inputs, size_t stride, size_t ticks) {
    uint64_t used = tr_read_unsigned(input, 1);
    for (unsigned button = 1; button <= used; button *= 2) {
        const uint8_t *bits = used & button ? tr_read_bytes(input, (ticks + 7) / 8) : NULL;
        for (size_t tick = 0; bits && tick < ticks; tick++) {
            if (bits[tick / 8] >> tick % 8 & 1) {
                inputs[tick * stride].buttons |= (uint8_t)button;
            }
        }
    }
}

void tr_track_write(tr_list *output, const tr_input *inputs, size_t stride, size_t ticks) {
    write_stick(output, inputs, stride, ticks);
    write_buttons(output, inputs, stride, ticks);
}

void tr_track_read(tr_byte_reader *input, tr_input *inputs, size_t stride, size_t ticks) {
    read_stick(input, inputs, stride, ticks);
    read_buttons(input, inputs, stride, ticks);
}
