#include "shell/leaderboards.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_PAUSE 5.0 /* s; it doubles with each failure */
#define LONGEST_PAUSE 300.0

const char *failure_words(const tr_failure *failure) {
    const char *key = format_text("boards.why.%s", failure->id);
    return is_translated(key) ? translate(key) : format_text("%s", failure->message);
}

static void save(game *owner) {
    tr_report *report = tr_report_create();
    account_write(&owner->leaderboards->account, report);
    game_tell_of_saving(owner, report);
}

/* Drops all that was under way, and starts afresh from the account. */
static void begin(game *owner) {
    leaderboards *self = owner->leaderboards;
    tr_report *report = tr_report_create();
    job_release(self->delivery ? &self->delivery->job : NULL);
    self->delivery = NULL;
    if (!self->account.consent || !open_own_identity(&self->identity, report)) {
        self->identity = (tr_identity){0};
        self->account.consent = self->account.share_stages = false;
    }
    game_tell_of_saving(owner, report);
    self->waiting = self->account.consent ? outbox_count(self->account.server) : 0;
    self->trouble = (tr_failure){0};
    self->name_due = true;
    self->behind = self->waiting > 0;
    self->failures = self->late = 0;
    self->due = self->barred = 0;
    *self->latest.replay = *self->latest.copy = '\0';
    inquiries_aim(self->inquiries, self->account.server);
}

bool leaderboards_open(game *owner) {
    leaderboards *self = calloc(1, sizeof *self);
    owner->leaderboards = self;
    if (!self) {
        return false;
    }
    self->inquiries = inquiries_open();
    self->errands = worker_create();
    self->sender = worker_create();
    if (!self->inquiries || !self->errands || !self->sender) {
        return false;
    }
    tr_report *report = tr_report_create();
    self->account = account_read(report);
    refusals_read(&self->refused, report);
    game_tell_of_saving(owner, report);
    begin(owner);
    return true;
}

void leaderboards_close(game *owner) {
    leaderboards *self = owner->leaderboards;
    if (self) {
        job_release(self->delivery ? &self->delivery->job : NULL);
        inquiries_close(self->inquiries);
        worker_destroy(self->errands);
        worker_destroy(self->sender);
        free(self);
    }
}

void leaderboards_choose_server(game *owner, const char *url) {
    account *chosen = &owner->leaderboards->account;
    if (strcmp(chosen->server, url) != 0) {
        (void)snprintf(chosen->server, sizeof chosen->server, "%s", url);
        chosen->consent = false;
        begin(owner);
        save(owner);
    }
}

void leaderboards_rename(game *owner, const char *name) {
    leaderboards *self = owner->leaderboards;
    (void)snprintf(self->account.name, sizeof self->account.name, "%s", name);
    self->name_is_new = true;
    begin(owner);
    save(owner);
}

void leaderboards_consent(game *owner, bool given) {
    leaderboards *self = owner->leaderboards;
    self->account.consent = given && *self->account.server && *self->account.name;
    self->name_is_new = true;
    begin(owner);
    save(owner);
    if (!given) {
        outbox_empty(self->account.server);
    }
}

void leaderboards_share_stages(game *owner, bool allowed) {
    owner->leaderboards->account.share_stages = allowed;
    begin(owner);
    save(owner);
}

void leaderboards_retry(game *owner) {
    owner->leaderboards->due = owner->leaderboards->barred;
    inquiries_refresh(owner->leaderboards->inquiries);
}

void leaderboards_note_run(game *owner, const char *replay) {
    leaderboards *self = owner->leaderboards;
    if (!self->account.consent || !*replay) {
        return;
    }
    if (self->waiting >= OUTBOX_LIMIT) {
        game_toast(owner, ICON_WARNING, translate("boards.queue_full"));
        return;
    }
    tr_report *report = tr_report_create();
    bool added = outbox_add(self->latest.copy, self->account.server, replay, report);
    (void)snprintf(self->latest.replay, PATH_SIZE, "%s", added ? replay : "");
    self->latest.fate = FATE_WAITING;
    self->waiting += added;
    self->due = self->barred;
    game_tell_of_saving(owner, report);
}

static void postpone(game *owner, const tr_failure *failure) {
    leaderboards *self = owner->leaderboards;
    double pause = fmin(FIRST_PAUSE * exp2((double)self->failures++), LONGEST_PAUSE);
    self->trouble = *failure;
    self->behind = self->waiting > 0;
    self->barred = owner->seconds + (double)failure->retry_after;
    self->due = fmax(owner->seconds + pause, self->barred);
}

/* The result's card tells of a stage that the server lacks: a toast for each run would nag. */
static void note_refusal(game *owner, const delivery *sent) {
    refusal entry = {.time_ms = sent->time_ms, .why = sent->failure};
    memcpy(entry.label, sent->label, sizeof entry.label);
    refusals_add(&owner->leaderboards->refused, &entry);
    if (owner->leaderboards->behind || strcmp(entry.why.id, "stage_not_found") != 0) {
        game_toast(owner, ICON_WARNING,
                   TRANSLATE("boards.run_refused", "stage", entry.label, "reason",
                             failure_words(&entry.why)));
    }
}

static void settle(game *owner, const delivery *sent) {
    leaderboards *self = owner->leaderboards;
    bool latest = *sent->path && strcmp(sent->path, self->latest.copy) == 0;
    if (latest) {
        self->latest.fate = sent->failure.refused ? FATE_REFUSED : FATE_RANKED;
        self->latest.receipt = sent->receipt;
        self->latest.why = sent->failure;
    }
    if (sent->failure.refused && *sent->path) {
        note_refusal(owner, sent);
    } else if (sent->failure.refused) {
        game_toast(owner, ICON_WARNING, failure_words(&sent->failure));
    } else if (*sent->path && self->behind) {
        self->late++;
    }
    self->failures = 0;
    self->trouble = (tr_failure){0};
    self->waiting = outbox_count(self->account.server);
    self->behind &= self->waiting > 0;
    if (!self->behind && self->late > 0) {
        game_toast(owner, ICON_CHECK,
                   TRANSLATE("boards.sent_late", "count", format_text("%zu", self->late)));
        self->late = 0;
    }
    inquiries_refresh(self->inquiries);
}

void leaderboards_frame(game *owner) {
    leaderboards *self = owner->leaderboards;
    delivery *sent = self->delivery;
    if (sent && job_is_done(&sent->job)) {
        self->name_due = sent->name_due;
        self->name_is_new &= sent->name_due;
        if (*sent->failure.id && !sent->failure.refused) {
            postpone(owner, &sent->failure);
        } else {
            settle(owner, sent);
        }
        job_release(&sent->job);
        self->delivery = NULL;
    }
    if (!self->delivery && self->account.consent && (self->waiting > 0 || self->name_is_new) &&
        owner->seconds >= self->due) {
        self->delivery = deliver(self->sender, &(delivery){.account = self->account,
                                                           .identity = self->identity,
                                                           .name_due = self->name_due,
                                                           .turn = self->failures});
    }
    inquiries_frame(self->inquiries, owner->elapsed);
}
