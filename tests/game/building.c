#include "game/building.h"

#include "screens/edit/editor.h"

const char *write_slab(const char *name) {
    return write_json(name, "{'format': 1, 'spawns': [{'position': [0, 0.5, 0]}], 'nodes': ["
                            "{'type': 'mesh', 'mesh': 'builtin:box', 'scale': [5, 0.5, 8],"
                            " 'position': [0, -0.25, -2]}]}");
}

editing *start_editing(game *it, const char *path) {
    assert_true(edit_open(it, path, it->report));
    await_screen(it, "editor");
    return game_screen_state(it);
}

vec2s seen_at(game *it, const editing *editor, vec3s point) {
    vec2s at;
    while (glms_vec3_distance(editor->view.rig.focus, editor->view.wanted) > 0.01F) {
        game_frame(it, 0.25);
    }
    assert_true(view_project(&editor->view, point, &at) && rect_holds(editor->view.area, at));
    return at;
}

void click_world(game *it, const editing *editor, vec3s point) {
    point_at(it, seen_at(it, editor, point));
    tap(it, CONTROL_MOUSE_LEFT);
}

void drag_pointer(game *it, vec2s from, vec2s to) {
    point_at(it, from);
    hold(it, CONTROL_MOUSE_LEFT, true);
    point_at(it, glms_vec2_lerp(from, to, 0.5F));
    point_at(it, to);
    hold(it, CONTROL_MOUSE_LEFT, false);
}

void assert_part_at(editing *editor, int index, vec3s position) {
    vec3s found = pose_position(part_at(&editor->stage, index).pose);
    if (glms_vec3_distance(found, position) > 1e-3F) {
        fail_msg("part %d is at %g, %g, %g", index, found.x, found.y, found.z);
    }
}
