#include "leaderboards/account.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "common/replace_file.h"
#include "format/files/file.h"

enum {
    FILE_LIMIT = 1 << 20
};

static const char account_file[] = "account.json";

static bool prepare_path(char path[PATH_SIZE], const char *folder, const char *name,
                         tr_report *report) {
    if (!saved_path(path, folder)) {
        tr_report_add(report, TR_ERROR, "cannot_write", name, NULL,
                      "there is nowhere to keep it: set HOME or TRUNDLE_HOME");
        return false;
    }
    return make_folders(path, report) && join_path(path, path, name);
}

json_t *read_leaderboards_file(const char *name) {
    char path[PATH_SIZE];
    if (!saved_path(path, LEADERBOARDS_FOLDER) || !join_path(path, path, name)) {
        return NULL;
    }
    tr_file file = tr_file_read_text(path, FILE_LIMIT, NULL);
    json_t *root = file.bytes ? json_loadb(file.bytes, file.size, 0, NULL) : NULL;
    free(file.bytes);
    return root;
}

bool write_leaderboards_file(const char *name, json_t *root, tr_report *report) {
    char path[PATH_SIZE];
    char *text = json_dumps(root, JSON_INDENT(2));
    bool written = text && prepare_path(path, LEADERBOARDS_FOLDER, name, report) &&
                   replace_file(path, text, strlen(text), report);
    free(text);
    json_decref(root);
    return written;
}

account account_read(void) {
    account self = {0};
    json_t *root = read_leaderboards_file(account_file);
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
    return write_leaderboards_file(
        account_file,
        json_pack("{ss ss ss? sb}", "server", self->server, "name", self->name, "consent_for",
                  self->consent ? self->server : NULL, "share_stages", self->share_stages),
        report);
}

bool open_own_identity(tr_identity *identity, tr_report *report) {
    char path[PATH_SIZE];
    return prepare_path(path, ".", TR_IDENTITY_FILE, report) &&
           tr_identity_open(identity, path, report);
}
