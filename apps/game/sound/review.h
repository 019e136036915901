/* What `trundle check` has to say of a stage's sounds. */
#ifndef GAME_SOUND_REVIEW_H
#define GAME_SOUND_REVIEW_H

#include "document/document.h"

/* Warns of each damaged sound or line in the stage's own music and bank, and of a node's sound that
 * no bank has. */
void review_sounds(const tr_document *document, tr_report *report);

#endif
