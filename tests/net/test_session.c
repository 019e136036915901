/* Sessions that talk on loopback, all in this thread, with a frame as fast as it will go. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <trundle/replay.h>

#include "base/arena.h"
#include "base/report.h"
#include "net/discovery.h"
#include "net/parts.h"
#include "rollback/parts.h"
#include "sim/state.h"
#include "support/sketch.h"

enum {
    SESSIONS = 20,
    PACK_SIZE = 400000
};

static struct {
    tr_session *all[SESSIONS];
    tr_stage *stage;
    tr_report *report;
    bool idle; /* nobody steers */
} world;

#define HOST world.all[0]
#define UNTIL(condition)                                                                           \
    for (time_t began = time(NULL); !(condition); run_frame()) {                                   \
        assert_true(time(NULL) - began < 60);                                                      \
    }

static tr_input steer(void *context, uint32_t tick) {
    (void)tick;
    return (tr_input){0, (int8_t)(world.idle ? 0 : 127 - 20 * *(const int *)context), 0};
}

static void run_frame(void) {
    for (int index = 0; index < SESSIONS; index++) {
        if (world.all[index]) {
            tr_session_update(world.all[index], &(tr_match_player){&index, steer, NULL});
        }
    }
    nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
}

static tr_session_status status(const tr_session *session) {
    return tr_session_get_status(session);
}

static uint32_t confirmed_tick(const tr_session *session) {
    return session->match ? tr_state_tick(session->match->confirmed) : 0;
}

static void choose(uint32_t place) {
    tr_file pack = {malloc(PACK_SIZE), PACK_SIZE};
    for (size_t index = 0; index < PACK_SIZE; index++) {
        pack.bytes[index] = (char)(index % 251);
    }
    tr_session_choose(HOST, (tr_choice){TR_MODE_RACE, .stage = "Lane", .place = place, .places = 3},
                      world.stage, pack);
}

static void open_host(const char *password) {
    sketch plan;
    sketch_start(&plan);
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_MESH,
                                             .mesh = SKETCH_SQUARE,
                                             .scale = VECTOR(99, 1, 99)});
    sketch_node(&plan, (tr_node_description){.type = TR_NODE_VOLUME,
                                             .effect = TR_EFFECT_GOAL,
                                             .mesh = SKETCH_CUBE,
                                             .position = VECTOR(0, 0, -9),
                                             .scale = VECTOR(50, 5, 1)});
    sketch_run run = sketch_play(&plan);
    tr_state_destroy(run.state);
    world.stage = run.stage;
    world.report = tr_report_create();
    HOST = tr_session_open(&(tr_session_description){.transport.host = true,
                                                     .wishes = {"Host", .ready_for = 1},
                                                     .password = password,
                                                     .seats = 3,
                                                     .waits = true},
                           world.report);
    choose(0);
}

static tr_session *call_host(tr_session_description description) {
    tr_session **slot = world.all;
    while (*slot) {
        slot++;
    }
    description.transport.port = status(HOST).port;
    *slot = tr_session_open(&description, world.report);
    UNTIL(status(*slot).lobby || status(*slot).parting)
    return *slot;
}

static tr_session *add_player(const char *name, uint64_t identity) {
    tr_session_description description = {.identity = identity, .wishes.ready_for = 1};
    tr_copy_text(description.wishes.name, TR_NAME_SIZE, name);
    tr_session *guest = call_host(description);
    assert_true(status(guest).wants_stage);
    assert_true(tr_session_supply(guest, world.stage));
    return guest;
}

/* Parting needs both ends to run, so it is done before closing, which would wait for it. */
static void close_guest(tr_session *guest) {
    if (!guest->parting) {
        tr_transport_hang_up(guest->transport, 0);
    }
    UNTIL(guest->parting)
    for (int round = 0; round < 20; round++) {
        tr_transport_poll(guest->transport, &(tr_arrival){0});
        run_frame();
    }
    for (int index = 0; index < SESSIONS; index++) {
        world.all[index] = world.all[index] == guest ? NULL : world.all[index];
    }
    tr_session_close(guest);
}

static int close_all(void **unused) {
    (void)unused;
    for (int index = 1; index < SESSIONS; index++) {
        if (world.all[index]) {
            close_guest(world.all[index]);
        }
    }
    tr_session_close(HOST);
    tr_stage_destroy(world.stage);
    tr_report_destroy(world.report);
    memset(&world, 0, sizeof world);
    return 0;
}

