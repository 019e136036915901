#include "game/harness.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/arena.h"
#include "format/files/file.h"

static char folder[] = "/tmp/trundle-game-XXXXXX";
static tr_arena strings;
static int launched;

int harness_start(void **unused) {
    (void)unused;
    if (!mkdtemp(folder)) {
        return -1;
    }
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", folder, 1);
    setenv("XDG_CACHE_HOME", folder, 1);
    /* Compiling shaders is most of a software renderer's work, so the tests share the results. */
    setenv("MESA_SHADER_CACHE_DIR", TRUNDLE_BUILD_FOLDER "/shader-cache", 0);
    setenv("TRUNDLE_HOME", folder, 1);
    setenv("TRUNDLE_NEVERBALL", "", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LANG", "C", 1);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int harness_stop(void **unused) {
    (void)unused;
    tr_arena_release(&strings);
    return nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *text_of(const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof text - 1);
    return tr_arena_string(&strings, text);
}

const char *scratch(const char *name) {
    return text_of("%s/%s", folder, name);
}

const char *write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch(name);
    FILE *stream = fopen(path, "wb");
    assert_true(stream && fwrite(bytes, 1, size, stream) == size && fclose(stream) == 0);
    return path;
}

const char *contents(const char *path) {
    tr_file file = tr_file_read(path, 4000, NULL);
    assert_non_null(file.bytes);
    const char *text = text_of("%s", file.bytes);
    free(file.bytes);
    return text;
}

const char *write_json(const char *name, const char *text) {
    char *copy = tr_arena_string(&strings, text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return write_bytes(name, copy, strlen(copy));
}

process launch(const char *const *arguments) {
    const char *log = write_bytes(text_of("%d.log", launched++), "", 0);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* a failed test leaves nothing running */
        int file = open(log, O_WRONLY | O_APPEND);
        if (dup2(file, STDOUT_FILENO) >= 0 && dup2(file, STDERR_FILENO) >= 0) {
            execvp(arguments[0], (char *const *)arguments);
        }
        _exit(127);
    }
    return (process){id, log};
}

void signal_process(process child, int signal_number) {
    assert_true(child.id > 0); /* 0 and -1 stand for whole groups of processes */
    kill(child.id, signal_number);
}

void keep_waiting(int *rounds, const char *what) {
    if (++*rounds > 12000) {
        fail_msg("gave up waiting for %s", what);
    }
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
}

int await_exit(process child) {
    int status = 0;
    for (int rounds = 0; waitpid(child.id, &status, WNOHANG) == 0;) {
        keep_waiting(&rounds, "a program to exit");
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

const char *output_of(process child) {
    tr_file file = tr_file_read(child.log, 1 << 20, NULL);
    const char *text = tr_arena_string(&strings, file.bytes ? file.bytes : "");
    free(file.bytes);
    return text;
}

const char *await_line(process child, const char *start, int count) {
    for (int rounds = 0;; keep_waiting(&rounds, start)) {
        siginfo_t ended = {0};
        waitid(P_PID, (id_t)child.id, &ended, WEXITED | WNOHANG | WNOWAIT);
        const char *output = output_of(child);
        const char *rest = output;
        for (int found = 0; rest && found < count; found++) {
            rest = strstr(rest, start);
            rest = rest ? rest + strlen(start) : NULL;
        }
        if (rest && strchr(rest, '\n')) {
            return text_of("%.*s", (int)strcspn(rest, "\n"), rest);
        }
        if (ended.si_pid) {
            fail_msg("it exited without printing \"%s\":\n%s", start, output);
        }
    }
}

const char *expect_run(int status, const char *const *arguments) {
    process child = launch(arguments);
    int actual = await_exit(child);
    if (actual != status) {
        fail_msg("%s exited with %d, not %d:\n%s", arguments[0], actual, status, output_of(child));
    }
    return output_of(child);
}
