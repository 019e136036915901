#include "mechanics/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <trundle/load.h>

#include "base/list.h"
#include "replay/outcome.h"

static struct {
    tr_stage *stage;
    tr_state *state, *saved;
    tr_report *report;
    tr_input inputs[TR_MAX_PLAYERS];
    tr_events events;
    tr_list log;
} game;

static tr_arena texts;

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *result = TR_ARENA_ARRAY(&texts, char, size);
    va_start(arguments, format);
    vsnprintf(result, size, format, arguments);
    va_end(arguments);
    return result;
}

const char *thrown(double x, double y, double z, double speed_x, double speed_y, double speed_z) {
    return text("{'position':[%.9f,%.9f,%.9f],'velocity':[%.9f,%.9f,%.9f]}", x, y, z, speed_x,
                speed_y, speed_z);
}

static void end_game(void) {
    tr_state_destroy(game.state);
    tr_state_destroy(game.saved);
    tr_stage_destroy(game.stage);
    tr_report_destroy(game.report);
    tr_list_release(&game.log);
    memset(&game, 0, sizeof game);
}

static const char *write_quoted(const char *folder, const char *name, const char *content) {
    const char *path = text("%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (; *content; content++) {
        fputc(*content == '\'' ? '"' : *content, file);
    }
    assert_int_equal(fclose(file), 0);
    return path;
}

static const char *unless_given(const char *root, const char *key, const char *value) {
    return strstr(root, key) ? "" : text("'%s':%s,", key, value);
}

static void load(scene parts) {
    end_game();
    const char *root = parts.root ? text("%s,", parts.root) : "";
    const char *json =
        text("{'format':1,%s%s%s'physics':{%s},'spawns':[%s],'nodes':[%s]}", root,
             unless_given(root, "time_limit", "null"), unless_given(root, "fall_height", "-9000"),
             parts.physics ? parts.physics : "",
             parts.spawns ? parts.spawns : "{'position':[0,0.5,0]}", parts.nodes);
    char folder[] = "/tmp/trundle-mechanics-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const char *stage = write_quoted(folder, "stage.json", json);
    const char *model = write_quoted(folder, "model.obj", parts.model ? parts.model : "");
    game.report = tr_report_create();
    game.stage = tr_stage_load(folder, game.report);
    assert_int_equal(remove(stage) | remove(model) | rmdir(folder), 0);
    tr_arena_release(&texts);
}

void play_scene(scene parts) {
    load(parts);
    if (!game.stage || find_problem(game.report, "unknown_key")) {
        print_problems(game.report);
        fail();
    }
    game.state = tr_state_create(game.stage, &parts.options);
    game.saved = tr_state_create(game.stage, &parts.options);
    assert_true(game.state && game.saved);
}

const tr_report *refusal_of(scene parts) {
    load(parts);
    assert_null(game.stage);
    return game.report;
}

void steer(uint32_t player, int x, int y) {
    game.inputs[player] = (tr_input){(int8_t)x, (int8_t)y, 0};
}

void press(uint32_t player, uint8_t buttons) {
    game.inputs[player].buttons = buttons;
    step();
    game.inputs[player].buttons = 0;
}

static void log_event(uint32_t index) {
    const tr_event *event = &game.events.events[index];
    assert_int_equal(event->tick, tr_state_tick(game.state));
    for (const tr_event *other = game.events.events; other < event; other++) {
        assert_false(other->kind == event->kind && other->player == event->player &&
                     other->node == event->node);
    }
    *TR_LIST_ADD(&game.log, tr_event) = *event;
}

void step(void) {
    tr_state_copy(game.saved, game.state);
    tr_step(game.stage, game.saved, game.inputs, NULL);
    tr_step(game.stage, game.state, game.inputs, &game.events);
    assert_int_equal(tr_state_hash(game.stage, game.saved), state_hash());
    for (uint32_t index = 0; index < game.events.count; index++) {
        log_event(index);
    }
}

void run(double seconds) {
    for (long ticks = lround(seconds / TICK); ticks > 0; ticks--) {
        step();
    }
}

tr_event run_until(tr_event_kind kind) {
    uint32_t before = count_of(kind);
    for (int tick = 0; tick < 10 * TR_TICKS_PER_SECOND && count_of(kind) == before; tick++) {
        step();
    }
    return event_of(kind, before);
}

void restart(void) {
    tr_state_restart(game.stage, game.state);
    tr_list_release(&game.log);
}

tr_player ball(uint32_t player) {
    return tr_state_player(game.stage, game.state, player);
}

tr_node_state node(uint32_t number) {
    return tr_state_node(game.stage, game.state, number, (tr_fixed){0});
}

uint64_t state_hash(void) {
    return tr_state_hash(game.stage, game.state);
}

bool run_is_over(void) {
    return tr_run_is_over(game.stage, game.state);
}

double now(void) {
    return tr_state_tick(game.state) * TICK;
}

const tr_events *latest_events(void) {
    return &game.events;
}

uint32_t count_of(tr_event_kind kind) {
    const tr_event *log = game.log.items;
    uint32_t count = 0;
    for (size_t index = 0; index < game.log.count; index++) {
        count += log[index].kind == kind;
    }
    return count;
}

tr_event event_of(tr_event_kind kind, uint32_t index) {
    const tr_event *log = game.log.items;
    for (size_t at = 0; at < game.log.count; at++) {
        if (log[at].kind == kind && index-- == 0) {
            return log[at];
        }
    }
    fail_msg("too few events of kind %d by %g s", kind, now());
    return (tr_event){0};
}

double real(tr_fixed value) {
    return tr_fixed_to_double(value);
}

static double dot(tr_vector first, tr_vector second) {
    return real(first.x) * real(second.x) + real(first.y) * real(second.y) +
           real(first.z) * real(second.z);
}

double length_of(tr_vector vector) {
    return sqrt(dot(vector, vector));
}

double degrees_between(tr_vector first, tr_vector second) {
    double cosine = dot(first, second) / length_of(first) / length_of(second);
    return acos(fmax(-1, fmin(1, cosine))) / DEGREE;
}
