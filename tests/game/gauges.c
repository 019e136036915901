#include "game/gauges.h"

#include <epoxy/gl.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/course_finder.h"
#include "game/harness.h"

enum {
    SPARE_NAMES = 4096 /* past a new one, for a driver that reuses names */
};

const char *const gauge_names[GAUGE_COUNT] = {"heap", "resident", "GL objects", "files", "threads"};

/* Files under /proc have no size, so tr_file_read would take them for empty. */
static void read_line(const char *path, char *line, int size) {
    FILE *stream = fopen(path, "r");
    if (!stream || !fgets(line, size, stream)) {
        *line = '\0';
    }
    if (stream) {
        (void)fclose(stream);
    }
}

static bool is_busy(const char *task) {
    char path[PATH_SIZE];
    char line[256] = "";
    if (join_path(path, task, "stat")) {
        read_line(path, line, sizeof line);
    }
    return strstr(line, ") R ") || strstr(line, ") D ");
}

/* NULL counts every entry. */
static int64_t count_entries(const char *folder, bool (*counts)(const char *path)) {
    tr_arena arena = {0};
    tr_list paths = {0};
    int64_t count = 0;
    list_folder(&paths, &arena, folder);
    for (size_t index = 0; index < paths.count; index++) {
        count += !counts || counts(((const char **)paths.items)[index]);
    }
    tr_list_release(&paths);
    tr_arena_release(&arena);
    return count;
}

void await_idle_threads(void) {
    for (int rounds = 0; count_entries("/proc/self/task", is_busy) > 1;) {
        keep_waiting(&rounds, "the workers to finish");
    }
}

static int64_t count_names(PFNGLISTEXTUREPROC exists, GLuint newest) {
    int64_t count = 0;
    for (GLuint name = 1; name < newest + SPARE_NAMES; name++) {
        count += exists(name);
    }
    return count;
}

static int64_t count_kind(PFNGLGENTEXTURESPROC create, PFNGLDELETETEXTURESPROC destroy,
                          PFNGLISTEXTUREPROC exists) {
    GLuint newest = 0;
    create(1, &newest);
    destroy(1, &newest);
    return count_names(exists, newest);
}

static int64_t count_gl_objects(void) {
    GLuint program = glCreateProgram();
    glDeleteProgram(program);
    return count_names(glIsProgram, program) + count_names(glIsShader, program) +
           count_kind(glGenTextures, glDeleteTextures, glIsTexture) +
           count_kind(glGenBuffers, glDeleteBuffers, glIsBuffer) +
           count_kind(glGenVertexArrays, glDeleteVertexArrays, glIsVertexArray) +
           count_kind(glGenFramebuffers, glDeleteFramebuffers, glIsFramebuffer) +
           count_kind(glGenRenderbuffers, glDeleteRenderbuffers, glIsRenderbuffer) +
           count_kind(glGenSamplers, glDeleteSamplers, glIsSampler);
}

static int64_t resident_bytes(void) {
    char line[256];
    char *second = NULL;
    malloc_trim(0);
    read_line("/proc/self/statm", line, sizeof line);
    (void)strtoll(line, &second, 10);
    return strtoll(second, NULL, 10) * sysconf(_SC_PAGESIZE);
}

reading read_gauges(void) {
    glFinish();
    await_idle_threads();
    struct mallinfo2 heap = mallinfo2();
    return (reading){{[GAUGE_HEAP] = (int64_t)(heap.uordblks + heap.hblkhd),
                      [GAUGE_RESIDENT] = resident_bytes(),
                      [GAUGE_GL_OBJECTS] = count_gl_objects(),
                      [GAUGE_FILES] = count_entries("/proc/self/fd", NULL),
                      [GAUGE_THREADS] = count_entries("/proc/self/task", NULL)}};
}
