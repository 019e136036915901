/* Triangles, trees and the solver, against brute force in doubles. */
#include "collide/geometry.h"

#include "collide/shell.h"
#include "collide/solver.h"
#include "collide/walk.h"

static triple random_point(uint64_t *seed, double size) {
    return from_fixed(to_fixed(times(random_direction(seed), random_between(seed, 0, size))));
}

/* A third are slivers, lines or points. */
static tr_triangle random_triangle(uint64_t *seed, triple corners[3]) {
    for (int index = 0; index < 3; index++) {
        corners[index] = random_point(seed, 3);
    }
    uint32_t kind = random_below(seed, 12);
    corners[1] = kind < 2 ? corners[0] : corners[1];
    if (kind > 0 && kind < 4) {
        triple on_line =
            plus(corners[0], times(minus(corners[1], corners[0]), random_between(seed, -1, 2)));
        corners[2] = from_fixed(to_fixed(plus(on_line, random_point(seed, kind == 3 ? 1e-6 : 0))));
    }
    return tr_triangle_make(to_fixed(corners[0]), to_fixed(corners[1]), to_fixed(corners[2]));
}

TEST(distances_to_triangles_are_right) {
    uint64_t seed = 1;
    for (int index = 0; index < 30000; index++) {
        triple corners[3];
        tr_triangle triangle = random_triangle(&seed, corners);
        triple place = random_point(&seed, 4);
        assert_fixed(tr_length(tr_triangle_offset(&triangle, to_fixed(place))),
                     distance_to_triangle(place, corners), 1e-6);
    }
}

TEST(sweeps_stop_at_the_first_touch) {
    uint64_t seed = 2;
    int hits = 0;
    for (int index = 0; index < 4000; index++) {
        triple corners[3];
        tr_triangle triangle = random_triangle(&seed, corners);
        triple start = random_point(&seed, 4);
        triple path = minus(random_point(&seed, 3), start);
        double share = tr_fixed_to_double(
            tr_triangle_sweep(&triangle, to_fixed(start), to_fixed(path), TR_RATIO(1, 2)));
        for (int step = 0; step <= 50 && share > 0; step++) {
            assert_true(distance_to_triangle(plus(start, times(path, fmin(share, 1) * step / 50)),
                                             corners) > 0.5 - 1e-6);
        }
        if (share <= 1) {
            assert_between(distance_to_triangle(plus(start, times(path, share)), corners), 0,
                           0.5 + 1e-6);
            hits++;
        }
    }
    assert_in_range(hits, 500, 3500);
}

static double distance_to_box(tr_box box, tr_vector place) {
    return length(from_fixed(
        tr_vector_subtract(place, tr_vector_maximum(box.low, tr_vector_minimum(box.high, place)))));
}

static void check_walk(tr_tree tree, const tr_box *boxes, uint32_t count, tr_vector place,
                       double reach) {
    int found[700] = {0};
    tr_walk walk;
    tr_walk_start(&walk, tree, (tr_box){place, place}, tr_fixed_from_double(reach));
    for (uint32_t value; tr_walk_next(&walk, &value);) {
        found[value]++;
    }
    for (uint32_t index = 0; index < count; index++) {
        double distance = distance_to_box(boxes[index], place);
        assert_in_range(found[index], distance <= reach,
                        distance <= (reach < 6 ? reach + 0.002 : 2 * reach));
    }
}

TEST(walks_find_just_what_is_near) {
    uint64_t seed = 3;
    for (uint32_t count = 0; count < 700; count += 1 + count / 16) {
        tr_arena arena = {0};
        tr_box boxes[700];
        tr_tree_item items[700];
        for (uint32_t index = 0; index < count; index++) {
            triple corner = index % 5 ? random_point(&seed, 15) : (triple){1, 2, 3};
            boxes[index] =
                tr_box_between(to_fixed(corner), to_fixed(plus(corner, random_point(&seed, 2))));
            items[index] = tr_tree_item_make(boxes[index], index);
        }
        tr_tree tree = tr_tree_build(&arena, items, count);
        for (int query = 0; query < 20; query++) {
            tr_vector place = to_fixed(random_point(&seed, query ? 15 : 100000));
            check_walk(tree, boxes, count, place, random_scale(&seed, 0.1, 20));
        }
        tr_arena_release(&arena);
    }
}

