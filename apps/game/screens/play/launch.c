#include "screens/play/launch.h"

#include "library/library.h"
#include "screens/ornaments.h"

typedef struct launch {
    launch_request request;
    loading *following;
    char caption[128], ghost_file[PATH_SIZE];
    double waited;
    bool left;
} launch;

static void play_closed(void *context, play_exit how) {
    launch *self = context;
    self->left = how != PLAY_ONWARD || !self->following;
    if (!self->left) {
        loading_release(&self->request.stage);
        self->request.stage = self->following;
        self->following = NULL;
        self->request.next(self->request.context, true);
    }
}

static bool start(game *owner, launch *self) {
    const loading *stage = self->request.stage;
    const char *next = self->request.next ? self->request.next(self->request.context, false) : NULL;
    self->following = next ? load_stage(library_loader(owner->library), next) : NULL;
    self->waited = 0;
    play_request request = {.path = *stage->path ? stage->path : NULL,
                            .loaded = &stage->loaded,
                            .warnings = stage->report,
                            .mode = self->request.mode,
                            .caption = *self->caption ? self->caption : NULL,
                            .has_next = self->following != NULL,
                            .ghost = *self->ghost_file ? GHOST_FILE : GHOST_PREFERRED,
                            .ghost_file = *self->ghost_file ? self->ghost_file : NULL,
                            .context = self,
                            .closed = play_closed};
    if (stage->loaded.stage && play_open(owner, &request, stage->report)) {
        return true;
    }
    game_toast_report(owner, stage->report);
    return false;
}

static void resumed(game *owner, void *state) {
    launch *self = state;
    if (self->left || !self->request.stage ||
        (loading_is_done(self->request.stage) && !start(owner, self))) {
        game_pop(owner);
        sound_menu_music(owner->sound);
    }
}

static void update(game *owner, void *state, double seconds) {
    ((launch *)state)->waited += seconds;
    resumed(owner, state);
}

static void draw(game *owner, void *state) {
    launch *self = state;
    draw_waiting(owner, self->waited);
    self->left |= ui_back(owner->ui);
}

static void close_launch(game *owner, void *state) {
    (void)owner;
    launch *self = state;
    loading_release(&self->request.stage);
    loading_release(&self->following);
}

void launch_open(game *owner, const launch_request *request) {
    static const screen_kind kind = {.name = "launch",
                                     .overlay = true,
                                     .instant = true,
                                     .update = update,
                                     .draw = draw,
                                     .resumed = resumed,
                                     .close = close_launch};
    launch *self = game_push(owner, &kind, sizeof *self);
    if (!self) {
        loading_release(&(loading *){request->stage});
        return;
    }
    self->request = *request;
    (void)snprintf(self->caption, sizeof self->caption, "%s",
                   request->caption ? request->caption : "");
    (void)snprintf(self->ghost_file, sizeof self->ghost_file, "%s",
                   request->ghost_file ? request->ghost_file : "");
}
