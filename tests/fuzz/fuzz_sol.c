/* Neverball levels. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    load_and_simulate(put_file("level.sol", bytes, size), size);
    return 0;
}
