#include <stdlib.h>

#include "format/files/path.h"
#include "format/image/image.h"
#include "server/worker/subject.h"

enum {
    PREVIEW_SIDE = 512,
    PREVIEW_BYTES = 16 << 20
};

tr_file find_preview(const char *path) {
    tr_arena arena = {0};
    const char *file = tr_path_resolve(&arena, path, "preview.png").file;
    file = file ? file : tr_path_resolve(&arena, path, "preview.jpg").file;
    tr_file preview = file ? tr_file_read(file, PREVIEW_BYTES, NULL) : (tr_file){0};
    tr_arena_release(&arena);
    return preview;
}

/* Of one channel, over the part of a square that lies in the picture. */
static uint8_t mean_of(const tr_image *image, uint32_t left, uint32_t top, uint32_t side,
                       uint32_t channel) {
    uint32_t sum = 0;
    uint32_t count = 0;
    for (uint32_t y = top; y < top + side && y < image->height; y++) {
        for (uint32_t x = left; x < left + side && x < image->width; x++) {
            sum += image->pixels[4 * ((size_t)y * image->width + x) + channel];
            count++;
        }
    }
    return (uint8_t)(count ? sum / count : 0);
}

/* In place: each pixel is written no later in memory than the first that it is made from. */
static void shrink(tr_image *image) {
    uint32_t longest = image->width > image->height ? image->width : image->height;
    uint32_t side = 1 + (longest - 1) / PREVIEW_SIDE;
    uint8_t *next = image->pixels;
    for (uint32_t top = 0; top < image->height; top += side) {
        for (uint32_t left = 0; left < image->width; left += side) {
            for (uint32_t channel = 0; channel < 4; channel++) {
                *next++ = mean_of(image, left, top, side, channel);
            }
        }
    }
    image->width = (image->width + side - 1) / side;
    image->height = (image->height + side - 1) / side;
}

tr_file remake_preview(const char *path) {
    tr_file found = find_preview(path);
    tr_file made = {0};
    tr_image image;
    if (found.bytes &&
        tr_image_decode((const uint8_t *)found.bytes, found.size, "preview", NULL, &image)) {
        shrink(&image);
        made.bytes = (char *)tr_image_encode_png(&image, &made.size);
        tr_image_release(&image);
    }
    free(found.bytes);
    return made.bytes ? made : (tr_file){0};
}
