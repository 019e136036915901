#include "common/packing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "format/import/neverball/level.h"
#include "format/pack/build.h"
#include "format/pack/pack.h"
#include "format/write/naming.h"
#include "format/write/write.h"

static const char *const companions[] = {
    "preview.png", "preview.jpg", "author.replay", "README.md",   "README.txt", "README",
    "LICENSE.md",  "LICENSE.txt", "LICENSE",       "LICENCE.txt", "LICENCE",    "CREDITS.txt"};

static void add_member(tr_list *members, const tr_document *document, const char *file) {
    tr_pack_member *member = file ? TR_LIST_ADD(members, tr_pack_member) : NULL;
    if (!member) {
        return;
    }
    /* Every file but the stage's own was found from its folder, and so starts with that. */
    bool main_file = strcmp(file, document->play.file) == 0;
    const char *name = main_file ? "stage.json" : file + strlen(document->folder);
    *member = (tr_pack_member){name + strspn(name, "/"), file};
}

static void add_picture(tr_list *members, const char *picture) {
    tr_pack_member *member = picture ? TR_LIST_ADD(members, tr_pack_member) : NULL;
    if (member) {
        *member = (tr_pack_member){"preview.png", picture};
    }
}

static tr_file pack_files(const tr_document *document, const char *picture, tr_report *report) {
    tr_arena arena = {0};
    tr_list members = {0};
    for (uint32_t index = 0; index < document->source_count; index++) {
        add_member(&members, document, document->sources[index]);
    }
    for (size_t index = 0; index < TR_COUNT_OF(companions); index++) {
        add_member(&members, document,
                   tr_path_resolve(&arena, document->folder, companions[index]).file);
    }
    add_picture(&members, picture);
    tr_file pack = {0};
    if (members.failed || arena.failed) {
        tr_report_add(report, TR_ERROR, "out_of_memory", NULL, NULL, "out of memory");
    } else {
        pack = tr_pack_build(members.items, members.count, report);
    }
    tr_list_release(&members);
    tr_arena_release(&arena);
    return pack;
}

static bool make_scratch_folder(char folder[PATH_SIZE], tr_report *report) {
    const char *scratch = getenv("TMPDIR");
    if (!join_path(folder, scratch && *scratch ? scratch : "/tmp", "trundle-XXXXXX") ||
        !mkdtemp(folder)) {
        tr_report_add(report, TR_ERROR, "cannot_write", folder, NULL,
                      "cannot make a temporary folder");
        return false;
    }
    return true;
}

/* For a stage whose files are not in one folder, or in none. */
static tr_file pack_converted(const tr_loaded *loaded, const char *picture, tr_report *report) {
    char folder[PATH_SIZE];
    if (!make_scratch_folder(folder, report)) {
        return (tr_file){0};
    }
    tr_draft draft = {0};
    tr_file pack = {0};
    if (tr_draft_start(&draft, folder, report) && tr_write_stage(&draft, folder, loaded)) {
        tr_loaded written = tr_load(folder, report);
        pack = written.stage ? pack_files(written.document, picture, report) : pack;
        tr_loaded_release(&written);
    }
    tr_draft_undo(&draft, 0);
    tr_draft_release(&draft);
    (void)rmdir(folder);
    return pack;
}

tr_file pack_pictured_stage(const tr_loaded *loaded, const char *picture, tr_report *report) {
    const tr_document *document = loaded->document;
    bool in_one_folder = document->source_count > 0 && !tr_is_neverball_level(document->play.file);
    return in_one_folder ? pack_files(document, picture, report)
                         : pack_converted(loaded, picture, report);
}

tr_file pack_stage(const tr_loaded *loaded, tr_report *report) {
    return pack_pictured_stage(loaded, NULL, report);
}

static void copy_companions(tr_draft *draft, const char *file, const char *folder) {
    const char *origin = tr_path_folder(&draft->arena, file);
    for (size_t index = 0; index < TR_COUNT_OF(companions); index++) {
        const char *found = tr_path_resolve(&draft->arena, origin, companions[index]).file;
        const char *copy = tr_path_join(&draft->arena, folder, companions[index]);
        if (found && access(copy, F_OK) != 0) {
            tr_draft_copy(draft, found, copy);
        }
    }
}

typedef struct course_copy {
    tr_draft *draft;
    const char *folder;
    const char **names; /* of each stage's folder, from the course's */
} course_copy;

static bool write_member(tr_course *course, uint32_t stage, void *context) {
    course_copy *copy = context;
    tr_draft *draft = copy->draft;
    copy->names[stage] = tr_print(&draft->arena, "stages/%u", stage + 1);
    const char *place = tr_path_join(&draft->arena, copy->folder, copy->names[stage]);
    tr_loaded loaded = tr_course_load_stage(course, stage, draft->report);
    bool written = loaded.stage && !draft->arena.failed && tr_write_stage(draft, place, &loaded);
    tr_loaded_release(&loaded);
    copy_companions(draft, course->stages[stage].file, place);
    return written;
}

static bool write_whole_course(tr_draft *draft, const char *folder, tr_course *course) {
    course_copy copy = {draft, folder,
                        TR_ARENA_ARRAY(&draft->arena, const char *, course->stage_count)};
    bool written = copy.names && tr_course_each_stage(course, write_member, &copy);
    copy_companions(draft, course->file, folder);
    return written && tr_write_course(draft, folder, course, copy.names);
}

tr_file pack_course(tr_course *course, const char *picture, tr_report *report) {
    char folder[PATH_SIZE];
    if (!make_scratch_folder(folder, report)) {
        return (tr_file){0};
    }
    tr_draft draft = {0};
    tr_list members = {0};
    bool written =
        tr_draft_start(&draft, folder, report) && write_whole_course(&draft, folder, course);
    for (size_t index = 0; written && index < draft.created.count; index++) {
        const char *file = ((const char **)draft.created.items)[index];
        tr_pack_member *member =
            tr_path_is_folder(file) ? NULL : TR_LIST_ADD(&members, tr_pack_member);
        if (member) {
            *member = (tr_pack_member){file + strlen(folder) + 1, file};
        }
    }
    add_picture(&members, picture);
    tr_file pack = written && !members.failed ? tr_pack_build(members.items, members.count, report)
                                              : (tr_file){0};
    tr_list_release(&members);
    tr_draft_undo(&draft, 0);
    tr_draft_release(&draft);
    (void)rmdir(folder);
    return pack;
}
