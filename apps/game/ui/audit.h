/* Finds text that cannot be read: clipped, squeezed, cut short or on top of other text. Give the
 * canvas a zeroed audit, draw, and read `faults`. */
#ifndef GAME_UI_AUDIT_H
#define GAME_UI_AUDIT_H

#include "ui/rect.h"

enum {
    AUDIT_TEXTS = 1024,
    AUDIT_EXCERPT = 80
};

typedef struct text_audit {
    char faults[4096]; /* a line for each */
    size_t count;      /* of the texts in view */
    struct {
        char text[AUDIT_EXCERPT];
        rect box;
    } texts[AUDIT_TEXTS];
} text_audit;

/* Boxes are in pixels. Text in a clip that `scrolls` may pass its top and bottom. */
void audit_note(text_audit *self, const char *text, rect box, rect clip, bool scrolls);
/* `self` and `other` may be NULL. */
void audit_fault(text_audit *self, const char *fault, const char *text, const char *other);
/* The box of a text in view that starts with `text`, or NULL. */
const rect *audit_find(const text_audit *self, const char *text);

#endif
