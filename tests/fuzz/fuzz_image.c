/* Textures: BMP, which is read here, and our handling of the PNG and JPEG libraries. */
#include "format/image/image.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tr_image image = {0};
    tr_report *report = tr_report_create();
    bool sound = tr_image_decode(bytes, size, "picture", report, &image);
    end_report(report, !sound);
    EXPECT(sound == (image.pixels != NULL));
    EXPECT(image.width <= TR_IMAGE_MAX_SIDE && image.height <= TR_IMAGE_MAX_SIDE);
    tr_image_release(&image);
    return 0;
}
