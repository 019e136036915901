#include "game/racing.h"

#include <stdlib.h>
#include <string.h>

#include "common/replace_file.h"
#include "format/files/path.h"
#include "library/library.h"
#include "screens/title.h"

const char *write_sprint(const char *name) {
    assert_true(make_folders(scratch(name), NULL));
    write_json(text_of("%s/stage.json", name),
               "{'format': 1, 'metadata': {'name': 'Sprint'},"
               " 'spawns': [{'position': [-2, 0.5, 0]},"
               "{'position': [0, 0.5, 0]}, {'position': [2, 0.5, 0]}], 'nodes': ["
               "{'type': 'mesh', 'mesh': 'builtin:box', 'scale': [7, 1, 24],"
               " 'position': [0, -0.5, -9]}, {'type': 'coin', 'position': [-2, 0.5, -3]},"
               "{'type': 'coin', 'position': [0, 0.5, -3]},"
               "{'type': 'coin', 'position': [2, 0.5, -3]},"
               "{'type': 'volume', 'mesh': 'builtin:box', 'effect': 'goal',"
               " 'position': [0, 1, -10], 'scale': [7, 2, 1]}]}");
    return scratch(name);
}

game *open_multiplayer(game *it, device with) {
    title_open(it);
    choose(it, with, "race.multiplayer");
    assert_string_equal(game_screen(it), "multiplayer");
    return it;
}

void install_sprint(void) {
    const char *home = getenv("TRUNDLE_HOME");
    write_sprint(text_of("%s/stages/sprint", tr_path_name(home ? home : "")));
}

void pick_sprint(game *it, device with) {
    choose(it, with, "race.stage");
    PLAY_UNTIL(it, library_catalogue(it->library).complete)
    click_text(it, "Downloaded");
    PLAY_UNTIL(it, shows_text(it, "Sprint"))
    click_text(it, "Sprint");
    await_screen(it, "lobby");
    find_text(it, "Sprint");
}

void hold_key(game *it, action which, binding_slot slot, bool down) {
    hold(it, it->settings.input.bindings.controls[which][slot], down);
}

void assert_replay_kept(const meet *players) {
    const tr_stage *stage = players->party.loaded.stage;
    tr_replay *replay = replay_file_read(players->party.replay, NULL);
    assert_non_null(replay);
    tr_state *state = tr_replay_start(replay, stage, NULL);
    assert_true(state && tr_replay_verify(replay, stage, state, NULL));
    assert_int_equal(tr_state_hash(stage, state), tr_state_hash(stage, players->heat.confirmed));
    tr_state_destroy(state);
    tr_replay_destroy(replay);
}
