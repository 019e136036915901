/* Every choice of the player's, as plain data. To change one, write to it: the game notices,
 * applies it and saves it. A new setting needs a field here and a row in settings.c. */
#ifndef GAME_PROFILE_SETTINGS_H
#define GAME_PROFILE_SETTINGS_H

#include "platform/input.h"
#include "sound/sound.h"

typedef enum display_mode {
    DISPLAY_WINDOW,
    DISPLAY_FULLSCREEN
} display_mode;

typedef struct camera_settings {
    float distance, height; /* shares of the usual: 1 by default */
    float field_of_view;    /* degrees from top to bottom */
    float shown_tilt;       /* a share of the usual: 0 keeps the horizon level */
} camera_settings;

typedef struct assist_settings {
    float game_speed; /* from 0.5 to 1 */
    bool no_timer, endless_lives;
} assist_settings;

typedef struct settings {
    input_settings input;
    camera_settings camera;
    sound_settings sound; /* also holds reduce_flashing */
    assist_settings assists;
    int display_mode;
    int quality; /* the renderer's */
    bool vsync;
    int frame_cap; /* frames a second; 0 for none */
    int ghost;     /* 0: none; 1: the player's best; 2: the author's */
    bool show_minimap, show_inputs;
    char language[16];     /* a tag; "" follows the system */
    char character[32];    /* an id; "" for the first */
    char player_name[32];  /* in multiplayer; "" for the character's */
    char join_address[96]; /* the last that was typed */
} settings;

settings settings_default(void);

/* How a field is stored. */
typedef enum setting_type {
    SETTING_SWITCH, /* a bool */
    SETTING_NUMBER, /* a float from `least` to `most` */
    SETTING_WHOLE,  /* an int, likewise */
    SETTING_CHOICE, /* an int that indexes `names` */
    SETTING_TEXT
} setting_type;

typedef struct setting_field {
    const char *key;
    setting_type type;
    size_t offset, size;
    float least, most;
    const char *const *names; /* ends with NULL */
} setting_field;

/* All but the bindings. Ends with a NULL key. */
extern const setting_field setting_fields[];

#endif
