#include "base/report.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/arena.h"
#include "base/text.h"

enum {
    LISTED_LIMIT = 1000, /* of each severity */
    MESSAGE_SIZE = 1024
};

struct tr_report {
    tr_arena text;
    size_t found[2]; /* by severity */
    size_t count;
    tr_problem problems[2 * (LISTED_LIMIT + 1)];
};

tr_report *tr_report_create(void) {
    return calloc(1, sizeof(tr_report));
}

void tr_report_destroy(tr_report *report) {
    if (report) {
        tr_arena_release(&report->text);
        free(report);
    }
}

void tr_report_clear(tr_report *report) {
    tr_arena_release(&report->text);
    report->found[0] = report->found[1] = report->count = 0;
}

size_t tr_report_count(const tr_report *report) {
    return report ? report->count : 0;
}

size_t tr_report_error_count(const tr_report *report) {
    return report ? report->found[TR_ERROR] : 0;
}

const tr_problem *tr_report_problem(const tr_report *report, size_t index) {
    return index < tr_report_count(report) ? &report->problems[index] : NULL;
}

/* Outside text may hold any bytes, and what is kept is UTF-8. */
static const char *keep(tr_report *report, const char *text) {
    char *copy = text ? TR_ARENA_ARRAY(&report->text, char, tr_escape_text(NULL, text)) : NULL;
    if (copy) {
        tr_escape_text(copy, text);
    }
    return copy ? copy : "";
}

static void shorten(char *message) {
    size_t end = tr_character_boundary(message, MESSAGE_SIZE - sizeof "...");
    (void)snprintf(message + end, MESSAGE_SIZE - end, "...");
}

void tr_report_add_list(tr_report *report, tr_severity severity, const char *id, const char *file,
                        const char *where, const char *format, va_list arguments) {
    if (!report || report->found[severity]++ > LISTED_LIMIT) {
        return;
    }
    tr_problem *problem = &report->problems[report->count++];
    if (report->found[severity] > LISTED_LIMIT) {
        *problem = (tr_problem){severity, "too_many_problems", keep(report, file), "",
                                "there are more, which are not listed"};
        return;
    }
    char message[MESSAGE_SIZE] = "";
    if (vsnprintf(message, sizeof message, format, arguments) >= MESSAGE_SIZE) {
        shorten(message);
    }
    *problem =
        (tr_problem){severity, id, keep(report, file), keep(report, where), keep(report, message)};
}

void tr_report_add(tr_report *report, tr_severity severity, const char *id, const char *file,
                   const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(report, severity, id, file, where, format, arguments);
    va_end(arguments);
}

void tr_pass_on_warnings(tr_report *from, tr_report *to) {
    for (size_t index = 0; index < tr_report_count(from); index++) {
        const tr_problem *problem = tr_report_problem(from, index);
        tr_report_add(to, TR_WARNING, problem->id, problem->file, problem->where, "%s",
                      problem->message);
    }
    tr_report_destroy(from);
}

void tr_report_append(tr_report *report, const tr_report *other) {
    for (size_t index = 0; other && index < tr_report_count(other); index++) {
        const tr_problem *problem = tr_report_problem(other, index);
        tr_report_add(report, problem->severity, problem->id, problem->file, problem->where, "%s",
                      problem->message);
    }
}

void tr_report_no_memory(tr_report *report, const char *file) {
    tr_report_add(report, TR_ERROR, "out_of_memory", file, NULL, "out of memory");
}
