#include "game/club.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/replace_file.h"
#include "format/files/file.h"

#define SERVER (TRUNDLE_BUILD_FOLDER "/trundle-server")
#define MOCK (TRUNDLE_SOURCE_FOLDER "/tests/cli/go_between.py")

club club_start(void) {
    static int count;
    club it = {.name = text_of("club-%d", ++count)};
    const char *folder = scratch(it.name);
    const char *database = text_of("%s/boards.sqlite", folder);
    setenv("no_proxy", "*", 1);
    it.paddock = text_of("%s/stages/paddock", folder);
    assert_true(make_folders(it.paddock, NULL));
    write_lane(text_of("%s/stages/paddock/stage.json", it.name), 8,
               "'metadata': {'name': 'Paddock', 'medals': {'gold': 1, 'silver': 2, 'bronze': 3}},");
    const char *token = expect_run(
        0, ARGUMENTS("sh", "-c", "\"$0\" new-token --db \"$1\" 2>/dev/null", SERVER, database));
    setenv("TRUNDLE_ADMIN_TOKEN", text_of("%.*s", (int)strcspn(token, "\n"), token), 1);
    it.server = launch(ARGUMENTS(SERVER, "--port=0", "--workers=1", "--name=Marble Club", "--db",
                                 database, "--data", folder));
    it.direct = await_line(it.server, "listening on ", 1);
    it.mock = launch(ARGUMENTS("python3", "-B", MOCK, folder, it.direct));
    it.url = await_line(it.mock, "listening on ", 1);
    return it;
}

void club_stop(const club *it) {
    signal_process(it->mock, SIGTERM);
    signal_process(it->server, SIGTERM);
    await_exit(it->mock);
    assert_int_equal(await_exit(it->server), 0);
}

void club_spoil(const club *it, const char *route, const char *answer) {
    const char *path = scratch(text_of("%s/%s", it->name, route));
    assert_true(answer ? replace_file(path, answer, strlen(answer), NULL) : unlink(path) == 0);
}

void club_swap(const club *it, const char *route, int status, const char *file) {
    tr_file body = tr_file_read(file, 1 << 20, NULL);
    club_spoil(it, route, text_of("HTTP/1.0 %d X\r\n\r\n", status));
    FILE *stream = fopen(scratch(text_of("%s/%s", it->name, route)), "ab");
    assert_true(stream && fwrite(body.bytes, body.size, 1, stream) == 1 && fclose(stream) == 0);
    free(body.bytes);
}

int club_heard(const club *it, const char *text) {
    int count = 0;
    for (const char *at = strstr(output_of(it->mock), text); at; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

const char *club_rival(const club *it, const char *name, const char *stage, int delay) {
    static int count;
    const char *home = text_of("TRUNDLE_HOME=%s", scratch(text_of("rival-%d", ++count)));
    const char *replay = scratch(text_of("rival-%d.replay", count));
    const char *inputs = write_json("inputs.txt", text_of("%d 0 0\n2000 0 1\n", delay));
    expect_run(
        0, ARGUMENTS("env", home, TRUNDLE, "run", stage, "--inputs", inputs, "--record", replay));
    expect_run(0, ARGUMENTS("env", home, TRUNDLE, "submit", replay, "--server", it->direct,
                            "--name", name));
    return replay;
}

void club_admin(const club *it, const char *command, const char *operand, const char *first,
                const char *second) {
    expect_run(0, ARGUMENTS(SERVER, command, operand, "--server", it->direct, first, second));
}

const char *club_board(const club *it, const char *stage) {
    return expect_run(0, ARGUMENTS(TRUNDLE, "board", stage, "--server", it->direct));
}
