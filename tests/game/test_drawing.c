/* Shadows, wormholes, viewports and culling; what drawing costs, and that it changes nothing. */
#include <glob.h>
#include <stdlib.h>

#include "game/easel.h"

#define MATERIALS                                                                                  \
    "'materials': {'grey': {'color': '#a0a0a0', 'roughness': 1},"                                  \
    "'green': {'color': [0, 0.5, 0], 'lit': false}, 'pink': {'color': [0.5, 0, 0.5], 'lit': "      \
    "false}}"
/* One that is not solid has no pattern. */
#define FLOOR                                                                                      \
    "{'type': 'mesh', 'mesh': 'builtin:box', 'material': 'grey', 'position': [0, -0.5, 0],"        \
    " 'scale': [60, 1, 60], 'solid': false}"

TEST(the_sun_casts_shadows_and_the_ball_has_one_straight_under_it) {
    for (quality level = QUALITY_LOW; level <= QUALITY_HIGH; level += 2) {
        easel *shown =
            easel_stage(level, MATERIALS, FLOOR "," BOX("grey", -15, 2.3, -10, 20, 0.1, 20));
        float open = colour_at(shown, 10, 0, -10).g;
        assert_true(colour_at(shown, -10, 0, -10).g < 0.85F * open);
        assert_true(colour_at(shown, 0, 0, 0.3F).g < 0.8F * open);
        assert_near(colour_at(shown, 0, 0, 1).g, open, 12);
    }
}

TEST(a_wormhole_shows_its_far_side_and_not_what_is_behind_the_exit) {
    for (quality level = QUALITY_LOW; level <= QUALITY_HIGH; level += 2) {
        easel *shown = easel_stage(
            level, MATERIALS,
            FLOOR ","
                  "{'type': 'wormhole', 'name': 'in', 'to': 'out', 'position': [2, 0, -2]},"
                  "{'type': 'wormhole', 'name': 'out', 'to': 'in', 'position': [200, 0, 0],"
                  " 'rotation': [0, 90, 0]}," BOX("green", 196, 0, 0, 1, 30,
                                                  30) "," BOX("pink", 202, 0, 0, 1, 30, 30));
        vec3s seen = colour_at(shown, 2, 1, -2);
        assert_true(seen.g > 140 && seen.r < 70 && seen.b < 70);
    }
}

TEST(a_viewport_leaves_the_other_pixels_alone) {
    for (quality level = QUALITY_LOW; level <= QUALITY_HIGH; level++) {
        easel *shown = easel_stage(level, MATERIALS, BOX("green", 0, 0, -3, 90, 90, 1));
        int width = shown->output.width;
        glClearBufferfv(GL_COLOR, 0, (GLfloat[]){1, 0, 0, 1});
        shown->view.area = (viewport){width / 2, 0, width / 2, 60};
        easel_draw(shown);
        for (int index = 0; index < width * shown->output.height; index++) {
            const uint8_t *pixel = shown->image.pixels + (size_t)index * 4;
            bool inside = index % width >= width / 2 && index / width < 60;
            assert_int_equal(pixel[0] == 255 && pixel[1] == 0, !inside);
            assert_int_equal(pixel[3], 255);
        }
    }
}

TEST(chunks_out_of_view_are_not_drawn) {
    const char *nodes = FLOOR;
    for (int index = 1; index <= 24; index++) {
        nodes = text_of("%s, {'type': 'mesh', 'mesh': 'builtin:sphere', 'material': 'green',"
                        "'position': [0, 1, %d]}",
                        nodes, 20 * index);
    }
    easel *shown = easel_stage(QUALITY_LOW, MATERIALS, nodes);
    easel_draw(shown); /* with its shadows kept */
    size_t ahead = renderer_cost(shown->renderer).triangles;
    renderer_warm_up(shown->renderer);
    easel_draw(shown);
    size_t spheres = shown->scene->runs.facets.count - 12;
    assert_true(spheres > 3000);
    assert_true(renderer_cost(shown->renderer).triangles >= ahead + spheres);
}

