/* A temporary folder for each test program, which is also its TRUNDLE_HOME, and programs run in the
 * background. Everything waits for a condition, never for a fixed time. */
#ifndef TESTS_GAME_HARNESS_H
#define TESTS_GAME_HARNESS_H

#include <sys/types.h>

#include "format/image/image.h"
#include "support/testing.h"

#define TRUNDLE (TRUNDLE_BUILD_FOLDER "/trundle")
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* For cmocka_run_group_tests. They leave no way to the user's own display or saved data. */
int harness_start(void **unused);
int harness_stop(void **unused);

/* Strings last until harness_stop. */
const char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *scratch(const char *name);
const char *write_bytes(const char *name, const void *bytes, size_t size);
/* The text of a small file. */
const char *contents(const char *path);
/* Apostrophes become double quotes, which keeps JSON readable. */
const char *write_json(const char *name, const char *text);

typedef struct process {
    pid_t id;
    const char *log; /* the file of its standard output and error */
} process;

process launch(const char *const *arguments);
void signal_process(process child, int signal_number);
/* Its exit status, or minus the signal that ended it. */
int await_exit(process child);
const char *output_of(process child);
/* The rest of the line after the `count`th appearance of some text in its output. */
const char *await_line(process child, const char *start, int count);
/* Fails unless it exits with that status. Returns its output. */
const char *expect_run(int status, const char *const *arguments);

/* Sleeps briefly, and fails the test once `*rounds` shows that it has waited for minutes. */
void keep_waiting(int *rounds, const char *what);

#endif
