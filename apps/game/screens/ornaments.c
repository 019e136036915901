#include "screens/ornaments.h"

#include <ctype.h>
#include <inttypes.h>

#include "format/text/encoding.h"

#define NOTICEABLE_WAIT 0.2 /* s */

text_style foreign_look(text_style look) {
    look.may_cut = true;
    return look;
}

const char *title_of(const library_entry *entry) {
    return entry_title(entry, translate_language());
}

const char *blurb_of(const library_entry *entry) {
    char blurb[1024];
    size_t length = 0;
    const char *text = tr_text_choose(&entry->metadata.description, translate_language());
    while (*text && length + 5 < sizeof blurb) {
        uint32_t code = tr_next_character(&text);
        bool new_paragraph = code == '\n' && *text == '\n';
        if (new_paragraph && length > 0 && isalnum((unsigned char)blurb[length - 1])) {
            blurb[length++] = '.';
        }
        if (code > ' ' || (length > 0 && blurb[length - 1] != ' ')) {
            length = tr_put_character(blurb, length, code > ' ' ? code : ' ');
        }
    }
    return format_text("%.*s", (int)length, length ? blurb : "");
}

static void draw_placeholder(game *owner, rect box, float rounding, const library_entry *entry) {
    static const uint32_t skies[][2] = {
        {0x58b8ff, 0x2f62d8}, {0x53dcc0, 0x1f8fae}, {0xb08cff, 0x5a49d0}, {0xffb067, 0xe2626f}};
    bool broken = entry && entry->status == ENTRY_BROKEN;
    const uint32_t *sky = broken ? (const uint32_t[]){0x6b3360, 0x3a1f4d}
                                 : skies[entry ? entry->hash[0] % TR_COUNT_OF(skies) : 0];
    text_style look = text_look(fminf(box.height * 0.45F, 72), 0, broken ? THEME_RED : THEME_WHITE);
    look.colour.a = broken ? 1 : 0.55F;
    canvas_gradient(owner->canvas, box, rounding, rgba(sky[0], 1), rgba(sky[1], 1));
    if (entry && entry->status == ENTRY_PENDING) {
        draw_spinner(owner, rect_centre(box), look.size / 2.5F);
    } else {
        canvas_icon(owner->canvas, broken ? ICON_WARNING : ICON_FLAG, rect_centre(box), look);
    }
}

void draw_preview(game *owner, rect box, float rounding, const library_entry *entry) {
    preview shown =
        entry && entry->status == ENTRY_READY ? previews_get(owner->previews, entry) : (preview){0};
    if (shown.opacity < 1) {
        draw_placeholder(owner, box, rounding, entry);
    }
    draw_picture(owner, box, rounding, shown);
}

void draw_picture(game *owner, rect box, float rounding, preview shown) {
    if (shown.texture) {
        float wider = box.width / box.height / shown.aspect;
        rect part = rect_around(xy(0.5F, 0.5F), fminf(wider, 1), fminf(1 / wider, 1));
        canvas_image(owner->canvas, box, rounding, shown.texture, part,
                     rgba(THEME_WHITE, shown.opacity));
    }
}

void draw_medal(game *owner, vec2s centre, float side, tr_medal medal, bool won) {
    static const uint32_t metals[TR_MEDAL_COUNT][3] = {{THEME_MUTED, THEME_MUTED, THEME_INK},
                                                       {0xf7b47c, 0xc06c30, 0x7a3a12},
                                                       {0xffffff, 0xa9b7d4, 0x5d6c94},
                                                       {0xfff38a, 0xffb100, 0xb96a00}};
    const uint32_t *metal = metals[medal]; /* its light, its body and its shade */
    rect disc = rect_around(centre, side, side);
    text_style star = text_look(side * 0.58F, 0, metal[won ? 2 : 1]);
    if (won) {
        canvas_circle(owner->canvas, centre, side * 0.57F, rgba(THEME_INK, 1));
        canvas_gradient(owner->canvas, disc, side / 2, rgba(metal[0], 1), rgba(metal[1], 1));
        canvas_gradient(owner->canvas, rect_inset(disc, side / 9, side / 9), side * 7 / 18,
                        rgba(metal[1], 1), rgba(metal[0], 1));
        canvas_icon(owner->canvas, ICON_STAR, xy(centre.x, centre.y + side / 24),
                    text_look(star.size, 0, THEME_WHITE));
    } else {
        canvas_outline(owner->canvas, disc, side / 2, side / 14, rgba(metal[1], 0.8F));
        star.colour.a = 0.55F;
    }
    canvas_icon(owner->canvas, ICON_STAR, centre, star);
}

bool has_medals(const tr_medals *medals) {
    return tr_medal_for(medals, 0) != TR_MEDAL_NONE;
}

