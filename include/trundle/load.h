/* Stages from files. Like the audio engine, this is absent from a core-only build. */
#ifndef TRUNDLE_LOAD_H
#define TRUNDLE_LOAD_H

#include <trundle/stage.h>

/* Reads a stage's folder, JSON file or pack, or a Neverball or Rolled Out! stage. Returns NULL,
 * with every error in the report, if it cannot be played. Free it with tr_stage_destroy. Threads
 * may load at once, each with its own report. */
TR_API tr_stage *tr_stage_load(const char *path, tr_report *report);

#endif
