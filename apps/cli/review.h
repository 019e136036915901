/* What `check` and `pack` look for beyond loading: faults that leave a stage playable, and that its
 * author would otherwise find only by playing it. All are warnings. */
#ifndef APPS_CLI_REVIEW_H
#define APPS_CLI_REVIEW_H

#include "format/load.h"

/* Either part of `loaded` may be NULL. */
void review_stage(const tr_loaded *loaded, tr_report *report);

#endif
