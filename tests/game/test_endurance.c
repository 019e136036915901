/* Long play must not make the game grow. The same tour is played lap after lap, through the menus
 * and with everything drawn, heard and saved, and the process is weighed after each. The first lap
 * fills the caches, so the others are compared with it. Only three things are stand-ins: the stick,
 * which follows the autopilot's runs; the sound card, which keeps to the game's time; and the date.
 */
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

#include "game/gauges.h"
#include "game/player_hands.h"
#include "game/playing.h"
#include "library/previews.h"
#include "platform/audio.h"
#include "screens/browse/shelf.h"
#include "screens/title.h"

#define FRAME_SECONDS (1.0 / case_count(4, 10))

enum {
    PLANTED_BLOCK = 400,     /* bytes a tick */
    PLANTED_PAGES = 24 << 20 /* bytes an attempt, which are not the heap's */
};

/* In bytes. What the allocator keeps of its free memory varies from lap to lap. */
static const reading tolerance = {{[GAUGE_HEAP] = 256 << 10, [GAUGE_RESIDENT] = 32 << 20}};

static struct {
    game *it;
    tr_audio *engine;
    tr_replay *run; /* that the stick follows */
    uint64_t seed, ticks, frames, goals, attempts;
    double heard; /* s */
    float loudest;
    bool leaking;
    reading first; /* after the first lap */
} tour;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void __real_attempt_step(attempt *self, tr_input stick);
void __wrap_attempt_step(attempt *self, tr_input stick);
audio_device *__wrap_audio_device_open(tr_audio *engine);
time_t __wrap_time(const time_t *unused);

static void plant_leaks(uint32_t tick) {
    static void *volatile block;
    block = malloc(PLANTED_BLOCK);
    assert_non_null(block);
    if (tick == 0) {
        int zeros = open("/dev/zero", O_RDONLY);
        void *pages = mmap(NULL, PLANTED_PAGES, PROT_WRITE, MAP_PRIVATE, zeros, 0);
        assert_ptr_not_equal(pages, MAP_FAILED);
        memset(pages, 1, PLANTED_PAGES);
        texture_create();
    }
}

void __wrap_attempt_step(attempt *self, tr_input stick) {
    uint32_t tick = attempt_tick(self);
    if (tour.run && tick < tr_replay_get_facts(tour.run)->ticks) {
        stick = *tr_replay_inputs(tour.run, tick);
        tour.ticks++;
        tour.attempts += tick == 0;
    }
    if (tour.leaking) {
        plant_leaks(tick);
    }
    __real_attempt_step(self, stick);
}

audio_device *__wrap_audio_device_open(tr_audio *engine) {
    tour.engine = engine;
    return NULL;
}

