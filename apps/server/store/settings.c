#include "server/store/store.h"

const char *store_setting(transaction *store, const char *name) {
    return text_of(SQL_ROW(store, "SELECT value FROM settings WHERE name = $1", {as_text(name)}),
                   "value");
}

void store_set(transaction *store, const char *name, const char *value) {
    SQL(store, "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2",
        {as_text(name), as_text(value)});
}

int64_t store_new_id(transaction *store, const char *kind) {
    return SQL_NUMBER(store,
                      "UPDATE counters SET value = value + 1 WHERE name = $1 RETURNING value",
                      {as_text(kind)});
}
