#include "leaderboards/inquiries.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "leaderboards/outbox.h"
#include "library/pictures.h"
#include "render/texture.h"
#include "ui/translate.h"

enum {
    SLOT_LIMIT = 64,
    PICTURE_LIMIT = 8 << 20 /* bytes */
};

/* In seconds. */
#define SETTLING 0.2 /* in view before it is asked for, so that browsing asks for little */
#define FRESH 30.0
#define AFTER_FAILURE 10.0
#define FADE 0.2

typedef struct question {
    job job;
    char server[TR_URL_SIZE], target[TR_TARGET_SIZE], language[16];
    tr_answer_kind kind;
    bool picture;
    finding found;
    tr_image image;
} question;

typedef struct slot {
    char target[TR_TARGET_SIZE];
    tr_answer_kind kind;
    bool picture;
    question *asked;
    finding found;
    preview shown;
    uint64_t wanted; /* the last frame in which it was */
    double due;
} slot;

struct inquiries {
    worker *reader, *viewer; /* apart, so that pictures hold up no board */
    char server[TR_URL_SIZE];
    uint64_t frame;
    double seconds;
    slot slots[SLOT_LIMIT];
};

static void run_question(job *task) {
    question *self = (question *)task;
    tr_client client = client_for_job(task, self->server, NULL);
    tr_list bytes = {0};
    self->found.answer.language = self->language;
    if (!self->picture) {
        self->found.known = tr_client_ask(&client, self->target, self->kind, &self->found.answer);
    } else if (tr_client_download(&client, self->target, PICTURE_LIMIT, &bytes) && bytes.items &&
               tr_image_decode(bytes.items, bytes.count, self->target, NULL, &self->image)) {
        shrink_picture(&self->image);
    }
    self->found.answer.language = NULL;
    self->found.failure = client.failure;
    tr_list_release(&bytes);
}

static void destroy_question(job *task) {
    question *self = (question *)task;
    tr_answer_release(&self->found.answer);
    tr_image_release(&self->image);
    free(self);
}

static void ask(inquiries *self, slot *place) {
    question *asked = malloc(sizeof *asked);
    if (asked) {
        *asked = (question){{run_question, .destroy = destroy_question},
                            .kind = place->kind,
                            .picture = place->picture};
        memcpy(asked->server, self->server, sizeof asked->server);
        memcpy(asked->target, place->target, sizeof asked->target);
        (void)snprintf(asked->language, sizeof asked->language, "%s", translate_language());
        worker_post(place->picture ? self->viewer : self->reader, &asked->job);
    }
    place->asked = asked;
}

static void give_up(slot *place) {
    job_release(place->asked ? &place->asked->job : NULL);
    place->asked = NULL;
}

static void empty(slot *place) {
    give_up(place);
    tr_answer_release(&place->found.answer);
    if (place->shown.texture) {
        glDeleteTextures(1, &place->shown.texture);
    }
    *place = (slot){0};
}

inquiries *inquiries_open(void) {
    inquiries *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->frame = 1;
    self->reader = worker_create();
    self->viewer = worker_create();
    if (!self->reader || !self->viewer) {
        inquiries_close(self);
        return NULL;
    }
    return self;
}

void inquiries_close(inquiries *self) {
    if (self) {
        inquiries_aim(self, "");
        worker_destroy(self->reader);
        worker_destroy(self->viewer);
        free(self);
    }
}

void inquiries_aim(inquiries *self, const char *server) {
    for (size_t index = 0; index < SLOT_LIMIT; index++) {
        empty(&self->slots[index]);
    }
    (void)snprintf(self->server, sizeof self->server, "%s", server);
}

void inquiries_refresh(inquiries *self) {
    for (slot *place = self->slots; place < self->slots + SLOT_LIMIT; place++) {
        if (!place->shown.texture) {
            give_up(place);
            place->due = self->seconds;
        }
    }
}

static const slot *want(inquiries *self, tr_answer_kind kind, bool picture, const char *target) {
    static const slot nothing = {0};
    slot *oldest = self->slots;
    for (slot *place = self->slots; place < self->slots + SLOT_LIMIT; place++) {
        if (strcmp(place->target, target) == 0) {
            place->wanted = self->frame;
            return place;
        }
        oldest = place->wanted < oldest->wanted ? place : oldest;
    }
    if (*self->server && oldest->wanted != self->frame) {
        empty(oldest);
        *oldest = (slot){.kind = kind,
                         .picture = picture,
                         .wanted = self->frame,
                         .due = self->seconds + SETTLING};
        (void)snprintf(oldest->target, sizeof oldest->target, "%s", target);
    }
    return &nothing;
}

const finding *inquire(inquiries *self, tr_answer_kind kind, const char *target) {
    return &want(self, kind, false, target)->found;
}

preview inquire_preview(inquiries *self, const char *hash) {
    return want(self, TR_ANSWER_ANY, true, format_text("/v1/stages/%s/preview", hash))->shown;
}

static void receive(const inquiries *self, slot *place) {
    finding *found = &place->asked->found;
    const tr_image *image = &place->asked->image;
    if (found->known) {
        tr_answer_release(&place->found.answer);
        place->found = *found;
        found->answer = (tr_answer){0};
    }
    if (image->pixels) {
        place->shown = preview_upload(image);
    }
    const tr_failure *failure = &found->failure;
    bool passing = *failure->id && !failure->refused;
    double pause = place->picture ? (double)INFINITY : FRESH;
    place->found.failure = *failure;
    place->due =
        self->seconds + (passing ? fmax(AFTER_FAILURE, (double)failure->retry_after) : pause);
    give_up(place);
}

void inquiries_frame(inquiries *self, double seconds) {
    self->seconds += seconds;
    for (slot *place = self->slots; place < self->slots + SLOT_LIMIT; place++) {
        if (place->asked && job_is_done(&place->asked->job)) {
            receive(self, place);
        } else if (place->wanted != self->frame) {
            give_up(place);
        } else if (!place->asked && self->seconds >= place->due) {
            ask(self, place);
        }
        if (place->shown.texture) {
            place->shown.opacity = (float)fmin(place->shown.opacity + seconds / FADE, 1);
        }
    }
    self->frame++;
}