void draw_medal_times(game *owner, rect box, const tr_medals *medals, tr_medal won) {
    float width = box.width / (TR_MEDAL_COUNT - 1);
    for (tr_medal medal = TR_MEDAL_BRONZE; medal < TR_MEDAL_COUNT; medal++) {
        rect column = cut_left(&box, width, 0);
        uint32_t time_ms = medals->time_ms[medal];
        bool held = time_ms && medal <= won;
        ui_label(owner->ui, rect_inset(cut_bottom(&column, 22, 0), 3, 0),
                 time_ms ? format_time(time_ms) : "–",
                 text_look(TEXT_SMALL, 0.5F, held ? THEME_WHITE : THEME_MUTED));
        draw_medal(owner, rect_centre(column), column.height - 8, medal, held);
    }
}

rect draw_card_title(game *owner, const list_item *item, const char *title) {
    rect room = rect_inset(item->box, 6, 6);
    ui_label(owner->ui, rect_inset(cut_bottom(&room, 26, 4), 4, 0), title,
             foreign_look(text_look(TEXT_SMALL, 0.5F, item->ink)));
    return room;
}

bool draw_search_field(game *owner, rect box, char *query, size_t size) {
    widget search = {
        .key = "browse.search", .box = box, .label = *query ? "" : NULL, .icon = ICON_SEARCH};
    bool changed = ui_text_field(owner->ui, search, query, size);
    if (ui_hint(owner->ui, ACTION_SEARCH, search.key)) {
        ui_edit(owner->ui, search.key);
    }
    return changed;
}

void draw_well(game *owner, rect box) {
    canvas_panel(owner->canvas, box, THEME_ROUNDING, rgba(0x0a1238, 0.55F));
}

void draw_fact(game *owner, rect row, icon badge, const char *key, const char *value) {
    float size = fminf(row.height * 0.6F, TEXT_BODY);
    canvas_icon(owner->canvas, badge, rect_centre(cut_left(&row, size + 2, 10)),
                text_look(size + 2, 0, THEME_SKY));
    float width = fminf(canvas_measure(owner->canvas, value, size + 2) + 2, row.width * 0.7F);
    ui_label(owner->ui, cut_right(&row, width, 10), value, text_look(size + 2, 1, THEME_WHITE));
    ui_label(owner->ui, row, translate(key), text_look(size, 0, THEME_MUTED));
}

void draw_figure(game *owner, rect box, const char *key, const char *value, uint32_t colour) {
    draw_well(owner, box);
    box = rect_inset(box, 8, 6);
    ui_label(owner->ui, cut_top(&box, 22, 0), translate(key), text_look(16, 0.5F, THEME_MUTED));
    ui_label(owner->ui, box, value, heading_look(box.height * 0.66F, 0.5F, colour));
}

void draw_problem(game *owner, rect room, const char *problem) {
    ui_label(owner->ui, cut_top(&room, 32, 4), translate("browse.broken"),
             text_look(TEXT_BODY, 0, THEME_PINK));
    canvas_paragraph(owner->canvas, problem, room, foreign_look(text_look(17, 0, THEME_WHITE)));
}

void draw_spinner(game *owner, vec2s centre, float radius) {
    float turn = (float)fmod(owner->seconds * 1.2, 1);
    canvas_arc(owner->canvas, centre, radius, radius / 3.5F, 0, 1, rgba(THEME_INK, 0.45F));
    canvas_arc(owner->canvas, centre, radius, radius / 3.5F, turn, turn + 0.3F,
               rgba(THEME_YELLOW, 1));
}

void draw_notice(game *owner, rect room, icon badge, const char *key) {
    ui_panel(owner->ui, room);
    room = rect_around(rect_centre(room), 640, 170);
    vec2s centre = rect_centre(cut_top(&room, 64, 16));
    if (key) {
        canvas_icon(owner->canvas, badge, centre, text_look(60, 0, THEME_SKY));
    } else {
        draw_spinner(owner, centre, 28);
    }
    canvas_paragraph(owner->canvas, translate(key ? key : "browse.loading"), room,
                     text_look(TEXT_BODY, 0.5F, THEME_WHITE));
}

void draw_waiting(game *owner, double waited) {
    if (waited > NOTICEABLE_WAIT) {
        rect room = rect_around(rect_centre(ui_screen(owner->ui)), 320, 130);
        ui_dim(owner->ui);
        draw_spinner(owner, rect_centre(cut_top(&room, 80, 6)), 34);
        ui_label(owner->ui, room, translate("browse.loading"),
                 heading_look(TEXT_LARGE, 0.5F, THEME_WHITE));
    }
}

const char *format_best(const record *found, measure by) {
    const best_run *best = &found->best[by];
    if (!best->set) {
        return "–";
    }
    return by == BY_TIME ? format_time(best->time_ms) : format_count(best->score);
}

const char *format_lead(uint64_t time_ms, uint64_t rival_ms) {
    return time_ms < rival_ms ? format_text("−%s", format_time(rival_ms - time_ms))
                              : format_text("+%s", format_time(time_ms - rival_ms));
}

uint32_t lead_colour(uint64_t time_ms, uint64_t rival_ms) {
    return time_ms <= rival_ms ? THEME_GREEN : THEME_PINK;
}
