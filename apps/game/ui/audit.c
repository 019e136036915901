#include "ui/audit.h"

#include <stdio.h>
#include <string.h>

#define SLACK 1.0F /* pixels */

void audit_fault(text_audit *self, const char *fault, const char *text, const char *other) {
    char note[256];
    (void)snprintf(note, sizeof note, "\"%.80s\" %s %.80s\n", text, fault, other ? other : "");
    if (self && !strstr(self->faults, note)) {
        size_t length = strlen(self->faults);
        (void)snprintf(self->faults + length, sizeof self->faults - length, "%s", note);
    }
}

void audit_note(text_audit *self, const char *text, rect box, rect clip, bool scrolls) {
    rect seen = rect_shared(box, clip);
    if (scrolls && seen.height <= 0) {
        return;
    }
    if (seen.width < box.width - SLACK || (!scrolls && seen.height < box.height - SLACK)) {
        audit_fault(self, "is clipped", text, NULL);
    }
    for (size_t index = 0; index < self->count; index++) {
        rect shared = rect_shared(seen, self->texts[index].box);
        if (shared.width > SLACK && shared.height > SLACK) {
            audit_fault(self, "overlaps", text, self->texts[index].text);
        }
    }
    if (self->count < AUDIT_TEXTS) {
        (void)snprintf(self->texts[self->count].text, AUDIT_EXCERPT, "%s", text);
        self->texts[self->count++].box = seen;
    }
}

const rect *audit_find(const text_audit *self, const char *text) {
    for (size_t index = 0; index < self->count; index++) {
        if (strncmp(self->texts[index].text, text, strnlen(text, AUDIT_EXCERPT - 1)) == 0) {
            return &self->texts[index].box;
        }
    }
    return NULL;
}
