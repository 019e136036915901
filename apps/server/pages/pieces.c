#include "server/pages/pieces.h"

#include <trundle/version.h>

#include "server/http/client.h"

void put_picture(call *self, const json_t *stage) {
    if (json_is_true(json_object_get(stage, "has_preview"))) {
        HTML(self, stage,
             "<img class='picture' src='/v1/stages/{hash}/preview' alt='' loading='lazy'>");
    } else {
        HTML(self, stage, "<span class='picture blank hue-{hash|hue}'></span>");
    }
}

static void put_stage_card(call *self, const json_t *stage) {
    HTML(self, stage, "<li><a class='card' href='/stages/{hash}'>");
    put_picture(self, stage);
    HTML(self, NULL, "<span class='badges'>");
    if (field_is(stage, "kind", "course")) {
        HTML(self, NULL, "<span class='badge course'>Course</span>");
    }
    if (!*text_of(stage, "shipped")) {
        HTML(self, NULL, "<span class='badge shared'>Shared</span>");
    }
    HTML(self, stage, "</span><h3>{name}</h3>");
    if (number_of(stage, "players") > 0) {
        HTML(self, stage,
             "<p><b>{best_time_ms|time}</b> <span>{players|count} player{players|s}</span></p>");
    } else {
        HTML(self, NULL, "<p>No time yet</p>");
    }
    HTML(self, NULL, "</a></li>\n");
}

void put_stage_cards(call *self, const json_t *stages) {
    HTML(self, NULL, "<ul class='stages'>");
    for (size_t index = 0; index < json_array_size(stages); index++) {
        put_stage_card(self, json_array_get(stages, index));
    }
    HTML(self, NULL, "</ul>");
}

void put_players(call *self, const json_t *players) {
    if (json_array_size(players) == 0) {
        return;
    }
    HTML(self, NULL, "<ul class='panel players'>");
    for (size_t index = 0; index < json_array_size(players); index++) {
        json_t *player = json_array_get(players, index);
        json_object_set(player, "player", json_object_get(player, "key"));
        HTML(self, player, "<li>" PLAYER_LINK "</li>\n");
    }
    HTML(self, NULL, "</ul>");
}

void put_contest_state(call *self, const json_t *contest) {
    bool open = field_is(contest, "state", "open");
    int64_t wait = number_of(contest, open ? "closes" : "opens") - transaction_time(self->store);
    json_t *left = VALUES(self, "{sI}", "wait", (json_int_t)wait);
    if (open) {
        HTML(self, left, "<span class='badge open'>Closes in {wait|span}</span>");
    } else if (field_is(contest, "state", "upcoming")) {
        HTML(self, left, "<span class='badge upcoming'>Opens in {wait|span}</span>");
    } else {
        HTML(self, contest, "<span class='badge'>Closed {closes|day}</span>");
    }
}

static void put_contest_card(call *self, const json_t *contest) {
    HTML(self, contest, "<li><a class='card' href='/contests/{id}'>");
    put_picture(self, store_stage(self->store, text_of(contest, "stage")));
    HTML(self, contest,
         "<div><h3>{name}</h3><p><bdi>{stage_name}</bdi>, by {by}<br>"
         "{players|count} signed up</p>");
    put_contest_state(self, contest);
    HTML(self, NULL, "</div></a></li>\n");
}

void put_contest_cards(call *self, const json_t *contests, const char *state) {
    bool closed = strcmp(state, "closed") == 0;
    const char *heading = strcmp(state, "open") == 0 ? "Open contests" : "Coming contests";
    size_t count = json_array_size(contests);
    bool any = false;
    for (size_t index = 0; index < count; index++) {
        /* The store has the latest close first, and the nearest to now should lead. */
        const json_t *contest = json_array_get(contests, closed ? index : count - 1 - index);
        if (!field_is(contest, "state", state)) {
            continue;
        }
        if (!any) {
            HTML(self,
                 VALUES(self, "{ss ss}", "state", state, "heading",
                        closed ? "Closed contests" : heading),
                 "<section id='{state}'><h2>{heading}</h2><ul class='contests'>");
        }
        any = true;
        put_contest_card(self, contest);
    }
    if (any) {
        HTML(self, NULL, "</ul></section>");
    }
}

void put_replay_cell(call *self, int64_t run) {
    HTML(self, VALUES(self, "{sI}", "run", (json_int_t)run),
         "<td class='replay'><a href='/v1/runs/{run}/replay' title='Download the replay'"
         " aria-label='Download the replay'></a></td>");
}

void put_entries(call *self, const json_t *entries, const char *by, const char *marked) {
    bool timed = strcmp(by, "time") == 0;
    json_t *columns = VALUES(self, "{ss ss}", "time_class", timed ? "lead" : "wide", "score_class",
                             timed ? "wide" : "lead");
    HTML(self, columns,
         "<table><thead><tr><th class='rank'>Rank</th><th class='name'>Player</th>"
         "<th class='{time_class}'>Time</th><th class='{score_class}'>Score</th><th "
         "class='wide'>Coins</th>"
         "<th class='wide'>Date</th><th class='replay'>Replay</th></tr></thead><tbody>");
    for (size_t index = 0; index < json_array_size(entries); index++) {
        json_t *entry = json_array_get(entries, index);
        json_object_update(entry, columns);
        if (marked && field_is(entry, "player", marked)) {
            HTML(self, NULL, "<tr id='marked'>");
        } else {
            HTML(self, NULL, "<tr>");
        }
        HTML(self, entry,
             "<td class='rank'><b class='place-{rank}'>{rank|count}</b></td>"
             "<td class='name'>" PLAYER_LINK "</td>"
             "<td class='{time_class}'>{time_ms|time}</td>"
             "<td class='{score_class}'>{score|count}</td><td class='wide'>{coins|count}</td>"
             "<td class='wide'>{received|day}</td>");
        put_replay_cell(self, number_of(entry, "run"));
        HTML(self, NULL, "</tr>\n");
    }
    HTML(self, NULL, "</tbody></table>");
}

void put_board_cell(call *self, const json_t *row, const char *player) {
    HTML(self, row,
         "<td class='name'><a class='board' href='/stages/{stage}?category={category|url}"
         "&amp;rules={rules}");
    HTML(self, VALUES(self, "{ss}", "player", player), "&amp;around={player|url}#marked'>");
    put_picture(self, store_stage(self->store, text_of(row, "stage")));
    HTML(self, row, "<span><bdi>{stage_name}</bdi>");
    if (!field_is(row, "category", "unassisted")) {
        HTML(self, row, " <span class='badge'>{category}</span>");
    }
    if (number_of(row, "rules") != TR_RULES_VERSION) {
        HTML(self, row, " <span class='badge'>rules {rules}</span>");
    }
    HTML(self, NULL, "</span></a></td>");
}

void put_connecting_step(call *self) {
    char url[256];
    const char *urls = self->server->options->urls;
    const char *address =
        urls && next_item(&urls, url, sizeof url) ? url : call_header(self, "Host");
    HTML(self, VALUES(self, "{so}", "address", tidy_text(address, sizeof url)),
         "<li>In Trundle, open <b>Leaderboards</b>, then <b>Server</b>, and connect to"
         " <code>{address}</code></li>");
}
