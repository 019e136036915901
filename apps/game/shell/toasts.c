/* Messages that drop in at the top of the screen for a few seconds. */
#include <string.h>

#include "common/terminal.h"
#include "format/files/path.h"
#include "library/problems.h"
#include "shell/shell.h"

#define SLIDE 0.2 /* s */
#define WIDEST 640

void game_toast(game *self, icon badge, const char *text) {
    toast *toasts = self->shell->toasts;
    size_t place = 0;
    while (place < TOAST_LIMIT - 1 && strcmp(toasts[place].text, text) != 0) {
        place++;
    }
    memmove(toasts + 1, toasts, place * sizeof *toasts);
    *toasts = (toast){.badge = badge, .life = fmin(2 + 0.05 * (double)strlen(text), 10)};
    (void)snprintf(toasts->text, sizeof toasts->text, "%s", text);
    sound_menu(self->sound, SOUND_MENU_NOTICE);
}

void game_toast_report(game *self, const tr_report *report) {
    const tr_problem *worst = worst_problem(report);
    if (worst) {
        game_toast(self, ICON_WARNING, line_of_problem(worst).text);
    }
}

void game_tell_of_saving(game *self, tr_report *report) {
    const tr_problem *worst = worst_problem(report);
    const char *key = format_text("saving.%s", worst ? worst->id : "");
    if (worst && is_translated(key)) {
        game_toast(self, ICON_WARNING, TRANSLATE(key, "file", tr_path_name(worst->file)));
    } else {
        game_toast_report(self, report);
    }
    print_report(self->log, report);
    tr_report_destroy(report);
}

/* Returns the height that it takes. */
static float draw_toast(game *self, const toast *it, float top) {
    float shown = glm_clamp_zo((float)(fmin(it->age, it->life - it->age) / SLIDE));
    float width = fminf(canvas_measure(self->canvas, it->text, 20) + 2, WIDEST);
    float height = fminf(canvas_paragraph_height(self->canvas, it->text, width, 20), 112);
    rect box = {(ui_screen(self->ui).width - width - 76) / 2, top, width + 76, height + 20};
    canvas_shift(self->canvas, xy(0, -20 * (1 - shown)), shown);
    canvas_panel(self->canvas, rect_moved(rect_inset(box, -3, -4), 0, 1), 23, rgba(THEME_INK, 1));
    canvas_panel(self->canvas, box, 20, rgba(THEME_WHITE, 1));
    rect room = rect_inset(box, 18, 10);
    canvas_icon(self->canvas, it->badge ? it->badge : ICON_INFO,
                rect_centre(cut_left(&room, 28, 12)),
                text_look(28, 0, it->badge == ICON_WARNING ? THEME_RED : THEME_RAISED));
    text_style look = text_look(20, 0, THEME_INK);
    look.may_cut = true;
    canvas_paragraph(self->canvas, it->text, room, look);
    return (box.height + 12) * shown;
}

void toasts_draw(game *self) {
    struct text_audit *audit = canvas_audit(self->canvas, NULL); /* they lie over other text */
    float top = stack_is_busy(self) ? 124 : 22;                  /* in play, under the timer */
    for (toast *it = self->shell->toasts; it < self->shell->toasts + TOAST_LIMIT; it++) {
        it->age += self->elapsed;
        top += it->age < it->life ? draw_toast(self, it, top) : 0;
    }
    canvas_audit(self->canvas, audit);
}

const char *game_last_toast(const game *self) {
    return self->shell->toasts->text;
}
