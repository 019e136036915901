/* The list of contests, and the page of one with its standings. */
#include "server/api/api.h"
#include "server/pages/pages.h"
#include "server/pages/pieces.h"

enum {
    CARDS = 48,
    NAMES = 60
};

void show_contests(call *self) {
    page range;
    if (!query_offset(self, CARDS, &range)) {
        return;
    }
    const json_t *found = store_contests(self->store, range, NULL);
    const json_t *contests = json_object_get(found, "contests");
    page_begin(self, 200, "Contests", "/contests");
    HTML(self, NULL, "<div class='heading' id='list'><h1>Contests</h1></div>");
    put_contest_cards(self, contests, "open");
    put_contest_cards(self, contests, "upcoming");
    put_contest_cards(self, contests, "closed");
    if (number_of(found, "total") == 0) {
        HTML(self, NULL,
             "<p class='panel empty'>No contests here yet. The server's admin can start one.</p>");
    }
    put_pager(self, VALUES(self, "{}"), found, CARDS);
    page_end(self);
}

static void put_introduction(call *self, const json_t *contest) {
    HTML(self, NULL, "<section class='introduction'>");
    put_picture(self, store_stage(self->store, text_of(contest, "stage")));
    HTML(self, contest,
         "<div class='title'><h1>{name}</h1><p class='byline'>The best {by} on"
         " <a href='/stages/{stage}'><bdi>{stage_name}</bdi></a></p></div><div class='about'>");
    put_contest_state(self, contest);
    HTML(self, contest,
         "<dl><div><dt>From</dt><dd>{opens|moment}</dd></div>"
         "<div><dt>Until</dt><dd>{closes|moment}</dd></div>"
         "<div><dt>Places</dt><dd>Top {top|count}</dd></div></dl></div></section>");
}

static void put_standings(call *self, const json_t *standings, const json_t *contest) {
    bool closed = field_is(contest, "state", "closed");
    const json_t *entries = json_object_get(standings, "entries");
    HTML(self, VALUES(self, "{ss}", "heading", closed ? "Final results" : "Standings"),
         "<section id='standings'><div class='heading'><h2>{heading}</h2>");
    HTML(self, contest,
         "<a href='/v1/contests/{id}/results.csv'>Download CSV</a></div><div class='panel'>");
    if (json_array_size(entries) > 0) {
        put_entries(self, entries, text_of(contest, "by"), NULL);
    } else if (closed) {
        HTML(self, NULL, "<p class='empty'>No run counted.</p>");
    } else {
        HTML(self, NULL, "<p class='empty'>No run has counted yet.</p>");
    }
    HTML(self, standings, "</div><p class='note'>{total|count} player{total|s} finished.");
    if (closed) {
        HTML(self, contest, " The top {top|count} froze on {closes|moment}.</p></section>");
    } else {
        HTML(self, contest, " The top {top|count} will freeze at the close.</p></section>");
    }
}

static void put_contestants(call *self, page range) {
    const json_t *found = store_contestants(self->store, self->id, range);
    if (number_of(found, "total") > 0) {
        HTML(self, found, "<section id='list'><h2>{total|count} signed up</h2>");
        put_players(self, json_object_get(found, "players"));
        put_pager(self, VALUES(self, "{}"), found, NAMES);
        HTML(self, NULL, "</section>");
    }
}

void show_contest(call *self) {
    const json_t *standings = find_standings(self, NULL);
    const json_t *contest = json_object_get(standings, "contest");
    page range;
    if (!query_offset(self, NAMES, &range) || !require(self, contest, "contest")) {
        return;
    }
    page_begin(self, 200, text_of(contest, "name"), "/contests");
    put_introduction(self, contest);
    HTML(self, NULL, "<div class='columns'><div>");
    put_standings(self, standings, contest);
    put_contestants(self, range);
    HTML(self, NULL, "</div>");
    if (!field_is(contest, "state", "closed")) {
        HTML(self, NULL, "<aside class='steps'><h2>Take part</h2><ol>");
        put_connecting_step(self);
        HTML(self, contest,
             "<li>Open this one under <b>Contests</b>, and press <b>Join</b>.</li>"
             "<li>Finish the {kind} unassisted. A run counts if it reaches the server while the"
             " contest is open.</li></ol></aside>");
    }
    HTML(self, NULL, "</div>");
    page_end(self);
}
