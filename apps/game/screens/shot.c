#include "screens/shot.h"

#include "base/report.h"
#include "screens/display.h"

/* The ball's spin and its sparks come from the whole run, so the replay is checked and then shown.
 */
static bool play_back(motion *run, const tr_stage *stage, const shot_options *options,
                      tr_report *report) {
    const tr_replay *replay = options->replay;
    if (!replay) {
        return motion_create(run, stage, NULL);
    }
    tr_state *state = tr_replay_start(replay, stage, report);
    bool faithful = state && tr_replay_seek(replay, stage, state, options->tick, report);
    tr_state_destroy(state);
    if (!faithful || !motion_create(run, stage, &tr_replay_get_facts(replay)->options)) {
        return false;
    }
    for (uint32_t tick = 0; tick < options->tick && tr_replay_inputs(replay, tick); tick++) {
        motion_step(run, tr_replay_inputs(replay, tick));
    }
    return true;
}

static bool draw(const display *screen, const scene *stage, const motion *run,
                 const shot_options *options, const target *output) {
    moment now = motion_moment(run, 1);
    float aspect = (float)options->width / (float)options->height;
    camera view = options->replay
                      ? camera_follow(&now, aspect, NULL)
                      : camera_overview(&now, aspect, stage->outline.items, stage->outline.count);
    if (!renderer_draw(screen->renderer, &(drawing){stage, &now, &view, output,
                                                    .seconds = now.seconds, .settled = true})) {
        return false;
    }
    if (options->replay) {
        hud_draw(screen->canvas, &(hud){.stage_name = displayed_name(stage->document)}, &now,
                 options->width, options->height);
    }
    return true;
}

static bool photograph(const display *screen, const scene *stage, const motion *run,
                       const shot_options *options, tr_image *image, tr_report *report) {
    target output = {0};
    if (!target_prepare(&output, TARGET_PICTURE, options->width, options->height)) {
        tr_report_add(report, TR_ERROR, "no_opengl", NULL, NULL,
                      "the graphics driver cannot draw a picture of %d x %d pixels", options->width,
                      options->height);
        return false;
    }
    bool taken = draw(screen, stage, run, options, &output) && target_read(&output, image);
    target_release(&output);
    return taken;
}

bool take_shot(const tr_loaded *loaded, const shot_options *options, tr_image *image,
               tr_report *report) {
    motion run = {0};
    display screen = {0};
    window_options hidden = {.width = 16, .height = 16, .offscreen = true};
    bool ready = play_back(&run, loaded->stage, options, report) &&
                 display_open(&screen, &hidden, options->quality, options->replay != NULL, report);
    scene *stage = ready ? scene_create(loaded->document, loaded->stage, report) : NULL;
    bool taken = stage && photograph(&screen, stage, &run, options, image, report);
    scene_destroy(stage);
    display_close(&screen);
    motion_release(&run);
    return taken;
}
