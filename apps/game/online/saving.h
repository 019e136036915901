/* What an online game leaves in the saved data. */
#ifndef GAME_ONLINE_SAVING_H
#define GAME_ONLINE_SAVING_H

#include "common/folders.h"
#include "document/document.h"
#include "net/session.h"

/* A stage's name in no particular language, for other people's machines and for files. */
const char *plain_name(const tr_document *document);

/* Ends the match, and saves its replay at `wanted` or else with the recent ones. `path` is left
 * empty if no tick was played, or on failure. */
void keep_replay(char path[PATH_SIZE], const char *wanted, tr_match *match,
                 const tr_document *document, tr_report *report);

/* Installs a pack that a host sent, if it is sound and holds the chosen stage. */
bool keep_pack(char path[PATH_SIZE], const tr_choice *choice, const uint8_t *pack,
               tr_report *report);

/* Saves the inputs, the hashes along the way and the state, and says where. */
void keep_desync(const tr_session_desync *desync, tr_match *match, const tr_stage *stage,
                 tr_report *report);

#endif
