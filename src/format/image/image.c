#include "format/image/image.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>

#include "base/report.h"
#include "format/files/file.h"
#include "format/image/decoder.h"

bool tr_image_damaged(const tr_image_decoder *decoder, const char *cause) {
    tr_report_add(decoder->report, TR_WARNING, "image_damaged", decoder->file, NULL,
                  "the picture cannot be read: %s", cause);
    return false;
}

bool tr_image_allocate(const tr_image_decoder *decoder, int64_t width, int64_t height) {
    if (width < 1 || height < 1) {
        return tr_image_damaged(decoder, "it has no pixels");
    }
    if (width > TR_IMAGE_MAX_SIDE || height > TR_IMAGE_MAX_SIDE) {
        tr_report_add(decoder->report, TR_WARNING, "image_too_large", decoder->file, NULL,
                      "the picture is %lld x %lld pixels; the limit is %d on each side",
                      (long long)width, (long long)height, TR_IMAGE_MAX_SIDE);
        return false;
    }
    *decoder->image =
        (tr_image){(uint32_t)width, (uint32_t)height, calloc((size_t)(width * height), 4)};
    return decoder->image->pixels || tr_image_damaged(decoder, "out of memory");
}

static bool decode_png(const tr_image_decoder *decoder) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, decoder->bytes, decoder->size)) {
        return tr_image_damaged(decoder, png.message);
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as editors mean it; libpng would assume linear */
    bool read = tr_image_allocate(decoder, png.width, png.height) &&
                (png_image_finish_read(&png, NULL, decoder->image->pixels, 0, NULL) ||
                 tr_image_damaged(decoder, png.message));
    png_image_free(&png);
    return read;
}

/* Print JPEGs store inverted inks, so a channel's light is its product with the fourth. */
static void inks_to_light(tr_image *image) {
    for (size_t index = 0; index < (size_t)image->width * image->height; index++) {
        uint8_t *pixel = image->pixels + index * 4;
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)(pixel[channel] * pixel[3] / 255);
        }
        pixel[3] = 255;
    }
}

static bool read_jpeg(const tr_image_decoder *decoder, tjhandle jpeg) {
    int width = 0;
    int height = 0;
    int sampling = 0;
    int space = 0;
    if (tjDecompressHeader3(jpeg, decoder->bytes, decoder->size, &width, &height, &sampling,
                            &space) != 0) {
        return tr_image_damaged(decoder, tjGetErrorStr2(jpeg));
    }
    if (!tr_image_allocate(decoder, width, height)) {
        return false;
    }
    bool inks = space == TJCS_CMYK || space == TJCS_YCCK;
    if (tjDecompress2(jpeg, decoder->bytes, decoder->size, decoder->image->pixels, width, 0, height,
                      inks ? TJPF_CMYK : TJPF_RGBA,
                      TJFLAG_LIMITSCANS | TJFLAG_STOPONWARNING) != 0) {
        return tr_image_damaged(decoder, tjGetErrorStr2(jpeg));
    }
    if (inks) {
        inks_to_light(decoder->image);
    }
    return true;
}

static bool decode_jpeg(const tr_image_decoder *decoder) {
    tjhandle jpeg = tjInitDecompress();
    if (!jpeg) {
        return tr_image_damaged(decoder, "out of memory");
    }
    bool read = read_jpeg(decoder, jpeg);
    tjDestroy(jpeg);
    return read;
}

static bool starts_with(const tr_image_decoder *decoder, const char *signature) {
    size_t length = strlen(signature);
    return decoder->size >= length && memcmp(decoder->bytes, signature, length) == 0;
}

bool tr_image_decode(const uint8_t *bytes, size_t size, const char *file, tr_report *report,
                     tr_image *image) {
    *image = (tr_image){0};
    tr_image_decoder decoder = {bytes, size, file, report, image};
    bool read = false;
    if (starts_with(&decoder, "\x89PNG")) {
        read = decode_png(&decoder);
    } else if (starts_with(&decoder, "\xff\xd8")) {
        read = decode_jpeg(&decoder);
    } else if (starts_with(&decoder, "BM")) {
        read = tr_image_decode_bmp(&decoder);
    } else {
        tr_image_damaged(&decoder, "it is not a PNG, JPEG or BMP file");
    }
    if (!read) {
        tr_image_release(image);
    }
    return read;
}

bool tr_image_read(const char *file, tr_report *report, tr_image *image) {
    tr_file contents = tr_file_read(file, (size_t)TR_IMAGE_MAX_MEBIBYTES << 20, NULL);
    if (!contents.bytes) {
        *image = (tr_image){0};
        tr_report_add(report, TR_WARNING, "image_damaged", file, NULL,
                      "the picture cannot be read: the file is unreadable or over %d MiB",
                      TR_IMAGE_MAX_MEBIBYTES);
        return false;
    }
    bool read = tr_image_decode((uint8_t *)contents.bytes, contents.size, file, report, image);
    free(contents.bytes);
    return read;
}

uint8_t *tr_image_encode_png(const tr_image *image, size_t *size) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image->width,
                     .height = image->height,
                     .format = PNG_FORMAT_RGB};
    size_t count = (size_t)image->width * image->height;
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *colors = malloc(count * 3);
    uint8_t *bytes = colors ? malloc(room) : NULL;
    for (size_t index = 0; bytes && index < count; index++) {
        memcpy(colors + index * 3, image->pixels + index * 4, 3);
    }
    if (bytes && !png_image_write_to_memory(&png, bytes, &room, 0, colors, 0, NULL)) {
        free(bytes);
        bytes = NULL;
    }
    free(colors);
    *size = bytes ? room : 0;
    return bytes;
}

void tr_image_release(tr_image *image) {
    free(image->pixels);
    *image = (tr_image){0};
}
