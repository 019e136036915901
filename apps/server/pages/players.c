/* The list of players, and the page of one with their best times. */
#include "server/pages/pages.h"
#include "server/pages/pieces.h"

enum {
    NAMES = 60,
    ROWS = 25
};

void show_players(call *self) {
    const char *search = NULL;
    page range;
    if (!query_text(self, "search", &search) || !query_offset(self, NAMES, &range)) {
        return;
    }
    const json_t *found = store_players(self->store, search ? search : "", range);
    const json_t *query = VALUES(self, "{ss*}", "search", search);
    page_begin(self, 200, "Players", "/players");
    HTML(self, NULL, "<div class='heading' id='list'><h1>Players</h1>");
    put_search(self, "/players", query, "The start of a name");
    HTML(self, NULL, "</div>");
    if (number_of(found, "total") > 0) {
        put_players(self, json_object_get(found, "players"));
    } else if (search) {
        HTML(self, query, "<p class='panel empty'>No name starts with “<bdi>{search}</bdi>”.</p>");
    } else {
        HTML(self, NULL, "<p class='panel empty'>Nobody is here yet.</p>");
    }
    put_pager(self, query, found, NAMES);
    if (number_of(found, "total") == MOST_LISTED_PLAYERS) {
        HTML(self, found, "<p class='note'>Only {total|count} are listed. Search for others.</p>");
    }
    page_end(self);
}

static void put_bests(call *self, const json_t *bests) {
    HTML(self, NULL,
         "<table><thead><tr><th class='rank'>Rank</th><th class='name'>Stage</th>"
         "<th class='lead'>Time</th><th class='wide'>Players</th><th class='wide'>Date</th>"
         "<th class='replay'>Replay</th></tr></thead><tbody>");
    for (size_t index = 0; index < json_array_size(bests); index++) {
        const json_t *best = json_array_get(bests, index);
        HTML(self, best, "<tr><td class='rank'><b class='place-{rank}'>{rank|count}</b></td>");
        put_board_cell(self, best, self->part);
        HTML(self, best,
             "<td class='lead'>{time_ms|time}</td><td class='wide'>{total|count}</td>"
             "<td class='wide'>{received|day}</td>");
        put_replay_cell(self, number_of(best, "run"));
        HTML(self, NULL, "</tr>\n");
    }
    HTML(self, NULL, "</tbody></table>");
}

void show_player(call *self) {
    page range;
    if (!query_offset(self, ROWS, &range)) {
        return;
    }
    const json_t *player = store_profile(self->store, self->part, range);
    if (!require(self, player, "player")) {
        return;
    }
    page_begin(self, 200, text_of(player, "name"), "/players");
    HTML(self, player,
         "<section class='introduction person'><i class='ball hue-{key|hue}'></i>"
         "<div class='title'><h1>{name}</h1>"
         "<p class='byline'>On {total|count} board{total|s}. Joined on {joined|day}</p></div>"
         "<div class='about'><dl><div><dt>Key</dt><dd><code>{key}</code></dd></div></dl></div>"
         "</section><section id='list'><h2>Best times</h2><div class='panel'>");
    if (json_array_size(json_object_get(player, "bests")) > 0) {
        put_bests(self, json_object_get(player, "bests"));
    } else if (number_of(player, "total") == 0) {
        HTML(self, NULL, "<p class='empty'>No runs here yet.</p>");
    }
    HTML(self, NULL, "</div>");
    put_pager(self, VALUES(self, "{}"), player, ROWS);
    HTML(self, NULL, "</section>");
    page_end(self);
}
