/* Curves against Blender's own evaluation, as tools/fixtures/blender_curves.py recorded it. An
 * argument names another recording. */
#include "support/sketch.h"

#include <jansson.h>
#include <string.h>

#define FRAME_RATE 30

static const char *recording = TRUNDLE_SOURCE_FOLDER "/tests/stage/blender_curves.json";

static double number_at(const json_t *list, size_t index) {
    return json_number_value(json_array_get(list, index));
}

static tr_curve_point point_at(const json_t *key, size_t index) {
    return (tr_curve_point){.time = FIXED(number_at(key, index) / FRAME_RATE),
                            .value = FIXED(number_at(key, index + 1))};
}

static void add_key(sketch *plan, const json_t *recorded) {
    const char *kind = json_string_value(json_array_get(recorded, 0));
    tr_interpolation other = strcmp(kind, "LINEAR") == 0 ? TR_LINEAR : TR_CONSTANT;
    *sketch_key(plan, 1, TR_POSITION_X, 0, 0) =
        (tr_key){.point = point_at(recorded, 1),
                 .interpolation = strcmp(kind, "BEZIER") == 0 ? TR_BEZIER : other,
                 .has_in = true,
                 .has_out = true,
                 .in = point_at(recorded, 3),
                 .out = point_at(recorded, 5)};
}

static double worst_error(const json_t *curve) {
    sketch plan;
    size_t index;
    json_t *item;
    sketch_start(&plan);
    json_array_foreach(json_object_get(curve, "keys"), index, item) {
        add_key(&plan, item);
    }
    plan.animations[0].loop = TR_ONCE;
    sketch_node(&plan, (tr_node_description){.animation = 1});
    sketch_run run = sketch_play(&plan);
    double worst = json_array_size(json_object_get(curve, "samples")) > 0 ? 0 : INFINITY;
    json_array_foreach(json_object_get(curve, "samples"), index, item) {
        double ticks = number_at(item, 0) * TR_TICKS_PER_SECOND / FRAME_RATE;
        sketch_hold(run, (uint32_t)ticks - tr_state_tick(run.state), 0, 0);
        tr_pose pose = tr_state_node(run.stage, run.state, 1, FIXED(fmod(ticks, 1))).pose;
        worst = fmax(worst, fabs(tr_fixed_to_double(pose.position.x) - number_at(item, 1)));
    }
    sketch_stop(run);
    return worst;
}

TEST(curves_match_blender_to_a_tenth_of_a_millimetre) {
    json_t *root = json_load_file(recording, 0, NULL);
    json_t *curves = json_object_get(root, "curves");
    assert_true(json_array_size(curves) >= 80);
    double worst = 0;
    size_t index;
    json_t *curve;
    json_array_foreach(curves, index, curve) {
        double error = worst_error(curve);
        if (error > 1e-4) {
            print_error("curve %zu, %s, is off by %g m\n", index,
                        json_string_value(json_object_get(curve, "style")), error);
        }
        worst = fmax(worst, error);
    }
    json_decref(root);
    print_message("the worst error is %.3f mm\n", 1000 * worst);
    assert_between(worst, 0, 1e-4);
}

int main(int count, char **arguments) {
    recording = count > 1 ? arguments[1] : recording;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_match_blender_to_a_tenth_of_a_millimetre)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
