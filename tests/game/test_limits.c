/* The limits on what the game itself reads, at each and just past it. Those of worlds are in
 * test_worlds.c. A file that is too large is sparse here, and must be refused unread. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "game/club.h"
#include "game/playing.h"
#include "leaderboards/fetching.h"
#include "library/pictures.h"
#include "library/survey.h"
#include "profile/settings_file.h"
#include "shell/leaderboards.h"

#define MIB ((size_t)1 << 20)
#define PREVIEW (TRUNDLE_SOURCE_FOLDER "/data/stages/first-roll/preview.jpg")

/* JSON of exactly that size. */
static void write_padded(const char *path, const char *json, size_t size) {
    char *text = malloc(size + 1);
    assert_non_null(text);
    (void)snprintf(text, size + 1, "%-*s", (int)size, json);
    assert_true(replace_file(path, text, size, NULL));
    free(text);
}

/* A sound picture, but for the zeros after it. */
static const char *write_long_picture(const char *name, size_t size) {
    expect_run(0, ARGUMENTS("cp", PREVIEW, scratch(name)));
    assert_int_equal(size ? truncate(scratch(name), (off_t)size) : 0, 0);
    return scratch(name);
}

static long peak_memory(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss << 10;
}

static void await_job(const job *task) {
    for (int rounds = 0; !job_is_done(task);) {
        keep_waiting(&rounds, "a job");
    }
}

TEST(a_saved_json_file_may_have_a_mebibyte) {
    for (size_t past = 0; past < 2; past++) {
        new_home();
        write_padded(in_home("settings.json"), "{\"version\": 1, \"vsync\": false}", MIB + past);
        game *it = player_start();
        assert_int_equal(it->settings.vsync, past);
        assert_int_equal(access(in_home("settings.json.damaged-1"), F_OK) == 0, past);
        player_stop(it);
    }
}

TEST(a_text_among_the_settings_has_a_greatest_length) {
    static const struct {
        const char *key;
        int most;
    } texts[] = {{"language", 15}, {"character", 31}, {"player_name", 31}, {"join_address", 95}};
    for (size_t index = 0; index < 2 * TR_COUNT_OF(texts); index++) {
        const char *json = text_of("{\"version\": 1, \"%s\": \"%0*d\"}", texts[index / 2].key,
                                   texts[index / 2].most + (int)(index % 2), 0);
        tr_report *report = tr_report_create();
        new_home();
        write_padded(in_home("settings.json"), json, 200);
        settings_file_open(&(settings_file){0}, &(settings){0}, report);
        assert_int_equal(find_problem(report, "bad_setting") != NULL, index % 2);
        tr_report_destroy(report);
    }
}

TEST(a_file_of_translations_may_have_four_mebibytes) {
    tr_report *report = tr_report_create();
    assert_true(make_folders(text_of("%s/translations/de", new_home()), NULL));
    write_padded(in_home("translations/de/at.json"), "{\"menu.yes\": \"Jo\"}", 4 * MIB);
    write_padded(in_home("translations/de/past.json"), "{\"menu.no\": \"Na\"}", 4 * MIB + 1);
    translate_choose("de", report);
    assert_string_equal(translate("menu.yes"), "Jo");
    assert_string_equal(translate("menu.no"), "Nein");
    assert_int_equal(tr_report_count(report), 1);
    assert_non_null(strstr(find_problem(report, "bad_translation")->message, "4 MiB"));
    tr_report_destroy(report);
}

TEST(textures_are_limited_in_bytes_and_in_pixels_together) {
    game *it = player_start();
    tr_report *report = tr_report_create();
    tr_asset files[] = {{.file = write_long_picture("long.jpg", 300 * MIB + 1)},
                        {.file = PREVIEW},
                        {.file = PREVIEW},
                        {.file = PREVIEW},
                        {.file = scratch("long.jpg")}};
    tr_document document = {.textures = files, .texture_count = TR_COUNT_OF(files)};
    album pictures;
    long before = peak_memory();
    assert_true(album_create(&pictures, &document));
    assert_int_equal(pictures.pixels_left, 4 * 8192 * 8192);
    assert_int_equal(album_texture(&pictures, 1, true, report), pictures.placeholder);
    assert_string_equal(tr_report_problem(report, 0)->id, "image_damaged");
    assert_true(peak_memory() - before < 50 * (long)MIB);

    assert_int_not_equal(album_texture(&pictures, 2, true, report), pictures.placeholder);
    pictures.pixels_left = ALBUM_MAX_PIXELS - pictures.pixels_left; /* room for just one more */
    assert_int_not_equal(album_texture(&pictures, 3, true, report), pictures.placeholder);
    for (uint32_t past = 4; past <= 5; past++) { /* the last is not even opened */
        assert_int_equal(album_texture(&pictures, past, true, report), pictures.placeholder);
        assert_string_equal(tr_report_problem(report, past - 3)->id, "image_too_large");
    }
    album_release(&pictures);
    tr_report_destroy(report);
    player_stop(it);
}

TEST(a_stage_of_too_many_triangles_is_not_drawn) {
    tr_report *report = tr_report_create();
    tr_document_mesh meshes[] = {{.shape.triangle_count = 8000000}, {.shape.triangle_count = 1}};
    tr_document_node nodes[] = {{.play.mesh = 1}, {.play.mesh = 2}};
    assert_null(scene_create(&(tr_document){.meshes = meshes, .nodes = nodes, .node_count = 2},
                             NULL, report));
    assert_non_null(find_problem(report, "too_large_to_draw"));
    tr_report_destroy(report);
}

