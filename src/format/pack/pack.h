/* A pack is a zip file of a stage's or a course's folder, and stands for that folder: the path
 * "hills.zip/stage.json" works in file.h and path.h, which call this. Nothing is ever unpacked to
 * the disk, so a pack can neither write anywhere nor leave anything behind. */
#ifndef TR_FORMAT_PACK_PACK_H
#define TR_FORMAT_PACK_PACK_H

#include "format/pack/archive.h"

/* Whether it is a file that starts like a zip or is named like one, however damaged. */
bool tr_is_pack(const char *path);

/* The pack that a path lies in, or is. */
typedef struct tr_pack_visit {
    tr_archive *archive; /* NULL if there is none, or it was refused */
    const char *inside;  /* the rest of the path */
    bool refused;
    char *pack;
    bool owner; /* of the archive, which is otherwise that of an outer visit */
    struct tr_pack_visit *outer;
} tr_pack_visit;

/* Until it leaves, this thread's further visits to the same pack need not open and check it again,
 * so a stage of many files loads in linear time. Visits end in the reverse of their order. */
void tr_pack_enter(tr_pack_visit *visit, const char *path, tr_report *report);
void tr_pack_leave(tr_pack_visit *visit);

/* As tr_path_resolve, from a folder that is in a pack or is one, for a tidy `name`. */
tr_path tr_pack_resolve(tr_arena *arena, const char *folder, const char *name);

#endif
