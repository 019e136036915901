#include "library/pictures.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "format/files/file.h"
#include "format/files/path.h"
#include "library/index.h"

enum {
    FILE_LIMIT = 64 << 20,
    NAME_SIZE = 32,
    POLLS_A_SECOND = 50,
    RENDER_SECONDS = 60
};

extern char **environ;

static const char *cached_name(char name[NAME_SIZE], const library_entry *entry) {
    (void)snprintf(name, NAME_SIZE, "%016" PRIx64 "%02x%02x%02x.png", entry->stamp, entry->hash[0],
                   entry->hash[1], entry->hash[2]);
    return name;
}

const char *find_preview(tr_arena *arena, const char *folder) {
    const char *file = tr_path_resolve(arena, folder, "preview.png").file;
    return file ? file : tr_path_resolve(arena, folder, "preview.jpg").file;
}

void shrink_picture(tr_image *image) {
    uint32_t longer = image->width > image->height ? image->width : image->height;
    uint32_t step = (longer + PICTURE_MAX_SIDE - 1) / PICTURE_MAX_SIDE;
    if (step < 2 || image->width < step || image->height < step) {
        return;
    }
    uint32_t width = image->width / step;
    uint32_t height = image->height / step;
    for (size_t index = 0; index < (size_t)4 * width * height; index++) {
        size_t x = index / 4 % width * step;
        size_t y = index / 4 / width * step;
        uint32_t sum = 0;
        for (uint32_t sample = 0; sample < step * step; sample++) {
            sum += image->pixels[4 * ((y + sample / step) * image->width + x + sample % step) +
                                 index % 4];
        }
        image->pixels[index] = (uint8_t)(sum / step / step);
    }
    *image = (tr_image){width, height, image->pixels};
}

static bool read_picture(const char *path, tr_image *image) {
    tr_file file = tr_file_read(path, FILE_LIMIT, NULL);
    bool read = file.bytes && tr_image_decode((uint8_t *)file.bytes, file.size, path, NULL, image);
    free(file.bytes);
    if (read) {
        shrink_picture(image);
    }
    return read;
}

static pid_t start_rendering(const char *program, const char *stage, const char *output) {
    const char *arguments[] = {program, "shot", stage, "-o", output, "--size", "640x480", NULL};
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return 0;
    }
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    int error = posix_spawn(&child, program, &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error ? 0 : child;
}

bool find_own_program(char program[PATH_SIZE]) {
    if (!realpath("/proc/self/exe", program) || strcmp(tr_path_name(program), "trundle") != 0) {
        *program = '\0';
    }
    return *program != '\0';
}

void render_picture(const char *program, const char *stage, const char *output, const job *task) {
    pid_t child = start_rendering(program, stage, output);
    if (child && task) {
        (void)setpriority(PRIO_PROCESS, (id_t)child, 10);
    }
    for (int polls = 0; child && waitpid(child, NULL, WNOHANG) == 0; polls++) {
        if ((task && job_is_released(task)) || polls > RENDER_SECONDS * POLLS_A_SECOND) {
            kill(child, SIGKILL);
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / POLLS_A_SECOND}, NULL);
    }
}

static void run(job *task) {
    picture_load *self = (picture_load *)task;
    char name[NAME_SIZE];
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    if ((*self->entry->picture && read_picture(self->entry->picture, &self->image)) ||
        !saved_path(folder, PREVIEW_CACHE) ||
        !join_path(path, folder, cached_name(name, self->entry)) ||
        read_picture(path, &self->image)) {
        return;
    }
    if (self->program && make_folders(folder, NULL)) {
        render_picture(self->program, self->entry->path, path, task);
        read_picture(path, &self->image);
    }
}

static void destroy(job *task) {
    tr_image_release(&((picture_load *)task)->image);
    free(task);
}

picture_load *load_picture(worker *by, const library_entry *entry, const char *program) {
    picture_load *self = malloc(sizeof *self);
    if (self) {
        *self = (picture_load){{run, .destroy = destroy}, entry, .program = program};
        worker_post(by, &self->job);
    }
    return self;
}

void remove_stale_pictures(const library_entry *const *stages, size_t count) {
    tr_arena arena = {0};
    tr_names wanted = {0};
    tr_list paths = {0};
    char folder[PATH_SIZE];
    if (saved_path(folder, PREVIEW_CACHE)) {
        list_folder(&paths, &arena, folder);
    }
    for (size_t index = 0; paths.count > 0 && index < count; index++) {
        char name[NAME_SIZE];
        tr_names_set(&wanted, &arena, cached_name(name, stages[index]), 1);
    }
    for (size_t index = 0; index < paths.count; index++) {
        const char *path = ((const char **)paths.items)[index];
        if (!tr_names_get(&wanted, tr_path_name(path))) {
            (void)unlink(path);
        }
    }
    tr_list_release(&paths);
    tr_names_release(&wanted);
    tr_arena_release(&arena);
}
