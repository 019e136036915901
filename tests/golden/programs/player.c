/* golden_player BUNDLE [EXPECTED]: prints the hashes of the golden runs and the built-in meshes,
 * and fails if they differ from the expected ones. It needs only the core, so every platform runs
 * it. */
#include <stdio.h>
#include <string.h>

#include "base/report.h"
#include "hashes.h"

static tr_list read_file(const char *path, tr_report *report) {
    tr_list bytes = {0};
    FILE *file = fopen(path, "rb");
    if (!file) {
        tr_report_add(report, TR_ERROR, "missing_file", path, NULL, "cannot open it");
        return bytes;
    }
    uint8_t chunk[4096];
    for (size_t size = sizeof chunk; size == sizeof chunk;) {
        size = fread(chunk, 1, sizeof chunk, file);
        tr_write_bytes(&bytes, chunk, size);
    }
    fclose(file);
    return bytes;
}

static void hash_bundle(tr_list *text, const char *path, tr_report *report) {
    tr_list bundle = read_file(path, report);
    tr_byte_reader input = {bundle.items, bundle.count, false};
    while (input.left > 0 && !input.failed) {
        tr_arena arena = {0};
        bundle_entry entry = bundle_read(&input, &arena);
        if (input.failed) {
            tr_report_add(report, TR_ERROR, "bad_bundle", path, NULL, "it is cut short");
        } else {
            hash_run(text, &entry, report);
        }
        tr_arena_release(&arena);
    }
    tr_list_release(&bundle);
}

static void compare(const tr_list *text, const char *path, tr_report *report) {
    tr_list expected = read_file(path, report);
    if (!expected.items || !text->items || expected.count != text->count ||
        memcmp(expected.items, text->items, text->count) != 0) {
        tr_report_add(
            report, TR_ERROR, "changed", path, NULL,
            "the hashes above are not these; if play was meant to change, run ./dev golden");
    }
    tr_list_release(&expected);
}

int main(int count, char **arguments) {
    if (count != 2 && count != 3) {
        fputs("Usage: golden_player BUNDLE [EXPECTED]\n", stderr);
        return 2;
    }
    tr_report *report = tr_report_create();
    tr_list text = {0};
    hash_bundle(&text, arguments[1], report);
    hash_builtin_meshes(&text, report);
    fwrite(text.items, 1, text.count, stdout);
    if (count == 3) {
        compare(&text, arguments[2], report);
    }
    for (size_t index = 0; index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        fprintf(stderr, "%s: %s\n", problem->file, problem->message);
    }
    bool passed = report && tr_report_count(report) == 0 && fflush(stdout) == 0;
    tr_list_release(&text);
    tr_report_destroy(report);
    return !passed;
}
