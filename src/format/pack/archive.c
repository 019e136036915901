#define _XOPEN_SOURCE 700
#include "format/pack/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "format/pack/entries.h"
#include "format/text/names.h"

#define FOLDER UINT32_MAX
#define AMBIGUOUS (UINT32_MAX - 1)

struct tr_archive {
    zip_t *zip;
    tr_arena arena;
    tr_list entries;
    tr_names exact, loose; /* entries, counted from 1, by name and by tr_name_key */
    size_t compared;       /* by suggestions so far */
};

static zip_t *open_zip(const char *path, tr_report *report) {
    struct stat facts;
    if (stat(path, &facts) == 0 && facts.st_size > TR_PACK_SIZE_LIMIT) {
        tr_report_add(report, TR_ERROR, "pack_too_large", path, NULL,
                      "the pack is larger than the limit of %d bytes", TR_PACK_SIZE_LIMIT);
        return NULL;
    }
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        tr_report_add(report, TR_ERROR, "damaged_pack", path, NULL,
                      "cannot open it as a zip file, so it may be cut short or damaged: %s",
                      zip_error_strerror(&error));
        zip_error_fini(&error);
    }
    return zip;
}

static void index_folders(tr_archive *self, char *key) {
    for (char *slash = strrchr(key, '/'); slash; slash = strrchr(key, '/')) {
        *slash = '\0';
        if (tr_names_get(&self->loose, key)) {
            return;
        }
        tr_names_set(&self->loose, &self->arena, key, FOLDER);
    }
}

static bool index_entries(tr_archive *self, const char *path, tr_report *report) {
    const tr_pack_entry *entries = self->entries.items;
    bool sound = true;
    for (uint32_t index = 0; index < self->entries.count; index++) {
        const char *name = entries[index].name;
        if (tr_names_get(&self->exact, name)) {
            tr_report_add(report, TR_ERROR, "damaged_pack", path, name,
                          "the pack has two files with this name");
            sound = false;
        }
        tr_names_set(&self->exact, &self->arena, name, index + 1);
        char *key = tr_name_key(name);
        self->arena.failed |= !key;
        if (key) {
            bool taken = tr_names_get(&self->loose, key) != 0;
            tr_names_set(&self->loose, &self->arena, key, taken ? AMBIGUOUS : index + 1);
            index_folders(self, key);
        }
        free(key);
    }
    return sound;
}

tr_archive *tr_archive_open(const char *path, tr_report *report) {
    tr_archive *self = calloc(1, sizeof *self);
    bool sound = false;
    if (self) {
        self->zip = open_zip(path, report);
        sound = self->zip && tr_pack_list(self->zip, path, &self->arena, &self->entries, report) &&
                index_entries(self, path, report);
    }
    if (!self || self->arena.failed || self->entries.failed) {
        tr_report_no_memory(report, path);
    } else if (sound) {
        return self;
    }
    tr_archive_close(self);
    return NULL;
}

void tr_archive_close(tr_archive *self) {
    if (!self) {
        return;
    }
    if (self->zip) {
        zip_discard(self->zip);
    }
    tr_names_release(&self->exact);
    tr_names_release(&self->loose);
    tr_list_release(&self->entries);
    tr_arena_release(&self->arena);
    free(self);
}

static uint32_t look_up(const tr_archive *self, const char *name) {
    uint32_t found = *name ? tr_names_get(&self->exact, name) : FOLDER;
    char *key = found ? NULL : tr_name_key(name);
    found = key ? tr_names_get(&self->loose, key) : found;
    free(key);
    return found;
}

tr_path tr_archive_find(tr_archive *self, const char *name) {
    const tr_pack_entry *entries = self->entries.items;
    uint32_t found = look_up(self, name);
    switch (found) {
    case 0:
        return (tr_path){.status = TR_PATH_MISSING};
    case FOLDER:
        return (tr_path){.status = TR_PATH_NOT_A_FILE};
    case AMBIGUOUS:
        return (tr_path){.status = TR_PATH_AMBIGUOUS};
    default:
        return (tr_path){.status = TR_PATH_FOUND, .file = entries[found - 1].name};
    }
}

const char *tr_archive_nearest(tr_archive *self, const char *name) {
    const tr_pack_entry *entries = self->entries.items;
    tr_spelling spelling = {.written = tr_path_name(name)};
    size_t length = (size_t)(spelling.written - name);
    size_t count = tr_may_suggest(&self->compared, self->entries.count) ? self->entries.count : 0;
    for (size_t index = 0; index < count; index++) {
        const char *other = entries[index].name;
        if (strncmp(other, name, length) == 0 && !strchr(other + length, '/')) {
            tr_spelling_offer(&spelling, other + length);
        }
    }
    return spelling.nearest;
}

/* One byte more than stated is asked for: libzip checks the CRC only at the end, and an entry may
 * hold more than it admits. */
static const char *unpack(tr_archive *self, const tr_pack_entry *entry, char *bytes) {
    zip_file_t *stream = zip_fopen_index(self->zip, entry->index, 0);
    if (!stream) {
        return tr_arena_string(&self->arena, zip_strerror(self->zip));
    }
    zip_int64_t size = 0;
    zip_int64_t more = 1;
    while (more > 0 && (size_t)size <= entry->size) {
        more = zip_fread(stream, bytes + size, entry->size + 1 - (size_t)size);
        size += more;
    }
    const char *cause = NULL;
    if (more < 0) {
        cause = tr_arena_string(&self->arena, zip_file_strerror(stream));
    }
    if (!cause && (more < 0 || (size_t)size != entry->size)) {
        cause = "its size is not the one stated";
    }
    zip_fclose(stream);
    return cause;
}

int tr_archive_read(tr_archive *self, const char *name, size_t limit, tr_file *file,
                    const char **cause) {
    uint32_t found = look_up(self, name);
    if (!found || found >= AMBIGUOUS) {
        return found == FOLDER ? EISDIR : ENOENT;
    }
    const tr_pack_entry *entry = (const tr_pack_entry *)self->entries.items + found - 1;
    if (entry->size > limit) {
        return EFBIG;
    }
    *file = (tr_file){calloc(entry->size + 1, 1), entry->size};
    if (!file->bytes) {
        return ENOMEM;
    }
    *cause = unpack(self, entry, file->bytes);
    return *cause ? -1 : 0;
}
