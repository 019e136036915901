#include <stdlib.h>
#include <time.h>
#include <trundle/version.h>

#include "base/bytes.h"
#include "format/files/path.h"
#include "server/store/store.h"

enum {
    MOST_WORDS = 6 /* of a search; any more are ignored */
};

#define SELECT_STAGES(rules)                                                                       \
    "SELECT hash, stages.kind, stages.name, names, author, description, tags, shipped, uploader,"  \
    " players.name AS uploader_name, added, COALESCE(boards.size, 0) AS players,"                  \
    " COALESCE((SELECT size FROM files WHERE stage = hash AND kind = 'pack'), 0) AS pack_bytes,"   \
    " (SELECT COUNT(*) FROM files WHERE stage = hash AND kind = 'preview') AS has_preview,"        \
    " (SELECT value FROM entries WHERE board = boards.id ORDER BY value LIMIT 1) AS best_time_ms"  \
    " FROM stages LEFT JOIN players ON players.key = uploader"                                     \
    " LEFT JOIN boards ON boards.stage = hash AND rules = " rules " AND category = 'unassisted'"   \
    "  AND measure = 'time' AND contest = 0 "

#define HAS_WORD(number) " AND search || ' ' || COALESCE(shipped, '') LIKE $" #number " ESCAPE '!'"
#define MATCHES                                                                                    \
    " WHERE listed = 1 AND ($1 IS NULL OR stages.kind = $1)"                                       \
    " AND ($2 IS NULL OR (shipped IS NULL) = ($2 = 'shared'))" HAS_WORD(3) HAS_WORD(4) HAS_WORD(5) \
        HAS_WORD(6) HAS_WORD(7) HAS_WORD(8)
#define MATCH_VALUES(filter, words)                                                                \
    as_text((filter).kind), as_text((filter).source), (words)[0], (words)[1], (words)[2],          \
        (words)[3], (words)[4], (words)[5]

static json_t *present(json_t *stage) {
    if (stage) {
        json_object_set_new(stage, "names", json_loads(text_of(stage, "names"), 0, NULL));
        json_object_set_new(stage, "tags", json_loads(text_of(stage, "tags"), 0, NULL));
        json_object_set_new(stage, "has_preview", json_boolean(number_of(stage, "has_preview")));
    }
    return stage;
}

json_t *store_stage(transaction *store, const char *hash) {
    return present(SQL_ROW(store, SELECT_STAGES("$1") "WHERE hash = $2",
                           {as_number(TR_RULES_VERSION), as_text(hash)}));
}

static sql_value keep_text(transaction *store, const char *text, size_t size) {
    return as_text(json_string_value(transaction_keep(store, json_stringn_nocheck(text, size))));
}

/* For LIKE: text that has the word in it. */
static sql_value pattern_of(transaction *store, const char *word, size_t length) {
    tr_list pattern = {0};
    tr_write_bytes(&pattern, "%", 1);
    for (size_t index = 0; index < length; index++) {
        if (strchr("%_!", word[index])) {
            tr_write_bytes(&pattern, "!", 1);
        }
        tr_write_bytes(&pattern, &word[index], 1);
    }
    tr_write_bytes(&pattern, "%", 1);
    sql_value value = keep_text(store, pattern.items, pattern.count);
    tr_list_release(&pattern);
    return value;
}

json_t *store_stages(transaction *store, stage_filter filter, page range) {
    sql_value words[MOST_WORDS];
    char *key = filter.search ? tr_name_key(filter.search) : NULL;
    const char *next = key ? key : "";
    for (size_t index = 0; index < MOST_WORDS; index++) {
        next += strspn(next, " ");
        words[index] = pattern_of(store, next, strcspn(next, " "));
        next += strcspn(next, " ");
    }
    free(key);
    json_t *stages = SQL(store,
                         SELECT_STAGES("$9") MATCHES
                         " ORDER BY CASE WHEN shipped IS NULL THEN -added ELSE 0 END,"
                         " stages.kind, stages.name, hash LIMIT $10 OFFSET $11",
                         {MATCH_VALUES(filter, words), as_number(TR_RULES_VERSION),
                          as_number(range.limit), as_number(range.offset)});
    for (size_t index = 0; index < json_array_size(stages); index++) {
        present(json_array_get(stages, index));
    }
    int64_t total =
        SQL_NUMBER(store, "SELECT COUNT(*) FROM stages" MATCHES, {MATCH_VALUES(filter, words)});
    return store_listing(store, "stages", stages, range, total);
}

const char *store_resolve_stage(transaction *store, const char *name) {
    json_t *stage = SQL_ROW(
        store, "SELECT hash FROM stages WHERE shipped = $1 AND listed = 1 ORDER BY kind DESC",
        {as_text(name)});
    return stage ? text_of(stage, "hash") : name;
}

json_t *store_file(transaction *store, const char *hash, const char *kind) {
    return json_object_get(SQL_ROW(store, "SELECT bytes FROM files WHERE stage = $1 AND kind = $2",
                                   {as_text(hash), as_text(kind)}),
                           "bytes");
}

static sql_value as_json(transaction *store, const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    sql_value kept = keep_text(store, text, text ? strlen(text) : 0);
    free(text);
    return kept;
}

void store_save_stage(transaction *store, const json_t *facts, const char *shipped,
                      const char *uploader) {
    SQL(store,
        "INSERT INTO stages VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 1)"
        " ON CONFLICT (hash) DO UPDATE SET name = $3, names = $4, author = $5, description = $6,"
        " tags = $7, search = $8, shipped = $9, uploader = $10, listed = 1",
        {as_text(text_of(facts, "hash")), as_text(text_of(facts, "kind")),
         as_text(text_of(facts, "name")), as_json(store, json_object_get(facts, "names")),
         as_text(text_of(facts, "author")), as_text(text_of(facts, "description")),
         as_json(store, json_object_get(facts, "tags")), as_text(text_of(facts, "search")),
         as_text(shipped), as_text(uploader), as_number(time(NULL))});
}

void store_save_file(transaction *store, const char *hash, const char *kind, const void *bytes,
                     size_t size) {
    SQL(store, "DELETE FROM files WHERE stage = $1 AND kind = $2", {as_text(hash), as_text(kind)});
    if (size > 0) {
        SQL(store, "INSERT INTO files VALUES ($1, $2, $3, $4)",
            {as_text(hash), as_text(kind), as_number((int64_t)size), as_bytes(bytes, size)});
    }
}

void store_unlist_shipped(transaction *store) {
    SQL(store, "UPDATE stages SET listed = 0 WHERE shipped IS NOT NULL");
}

bool store_remove_stage(transaction *store, const char *hash) {
    return SQL_ROW(store, "DELETE FROM stages WHERE hash = $1 RETURNING hash", {as_text(hash)});
}
