/* `trundle maze`. If writing fails or is interrupted, all of it is taken back. */
#include "maze/maze.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/interrupts.h"
#include "cli/json.h"
#include "cli/options.h"
#include "common/terminal.h"
#include "format/files/path.h"
#include "format/image/image.h"
#include "format/write/write.h"

static bool option_world(invocation *call, uint32_t *world) {
    const char *names[TR_MAZE_WORLDS + 1] = {0};
    for (uint32_t index = 0; index < TR_MAZE_WORLDS; index++) {
        names[index] = tr_maze_worlds[index].name;
    }
    return option_choice(call, "--world", names, world);
}

static bool read_options(invocation *call, tr_maze_options *options) {
    int width = (int)options->width;
    int height = (int)options->height;
    bool read =
        option_number(call, "--seed", 0, UINT32_MAX, &options->seed) &&
        option_sides(call, "41x25", TR_MAZE_MIN_SIDE, TR_MAZE_MAX_SIDE, &width, &height) &&
        option_number(call, "--rooms", TR_MAZE_MIN_ROOMS, TR_MAZE_MAX_ROOMS, &options->rooms) &&
        option_number(call, "--windiness", 0, 100, &options->windiness) &&
        option_number(call, "--difficulty", 1, TR_MAZE_DIFFICULTIES, &options->difficulty) &&
        option_world(call, &options->world);
    options->width = (uint32_t)width;
    options->height = (uint32_t)height;
    return read;
}

static bool has_memory(tr_report *report, const void *made) {
    if (!made) {
        tr_report_add(report, TR_ERROR, "out_of_memory", NULL, NULL,
                      "there is not enough memory to make the maze");
    }
    return made != NULL;
}

static bool write_plan(tr_draft *draft, const char *folder, const tr_maze *maze) {
    tr_image image = {0};
    size_t size = 0;
    uint8_t *bytes = tr_maze_plan(maze, &image) ? tr_image_encode_png(&image, &size) : NULL;
    FILE *stream = has_memory(draft->report, bytes)
                       ? tr_draft_open(draft, tr_path_join(&draft->arena, folder, "plan.png"))
                       : NULL;
    if (stream) {
        fwrite(bytes, 1, size, stream);
    }
    free(bytes);
    tr_image_release(&image);
    return stream && tr_draft_close(draft, stream);
}

static void describe(invocation *call, const tr_maze *maze, const tr_stage_facts *facts) {
    json_object_update_new(call->result,
                           json_pack("{so si si si si si}", "hash", hash_as_json(facts->hash),
                                     "generator", TR_MAZE_VERSION, "rooms", (int)maze->room_count,
                                     "locks", (int)maze->lock_count, "coins", (int)facts->coins,
                                     "time_limit", (int)maze->time_limit));
    if (maze->room_count < maze->options.rooms) {
        tr_report_add(call->report, TR_WARNING, "fewer_rooms", NULL, NULL,
                      "there was space for %" PRIu32 " of the %" PRIu32
                      " rooms; a larger --size holds more",
                      maze->room_count, maze->options.rooms);
    }
    if (!call->json) {
        printf("Wrote maze %" PRIu32 " (%" PRIu32 " rooms, %" PRIu32 " lock%s, %" PRIu32
               " coins, %" PRIu32 " seconds) into ",
               maze->options.seed, maze->room_count, maze->lock_count,
               maze->lock_count == 1 ? "" : "s", facts->coins, maze->time_limit);
        print_escaped(stdout, option_text(call, "-o"));
        putchar('\n');
    }
}

static bool write_maze(invocation *call, tr_draft *draft, const tr_maze_options *options) {
    const char *folder = option_text(call, "-o");
    tr_maze *maze = tr_maze_create(options);
    tr_loaded made = {.document = maze ? tr_maze_document(maze) : NULL};
    tr_stage_facts facts;
    bool done = has_memory(call->report, made.document) && write_plan(draft, folder, maze) &&
                tr_write_document(draft, folder, &made, &facts);
    if (was_interrupted()) {
        tr_report_add(call->report, TR_ERROR, "interrupted", folder, NULL,
                      "making the maze was interrupted");
        done = false;
    }
    if (done) {
        describe(call, maze, &facts);
    }
    tr_loaded_release(&made);
    tr_maze_destroy(maze);
    return done;
}

static exit_status run_maze(invocation *call) {
    tr_maze_options options = tr_maze_defaults();
    if (!read_options(call, &options)) {
        return STATUS_USAGE;
    }
    tr_draft draft = {0};
    catch_interrupts();
    bool done = tr_draft_start(&draft, option_text(call, "-o"), call->report) &&
                write_maze(call, &draft, &options);
    if (!done) {
        tr_draft_undo(&draft, 0);
    }
    tr_draft_release(&draft);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const command maze_command = {
    .name = "maze",
    .summary = "Generates a maze as an editable stage, with a plan of it",
    .options = {{"--seed", "N", "Any number from 0 to 4294967295", true},
                {"-o", "DIR", "The folder to write, which must be new or empty", true},
                {"--size", "WxH", "In tiles, from 9 to 401 a side (25x25)", false},
                {"--rooms", "N", "How many rooms to try for (4, and one for every 88 tiles)",
                 false},
                {"--windiness", "N", "How much corridors wind, from 0 to 100 (50)", false},
                {"--difficulty", "N", "From 1 to 5 (3)", false},
                {"--world", "NAME",
                 "meadow (the default), canyon, glacier, workshop, volcano or neon", false}},
    .run = run_maze,
};
