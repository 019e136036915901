#include "leaderboards/account.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "common/folders.h"
#include "profile/saved_json.h"

static const char file_name[] = LEADERBOARDS_FOLDER "/account.json";

account account_read(tr_report *report) {
    account self = {0};
    json_t *root = saved_json_read(file_name, report);
    const char *server = json_string_value(json_object_get(root, "server"));
    const char *name = json_string_value(json_object_get(root, "name"));
    const char *trusted = json_string_value(json_object_get(root, "consent_for"));
    if (!server || !tr_tidy_url(self.server, server)) {
        *self.server = '\0';
    }
    if (name && tr_is_player_name(name)) {
        (void)snprintf(self.name, sizeof self.name, "%s", name);
    }
    self.consent = *self.server && *self.name && trusted && strcmp(trusted, self.server) == 0;
    self.share_stages = self.consent && json_is_true(json_object_get(root, "share_stages"));
    json_decref(root);
    return self;
}

bool account_write(const account *self, tr_report *report) {
    json_t *changes =
        json_pack("{ss ss ss? sb}", "server", self->server, "name", self->name, "consent_for",
                  self->consent ? self->server : NULL, "share_stages", self->share_stages);
    bool written = saved_json_change(file_name, changes, report);
    json_decref(changes);
    return written;
}

bool open_own_identity(tr_identity *identity, tr_report *report) {
    char path[PATH_SIZE];
    if (!saved_path(path, ".")) {
        tr_report_add(report, TR_ERROR, "cannot_write", TR_IDENTITY_FILE, NULL,
                      "there is nowhere to keep it: set HOME or TRUNDLE_HOME");
        return false;
    }
    return make_folders(path, report) && join_path(path, path, TR_IDENTITY_FILE) &&
           tr_identity_open(identity, path, report);
}
