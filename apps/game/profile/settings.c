#include "profile/settings.h"

#include "render/renderer.h"

#define AT(member) .offset = offsetof(settings, member), .size = sizeof(((settings *)0)->member)
#define NAMES(...)                                                                                 \
    .names = (const char *const[]) {                                                               \
        __VA_ARGS__, NULL                                                                          \
    }

const setting_field setting_fields[] = {
    {"language", SETTING_TEXT, AT(language)},
    {"character", SETTING_TEXT, AT(character)},
    {"player_name", SETTING_TEXT, AT(player_name)},
    {"join_address", SETTING_TEXT, AT(join_address)},
    {"dead_zone", SETTING_NUMBER, AT(input.response.dead_zone), 0, 0.5F, NULL},
    {"stick_curve", SETTING_NUMBER, AT(input.response.curve), 0.5F, 3, NULL},
    {"mouse_steering", SETTING_CHOICE, AT(input.mouse_steering), NAMES("off", "drag", "free")},
    {"mouse_sensitivity", SETTING_NUMBER, AT(input.mouse_sensitivity), 0.25F, 4, NULL},
    {"rumble", SETTING_NUMBER, AT(input.rumble), 0, 1, NULL},
    {"camera_distance", SETTING_NUMBER, AT(camera.distance), 0.5F, 2, NULL},
    {"camera_height", SETTING_NUMBER, AT(camera.height), 0.5F, 2, NULL},
    {"field_of_view", SETTING_NUMBER, AT(camera.field_of_view), 40, 100, NULL},
    {"shown_tilt", SETTING_NUMBER, AT(camera.shown_tilt), 0, 1.5F, NULL},
    {"master_volume", SETTING_NUMBER, AT(sound.master), 0, 1, NULL},
    {"music_volume", SETTING_NUMBER, AT(sound.music), 0, 1, NULL},
    {"effects_volume", SETTING_NUMBER, AT(sound.effects), 0, 1, NULL},
    {"announcer_volume", SETTING_NUMBER, AT(sound.announcer), 0, 1, NULL},
    {"menu_volume", SETTING_NUMBER, AT(sound.menus), 0, 1, NULL},
    {"speed_filter", SETTING_SWITCH, AT(sound.speed_filter)},
    {"reduce_flashing", SETTING_SWITCH, AT(sound.reduce_flashing)},
    {"game_speed", SETTING_NUMBER, AT(assists.game_speed), 0.5F, 1, NULL},
    {"no_timer", SETTING_SWITCH, AT(assists.no_timer)},
    {"endless_lives", SETTING_SWITCH, AT(assists.endless_lives)},
    {"display_mode", SETTING_CHOICE, AT(display_mode), NAMES("window", "fullscreen")},
    {"quality", SETTING_CHOICE, AT(quality), NAMES("automatic", "low", "medium", "high")},
    {"vsync", SETTING_SWITCH, AT(vsync)},
    {"frame_cap", SETTING_WHOLE, AT(frame_cap), 0, 240, NULL},
    {"ghost", SETTING_CHOICE, AT(ghost), NAMES("none", "best", "author")},
    {"show_minimap", SETTING_SWITCH, AT(show_minimap)},
    {"show_inputs", SETTING_SWITCH, AT(show_inputs)},
    {0},
};

settings settings_default(void) {
    return (settings){.input = {.bindings = bindings_default(),
                                .response = STICK_DEFAULT_RESPONSE,
                                .mouse_steering = MOUSE_STEERING_DRAG,
                                .mouse_sensitivity = 1,
                                .rumble = 0.7F},
                      .camera = {.distance = 1, .height = 1, .field_of_view = 60, .shown_tilt = 1},
                      .sound = SOUND_DEFAULT_SETTINGS,
                      .assists = {.game_speed = 1},
                      .quality = QUALITY_AUTOMATIC,
                      .vsync = true,
                      .frame_cap = 120,
                      .ghost = 1,
                      .show_minimap = true};
}
