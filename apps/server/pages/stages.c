/* The list of stages and courses, and the page of one with its boards. */
#include <inttypes.h>
#include <trundle/version.h>

#include "base/arena.h"
#include "server/pages/pages.h"
#include "server/pages/pieces.h"

enum {
    CARDS = 24,
    ROWS = 25,
    CONTESTS = 50
};

void show_stages(call *self) {
    stage_filter filter;
    page range;
    if (!query_stage_filter(self, &filter) || !query_offset(self, CARDS, &range)) {
        return;
    }
    const json_t *found = store_stages(self->store, filter, range);
    const json_t *query = VALUES(self, "{ss* ss* ss*}", "search", filter.search, "kind",
                                 filter.kind, "source", filter.source);
    page_begin(self, 200, "Stages and courses", "/stages");
    HTML(self, NULL, "<div class='heading' id='list'><h1>Stages and courses</h1>");
    put_search(self, "/stages", query, "Name, author or tag");
    HTML(self, NULL, "</div><div class='choices'><nav class='tabs' aria-label='Kind'>");
    put_tab(self, query, "kind", NULL, "All");
    put_tab(self, query, "kind", "stage", "Stages");
    put_tab(self, query, "kind", "course", "Courses");
    HTML(self, NULL, "</nav><nav class='tabs' aria-label='Source'>");
    put_tab(self, query, "source", NULL, "Any");
    put_tab(self, query, "source", "shipped", "In the game");
    put_tab(self, query, "source", "shared", "Shared");
    HTML(self, NULL, "</nav></div>");
    if (number_of(found, "total") > 0) {
        put_stage_cards(self, json_object_get(found, "stages"));
    } else {
        HTML(self, NULL,
             "<p class='panel empty'>Nothing matches. <a href='/stages'>See them all</a></p>");
    }
    put_pager(self, query, found, CARDS);
    page_end(self);
}

static void put_origin(call *self, const json_t *stage) {
    HTML(self, stage, "<p class='byline'>A {kind}");
    if (*text_of(stage, "author")) {
        HTML(self, stage, " by <bdi>{author}</bdi>");
    }
    if (*text_of(stage, "uploader")) {
        HTML(self, stage,
             ", shared by <a href='/players/{uploader}'><bdi>{uploader_name}</bdi></a>"
             " on {added|day}");
    } else if (!*text_of(stage, "shipped")) {
        HTML(self, stage, ", shared on {added|day}");
    } else if (json_object_get(self->server->shipped, self->part)) {
        HTML(self, NULL, " that comes with the game");
    } else {
        HTML(self, stage,
             " from another version of the game."
             " <a href='/stages?search={name|url}'>Look for the current one</a>");
    }
    HTML(self, NULL, "</p>");
}

static void put_introduction(call *self, const json_t *stage) {
    const json_t *tags = json_object_get(stage, "tags");
    HTML(self, NULL, "<section class='introduction'>");
    put_picture(self, stage);
    HTML(self, stage, "<div class='title'><h1>{name}</h1>");
    put_origin(self, stage);
    HTML(self, stage, "</div><div class='about'><p>{description}</p><p class='tags'>");
    for (size_t index = 0; index < json_array_size(tags); index++) {
        HTML(self, VALUES(self, "{sO}", "tag", json_array_get(tags, index)),
             "<a class='badge' href='/stages?search={tag|url}'>{tag}</a>");
    }
    HTML(self, NULL, "</p>");
    int64_t bytes = number_of(stage, "pack_bytes");
    if (bytes > 0) {
        HTML(self,
             VALUES(self, "{ss sI}", "hash", self->part, "size", (json_int_t)(bytes + 999) / 1000),
             "<a class='button' href='/v1/stages/{hash}/pack'>Download the pack"
             " <small>{size|count} kB</small></a>");
    }
    HTML(self, NULL, "</div></section>");
}

/* Shown only once the rules have changed under a stage that has runs. */
static void put_rules_tabs(call *self, const json_t *query) {
    const json_t *others = store_other_rules(self->store, self->part);
    if (json_array_size(others) == 0) {
        return;
    }
    HTML(self, NULL, "<nav class='tabs' aria-label='Rules'>");
    put_tab(self, query, "rules", NULL, "Current rules");
    for (size_t index = 0; index < json_array_size(others); index++) {
        char label[32];
        snprintf(label, sizeof label, "Rules %" PRId64,
                 number_of(json_array_get(others, index), "rules"));
        put_tab(self, query, "rules", label + strlen("Rules "), label);
    }
    HTML(self, NULL, "</nav>");
}

