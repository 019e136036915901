/* A board is cut into slices, each of which knows where it starts and how many entries it has. One
 * that outgrows the limit is halved. A rank is then a sum over the slices and a count within one:
 * for a million entries about a thousand rows each, however the values are spread. */
#include "server/store/ranks.h"

static const position before_all = {INT64_MIN, 0};

position position_of(const json_t *row) {
    return (position){number_of(row, "value"), number_of(row, "run")};
}

#define AT(board, place) as_number(board), as_number((place).value), as_number((place).run)

static void save_slice(transaction *store, int64_t board, position start, int64_t size) {
    if (size == 0 && start.value != before_all.value) {
        SQL(store, "DELETE FROM slices WHERE board = $1 AND value = $2 AND run = $3",
            {AT(board, start)});
    } else {
        SQL(store,
            "INSERT INTO slices VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (board, value, run) DO UPDATE SET size = $4",
            {AT(board, start), as_number(size)});
    }
}

static json_t *slice_of(transaction *store, int64_t board, position place) {
    return SQL_ROW(store,
                   "SELECT value, run, size FROM slices WHERE board = $1"
                   " AND (value, run) <= ($2, $3) ORDER BY value DESC, run DESC LIMIT 1",
                   {AT(board, place)});
}

static void count_entry(transaction *store, int64_t board, position place, int64_t change) {
    json_t *slice = slice_of(store, board, place);
    position start = position_of(slice);
    int64_t size = number_of(slice, "size") + change;
    if (size > SQL_NUMBER(store, "SELECT value FROM counters WHERE name = 'slice_limit'")) {
        json_t *middle =
            SQL_ROW(store,
                    "SELECT value, run FROM entries WHERE board = $1"
                    " AND (value, run) >= ($2, $3) ORDER BY value, run LIMIT 1 OFFSET $4",
                    {AT(board, start), as_number(size / 2)});
        save_slice(store, board, position_of(middle), size - size / 2);
        size /= 2;
    }
    save_slice(store, board, start, size);
    SQL(store, "UPDATE boards SET size = size + $2 WHERE id = $1",
        {as_number(board), as_number(change)});
}

void ranks_start(transaction *store, int64_t board) {
    save_slice(store, board, before_all, 0);
}

void ranks_add(transaction *store, int64_t board, const char *player, position place) {
    SQL(store, "INSERT INTO entries (board, value, run, player) VALUES ($1, $2, $3, $4)",
        {AT(board, place), as_text(player)});
    count_entry(store, board, place, 1);
}

void ranks_remove(transaction *store, int64_t board, const char *player, position place) {
    SQL(store, "DELETE FROM entries WHERE board = $1 AND player = $2",
        {as_number(board), as_text(player)});
    count_entry(store, board, place, -1);
}

int64_t ranks_find(transaction *store, int64_t board, position place) {
    json_t *slice = slice_of(store, board, place);
    position start = position_of(slice);
    int64_t earlier = SQL_NUMBER(
        store,
        "SELECT CAST(SUM(size) AS BIGINT) FROM slices WHERE board = $1 AND (value, run) < ($2, $3)",
        {AT(board, start)});
    /* With an upper bound in place of the LIMIT, PostgreSQL would read on through every tie. */
    int64_t within = SQL_NUMBER(store,
                                "SELECT COUNT(*) FROM (SELECT value, run FROM entries"
                                "  WHERE board = $1 AND (value, run) >= ($2, $3)"
                                "  ORDER BY value, run LIMIT $4) AS slice"
                                " WHERE (value, run) < ($5, $6)",
                                {AT(board, start), as_number(number_of(slice, "size")),
                                 as_number(place.value), as_number(place.run)});
    return earlier + within + 1;
}

/* The running sum is made here, since SQLite's window functions take several times as long. */
position ranks_seek(transaction *store, int64_t board, int64_t *offset) {
    json_t *slices = SQL(store, "SELECT size FROM slices WHERE board = $1 ORDER BY value, run",
                         {as_number(board)});
    for (size_t index = 0; index < json_array_size(slices); index++) {
        int64_t size = number_of(json_array_get(slices, index), "size");
        if (*offset < size) {
            return position_of(SQL_ROW(store,
                                       "SELECT value, run FROM slices WHERE board = $1"
                                       " ORDER BY value, run LIMIT 1 OFFSET $2",
                                       {as_number(board), as_number((int64_t)index)}));
        }
        *offset -= size;
    }
    return (position){INT64_MAX, INT64_MAX};
}
