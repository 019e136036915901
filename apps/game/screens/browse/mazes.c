/* Maze: endless, the maze of the day, or one from a seed. */
#include "library/mazes.h"

#include "library/library.h"
#include "screens/arcade/flow.h"
#include "screens/browse/common.h"
#include "screens/modes.h"
#include "screens/ornaments.h"
#include "screens/play/launch.h"

#define SUGGESTED_SEEDS 100000

/* A maze on show: its plan at once, and its stage, for the hash and the medals, a little later. */
typedef struct exhibit {
    tr_maze *plan;
    loading *stage;
} exhibit;

typedef struct mazes {
    exhibit endless, daily, seeded;
    char seed[32];
    int difficulty; /* from 0 */
    uint8_t endless_hash[TR_STAGE_HASH_SIZE];
} mazes;

static void clear(exhibit *it) {
    tr_maze_destroy(it->plan);
    loading_release(&it->stage);
}

static void show(game *owner, exhibit *it, tr_maze_options options) {
    if (!it->plan || it->plan->options.seed != options.seed ||
        it->plan->options.difficulty != options.difficulty) {
        clear(it);
        *it = (exhibit){tr_maze_create(&options),
                        load_maze(library_loader(owner->library), &options, false)};
    }
}

static bool is_floor(const tr_maze *maze, uint32_t tile) {
    return maze->tiles[tile].kind != TR_TILE_EMPTY;
}

/* The length of the run of floor that starts at a tile, or 0 if none does. The border is empty. */
static float run_from(const tr_maze *maze, uint32_t tile, uint32_t stride) {
    uint32_t length = 0;
    while (is_floor(maze, tile + length * stride) && !is_floor(maze, tile - stride)) {
        length++;
    }
    return (float)length;
}

static void draw_plan(game *owner, const tr_maze *maze, rect box, uint32_t colour) {
    uint32_t across = maze->options.width;
    float step = box.height / (float)maze->options.height;
    vec2s origin = xy(rect_centre(box).x - step * (float)across / 2, box.y);
    for (uint32_t index = 0; index < 2 * maze->tile_count; index++) {
        uint32_t tile = index / 2;
        uint32_t row = tile / across;
        bool down = index % 2;
        float length = run_from(maze, tile, down ? across : 1);
        rect strip = {origin.x + step * (float)(tile % across), origin.y + step * (float)row,
                      step * (down ? 1 : length), step * (down ? length : 1)};
        if (length > 1) { /* a little wide, so that no seam shows in a room */
            canvas_panel(owner->canvas, rect_inset(strip, -0.3F, -0.3F), step / 3, rgba(colour, 1));
        }
    }
    for (int end = 0; end < 2; end++) {
        uint32_t tile = end ? maze->goal : maze->start;
        uint32_t row = tile / across;
        vec2s centre = xy(origin.x + step * ((float)(tile % across) + 0.5F),
                          origin.y + step * ((float)row + 0.5F));
        canvas_circle(owner->canvas, centre, 10, rgba(THEME_INK, 1));
        canvas_icon(owner->canvas, end ? ICON_FLAG : ICON_PERSON, centre,
                    text_look(14, 0, end ? THEME_YELLOW : THEME_WHITE));
    }
}

/* Returns the room under its heading and plan. */
static rect draw_card(game *owner, rect card, const char *key, const exhibit *it, uint32_t colour) {
    ui_panel(owner->ui, card);
    rect room = rect_inset(card, 18, 16);
    ui_label(owner->ui, cut_top(&room, 40, 8), translate(key),
             heading_look(TEXT_LARGE, 0.5F, colour));
    rect picture = cut_top(&room, room.height - 282, 10);
    draw_well(owner, picture);
    if (it->plan) {
        draw_plan(owner, it->plan, rect_inset(picture, 0, 4), colour);
    }
    return room;
}

static bool draw_play(game *owner, rect *room, int index) {
    widget button = {.key = "maze.play",
                     .index = index,
                     .box = cut_bottom(room, THEME_ROW, 10),
                     .icon = ICON_PLAY,
                     .preferred = index == 0};
    return ui_button(owner->ui, button);
}

static void draw_blurb(game *owner, rect room, const char *text) {
    canvas_paragraph(owner->canvas, text, room, text_look(17, 0.5F, THEME_MUTED));
}

static void draw_endless(game *owner, mazes *self, rect card) {
    const record *found = records_find(owner->records, RECORD_COURSE, self->endless_hash);
    rect room = draw_card(owner, card, "maze.endless", &self->endless, THEME_PINK);
    if (draw_play(owner, &room, 0)) {
        sound_menu(owner->sound, SOUND_MENU_START);
        endless_open(owner);
    }
    rect figures = cut_bottom(&room, 68, 8);
    draw_figure(owner, cut_left(&figures, (figures.width - 8) / 2, 8), "maze.deepest",
                format_count(found->furthest), THEME_YELLOW);
    draw_figure(owner, figures, "browse.best_score", format_best(found, BY_SCORE), THEME_WHITE);
    draw_blurb(owner, rect_inset(room, 0, 6), translate("maze.endless_blurb"));
}

