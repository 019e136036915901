/* What the golden player works out: lines of text that must be the same on every platform. */
#ifndef TESTS_GOLDEN_HASHES_H
#define TESTS_GOLDEN_HASHES_H

#include "bundle.h"

#include <trundle/report.h>

/* Each appends lines to a list of characters, and reports whatever goes wrong. */
void hash_run(tr_list *text, const bundle_entry *entry, tr_report *report);
void hash_builtin_meshes(tr_list *text, tr_report *report);

#endif
