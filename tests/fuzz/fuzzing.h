/* What the libFuzzer targets share. Each fuzz_NAME.c is one target, and run.py gives it seeds. */
#ifndef TESTS_FUZZ_FUZZING_H
#define TESTS_FUZZ_FUZZING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <trundle/sim.h>

#include "base/bytes.h"

/* Ends the run as a finding, as a sanitizer would. */
#define EXPECT(condition) ((condition) ? (void)0 : fail_expectation(#condition, __FILE__, __LINE__))
_Noreturn void fail_expectation(const char *text, const char *file, int line);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
int LLVMFuzzerInitialize(int *count, char ***arguments);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);

/* Writes a file in the working folder, which run.py makes and fills, and returns its name. */
const char *put_file(const char *name, const void *bytes, size_t size);
/* The reader's bytes up to the next of that value, which is skipped, or to the end. */
tr_byte_reader take_until(tr_byte_reader *input, uint8_t separator);

/* Destroys a report, once it is seen to explain any failure, in UTF-8. */
void end_report(tr_report *report, bool failed);

/* Plays a stage for a moment with several balls, twice, and expects one result. */
void simulate(const tr_stage *stage, uint64_t seed);
/* Loads a stage in any format, and simulates it if that works. */
void load_and_simulate(const char *path, uint64_t seed);
/* Reads a course in any format, and draws its stages from the pools if that works. */
void read_and_draw_course(const char *path, uint64_t seed);

#endif