static const char *const categories[][2] = {
    {"unassisted", "Unassisted"}, {"assisted", "Assisted"}, {"autopilot", "Autopilot"}};

/* It leads on to the categories that do have runs. */
static void put_empty_board(call *self, board_key key, const json_t *query) {
    HTML(self, query, "<p class='empty'>No {category} runs yet.");
    for (size_t index = 0; index < TR_COUNT_OF(categories); index++) {
        key.category = categories[index][0];
        if (number_of(store_board(self->store, key, (page){0, 0}, NULL), "total") > 0) {
            char label[32];
            snprintf(label, sizeof label, "See the %s runs", key.category);
            HTML(self, NULL, "<br>");
            put_tab(self, query, "category", key.category, label);
        }
    }
    HTML(self, NULL, "</p>");
}

static void put_board(call *self, board_key key, page range, const char *around) {
    char rules[24];
    snprintf(rules, sizeof rules, "%" PRId64, key.rules);
    const json_t *board = store_board(self->store, key, range, around);
    json_t *query = VALUES(self, "{ss ss ss* ss*}", "by", key.by, "category", key.category, "rules",
                           key.rules == TR_RULES_VERSION ? NULL : rules, "around", around);
    HTML(self, NULL,
         "<section id='list'><div class='choices'><nav class='tabs' aria-label='Ranked by'>");
    put_tab(self, query, "by", "time", "Time");
    put_tab(self, query, "by", "score", "Score");
    HTML(self, NULL, "</nav><nav class='tabs' aria-label='Category'>");
    for (size_t index = 0; index < TR_COUNT_OF(categories); index++) {
        put_tab(self, query, "category", categories[index][0], categories[index][1]);
    }
    HTML(self, NULL, "</nav>");
    put_rules_tabs(self, query);
    HTML(self, NULL, "</div><div class='panel'>");
    if (json_array_size(json_object_get(board, "entries")) > 0) {
        put_entries(self, json_object_get(board, "entries"), key.by, around);
    } else if (number_of(board, "total") == 0) {
        put_empty_board(self, key, query);
    }
    HTML(self, NULL, "</div>");
    json_object_del(query, "around"); /* it would hold every page in the same place */
    put_pager(self, query, board, ROWS);
    HTML(self, NULL, "</section>");
}

static void put_racing_steps(call *self, const json_t *stage) {
    bool course = field_is(stage, "kind", "course");
    HTML(self, NULL, "<aside class='steps'><h2>Race these runs</h2><ol>");
    put_connecting_step(self);
    if (number_of(stage, "pack_bytes") > 0) {
        HTML(self, NULL,
             "<li>Install it from <b>Shared stages</b>, or drop its pack on the window.</li>");
    }
    HTML(self,
         VALUES(self, "{ss ss}", "mode", course ? "Arcade" : "Practice", "use",
                course ? "watch it" : "race its ghost or watch it"),
         "<li>Find it in <b>{mode}</b>, and press <kbd>L</kbd> or Select for its board.</li>"
         "<li>Choose an entry to {use}.</li></ol>"
         "<p>To watch a replay from this page, drop it on the game's menu.</p></aside>");
}

void show_stage(call *self) {
    const json_t *stage = store_stage(self->store, self->part);
    board_key key;
    page range;
    const char *around = NULL;
    if (!query_board(self, &key) || !query_offset(self, ROWS, &range) ||
        !query_hash(self, "around", &around) || !require(self, stage, "stage")) {
        return;
    }
    const json_t *contests = store_current_contests(self->store, self->part, CONTESTS);
    page_begin(self, 200, text_of(stage, "name"), "/stages");
    put_introduction(self, stage);
    HTML(self, NULL, "<div class='columns'>");
    put_board(self, key, range, around);
    HTML(self, NULL, "<div>");
    put_racing_steps(self, stage);
    put_contest_cards(self, contests, "open");
    put_contest_cards(self, contests, "upcoming");
    HTML(self, NULL, "</div></div>");
    page_end(self);
}