static void start_match(void) {
    UNTIL(tr_lobby_is_ready(&HOST->lobby))
    assert_true(tr_session_start(HOST));
}

static void finish_match(const tr_session *guest) {
    world.idle = false;
    UNTIL(guest->round == HOST->round && !guest->lobby.playing)
    assert_int_equal(guest->parting, TR_PARTING_NONE);
    assert_int_equal(tr_state_hash(world.stage, guest->match->confirmed), HOST->lobby.final_hash);
}

TEST(the_lobby_shows_clean_names_and_who_is_ready) {
    open_host(NULL);
    tr_session *guest = add_player("a\033[2J\xFF%s\xE2\x80\xA8", 0);
    UNTIL(tr_lobby_is_ready(&guest->lobby))
    assert_string_equal(HOST->lobby.members[1].wishes.name, "a [2Jÿ%s ");
    tr_session_wish(guest, &(tr_wishes){"ありがとうございます!", .character = "mochi"});
    UNTIL(!tr_lobby_is_ready(&guest->lobby))
    assert_string_equal(guest->lobby.members[1].wishes.name, "ありがとうございます!");
    assert_string_equal(guest->lobby.members[1].wishes.character, "mochi");
    assert_string_equal(guest->lobby.members[0].wishes.name, "Host");
    tr_session *wordy = add_player("ありがとうございます!!", 0);
    assert_string_equal(wordy->lobby.members[2].wishes.name, "ありがとうございます!");
}

TEST(a_password_and_a_full_lobby_turn_guests_away) {
    open_host("open");
    assert_int_equal(call_host((tr_session_description){.password = "Open"})->parting,
                     TR_PARTING_WRONG_PASSWORD);
    for (int count = 1; count <= TR_MAX_MEMBERS; count++) {
        assert_int_equal(call_host((tr_session_description){.password = "open"})->parting,
                         count < TR_MAX_MEMBERS ? TR_PARTING_NONE : TR_PARTING_FULL);
    }
}

/* The far end is a bare transport, which says and expects the bytes of version 1. */
static tr_arrival await(tr_transport *bare, unsigned kind) {
    tr_arrival arrival;
    UNTIL(tr_transport_poll(bare, &arrival) && arrival.kind == kind)
    return arrival;
}

static void say(tr_transport *bare, const char *bytes, size_t size) {
    tr_transport_send(bare, 0, &(tr_list){.items = (void *)bytes, .count = size}, true);
    tr_transport_flush(bare);
}

#define VERSIONS_1 "\1\0\0\0\1\0\0\0"

TEST(a_host_greets_and_refuses_another_version_in_the_bytes_of_version_1) {
    static const char hellos[][16] = {"\1\2\0\0\0\1\0\0\0later", "\1\1\0\0\0\2\0\0\0later"};
    static const char goodbye[19] = "\2\2";
    open_host(NULL);
    for (size_t index = 0; index < TR_COUNT_OF(hellos); index++) {
        tr_transport *bare =
            tr_transport_open(&(tr_transport_description){.port = status(HOST).port}, NULL);
        tr_arrival heard = await(bare, TR_PEER_SPOKE);
        assert_int_equal(heard.size, 9 + 16);
        assert_memory_equal(heard.bytes, "\0" VERSIONS_1, 9);
        say(bare, hellos[index], sizeof *hellos);
        heard = await(bare, TR_PEER_SPOKE);
        assert_int_equal(heard.size, sizeof goodbye);
        assert_memory_equal(heard.bytes, goodbye, sizeof goodbye);
        await(bare, TR_PEER_WENT);
        tr_transport_close(bare);
    }
}

static tr_transport *greet_guest(const char *greeting, size_t size) {
    tr_transport *bare = tr_transport_open(&(tr_transport_description){.host = true}, NULL);
    world.all[1] =
        tr_session_open(&(tr_session_description){.transport.port = tr_transport_port(bare),
                                                  .wishes.name = "Ada",
                                                  .password = "abc",
                                                  .identity = 7},
                        world.report);
    await(bare, TR_PEER_CAME);
    say(bare, greeting, size);
    return bare;
}

/* A guest that has parted no longer listens, so its transport is driven from here. */
static void dismiss_guest(tr_transport *bare) {
    tr_arrival arrival;
    tr_transport_hang_up(bare, 0);
    UNTIL((tr_transport_poll(world.all[1]->transport, &arrival),
           tr_transport_poll(bare, &arrival) && arrival.kind == TR_PEER_WENT))
    tr_transport_close(bare);
    tr_session_close(world.all[1]);
    world.all[1] = NULL;
}