/* It chooses the title's first demo. */
time_t __wrap_time(const time_t *unused) {
    (void)unused;
    return 1800000000;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void listen_to_game(void) {
    enum {
        BLOCK = 480
    };
    float samples[2 * BLOCK];
    while (tour.heard < tour.it->seconds) {
        tr_audio_render(tour.engine, samples, BLOCK);
        tour.heard += (double)BLOCK / SOUND_RATE;
        tour.loudest = fmaxf(tour.loudest, fabsf(samples[0]));
    }
}

static void pass_seconds(double seconds) {
    for (long left = lround(ceil(seconds / FRAME_SECONDS)); left > 0; left--) {
        assert_true(game_frame(tour.it, FRAME_SECONDS));
        listen_to_game();
        tour.frames++;
    }
}

static bool is_on(const char *screen) {
    return strcmp(game_screen(tour.it), screen) == 0;
}

static void await(const char *screen) {
    for (int rounds = 0; !is_on(screen); pass_seconds(FRAME_SECONDS)) {
        await_idle_threads();
        keep_waiting(&rounds, screen);
    }
}

static void push(action which) {
    press(tour.it, DEVICE_KEYBOARD, which);
}

static void pick(const char *key) {
    choose(tour.it, DEVICE_KEYBOARD, key);
}

/* In a browser that is about to open, moves the selection that way as far as the name. */
static void browse_to(const char *browser, action way, const char *name) {
    await(browser);
    const shelf *list = game_screen_state(tour.it);
    await_idle_threads();
    pass_seconds(2 * FRAME_SECONDS);
    for (int moves = 0; strcmp(shelf_entry(list, list->view.selected)->name, name) != 0; moves++) {
        assert_in_range(moves, 0, list->shown.count);
        push(way);
    }
    push(ACTION_CONFIRM);
}

static const session *take_the_stick(void) {
    await("play");
    const session *play = session_on_top(tour.it);
    tr_arena arena = {0};
    tr_replay_destroy(tour.run);
    tour.run = replay_file_read(author_replay(&arena, play->place.document), NULL);
    tr_arena_release(&arena);
    assert_non_null(tour.run);
    pass_seconds(0.3);
    push(ACTION_CONFIRM); /* the rest of the intro */
    return play;
}

static void roll_for(const session *play, uint32_t ticks) {
    while (attempt_tick(&play->attempt) < ticks && session_phase(play) == TR_PHASE_PLAYING) {
        pass_seconds(FRAME_SECONDS);
    }
}

static void roll_to_goal(const session *play) {
    const tr_replay_facts *facts = tr_replay_get_facts(tour.run);
    roll_for(play, facts->ticks);
    assert_int_equal(session_phase(play), TR_PHASE_GOAL);
    assert_int_equal(verified_facts(play, play->last.replay).claims[0].time_ms,
                     facts->claims[0].time_ms);
    tour.goals++;
    pass_seconds(1.2);
    push(ACTION_CONFIRM);
}

static void play_course(const char *name) {
    pick("title.arcade");
    browse_to("courses", ACTION_DOWN, name);
    while (!is_on("results")) {
        roll_to_goal(take_the_stick());
        await("tally");
        pass_seconds(0.5);
        if (random_below(&tour.seed, 12) == 0) {
            pick("arcade.redo");
        } else {
            push(ACTION_CONFIRM);
        }
    }
    pick("arcade.watch");
    await("watch");
    pass_seconds(1);
    push(ACTION_BACK);
    pick("menu.done");
    await("courses");
    push(ACTION_BACK);
}

/* From the first stage on, with a pause and a retry in each, against the ghost of the best run. */
static void practise(uint32_t stages) {
    pick("title.practice");
    browse_to("stages", ACTION_RIGHT, "first-roll");
    for (uint32_t index = 0; index < stages; index++) {
        const session *play = take_the_stick();
        roll_for(play, 1 + random_below(&tour.seed, tr_replay_get_facts(tour.run)->ticks / 2));
        push(ACTION_PAUSE);
        pick("play.retry");
        assert_true(play->ghost.present);
        roll_to_goal(play);
    }
    await("play");
    push(ACTION_PAUSE);
    pick("play.leave");
    await("stages");
    push(ACTION_BACK);
}

/* Which previews are kept depends on how fast they came, so that store is emptied first. */
static reading weigh(void) {
    previews_close(tour.it->previews);
    tour.it->previews = previews_open();
    for (int round = 0; round < 6; round++) { /* music fades out, and is then freed */
        await_idle_threads();
        pass_seconds(0.5);
    }
    reading now = read_gauges();
    print_message("%7.1f s played, %" PRIu64 " attempts, %" PRIu64 " goals, %" PRIu64 " frames",
                  (double)tour.ticks / TR_TICKS_PER_SECOND, tour.attempts, tour.goals, tour.frames);
    for (gauge which = 0; which < GAUGE_COUNT; which++) {
        print_message("; %s %" PRId64, gauge_names[which], now.values[which]);
    }
    print_message("\n");
    return now;
}

static reading play_lap(void) {
    static const char *const courses[] = {"sample", "beginner", "advanced", "expert"};
    tour.seed = 1;
    title_open(tour.it);
    pass_seconds(case_count(1, 30));
    for (uint32_t index = case_count(0, 1); index < case_count(1, 4); index++) {
        play_course(courses[index]);
    }
    practise(case_count(1, 8));
    pick("title.replays");
    await_idle_threads();
    pass_seconds(0.3);
    push(ACTION_BACK);
    game_pop(tour.it);
    return weigh();
}

static bool has_grown(const reading *now, gauge which) {
    return now->values[which] - tour.first.values[which] > tolerance.values[which];
}

static int open_game(void **unused) {
    static const screen_kind scales = {.name = "scales"};
    if (harness_start(unused) != 0 || !make_folders(scratch("courses/sample"), NULL)) {
        return -1;
    }
    /* With threads, the software renderer keeps some 20 MB of past frames, more or less. */
    setenv("LP_NUM_THREADS", "0", 1);
    write_json("courses/sample/course.json", "{'format': 1, 'stages': ['first-roll']}");
    game_options options = {.window = {160, 90, .offscreen = true},
                            .log = fopen(scratch("game.log"), "w")};
    tour.it = game_open(&options, tr_report_create());
    hands_start(false);
    return tour.it && game_push(tour.it, &scales, 0) ? 0 : -1;
}

static int close_game(void **unused) {
    FILE *log = tour.it->log;
    player_stop(tour.it);
    tr_replay_destroy(tour.run);
    return fclose(log) | harness_stop(unused);
}

TEST(an_hour_of_play_leaves_nothing_behind) {
    tour.first = play_lap();
    uint64_t end = tour.ticks + (uint64_t)case_count(1, 3600) * TR_TICKS_PER_SECOND;
    while (tour.ticks < end) {
        reading now = play_lap();
        for (gauge which = 0; which < GAUGE_COUNT; which++) {
            if (has_grown(&now, which)) {
                fail_msg("%s: there is more than after the first lap", gauge_names[which]);
            }
        }
    }
    assert_true(tour.loudest > 0.05F);
    assert_true(renderer_cost(tour.it->renderer).triangles > 1000);
}

TEST(a_planted_leak_moves_the_gauges) {
    tour.leaking = true;
    reading now = play_lap();
    for (gauge which = 0; which < GAUGE_THREADS; which++) {
        assert_true(has_grown(&now, which));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_play_leaves_nothing_behind),
        cmocka_unit_test(a_planted_leak_moves_the_gauges),
    };
    return cmocka_run_group_tests(tests, open_game, close_game);
}
