#include "screens/boards/common.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <time.h>

#include "library/library.h"

static const finding *page_of(game *owner, const paged_list *list, int index) {
    return inquire(owner->leaderboards->inquiries, list->kind,
                   format_text("%s&offset=%d&limit=%d", list->route,
                               index - index % PAGE_SIZE_IN_ITEMS, PAGE_SIZE_IN_ITEMS));
}

paged_list list_in_pages(game *owner, tr_answer_kind kind, const char *route) {
    paged_list list = {kind, .route = route};
    list.first = page_of(owner, &list, 0);
    list.count =
        (int)(list.first->answer.total < LISTED_LIMIT ? list.first->answer.total : LISTED_LIMIT);
    return list;
}

paged_list list_at_once(game *owner, tr_answer_kind kind, const char *route) {
    const finding *found = inquire(owner->leaderboards->inquiries, kind, route);
    return (paged_list){kind, route, found, (int)found->answer.items.count, true};
}

const void *listed_item(game *owner, const paged_list *list, int index, size_t size) {
    if (index < 0 || index >= list->count) {
        return NULL;
    }
    const tr_list *items = &(list->whole ? list->first : page_of(owner, list, index))->answer.items;
    size_t place = (size_t)(list->whole ? index : index % PAGE_SIZE_IN_ITEMS);
    return place < items->count ? (const char *)items->items + place * size : NULL;
}

const char *board_route(const char *hash, bool by_score, const char *category) {
    return format_text("/v1/boards/%s?by=%s&category=%s&rules=%d", hash,
                       by_score ? "score" : "time", category, TR_RULES_VERSION);
}

const char *own_key_as(const game *owner, const char *parameter) {
    const char *key = owner->leaderboards->identity.key;
    return *key ? format_text("%s=%s", parameter, key) : "";
}

const finding *inquire_standings(game *owner, int64_t contest) {
    return inquire(
        owner->leaderboards->inquiries, TR_ANSWER_STANDINGS,
        format_text("/v1/contests/%" PRId64 "%s", contest, own_key_as(owner, "?player")));
}

bool has_server(const game *owner) {
    return *owner->leaderboards->account.server != '\0';
}

const library_entry *entry_for(game *owner, const tr_shared_stage *stage) {
    uint8_t hash[TR_STAGE_HASH_SIZE] = {0};
    sodium_hex2bin(hash, sizeof hash, stage->hash, strlen(stage->hash), NULL, NULL, NULL);
    return library_find(owner->library, stage->course, hash);
}

void draw_shared_preview(game *owner, rect box, float rounding, const tr_shared_stage *stage) {
    const library_entry *entry = entry_for(owner, stage);
    preview sent = stage->has_preview && !(entry && *entry->picture)
                       ? inquire_preview(owner->leaderboards->inquiries, stage->hash)
                       : (preview){0};
    if (sent.opacity < 1) {
        draw_preview(owner, box, rounding, entry);
    }
    draw_picture(owner, box, rounding, sent);
}

const char *shared_title(game *owner, const tr_shared_stage *stage) {
    const library_entry *entry = entry_for(owner, stage);
    return entry ? title_of(entry) : stage->name;
}

void draw_absence(game *owner, rect room, const finding *found, const char *empty_key) {
    bool failed = !found->known && *found->failure.id;
    bool roomy = room.height > 260;
    vec2s centre = rect_centre(room);
    if (!found->known && !failed) {
        draw_spinner(owner, centre, roomy ? 28 : 16);
        return;
    }
    const char *words = failed ? failure_words(&found->failure) : translate(empty_key);
    text_style look = foreign_look(text_look(roomy ? TEXT_BODY : 16, 0.5F, THEME_MUTED));
    float width = fminf(room.width - 28, 640);
    float height = fminf(canvas_paragraph_height(owner->canvas, words, width, look.size),
                         room.height - (roomy ? 120.0F : 8.0F));
    if (roomy) {
        centre.y += 40;
        canvas_icon(owner->canvas, failed ? ICON_WARNING : ICON_GLOBE,
                    xy(centre.x, centre.y - height / 2 - 46),
                    text_look(60, 0, failed ? THEME_ORANGE : THEME_SKY));
    }
    canvas_paragraph(owner->canvas, words, rect_around(centre, width, height + 1), look);
}

void draw_rank(game *owner, rect box, int64_t rank, uint32_t ink) {
    static const uint32_t metals[][2] = {
        {0xfff38a, 0xffb100}, {0xffffff, 0xa9b7d4}, {0xf7b47c, 0xd98040}};
    float side = box.height * 0.78F;
    bool medal = rank >= 1 && rank <= 3;
    text_style look = foreign_look(text_look(side * 0.68F, 0.5F, medal ? THEME_INK : ink));
    look.heavy = medal;
    if (medal) {
        canvas_circle(owner->canvas, rect_centre(box), side * 0.57F, rgba(THEME_INK, 1));
        canvas_gradient(owner->canvas, rect_around(rect_centre(box), side, side), side / 2,
                        rgba(metals[rank - 1][0], 1), rgba(metals[rank - 1][1], 1));
    }
    ui_label(owner->ui, box, format_count((uint64_t)rank), look);
}

const char *format_result(const tr_board_entry *entry, bool by_score) {
    return by_score ? format_count((uint64_t)entry->score) : format_time((uint64_t)entry->time_ms);
}
