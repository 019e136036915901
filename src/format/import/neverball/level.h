/* Reads a Neverball level as an ordinary document. docs/making/importing.md says what becomes of
 * each of its parts. */
#ifndef TR_FORMAT_IMPORT_NEVERBALL_LEVEL_H
#define TR_FORMAT_IMPORT_NEVERBALL_LEVEL_H

#include "format/reader.h"

/* Whether its name ends in ".sol", or it is a regular file that starts as a level does. */
bool tr_is_neverball_level(const char *path);

/* Reads the file that the reader's document names. False if there is an error. */
bool tr_read_neverball_level(tr_reader *reader);

/* Where the game's data may be installed. The list ends with NULL. */
extern const char *const tr_neverball_folders[];

#endif
