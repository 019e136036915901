/* Writes small .sol files. A test starts a draft, adds records to its sections and saves it. */
#ifndef TESTS_NEVERBALL_DRAFT_H
#define TESTS_NEVERBALL_DRAFT_H

#include "base/list.h"
#include "format/import/neverball/sol.h"

/* Takes a letter for each field, then their values: i is an int and f a double. */
void draft_add(tr_sol_section section, const char *fields, ...);
/* Appends a mount to the last record, if the version has one there. */
void draft_mount(tr_sol_section section, int position, int orientation);

/* With a ball at (0, 0.25, 0), a material, and a floor 20 m square whose top is at 0. */
void draft_start(int version);
void draft_entry(const char *key, const char *value);
void draft_material(const char *name, int flags);
/* A solid lump with one drawn triangle. Returns its number. */
int draft_box(double half_width, double bottom, double top);
void draft_body(int position, int orientation, int lump);
void draft_stop(double x, double y, double z, double seconds, int next, bool running);
void draft_switch(double x, int target, double seconds, bool on);

/* A level with a record of every kind, which is the same stage in every version. */
void draft_everything(int version);

/* Ends the draft. The caller releases the bytes. */
tr_list draft_finish(void);
/* Ends it, saves it in the test's folder and loads it. */
void draft_load(const char *name);

#endif
