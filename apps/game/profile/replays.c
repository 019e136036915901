#include "profile/replays.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/report.h"
#include "common/course_finder.h"
#include "format/files/path.h"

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

int compare_times(struct timespec one, struct timespec other) {
    if (one.tv_sec != other.tv_sec) {
        return one.tv_sec > other.tv_sec ? 1 : -1;
    }
    return (one.tv_nsec > other.tv_nsec) - (one.tv_nsec < other.tv_nsec);
}

typedef struct dated_file {
    const char *path;
    struct timespec written;
} dated_file;

static int newest_first(const void *first, const void *second) {
    const dated_file *one = first;
    const dated_file *other = second;
    int order = compare_times(other->written, one->written);
    return order ? order : strcmp(other->path, one->path);
}

/* A file that the player has renamed or brought here is not the game's to remove. */
static void make_room(const char *folder) {
    static const char ours[] =
        "2[0-9][0-9][0-9][01][0-9][0-3][0-9]-[0-2][0-9][0-5][0-9][0-6][0-9]*.replay";
    tr_arena arena = {0};
    tr_list paths = {0};
    list_folder(&paths, &arena, folder);
    dated_file *files = TR_ARENA_ARRAY(&arena, dated_file, paths.count);
    size_t count = 0;
    for (size_t index = 0; files && index < paths.count; index++) {
        const char *path = ((const char **)paths.items)[index];
        struct stat status;
        if (fnmatch(ours, tr_path_name(path), 0) == 0 && stat(path, &status) == 0) {
            files[count++] = (dated_file){path, status.st_mtim};
        }
    }
    if (count >= RECENT_REPLAY_LIMIT) {
        qsort(files, count, sizeof *files, newest_first);
    }
    for (size_t index = RECENT_REPLAY_LIMIT - 1; index < count; index++) {
        (void)unlink(files[index].path);
    }
    tr_list_release(&paths);
    tr_arena_release(&arena);
}

bool reserve_replay_path(char path[PATH_SIZE], const char *stage_name, tr_report *report) {
    char folder[PATH_SIZE];
    char stem[STEM_SIZE];
    if (!saved_path(folder, RECENT_REPLAYS)) {
        tr_report_add(report, TR_ERROR, "no_home", NULL, NULL,
                      "there is no folder for saved data: set TRUNDLE_HOME or HOME");
        return false;
    }
    if (!make_folders(folder, report)) {
        return false;
    }
    make_room(folder);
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

static const uint64_t *splits_of(const tr_course_replay *replay, tr_arena *arena) {
    uint64_t *splits = TR_ARENA_ARRAY(arena, uint64_t, replay->heading.length);
    for (uint32_t place = 0; splits && place < replay->heading.length; place++) {
        splits[place] = TR_NO_SPLIT;
    }
    uint64_t time_ms = 0;
    for (uint32_t index = 0; splits && index < replay->move_count; index++) {
        const tr_course_move *move = &replay->moves[index];
        if (move->replay) {
            time_ms += tr_replay_get_facts(move->replay)->claims[0].time_ms;
            splits[move->place] = time_ms;
        }
    }
    return splits;
}

run_result result_of_replay(const any_replay *replay, tr_arena *arena) {
    if (replay->course) {
        const tr_course_replay *course = replay->course;
        const uint64_t *splits = splits_of(course, arena);
        return (run_result){.kind = RECORD_COURSE,
                            .hash = course->heading.hash,
                            .finished = course->claim.status == TR_ARCADE_FINISHED &&
                                        tr_course_replay_check_rules(course, NULL),
                            .assisted = course->claim.assisted || course->heading.endless_lives,
                            .time_ms = course->claim.time_ms,
                            .score = course->claim.score,
                            .splits = splits,
                            .split_count = splits ? course->heading.length : 0,
                            .furthest = course->claim.place};
    }
    if (!replay->run) {
        return (run_result){0};
    }
    const tr_replay_facts *facts = tr_replay_get_facts(replay->run);
    return (run_result){.kind = RECORD_STAGE,
                        .hash = facts->stage_hash,
                        .finished = facts->claims[0].phase == TR_PHASE_GOAL &&
                                    facts->rules_version == TR_RULES_VERSION,
                        .assisted = tr_is_assisted(facts->marks, facts->options),
                        .time_ms = facts->claims[0].time_ms,
                        .score = facts->claims[0].score};
}
