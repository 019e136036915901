/* golden_mazes: generates each recorded maze, and fails if a stage hash differs. It needs no
 * library, so other platforms can run it. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "../../maze/recorded.h"
#include "replay/playback.h"

static void hash_maze(const tr_maze_options *options, char text[TR_STAGE_HASH_TEXT_SIZE]) {
    tr_maze *maze = tr_maze_create(options);
    tr_document *document = maze ? tr_maze_document(maze) : NULL;
    tr_stage *stage = document ? tr_document_compile(document, NULL) : NULL;
    if (stage) {
        tr_stage_hash_text(text, tr_stage_get_facts(stage)->hash);
    }
    tr_stage_destroy(stage);
    tr_document_destroy(document);
    tr_maze_destroy(maze);
}

int main(void) {
    int different = 0;
    for (size_t index = 0; index < TR_COUNT_OF(recorded_mazes); index++) {
        const tr_maze_options *options = &recorded_mazes[index].options;
        char hash[TR_STAGE_HASH_TEXT_SIZE] = "failed";
        hash_maze(options, hash);
        bool matches = strcmp(hash, recorded_mazes[index].hash) == 0;
        printf("%" PRIu32 " %s%s\n", options->seed, hash, matches ? "" : " CHANGED");
        different += !matches;
    }
    return different > 0;
}
