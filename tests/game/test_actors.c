/* Characters, objects and particles, judged by the instances that a view is given. */
#include <stdlib.h>
#include <string.h>

#include "game/rehearsal.h"
#include "render/actors/cast.h"
#include "render/actors/portrait.h"
#include "screens/shot.h"

#define GOAL FLOOR "},{'type':'goal','position':[0,0,-6]"

static motion *const run = &rehearsal.run;
static shot_studio studio;
static cast shown;
static draw_list list;
static const moment *ghost;

/* With no planes, nothing is out of view. */
static void look(void) {
    scene *stage = scene_create(rehearsal.loaded.document, rehearsal.loaded.stage, NULL);
    moment now = motion_moment(run, 1);
    camera view = camera_follow(&now, 1, NULL);
    drawing frame = {stage, &now, &view, .ghosts = ghost, .ghost_count = ghost != NULL};
    list = (draw_list){
        .drawing = &frame, .camera = &view, .quality = QUALITY_LOW, .seconds = (float)now.seconds};
    cast_gather(&shown, &list, &stage->world->dress);
    scene_destroy(stage);
}

static size_t count_of(model which) {
    return shown.models[which][0].count + shown.models[which][1].count +
           shown.models[which][2].count;
}

/* The first, which there must be. */
static instance *found(model which) {
    int fineness = 0;
    while (fineness < DETAIL_FINE && !shown.models[which][fineness].count) {
        fineness++;
    }
    assert_true(shown.models[which][fineness].count > 0);
    return shown.models[which][fineness].items;
}

static solids built(model which, motif theme) {
    solids shape = {.placement = glms_mat4_identity(), .detail = DETAIL_PLAIN};
    model_build(which, &(world_dress){.motif = theme}, &shape);
    return shape;
}

/* Between the free ends of the tape's halves. */
static float tape_gap(void) {
    look();
    const instance *pieces = found(MODEL_RIBBON);
    size_t count = count_of(MODEL_RIBBON);
    return glms_vec3_distance(glms_mat4_mulv3(pieces[count / 2 - 1].placement, xyz(1, 0, 0), 1),
                              glms_mat4_mulv3(pieces[count - 1].placement, xyz(1, 0, 0), 1));
}

TEST(the_tape_breaks_after_the_ball_and_the_winner_faces_the_camera) {
    rehearse("", GOAL "}", 1);
    assert_between(tape_gap(), 0, 0.02);
    assert_true(shown.figures[0].placed.placement.col[2].z < -0.49F);
    roll_until(TR_EVENT_GOAL);
    roll_on(run, 60, 0);
    assert_true(tape_gap() > 1.2F);
    assert_true(origin_of(found(MODEL_RIBBON)[4].placement).z < -6.3F);
    assert_true(shown.sprites.count > 150);
    moment now = motion_moment(run, 1);
    vec3s to_eye = flatten(glms_vec3_sub(camera_follow(&now, 1, NULL).eye, now.centre), now.up);
    assert_true(glms_vec3_dot(glms_vec3(shown.figures[0].placed.placement.col[2]), to_eye) > 0.49F);
    motion_jump(run, run->current);
    assert_true(tape_gap() > 1.2F);
    motion_restart(run);
    assert_between(tape_gap(), 0, 0.02);
}

TEST(a_closed_goal_counts_down_its_coins_and_then_gets_a_tape) {
    rehearse("",
             GOAL ",'coins':8},{'type':'coin','position':[0,0.5,-2],'value':7},{'type':'coin','"
                  "position':[0,0.5,-4]}",
             1);
    static const size_t strokes[] = {7, 2, 0}; /* of an 8, a 1 and nothing */
    for (int taken = 0; taken < 3; taken++) {
        look();
        assert_int_equal(count_of(MODEL_STROKE), strokes[taken]);
        assert_int_equal(count_of(MODEL_RIBBON) > 0, taken == 2);
        if (taken < 2) {
            roll_until(TR_EVENT_COIN);
            roll_on(run, 1, 0);
        }
    }
}

