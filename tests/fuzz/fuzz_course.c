/* Course files: ours, those of Rolled Out!, and Neverball's sets. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = size && *bytes == '{' ? "course.json" : "set-fuzz.txt";
    read_and_draw_course(put_file(name, bytes, size), size);
    return 0;
}
