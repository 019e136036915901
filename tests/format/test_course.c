#include <stdio.h>
#include <string.h>

#include "format/course/course.h"
#include "format/folder.h"

static tr_course *course;

static int close_course(void **unused) {
    tr_course_destroy(course);
    course = NULL;
    return close_folder(unused);
}

#define COURSE_TEST(name) cmocka_unit_test_setup_teardown(name, open_folder, close_course)

static void write_stage(const char *file, int seconds) {
    char text[200];
    (void)snprintf(text, sizeof text,
                   "{'format': 1, 'time_limit': %d, 'spawns': [{}], 'nodes': [{'type': 'goal'}]}",
                   seconds);
    write_json(file, text);
}

static void read_path(const char *name) {
    tr_course_destroy(course);
    tr_report_destroy(report);
    report = tr_report_create();
    course = tr_course_read(in_folder(name), (const char *[]){in_folder("library"), NULL}, report);
    assert_int_equal(!course || course->flawed, tr_report_error_count(report) > 0);
}

/* Stages a to e are beside it. */
static void read_course(const char *keys) {
    for (int index = 0; index < 5; index++) {
        char file[] = "course/?/stage.json";
        *strchr(file, '?') = (char)('a' + index);
        write_stage(file, 10 + index);
    }
    char text[1000];
    (void)snprintf(text, sizeof text, "{'format': 1, %s}", keys);
    write_json("course/course.json", text);
    read_path("course");
}

TEST(stages_by_path_and_by_id) {
    write_stage("library/shipped/stage.json", 1);
    write_stage("library/a/stage.json", 2);
    write_stage("course/more/x.json", 3);
    read_course("'metadata': {'name': {'en': 'Easy', 'de': 'Leicht'}}, 'stages': ['a', 'shipped', "
                "{'stage': 'MORE\\\\x.json', 'bonus': true}, './A/']");
    assert_problem_count(0);
    assert_string_equal(tr_text_choose(&course->metadata.name, "de_DE"), "Leicht");
    assert_int_equal(course->place_count, 4);
    assert_int_equal(course->stage_count, 3);
    assert_string_equal(course->stages[0].file, in_folder("course/a/stage.json"));
    assert_string_equal(course->stages[1].file, in_folder("library/shipped/stage.json"));
    assert_string_equal(course->stages[2].file, in_folder("course/more/x.json"));
    assert_true(course->places[2].bonus && !course->places[1].bonus);
    assert_int_equal(course->places[3].index, 0);
}

TEST(every_mistake_in_one_pass) {
    write_stage("library/shipped/stage.json", 1);
    read_course("'pols': 1, 'requires': ['laps'], 'pools': {'easy': ['a', 7], 'none': []}, "
                "'stages': ['shiped', '../library/shipped', 3,"
                "{'pool': 'eazy'}, {}, {'stage': 'a', 'pool': 'easy'}, {'stage': 'a', 'bonus': "
                "'yes'}, '']");
    assert_problem(TR_WARNING, "unknown_key", "pols", "did you mean \"pools\"");
    assert_problem(TR_ERROR, "unknown_feature", "requires[0]", "this course requires");
    assert_problem(TR_ERROR, "wrong_type", "pools.easy[1]", "7");
    assert_problem(TR_ERROR, "no_stages", "pools.none", "at least one");
    assert_problem(TR_ERROR, "missing_stage", "stages[0]", "did you mean \"shipped\"");
    assert_problem(TR_ERROR, "path_outside_course", "stages[1]", "../library/shipped");
    assert_problem(TR_ERROR, "wrong_type", "stages[2]", "3");
    assert_problem(TR_ERROR, "broken_reference", "stages[3].pool", "did you mean \"easy\"");
    assert_problem(TR_ERROR, "missing_key", "stages[4]", "either");
    assert_problem(TR_ERROR, "conflicting_keys", "stages[5]", "either");
    assert_problem(TR_ERROR, "wrong_type", "stages[6].bonus", "yes");
    assert_problem(TR_ERROR, "missing_stage", "stages[7]", "neither");
    assert_problem_count(12);
    read_course("'stages': []");
    assert_problem(TR_ERROR, "no_stages", "", "at least one");
    read_course("'pools': {'idle': ['a']}, 'stages': ['a']");
    assert_problem(TR_WARNING, "unused_pool", "pools.idle", "nothing");
    write_json("course/course.json", "{'format': 2, 'stages': 5}");
    read_path("course");
    assert_problem(TR_ERROR, "newer_format", "format", "this course is in format 2");
    assert_problem_count(1);
}

