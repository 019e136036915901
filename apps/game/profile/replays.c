#include "profile/replays.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/report.h"

enum {
    STEM_SIZE = 64,
    MAX_IN_ONE_SECOND = 10000
};

/* The time, then the ASCII words of the name, which are safe on every file system. */
static void make_stem(char stem[STEM_SIZE], const char *name) {
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    size_t length = strftime(stem, STEM_SIZE, "%Y%m%d-%H%M%S", &local);
    bool new_word = true;
    for (; *name && length + 3 < STEM_SIZE; name++) {
        unsigned char letter = (unsigned char)*name;
        bool kept = letter < 128 && isalnum(letter);
        if (kept && new_word) {
            stem[length++] = '-';
        }
        if (kept) {
            stem[length++] = (char)tolower(letter);
        }
        new_word = !kept;
    }
    stem[length] = '\0';
}

bool reserve_replay_path(char path[PATH_SIZE], const char *stage_name, tr_report *report) {
    char folder[PATH_SIZE];
    char stem[STEM_SIZE];
    if (!saved_path(folder, "replays")) {
        tr_report_add(report, TR_ERROR, "no_home", NULL, NULL,
                      "there is no folder for saved data: set TRUNDLE_HOME or HOME");
        return false;
    }
    if (!make_folders(folder, report)) {
        return false;
    }
    make_stem(stem, stage_name);
    errno = EEXIST;
    for (int number = 1; errno == EEXIST && number <= MAX_IN_ONE_SECOND; number++) {
        char name[STEM_SIZE + 24];
        (void)snprintf(name, sizeof name, number > 1 ? "%s_%d.replay" : "%s.replay", stem, number);
        errno = ENAMETOOLONG;
        int file =
            join_path(path, folder, name) ? open(path, O_WRONLY | O_CREAT | O_EXCL, 0666) : -1;
        if (file >= 0) {
            return close(file) == 0;
        }
    }
    tr_report_add(report, TR_ERROR, "cannot_write", folder, NULL, "cannot make a replay here: %s",
                  strerror(errno));
    return false;
}
