/* What the decoders of the image formats share. */
#ifndef TR_FORMAT_IMAGE_DECODER_H
#define TR_FORMAT_IMAGE_DECODER_H

#include "format/image/image.h"

typedef struct tr_image_decoder {
    const uint8_t *bytes;
    size_t size;
    const char *file;
    tr_report *report;
    tr_image *image;
} tr_image_decoder;

/* Reports the cause, and returns false. */
bool tr_image_damaged(const tr_image_decoder *decoder, const char *cause);
/* Gives the image zeroed pixels, or reports why not. */
bool tr_image_allocate(const tr_image_decoder *decoder, int64_t width, int64_t height);

bool tr_image_decode_bmp(const tr_image_decoder *decoder);

#endif