TEST(a_guest_says_hello_in_the_bytes_of_version_1) {
    static const char greeting[] = "\0" VERSIONS_1 "sixteen bytes...";
    static const char hello[] =
        "\1" VERSIONS_1 /* then the BLAKE2b-256 of the challenge and the password */
        "\xfd\xce\xf2\xe3\x4c\x10\x97\x98\xfc\x69\x16\xd1\xc8\x9f\xf7\x75"
        "\xc0\xe8\x33\x39\x44\x8e\x83\xa6\x87\x12\x3c\xf5\xcb\x62\x56\x16"
        "\7\0\0\0\0\0\0\0\3Ada\0\0\0";
    world.report = tr_report_create();
    tr_transport *bare = greet_guest(greeting, sizeof greeting - 1);
    tr_arrival heard = await(bare, TR_PEER_SPOKE);
    assert_int_equal(heard.size, sizeof hello - 1);
    assert_memory_equal(heard.bytes, hello, sizeof hello - 1);
    dismiss_guest(bare);
}

TEST(a_guest_tells_who_must_update_whatever_follows_the_versions) {
    static const struct {
        char greeting[16];
        bool newer;
        const char *theirs, *advice;
    } hosts[] = {
        {"\0\1\0\0\0\11\0\0\0later", true, "version 9 of the physics rules", "you need to"},
        {"\0\2\0\0\0\1\0\0\0", true, "version 2 of the network protocol", "you need to"},
        {"\0\0\0\0\0\1\0\0\0", false, "version 0 of the network protocol", "the host needs"}};
    world.report = tr_report_create();
    for (size_t index = 0; index < TR_COUNT_OF(hosts); index++) {
        tr_report_clear(world.report);
        tr_transport *bare = greet_guest(hosts[index].greeting, sizeof hosts->greeting);
        UNTIL(status(world.all[1]).parting)
        assert_int_equal(status(world.all[1]).parting, TR_PARTING_OTHER_VERSION);
        assert_int_equal(status(world.all[1]).host_is_newer, hosts[index].newer);
        const char *message = find_problem(world.report, "other_version")->message;
        assert_non_null(strstr(message, hosts[index].theirs));
        assert_non_null(strstr(message, hosts[index].advice));
        dismiss_guest(bare);
    }
}

TEST(a_guest_that_never_says_hello_is_sent_away) {
    open_host(NULL);
    tr_transport *bare =
        tr_transport_open(&(tr_transport_description){.port = status(HOST).port}, NULL);
    await(bare, TR_PEER_SPOKE);
    while (!HOST->peers[0].dismissed && HOST->frame - HOST->peers[0].since < 2000) {
        tr_session_update(HOST, NULL);
    }
    assert_int_equal(HOST->frame - HOST->peers[0].since, 15 * TR_TICKS_PER_SECOND + 1);
    assert_int_equal(await(bare, TR_PEER_SPOKE).bytes[1], TR_PARTING_LOST);
    await(bare, TR_PEER_WENT);
    tr_transport_close(bare);
}

TEST(a_guests_message_past_the_limit_is_dropped_unread) {
    static char hello[TR_GUEST_MESSAGE_LIMIT + 1] = "\1\2"; /* of another version, if it is read */
    open_host(NULL);
    tr_host_hear(HOST, &(tr_arrival){.kind = TR_PEER_CAME});
    tr_host_hear(HOST, &(tr_arrival){TR_PEER_SPOKE, 0, (uint8_t *)hello, sizeof hello});
    assert_false(HOST->peers[0].dismissed);
    tr_host_hear(HOST, &(tr_arrival){TR_PEER_SPOKE, 0, (uint8_t *)hello, sizeof hello - 1});
    assert_true(HOST->peers[0].dismissed);
}

