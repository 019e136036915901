/* The web pages: plain HTML and one style sheet, with no script and nothing from other hosts. */
#ifndef APPS_SERVER_PAGES_PAGES_H
#define APPS_SERVER_PAGES_PAGES_H

#include "server/http/routes.h"

extern const route page_routes[];

/* Answers a refused call with a page. */
void show_refusal(call *self);

void show_home(call *self);
void show_stages(call *self);
void show_stage(call *self);
void show_contests(call *self);
void show_contest(call *self);
void show_players(call *self);
void show_player(call *self);

#endif
