#include "profile/saved_json.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "format/files/file.h"
#include "format/files/path.h"

/* Returns what to close to unlock, or -1 where nothing can be locked. */
static int lock_files(void) {
    char path[PATH_SIZE];
    int lock =
        saved_path(path, "saving.lock") ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (lock >= 0 && fcntl(lock, F_SETLKW, &whole) != 0 && errno == EINTR) {
    }
    return lock;
}

static void unlock_files(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

static bool put_aside(const char *path, int line, const char *cause, tr_report *report) {
    char aside[PATH_SIZE];
    char where[32];
    bool moved = set_aside(path, aside);
    (void)snprintf(where, sizeof where, "line %d", line);
    tr_report_add(report, TR_WARNING, "damaged_file", path, where,
                  "the file is damaged (%s); it is kept as %s", cause, moved ? aside : "it is");
    return moved;
}

/* An empty object if there is no file. NULL if one is there that must not be replaced. */
static json_t *read_object(const char *path, tr_report *report) {
    if (access(path, F_OK) != 0 && errno == ENOENT) {
        return json_object();
    }
    if (access(path, R_OK) != 0) {
        tr_report_add(report, TR_WARNING, "unreadable_file", path, NULL, "%s", strerror(errno));
        return NULL;
    }
    tr_file file = tr_file_read_text(path, SAVED_JSON_LIMIT, NULL);
    json_error_t error = {.line = 1, .text = "it is not a text file of at most 1 MiB"};
    json_t *object = file.bytes ? json_loadb(file.bytes, file.size, 0, &error) : NULL;
    double version = json_number_value(json_object_get(object, "version"));
    free(file.bytes);
    if (version == SAVED_JSON_VERSION) {
        return object;
    }
    bool moved = false;
    if (version > SAVED_JSON_VERSION) {
        tr_report_add(
            report, TR_WARNING, "newer_file", path, "version",
            "the file is from a newer version of Trundle, so it is neither used nor changed");
    } else if (object) {
        moved = put_aside(path, 1, "it has no \"version\" of 1 or more", report);
    } else {
        moved = put_aside(path, error.line, error.text, report);
    }
    json_decref(object);
    return moved ? json_object() : NULL;
}

json_t *saved_json_read(const char *name, tr_report *report) {
    char path[PATH_SIZE];
    if (!saved_path(path, name) || access(path, F_OK) != 0) {
        return NULL;
    }
    int lock = lock_files();
    json_t *object = read_object(path, report);
    unlock_files(lock);
    return object;
}

/* An object that is left empty goes too. */
static void merge(json_t *object, json_t *changes) {
    const char *key = NULL;
    json_t *change = NULL;
    json_object_foreach(changes, key, change) {
        json_t *value = change;
        if (json_is_object(change)) {
            json_t *old = json_object_get(object, key);
            value = json_is_object(old) ? json_incref(old) : json_object();
            merge(value, change);
        } else {
            json_incref(value);
        }
        if (json_is_null(value) || (json_is_object(value) && json_object_size(value) == 0)) {
            json_object_del(object, key);
        } else {
            json_object_set(object, key, value);
        }
        json_decref(value);
    }
}

static bool change_file(const char *path, json_t *changes, tr_report *report) {
    json_t *object = read_object(path, report);
    if (!object) {
        return false;
    }
    json_object_set_new(object, "version", json_integer(SAVED_JSON_VERSION));
    merge(object, changes);
    char *text = json_dumps(object, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    size_t length = text ? strlen(text) : 0;
    if (text) {
        text[length++] = '\n';
    }
    bool saved = text && replace_file(path, text, length, report);
    free(text);
    json_decref(object);
    return saved;
}

bool saved_json_change(const char *name, json_t *changes, tr_report *report) {
    char path[PATH_SIZE];
    if (!saved_path(path, name)) {
        tr_report_add(report, TR_ERROR, "cannot_write", name, NULL,
                      "there is nowhere to keep it: set HOME or TRUNDLE_HOME");
        return false;
    }
    tr_arena arena = {0};
    bool saved = changes && make_folders(tr_path_folder(&arena, path), report);
    tr_arena_release(&arena);
    if (saved) {
        int lock = lock_files();
        saved = change_file(path, changes, report);
        unlock_files(lock);
    }
    return saved;
}
