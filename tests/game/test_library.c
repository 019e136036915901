/* The library and its workers. The linker routes the game's file calls through this file, which
 * counts them and can make the disk stall. */
#include <dirent.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "game/player.h"
#include "library/library.h"
#include "library/loading.h"
#include "library/mazes.h"
#include "library/pictures.h"
#include "library/previews.h"
#include "screens/browse/shelf.h"
#include "screens/modes.h"

#define LANES (TRUNDLE_SOURCE_FOLDER "/tests/arcade/course")

static pthread_t game_thread;
static atomic_int game_calls, worker_calls, stages_read;
static atomic_bool stalled;

static void note_call(void) {
    bool own = pthread_equal(pthread_self(), game_thread);
    atomic_fetch_add(own ? &game_calls : &worker_calls, 1);
    while (!own && stalled) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
#define WRAP(type, name, parameters, arguments, action)                                            \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters {                                                                \
        action;                                                                                    \
        return __real_##name arguments;                                                            \
    }

WRAP(FILE *, fopen, (const char *path, const char *mode), (path, mode), note_call())
WRAP(DIR *, opendir, (const char *path), (path), note_call())
WRAP(int, stat, (const char *path, struct stat *status), (path, status), note_call())
WRAP(char *, realpath, (const char *path, char *real), (path, real), note_call())
WRAP(int, mkdir, (const char *path, mode_t mode), (path, mode), note_call())
WRAP(tr_loaded, tr_load, (const char *path, tr_report *report), (path, report), stages_read++)
/* NOLINTEND(bugprone-reserved-identifier) */

