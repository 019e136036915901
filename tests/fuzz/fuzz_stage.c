/* Stage files: ours, and those of Rolled Out!. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    load_and_simulate(put_file("stage.json", bytes, size), size);
    return 0;
}
