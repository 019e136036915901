/* The editor's state, shared by the parts of its screen. They change the model, and the screen
 * commits whatever has changed once no button is held, so one gesture is one step to undo. */
#ifndef GAME_SCREENS_EDIT_EDITING_H
#define GAME_SCREENS_EDIT_EDITING_H

#include "editor/edits.h"
#include "editor/fields.h"
#include "editor/pieces.h"
#include "editor/stage_file.h"
#include "screens/edit/view.h"

#define NO_AXIS (-1)
#define TURN_STEP 15.0F /* degrees */

enum {
    EDIT_TEXT = 15,
    EDIT_PANEL = 0x17256e,
    EDIT_WELL = 0x0e184a,
    EDIT_LINK = 0xff6ee0
};

extern const uint32_t axis_colours[3];

typedef enum tool {
    TOOL_MOVE,
    TOOL_TURN,
    TOOL_SCALE
} tool;

/* What the next click in the view does. */
typedef enum errand {
    ERRAND_SELECT,
    ERRAND_PLACE,
    ERRAND_LINK,
    ERRAND_PLAY
} errand;

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_HANDLE,
    DRAG_BODY,
    DRAG_CAMERA,
    DRAG_NUMBER
} drag_kind;

typedef struct drag {
    drag_kind kind;
    bool moved; /* far enough not to be a click */
    vec2s from;
    vec3s grip, centre, way; /* where it was grasped, the handles' middle, and the handle's axis */
    int axis;
    int cell;      /* of a number in the properties */
    double start;  /* that number, or where on the handle it was grasped */
    float applied; /* the amount that the model shows */
} drag;

typedef struct editing {
    game *owner;
    model stage;
    stage_file file;
    edit_view view;

    tool tool;
    int grid; /* which of the snapping steps */
    errand errand;
    const piece *carried; /* for ERRAND_PLACE */
    drag drag;
    hit under;         /* what the aim is on */
    rect problems_box; /* as last drawn over the view */

    tr_list ends; /* that are open */
    int next_end; /* where a track piece goes; -1 for none */
    vec3s next_at;
    uint32_t ends_revision;
    int ends_part;

    bool in_panels;              /* the directions move the focus, and not the selection */
    int family;                  /* the palette's tab */
    int listed_part, shown_part; /* that the list and the properties last scrolled to */
    int typed_cell;              /* that the text dialog is open for; else -1 */
    char typed[256];
    bool typed_changed;
    tr_list fields;
    scroller properties, outline;
    char tip[320]; /* about the control under the pointer */
    char note[320];
    double noted_at;

    uint32_t committed, autosaved; /* revisions */
    double autosaved_at;
    bool autosave_failed;
} editing;

/* editor.c */
/* Shows in the status line for a moment. */
void editing_note(editing *self, const char *text);
/* In metres; 0 when snapping is off. */
float editing_step(const editing *self);
float snapped(float value, float step);
const char *part_title(editing *self, int index);

/* commands.c */
typedef struct edit_command {
    const char *key; /* of its name; ".help" is under it */
    icon icon;
    const char *shortcut; /* a key's name, after "Ctrl+" if need be */
    const char *button;   /* a pad's; may be NULL */
    void (*run)(editing *self);
} edit_command;

extern const edit_command edit_commands[]; /* ends with a NULL key */
bool command_is_possible(editing *self, const edit_command *it);
bool command_is_on(const editing *self, const edit_command *it);
/* Runs the one whose shortcut was pressed, and returns whether there was one. */
bool commands_listen(editing *self);
void start_link(editing *self);
void test_play(editing *self, const vec3s *from);

/* steering.c */
bool control_is_down(const editing *self);
bool shift_is_down(const editing *self);
void steer_camera(editing *self, float seconds);
void steer_selection(editing *self);
void frame_selection(editing *self);

/* building.c */
void ends_refresh(editing *self);
const open_end *next_end(const editing *self);
/* The open end of the selection, or the next one, whose mark is there; else -1. */
int end_at(editing *self, vec2s point);
bool end_is_shown(const editing *self, int place);
void choose_end(editing *self, int place);
/* A track piece joins the next end at once. Anything else waits for a click. */
void take_piece(editing *self, const piece *kind);
/* Where something would stand if it were put at the aim. False if the aim is on the sky. */
bool standing_place(editing *self, bool unselected, mat4s *where);
/* Joins the selected piece to an open end that one of its own is near. */
void join_if_near(editing *self);

/* pointing.c */
/* The pointer, or without a mouse the middle of the view. */
vec2s editing_aim(const editing *self);
void pointing_update(editing *self);
/* A click on a part, in the view or in the list. */
void point_out(editing *self, int index);

/* handles.c */
vec3s handles_centre(editing *self);
int handle_at(editing *self, vec2s point);
void handles_draw(editing *self);
void handle_grasp(editing *self, int axis);
void handle_drag(editing *self);
/* Uses the tool on the selection: metres or degrees along or about a world axis, or for scaling
 * metres along one of its own. */
void apply_tool(editing *self, int axis, float amount);

/* marks.c */
void marks_draw(editing *self);

/* controls.c: widgets that are smaller and quieter than the menus'. */
typedef struct touch {
    bool lit, pressed, clicked;
    int step; /* -1 or 1, from the tab actions */
    uint32_t ink;
} touch;

touch edit_touch(editing *self, widget it, const char *tip);
/* The same, on a plate. */
touch edit_plate(editing *self, widget it, bool on, const char *tip);
void edit_label(editing *self, rect box, const char *text, float anchor, uint32_t colour);
void edit_heading(editing *self, rect box, const char *text);

/* bars.c, palette.c, properties.c, help.c, proving.c */
void top_bar_draw(editing *self, rect box);
void status_draw(editing *self, rect box);
void problems_draw(editing *self, rect area);
void palette_draw(editing *self, rect box);
void properties_draw(editing *self, rect box);
void help_open(editing *self);
void proving_open(editing *self);

/* saving.c */
/* False if it failed, or has to ask first. */
bool editing_save(editing *self);
void editing_leave(editing *self);
/* Unless `now`, at most once a second. */
void editing_autosave(editing *self, bool now);
void offer_recovery(editing *self);

#endif