static void write_saved(const char *folder, const char *name, const void *bytes, size_t size) {
    assert_true(make_folders(in_home(folder), NULL));
    FILE *stream = fopen(in_home(text_of("%s/%s", folder, name)), "wb");
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

static void install(const char *folder, const char *metadata, int distance) {
    const char *text =
        text_of("{\"format\": 1, \"metadata\": {%s}, \"spawns\": [{\"position\": [0, 1, 0]}],"
                " \"nodes\": [{\"type\": \"goal\", \"position\": [0, 0, -%d]}]}",
                metadata, distance);
    write_saved(text_of("stages/%s", folder), "stage.json", text, strlen(text));
}

static void install_picture(const char *folder, uint32_t width) {
    tr_image image = {width, 6, calloc(width, 24)};
    size_t size = 0;
    uint8_t *bytes = tr_image_encode_png(&image, &size);
    write_saved(text_of("stages/%s", folder), "Preview.PNG", bytes, size);
    free(bytes);
    tr_image_release(&image);
}

static catalogue await_scan(library *all) {
    for (int rounds = 0; !library_catalogue(all).complete;) {
        keep_waiting(&rounds, "the library");
    }
    return library_catalogue(all);
}

static catalogue scan(library *all) {
    stages_read = 0;
    library_rescan(all);
    return await_scan(all);
}

static void await_job(const job *task) {
    for (int rounds = 0; !job_is_done(task);) {
        keep_waiting(&rounds, "a job");
    }
}

static const library_entry *named(catalogue known, const char *name) {
    for (uint32_t index = 0; index < known.stage_count + known.course_count; index++) {
        if (strcmp(known.stages[index]->name, name) == 0) {
            return known.stages[index];
        }
    }
    fail_msg("%s is not listed", name);
    return NULL;
}

static void assert_broken(catalogue known, const char *name, const char *words) {
    assert_int_equal(named(known, name)->status, ENTRY_BROKEN);
    if (!strstr(named(known, name)->problem, words)) {
        fail_msg("%s: %s", name, named(known, name)->problem);
    }
}

TEST(a_search_minds_neither_accents_nor_the_kind_of_kana) {
    const library_entry entry = {.name = "Cañón ボール 2"};
    assert_true(entry_matches(&entry, "canon") && entry_matches(&entry, "CAÑÓN"));
    assert_true(entry_matches(&entry, "ぼーる　ＣＡＮ　２"));
    assert_false(entry_matches(&entry, "ほーる") || entry_matches(&entry, "ボール　３"));
}

TEST(every_source_is_listed_and_what_is_broken_says_why) {
    new_home();
    install("sorted/deep",
            "\"name\": {\"en\": \"Deep\", \"de\": \"Übers Eis\"}, \"tags\": [\"Icy\"], \"author\": "
            "\"Kim\"",
            5);
    write_saved("stages/typo", "stage.json", "{\n\"format\" 1}", 13);
    write_saved("stages/misnamed", "stage.json.txt", "{}", 2);
    write_saved("stages", "bad.zip", "PK\3\4", 4);
    write_saved("stages", "readme.txt", "hello", 5);
    const char *course = "{\"format\": 1, \"stages\": [\"first-roll\", \"typo\"]}";
    write_saved("courses/spoilt", "course.json", course, strlen(course));
    expect_run(0, ARGUMENTS("python3", "-m", "zipfile", "-c", in_home("stages/lanes.zip"), LANES));
    const char *set = "Tiny\n\ntiny\n\n\nmap-easy/easy.sol\n";
    write_saved("neverball", "set-tiny.txt", set, strlen(set));
    expect_run(0,
               ARGUMENTS("cp", "-r", "/usr/share/games/neverball/map-easy", in_home("neverball")));
    setenv("TRUNDLE_NEVERBALL", in_home("neverball"), 1);
    library *all = library_open();
    tr_maze_options today = daily_maze(1798243199); /* a second before midnight, UTC */
    loading *maze = load_maze(library_loader(all), &today, true);
    await_job(&maze->job);
    catalogue known = scan(all);
    setenv("TRUNDLE_NEVERBALL", "", 1);

    assert_int_equal(named(known, "first-roll")->source, SOURCE_SHIPPED);
    assert_int_equal(named(known, "maze-20261225-3-v1")->source, SOURCE_GENERATED);
    assert_memory_equal(named(known, "maze-20261225-3-v1")->hash,
                        tr_stage_get_facts(maze->loaded.stage)->hash, TR_STAGE_HASH_SIZE);
    assert_string_equal(entry_title(named(known, "maze-20261225-3-v1"), "ja"), "迷路 20261225");
    assert_ptr_equal(named(known, "set-tiny.txt")->members[0], named(known, "easy.sol"));
    assert_non_null(strstr(named(known, "easy.sol")->picture, "shot-easy/easy.jpg"));
    assert_broken(known, "typo", "stage.json: line 2");
    assert_broken(known, "misnamed", "stage.json.txt");
    assert_broken(known, "bad.zip", "zip");
    assert_broken(known, "spoilt", "typo");
    const library_entry *deep = named(known, "deep");
    assert_string_equal(entry_title(deep, "de_AT"), "Übers Eis");
    assert_true(entry_matches(deep, " üBERS  kim icy") && !entry_matches(deep, "deep sea"));
    loading *lanes = load_course(library_loader(all), LANES);
    await_job(&lanes->job);
    assert_memory_equal(named(known, "lanes.zip")->hash, lanes->course_hash, TR_STAGE_HASH_SIZE);
    assert_int_equal(named(known, "lanes.zip")->member_count, 5);
    assert_string_equal(named(known, "lanes.zip")->members[0]->name, "first");
    assert_int_equal(named(known, "lanes.zip")->members[0]->coins, 25); /* by value, as in play */
    loading_release(&lanes);
    loading_release(&maze);
    library_close(all);
}

TEST(a_warm_start_reads_only_what_has_changed_and_a_bad_cache_is_ignored) {
    new_home();
    install("one", "\"name\": \"One\", \"tags\": [\"a\"], \"medals\": {\"gold\": 1.5}", 5);
    install("two", "", 6);
    library *all = library_open();
    uint32_t count = scan(all).stage_count;
    assert_int_equal(stages_read, count);
    library_close(all);
    install("two", "\"name\": \"Renamed\"", 6);
    all = library_open();
    catalogue known = scan(all);
    assert_int_equal(stages_read, 1);
    assert_string_equal(entry_title(named(known, "two"), NULL), "Renamed");
    assert_true(entry_has_tag(named(known, "one"), "A"));
    assert_int_equal(named(known, "one")->metadata.medals.time_ms[TR_MEDAL_GOLD], 1500);
    library_close(all);
    write_saved("cache", "library.index", text_of("%099d", 1), 99);
    all = library_open();
    library_rescan(all);
    assert_int_equal(scan(all).stage_count, count);
    assert_string_equal(entry_title(named(library_catalogue(all), "one"), NULL), "One");
    library_close(all);
}

static uint32_t picture_width(library *all, const library_entry *entry, const char *program) {
    picture_load *load = load_picture(library_loader(all), entry, program);
    await_job(&load->job);
    uint32_t width = load->image.width;
    job_release(&load->job);
    return width;
}

TEST(a_preview_is_read_or_else_rendered_once) {
    new_home();
    install("own", "", 5);
    install_picture("own", 2000);
    install("bare", "", 6);
    library *all = library_open();
    catalogue known = scan(all);
    const library_entry *bare = named(known, "bare");
    assert_int_equal(picture_width(all, named(known, "own"), NULL), 666);
    assert_int_equal(picture_width(all, bare, NULL), 0);
    assert_int_equal(picture_width(all, bare, TRUNDLE), 640);
    scan(all);
    assert_int_equal(picture_width(all, bare, NULL), 640);
    install("bare", "", 70);
    assert_int_equal(picture_width(all, named(scan(all), "bare"), NULL), 0);
    assert_int_equal(picture_width(all, bare, NULL), 0);
    library_close(all);
}

TEST(scrolling_touches_no_file_and_goes_on_while_the_disk_stalls) {
    new_home();
    uint32_t count = case_count(120, 2000);
    for (uint32_t index = 0; index < count; index++) {
        install(text_of("s%04u", index), text_of("\"name\": \"Lane %u\"", index), 5);
        install_picture(text_of("s%04u", index), 8);
    }
    game *it = player_start();
    stages_open(it);
    catalogue known = await_scan(it->library);
    const shelf *browser = game_screen_state(it);
    pass_frames(it, 2);
    stalled = true;
    game_calls = worker_calls = 0;
    library_rescan(it->library);
    for (uint32_t row = 0; row <= known.stage_count / 4; row++) {
        press(it, DEVICE_KEYBOARD, ACTION_DOWN);
    }
    bool at_end = shows_text(it, text_of("Lane %u", count - 1));
    int calls = game_calls;
    stalled = false;
    assert_true(at_end);
    assert_int_equal(calls, 0);
    for (int rounds = 0;
         !previews_get(it->previews, shelf_entry(browser, browser->view.selected)).texture;) {
        pass_frames(it, 1);
        keep_waiting(&rounds, "a preview");
    }
    assert_int_equal(game_calls, 0);
    assert_true(worker_calls > 0);
    player_stop(it);
}

TEST(mazes_follow_their_seeds_and_endless_ones_grow) {
    assert_int_equal(daily_maze(1798243200).seed, 20261226);
    assert_int_equal(typed_seed(" 4294967295 "), UINT32_MAX);
    assert_int_equal(typed_seed("banana "), typed_seed("banana"));
    assert_true(typed_seed("4294967296") != 0 && typed_seed("12x") != 12 &&
                typed_seed("-1") != UINT32_MAX);
    tr_maze_options last = endless_maze(5, 0);
    assert_int_equal(last.difficulty, 1);
    for (uint32_t depth = 1; depth < 40; depth++) {
        tr_maze_options next = endless_maze(5, depth);
        tr_maze *maze = tr_maze_create(&next);
        assert_true(maze && next.seed != last.seed && next.width >= last.width &&
                    next.difficulty >= last.difficulty);
        tr_maze_destroy(maze);
        last = next;
    }
    assert_int_equal(last.difficulty, TR_MAZE_DIFFICULTIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_minds_neither_accents_nor_the_kind_of_kana),
        cmocka_unit_test(every_source_is_listed_and_what_is_broken_says_why),
        cmocka_unit_test(a_warm_start_reads_only_what_has_changed_and_a_bad_cache_is_ignored),
        cmocka_unit_test(a_preview_is_read_or_else_rendered_once),
        cmocka_unit_test(scrolling_touches_no_file_and_goes_on_while_the_disk_stalls),
        cmocka_unit_test(mazes_follow_their_seeds_and_endless_ones_grow),
    };
    game_thread = pthread_self();
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
