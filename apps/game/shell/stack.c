/* The stack of screens. */
#include <stdlib.h>

#include "shell/shell.h"

#define ENTRANCE 0.2 /* s */

static void note_change(game *self, bool animated) {
    input_consume(&self->input);
    ui_stop_typing(self->ui);
    self->shell->since_change = animated ? 0 : ENTRANCE;
}

void *game_push(game *self, const screen_kind *kind, size_t state_size) {
    screen *added = calloc(1, sizeof *added);
    void *state = calloc(1, state_size + 1);
    if (!added || !state) {
        free(added);
        free(state);
        return NULL;
    }
    *added = (screen){.kind = kind, .below = self->shell->top, .state = state};
    self->shell->top = added;
    self->shell->uncovered = false;
    note_change(self, !kind->instant);
    return state;
}

void game_pop(game *self) {
    screen *popped = self->shell->top;
    if (!popped) {
        return;
    }
    screen **end = &self->shell->retired;
    while (*end) {
        end = &(*end)->next_retired;
    }
    *end = popped;
    self->shell->top = popped->below;
    self->shell->uncovered = true;
    note_change(self, !popped->kind->overlay && popped->below && !popped->below->kind->instant);
}

void game_pop_to(game *self, const void *state) {
    while (self->shell->top && self->shell->top->state != state) {
        game_pop(self);
    }
}

void game_quit(game *self) {
    self->shell->quitting = true;
}

const char *game_screen(const game *self) {
    return self->shell->top ? self->shell->top->kind->name : "";
}

void *game_screen_state(const game *self) {
    return self->shell->top ? self->shell->top->state : NULL;
}

const char *game_focus(const game *self) {
    return self->shell->top ? self->shell->top->memory.focus.key : "";
}

bool stack_is_busy(const game *self) {
    const screen *it = self->shell->top;
    while (it && (!it->kind->draw_world || it->kind->ambient)) {
        it = it->below;
    }
    return it != NULL;
}

static void close_first_retired(game *self) {
    screen *gone = self->shell->retired;
    self->shell->retired = gone->next_retired;
    if (gone->kind->close) {
        gone->kind->close(self, gone->state);
    }
    ui_forget(self->ui, &gone->memory);
    free(gone->state);
    free(gone);
}

void stack_settle(game *self) {
    shell *inner = self->shell;
    for (;;) {
        if (inner->retired) {
            close_first_retired(self);
        } else if (inner->top && inner->quitting) {
            game_pop(self);
        } else if (inner->top && inner->uncovered) {
            inner->uncovered = false;
            if (inner->top->kind->resumed) {
                inner->top->kind->resumed(self, inner->top->state);
            }
        } else {
            return;
        }
    }
}

/* It has nothing to make a transition from, and the next may be long in coming. */
static bool is_first_frame(const game *self) {
    return self->seconds == 0;
}

void stack_update(game *self) {
    screen *top = self->shell->top;
    self->shell->since_change += is_first_frame(self) ? ENTRANCE : fmin(self->elapsed, ENTRANCE);
    if (top && top->kind->update) {
        ui_begin_screen(self->ui, &top->memory, true); /* so that it can move the focus */
        top->kind->update(self, top->state, self->elapsed);
    }
    for (screen *it = self->shell->top; it; it = it->below) {
        if (it->kind->tend) {
            it->kind->tend(self, it->state, self->elapsed);
        }
    }
}

static void draw_world(game *self, const screen *it) {
    const screen_kind *world_owner = it->kind->draw_world ? it->kind : NULL;
    if (world_owner != self->shell->world_owner && !it->kind->overlay) {
        self->shell->since_wipe = it->kind->instant || is_first_frame(self) ? INFINITY : 0;
        self->shell->world_owner = world_owner;
    }
    target_bind(&self->output);
    if (world_owner && !self->flat) {
        world_owner->draw_world(self, it->state);
    } else if (!it->kind->overlay || !it->below) {
        game_draw_backdrop(self);
    }
    target_bind(&self->output);
}

/* Draws the screens that show through it first. */
static void draw_screen(game *self, screen *it, bool top) {
    if (it->kind->overlay && it->below) {
        draw_screen(self, it->below, false);
    }
    draw_world(self, it);
    canvas_begin(self->canvas, self->output.width, self->output.height);
    float left = top ? 1 - (float)fmin(self->shell->since_change / ENTRANCE, 1) : 0;
    canvas_shift(self->canvas, xy(0, 28 * left * left * left), 1 - left * left);
    ui_begin_screen(self->ui, &it->memory, top);
    if (it->kind->draw) {
        it->kind->draw(self, it->state);
    }
    ui_end_screen(self->ui);
    canvas_shift(self->canvas, xy(0, 0), 1);
    canvas_viewport(self->canvas, (rect){0, 0, 1, 1});
}

void stack_draw(game *self) {
    draw_screen(self, self->shell->top, true);
    wipe_draw(self);
    toasts_draw(self);
    canvas_flush(self->canvas);
}
