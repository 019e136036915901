#include "library/previews.h"

#include <math.h>
#include <stdlib.h>

#include "common/folders.h"
#include "library/pictures.h"
#include "render/texture.h"

enum {
    SLOT_LIMIT = 72,
    UPLOADS_A_FRAME = 2
};

#define FADE_SECONDS 0.2

typedef struct slot {
    const library_entry *entry;
    picture_load *load;
    preview shown;
    uint64_t wanted; /* the last frame in which it was */
} slot;

struct previews {
    worker *reader, *painter; /* apart, so that a slow rendering holds up no other picture */
    char program[PATH_SIZE];  /* empty if this process is not trundle */
    uint64_t frame;
    slot slots[SLOT_LIMIT];
};

previews *previews_open(void) {
    previews *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->frame = 1;
    self->reader = worker_create();
    self->painter = worker_create();
    find_own_program(self->program);
    if (!self->reader || !self->painter) {
        previews_close(self);
        return NULL;
    }
    return self;
}

static void empty(slot *place) {
    job_release(place->load ? &place->load->job : NULL);
    if (place->shown.texture) {
        glDeleteTextures(1, &place->shown.texture);
    }
    *place = (slot){0};
}

void previews_close(previews *self) {
    if (self) {
        for (size_t index = 0; index < SLOT_LIMIT; index++) {
            empty(&self->slots[index]);
        }
        worker_destroy(self->reader);
        worker_destroy(self->painter);
        free(self);
    }
}

preview previews_get(previews *self, const library_entry *entry) {
    if (entry->is_course && !*entry->picture && entry->member_count > 0) {
        entry = entry->members[0];
    }
    if (entry->status != ENTRY_READY) {
        return (preview){0};
    }
    slot *oldest = self->slots;
    for (slot *place = self->slots; place < self->slots + SLOT_LIMIT; place++) {
        if (place->entry == entry) {
            place->wanted = self->frame;
            return place->shown;
        }
        oldest = place->wanted < oldest->wanted ? place : oldest;
    }
    if (oldest->wanted != self->frame) {
        empty(oldest);
        *oldest = (slot){entry, load_picture(self->reader, entry, NULL), .wanted = self->frame};
    }
    return (preview){0};
}

preview preview_upload(const tr_image *image) {
    preview made = {texture_create(), (float)image->width / (float)image->height, 0};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)image->width, (GLsizei)image->height, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return made;
}

/* Neverball squeezes its screenshots into squares. */
static void upload(slot *place, const tr_image *image) {
    place->shown = preview_upload(image);
    if (place->entry->source == SOURCE_NEVERBALL && image->width == image->height) {
        place->shown.aspect = 4.0F / 3;
    }
}

static void receive(previews *self, slot *place) {
    picture_load *load = place->load;
    place->load = NULL;
    if (load->image.pixels) {
        upload(place, &load->image);
    } else if (!load->program && self->program[0] && !place->entry->is_course) {
        place->load = load_picture(self->painter, place->entry, self->program);
    }
    job_release(&load->job);
}

void previews_frame(previews *self, double seconds) {
    int uploads = 0;
    for (slot *place = self->slots; place < self->slots + SLOT_LIMIT; place++) {
        if (place->load && place->wanted != self->frame) {
            empty(place);
        } else if (place->load && job_is_done(&place->load->job) && uploads < UPLOADS_A_FRAME) {
            uploads += place->load->image.pixels != NULL;
            receive(self, place);
        } else if (place->shown.texture) {
            place->shown.opacity = (float)fmin(place->shown.opacity + seconds / FADE_SECONDS, 1);
        }
    }
    self->frame++;
}
