#include "cli/results.h"

#include <inttypes.h>
#include <trundle/real.h>

#include "cli/json.h"
#include "replay/outcome.h"

static json_t *player_as_json(const tr_player *player) {
    return json_pack("{ss sI sI sI sI so so}", "outcome", tr_phase_name(player->phase), "time_ms",
                     (json_int_t)player->time_ms, "coins", (json_int_t)player->coins, "warp",
                     (json_int_t)player->warp, "score", (json_int_t)player->score, "position",
                     vector_as_json(player->position), "velocity",
                     vector_as_json(player->velocity));
}

static void print_vector(FILE *stream, const char *name, tr_vector vector) {
    fprintf(stream, "%-9s %.6f %.6f %.6f\n", name, tr_fixed_to_double(vector.x),
            tr_fixed_to_double(vector.y), tr_fixed_to_double(vector.z));
}

static void print_player(FILE *stream, const tr_player *player) {
    fprintf(stream, "outcome   %s\n", tr_phase_name(player->phase));
    fprintf(stream, "time      %" PRIu64 ".%03" PRIu64 " s\n", player->time_ms / 1000,
            player->time_ms % 1000);
    fprintf(stream, "coins     %" PRIu64 "\n", player->coins);
    fprintf(stream, "warp      %" PRIu32 "\n", player->warp);
    fprintf(stream, "score     %" PRIu64 "\n", player->score);
    print_vector(stream, "position", player->position);
    print_vector(stream, "velocity", player->velocity);
}

static void print_results(FILE *stream, const tr_stage *stage, const tr_state *state,
                          const char *hash) {
    uint32_t count = tr_player_count(tr_state_options(state));
    for (uint32_t index = 0; index < count; index++) {
        tr_player player = tr_state_player(stage, state, index);
        if (count > 1) {
            fprintf(stream, "player    %" PRIu32 "\n", index + 1);
        }
        print_player(stream, &player);
        fputs(count > 1 ? "\n" : "", stream);
    }
    fprintf(stream, "ticks     %" PRIu32 "\nhash      %s\n", tr_state_tick(state), hash);
}

void show_results(invocation *call, FILE *stream, const tr_stage *stage, const tr_state *state) {
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, tr_state_hash(stage, state));
    json_t *players = json_array();
    for (uint32_t index = 0; index < tr_player_count(tr_state_options(state)); index++) {
        tr_player player = tr_state_player(stage, state, index);
        json_array_append_new(players, player_as_json(&player));
    }
    json_object_update(call->result, json_array_get(players, 0));
    json_object_set_new(call->result, "ticks", json_integer(tr_state_tick(state)));
    json_object_set_new(call->result, "hash", json_string(hash));
    if (json_array_size(players) > 1) {
        json_object_set(call->result, "players", players);
    }
    json_decref(players);
    if (!call->json) {
        print_results(stream, stage, state, hash);
    }
}

json_t *marks_as_json(uint32_t bits, tr_options options) {
    const struct {
        const char *name;
        bool applies;
    } marks[] = {{"assisted", (bits & TR_MARK_ASSISTED) != 0},
                 {"autopilot", (bits & TR_MARK_AUTOPILOT) != 0},
                 {"unknown", (bits & ~(uint32_t)(TR_MARK_ASSISTED | TR_MARK_AUTOPILOT)) != 0},
                 {"no_timer", (options.rules & TR_RULE_NO_TIMER) != 0},
                 {"race", options.mode == TR_MODE_RACE},
                 {"hunt", options.mode == TR_MODE_HUNT}};
    json_t *names = json_array();
    for (size_t index = 0; index < TR_COUNT_OF(marks); index++) {
        if (marks[index].applies) {
            json_array_append_new(names, json_string(marks[index].name));
        }
    }
    return names;
}

void add_run_facts(json_t *result, const named_stage *stage, json_t *marks) {
    const uint8_t *hash = tr_stage_get_facts(stage->loaded.stage)->hash;
    json_object_update_new(result,
                           json_pack("{so so so}", "stage", text_as_json(stage_title(stage)),
                                     "stage_hash", hash_as_json(hash), "marks", marks));
}

void print_verdict(bool verified, const json_t *marks) {
    printf("replay    %s", verified ? "verified" : "REFUSED");
    for (size_t index = 0; index < json_array_size(marks); index++) {
        printf(", %s", json_string_value(json_array_get(marks, index)));
    }
    putchar('\n');
}
