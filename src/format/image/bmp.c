/* BMP: palettes of 1, 4 and 8 bits, plain or run-length coded, and 16, 24 and 32 bits a pixel with
 * or without channel masks. */
#include <string.h>

#include "format/image/decoder.h"

enum {
    FILE_HEADER_SIZE = 14,
    OLD_HEADER_SIZE = 12,
    INFO_HEADER_SIZE = 40,
    ALPHA_HEADER_SIZE = 56
};

enum {
    PLAIN,
    RUNS_OF_8,
    RUNS_OF_4,
    MASKS,
    MASKS_WITH_ALPHA = 6
};

typedef struct bitmap {
    const tr_image_decoder *decoder;
    size_t header_size, start;
    uint32_t depth, compression;
    bool top_down;
    uint32_t masks[4];
    uint8_t palette[256][4];
} bitmap;

/* Little-endian. Bytes past the end of the file read as 0. */
static uint32_t field(const bitmap *bmp, size_t offset, size_t length) {
    uint32_t value = 0;
    for (size_t index = 0; index < length && offset + index < bmp->decoder->size; index++) {
        value |= (uint32_t)bmp->decoder->bytes[offset + index] << (8 * index);
    }
    return value;
}

static void read_colors(bitmap *bmp) {
    size_t entry_size = bmp->header_size == OLD_HEADER_SIZE ? 3 : 4;
    for (size_t index = 0; index < 256; index++) {
        uint32_t color = field(bmp, FILE_HEADER_SIZE + bmp->header_size + index * entry_size, 3);
        uint8_t entry[4] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
        memcpy(bmp->palette[index], entry, 4);
    }
    static const uint32_t usual[2][4] = {{0xff0000, 0xff00, 0xff, 0}, {0x7c00, 0x3e0, 0x1f, 0}};
    memcpy(bmp->masks, usual[bmp->depth == 16], sizeof bmp->masks);
    if (bmp->compression < MASKS) {
        return;
    }
    bool alpha = bmp->compression == MASKS_WITH_ALPHA || bmp->header_size >= ALPHA_HEADER_SIZE;
    for (size_t index = 0; index < (alpha ? 4U : 3U); index++) {
        bmp->masks[index] = field(bmp, FILE_HEADER_SIZE + INFO_HEADER_SIZE + index * 4, 4);
    }
}

static uint8_t masked(uint32_t value, uint32_t mask) {
    return (uint8_t)(mask ? (uint64_t)(value & mask) * 255 / mask : 255);
}

/* `value` is a palette index or packed channels. A place outside the picture is ignored. */
static void put(const bitmap *bmp, size_t column, size_t row, uint32_t value) {
    tr_image *image = bmp->decoder->image;
    if (column >= image->width || row >= image->height) {
        return;
    }
    size_t line = bmp->top_down ? row : image->height - 1 - row;
    uint8_t *pixel = image->pixels + (line * image->width + column) * 4;
    for (int channel = 0; channel < 4; channel++) {
        pixel[channel] =
            bmp->depth <= 8 ? bmp->palette[value][channel] : masked(value, bmp->masks[channel]);
    }
}

static uint32_t value_at(const bitmap *bmp, size_t offset, size_t column) {
    size_t bit = column * bmp->depth;
    if (bmp->depth >= 8) {
        return field(bmp, offset + bit / 8, bmp->depth / 8);
    }
    return field(bmp, offset + bit / 8, 1) >> (8 - bmp->depth - bit % 8) & ((1U << bmp->depth) - 1);
}

static bool read_rows(const bitmap *bmp) {
    const tr_image *image = bmp->decoder->image;
    size_t bits = (size_t)image->width * bmp->depth;
    size_t stride = (bits + 31) / 32 * 4;
    if (bmp->decoder->size - bmp->start < stride * (image->height - 1) + (bits + 7) / 8) {
        return tr_image_damaged(bmp->decoder, "the file is cut short");
    }
    for (size_t row = 0; row < image->height; row++) {
        for (size_t column = 0; column < image->width; column++) {
            put(bmp, column, row, value_at(bmp, bmp->start + row * stride, column));
        }
    }
    return true;
}

static bool read_runs(const bitmap *bmp) {
    size_t column = 0;
    size_t row = 0;
    for (size_t offset = bmp->start; offset + 2 <= bmp->decoder->size;) {
        size_t count = field(bmp, offset, 1);
        size_t code = field(bmp, offset + 1, 1);
        offset += 2;
        if (count > 0) {
            for (size_t index = 0; index < count; index++) {
                put(bmp, column++, row, value_at(bmp, offset - 1, index % (8 / bmp->depth)));
            }
        } else if (code == 0) { /* the end of a row */
            column = 0;
            row++;
        } else if (code == 1) { /* the end of the picture */
            return true;
        } else if (code == 2) { /* a skip */
            column += field(bmp, offset, 1);
            row += field(bmp, offset + 1, 1);
            offset += 2;
        } else { /* that many pixels, as they are */
            for (size_t index = 0; index < code; index++) {
                put(bmp, column++, row, value_at(bmp, offset, index));
            }
            offset += (code * bmp->depth + 15) / 16 * 2;
        }
    }
    return tr_image_damaged(bmp->decoder, "the file is cut short");
}

static bool is_supported(const bitmap *bmp) {
    uint32_t depth = bmp->depth;
    switch (bmp->compression) {
    case PLAIN:
        return depth == 1 || depth == 4 || depth == 8 || depth == 16 || depth == 24 || depth == 32;
    case RUNS_OF_8:
        return depth == 8;
    case RUNS_OF_4:
        return depth == 4;
    case MASKS:
    case MASKS_WITH_ALPHA:
        return depth == 16 || depth == 32;
    default:
        return false;
    }
}

bool tr_image_decode_bmp(const tr_image_decoder *decoder) {
    bitmap bmp = {.decoder = decoder};
    bmp.start = field(&bmp, 10, 4);
    bmp.header_size = field(&bmp, FILE_HEADER_SIZE, 4);
    if (bmp.header_size < OLD_HEADER_SIZE || bmp.start >= decoder->size ||
        bmp.header_size >= bmp.start) {
        return tr_image_damaged(decoder, "its header is cut short or damaged");
    }
    bool old = bmp.header_size == OLD_HEADER_SIZE;
    int64_t width = (int32_t)field(&bmp, 18, old ? 2 : 4);
    int64_t height = (int32_t)(old ? field(&bmp, 20, 2) : field(&bmp, 22, 4));
    bmp.depth = field(&bmp, old ? 24 : 28, 2);
    bmp.compression = old ? PLAIN : field(&bmp, 30, 4);
    bmp.top_down = height < 0;
    if (!is_supported(&bmp)) {
        return tr_image_damaged(decoder, "its depth or compression is unknown");
    }
    if (!tr_image_allocate(decoder, width, bmp.top_down ? -height : height)) {
        return false;
    }
    read_colors(&bmp);
    bool runs = bmp.compression == RUNS_OF_8 || bmp.compression == RUNS_OF_4;
    return runs ? read_runs(&bmp) : read_rows(&bmp);
}
