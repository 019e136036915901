#include "server/worker/subject.h"

#include <stdlib.h>

#include "base/bytes.h"
#include "common/folders.h"
#include "format/files/path.h"
#include "replay/playback.h"

enum { /* in characters */
    LONGEST_NAME = 100,
    LONGEST_DESCRIPTION = 2000,
    LONGEST_TAG = 40,
    MOST_ITEMS = 32 /* tags, or translations of a name */
};

bool subject_load(subject *self, const char *path, const char *data, tr_report *report) {
    *self = (subject){0};
    bool sound = false;
    if (tr_is_course(path)) {
        char stages[PATH_SIZE];
        const char *libraries[] = {join_path(stages, data, "stages") ? stages : NULL, NULL};
        self->course = tr_course_read(path, libraries, report);
        sound = self->course && tr_course_check(self->course, self->hash, report);
    } else {
        self->loaded = tr_load(path, report);
        sound = self->loaded.stage != NULL;
        if (sound) {
            memcpy(self->hash, tr_stage_get_facts(self->loaded.stage)->hash, sizeof self->hash);
        }
    }
    if (!sound) {
        subject_release(self);
    }
    return sound;
}

void subject_release(subject *self) {
    tr_loaded_release(&self->loaded);
    tr_course_destroy(self->course);
    *self = (subject){0};
}

/* Notes a string among the words that a search looks through, and hands it on. */
static json_t *searched(tr_list *words, json_t *string) {
    tr_write_bytes(words, json_string_value(string), json_string_length(string));
    tr_write_bytes(words, " ", 1);
    return string;
}

json_t *describe_stage(const subject *self) {
    const tr_metadata *about =
        self->course ? &self->course->metadata : &self->loaded.document->metadata;
    tr_list words = {0};
    json_t *names = json_object();
    for (uint32_t index = 0; index < about->name.count && index < MOST_ITEMS; index++) {
        const tr_translation *name = &about->name.translations[index];
        if (*name->language && strlen(name->language) <= LONGEST_TAG) {
            json_object_set_new(names, name->language,
                                searched(&words, tidy_text(name->text, LONGEST_NAME)));
        }
    }
    json_t *tags = json_array();
    for (uint32_t index = 0; index < about->tag_count && index < MOST_ITEMS; index++) {
        json_array_append_new(tags, searched(&words, tidy_text(about->tags[index], LONGEST_TAG)));
    }
    const char *english = tr_text_choose(&about->name, NULL);
    json_t *name = searched(&words, tidy_text(*english ? english : "Untitled", LONGEST_NAME));
    json_t *author = searched(&words, tidy_text(about->author, LONGEST_NAME));
    json_t *description =
        searched(&words, tidy_text(tr_text_choose(&about->description, NULL), LONGEST_DESCRIPTION));
    tr_write_bytes(&words, "", 1);
    char *search = words.failed ? NULL : tr_name_key(words.items);
    char hash[TR_STAGE_HASH_TEXT_SIZE];
    json_t *facts =
        json_pack("{ss ss so so so so so ss}", "hash", tr_stage_hash_text(hash, self->hash), "kind",
                  self->course ? "course" : "stage", "name", name, "names", names, "author", author,
                  "description", description, "tags", tags, "search", search);
    free(search);
    tr_list_release(&words);
    return facts;
}
