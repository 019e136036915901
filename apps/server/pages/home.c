#include "server/pages/pages.h"
#include "server/pages/pieces.h"

enum {
    NEWEST_RUNS = 8,
    SHELF = 6, /* stages */
    CONTESTS = 50
};

static void put_welcome(call *self) {
    HTML(self, NULL,
         "<section class='welcome'><div><h1>Tilt the world.<br>Beat the clock.</h1>"
         "<p>Leaderboards, contests and shared stages for Trundle. Every time here was checked by"
         " playing its replay.</p>");
    put_search(self, "/stages", VALUES(self, "{}"), "Find a stage");
    HTML(self, NULL, "</div><aside class='steps'><h2>Get on the boards</h2><ol>");
    put_connecting_step(self);
    HTML(self, NULL,
         "<li>Enter a name, and turn on <b>Send my runs</b>.</li>"
         "<li>Reach a goal. Your best is ranked by time and by score.</li></ol></aside></section>");
}

static void put_newest_runs(call *self) {
    const json_t *runs = store_newest_runs(self->store, (page){0, NEWEST_RUNS});
    if (json_array_size(runs) == 0) {
        return;
    }
    HTML(self, NULL,
         "<section id='newest'><h2>Newest runs</h2><div class='panel'><table class='runs'><thead>"
         "<tr><th class='name'>Stage</th><th class='name'>Player</th><th class='lead'>Time</th>"
         "<th class='wide'>Score</th><th class='wide'>Date</th></tr></thead><tbody>");
    for (size_t index = 0; index < json_array_size(runs); index++) {
        const json_t *run = json_array_get(runs, index);
        HTML(self, NULL, "<tr>");
        put_board_cell(self, run, text_of(run, "player"));
        HTML(self, run,
             "<td class='name'>" PLAYER_LINK "</td><td class='lead'>{time_ms|time}</td>"
             "<td class='wide'>{score|count}</td><td class='wide'>{received|day}</td></tr>\n");
    }
    HTML(self, NULL, "</tbody></table></div></section>");
}

static void put_shelf(call *self, const char *heading, stage_filter filter) {
    json_t *found = store_stages(self->store, filter, (page){0, SHELF});
    if (number_of(found, "total") == 0) {
        return;
    }
    json_object_update(found, VALUES(self, "{ss ss? ss?}", "heading", heading, "kind", filter.kind,
                                     "source", filter.source));
    HTML(self, found,
         "<section><div class='heading'><h2>{heading}</h2>"
         "<a href='/stages?kind={kind|url}&amp;source={source|url}'>See all {total|count}</a>"
         "</div>");
    put_stage_cards(self, json_object_get(found, "stages"));
    HTML(self, NULL, "</section>");
}

void show_home(call *self) {
    const json_t *contests = store_current_contests(self->store, NULL, CONTESTS);
    page_begin(self, 200, "Leaderboards", "");
    put_welcome(self);
    HTML(self, NULL, "<div class='abreast'>");
    put_contest_cards(self, contests, "open");
    put_contest_cards(self, contests, "upcoming");
    HTML(self, NULL, "</div>");
    put_newest_runs(self);
    put_shelf(self, "Newly shared", (stage_filter){.source = "shared"});
    put_shelf(self, "Stages", (stage_filter){.kind = "stage", .source = "shipped"});
    put_shelf(self, "Courses", (stage_filter){.kind = "course", .source = "shipped"});
    page_end(self);
}
