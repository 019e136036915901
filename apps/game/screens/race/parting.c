/* What takes the lobby's place when a guest has been refused or parted from the host. */
#include "screens/ornaments.h"
#include "screens/race/meet.h"

#define WIDTH 820.0F

/* Each heading has a ".help" under it. */
static const struct {
    const char *heading, *retry; /* NULL where trying again cannot help */
} partings[TR_PARTING_COUNT] = {
    [TR_PARTING_HOST_LEFT] = {"race.host_left", NULL},
    [TR_PARTING_OTHER_VERSION] = {"race.older_host", NULL},
    [TR_PARTING_WRONG_PASSWORD] = {"race.wrong_password", "race.try_again"},
    [TR_PARTING_FULL] = {"race.full", "race.try_again"},
    [TR_PARTING_DESYNC] = {"race.desync", "race.rejoin"},
    [TR_PARTING_REPLACED] = {"race.replaced", NULL},
    [TR_PARTING_NO_ANSWER] = {"race.no_answer", "race.try_again"},
    [TR_PARTING_LOST] = {"race.lost", "race.rejoin"}};

static void draw_buttons(meet *self, const char *retry, rect strip) {
    ui *widgets = self->owner->ui;
    bool replay = *self->party.replay != '\0';
    float count = 1.0F + (retry ? 1.0F : 0.0F) + (replay ? 1.0F : 0.0F);
    float width = (WIDTH - 24) / 3;
    strip = rect_around(rect_centre(strip), count * (width + 12) - 12, strip.height);
    if (retry &&
        ui_button(widgets,
                  (widget){.key = retry, .box = cut_left(&strip, width, 12), .icon = ICON_RETRY})) {
        online_rejoin(self);
    }
    if (replay && ui_button(widgets, (widget){.key = "race.watch",
                                              .box = cut_left(&strip, width, 12),
                                              .icon = ICON_FILM})) {
        meet_watch_replay(self);
    }
    widget leave = {.key = "race.leave", .box = cut_left(&strip, width, 12), .icon = ICON_EXIT};
    if (ui_button(widgets, leave) || ui_back(widgets)) {
        meet_leave(self);
    }
}

void parting_draw(meet *self) {
    game *owner = self->owner;
    tr_parting why = self->link.status.parting;
    const char *heading =
        self->link.status.host_is_newer ? "race.newer_host" : partings[why].heading;
    bool locked = why == TR_PARTING_WRONG_PASSWORD;
    bool replay = *self->party.replay != '\0';
    rect room = rect_around(rect_centre(ui_screen(owner->ui)), WIDTH,
                            300.0F + (locked ? 70.0F : 0.0F) + (replay ? 96.0F : 0.0F));
    ui_panel(owner->ui, rect_inset(room, -36, -28));
    canvas_icon(owner->canvas, locked ? ICON_INFO : ICON_WARNING,
                rect_centre(cut_top(&room, 60, 8)), text_look(56, 0, THEME_SKY));
    ui_label(owner->ui, cut_top(&room, 48, 10), translate(heading),
             heading_look(32, 0.5F, THEME_YELLOW));
    canvas_paragraph(owner->canvas, translate(format_text("%s.help", heading)),
                     cut_top(&room, 104, 14), text_look(TEXT_BODY, 0.5F, THEME_WHITE));
    if (replay) {
        rect well = cut_top(&room, 80, 16);
        draw_well(owner, well);
        canvas_paragraph(owner->canvas, TRANSLATE("race.replay_at", "path", self->party.replay),
                         rect_inset(well, 14, 8), foreign_look(text_look(16, 0.5F, THEME_MUTED)));
    }
    if (locked) {
        ui_text_field(owner->ui, (widget){.key = "race.password", .box = cut_top(&room, 54, 16)},
                      self->link.password, sizeof self->link.password);
    }
    draw_buttons(self, partings[why].retry, room);
}
