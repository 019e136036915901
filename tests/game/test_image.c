/* Decoding pictures, whole and damaged. */
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>

#include "game/harness.h"

typedef struct file {
    uint8_t bytes[2048];
    size_t size;
} file;

/* Red and green over blue and white. */
static uint8_t quarters[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255};

static void append(file *self, const void *bytes, size_t size) {
    memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
}

static void append_word(file *self, uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) {
        self->bytes[self->size++] = (uint8_t)(word >> shift);
    }
}

static file bmp(int32_t height, uint32_t depth, uint32_t compression, const char *rows,
                size_t size) {
    static const uint32_t palette[] = {0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
    static const uint32_t masks[] = {0xf800, 0x07e0, 0x001f, 0};
    const uint32_t header[] = {0, 0, 70, 40, 2, (uint32_t)height, depth << 16 | 1, compression,
                               0, 0, 0,  4,  0};
    file made = {"BM", 2};
    for (size_t index = 0; index < 13; index++) {
        append_word(&made, header[index]);
    }
    for (size_t index = 0; index < 4; index++) {
        append_word(&made, compression == 3 ? masks[index] : palette[index]);
    }
    append(&made, rows, size);
    return made;
}

static file png(void) {
    file made = {0};
    size_t size = 0;
    uint8_t *bytes = tr_image_encode_png(&(tr_image){2, 2, quarters}, &size);
    append(&made, bytes, size);
    free(bytes);
    return made;
}

static file jpeg(void) {
    file made = {0};
    tjhandle encoder = tjInitCompress();
    uint8_t *bytes = NULL;
    unsigned long size = 0;
    assert_int_equal(
        tjCompress2(encoder, quarters, 2, 0, 2, TJPF_RGBA, &bytes, &size, TJSAMP_444, 100, 0), 0);
    append(&made, bytes, size);
    tjFree(bytes);
    tjDestroy(encoder);
    return made;
}

enum {
    SAMPLES = 9
};

static file sample(uint32_t index) {
    const file samples[SAMPLES] = {
        png(),
        jpeg(),
        bmp(2, 24, 0, "\xff\0\0\xff\xff\xff..\0\0\xff\0\xff\0", 14),
        bmp(-2, 32, 0, "\0\0\xff\0\0\xff\0\0\xff\0\0\0\xff\xff\xff\0", 16),
        bmp(2, 16, 3, "\x1f\0\xff\xff\0\xf8\xe0\x07", 8),
        bmp(2, 8, 0, "\2\3..\0\1", 6),
        bmp(2, 4, 0, "\x23...\x01", 5),
        bmp(2, 8, 1, "\1\2\1\3\0\0\0\3\0\1\0\0\0\1", 14),
        bmp(2, 4, 2, "\2\x23\0\0\2\x01\0\1", 8),
    };
    return samples[index];
}

/* The id of the warning, or NULL. The copy lets ASan see a read past the end. */
static const char *decode(const file *source, tr_image *image) {
    uint8_t *exact = malloc(source->size ? source->size : 1);
    memcpy(exact, source->bytes, source->size);
    tr_report *report = tr_report_create();
    bool decoded = tr_image_decode(exact, source->size, "picture", report, image);
    assert_int_equal(tr_report_count(report), !decoded);
    assert_int_equal(tr_report_error_count(report), 0);
    assert_int_equal(image->pixels != NULL, decoded);
    const char *id = decoded ? NULL : tr_report_problem(report, 0)->id;
    id = id ? text_of("%s", id) : NULL;
    tr_report_destroy(report);
    free(exact);
    return id;
}

TEST(every_format_gives_the_same_pixels) {
    for (uint32_t index = 0; index < SAMPLES; index++) {
        file source = sample(index);
        tr_image image;
        assert_null(decode(&source, &image));
        assert_true(image.width == 2 && image.height == 2);
        for (size_t byte = 0; byte < sizeof quarters; byte++) {
            assert_near(image.pixels[byte], quarters[byte], index == 1 ? 4 : 0);
        }
        tr_image_release(&image);
    }
}

TEST(a_file_that_is_cut_short_is_a_warning) {
    for (uint32_t index = 0; index < SAMPLES; index++) {
        file source = sample(index);
        tr_image image;
        source.size -= index == 0 ? 16 : 0; /* a PNG's pixels are whole before its last chunk */
        while (source.size-- > 0) {
            assert_string_equal(decode(&source, &image), "image_damaged");
        }
    }
}

TEST(a_huge_picture_is_refused_from_its_header) {
    tr_image image;
    file tall = bmp(INT32_MIN, 24, 0, "....", 4);
    assert_string_equal(decode(&tall, &image), "image_too_large");
    size_t size = 0;
    tr_image strip = {TR_IMAGE_MAX_SIDE + 1, 1, calloc(TR_IMAGE_MAX_SIDE + 1, 4)};
    uint8_t *bytes = tr_image_encode_png(&strip, &size);
    file wide = {0};
    append(&wide, bytes, size);
    assert_string_equal(decode(&wide, &image), "image_too_large");
    free(bytes);
    tr_image_release(&strip);
}

TEST(changed_bytes_give_a_picture_or_a_warning) {
    uint64_t seed = 3;
    for (uint32_t trial = 0; trial < case_count(3000, 300000); trial++) {
        file source = sample(trial % SAMPLES);
        tr_image image;
        source.bytes[random_below(&seed, (uint32_t)source.size)] = (uint8_t)random_bits(&seed);
        decode(&source, &image);
        tr_image_release(&image);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_gives_the_same_pixels),
        cmocka_unit_test(a_file_that_is_cut_short_is_a_warning),
        cmocka_unit_test(a_huge_picture_is_refused_from_its_header),
        cmocka_unit_test(changed_bytes_give_a_picture_or_a_warning),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
