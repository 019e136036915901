/* Pictures in memory. PNG, JPEG and BMP are told apart by their first bytes, whatever the file is
 * called, and their size is checked before any pixel is allocated. A picture that cannot be read is
 * only a warning, since no picture affects play. */
#ifndef TR_FORMAT_IMAGE_IMAGE_H
#define TR_FORMAT_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <trundle/report.h>

#define TR_IMAGE_MAX_SIDE 8192
#define TR_IMAGE_MAX_MEBIBYTES 300 /* room for the largest picture, uncompressed */

typedef struct tr_image {
    uint32_t width, height;
    uint8_t *pixels; /* red, green, blue and straight alpha; the top row first */
} tr_image;

/* On failure the image is empty, and the report has a warning that names `file`: "image_too_large"
 * or "image_damaged". */
bool tr_image_decode(const uint8_t *bytes, size_t size, const char *file, tr_report *report,
                     tr_image *image);
/* The same for the file itself. */
bool tr_image_read(const char *file, tr_report *report, tr_image *image);

/* A PNG file's bytes, without alpha, for the caller to free. NULL when out of memory. */
uint8_t *tr_image_encode_png(const tr_image *image, size_t *size);

void tr_image_release(tr_image *image);

#endif
