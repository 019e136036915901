/* A report in a line, for where there is room for no more. Any thread may call these. */
#ifndef GAME_LIBRARY_PROBLEMS_H
#define GAME_LIBRARY_PROBLEMS_H

#include "base/report.h"

typedef struct problem_line {
    char text[600];
} problem_line;

/* Its first error, or else its first warning; NULL if it has neither. */
const tr_problem *worst_problem(const tr_report *report);
/* "FILE: WHERE: MESSAGE", with the file's name alone, and without the parts that are empty. */
problem_line line_of_problem(const tr_problem *problem);

#endif
