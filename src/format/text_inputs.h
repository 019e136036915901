/* Inputs as text, for scripts and for people. A line is "TICKS X Y": hold the stick there for that
 * many ticks. Buttons, more players and a run's options extend that; docs/commands.md has it all.
 */
#ifndef TR_FORMAT_TEXT_INPUTS_H
#define TR_FORMAT_TEXT_INPUTS_H

#include <stdio.h>
#include <trundle/replay.h>

#include "base/list.h"

/* A zeroed one has one player, whose stick is centred. */
typedef struct tr_text_inputs {
    tr_options options;
    tr_list ends;   /* uint32_t: the tick at which each line gives way to the next */
    tr_list inputs; /* tr_input, a row of players a line */
} tr_text_inputs;

/* Both fill in a zeroed `result`, to be released either way, and report every mistake. */
bool tr_text_inputs_read(tr_text_inputs *result, const char *path, tr_report *report);
bool tr_text_inputs_parse(tr_text_inputs *result, const char *text, const char *file,
                          tr_report *report);
void tr_text_inputs_release(tr_text_inputs *script);

/* What to give tr_step when the state is at `tick`. Centred after the last line. */
const tr_input *tr_text_inputs_at(const tr_text_inputs *script, uint32_t tick);
/* The sum of the lines' ticks. */
uint32_t tr_text_inputs_length(const tr_text_inputs *script);

/* Writes text that reads back as the replay's options and inputs. */
void tr_text_inputs_write(FILE *stream, const tr_replay *replay);

#endif
