#include "screens/play/demo.h"

#include <stdlib.h>

#include "screens/play/playback.h"
#include "screens/play/venue.h"

#define CIRCLING_SECONDS 20

struct demo {
    game *owner;
    venue place;
    playback run; /* with no replay, only its motion is used */
    bool circling;
    double ahead; /* ticks earned and not yet run */
};

demo *demo_open(game *owner, const char *stage_path, const char *replay_path, tr_report *report) {
    demo *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->owner = owner;
    bool ready = venue_open(&self->place, NULL, stage_path, report);
    if (ready && replay_path) {
        ready = playback_open_file(&self->run, self->place.stage, replay_path, report);
    } else if (ready) {
        tr_arena arena = {0};
        const char *path = author_replay(&arena, self->place.document);
        self->circling = !path || !playback_open_file(&self->run, self->place.stage, path, NULL);
        tr_arena_release(&arena);
    }
    if (self->circling) {
        playback_close(&self->run);
        ready = motion_create(&self->run.motion, self->place.stage, NULL) &&
                timeline_create(&self->run.timeline, self->place.stage, NULL);
        self->run.end = CIRCLING_SECONDS * TR_TICKS_PER_SECOND;
    }
    if (!ready) {
        demo_close(self);
        return NULL;
    }
    return self;
}

void demo_close(demo *self) {
    if (self) {
        playback_close(&self->run);
        venue_close(&self->place);
        free(self);
    }
}

bool demo_advance(demo *self, double seconds) {
    if (!self) {
        return false;
    }
    self->run.motion.balls[0].character = character_named(self->owner->settings.character);
    for (uint32_t due = ticks_due(&self->ahead, seconds); due > 0; due--) {
        if (!playback_step(&self->run)) {
            playback_seek(&self->run, 0);
            return true;
        }
    }
    return false;
}

void demo_draw(demo *self, float left, float top, float width, float height) {
    if (!self) {
        return;
    }
    sight view = sight_behind(self->owner, &self->run.motion, 0, (float)self->ahead,
                              (rect){left, top, width, height});
    if (self->circling) {
        view.camera =
            camera_circle(&view.now, view.camera.aspect, self->place.subject, self->owner->seconds);
    }
    sight_draw(self->owner, &self->place, &view);
}
