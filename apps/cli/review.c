#include "cli/review.h"

#include <inttypes.h>
#include <trundle/real.h>

#include "base/report.h"
#include "format/image/image.h"
#include "sim/state.h"
#include "sound/review.h"

static void review_picture(const char *file, tr_report *report) {
    tr_image image;
    tr_image_read(file, report, &image);
    tr_image_release(&image);
}

static void review_spawns(const tr_document *document, tr_fixed fall_height, tr_report *report) {
    for (uint32_t index = 0; index < document->spawn_count; index++) {
        const tr_spawn_description *spawn = &document->spawns[index];
        if (spawn->position.y.raw < fall_height.raw) {
            tr_report_add(report, TR_WARNING, "spawn_too_low", document->play.file, spawn->label,
                          "at a height of %.9g it is below the fall height of %.9g, so the ball "
                          "falls out at once",
                          tr_fixed_to_double(spawn->position.y), tr_fixed_to_double(fall_height));
        }
    }
}

/* One tick pushes a ball out of whatever it overlaps, unless there is no room for it. */
static void review_room(const tr_loaded *loaded, tr_report *report) {
    const tr_document *document = loaded->document;
    uint32_t count =
        document->spawn_count < TR_MAX_PLAYERS ? document->spawn_count : TR_MAX_PLAYERS;
    for (uint32_t player = 0; player < count; player++) {
        tr_options alone = {.players = (uint8_t)(player + 1),
                            .absent = (uint8_t)((1U << player) - 1)};
        tr_state *state = tr_state_create(loaded->stage, &alone);
        if (!state) {
            return;
        }
        tr_step(loaded->stage, state, (tr_input[TR_MAX_PLAYERS]){0}, NULL);
        if (state->balls[player].squeezed) {
            tr_report_add(report, TR_WARNING, "spawn_in_solid", document->play.file,
                          document->spawns[player].label,
                          "the ball starts inside a solid, or in a gap too small for it; the "
                          "position is that of its centre");
        }
        tr_state_destroy(state);
    }
}

static void review_goals(const tr_document *document, uint64_t coin_value, tr_report *report) {
    for (uint32_t index = 0; index < document->node_count; index++) {
        const tr_node_description *node = &document->nodes[index].play;
        if (node->quota > coin_value) {
            tr_report_add(report, TR_WARNING, "goal_never_opens", document->play.file, node->label,
                          "this goal needs coins worth %" PRIu32
                          ", but all of the stage's are worth %" PRIu64,
                          node->quota, coin_value);
        }
    }
}

void review_stage(const tr_loaded *loaded, tr_report *report) {
    const tr_document *document = loaded->document;
    if (!document) {
        return;
    }
    for (uint32_t index = 0; index < document->texture_count; index++) {
        if (document->textures[index].file) {
            review_picture(document->textures[index].file, report);
        }
    }
    review_sounds(document, report);
    if (loaded->stage) {
        const tr_stage_facts *facts = tr_stage_get_facts(loaded->stage);
        review_spawns(document, facts->fall_height, report);
        review_room(loaded, report);
        review_goals(document, facts->coin_value, report);
    }
}
