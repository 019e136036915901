/* Waits for a download or a sign-up, which going back gives up, and then does what it was for. */
#include "leaderboards/fetching.h"
#include "library/library.h"
#include "screens/boards/common.h"
#include "screens/browse/common.h"
#include "screens/modes.h"
#include "screens/play/launch.h"

typedef struct errand {
    errand_kind kind;
    fetch_plan plan;
    fetching *work;
    double waited;
} errand;

static void play(game *owner, const fetching *done) {
    const fetch_plan *plan = &done->plan;
    if (plan->stage.course) {
        sound_menu(owner->sound, SOUND_MENU_START);
        arcade_open(owner, plan->path, NULL, NULL);
        return;
    }
    launch_open(owner, &(launch_request){
                           .stage = load_stage(library_loader(owner->library), plan->path),
                           .mode = PLAY_PRACTICE,
                           .caption = plan->entry.rank
                                          ? TRANSLATE("boards.racing", "name", plan->entry.name,
                                                      "time", format_result(&plan->entry, false))
                                          : NULL,
                           .ghost_file = done->replay});
}

static void conclude(game *owner, errand_kind kind, const fetching *done) {
    if (done->installed) {
        library_rescan(owner->library);
        game_toast(owner, ICON_CHECK, TRANSLATE("menu.installed", "name", done->plan.stage.name));
    }
    if (*done->failure.id) {
        game_toast(owner, ICON_WARNING, failure_words(&done->failure));
    } else if (done->plan.contest) {
        inquiries_refresh(owner->leaderboards->inquiries);
        game_toast(owner, ICON_TROPHY, translate("boards.joined"));
    } else if (kind == ERRAND_WATCH) {
        watch_or_tell(owner, done->replay, done->plan.path);
    } else if (kind != ERRAND_INSTALL) {
        play(owner, done);
    }
}

/* False while the library may yet turn out to have the stage. */
static bool start(game *owner, errand *self) {
    const leaderboards *service = owner->leaderboards;
    bool complete = library_catalogue(owner->library).complete;
    const library_entry *entry = entry_for(owner, &self->plan.stage);
    if (!entry && !complete && !self->plan.contest) {
        return false;
    }
    (void)snprintf(self->plan.path, PATH_SIZE, "%s", entry ? entry->path : "");
    self->work =
        start_fetching(service->errands, &service->account, &service->identity, &self->plan);
    return true;
}

static void update(game *owner, void *state, double seconds) {
    errand *self = state;
    self->waited += seconds;
    if ((self->work || start(owner, self)) && (!self->work || job_is_done(&self->work->job))) {
        game_pop(owner);
        if (self->work) {
            conclude(owner, self->kind, self->work);
        }
    }
}

static void draw(game *owner, void *state) {
    draw_waiting(owner, ((errand *)state)->waited);
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_errand(game *owner, void *state) {
    (void)owner;
    errand *self = state;
    job_release(self->work ? &self->work->job : NULL);
}

static void push(game *owner, errand_kind wanted, const fetch_plan *plan) {
    static const screen_kind kind = {.name = "errand",
                                     .overlay = true,
                                     .instant = true,
                                     .update = update,
                                     .draw = draw,
                                     .close = close_errand};
    errand *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        *self = (errand){wanted, .plan = *plan};
    }
}

void errand_open(game *owner, errand_kind kind, const tr_shared_stage *stage,
                 const tr_board_entry *entry) {
    push(owner, kind, &(fetch_plan){*stage, .entry = entry ? *entry : (tr_board_entry){0}});
}

void sign_up_open(game *owner, const tr_contest *contest) {
    push(owner, ERRAND_INSTALL, &(fetch_plan){contest->stage, .contest = contest->id});
}
