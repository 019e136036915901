/* A mutator for text. Changing bytes mostly breaks the syntax, so half the time this instead swaps
 * one number for another near a limit, which reaches the checks and the simulation behind it. */
#include <ctype.h>
#include <string.h>

#include "base/arena.h"
#include "fuzzing.h"

static const char *const numbers[] = {
    "0",     "1",      "-1",     "2",          "0.5",        "-0.5",       "0.01",  "0.001",
    "1e-9",  "3",      "10",     "-10",        "50",         "89.999",     "90",    "180",
    "360",   "1000",   "1999",   "-1999",      "8000",       "-8000",      "16000", "65536",
    "99999", "1e6",    "-1e6",   "2147483647", "4294967295", "4294967296", "1e19",  "1e308",
    "0.05",  "0.0001", "-1e308", "100",        "255",        "256",        "-0",    "17999"};

static bool is_in_number(uint8_t byte) {
    return isdigit(byte) || byte == '.' || byte == '-';
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    const char *number = numbers[seed / 2 % TR_COUNT_OF(numbers)];
    size_t length = strlen(number);
    size_t start = size ? seed / 128 % size : 0;
    while (start < size && !isdigit(bytes[start])) {
        start++;
    }
    if (seed % 2 || start == size || size + length > capacity) {
        return LLVMFuzzerMutate(bytes, size, capacity);
    }
    size_t end = start;
    while (start > 0 && is_in_number(bytes[start - 1])) {
        start--;
    }
    while (end < size && is_in_number(bytes[end])) {
        end++;
    }
    memmove(bytes + start + length, bytes + end, size - end);
    for (size_t index = 0; index < length; index++) {
        bytes[start + index] = (uint8_t)number[index];
    }
    return size + length - (end - start);
}
