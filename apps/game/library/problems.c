#include "library/problems.h"

#include <stdio.h>

#include "format/files/path.h"

const tr_problem *worst_problem(const tr_report *report) {
    for (size_t index = 0; index < tr_report_count(report); index++) {
        if (tr_report_problem(report, index)->severity == TR_ERROR) {
            return tr_report_problem(report, index);
        }
    }
    return tr_report_problem(report, 0);
}

problem_line line_of_problem(const tr_problem *problem) {
    problem_line line;
    (void)snprintf(line.text, sizeof line.text, "%s%s%s%s%s", tr_path_name(problem->file),
                   *problem->file ? ": " : "", problem->where, *problem->where ? ": " : "",
                   problem->message);
    return line;
}