TEST(a_pack_past_the_limit_is_neither_offered_nor_believed) {
    open_host(NULL);
    for (uint32_t extra = 0; extra <= 1; extra++) {
        size_t size = TR_SENT_PACK_LIMIT + extra;
        *HOST->lobby.choice.stage_hash ^= 1; /* so that the stage is new to it */
        tr_session_choose(HOST, (tr_choice){0}, world.stage, (tr_file){malloc(size), size});
        assert_int_equal(HOST->lobby.choice.pack_size, extra ? 0 : size);

        tr_lobby claimed = HOST->lobby;
        tr_list message = {0};
        claimed.choice.pack_size = (uint32_t)size;
        tr_lobby_write(&message, &claimed);
        tr_byte_reader input = {message.items, message.count, false};
        tr_lobby_read(&input, &claimed);
        assert_int_equal(input.failed, extra);
        tr_list_release(&message);
    }
}

TEST(a_pack_arrives_whole) {
    open_host(NULL);
    tr_session *guest = call_host((tr_session_description){0});
    tr_session_fetch(guest);
    UNTIL(status(guest).pack)
    assert_int_equal(status(guest).fetched, PACK_SIZE);
    assert_memory_equal(status(guest).pack, HOST->pack.bytes, PACK_SIZE);
}

TEST(points_add_up_over_a_course_and_a_rematch_needs_all_to_be_ready_again) {
    open_host(NULL);
    tr_session *guests[] = {HOST, add_player("Second", 0), add_player("Third", 0)};
    for (uint32_t round = 1; round <= 2; round++) {
        start_match();
        finish_match(guests[2]);
        assert_false(tr_lobby_is_ready(&HOST->lobby));
        for (uint32_t index = 0; index < 3; index++) {
            assert_int_equal(guests[2]->lobby.members[index].points, round * (2 - index));
            tr_session_wish(guests[index], &(tr_wishes){.ready_for = round + 1});
        }
        choose(round % 2);
    }
    assert_int_equal(HOST->lobby.members[0].points, 0);
}

TEST(a_match_that_is_stopped_ends_on_one_tick_even_if_a_guest_then_leaves) {
    open_host(NULL);
    tr_session *guest = add_player("Stays", 0);
    add_player("Leaves", 0);
    world.idle = true;
    start_match();
    UNTIL(confirmed_tick(guest) > 60)
    tr_session_stop(HOST);
    uint32_t decided = tr_column_length(&HOST->match->log[2]);
    tr_host_dismiss(HOST, 1, TR_PARTING_LOST);
    assert_int_equal(tr_column_length(&HOST->match->log[2]), decided);
    finish_match(guest);
}

TEST(a_guest_that_hears_of_an_end_and_a_start_at_once_can_still_save_the_replay) {
    open_host(NULL);
    tr_session *guest = add_player("Slow", 0);
    world.idle = true;
    start_match();
    UNTIL(confirmed_tick(guest) > 60)
    world.all[1] = NULL; /* it stands still */
    tr_session_stop(HOST);
    UNTIL(!HOST->lobby.playing)
    assert_true(tr_session_start(HOST));
    UNTIL(!HOST->changed)
    world.all[1] = guest;
    UNTIL(guest->round == 2 || tr_match_get_status(guest->match).over)
    assert_int_equal(guest->round, 1);
    UNTIL(guest->round == 2)
}

TEST(a_latecomer_takes_the_free_seat_and_the_next_one_watches) {
    open_host(NULL);
    add_player("Early", 0);
    world.idle = true;
    start_match();
    UNTIL(confirmed_tick(HOST) > 300)
    tr_session *late = add_player("Late", 0);
    tr_session *later = add_player("Later", 0);
    UNTIL(HOST->match->confirmed->balls[2].phase == TR_PHASE_PLAYING)
    assert_int_equal(later->lobby.members[later->lobby.you].seat, TR_NO_PLAYER);
    finish_match(late);
    finish_match(later);
    assert_int_equal(late->match->confirmed->balls[2].phase, TR_PHASE_GOAL);
}

TEST(one_who_comes_back_gets_the_same_seat) {
    open_host(NULL);
    tr_session *first = add_player("One", 11);
    tr_session *second = add_player("Two", 22);
    world.idle = true;
    start_match();
    UNTIL(confirmed_tick(HOST) > 60)
    close_guest(first);
    UNTIL(HOST->match->confirmed->balls[1].phase == TR_PHASE_ABSENT)
    tr_session *by_identity = add_player("Renamed", 22);
    tr_session *by_name = add_player("One", 0);
    UNTIL(second->parting == TR_PARTING_REPLACED)
    assert_int_equal(by_name->lobby.members[by_name->lobby.you].seat, 1);
    assert_int_equal(by_identity->lobby.members[by_identity->lobby.you].seat, 2);
    finish_match(by_name);
    finish_match(by_identity);
}