/* Which cells of a grid the model covers, seen from the front. */
static void trace(model which, motif theme, float cell, bool cells[32 * 32]) {
    solids shape = built(which, theme);
    const vertex *corners = shape.vertices.items;
    memset(cells, 0, sizeof(bool[32 * 32]));
    for (uint32_t sample = 0; sample < shape.vertices.count / 3 * 200; sample++) {
        const vertex *triangle = corners + (size_t)(sample / 200) * 3;
        vec3s point =
            glms_vec3_lerp(triangle[1].position, triangle[2].position, scatter(1, sample));
        point = glms_vec3_lerp(triangle[0].position, point, sqrtf(scatter(2, sample)));
        cells[(int)(point.y / cell + 16) * 32 + (int)(point.x / cell + 16)] = true;
    }
    tr_list_release(&shape.vertices);
}

static int difference(const bool *first, const bool *second) {
    int count = 0;
    for (int cell = 0; cell < 32 * 32; cell++) {
        count += first[cell] != second[cell];
    }
    return count;
}

TEST(warp_goals_and_motifs_differ_in_outline_and_warp_goals_sparkle) {
    bool cells[MOTIF_COUNT][32 * 32];
    for (int warp = 0; warp < 3; warp++) {
        rehearse("", text_of(GOAL ",'warp':%d}", warp + 1), 1);
        look();
        assert_int_equal(count_of((model)(MODEL_GOAL + warp)), 1);
        assert_int_equal(shown.sprites.count > 0, warp > 0);
        trace((model)(MODEL_GOAL + warp), MOTIF_STAR, 0.25F, cells[warp]);
        for (int other = 0; other < warp; other++) {
            assert_in_range(difference(cells[warp], cells[other]), 10, 1000);
        }
    }
    for (int theme = 0; theme < MOTIF_COUNT; theme++) {
        trace(MODEL_EMBLEM, (motif)theme, 0.07F, cells[theme]);
        for (int other = 0; other < theme; other++) {
            assert_in_range(difference(cells[theme], cells[other]), 40, 1000);
        }
    }
}

TEST(a_spring_flexes_along_its_launch_and_settles) {
    rehearse("",
             FLOOR "},{'type':'mesh','mesh':'builtin:box','position':[0,-0.2,-4],'scale':[2,0.42,2]"
                   ",'spring':[0,8,-6]}",
             1);
    look();
    float rest = glms_vec4_norm(found(MODEL_COIL)->placement.col[1]);
    roll_until(TR_EVENT_SPRING);
    roll_on(run, 10, 0);
    look();
    vec3s coil = glms_vec3(found(MODEL_COIL)->placement.col[1]);
    assert_true(glms_vec3_norm(coil) > 1.8F * rest);
    assert_near(glms_vec3_dot(glms_vec3_normalize(coil), xyz(0, 0.8F, -0.6F)), 1, 1e-4);
    roll_on(run, 240, 0);
    look();
    assert_near(glms_vec4_norm(found(MODEL_COIL)->placement.col[1]), rest, 0.02);
}

TEST(objects_have_the_simulations_sizes_and_react) {
    rehearse("", FLOOR "},{'type':'bumper','position':[0,0,-4],'radius':0.8}", 1);
    look();
    assert_near(found(MODEL_BUMPER_RING)->placement.m00, 0.8, 1e-4);
    roll_until(TR_EVENT_BUMPER);
    roll_on(run, 6, 0);
    look();
    assert_true(found(MODEL_BUMPER_RING)->placement.m00 > 1);

    rehearse("'clocks':{'c':{}},",
             FLOOR "},{'type':'switch','position':[0,0,-2],'on_touch':{'clock':'c','speed':0}}", 1);
    roll_until(TR_EVENT_SWITCH);
    roll_on(run, 20, 0);
    look();
    assert_between(found(MODEL_BUTTON)->placement.m11, 0.2, 0.4);

    for (model which = MODEL_GOAL; which <= MODEL_FAR_WARP_GOAL; which++) {
        solids gate = built(which, MOTIF_STAR);
        for (size_t index = 0; index < gate.vertices.count; index++) {
            vec3s point = ((vertex *)gate.vertices.items)[index].position;
            assert_false(fabsf(point.x) < 0.93F && point.y > 0.2F && point.y < 1.98F);
        }
        tr_list_release(&gate.vertices);
    }
}

