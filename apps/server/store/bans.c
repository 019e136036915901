#include "server/store/store.h"

bool store_is_banned(transaction *store, const char *hash) {
    return SQL_ROW(store, "SELECT hash FROM bans WHERE hash = $1", {as_text(hash)});
}

void store_ban(transaction *store, const char *hash) {
    SQL(store, "INSERT INTO bans VALUES ($1) ON CONFLICT DO NOTHING", {as_text(hash)});
}

bool store_unban(transaction *store, const char *hash) {
    return SQL_ROW(store, "DELETE FROM bans WHERE hash = $1 RETURNING hash", {as_text(hash)});
}
