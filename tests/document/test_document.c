#include "support/testing.h"

#include <trundle/sim.h>

#include "document/document.h"
#include "fixed/vector.h"

TEST(text_falls_back_to_the_nearest_language) {
    static const tr_translation all[] = {{"ja", "0"},    {"en-GB", "1"}, {"pt-PT", "2"},
                                         {"pt-BR", "3"}, {"pt", "4"},    {"en", "5"},
                                         {"", "6"}};
    static const struct {
        uint32_t count;
        const char *language, *expected;
    } rows[] = {{7, "pt_br.UTF-8", "3"}, {7, "pt-AO", "4"}, {4, "pt", "2"},
                {7, "fr", "6"},          {6, "fr", "5"},    {5, "fr", "1"},
                {1, "fr", "0"},          {7, NULL, "5"},    {0, "en", ""}};
    for (size_t row = 0; row < TR_COUNT_OF(rows); row++) {
        tr_text text = {all, rows[row].count};
        assert_string_equal(tr_text_choose(&text, rows[row].language), rows[row].expected);
    }
}

TEST(a_document_made_by_hand_compiles_in_order) {
    tr_document *document = tr_document_create();
    tr_document_add_spawn(document)->position = tr_vector_whole(0, 5, 0);
    uint32_t box = tr_document_add_builtin(document, &(tr_builtin){.shape = TR_BUILTIN_BOX});
    for (int index = 0; index < 100; index++) {
        tr_document_add_node(document)->play =
            (tr_node_description){.type = index % 2 ? TR_NODE_COIN : TR_NODE_MESH,
                                  .mesh = box,
                                  .position = tr_vector_whole(index, 0, 0)};
    }
    tr_stage *stage = tr_document_compile(document, NULL);
    assert_int_equal(tr_stage_get_facts(stage)->triangles, 600);
    tr_state *state = tr_state_create(stage, NULL);
    assert_vector(tr_state_node(stage, state, 38, TR_ZERO).pose.position, 37, 0, 0, 0);
    tr_state_destroy(state);
    tr_stage_destroy(stage);
    document->flawed = true;
    assert_null(tr_document_compile(document, NULL));
    tr_document_destroy(document);
}

TEST(an_animation_runs_to_its_last_key_of_either_kind) {
    tr_key keys[] = {{.point = {.time = tr_whole(2)}}, {.point = {.time = tr_whole(5)}}};
    tr_document_animation animation = {.play.channels[TR_POSITION_X] = {keys, 1},
                                       .looks[TR_LOOK_OPACITY] = {keys, 2}};
    assert_fixed(tr_animation_duration(&animation), 5, 0);
    animation.play.duration = tr_whole(7);
    assert_fixed(tr_animation_duration(&animation), 7, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_falls_back_to_the_nearest_language),
        cmocka_unit_test(a_document_made_by_hand_compiles_in_order),
        cmocka_unit_test(an_animation_runs_to_its_last_key_of_either_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
