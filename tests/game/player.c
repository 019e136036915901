/* The player's game, and its eyes. */
#include "game/player.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "game/player_hands.h"
#include "screens/dropped.h"
#include "ui/audit.h"

static process server;
static text_audit audit;

int x_server_start(void **unused) {
    if (harness_start(unused) != 0) {
        return -1;
    }
    /* It picks a free display, and prints the number once it is ready. */
    server = launch(ARGUMENTS("sh", "-c",
                              "printf 'display '; exec Xvfb -displayfd 1 -screen 0 320x180x24 "
                              "-nolisten tcp -noreset 2>/dev/null"));
    setenv("DISPLAY", text_of(":%s", await_line(server, "display ", 1)), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    return 0;
}

int x_server_stop(void **unused) {
    signal_process(server, SIGTERM);
    await_exit(server);
    return harness_stop(unused);
}

const char *new_home(void) {
    static int count;
    const char *home = scratch(text_of("home-%d", ++count));
    assert_true(make_folders(home, NULL));
    setenv("TRUNDLE_HOME", home, 1);
    return home;
}

const char *in_home(const char *name) {
    return text_of("%s/%s", getenv("TRUNDLE_HOME"), name);
}

static void prepare_output(game *it) {
    const char *size = getenv("TRUNDLE_PICTURE_SIZE");
    char *rest = NULL;
    int width = (int)strtol(size ? size : "1280x720", &rest, 10);
    int height = (int)strtol(rest + (*rest == 'x'), NULL, 10);
    it->output = (target){0};
    assert_true(target_prepare(&it->output, TARGET_PICTURE, width, height));
}

game *player_start(void) {
    setenv("LANG", "en_GB.UTF-8", 1);
    unsetenv("LANGUAGE");
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    tr_report *report = tr_report_create();
    game_options options = {
        .window = {320, 180, .offscreen = server.id == 0}, .silent = true, .dropped = dropped_open};
    game *it = game_open(&options, report);
    if (!it) {
        fail_msg("the game did not open: %s", tr_report_problem(report, 0)->message);
        return NULL;
    }
    it->flat = true;
    window_set_pace(it->window, false, 0);
    if (options.window.offscreen) {
        prepare_output(it);
        glEnable(GL_RASTERIZER_DISCARD);
    }
    canvas_audit(it->canvas, &audit);
    hands_start(server.id != 0);
    return it;
}

void player_stop(game *it) {
    tr_report *report = it->report;
    if (it->output.framebuffer) {
        target_release(&it->output);
    }
    game_close(it);
    assert_int_equal(tr_report_error_count(report), 0);
    tr_report_destroy(report);
}

void pass_frames(game *it, int count) {
    for (int frame = 0; frame < count; frame++) {
        game_frame(it, 0.05);
    }
}

void await_screen(game *it, const char *name) {
    for (int rounds = 0; strcmp(game_screen(it), name) != 0;) {
        if (!game_frame(it, 0.25) && *name) {
            fail_msg("the game ended before the screen %s", name);
        }
        if (strcmp(game_screen(it), name) != 0) {
            keep_waiting(&rounds, text_of("the screen %s, on %s", name, game_screen(it)));
        }
    }
}

/* Lets transitions and scrolling end. */
static void settle(game *it) {
    game_frame(it, 0.25);
    game_frame(it, 0.25);
}

bool shows_text(game *it, const char *text) {
    settle(it);
    return audit_find(&audit, text) != NULL;
}

void await_text(game *it, const char *text) {
    for (int rounds = 0; !shows_text(it, text);) {
        keep_waiting(&rounds, text_of("\"%s\" on the screen %s", text, game_screen(it)));
    }
}

rect find_text(game *it, const char *text) {
    if (!shows_text(it, text)) {
        fail_msg("the screen %s does not show \"%s\"", game_screen(it), text);
    }
    rect box = *audit_find(&audit, text);
    float scale = canvas_extent(it->output.width, it->output.height).x / (float)it->output.width;
    return (rect){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

static void save_picture(game *it, const char *path, bool first) {
    tr_image image = {0};
    size_t size = 0;
    it->flat = false;
    glDisable(GL_RASTERIZER_DISCARD);
    for (int frame = first ? 0 : 2; frame < 3; frame++) { /* the first may start a wipe */
        game_frame(it, frame < 2 ? 0.25 : 0);
    }
    glEnable(GL_RASTERIZER_DISCARD);
    it->flat = true;
    assert_true(target_read(&it->output, &image));
    uint8_t *bytes = tr_image_encode_png(&image, &size);
    assert_true(replace_file(path, bytes, size, NULL));
    free(bytes);
    tr_image_release(&image);
}

/* A key that has no translation is drawn as itself. */
static void note_untranslated(void) {
    for (size_t index = 0; index < audit.count; index++) {
        const char *text = audit.texts[index].text;
        const char *dot = strchr(text, '.');
        char area[PATH_SIZE];
        if (dot && dot[1] && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz_.")] &&
            shipped_path(area, format_text("translations/en/%.*s.json", (int)(dot - text), text)) &&
            access(area, F_OK) == 0) {
            audit_fault(&audit, "is not translated", text, NULL);
        }
    }
}

void assert_readable(game *it, const char *name) {
    const char *folder = it->output.framebuffer ? getenv("TRUNDLE_PICTURES") : NULL;
    const char *faults = "";
    settle(it);
    for (const language *each = languages; each->tag; each++) {
        translate_choose(each->tag, NULL);
        *audit.faults = '\0';
        game_frame(it, 0);
        note_untranslated();
        audit_fault(audit.count == 0 ? &audit : NULL, "shows no text", name, NULL);
        faults = *audit.faults ? text_of("%s%s in %s:\n%s", faults, name, each->tag, audit.faults)
                               : faults;
        if (folder) {
            save_picture(it, text_of("%s/%s-%s.png", folder, name, each->tag), each == languages);
        }
    }
    translate_choose(it->settings.language, NULL);
    if (*faults) {
        fail_msg("%s", faults);
    }
}
