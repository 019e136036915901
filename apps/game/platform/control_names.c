/* The names of controls: for the settings file, where they never change, and for the player. */
#include <SDL.h>

#include "base/arena.h"
#include "platform/actions.h"

/* From CONTROL_PAD on, in SDL's order. */
static const struct {
    const char *name, *legend;
} others[CONTROL_COUNT - CONTROL_PAD] = {
    {"pad a", "A"},
    {"pad b", "B"},
    {"pad x", "X"},
    {"pad y", "Y"},
    {"pad back", "Select"},
    {"pad guide", "Home"},
    {"pad start", "Start"},
    {"pad leftstick", "L3"},
    {"pad rightstick", "R3"},
    {"pad leftshoulder", "LB"},
    {"pad rightshoulder", "RB"},
    {"pad up", "↑"},
    {"pad down", "↓"},
    {"pad left", "←"},
    {"pad right", "→"},
    {"pad share", "Share"},
    {"pad paddle1", "P1"},
    {"pad paddle2", "P2"},
    {"pad paddle3", "P3"},
    {"pad paddle4", "P4"},
    {"pad touchpad", "Touch"},
    [CONTROL_PAD_AXIS - CONTROL_PAD] = {"pad leftx-", "L ←"},
    {"pad leftx+", "L →"},
    {"pad lefty-", "L ↑"},
    {"pad lefty+", "L ↓"},
    {"pad rightx-", "R ←"},
    {"pad rightx+", "R →"},
    {"pad righty-", "R ↑"},
    {"pad righty+", "R ↓"},
    {NULL, NULL},
    {"pad lefttrigger", "LT"},
    {NULL, NULL},
    {"pad righttrigger", "RT"},
    {"mouse left", "M1"},
    {"mouse middle", "M3"},
    {"mouse right", "M2"},
    {"mouse back", "M4"},
    {"mouse forward", "M5"},
    {"wheel up", "M ↑"},
    {"wheel down", "M ↓"},
};

static const struct {
    int key;
    const char *legend;
} short_legends[] = {
    {SDL_SCANCODE_RETURN, "Enter"}, {SDL_SCANCODE_ESCAPE, "Esc"},    {SDL_SCANCODE_UP, "↑"},
    {SDL_SCANCODE_DOWN, "↓"},       {SDL_SCANCODE_LEFT, "←"},        {SDL_SCANCODE_RIGHT, "→"},
    {SDL_SCANCODE_PAGEUP, "PgUp"},  {SDL_SCANCODE_PAGEDOWN, "PgDn"}, {SDL_SCANCODE_DELETE, "Del"},
};

device control_device(int control) {
    if (control >= CONTROL_MOUSE) {
        return DEVICE_MOUSE;
    }
    return control >= CONTROL_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static const char *numbered_name(int control) {
    static char names[CONTROL_COUNT][16];
    (void)SDL_snprintf(names[control], sizeof names[control], "control %d", control);
    return names[control];
}

const char *control_name(int control) {
    const char *name = control < CONTROL_PAD ? SDL_GetScancodeName((SDL_Scancode)control)
                                             : others[control - CONTROL_PAD].name;
    if (control == CONTROL_NONE ||
        (name && *name &&
         (control >= CONTROL_PAD || (int)SDL_GetScancodeFromName(name) == control))) {
        return name;
    }
    return numbered_name(control); /* some keys have no name, or share one */
}

/* A number stays good when a later SDL gives its key a name. */
int control_named(const char *name) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (SDL_strcasecmp(control_name(control), name) == 0) {
            return control;
        }
    }
    for (int control = 1; control < CONTROL_COUNT; control++) {
        if (SDL_strcasecmp(numbered_name(control), name) == 0) {
            return control;
        }
    }
    return -1;
}

const char *control_legend(int control) {
    for (size_t index = 0; index < TR_COUNT_OF(short_legends); index++) {
        if (short_legends[index].key == control) {
            return short_legends[index].legend;
        }
    }
    const char *legend = control < CONTROL_PAD
                             ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control))
                             : others[control - CONTROL_PAD].legend;
    return legend && *legend ? legend : control_name(control);
}