/* The button, the best time and the medals of a single maze. */
static void draw_single(game *owner, const exhibit *it, rect *room, int index,
                        const char *caption) {
    if (draw_play(owner, room, index) && it->plan) {
        launch_open(owner, &(launch_request){.stage = load_maze(library_loader(owner->library),
                                                                &it->plan->options, true),
                                             .mode = PLAY_MAZE,
                                             .caption = caption});
    }
    const tr_loaded *loaded =
        loading_is_done(it->stage) && it->stage->loaded.stage ? &it->stage->loaded : NULL;
    const record *found =
        loaded ? records_find(owner->records, RECORD_STAGE, tr_stage_get_facts(loaded->stage)->hash)
               : &(record){0};
    const tr_medals *medals = loaded ? &loaded->document->metadata.medals : &(tr_medals){0};
    rect figure = cut_bottom(room, 68, 8);
    tr_medal medal = record_medal(found, medals);
    rect prize = cut_right(&figure, (figure.width - 8) / 2, 8);
    draw_figure(owner, figure, "browse.best_time", format_best(found, BY_TIME), THEME_YELLOW);
    uint32_t wanted = medals->time_ms[medal == TR_MEDAL_GOLD ? medal : medal + 1];
    static const char *const targets[TR_MEDAL_COUNT] = {"maze.for_bronze", "maze.for_silver",
                                                        "maze.for_gold", "maze.for_gold"};
    draw_figure(owner, prize, targets[medal], wanted ? format_time(wanted) : "–", THEME_WHITE);
    if (medal != TR_MEDAL_NONE) {
        draw_medal(owner, xy(room->x + room->width - 30, room->y - 40), 40, medal, true);
    }
}

static void draw_daily(game *owner, mazes *self, rect card) {
    tr_maze_options today = daily_maze(time(NULL));
    show(owner, &self->daily, today);
    rect room = draw_card(owner, card, "maze.daily", &self->daily, THEME_YELLOW);
    draw_single(owner, &self->daily, &room, 1, translate("maze.daily"));
    const char *date =
        format_text("%u-%02u-%02u", today.seed / 10000, today.seed / 100 % 100, today.seed % 100);
    ui_label(owner->ui, cut_top(&room, 44, 2), date, heading_look(TEXT_LARGE, 0.5F, THEME_WHITE));
    draw_blurb(owner, room, translate("maze.daily_blurb"));
}

static void suggest_seed(mazes *self) {
    (void)snprintf(self->seed, sizeof self->seed, "%u", (unsigned)(fresh_seed() % SUGGESTED_SEEDS));
}

static void draw_seeded(game *owner, mazes *self, rect card) {
    show(owner, &self->seeded, seeded_maze(typed_seed(self->seed), (uint32_t)self->difficulty + 1));
    rect room = draw_card(owner, card, "maze.seeded", &self->seeded, THEME_GREEN);
    draw_single(owner, &self->seeded, &room, 2, NULL);
    rect row = cut_top(&room, 58, 10);
    if (ui_button(owner->ui, (widget){.key = "maze.another",
                                      .box = cut_right(&row, row.height, 8),
                                      .label = "",
                                      .icon = ICON_RETRY})) {
        suggest_seed(self);
    }
    ui_text_field(owner->ui, (widget){.key = "maze.seed", .box = row}, self->seed,
                  sizeof self->seed);
    ui_choice(owner->ui,
              (widget){.key = "maze.difficulty", .box = cut_top(&room, 58, 0), .label = ""},
              &self->difficulty, TR_MAZE_DIFFICULTIES,
              TRANSLATE("maze.difficulty", "level", format_text("%d", self->difficulty + 1)));
}

static void draw(game *owner, void *state) {
    mazes *self = state;
    rect room = ui_page(owner->ui, translate("maze.heading"), ICON_MAZE);
    room = rect_around(rect_centre(room), fminf(room.width, 1400), fminf(room.height, 620));
    float width = (room.width - 40) / 3;
    draw_endless(owner, self, cut_left(&room, width, 20));
    draw_daily(owner, self, cut_left(&room, width, 20));
    draw_seeded(owner, self, room);
    if (ui_back(owner->ui)) {
        game_pop(owner);
    }
}

static void close_mazes(game *owner, void *state) {
    (void)owner;
    mazes *self = state;
    clear(&self->endless);
    clear(&self->daily);
    clear(&self->seeded);
}

void mazes_open(game *owner) {
    static const screen_kind kind = {
        .name = "mazes", .draw = draw, .resumed = resume_menu, .close = close_mazes};
    mazes *self = game_push(owner, &kind, sizeof *self);
    if (self) {
        tr_maze_options sample = endless_maze(fresh_seed(), 10);
        self->endless.plan = tr_maze_create(&sample);
        self->difficulty = (int)tr_maze_defaults().difficulty - 1;
        endless_hash(self->endless_hash);
        suggest_seed(self);
    }
}