TEST(a_preview_that_is_too_large_is_left_out) {
    worker *reader = worker_create();
    for (size_t past = 0; past < 2; past++) {
        library_entry entry = {.picture = write_long_picture("preview.jpg", past * (64 * MIB + 1))};
        picture_load *load = load_picture(reader, &entry, NULL);
        await_job(&load->job);
        assert_int_equal(load->image.pixels == NULL, past);
        job_release(&load->job);
    }
    worker_destroy(reader);
}

TEST(the_library_looks_into_folders_two_deep) {
    const char *home = new_home() + strlen(scratch(""));
    for (const char *const *folder = ARGUMENTS("a/b/found", "a/b/c/lost"); *folder; folder++) {
        assert_true(make_folders(in_home(text_of("stages/%s", *folder)), NULL));
        write_lane(text_of("%s/stages/%s/stage.json", home, *folder), 8, "");
    }
    survey found = survey_folders();
    const library_entry *last = (library_entry *)found.stages.items + found.stages.count - 1;
    assert_string_equal(last->path, in_home("stages/a/b/found"));
    assert_int_equal(last[-1].source, SOURCE_SHIPPED);
    survey_release(&found);
}

TEST(a_full_outbox_takes_no_more_and_says_so) {
    club host = club_start();
    new_home();
    game *it = player_start();
    leaderboards_choose_server(it, host.url);
    leaderboards_rename(it, "Cleo");
    leaderboards_consent(it, true);
    it->leaderboards->waiting = 999;
    leaderboards_note_run(it, PREVIEW);
    assert_string_equal(game_last_toast(it), "");
    leaderboards_note_run(it, PREVIEW);
    assert_string_equal(game_last_toast(it), translate("boards.queue_full"));
    assert_int_equal(outbox_count(host.url), 1);
    player_stop(it);
    club_stop(&host);
}

static const char *failure_of_fetching(const club *host, fetch_plan plan) {
    account guest = {0};
    worker *by = worker_create();
    (void)snprintf(guest.server, sizeof guest.server, "%s", host->url);
    fetching *work = start_fetching(by, &guest, &(tr_identity){0}, &plan);
    await_job(&work->job);
    const char *id = text_of("%s", work->failure.id);
    job_release(&work->job);
    worker_destroy(by);
    return id;
}

/* The mock only announces the size. One that is allowed then fails as cut short. */
static void announce(const club *host, size_t size) {
    club_spoil(host, "all", text_of("HTTP/1.0 200 X\r\nContent-Length: %zu\r\n\r\n", size));
}

static const char *record_idling(const char *stage_path, uint32_t ticks) {
    tr_loaded loaded = tr_load(stage_path, NULL);
    tr_state *state = tr_state_create(loaded.stage, NULL);
    replay_writer *writer =
        replay_writer_open(scratch("idle.replay"), loaded.stage, state, "", NULL);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        tr_step(loaded.stage, state, &(tr_input){0}, NULL);
        replay_writer_add(writer, state, &(tr_input){0});
    }
    assert_true(replay_writer_close(writer, state, NULL));
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
    return scratch("idle.replay");
}

TEST(downloads_are_limited_in_size_and_replays_in_length) {
    club host = club_start();
    fetch_plan pack = {.stage.hash = "00"};
    fetch_plan replay = {.path = "unread", .entry = {.rank = 1, .run = 1}};
    for (size_t past = 0; past < 2; past++) {
        const char *expected = past ? "answer_too_large" : "unreachable";
        announce(&host, 256 * MIB + past);
        assert_string_equal(failure_of_fetching(&host, pack), expected);
        announce(&host, 16 * MIB + past);
        assert_string_equal(failure_of_fetching(&host, replay), expected);
    }
    const char *void_stage = write_json(
        "void.json",
        "{'format': 1, 'time_limit': null, 'physics': {'gravity': 0}, 'fall_height': -9, 'spawns': "
        "[{'position': [0, 0, 0]}], 'nodes': [{'type': 'goal', 'position': [0, 0, -90]}]}");
    club_swap(&host, "all", 200, record_idling(void_stage, 6 * 3600 * TR_TICKS_PER_SECOND + 1));
    assert_string_equal(failure_of_fetching(&host, replay), "too_long");
    club_stop(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_json_file_may_have_a_mebibyte),
        cmocka_unit_test(a_text_among_the_settings_has_a_greatest_length),
        cmocka_unit_test(a_file_of_translations_may_have_four_mebibytes),
        cmocka_unit_test(textures_are_limited_in_bytes_and_in_pixels_together),
        cmocka_unit_test(a_stage_of_too_many_triangles_is_not_drawn),
        cmocka_unit_test(a_preview_that_is_too_large_is_left_out),
        cmocka_unit_test(the_library_looks_into_folders_two_deep),
        cmocka_unit_test(a_full_outbox_takes_no_more_and_says_so),
        cmocka_unit_test(downloads_are_limited_in_size_and_replays_in_length),
    };
    return cmocka_run_group_tests(tests, harness_start, harness_stop);
}
