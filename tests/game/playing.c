#include "game/playing.h"

const char *write_lane(const char *name, int metres, const char *root) {
    return write_json(
        name, text_of("{'format': 1, %s 'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
                      "{'type': 'mesh', 'mesh': 'builtin:box', 'scale': [8, 1, %d],"
                      " 'position': [0, -0.5, %d]}, {'type': 'coin', 'position': [0, 0.5, -2]},"
                      "{'type': 'coin', 'position': [0, 0.5, -4]},"
                      "{'type': 'coin', 'position': [3, 0.5, -5]},"
                      "{'type': 'goal', 'position': [0, 0, %d]}]}",
                      root, metres + 10, -metres / 2, -metres));
}

session *start_play(game *it, play_request request) {
    assert_true(play_open(it, &request, it->report));
    await_screen(it, "play");
    session *play = session_on_top(it);
    pass_frames(it, 1);
    press(it, DEVICE_KEYBOARD, ACTION_CONFIRM);
    assert_int_equal(play->holdup, HOLDUP_READY);
    return play;
}

void hold_action(game *it, device with, action which, bool down) {
    static const binding_slot slots[] = {
        [DEVICE_KEYBOARD] = SLOT_KEY, [DEVICE_PAD] = SLOT_PAD, [DEVICE_MOUSE] = SLOT_MOUSE};
    hold(it, it->settings.input.bindings.controls[which][slots[with]], down);
}

void play_until_tick(game *it, const session *play, uint32_t tick) {
    for (int frames = 0; attempt_tick(&play->attempt) < tick; frames++) {
        assert_in_range(frames, 0, 1000);
        pass_frames(it, 1);
    }
}

void roll_to_the_end(game *it, const session *play) {
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, true);
    for (int frames = 0; session_phase(play) == TR_PHASE_PLAYING; frames++) {
        assert_in_range(frames, 0, 1000);
        game_frame(it, 0.1);
    }
    hold_action(it, DEVICE_KEYBOARD, ACTION_FORWARD, false);
}

tr_replay_facts verified_facts(const session *play, const char *path) {
    tr_replay *replay = replay_file_read(path, NULL);
    assert_non_null(replay);
    tr_state *state = tr_replay_start(replay, play->place.stage, NULL);
    assert_true(state && tr_replay_verify(replay, play->place.stage, state, NULL));
    tr_replay_facts facts = *tr_replay_get_facts(replay);
    tr_state_destroy(state);
    tr_replay_destroy(replay);
    return facts;
}

void draw_for_real(game *it, int width, int height) {
    it->flat = false;
    glDisable(GL_RASTERIZER_DISCARD);
    assert_true(target_prepare(&it->output, TARGET_PICTURE, width, height));
}
