/* Packs, of a stage or of a course. */
#include "format/course/course.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *path = put_file("pack.zip", bytes, size);
    if (tr_is_course(path)) {
        read_and_draw_course(path, size);
    } else {
        load_and_simulate(path, size);
    }
    return 0;
}
