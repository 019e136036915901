#include "net/boards/answers.h"

#include <string.h>

#include "document/text.h"

#define MOST_NAMES 40
#define LARGEST_NUMBER (INT64_C(1) << 53)
#define LATEST_TIME INT64_C(253402300799) /* the end of the year 9999 */

/* An object, and whether all that was taken from it so far was as it should be. */
typedef struct source {
    const json_t *object;
    bool *sound;
} source;

static source inside(source outer, const char *key) {
    return (source){json_object_get(outer.object, key), outer.sound};
}

static int64_t bounded(source from, const char *key, int64_t least, int64_t most) {
    const json_t *value = json_object_get(from.object, key);
    int64_t found = json_integer_value(value);
    bool valid = json_is_integer(value) && found >= least && found <= most;
    *from.sound &= valid;
    return valid ? found : 0;
}

static int64_t number(source from, const char *key) {
    return bounded(from, key, 0, LARGEST_NUMBER);
}

static const char *string(source from, const char *key) {
    const char *found = json_string_value(json_object_get(from.object, key));
    *from.sound &= found != NULL;
    return found ? found : "";
}

static bool says(source from, const char *key, const char *word) {
    return strcmp(string(from, key), word) == 0;
}

static bool flag(source from, const char *key) {
    return json_is_true(json_object_get(from.object, key));
}

static void hexadecimal(char *into, size_t size, source from, const char *key) {
    const char *found = string(from, key);
    if (tr_is_hexadecimal(found, size - 1)) {
        memcpy(into, found, size);
    } else {
        *from.sound = false;
    }
}

#define TEXT(field, from, key) tr_copy_text(field, sizeof(field), string(from, key))

static void read_entry(tr_board_entry *entry, source from) {
    entry->rank = bounded(from, "rank", 1, LARGEST_NUMBER);
    entry->run = bounded(from, "run", 1, LARGEST_NUMBER);
    entry->time_ms = number(from, "time_ms");
    entry->score = number(from, "score");
    hexadecimal(entry->player, sizeof entry->player, from, "player");
    TEXT(entry->name, from, "name");
}

static const char *name_in(const char *language, source from) {
    tr_translation names[MOST_NAMES] = {{"", string(from, "name")}};
    tr_text text = {names, 1};
    json_t *map = json_object_get(from.object, "names");
    for (void *next = json_object_iter(map); next && text.count < MOST_NAMES;
         next = json_object_iter_next(map, next)) {
        const char *name = json_string_value(json_object_iter_value(next));
        names[text.count] = (tr_translation){json_object_iter_key(next), name};
        text.count += name != NULL;
    }
    return tr_text_choose(&text, language);
}

static void read_stage(tr_shared_stage *stage, source from, const char *language) {
    hexadecimal(stage->hash, sizeof stage->hash, from, "hash");
    tr_copy_text(stage->name, sizeof stage->name, name_in(language, from));
    TEXT(stage->author, from, "author");
    TEXT(stage->description, from, "description");
    stage->course = says(from, "kind", "course");
    stage->has_preview = flag(from, "has_preview");
    stage->pack_bytes = number(from, "pack_bytes");
    stage->players = number(from, "players");
}

static void read_contest(tr_contest *contest, source from) {
    contest->id = bounded(from, "id", 1, LARGEST_NUMBER);
    contest->opens = bounded(from, "opens", 0, LATEST_TIME);
    contest->closes = bounded(from, "closes", 0, LATEST_TIME);
    contest->top = number(from, "top");
    contest->players = number(from, "players");
    TEXT(contest->name, from, "name");
    hexadecimal(contest->stage.hash, sizeof contest->stage.hash, from, "stage");
    TEXT(contest->stage.name, from, "stage_name");
    contest->stage.course = says(from, "kind", "course");
    contest->stage.has_preview = true; /* for all that is known */
    contest->state = says(from, "state", "upcoming") ? TR_CONTEST_UPCOMING : TR_CONTEST_CLOSED;
    contest->state = says(from, "state", "open") ? TR_CONTEST_OPEN : contest->state;
    contest->by_score = says(from, "by", "score");
    contest->signed_up = flag(from, "signed_up");
}

static void read_receipt(tr_receipt *receipt, source from) {
    receipt->run = number(inside(from, "run"), "id");
    TEXT(receipt->category, inside(from, "run"), "category");
    receipt->rank = bounded(from, "rank", 1, LARGEST_NUMBER);
    receipt->score_rank = number(from, "score_rank");
    receipt->total = number(from, "total");
    receipt->best_time = flag(from, "best_time");
    receipt->contests = (int64_t)json_array_size(inside(from, "contests").object);
}

static void read_info(tr_server_info *server, source from) {
    TEXT(server->name, from, "name");
    hexadecimal(server->id, sizeof server->id, from, "server_id");
    server->time = bounded(from, "time", 0, LATEST_TIME);
    server->rules = number(from, "rules");
}

static bool add_item(tr_answer *answer, tr_answer_kind kind, source from) {
    size_t size = kind == TR_ANSWER_STAGES ? sizeof(tr_shared_stage) : sizeof(tr_board_entry);
    void *item =
        tr_list_grow(&answer->items, 1, kind == TR_ANSWER_CONTESTS ? sizeof(tr_contest) : size);
    if (item && kind == TR_ANSWER_STAGES) {
        read_stage(item, from, answer->language);
    } else if (item && kind == TR_ANSWER_CONTESTS) {
        read_contest(item, from);
    } else if (item) {
        read_entry(item, from);
    }
    return item != NULL;
}

static void read_page(tr_answer *answer, tr_answer_kind kind, source from) {
    const char *key = kind == TR_ANSWER_STAGES ? "stages" : "entries";
    const json_t *list = inside(from, kind == TR_ANSWER_CONTESTS ? "contests" : key).object;
    *from.sound &= json_is_array(list) && json_array_size(list) <= TR_ANSWER_MAX_ITEMS;
    for (size_t index = 0; *from.sound && index < json_array_size(list); index++) {
        bool added = add_item(answer, kind, (source){json_array_get(list, index), from.sound});
        *from.sound &= added;
    }
    answer->total = number(from, "total");
    if (json_is_object(inside(from, "you").object)) {
        read_entry(&answer->you, inside(from, "you"));
    }
    if (kind == TR_ANSWER_STANDINGS) {
        read_contest(&answer->contest, inside(from, "contest"));
    }
}

bool tr_read_answer(tr_answer *answer, tr_answer_kind kind, const void *bytes, size_t size) {
    json_t *root = json_loadb(bytes, size, 0, NULL);
    bool sound = json_is_object(root);
    source from = {root, &sound};
    if (kind == TR_ANSWER_INFO) {
        read_info(&answer->server, from);
    } else if (kind == TR_ANSWER_RECEIPT) {
        read_receipt(&answer->receipt, from);
    } else if (kind != TR_ANSWER_ANY) {
        read_page(answer, kind, from);
    }
    json_decref(root);
    return sound;
}

void tr_answer_release(tr_answer *answer) {
    tr_list_release(&answer->items);
}
