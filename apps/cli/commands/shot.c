/* `trundle shot`: a picture of a stage, or of a moment of a replay. */
#include "screens/shot.h"

#include "cli/command.h"
#include "cli/commands/shot_many.h"
#include "cli/loading.h"
#include "cli/options.h"
#include "cli/picture_options.h"
#include "common/replay_file.h"

static exit_status shoot(invocation *call, const shot_options *options) {
    named_stage stage = {0};
    tr_image image = {0};
    exit_status status = STATUS_FAILED;
    bool loaded = load_named_stage(call, &stage, call->operand);
    if (loaded && !check_output(call, "-o", &stage)) {
        status = STATUS_USAGE;
    } else if (loaded && take_shot(&stage.loaded, options, &image, call->report) &&
               write_png(option_text(call, "-o"), &image, call->report)) {
        json_object_set_new(call->result, "width", json_integer(image.width));
        json_object_set_new(call->result, "height", json_integer(image.height));
        status = STATUS_DONE;
    }
    tr_image_release(&image);
    tr_loaded_release(&stage.loaded);
    return status;
}

static exit_status shoot_replay(invocation *call, shot_options options, const char *path) {
    tr_replay *replay = replay_file_read(path, call->report);
    if (!replay) {
        return STATUS_FAILED;
    }
    uint32_t length = tr_replay_get_facts(replay)->ticks;
    if (options.tick > length && option_text(call, "--tick")) {
        tr_report_add(call->report, TR_WARNING, "past_the_end", path, NULL,
                      "the replay ends at tick %u, so that is shown and not tick %u", length,
                      options.tick);
    }
    options.replay = replay;
    exit_status status = shoot(call, &options);
    tr_replay_destroy(replay);
    return status;
}

static exit_status run(invocation *call) {
    const char *replay = option_text(call, "--replay");
    shot_options options = {.width = replay ? 1280 : 512,
                            .height = replay ? 720 : 512,
                            .quality = QUALITY_STILL,
                            .tick = TR_MAX_TICKS};
    if (!option_size(call, &options.width, &options.height) ||
        !option_quality(call, &options.quality) ||
        !option_number(call, "--tick", 0, TR_MAX_TICKS, &options.tick)) {
        return STATUS_USAGE;
    }
    if (!replay && option_text(call, "--tick")) {
        return usage_error(call, "--tick needs --replay");
    }
    char path[PATH_SIZE];
    if (names_many_stages(path, call->operand)) {
        return replay ? usage_error(call, "--replay needs one stage, and this names several")
                      : shoot_many(call, &options, path);
    }
    return replay ? shoot_replay(call, options, replay) : shoot(call, &options);
}

const command shot_command = {
    .name = "shot",
    .operand = "STAGE",
    .summary = "Draws previews of stages, or a moment of a replay, with no display",
    .options =
        {{.name = "-o",
          .value = "PNG",
          .help = "The picture to write; for several stages, a folder",
          .required = true},
         {.name = "--size", .value = "WxH", .help = "In pixels (512x512; with a replay, 1280x720)"},
         {.name = "--replay", .value = "FILE", .help = "Shows the player's view in this replay"},
         {.name = "--tick", .value = "N", .help = "After this many of its ticks (all of them)"},
         {.name = "--quality",
          .value = "LEVEL",
          .help = "Draws as the game does at low, medium or high"}},
    .run = run};
