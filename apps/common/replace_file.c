#include "common/replace_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/report.h"
#include "common/folders.h"
#include "format/files/path.h"

enum {
    MOST_NAMES_TRIED = 1000
};

/* The name is hidden, so that no listing takes the unfinished file for a real one. */
static int open_beside(const char *folder, char temporary[PATH_SIZE]) {
    for (int attempt = 0; attempt < MOST_NAMES_TRIED; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".saving-%ld-%d", (long)getpid(), attempt);
        if (!join_path(temporary, folder, name)) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST) {
            return file;
        }
    }
    return -1;
}

/* Returns 0 or an errno value, and closes the file. */
static int write_whole(int file, const char *bytes, size_t size) {
    int failure = 0;
    while (size > 0 && !failure) {
        ssize_t written = write(file, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            failure = errno;
        }
    }
    if (!failure && fsync(file) != 0 && errno != EINVAL) {
        failure = errno;
    }
    return close(file) != 0 && !failure ? errno : failure;
}

/* Makes the new name last through a power cut. */
static void sync_folder(const char *folder) {
    int file = open(folder, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        (void)fsync(file);
        (void)close(file);
    }
}

static int replace(const char *path, const char *folder, const void *bytes, size_t size) {
    struct stat old;
    bool existed = stat(path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode)) { /* a pipe or a device must stay one */
        int special = open(path, O_WRONLY | O_CLOEXEC);
        return special < 0 ? errno : write_whole(special, bytes, size);
    }
    char temporary[PATH_SIZE];
    int file = open_beside(folder, temporary);
    if (file < 0) {
        return errno;
    }
    if (existed) {
        (void)fchmod(file, old.st_mode & 0777);
    }
    int failure = write_whole(file, bytes, size);
    if (!failure && rename(temporary, path) != 0) {
        failure = errno;
    }
    if (failure) {
        (void)unlink(temporary);
    } else {
        sync_folder(folder);
    }
    return failure;
}

bool replace_file(const char *path, const void *bytes, size_t size, tr_report *report) {
    char *real = realpath(path, NULL);
    const char *target = real ? real : path;
    tr_arena arena = {0};
    int failure = replace(target, tr_path_folder(&arena, target), bytes, size);
    tr_arena_release(&arena);
    free(real);
    if (failure) {
        tr_report_add(report, TR_ERROR, "cannot_write", path, NULL, "cannot save it: %s",
                      strerror(failure));
    }
    return !failure;
}

bool set_aside(const char *path, char aside[PATH_SIZE]) {
    for (int number = 1; number <= MOST_NAMES_TRIED; number++) {
        struct stat status;
        if (snprintf(aside, PATH_SIZE, "%s.damaged-%d", path, number) >= PATH_SIZE) {
            return false;
        }
        if (lstat(aside, &status) != 0) {
            return rename(path, aside) == 0;
        }
    }
    return false;
}
