/* The store's work, in steps of SQLite's virtual machine, for a club and for one ten times as
 * large. A club has as many players on one board and in one contest, and a tenth as many stages,
 * each with a contest and a run by its first player. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <trundle/version.h>
#include <unistd.h>

#include "base/arena.h"
#include "server/store/store.h"
#include "support/testing.h"

enum {
    USUAL_PLAYERS = 120,
    ROWS = 10
};

#define FIRST "1" /* the key, hash or id of the first of its kind */

static int64_t steps;

static int count_step(void *unused) {
    (void)unused;
    steps++;
    return 0;
}

static int watch_link(sqlite3 *link, char **error, const void *routines) {
    (void)error;
    (void)routines;
    sqlite3_progress_handler(link, 1, count_step, NULL);
    return SQLITE_OK;
}

static json_t *add_run(transaction *store, const char *player, const char *stage, int time_ms) {
    char digest[64];
    snprintf(digest, sizeof digest, "%s %s %d", player, stage, time_ms);
    json_t *verdict = json_pack("{ss ss si si s[s]}", "stage", stage, "category", "unassisted",
                                "time_ms", time_ms, "score", time_ms % 7, "fingerprints", digest);
    transaction_keep(store, verdict);
    assert_int_equal(store_find_original(store, verdict, player), 0);
    assert_null(store_run_by_digest(store, digest));
    return store_add_run(store, verdict, player, digest, "replay", 6);
}

static void add_stage(transaction *store, const char *hash) {
    json_t *facts = json_pack("{ss ss ss ss s{} s[] ss ss ss sI si}", "hash", hash, "kind", "stage",
                              "name", hash, "search", "lane", "names", "tags", "stage", hash, "by",
                              "time", "author", "", "closes", (json_int_t)INT32_MAX, "top", ROWS);
    store_save_stage(store, transaction_keep(store, facts), NULL, FIRST);
    store_add_contest(store, facts);
    add_run(store, FIRST, hash, 1);
}

static void fill(transaction *store, int players) {
    for (int number = 1; number <= players; number++) {
        char key[16];
        snprintf(key, sizeof key, "%d", number);
        store_save_player(store, key, NULL);
        if (number <= players / 10) {
            add_stage(store, key);
        }
        store_sign_up(store, 1, key);
        store_place(store, board_of_contest(store_contest(store, 1, NULL)),
                    add_run(store, key, FIRST, 2 + number * 7919 % 10007));
    }
}

static const page first_page = {0, ROWS};
static const board_key board = {FIRST, "unassisted", "time", TR_RULES_VERSION, 0};

static size_t rows_of(const json_t *listing, const char *key) {
    return json_array_size(json_object_get(listing, key));
}

static size_t top_of_board(transaction *store) {
    return rows_of(store_board(store, board, first_page, NULL), "entries");
}

static size_t end_of_board(transaction *store) {
    int64_t total = number_of(store_board(store, board, (page){0, 0}, NULL), "total");
    return rows_of(store_board(store, board, (page){total - ROWS, ROWS}, NULL), "entries");
}

static size_t around_player(transaction *store) {
    return rows_of(store_board(store, board, first_page, "77"), "entries");
}

static size_t newest_runs(transaction *store) {
    return json_array_size(store_newest_runs(store, first_page));
}

static size_t search_stages(transaction *store) {
    return rows_of(store_stages(store, (stage_filter){.search = "lane"}, first_page), "stages");
}

static size_t search_players(transaction *store) {
    return rows_of(store_players(store, "player", first_page), "players");
}

static size_t profile(transaction *store) {
    return rows_of(store_profile(store, FIRST, first_page), "bests");
}

static size_t list_contests(transaction *store) {
    return rows_of(store_contests(store, first_page, FIRST), "contests");
}

static size_t current_contests(transaction *store) {
    return json_array_size(store_current_contests(store, NULL, ROWS));
}

static size_t standings(transaction *store) {
    return rows_of(store_standings(store, 1, "77"), "entries");
}

static size_t contestants(transaction *store) {
    return rows_of(store_contestants(store, 1, first_page), "players");
}

static size_t add_runs(transaction *store) {
    size_t added = 0;
    for (int index = 0; index < ROWS; index++) {
        added += add_run(store, "77", "2", 900 - index) != NULL;
    }
    return added;
}

static size_t remove_players(transaction *store) {
    size_t removed = 0;
    for (char key[] = "50"; key[1] <= '9'; key[1]++) {
        removed += store_remove_player(store, key);
    }
    return removed;
}

static size_t remove_stages(transaction *store) {
    size_t removed = 0;
    for (int number = 2; number < 2 + ROWS; number++) {
        char hash[16];
        snprintf(hash, sizeof hash, "%d", number);
        removed += store_remove_contest(store, number) && store_remove_stage(store, hash);
    }
    return removed;
}

#define JOB(function, growth)                                                                      \
    { #function, function, growth }

static const struct {
    const char *name;
    size_t (*run)(transaction *store); /* gives how many things it listed or changed */
    double growth;                     /* the most by which its steps may multiply */
} jobs[] = {JOB(top_of_board, 1.1),   JOB(newest_runs, 1.1),   JOB(add_runs, 1.1),
            JOB(remove_players, 1.1), JOB(remove_stages, 1.1), JOB(end_of_board, 11),
            JOB(around_player, 11),   JOB(search_stages, 11),  JOB(search_players, 11),
            JOB(profile, 11),         JOB(list_contests, 1.1), JOB(current_contests, 11),
            JOB(standings, 11),       JOB(contestants, 11)};

static void measure(int players, int64_t costs[TR_COUNT_OF(jobs)]) {
    char path[] = "/tmp/trundle-costs-XXXXXX";
    close(mkstemp(path));
    database *club = database_create(path);
    assert_true(store_migrate(club));
    transaction *store = transaction_begin(club, true);
    fill(store, players);
    assert_true(transaction_end(store, true));
    for (size_t index = 0; index < TR_COUNT_OF(jobs); index++) {
        store = transaction_begin(club, true);
        steps = 0;
        assert_int_equal(jobs[index].run(store), ROWS);
        costs[index] = steps;
        assert_true(transaction_end(store, false));
    }
    database_destroy(club);
    unlink(path);
}

TEST(ten_times_the_club_costs_no_more_than_in_proportion) {
    int64_t usual[TR_COUNT_OF(jobs)];
    int64_t large[TR_COUNT_OF(jobs)];
    sqlite3_auto_extension((void (*)(void))watch_link);
    measure(USUAL_PLAYERS, usual);
    measure(10 * USUAL_PLAYERS, large);
    int too_costly = 0;
    for (size_t index = 0; index < TR_COUNT_OF(jobs); index++) {
        double growth = (double)large[index] / (double)usual[index];
        print_message("%-16s %6d and %6d steps\n", jobs[index].name, (int)usual[index],
                      (int)large[index]);
        too_costly += !(growth <= jobs[index].growth);
    }
    sqlite3_reset_auto_extension();
    assert_int_equal(too_costly, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_times_the_club_costs_no_more_than_in_proportion)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