TEST(each_cause_has_particles_and_a_still_ball_has_none) {
    static const struct {
        const char *nodes;
        int event; /* or -1 to stand still */
    } causes[] = {
        {FLOOR "},{'type':'volume','mesh':'builtin:box','position':[0,2,-9],'scale':[4,4,4],'"
               "effect':'wind','velocity':[3,0,0]}",
         -1},
        {FLOOR "},{'type':'mesh','mesh':'builtin:box','position':[0,0,-9],'scale':[4,1,4],'surface'"
               ":'gravity'}",
         -1},
        {FLOOR "},{'type':'coin','position':[0,0.5,-1]}", TR_EVENT_COIN},
        {FLOOR "},{'type':'powerup','effect':'grow','position':[0,0.5,-1]}", TR_EVENT_POWERUP},
        {FLOOR "},{'type':'mine','position':[0,0.5,-1.2]}", TR_EVENT_MINE},
    };
    for (size_t index = 0; index < TR_COUNT_OF(causes); index++) {
        rehearse("", causes[index].nodes, 1);
        if (causes[index].event >= 0) {
            roll_until((tr_event_kind)causes[index].event);
        }
        roll_on(run, 5, 0);
        look();
        assert_in_range(shown.sprites.count, 4, 200);
    }
    rehearse("", FLOOR "}", 1);
    size_t counts[3];
    for (int stage = 0; stage < 3; stage++) { /* still, raising dust, and striking sparks */
        roll_on(run, stage < 2 ? 110 : 300, stage ? FORWARD : 0);
        look();
        counts[stage] = shown.sprites.count;
    }
    assert_true(counts[0] == 0 && counts[1] > 5 && counts[2] > counts[1] + 10);
}

TEST(eight_balls_differ_in_colour_and_a_ghost_is_faint_with_no_shadow) {
    rehearse("", FLOOR "}", TR_MAX_PLAYERS);
    look();
    assert_int_equal(shown.glass.count, TR_MAX_PLAYERS);
    const instance *glass = shown.glass.items;
    for (int pair = 0; pair < 64; pair++) {
        float apart = glms_vec4_distance(glass[pair / 8].tint, glass[pair % 8].tint);
        assert_true(pair / 8 == pair % 8 || apart > 0.25F);
    }
    rehearse("", FLOOR "}", 1);
    motion other;
    assert_true(motion_create(&other, rehearsal.loaded.stage, NULL));
    roll_on(&other, 90, FORWARD);
    moment ahead = motion_moment(&other, 1);
    ghost = &ahead;
    look();
    ghost = NULL;
    assert_true(shown.figure_count == 2 && shown.figures[1].ghost && list.contact_count == 1);
    assert_between(((instance *)shown.glass.items)[1].tint.w, 0.2, 0.7);
    motion_release(&other);
}