TEST(nonsense_from_a_guest_is_dropped_and_the_match_goes_on) {
    open_host(NULL);
    tr_session *player = add_player("Player", 0);
    tr_session *noisy = call_host((tr_session_description){.wishes.spectator = true});
    start_match();
    uint64_t seed = 3;
    for (int count = 0; count < 600; count++) {
        tr_list *message = tr_session_begin(noisy, (tr_message)random_below(&seed, 10));
        for (uint32_t size = random_below(&seed, count % 9 ? 40 : 3000); size > 0; size--) {
            tr_write_unsigned(message, random_below(&seed, 2) ? 1 : random_bits(&seed), 1);
        }
        tr_session_send(noisy, 0, count % 2);
        run_frame();
    }
    finish_match(player);
}

TEST(a_guest_that_falls_out_of_step_is_sent_away_and_the_rest_play_on) {
    open_host(NULL);
    tr_session *sound = add_player("Sound", 0);
    tr_session *faulty = add_player("Faulty", 0);
    world.idle = true;
    start_match();
    UNTIL(confirmed_tick(faulty) > 10)
    faulty->match->confirmed->balls[0].coins++;
    UNTIL(faulty->parting)
    assert_int_equal(faulty->parting, TR_PARTING_DESYNC);
    assert_true(status(faulty).desync.hashes.tick > 10);
    UNTIL(status(HOST).desync.hashes.tick)
    assert_string_equal(status(HOST).desync.other, "Faulty");
    finish_match(sound);
}

TEST(a_search_finds_the_game) {
    open_host("secret");
    UNTIL(!HOST->changed)
    tr_search search = {0};
    assert_true(tr_search_ask(&search, "127.0.0.1", status(HOST).port, 1));
    UNTIL((tr_search_listen(&search), search.count > 0))
    const tr_found_game *game = search.games;
    assert_true(game->compatible && game->locked && !game->playing);
    assert_int_equal(game->port, status(HOST).port);
    assert_int_equal(game->players * 10 + game->seats, 13);
    assert_string_equal(game->address, "127.0.0.1");
    assert_string_equal(game->stage, "Lane");
    tr_search_release(&search);
}

TEST(a_search_lists_only_so_many_games) {
    open_host(NULL);
    UNTIL(!HOST->changed)
    for (uint32_t listed = TR_MAX_GAMES - 1; listed <= TR_MAX_GAMES; listed++) {
        tr_search search = {.count = listed};
        assert_true(tr_search_ask(&search, "127.0.0.1", status(HOST).port, 1));
        UNTIL(poll(&(struct pollfd){.fd = search.socket, .events = POLLIN}, 1, 0) > 0)
        tr_search_listen(&search);
        assert_int_equal(search.count, TR_MAX_GAMES);
        assert_int_equal(search.games[TR_MAX_GAMES - 1].seats, listed < TR_MAX_GAMES ? 3 : 0);
        tr_search_release(&search);
    }
}

#define CASE(name) cmocka_unit_test_teardown(name, close_all)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_lobby_shows_clean_names_and_who_is_ready),
        CASE(a_password_and_a_full_lobby_turn_guests_away),
        CASE(a_host_greets_and_refuses_another_version_in_the_bytes_of_version_1),
        CASE(a_guest_says_hello_in_the_bytes_of_version_1),
        CASE(a_guest_tells_who_must_update_whatever_follows_the_versions),
        CASE(a_guest_that_never_says_hello_is_sent_away),
        CASE(a_guests_message_past_the_limit_is_dropped_unread),
        CASE(a_pack_past_the_limit_is_neither_offered_nor_believed),
        CASE(a_pack_arrives_whole),
        CASE(points_add_up_over_a_course_and_a_rematch_needs_all_to_be_ready_again),
        CASE(a_match_that_is_stopped_ends_on_one_tick_even_if_a_guest_then_leaves),
        CASE(a_guest_that_hears_of_an_end_and_a_start_at_once_can_still_save_the_replay),
        CASE(a_latecomer_takes_the_free_seat_and_the_next_one_watches),
        CASE(one_who_comes_back_gets_the_same_seat),
        CASE(nonsense_from_a_guest_is_dropped_and_the_match_goes_on),
        CASE(a_guest_that_falls_out_of_step_is_sent_away_and_the_rest_play_on),
        CASE(a_search_finds_the_game),
        CASE(a_search_lists_only_so_many_games)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
