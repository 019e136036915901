/* A temporary stage folder for one test, and checks on what loading it reported. JSON is written
 * with single quotes, which become double ones. */
#ifndef TESTS_FORMAT_FOLDER_H
#define TESTS_FORMAT_FOLDER_H

#include "support/testing.h"

#include "format/load.h"

/* Runs a test with a fresh folder, which is removed afterwards. */
#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, open_folder, close_folder)
int open_folder(void **unused);
int close_folder(void **unused);

/* The result of the last load. */
extern tr_loaded loaded;
extern tr_report *report;

/* A path in the folder, valid until the test ends. */
const char *in_folder(const char *name);
/* These make any folders that the name needs. */
void write_bytes(const char *name, const void *bytes, size_t size);
void write_text(const char *name, const char *text);
void write_json(const char *name, const char *text);

void load_path(const char *path);
void load_json(const char *text);
/* A stage with one spawn and a goal after these nodes. `root` is more keys, each with its comma. */
void load_nodes(const char *root, const char *nodes);
/* A stage whose first node is that mesh of the model "m". */
void load_model(const char *text, const char *mesh);

const tr_document_mesh *mesh_of(uint32_t node_index);
const tr_stage_facts *facts(void);
double area_of(const tr_mesh_description *mesh);

void assert_clean(void);
void assert_problem_count(size_t count);
/* There is a problem with that severity, id and place, whose message holds `words`. */
void assert_problem(tr_severity severity, const char *id, const char *where, const char *words);

/* A path under ../shared/samples. Skips the test if that is absent. */
const char *sample(const char *name);

#endif