#define DRAWS                                                                                      \
    "'pools': {'p': ['a', 'b', 'c', 'd']}, 'stages': [{'pool': 'p'}, {'pool': 'p'}, {'pool': "     \
    "'p'}, {'pool': 'p'}, 'e', {'pool': 'p'}]"

static const char *picks(uint64_t seed) {
    static char letters[7];
    uint32_t stages[6];
    assert_true(tr_course_pick(course, seed, stages));
    for (int place = 0; place < 6; place++) {
        letters[place] = course->stages[stages[place]].name[0];
    }
    return letters;
}

TEST(a_pool_deals_evenly_and_repeats_only_when_spent) {
    read_course(DRAWS);
    int counts[6][5] = {{0}};
    for (uint64_t seed = 0; seed < 4000; seed++) {
        const char *letters = picks(seed);
        for (int place = 0; place < 6; place++) {
            counts[place][letters[place] - 'a']++;
            assert_true(place == 5 || strchr(letters, letters[place]) == letters + place);
        }
    }
    for (int place = 0; place < 6; place++) {
        for (int member = 0; member < 4; member++) {
            assert_near(counts[place][member], place == 4 ? 0 : 1000, 120);
        }
    }
}

/* Worked out from the rule in docs/formats/stage.md with another BLAKE2b. */
TEST(draws_never_change) {
    read_course(DRAWS);
    assert_string_equal(picks(0), "abcdec");
    assert_string_equal(picks(12345), "dacbed");
    assert_string_equal(picks(UINT64_MAX), "cadbeb");
}

static uint64_t hash_of(const char *keys) {
    read_course(keys);
    uint8_t hash[TR_STAGE_HASH_SIZE];
    assert_false(tr_course_hash(course, hash));
    for (uint32_t index = 0; index < course->stage_count; index++) {
        tr_loaded stage = tr_course_load_stage(course, index, NULL);
        tr_loaded_release(&stage);
    }
    assert_true(tr_course_hash(course, hash));
    uint64_t start = 0;
    memcpy(&start, hash, sizeof start);
    return start;
}

TEST(the_hash_covers_play_and_nothing_else) {
    static const char *const different[] = {
        "'stages': ['a']",
        "'stages': ['a', 'b']",
        "'stages': ['b', 'a']",
        "'stages': ['a', {'stage': 'b', 'bonus': true}]",
        "'stages': [{'stage': 'a', 'bonus': true}, 'b']",
        "'pools': {'p': ['a', 'b']}, 'stages': [{'pool': 'p'}]",
        "'pools': {'p': ['b', 'a']}, 'stages': [{'pool': 'p'}]",
        "'pools': {'p': ['a']}, 'stages': [{'pool': 'p'}, 'b']",
        "'pools': {'p': ['a', 'b']}, 'stages': [{'pool': 'p'}, {'pool': 'p'}]",
        "'pools': {'p': ['a', 'b'], 'q': ['a', 'b']}, 'stages': [{'pool': 'p'}, {'pool': 'q'}]"};
    uint64_t hashes[TR_COUNT_OF(different)];
    for (size_t index = 0; index < TR_COUNT_OF(different); index++) {
        hashes[index] = hash_of(different[index]);
        for (size_t earlier = 0; earlier < index; earlier++) {
            assert_int_not_equal(hashes[earlier], hashes[index]);
        }
    }
    write_stage("library/twin/stage.json", 10);
    assert_int_equal(
        hashes[5],
        hash_of("'metadata': {'name': 'N'}, 'pools': {'idle': ['e'], 'z': ['twin', 'b']},"
                "'stages': [{'pool': 'z', 'bonus': false}]"));
}

