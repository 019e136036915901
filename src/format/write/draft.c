#define _XOPEN_SOURCE 700
#include "format/write/draft.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "format/files/file.h"
#include "format/files/path.h"

enum {
    COPY_SIZE_LIMIT = 1 << 30
};

static bool fail(tr_draft *draft, const char *path, int error) {
    char cause[128] = "";
    (void)strerror_r(error ? error : EIO, cause, sizeof cause);
    tr_report_add(draft->report, TR_ERROR, "cannot_write", path, NULL, "cannot write it: %s",
                  cause);
    draft->failed = true;
    return false;
}

static const char **newest(const tr_draft *draft) {
    return (const char **)draft->created.items + (draft->created.count - 1);
}

static bool remember(tr_draft *draft, const char *path) {
    const char *kept = tr_arena_string(&draft->arena, path);
    if (!kept || !TR_LIST_ADD(&draft->created, const char *)) {
        (void)remove(path);
        return fail(draft, path, ENOMEM);
    }
    *newest(draft) = kept;
    return true;
}

/* Makes each folder that is followed by a slash in the path. */
static bool make_parents(tr_draft *draft, const char *path) {
    char *folder = tr_arena_string(&draft->arena, path);
    if (!folder || !folder[0]) {
        return fail(draft, path, folder ? ENOENT : ENOMEM);
    }
    for (char *slash = strchr(folder + 1, '/'); slash && !draft->failed;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int error = mkdir(folder, 0777) == 0 ? 0 : errno;
        if (!error) {
            remember(draft, folder);
        } else if (!tr_path_is_folder(folder)) {
            fail(draft, folder, error == EEXIST ? ENOTDIR : error);
        }
        *slash = '/';
    }
    return !draft->failed;
}

static bool check_empty(tr_draft *draft, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return fail(draft, folder, errno);
    }
    for (const struct dirent *entry = readdir(listing); entry && !draft->failed;
         entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            tr_report_add(draft->report, TR_ERROR, "not_empty", folder, NULL,
                          "this folder already holds \"%s\"; name a new or empty one, so that "
                          "nothing is overwritten",
                          entry->d_name);
            draft->failed = true;
        }
    }
    (void)closedir(listing);
    return !draft->failed;
}

bool tr_draft_start(tr_draft *draft, const char *folder, tr_report *report) {
    draft->report = report;
    return make_parents(draft, tr_path_join(&draft->arena, folder, "")) &&
           check_empty(draft, folder);
}

FILE *tr_draft_open(tr_draft *draft, const char *path) {
    if (draft->failed || !make_parents(draft, path)) {
        return NULL;
    }
    FILE *stream = fopen(path, "wbx");
    if (!stream) {
        fail(draft, path, errno);
    } else if (!remember(draft, path)) {
        (void)fclose(stream);
        return NULL;
    }
    return stream;
}

bool tr_draft_close(tr_draft *draft, FILE *stream) {
    bool written = !ferror(stream);
    written &= fclose(stream) == 0;
    return written || fail(draft, *newest(draft), errno);
}

bool tr_draft_rename(tr_draft *draft, const char *path) {
    const char *kept = tr_arena_string(&draft->arena, path);
    struct stat facts;
    if (!kept || lstat(path, &facts) == 0) {
        return fail(draft, path, kept ? EEXIST : ENOMEM);
    }
    if (rename(*newest(draft), path) != 0) {
        return fail(draft, path, errno);
    }
    *newest(draft) = kept;
    return true;
}

bool tr_draft_copy(tr_draft *draft, const char *source, const char *path) {
    tr_file file = tr_file_read(source, COPY_SIZE_LIMIT, draft->report);
    FILE *stream = file.bytes ? tr_draft_open(draft, path) : NULL;
    if (stream) {
        (void)fwrite(file.bytes, 1, file.size, stream);
    }
    bool copied = stream && tr_draft_close(draft, stream);
    free(file.bytes);
    return copied;
}

/* A folder into which somebody else has put a file stays. */
void tr_draft_undo(tr_draft *draft, size_t kept) {
    for (; draft->created.count > kept; draft->created.count--) {
        (void)remove(*newest(draft));
    }
}

void tr_draft_release(tr_draft *draft) {
    tr_list_release(&draft->created);
    tr_arena_release(&draft->arena);
}
