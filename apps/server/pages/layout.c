#include "server/pages/layout.h"

#include <trundle/version.h>

#include "base/arena.h"

static void put_menu(call *self, const char *section) {
    static const char *const items[][2] = {
        {"/stages", "Stages"}, {"/contests", "Contests"}, {"/players", "Players"}};
    HTML(self, NULL, "<nav aria-label='Sections'>");
    for (size_t index = 0; index < TR_COUNT_OF(items); index++) {
        json_t *item = json_pack("{ss ss ss}", "path", items[index][0], "label", items[index][1],
                                 "here", strcmp(items[index][0], section) == 0 ? "true" : "false");
        HTML(self, item, "<a href='{path}' aria-current='{here}'>{label}</a>");
        json_decref(item);
    }
    HTML(self, NULL, "</nav>");
}

/* It needs no transaction, so that an error can be shown while the database is away. */
void page_begin(call *self, unsigned status, const char *title, const char *section) {
    json_t *names =
        json_pack("{ss so}", "title", title, "server", tidy_text(self->server->options->name, 100));
    answer_bytes(self, status, "text/html; charset=utf-8", "", 0);
    HTML(self, names,
         "<!doctype html>\n<html lang='en'><head><meta charset='utf-8'>"
         "<meta name='viewport' content='width=device-width, initial-scale=1'>"
         "<meta name='theme-color' content='#1b2f86'><title>{title} · {server}</title>"
         "<link rel='stylesheet' href='/style.css'><link rel='icon' href='/ball.svg'></head>\n"
         "<body><header><a class='brand' href='/'><img src='/ball.svg' alt=''>"
         "<span>{server}</span></a>");
    put_menu(self, section);
    HTML(self, NULL, "</header>\n<main>");
    json_decref(names);
}

void page_end(call *self) {
    HTML(self, NULL,
         "</main>\n<footer><p><b>The server plays every run again from its inputs.</b> That proves"
         " the run possible, not that a human played it. The marks for assisted and autopilot runs"
         " are self-declared, and anyone can take any name.</p>"
         "<p>Trundle " TR_VERSION " and <a href='/v1/openapi.json'>its API</a></p></footer>"
         "</body></html>\n");
}

/* Opens a link, up to the end of its href. It takes over `value`, and NULL removes `name`. */
static void open_link(call *self, const json_t *query, const char *name, json_t *value) {
    json_t *changed = transaction_keep(self->store, json_deep_copy(query));
    json_object_del(changed, name);
    json_object_set_new(changed, name, value);
    HTML(self, NULL, "<a href='?");
    const char *key = NULL;
    const char *joint = "";
    json_object_foreach(changed, key, value) {
        HTML(self, VALUES(self, "{ss ss sO}", "joint", joint, "key", key, "value", value),
             "{joint}{key}={value|url}");
        joint = "&";
    }
    HTML(self, NULL, "#list'");
}

void put_tab(call *self, const json_t *query, const char *name, const char *value,
             const char *label) {
    bool here = field_is(query, name, value ? value : "");
    open_link(self, query, name, json_string(value));
    HTML(self, VALUES(self, "{ss ss}", "here", here ? "true" : "false", "label", label),
         " aria-current='{here}'>{label}</a>");
}

static void put_step(call *self, const json_t *query, bool wanted, int64_t offset,
                     const char *label) {
    json_t *step = VALUES(self, "{ss}", "label", label);
    if (wanted) {
        open_link(self, query, "offset", offset > 0 ? json_integer(offset) : NULL);
        HTML(self, step, ">{label}</a>");
    } else {
        HTML(self, step, "<span>{label}</span>");
    }
}

void put_pager(call *self, const json_t *query, const json_t *listing, int64_t rows) {
    int64_t offset = number_of(listing, "offset");
    int64_t total = number_of(listing, "total");
    int64_t last = (total - 1) / rows * rows;
    bool more = offset + rows < total;
    if (offset == 0 && !more) {
        return;
    }
    if (offset >= total && total > 0) {
        HTML(self, NULL, "<p class='panel empty'>The list ends before this page.</p>");
    }
    HTML(self, NULL, "<nav class='pager' aria-label='Pages'>");
    put_step(self, query, offset > 0, 0, "First");
    put_step(self, query, offset > 0, offset < total ? offset - rows : last, "Previous");
    if (offset < total) {
        HTML(self,
             VALUES(self, "{sI sI sI}", "from", (json_int_t)offset + 1, "to",
                    (json_int_t)(more ? offset + rows : total), "total", (json_int_t)total),
             "<p>{from|count}–{to|count} of {total|count}</p>");
    }
    put_step(self, query, more, offset + rows, "Next");
    put_step(self, query, more, last, "Last");
    HTML(self, NULL, "</nav>");
}

void put_search(call *self, const char *path, const json_t *query, const char *hint) {
    /* 64 characters always fit a parameter. */
    HTML(self,
         VALUES(self, "{ss ss ss}", "path", path, "hint", hint, "search", text_of(query, "search")),
         "<form role='search' action='{path}'><input type='search' name='search' maxlength='64'"
         " value='{search}' placeholder='{hint}' aria-label='{hint}'><button>Search</button>");
    const char *key = NULL;
    json_t *value = NULL;
    json_t *kept = transaction_keep(self->store, json_deep_copy(query));
    json_object_del(kept, "search");
    json_object_foreach(kept, key, value) {
        HTML(self, VALUES(self, "{ss sO}", "key", key, "value", value),
             "<input type='hidden' name='{key}' value='{value}'>");
    }
    HTML(self, NULL, "</form>");
}
