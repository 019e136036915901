/* All that it takes to show a stage, in a window or off screen. */
#ifndef GAME_SCREENS_DISPLAY_H
#define GAME_SCREENS_DISPLAY_H

#include "platform/window.h"
#include "render/renderer.h"
#include "ui/canvas.h"

typedef struct display {
    window *window;
    renderer *renderer;
    canvas *canvas; /* NULL unless text was asked for */
} display;

/* False, with the reason in the report, on failure. Close it either way. */
bool display_open(display *self, const window_options *options, quality wanted, bool text,
                  tr_report *report);
void display_close(display *self);

/* In the user's language; else its file's or folder's name. It may last only through the frame. */
const char *displayed_name(const tr_document *document);

#endif
