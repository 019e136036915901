/* golden_export BUNDLE: writes the golden runs in the form that golden_player reads. */
#include <stdio.h>

#include "bundle.h"
#include "golden/catalogue.h"

static void add_run(const golden_run *run, void *context) {
    tr_list *bundle = context;
    tr_arena scratch = {0};
    bundle_entry entry = {.name = run->name,
                          .replay = (const uint8_t *)run->replay.bytes,
                          .replay_size = (uint32_t)run->replay.size};
    bundle->failed |= !tr_document_describe(run->loaded.document, &scratch, &entry.description);
    bundle_write(bundle, entry);
    tr_arena_release(&scratch);
}

int main(int count, char **arguments) {
    tr_list bundle = {0};
    bool made = count == 2 && visit_golden_runs(add_run, &bundle) > 0 && !bundle.failed;
    FILE *file = made ? fopen(arguments[1], "wb") : NULL;
    bool written = file && fwrite(bundle.items, 1, bundle.count, file) == bundle.count;
    written = file && fclose(file) == 0 && written;
    if (!written) {
        fputs("golden_export BUNDLE: could not make the bundle\n", stderr);
    }
    tr_list_release(&bundle);
    return !written;
}
