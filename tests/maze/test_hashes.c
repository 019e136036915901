/* Players keep records on mazes, so these stages may change only with TR_MAZE_VERSION. */
#include "maze/maze.h"
#include "replay/playback.h"
#include "support/testing.h"

/* tests/cli/test_maze.py expects the first from the files too. */
static const struct {
    tr_maze_options options;
    const char *hash;
} goldens[] = {
    {{1, 25, 25, 0, 50, 3, 0}, "c31d1dd9460b858a54a00856aa05737754f443dd09ba94b75452623c8889b8d9"},
    {{0, 9, 9, 0, 50, 1, 0}, "af9b11692c6ea96566a830c2bb9f7f63e6f4223b5b2c5f06b8019e2728df2920"},
    {{4294967295U, 41, 41, 0, 50, 5, 0},
     "f29275f4401987399f19c04196ba6d9520fcbf292f4334b35a15388ceee9ec34"},
    {{77, 60, 18, 12, 100, 2, 0},
     "4c6edf65789fc5fcaac2e85df95cd4ec8328a6835066132c0c8891e973d6613b"},
    {{2024, 31, 75, 0, 0, 4, 0},
     "31d08e94eb5c1de042449e674c03ea26c02e09b1a6c8e378f4692321c06a7c7b"},
};

static void expect_hash(const tr_maze_options *options, const char *expected) {
    tr_maze *maze = tr_maze_create(options);
    tr_document *document = tr_maze_document(maze);
    tr_maze_destroy(maze);
    tr_stage *stage = tr_document_compile(document, NULL);
    assert_non_null(stage);
    char text[TR_STAGE_HASH_TEXT_SIZE];
    assert_string_equal(tr_stage_hash_text(text, tr_stage_get_facts(stage)->hash), expected);
    tr_stage_destroy(stage);
    tr_document_destroy(document);
}

TEST(version_1_gives_the_recorded_stages) {
    assert_int_equal(TR_MAZE_VERSION, 1);
    tr_maze_options defaults = tr_maze_defaults();
    defaults.seed = 1;
    expect_hash(&defaults, goldens[0].hash);
    for (size_t index = 0; index < TR_COUNT_OF(goldens); index++) {
        expect_hash(&goldens[index].options, goldens[index].hash);
    }
}

TEST(the_world_does_not_affect_play) {
    tr_maze_options options = goldens[0].options;
    for (options.world = 0; options.world < TR_MAZE_WORLDS; options.world++) {
        expect_hash(&options, goldens[0].hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(version_1_gives_the_recorded_stages),
                                       cmocka_unit_test(the_world_does_not_affect_play)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
