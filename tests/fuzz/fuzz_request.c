/* Requests to a leaderboard server that runs in this process, on loopback. An input is a method, a
 * target and headers up to a zero byte, and then the body. It is signed and given the admin's token
 * here, or few inputs would pass those checks. */
#include <netinet/in.h>
#include <sched.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/arena.h"
#include "fuzzing.h"
#include "server/http/access.h"
#include "server/http/listener.h"
#include "server/worker/worker.h"

static options chosen;
static server own;
static listener *door;
static tr_identity player;
static char token[TOKEN_SIZE];

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature */
int LLVMFuzzerInitialize(int *count, char ***arguments) {
    if (*count == 5 && strcmp((*arguments)[1], "worker") == 0) {
        exit(run_worker(*arguments + 2));
    }
    static char *words[] = {
        "trundle-server", "--db",    "boards.sqlite", "--data",    "data",      "--port", "0",
        "--rate",         "1000000", "--proxy",       "127.0.0.1", "--workers", "2",      NULL};
    json_object_seed(1);
    EXPECT(sodium_init() >= 0 && read_options(&chosen, TR_COUNT_OF(words) - 1, words));
    EXPECT(server_open(&own, &chosen) && replace_token(own.database, token));
    EXPECT(tr_identity_open(&player, TR_IDENTITY_FILE, NULL));
    door = listener_start(&own);
    EXPECT(door);
    return 0;
}

static int call_own_server(void) {
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    int opened = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    EXPECT(getsockname(listener_socket(door), (struct sockaddr *)&address, &size) == 0);
    EXPECT(opened >= 0 && connect(opened, (struct sockaddr *)&address, size) == 0);
    return opened;
}

static const char *word_of(char *text, size_t size, tr_byte_reader part) {
    snprintf(text, size, "%.*s", (int)part.left, (const char *)part.next);
    return text;
}

static tr_list compose(tr_byte_reader body) {
    char method[16];
    char target[1024];
    char signature[TR_SIGNATURE_HEADER_SIZE];
    char text[4096];
    tr_byte_reader head = take_until(&body, 0);
    word_of(method, sizeof method, take_until(&head, ' '));
    word_of(target, sizeof target, take_until(&head, '\n'));
    EXPECT(tr_sign_request(signature, &player, "http://127.0.0.1", time(NULL),
                           &(tr_signed_request){own.id, method, target, body.next, body.left}));
    tr_list request = {0};
    snprintf(text, sizeof text, "%s %s HTTP/1.1\r\nConnection: close\r\n", method, target);
    tr_write_bytes(&request, text, strlen(text));
    tr_write_bytes(&request, head.next, head.left);
    snprintf(text, sizeof text, "%s: %s\r\nAuthorization: Bearer %s\r\nContent-Length: %zu\r\n\r\n",
             TR_SIGNATURE_HEADER, signature, token, body.left);
    tr_write_bytes(&request, text, strlen(text));
    tr_write_bytes(&request, body.next, body.left);
    return request;
}

/* Linux gives that folder a link for each thread. */
static nlink_t thread_links(void) {
    struct stat status;
    EXPECT(stat("/proc/self/task", &status) == 0);
    return status.st_nlink;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tr_list request = compose((tr_byte_reader){bytes, size, false});
    nlink_t idle = thread_links();
    int connection = call_own_server();
    send(connection, request.items, request.count, MSG_NOSIGNAL);
    shutdown(connection, SHUT_WR);
    char status[13] = "";
    char rest[4096];
    recv(connection, status, sizeof status - 1, MSG_WAITALL);
    while (recv(connection, rest, sizeof rest, 0) > 0) {
    }
    /* No request may make a query fail, which would answer that the database is away. */
    EXPECT(strcmp(status, "HTTP/1.1 503") != 0);
    close(connection);
    /* The search for leaks that follows takes a response that is half freed for one. */
    while (thread_links() > idle) {
        sched_yield();
    }
    tr_list_release(&request);
    return 0;
}