TEST(no_pose_reaches_out_of_the_ball) {
    uint64_t seed = 7;
    for (character who = 0; who < CHARACTER_COUNT; who++) {
        solids shape = {.placement = glms_mat4_identity(), .detail = DETAIL_PLAIN};
        figures[who].build(&shape);
        for (uint32_t round = 0; round < case_count(40, 4000); round++) {
            gait moves = {.stride = (float)random_between(&seed, 0, 1),
                          .pace = (float)random_between(&seed, 0, 1)};
            float share = round % 2 ? 1 : (float)random_between(&seed, 0, 1);
            moves.weights[random_below(&seed, ANIMATION_COUNT)] += share;
            moves.weights[random_below(&seed, ANIMATION_COUNT)] += 1 - share;
            skeleton pose = rig_pose(who, &moves, (float)random_between(&seed, 0, 60));
            float reach = 0;
            for (size_t index = 0; index < shape.vertices.count; index += 3) {
                const vertex *point = (vertex *)shape.vertices.items + index;
                reach = fmaxf(reach, glms_vec3_norm(glms_mat4_mulv3(
                                         pose.joints[(int)point->layout.x], point->position, 1)));
            }
            assert_between(reach, 0.7, 1.03);
        }
        tr_list_release(&shape.vertices);
    }
}

TEST(drawing_changes_no_state_and_is_the_same_each_time) {
    rehearse("", GOAL "},{'type':'coin','position':[0,0.5,-5]}", 2);
    roll_until(TR_EVENT_GOAL);
    roll_on(run, 20, 0);
    uint64_t hash = tr_state_hash(run->stage, run->current);
    static unsigned char kept[sizeof(motion)];
    memcpy(kept, run, sizeof kept);
    look();
    size_t count = shown.sprites.count;
    instance last = ((instance *)shown.sprites.items)[count - 1];
    look();
    assert_int_equal(shown.sprites.count, count);
    assert_memory_equal((instance *)shown.sprites.items + count - 1, &last, sizeof last);
    assert_memory_equal(kept, run, sizeof kept);
    assert_true(tr_state_hash(run->stage, run->current) == hash);
}

TEST(a_portrait_lies_over_the_picture_in_its_square_alone) {
    target output = {0};
    portrait *painter = portrait_create(NULL);
    assert_true(painter && target_prepare(&output, TARGET_PICTURE, 96, 96));
    target_bind(&output);
    glClearColor(0, 1, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    assert_true(portrait_draw(
        painter, &(portrait_pose){CHARACTER_FOX, .turn = GLM_PIf, .x = 32, .size = 64}, &output));
    tr_image image;
    assert_true(target_read(&output, &image));
    const uint8_t *head = image.pixels + (size_t)(24 * 96 + 64) * 4;
    assert_true(head[0] > 200 && head[1] < 170 && head[2] < 100);
    assert_memory_equal(image.pixels + (size_t)(2 * 96 + 34) * 4, "\0\377\0", 3);
    assert_memory_equal(image.pixels + (size_t)(70 * 96 + 64) * 4, "\0\377\0", 3);
    free(image.pixels);
    portrait_destroy(painter);
    target_release(&output);
}

static int start(void **unused) {
    return harness_start(unused) ||
           !studio_open(&studio, &(shot_options){.quality = QUALITY_LOW}, false, NULL);
}

static int stop(void **unused) {
    cast_release(&shown);
    studio_close(&studio);
    return rehearsal_stop(unused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tape_breaks_after_the_ball_and_the_winner_faces_the_camera),
        cmocka_unit_test(a_closed_goal_counts_down_its_coins_and_then_gets_a_tape),
        cmocka_unit_test(warp_goals_and_motifs_differ_in_outline_and_warp_goals_sparkle),
        cmocka_unit_test(a_spring_flexes_along_its_launch_and_settles),
        cmocka_unit_test(objects_have_the_simulations_sizes_and_react),
        cmocka_unit_test(each_cause_has_particles_and_a_still_ball_has_none),
        cmocka_unit_test(eight_balls_differ_in_colour_and_a_ghost_is_faint_with_no_shadow),
        cmocka_unit_test(no_pose_reaches_out_of_the_ball),
        cmocka_unit_test(drawing_changes_no_state_and_is_the_same_each_time),
        cmocka_unit_test(a_portrait_lies_over_the_picture_in_its_square_alone),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
