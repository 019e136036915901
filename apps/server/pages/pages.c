/* The table of pages, the files that they use, and the page of an error. */
#include "server/pages/pages.h"

#include <ctype.h>

#include "server/pages/layout.h"

static void get_style(call *self) {
    static const unsigned char style[] = {
#include <style.inc>
    };
    self->cache = "max-age=3600";
    answer_bytes(self, 200, "text/css; charset=utf-8", style, sizeof style);
}

static void get_ball(call *self) {
    static const unsigned char ball[] = {
#include <ball.inc>
    };
    self->cache = "max-age=3600";
    answer_bytes(self, 200, "image/svg+xml", ball, sizeof ball);
}

static const char *title_of(unsigned status) {
    switch (status) {
    case 404:
        return "Off the edge";
    case 429:
        return "Not so fast";
    case 503:
        return "Back soon";
    default:
        return "That did not work";
    }
}

void show_refusal(call *self) {
    *self->reason = (char)toupper((unsigned char)*self->reason);
    json_t *error =
        json_pack("{si ss so}", "status", (int)self->status, "title", title_of(self->status),
                  "reason", tidy_text(self->reason, sizeof self->reason));
    page_begin(self, self->status, title_of(self->status), "");
    HTML(self, error,
         "<section class='error'><img src='/ball.svg' alt=''><h1>{title}</h1>"
         "<p>{reason}.</p><p><small>Error {status}</small></p>"
         "<a class='button' href='/'>Back to the start</a></section>");
    page_end(self);
    json_decref(error);
}

const route page_routes[] = {
    {"GET", "/", show_home, ROUTE_READS},
    {"GET", "/stages", show_stages, ROUTE_READS},
    {"GET", "/stages/{hash}", show_stage, ROUTE_READS},
    {"GET", "/contests", show_contests, ROUTE_READS},
    {"GET", "/contests/{id}", show_contest, ROUTE_READS},
    {"GET", "/players", show_players, ROUTE_READS},
    {"GET", "/players/{key}", show_player, ROUTE_READS},
    {"GET", "/style.css", get_style, 0},
    {"GET", "/ball.svg", get_ball, 0},
    {0},
};
