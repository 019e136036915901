/* How many stages the autopilot finishes without hints. As a test it has a budget of steps and must
 * finish a sample; `./dev soak rates [PATTERN]` gives it wall-clock time on two threads instead. */
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <trundle/load.h>
#include <unistd.h>

#include "autopilot/trial.h"
#include "base/arena.h"
#include "maze/maze.h"

#define SAMPLES TRUNDLE_SOURCE_FOLDER "/../shared/samples/rolled-out"
#define NEVERBALL "/usr/share/games/neverball"

enum {
    TEST_STEPS = 20000000
};

typedef struct tally {
    uint32_t tried, finished;
    double slowest;
} tally;

static bool is_soak(void) {
    return case_count(0, 1) != 0;
}

static trial terms_for(double seconds) {
    return (trial){
        .options = {.threads = 2}, .steps = TEST_STEPS, .seconds = is_soak() ? seconds : 0};
}

static void count(tally *total, const char *name, verdict result) {
    total->tried++;
    total->finished += result.finished;
    if (result.finished) {
        total->slowest = fmax(total->slowest, result.seconds);
    } else {
        print_message("no finish: %s\n", name);
    }
}

static void conclude(tally total, uint32_t least) {
    print_message("finished %u of %u, the slowest in %.1f s\n", total.finished, total.tried,
                  total.slowest);
    assert_true(total.finished >= least);
}

static tally try_all(const char *pattern, double seconds) {
    glob_t found;
    tally total = {0};
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        count(&total, found.gl_pathv[index], try_file(found.gl_pathv[index], terms_for(seconds)));
    }
    globfree(&found);
    return total;
}

static void finish_all(const char *pattern) {
    tally total = try_all(pattern, 60);
    conclude(total, total.tried);
}

static void need(const char *path) {
    if (access(path, R_OK) != 0) {
        print_message("%s is absent\n", path);
        skip();
    }
}

TEST(examples) {
    finish_all(TRUNDLE_SOURCE_FOLDER "/examples/stages/*/stage.json");
}

TEST(rolled_out_samples) {
    need(SAMPLES);
    finish_all(SAMPLES "/*/config.json");
}

/* Sides go round from 13 to 41 tiles. */
TEST(mazes) {
    tally total = {0};
    for (uint32_t seed = 0; seed < case_count(3, 100); seed++) {
        tr_maze_options options = tr_maze_defaults();
        options.seed = seed;
        options.width = options.height = 13 + 4 * (seed % 8);
        tr_maze *maze = tr_maze_create(&options);
        tr_document *document = tr_maze_document(maze);
        tr_stage *stage = tr_document_compile(document, NULL);
        assert_non_null(stage);
        char name[64];
        snprintf(name, sizeof name, "seed %u, size %u", seed, options.width);
        count(&total, name, try_stage(stage, terms_for(10)));
        tr_stage_destroy(stage);
        tr_document_destroy(document);
        tr_maze_destroy(maze);
    }
    conclude(total, total.tried);
}

TEST(neverball_easy) {
    static const char *const sample[] = {NEVERBALL "/map-easy/coins.sol",
                                         NEVERBALL "/map-easy/mover.sol"};
    need(NEVERBALL "/set-easy.txt");
    if (!is_soak()) {
        for (size_t index = 0; index < TR_COUNT_OF(sample); index++) {
            finish_all(sample[index]);
        }
        return;
    }
    FILE *set = fopen(NEVERBALL "/set-easy.txt", "r");
    assert_non_null(set);
    tally total = {0};
    for (char line[256], path[512]; fgets(line, sizeof line, set);) {
        line[strcspn(line, "\r\n")] = '\0';
        if (strstr(line, ".sol")) {
            snprintf(path, sizeof path, NEVERBALL "/%s", line);
            count(&total, line, try_file(path, terms_for(60)));
        }
    }
    fclose(set);
    conclude(total, 20);
}

TEST(neverball_all) {
    need(NEVERBALL "/set-easy.txt");
    /* map-back holds scenery, not levels. */
    conclude(try_all(NEVERBALL "/map-[!b]*/*.sol", 15), 20);
}

int main(int given, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples),      cmocka_unit_test(rolled_out_samples),
        cmocka_unit_test(mazes),         cmocka_unit_test(neverball_easy),
        cmocka_unit_test(neverball_all),
    };
    if (given > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    if (!is_soak()) {
        cmocka_set_skip_filter("neverball_all");
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
