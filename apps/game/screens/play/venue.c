#include "screens/play/venue.h"

#include <string.h>
#include <strings.h>

#include "format/files/path.h"
#include "render/camera_subject.h"

bool venue_open(venue *self, const tr_loaded *loaded, const char *path, tr_report *report) {
    *self = (venue){0};
    if (!loaded) {
        self->owned = tr_load(path, report);
        loaded = &self->owned;
    }
    self->document = loaded->document;
    self->stage = loaded->stage;
    motion run = {0};
    if (!self->stage || !motion_create(&run, self->stage, NULL)) {
        return false;
    }
    moment start = motion_moment(&run, 0);
    self->subject = subject_box(self->document, &start);
    self->scene = scene_create(self->document, self->stage, report);
    self->map = self->scene ? minimap_create(self->document, &start, self->subject, report) : NULL;
    motion_release(&run);
    return self->map != NULL;
}

void venue_close(venue *self) {
    minimap_destroy(self->map);
    scene_destroy(self->scene);
    tr_loaded_release(&self->owned);
    *self = (venue){0};
}

const char *displayed_name(const tr_document *document) {
    const char *name = tr_text_choose(&document->metadata.name, translate_language());
    const char *file = tr_path_name(document->play.file ? document->play.file : "");
    const char *ending = strrchr(file, '.');
    bool usual = strcasecmp(file, "stage.json") == 0 || strcasecmp(file, "config.json") == 0;
    if (!*name && ending && !usual) {
        name = format_text("%.*s", (int)(ending - file), file);
    } else if (!*name && document->folder) {
        name = tr_path_name(document->folder);
    }
    return *name && *name != '.' ? name : translate("play.untitled");
}

camera_options camera_options_of(const settings *chosen) {
    const camera_settings *taste = &chosen->camera;
    return (camera_options){taste->distance, taste->height, taste->field_of_view,
                            taste->shown_tilt * CAMERA_USUAL.tilt};
}

static viewport pixels_of(const target *output, rect shares) {
    float width = (float)output->width;
    float height = (float)output->height;
    float left = roundf(shares.x * width);
    float top = roundf(shares.y * height);
    return (viewport){(int)left, (int)top,
                      (int)fmaxf(roundf((shares.x + shares.width) * width) - left, 1),
                      (int)fmaxf(roundf((shares.y + shares.height) * height) - top, 1)};
}

sight sight_behind(const game *owner, const motion *run, uint32_t player, float ahead,
                   rect shares) {
    viewport area = pixels_of(&owner->output, shares);
    camera_options taste = camera_options_of(&owner->settings);
    sight view = {shares, .now = motion_follow(run, player, ahead)};
    view.camera = camera_follow(&view.now, (float)area.width / (float)area.height, &taste);
    return view;
}

void sight_draw(game *owner, const venue *place, const sight *view) {
    drawing wanted = {.scene = place->scene,
                      .now = &view->now,
                      .camera = &view->camera,
                      .output = &owner->output,
                      .area = pixels_of(&owner->output, view->shares),
                      .ghosts = &view->ghost,
                      .ghost_count = view->ghost.motion ? 1 : 0,
                      .pulse = sound_pulse(owner->sound),
                      .seconds = owner->seconds};
    if (!renderer_draw(owner->renderer, &wanted)) {
        game_quit(owner); /* the renderer has reported why */
    }
}

vec2s sight_draw_hud(game *owner, const venue *place, const sight *view, hud shown) {
    vec2s size = canvas_viewport(owner->canvas, view->shares);
    shown.stage_name = displayed_name(place->document);
    shown.map = owner->settings.show_minimap ? place->map : NULL;
    shown.ghost = view->ghost.motion ? &view->ghost : NULL;
    hud_draw(owner->canvas, size, &shown, &view->now);
    return size;
}

sound_stage venue_sound(const venue *place, const motion *run, uint32_t player) {
    sound_stage heard = {place->document, place->stage, .player = player};
    for (uint32_t index = 0; index < run->players; index++) {
        heard.characters[index] = characters[run->balls[index].character].id;
    }
    return heard;
}

void venue_begin_sound(game *owner, const venue *place, const motion *run, uint32_t player) {
    sound_stage heard = venue_sound(place, run, player);
    sound_begin_stage(owner->sound, &heard);
}

void venue_end_sound(game *owner) {
    sound_end_stage(owner->sound);
    sound_pause(owner->sound, false);
    sound_speed(owner->sound, 1);
}

/* From 0 to 1. */
static float knock_of(const tr_event *event) {
    switch (event->kind) {
    case TR_EVENT_IMPACT:
    case TR_EVENT_BALL_HIT:
        return glm_clamp_zo((to_float(event->amount) - 2) / 14);
    case TR_EVENT_SPRING:
    case TR_EVENT_BUMPER:
    case TR_EVENT_GOAL:
        return 0.55F;
    case TR_EVENT_MINE:
    case TR_EVENT_CRUSHED:
        return 1;
    default:
        return 0;
    }
}

void rumble_for(game *owner, const motion *run, uint32_t player, int seat) {
    float hardest = 0;
    for (uint32_t index = 0; index < run->events.count; index++) {
        if (run->events.events[index].player == player) {
            hardest = fmaxf(hardest, knock_of(&run->events.events[index]));
        }
    }
    if (hardest > 0) {
        game_rumble(owner, seat, 0.15F + 0.85F * hardest, 0.06 + 0.2 * hardest);
    }
}
