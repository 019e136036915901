/* The history and the selection. */
#include "editor/model.h"

#include <stdlib.h>
#include <string.h>

typedef struct step {
    size_t start;
    char *before, *after;
} step;

bool model_open(model *self, const char *text) {
    *self = (model){.committed = strdup(text), .listed = UINT32_MAX};
    return self->committed && source_open(&self->json, text);
}

static void forget_after(model *self, size_t kept) {
    while (self->steps.count > kept) {
        step *last = (step *)self->steps.items + --self->steps.count;
        free(last->before);
        free(last->after);
    }
}

void model_close(model *self) {
    forget_after(self, 0);
    tr_list_release(&self->steps);
    tr_list_release(&self->parts);
    tr_list_release(&self->selection);
    source_close(&self->json);
    free(self->committed);
    *self = (model){0};
}

static void catch_up(model *self) {
    char *copy = strdup(self->json.text);
    if (copy) {
        free(self->committed);
        self->committed = copy;
    } else { /* the steps no longer lead here */
        forget_after(self, self->done = 0);
    }
}

void model_commit(model *self) {
    const char *old = self->committed;
    const char *now = self->json.text;
    if (strcmp(old, now) == 0) {
        return;
    }
    size_t start = 0;
    size_t old_end = strlen(old);
    size_t now_end = self->json.size;
    while (old[start] == now[start]) {
        start++;
    }
    while (old_end > start && now_end > start && old[old_end - 1] == now[now_end - 1]) {
        old_end--;
        now_end--;
    }
    forget_after(self, self->done);
    step *added = TR_LIST_ADD(&self->steps, step);
    if (added) {
        *added = (step){start, strndup(old + start, old_end - start),
                        strndup(now + start, now_end - start)};
    }
    self->done = added && added->before && added->after ? self->steps.count : 0;
    forget_after(self, self->done);
    catch_up(self);
}

/* Parts are known by their place, so the selection means nothing once their number changes. */
static void go_to(model *self, size_t start, size_t length, const char *text) {
    int count = part_count(self);
    source_splice(&self->json, start, start + length, text);
    if (part_count(self) != count) {
        select_only(self, NO_PART);
    }
}

void model_revert(model *self) {
    go_to(self, 0, self->json.size, self->committed);
}

bool model_undo(model *self) {
    model_commit(self);
    if (self->done == 0) {
        return false;
    }
    const step *taken = (step *)self->steps.items + --self->done;
    go_to(self, taken->start, strlen(taken->after), taken->before);
    catch_up(self);
    return true;
}

bool model_redo(model *self) {
    model_commit(self);
    if (self->done == self->steps.count) {
        return false;
    }
    const step *taken = (step *)self->steps.items + self->done++;
    go_to(self, taken->start, strlen(taken->before), taken->after);
    catch_up(self);
    return true;
}

int selection_count(const model *self) {
    return (int)self->selection.count;
}

int selection_at(const model *self, int place) {
    return place >= 0 && place < selection_count(self) ? ((int *)self->selection.items)[place]
                                                       : NO_PART;
}

int selection_last(const model *self) {
    return selection_at(self, selection_count(self) - 1);
}

static int place_of(const model *self, int index) {
    int place = selection_count(self) - 1;
    while (place >= 0 && selection_at(self, place) != index) {
        place--;
    }
    return place;
}

bool is_selected(const model *self, int index) {
    return place_of(self, index) >= 0;
}

bool is_carried(model *self, int index) {
    int parent = part_at(self, index).parent;
    return parent != NO_PART && (is_selected(self, parent) || is_carried(self, parent));
}

void select_only(model *self, int index) {
    self->selection.count = 0;
    select_also(self, index);
}

void select_also(model *self, int index) {
    int *added =
        index == NO_PART || is_selected(self, index) ? NULL : TR_LIST_ADD(&self->selection, int);
    if (added) {
        *added = index;
    }
}

void select_toggle(model *self, int index) {
    int place = place_of(self, index);
    if (place < 0) {
        select_also(self, index);
        return;
    }
    int *all = self->selection.items;
    memmove(all + place, all + place + 1, (--self->selection.count - (size_t)place) * sizeof *all);
}
