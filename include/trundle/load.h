/* Stages from files. This is the one part of the API that is absent from a core-only build. */
#ifndef TRUNDLE_LOAD_H
#define TRUNDLE_LOAD_H

#include <trundle/stage.h>

/* Reads a stage's folder or its JSON file, in Trundle's format or that of Rolled Out!. Returns
 * NULL, with every error in the report, if it cannot be played. Free it with tr_stage_destroy. */
TR_API tr_stage *tr_stage_load(const char *path, tr_report *report);

#endif
