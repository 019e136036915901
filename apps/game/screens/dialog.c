#include "screens/dialog.h"

#define WIDTH 680

typedef struct dialog {
    dialog_request request;
    char heading[256], text[1024];
    int count;
} dialog;

/* Returns the number of the one that was pressed, or -1. */
static int draw_answers(game *owner, const dialog *self, rect strip) {
    float width = fminf((strip.width + 16) / (float)self->count - 16, 280);
    int answer = -1;
    strip = rect_around(rect_centre(strip), (width + 16) * (float)self->count - 16, strip.height);
    for (int index = 0; index < self->count; index++) {
        widget button = {.key = self->request.answers[index],
                         .box = cut_left(&strip, width, 16),
                         .preferred = index == self->count - 1};
        answer = ui_button(owner->ui, button) ? index : answer;
    }
    return ui_back(owner->ui) ? self->count - 1 : answer;
}

static void draw(game *owner, void *state) {
    const dialog *self = state;
    float height =
        fminf(canvas_paragraph_height(owner->canvas, translate(self->text), WIDTH, TEXT_BODY), 372);
    rect room = rect_around(rect_centre(ui_screen(owner->ui)), WIDTH, height + 140);
    ui_dim(owner->ui);
    ui_panel(owner->ui, rect_inset(room, -36, -28));
    ui_label(owner->ui, cut_top(&room, 48, 14), translate(self->heading),
             heading_look(32, 0.5F, THEME_YELLOW));
    canvas_paragraph(owner->canvas, translate(self->text), cut_top(&room, height, 24),
                     text_look(TEXT_BODY, 0.5F, THEME_WHITE));
    int answer = draw_answers(owner, self, room);
    if (answer >= 0) {
        game_pop(owner);
        if (self->request.answered) {
            self->request.answered(owner, self->request.context, answer);
        }
    }
}

void dialog_open(game *owner, const dialog_request *request) {
    static const screen_kind kind = {.name = "dialog", .overlay = true, .draw = draw};
    dialog *self = game_push(owner, &kind, sizeof *self);
    if (!self) {
        return;
    }
    self->request = *request;
    self->request.answers[0] = request->answers[0] ? request->answers[0] : "menu.ok";
    while (self->count < DIALOG_MAX_ANSWERS && self->request.answers[self->count]) {
        self->count++;
    }
    (void)snprintf(self->heading, sizeof self->heading, "%s",
                   request->heading ? request->heading : "");
    (void)snprintf(self->text, sizeof self->text, "%s", request->text ? request->text : "");
}
