#include "screens/display.h"

#include <string.h>
#include <strings.h>

#include "format/files/path.h"
#include "ui/translate.h"

bool display_open(display *self, const window_options *options, quality wanted, bool text,
                  tr_report *report) {
    *self = (display){.window = window_open(options, report)};
    self->renderer = self->window ? renderer_create(wanted, report) : NULL;
    self->canvas = self->renderer && text ? canvas_create(report) : NULL;
    return self->renderer && (self->canvas || !text);
}

void display_close(display *self) {
    canvas_destroy(self->canvas);
    renderer_destroy(self->renderer);
    window_close(self->window);
    *self = (display){0};
}

const char *displayed_name(const tr_document *document) {
    const char *name = tr_text_choose(&document->metadata.name, translate_language());
    const char *file = tr_path_name(document->play.file ? document->play.file : "");
    const char *ending = strrchr(file, '.');
    bool usual = strcasecmp(file, "stage.json") == 0 || strcasecmp(file, "config.json") == 0;
    if (!*name && ending && !usual) {
        name = format_text("%.*s", (int)(ending - file), file);
    } else if (!*name && document->folder) {
        name = tr_path_name(document->folder);
    }
    return *name && *name != '.' ? name : translate("play.untitled");
}