TEST(a_neverball_set) {
    write_text("map/a.sol", "");
    write_text("map/b.sol", "");
    write_text("mine.txt", "\xEF\xBB\xBFTitle\r\nOne\\\\Two\\ \\\r\nid\r\nshot.jpg\r\n\r\n "
                           "Map\\A.SOL \r\n\r\nmap/b.sol\r\nmap/c.sol\r\n../a.sol");
    assert_true(tr_is_course(in_folder("mine.txt")));
    read_path("mine.txt");
    assert_string_equal(tr_text_choose(&course->metadata.name, NULL), "Title");
    assert_string_equal(tr_text_choose(&course->metadata.description, NULL), "One\n\nTwo");
    assert_string_equal(course->metadata.id, "id");
    assert_int_equal(course->place_count, 4);
    assert_string_equal(course->stages[0].file, in_folder("map/a.sol"));
    assert_problem(TR_WARNING, "not_converted", "line 4", "preview");
    assert_problem(TR_ERROR, "missing_stage", "line 9", "map/c.sol");
    assert_problem(TR_ERROR, "path_outside_course", "line 10", "../a.sol");
    assert_problem_count(3);

    write_text("set-short.txt", "Title\n\nid\n\nmap/a.sol\nmap/b.sol\n");
    read_path("set-short.txt");
    assert_problem(TR_WARNING, "short_heading", "line 5", "map/a.sol");
    assert_int_equal(course->place_count, 2);

    write_text("sets.txt", "set-short.txt\n");
    read_path("sets.txt");
    assert_problem(TR_ERROR, "not_a_course", "line 1", "set-short.txt");
}

TEST(a_rolled_out_course) {
    write_json("game/courses/c/y/config.json", "{'metadata': {'uuid': 'twice'}}");
    write_json("game/courses/c/x/config.json", "{'metadata': {'uuid': 'TWICE'}}");
    write_json("game/stages/hidden/config.json", "{'metadata': {'uuid': 'twice'}}");
    write_json("game/stages/far/config.json", "{'metadata': {'uuid': 'far'}}");
    write_json("game/stages/broken/config.json", "{");
    write_json("game/courses/c/course.json",
               "{'config_version': '0.3.0', 'metadata': {'name': {'fallback': 'C'}},"
               "'stage_random_pools': [{'name': 'lucky'}], 'stages': ['twice', 'far', 'twice', "
               "'lucky', 'far', 'gone', 'twice']}");
    read_path("game/courses/c");
    static const char *const order[] = {"x", "far", "y", "far", "gone", "x"};
    assert_int_equal(course->place_count, TR_COUNT_OF(order));
    for (size_t place = 0; place < TR_COUNT_OF(order); place++) {
        assert_string_equal(course->stages[course->places[place].index].name, order[place]);
    }
    assert_string_equal(tr_text_choose(&course->metadata.name, NULL), "C");
    assert_problem(TR_WARNING, "not_converted", "stage_random_pools[0]", "lucky");
    assert_problem(TR_WARNING, "ambiguous_reference", "stages[0]", "y/config.json");
    assert_problem(TR_WARNING, "not_converted", "stages[3]", "lucky");
    assert_problem(TR_ERROR, "missing_stage", "stages[5]", "gone");
    assert_problem_count(6);
}

TEST(courses_and_stages_are_told_apart) {
    read_course("'stages': ['course.json']");
    write_json("any.json", "{'stages': []}");
    write_stage("other.json", 1);
    write_text("inputs.txt", "60 0 1\n");
    assert_true(tr_is_course(in_folder("course")) && tr_is_course(in_folder("any.json")));
    assert_false(tr_is_course(in_folder("course/a")) || tr_is_course(in_folder("other.json")) ||
                 tr_is_course(in_folder("inputs.txt")) || tr_is_course(in_folder("absent")));
    loaded = tr_course_load_stage(course, 0, report);
    assert_problem(TR_ERROR, "not_a_stage", "", "this is a course");
}

int main(void) {
    const struct CMUnitTest tests[] = {COURSE_TEST(stages_by_path_and_by_id),
                                       COURSE_TEST(every_mistake_in_one_pass),
                                       COURSE_TEST(a_pool_deals_evenly_and_repeats_only_when_spent),
                                       COURSE_TEST(draws_never_change),
                                       COURSE_TEST(the_hash_covers_play_and_nothing_else),
                                       COURSE_TEST(a_neverball_set),
                                       COURSE_TEST(a_rolled_out_course),
                                       COURSE_TEST(courses_and_stages_are_told_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
