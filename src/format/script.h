/* The text that sound banks and music descriptions share. Each line is some names, a colon, and
 * then words, of which those like KEY=VALUE are options. A bad line gives one warning. */
#ifndef TR_FORMAT_SCRIPT_H
#define TR_FORMAT_SCRIPT_H

#include "base/arena.h"
#include "base/report.h"
#include "format/files/file.h"

enum {
    TR_SCRIPT_SIZE_LIMIT = 1 << 20,
    TR_SCRIPT_WORD_LIMIT = 128, /* on a line */
    TR_SCRIPT_NAME_LIMIT = 64,  /* bytes */
    TR_SCRIPT_WARNING_LIMIT = 200
};

typedef struct tr_word {
    const char *key; /* NULL unless it is an option */
    const char *text;
} tr_word;

typedef struct tr_script {
    const char *path, *folder;
    tr_report *report;
    tr_arena arena; /* holds the words and paths */
    tr_file file;
    char *rest;
    unsigned line, warnings;
    tr_word words[TR_SCRIPT_WORD_LIMIT];
    size_t name_count, word_count; /* the names are the first words */
} tr_script;

/* One that cannot be read gives a warning, and has no lines. */
void tr_script_open(tr_script *script, const char *path, tr_report *report);
void tr_script_close(tr_script *script);

/* Moves to the next well-formed statement. False at the end. */
bool tr_script_next(tr_script *script);

/* Warns about the current line, and returns false. So do the rest, where they fail. */
bool tr_script_warn(tr_script *script, const char *id, const char *format, ...) TR_PRINTF(3, 4);

/* The index of `text` in a list that ends with NULL, or -1. `kind` says what it names. */
int tr_script_choice(tr_script *script, const char *kind, const char *text,
                     const char *const *choices);
bool tr_script_number(tr_script *script, tr_word option, float low, float high, float *result);
/* A number, or two with ".." between them. */
bool tr_script_range(tr_script *script, tr_word option, float low, float high, float result[2]);
/* The path of a file in the script's folder, or NULL. */
const char *tr_script_find(tr_script *script, const char *written);

/* Whether a path is named as a sound file is, and so is no music description. */
bool tr_is_sound_file(const char *path);

/* The files that a bank or a music description names and that exist, each once, ending with NULL.
 * Each starts with the script's folder. `path` may be NULL or a sound file, which name none. */
const char *const *tr_script_files(tr_arena *arena, const char *path);

#endif