static double worst_shortfall(const tr_demands *demands, triple change) {
    double worst = -INFINITY;
    for (uint32_t index = 0; index < demands->contacts->count; index++) {
        worst = fmax(worst, tr_fixed_to_double(demands->needs[index]) -
                                dot(from_fixed(demands->contacts->items[index].normal), change));
    }
    return worst;
}

TEST(the_solver_finds_the_least_change) {
    uint64_t seed = 4;
    for (int index = 0; index < 3000; index++) {
        tr_contacts contacts = {.count = 1 + random_below(&seed, 8)};
        tr_demands demands = {.contacts = &contacts, .tolerance = {64}, .limit = tr_whole(2)};
        triple possible = random_point(&seed, 1);
        for (uint32_t plane = 0; plane < contacts.count; plane++) {
            triple normal = random_direction(&seed);
            contacts.items[plane].normal = to_fixed(normal);
            demands.needs[plane] =
                tr_fixed_from_double(dot(normal, possible) - random_scale(&seed, 1e-4, 1));
        }
        tr_vector solution;
        assert_true(tr_solve(&demands, &solution));
        triple change = from_fixed(solution);
        assert_true(worst_shortfall(&demands, change) < 1e-6);
        for (int attempt = 0; attempt < 40; attempt++) {
            triple other = plus(change, random_point(&seed, 0.05));
            assert_true(worst_shortfall(&demands, other) > 0 ||
                        length(other) > length(change) - 1e-6);
        }
    }
}

TEST(a_squeeze_is_shared_by_the_jaws_alone) {
    tr_contacts contacts = {.count = 3};
    contacts.items[0].normal = tr_vector_whole(0, 1, 0);
    contacts.items[1].normal = tr_vector_whole(1, 0, 0);
    contacts.items[2].normal = tr_vector_from_doubles(-1, 0, 1e-6);
    tr_demands demands = {
        &contacts, {TR_RATIO(1, 10), TR_RATIO(3, 10), TR_RATIO(1, 10)}, {64}, tr_whole(2)};
    tr_vector change;
    assert_false(tr_solve(&demands, &change));
    assert_vector(change, 0.1, 0.1, 0, 0.003);
}

TEST(a_ray_through_an_edge_or_corner_counts_once) {
    tr_vector corners[24];
    for (int face = 0; face < 8; face++) {
        corners[3 * face + 0] = tr_vector_whole(face & 1 ? 2 : -2, 0, 0);
        corners[3 * face + 1] = tr_vector_whole(0, face & 2 ? 2 : -2, 0);
        corners[3 * face + 2] = tr_vector_whole(0, 0, face & 4 ? 2 : -2);
    }
    tr_arena arena = {0};
    const tr_shell *shell = tr_shell_create(&arena, corners, 8);
    for (int cell = 0; cell < 9 * 9 * 9; cell++) {
        int steps[3] = {cell % 9 - 4, cell / 9 % 9 - 4, cell / 81 - 4};
        triple place = times((triple){steps[0], steps[1], steps[2]}, 0.5);
        double size = fabs(place.x) + fabs(place.y) + fabs(place.z);
        assert_true(size == 2 || tr_shell_contains(shell, to_fixed(place)) == (size < 2));
    }
    tr_arena_release(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_to_triangles_are_right),
        cmocka_unit_test(sweeps_stop_at_the_first_touch),
        cmocka_unit_test(walks_find_just_what_is_near),
        cmocka_unit_test(the_solver_finds_the_least_change),
        cmocka_unit_test(a_squeeze_is_shared_by_the_jaws_alone),
        cmocka_unit_test(a_ray_through_an_edge_or_corner_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
