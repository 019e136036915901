/* One look through the folders: where every stage and course is, in the order that they are shown.
 * It reads courses, since their stages are listed too, but no stage. */
#ifndef GAME_LIBRARY_SURVEY_H
#define GAME_LIBRARY_SURVEY_H

#include "library/index.h"

#define SAVED_MAZES "mazes"

typedef struct found_course {
    library_entry found;
    tr_course *course; /* NULL if it could not be read */
    tr_report *report;
    uint32_t *members; /* for each of its stages, a number in `stages` from 1; 0 if missing */
    uint32_t last_member;
} found_course;

typedef struct survey {
    tr_arena arena;
    tr_list stages;  /* library_entry, with only a path, a source and a stamp */
    tr_list courses; /* found_course */
    tr_names numbers;
} survey;

survey survey_folders(void);
void survey_release(survey *self);

#endif
