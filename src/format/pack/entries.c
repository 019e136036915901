#include "format/pack/entries.h"

#include <string.h>

#include "format/pack/archive.h"
#include "format/pack/code_page.h"
#include "format/text/encoding.h"

/* Of a Unix mode, which zip keeps in the upper half of an entry's attributes. */
enum {
    KIND_MASK = 0170000,
    KIND_FILE = 0100000,
    KIND_FOLDER = 0040000
};

typedef struct listing {
    zip_t *zip;
    const char *path;
    tr_arena *arena;
    tr_list *entries;
    tr_report *report;
    uint64_t size;
    const char *code_page;
} listing;

static bool refuse(const listing *self, const char *id, const char *name, const char *cause) {
    tr_report_add(self->report, TR_ERROR, id, self->path, name, "%s", cause);
    return false;
}

/* Writes the name with single forward slashes and no "." parts. False if it has a "..". */
static bool tidy_name(const char *written, char *name) {
    size_t size = 0;
    for (const char *at = written; *at; at += *at != '\0') {
        size_t length = strcspn(at, "/\\");
        if (length == 2 && at[0] == '.' && at[1] == '.') {
            return false;
        }
        if (length > 1 || (length == 1 && *at != '.')) {
            name[size] = '/';
            size += size > 0;
            memcpy(name + size, at, length);
            size += length;
        }
        at += length;
    }
    name[size] = '\0';
    return true;
}

static bool is_link_or_device(const listing *self, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(self->zip, index, 0, &system, &attributes);
    zip_uint32_t kind = (attributes >> 16) & KIND_MASK;
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && kind != 0 &&
           kind != KIND_FILE && kind != KIND_FOLDER;
}

static bool is_wanted_file(const char *written, const char *name) {
    return *tr_path_name(written) && *name && strncmp(name, "__MACOSX/", 9) != 0 &&
           strncmp(tr_path_name(name), "._", 2) != 0;
}

static bool take_entry(listing *self, zip_uint64_t index) {
    zip_stat_t facts;
    char name[TR_PACK_NAME_LIMIT + 1];
    if (zip_stat_index(self->zip, index, ZIP_FL_ENC_GUESS, &facts) != 0) {
        return refuse(self, "damaged_pack", NULL, zip_strerror(self->zip));
    }
    char decoded[TR_PACK_NAME_LIMIT + 1];
    if (tr_name_in_code_page(decoded, self->zip, index, self->code_page)) {
        facts.name = decoded;
    }
    if (strlen(facts.name) > TR_PACK_NAME_LIMIT) {
        tr_report_add(self->report, TR_ERROR, "pack_too_large", self->path, NULL,
                      "a name in it is longer than the limit of %d bytes", TR_PACK_NAME_LIMIT);
        return false;
    }
    if (tr_path_is_absolute(facts.name) || !tidy_name(facts.name, name)) {
        return refuse(self, "unsafe_pack", facts.name, "this name leads out of the pack");
    }
    if (is_link_or_device(self, index)) {
        return refuse(self, "unsafe_pack", name, "this is a link, and a pack may hold only files");
    }
    if (facts.encryption_method != ZIP_EM_NONE) {
        return refuse(self, "damaged_pack", name, "this file needs a password");
    }
    self->size += facts.size > TR_PACK_SIZE_LIMIT ? TR_PACK_SIZE_LIMIT + 1U : facts.size;
    tr_pack_entry *entry =
        is_wanted_file(facts.name, name) ? TR_LIST_ADD(self->entries, tr_pack_entry) : NULL;
    if (entry) {
        *entry = (tr_pack_entry){tr_arena_string(self->arena, name), (size_t)facts.size, index};
    }
    return !self->entries->failed && !self->arena->failed;
}

/* Lowest for the file that the pack is about: the shallowest, and there a course before a stage.
 * SIZE_MAX for any other file. */
static size_t rank_of(const char *name) {
    static const char *const files[] = {"course.json", "stage.json", "config.json"};
    size_t depth = 0;
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        depth++;
    }
    for (size_t index = 0; index < TR_COUNT_OF(files); index++) {
        if (tr_equal_ignoring_case(tr_path_name(name), files[index])) {
            return depth * TR_COUNT_OF(files) + index;
        }
    }
    return SIZE_MAX;
}

static const char *find_main_file(const listing *self) {
    const tr_pack_entry *entries = self->entries->items;
    const char *best = NULL;
    const char *rival = NULL;
    size_t best_rank = SIZE_MAX;
    for (size_t index = 0; index < self->entries->count; index++) {
        size_t rank = rank_of(entries[index].name);
        if (rank < best_rank) {
            best = entries[index].name;
            best_rank = rank;
            rival = NULL;
        } else if (best && rank == best_rank && strcmp(best, entries[index].name) != 0) {
            rival = entries[index].name;
        }
    }
    if (!best) {
        refuse(self, "not_a_stage", NULL, "this zip file has no stage.json or course.json in it");
    } else if (rival) {
        tr_report_add(self->report, TR_ERROR, "not_a_stage", self->path, NULL,
                      "it holds both \"%s\" and \"%s\": zip each stage alone, or add a "
                      "course.json beside their folders",
                      best, rival);
    }
    return rival ? NULL : best;
}

static void keep_folder_of(tr_list *list, const char *file) {
    tr_pack_entry *entries = list->items;
    size_t length = (size_t)(tr_path_name(file) - file);
    size_t kept = 0;
    for (size_t index = 0; index < list->count; index++) {
        if (strncmp(entries[index].name, file, length) == 0) {
            entries[kept] = entries[index];
            entries[kept++].name += length;
        }
    }
    list->count = kept;
}

bool tr_pack_list(zip_t *zip, const char *path, tr_arena *arena, tr_list *entries,
                  tr_report *report) {
    listing self = {zip, path, arena, entries, report, 0, NULL};
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > TR_PACK_ENTRY_LIMIT) {
        tr_report_add(report, TR_ERROR, "pack_too_large", path, NULL,
                      "it has %lld entries, and the limit is %d", (long long)count,
                      TR_PACK_ENTRY_LIMIT);
        return false;
    }
    self.code_page = tr_guess_code_page(zip);
    bool sound = true;
    for (zip_int64_t index = 0; index < count; index++) {
        sound &= take_entry(&self, (zip_uint64_t)index);
    }
    if (self.size > TR_PACK_SIZE_LIMIT) {
        tr_report_add(report, TR_ERROR, "pack_too_large", path, NULL,
                      "unpacked, it would be larger than the limit of %d bytes",
                      TR_PACK_SIZE_LIMIT);
        return false;
    }
    const char *main_file = sound ? find_main_file(&self) : NULL;
    if (main_file) {
        keep_folder_of(entries, main_file);
    }
    return main_file != NULL;
}
