/* Loads banks and starts music, on a thread of its own. A stage's bank lies over its world's, and
 * that over the shipped one. Of their music, the first that plays is used. */
#ifndef GAME_SOUND_LOADER_H
#define GAME_SOUND_LOADER_H

#include <trundle/audio.h>

#include "document/document.h"

typedef struct sound_loader sound_loader;

/* Starts on the shipped bank. Unless `threaded`, each call does its work before it returns. NULL
 * when out of memory. */
sound_loader *loader_create(tr_audio *audio, bool threaded);
void loader_destroy(sound_loader *self);

void loader_start_menu(sound_loader *self);
/* Keeps nothing of the document. */
void loader_start_stage(sound_loader *self, const tr_document *document);
/* Drops the stage's and the world's banks. */
void loader_leave_stage(sound_loader *self);

/* Moves the warnings of what has loaded to `report`. */
void loader_poll(sound_loader *self, tr_report *report);
bool loader_is_busy(const sound_loader *self);
/* The top bank of those that have loaded; NULL before the first. */
const tr_bank *loader_bank(const sound_loader *self);

tr_bank *load_shipped_bank(tr_audio *audio, tr_report *report);

/* Starts an intro and a loop, of which either may be NULL. A loop alone may be a description. */
bool play_music_files(tr_audio *audio, const char *intro, const char *loop, float fade,
                      tr_report *report);

#endif