/* A row of 21 posts, of which every other rises by 2 m. The ball hides the middle ones. */
TEST(many_movers_share_draw_calls_and_each_moves_alone) {
    const char *nodes = FLOOR;
    for (int post = -10; post <= 10; post++) {
        nodes = text_of("%s, {'type': 'mesh', 'mesh': 'builtin:box', 'material': 'green',"
                        "'animation': '%s', 'position': [%.1f, 0, -4], 'scale': [0.3, 1, 0.3]}",
                        nodes, post % 2 ? "stay" : "rise", 0.3 * post);
    }
    const char *root =
        MATERIALS ", 'animations': {'stay': {'channels': {'position.y': [[0, 0]]}},"
                  "'rise': {'loop': 'once', 'channels': {'position.y': [[0, 0], [0.1, 2]]}}}";
    for (quality level = QUALITY_LOW; level <= QUALITY_HIGH; level += 2) {
        size_t bare = renderer_cost(easel_stage(level, root, FLOOR)->renderer).calls;
        easel *shown = easel_stage(level, root, nodes);
        easel_step(shown, 20);
        easel_draw(shown);
        assert_in_range(renderer_cost(shown->renderer).calls, 1, bare + 8);
        for (int post = -10; post <= 10; post++) {
            vec3s seen = colour_at(shown, 0.3F * (float)post, post % 2 ? 0.25F : 2, -3.9F);
            assert_true(abs(post) < 5 || (seen.g > 150 && seen.r < 40));
        }
    }
}

TEST(shipped_stages_take_under_200_calls_and_drawing_changes_no_hash) {
    glob_t found;
    assert_int_equal(glob(TRUNDLE_SOURCE_FOLDER "/data/stages/*/stage.json", 0, NULL, &found), 0);
    size_t most = 0;
    glEnable(GL_RASTERIZER_DISCARD); /* the calls are the same, and far quicker */
    for (size_t index = 0; index < found.gl_pathc; index++) {
        easel *shown = easel_load(QUALITY_HIGH, found.gl_pathv[index]);
        size_t calls = renderer_cost(shown->renderer).calls;
        most = calls > most ? calls : most;
        easel_step(shown, 30);
        const tr_list *outline = &shown->scene->outline;
        shown->camera = camera_overview(&shown->now, 1.6F, outline->items, outline->count);
        easel_draw(shown);
        calls = renderer_cost(shown->renderer).calls;
        most = calls > most ? calls : most;
        if (most >= 200) {
            fail_msg("%s takes %zu draw calls", found.gl_pathv[index], most);
        }
        tr_state *unseen = tr_state_create(shown->loaded.stage, NULL);
        for (int tick = 0; tick < 30; tick++) {
            tr_step(shown->loaded.stage, unseen, &(tr_input){0}, NULL);
        }
        assert_int_equal(tr_state_hash(shown->loaded.stage, shown->run.current),
                         tr_state_hash(shown->loaded.stage, unseen));
        tr_state_destroy(unseen);
    }
    glDisable(GL_RASTERIZER_DISCARD);
    globfree(&found);
    print_message("at most %zu draw calls\n", most);
    assert_in_range(most, 10, 199);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_casts_shadows_and_the_ball_has_one_straight_under_it),
        cmocka_unit_test(a_wormhole_shows_its_far_side_and_not_what_is_behind_the_exit),
        cmocka_unit_test(a_viewport_leaves_the_other_pixels_alone),
        cmocka_unit_test(chunks_out_of_view_are_not_drawn),
        cmocka_unit_test(many_movers_share_draw_calls_and_each_moves_alone),
        cmocka_unit_test(shipped_stages_take_under_200_calls_and_drawing_changes_no_hash),
    };
    return cmocka_run_group_tests(tests, easel_start, easel_stop);
}
