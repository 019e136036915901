#include "screens/browse/replay_actions.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "common/stage_finder.h"
#include "library/library.h"
#include "screens/browse/common.h"
#include "screens/dialog.h"
#include "screens/ornaments.h"
#include "screens/play/launch.h"

typedef struct replay_actions {
    const listed_replay *replay;
    const library_entry *entry;
    char stage[PATH_SIZE]; /* empty if it is not known */
} replay_actions;

static bool erase(const char *path) {
    return !path || unlink(path) == 0 || errno == ENOENT;
}

static void delete_if_sure(game *owner, void *context, int answer) {
    const listed_replay *replay = context;
    if (answer == 0 && !(erase(replay->twin) && erase(replay->path))) {
        game_toast(owner, ICON_WARNING,
                   TRANSLATE("replays.not_deleted", "reason", strerror(errno)));
    } else if (answer == 0) {
        sound_menu(owner->sound, SOUND_MENU_DELETE);
    }
}

static bool offer(game *owner, rect *room, const char *key, icon badge, bool possible) {
    widget button = {
        .key = key, .box = cut_top(room, THEME_ROW, 10), .icon = badge, .disabled = !possible};
    bool pressed = ui_button(owner->ui, button);
    if (pressed) {
        game_pop(owner);
    }
    return pressed;
}

static void draw(game *owner, void *state) {
    const replay_actions *self = state;
    const listed_replay *replay = self->replay;
    rect room = rect_around(rect_centre(ui_screen(owner->ui)), 420, 290);
    ui_dim(owner->ui);
    ui_panel(owner->ui, rect_inset(room, -32, -26));
    ui_label(owner->ui, cut_top(&room, 44, 16), self->entry ? title_of(self->entry) : replay->label,
             foreign_look(heading_look(30, 0.5F, THEME_YELLOW)));
    if (offer(owner, &room, "replays.watch", ICON_PLAY, !replay->problem)) {
        watch_or_tell(owner, replay->path, self->entry ? self->entry->path : NULL);
    }
    if (offer(owner, &room, "replays.race", ICON_GHOST,
              *self->stage && replay->kind == RECORD_STAGE)) {
        launch_open(owner, &(launch_request){
                               .stage = load_stage(library_loader(owner->library), self->stage),
                               .mode = PLAY_PRACTICE,
                               .ghost_file = replay->path});
    }
    if (offer(owner, &room, "replays.delete", ICON_ERASE, true)) {
        dialog_open(owner,
                    &(dialog_request){.heading = translate("replays.sure"),
                                      .text = translate(replay->best ? "replays.delete_best"
                                                                     : "replays.delete_question"),
                                      .answers = {"replays.delete", "menu.cancel"},
                                      .answered = delete_if_sure,
                                      .context = (void *)replay});
    }
    if (!offer(owner, &room, "menu.cancel", ICON_NONE, true) && ui_back(owner->ui)) {
        game_pop(owner);
    }
}

void replay_actions_open(game *owner, const listed_replay *replay, const library_entry *entry) {
    static const screen_kind kind = {.name = "replay_actions", .overlay = true, .draw = draw};
    replay_actions *self = game_push(owner, &kind, sizeof *self);
    if (!self) {
        return;
    }
    *self = (replay_actions){replay, .entry = entry};
    if (entry) {
        (void)snprintf(self->stage, sizeof self->stage, "%s", entry->path);
    } else if (replay->problem || !recall_path(self->stage, replay->hash)) {
        self->stage[0] = '\0';
    }
}
