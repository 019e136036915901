#include "shell/collection.h"

#include "common/terminal.h"
#include "library/library.h"
#include "library/previews.h"
#include "profile/records.h"

void tell_of_saving(game *self, tr_report *report) {
    const tr_problem *problem = report ? tr_report_problem(report, 0) : NULL;
    if (problem) {
        game_toast(self, ICON_WARNING, translate(format_text("saving.%s", problem->id)));
        print_report(self->log, report);
    }
    tr_report_destroy(report);
}

bool collection_open(game *self) {
    tr_report *report = tr_report_create();
    self->records = records_open(report);
    tell_of_saving(self, report);
    self->library = library_open();
    self->previews = previews_open();
    return self->records && self->library && self->previews;
}

void collection_close(game *self) {
    previews_close(self->previews);
    library_close(self->library);
    records_close(self->records, self->report);
}
