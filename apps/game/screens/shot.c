#include "screens/shot.h"

#include "render/camera_subject.h"
#include "screens/play/playback.h"
#include "screens/play/venue.h"
#include "ui/hud/banner.h"

/* The ball's spin and its sparks come from the whole run, so every tick of it is shown. */
static bool play_back(playback *run, const tr_stage *stage, const shot_options *options,
                      tr_report *report) {
    if (!options->replay) {
        return motion_create(&run->motion, stage, NULL);
    }
    bool opened = playback_open(run, stage, options->replay, report);
    for (uint32_t tick = 0; opened && tick < options->tick && tick < run->facts.ticks; tick++) {
        playback_step(run);
    }
    return opened;
}

static bool draw(const shot_studio *studio, const venue *place, const motion *run, bool following,
                 const target *output) {
    moment now = motion_moment(run, 1);
    float aspect = (float)output->width / (float)output->height;
    const tr_list *outline = &place->scene->outline;
    camera view =
        following ? camera_follow(&now, aspect, NULL)
                  : camera_on_subject(place->subject, &now, aspect, outline->items, outline->count);
    if (!renderer_draw(studio->renderer, &(drawing){place->scene, &now, &view, output,
                                                    .seconds = now.seconds, .settled = true})) {
        return false;
    }
    if (following) {
        vec2s size = canvas_begin(studio->canvas, output->width, output->height);
        hud shown = {displayed_name(place->document), .map = place->map, .shows_score = true};
        hud_draw(studio->canvas, size, &shown, &now);
        if (now.player->phase != TR_PHASE_PLAYING) {
            banner_for(studio->canvas, size, &now);
        }
        canvas_flush(studio->canvas);
    }
    return true;
}

static bool prepare_output(target *output, const shot_options *options, tr_report *report) {
    bool prepared = target_prepare(output, TARGET_PICTURE, options->width, options->height);
    if (!prepared) {
        tr_report_add(report, TR_ERROR, "no_opengl", NULL, NULL,
                      "the graphics driver cannot draw a picture of %d x %d pixels", options->width,
                      options->height);
    }
    return prepared;
}

bool studio_open(shot_studio *studio, const shot_options *options, bool hud_wanted,
                 tr_report *report) {
    window_options hidden = {.width = 16, .height = 16, .offscreen = true};
    *studio = (shot_studio){.window = window_open(&hidden, report)};
    studio->renderer = studio->window ? renderer_create(options->quality, report) : NULL;
    studio->canvas = studio->renderer && hud_wanted ? canvas_create(report) : NULL;
    translate_choose(NULL, report);
    return studio->renderer && (studio->canvas || !hud_wanted);
}

void studio_close(shot_studio *studio) {
    canvas_destroy(studio->canvas);
    renderer_destroy(studio->renderer);
    window_close(studio->window);
    *studio = (shot_studio){0};
}

bool studio_shoot(const shot_studio *studio, const tr_loaded *loaded, const shot_options *options,
                  tr_image *image, tr_report *report) {
    playback run = {0};
    venue place = {0};
    target output = {0};
    bool taken = play_back(&run, loaded->stage, options, report) &&
                 venue_open(&place, loaded, NULL, report) &&
                 prepare_output(&output, options, report) &&
                 draw(studio, &place, &run.motion, options->replay != NULL, &output) &&
                 target_read(&output, image);
    target_release(&output);
    venue_close(&place);
    playback_close(&run);
    return taken;
}

bool take_shot(const tr_loaded *loaded, const shot_options *options, tr_image *image,
               tr_report *report) {
    shot_studio studio;
    bool taken = studio_open(&studio, options, options->replay != NULL, report) &&
                 studio_shoot(&studio, loaded, options, image, report);
    studio_close(&studio);
    return taken;
}
