#include "net/boards/client.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    USUAL_SECONDS = 20,
    CHECKING_SECONDS = 40,        /* more, for the server to check what is sent */
    SLOWEST_TRANSFER = 64 * 1024, /* bytes a second */
    LONGEST_DELAY = 3600          /* s that a server may ask for */
};

static bool fail(tr_client *client, const char *id, const char *message, bool refused) {
    client->failure = (tr_failure){.refused = refused};
    snprintf(client->failure.id, sizeof client->failure.id, "%s", id);
    tr_copy_text(client->failure.message, sizeof client->failure.message, message);
    return false;
}

bool tr_client_fail_with(tr_client *client, const tr_report *report) {
    for (size_t index = 0; report && index < tr_report_count(report); index++) {
        const tr_problem *problem = tr_report_problem(report, index);
        if (problem->severity == TR_ERROR) {
            return fail(client, problem->id, problem->message, true);
        }
    }
    return fail(client, "out_of_memory", "out of memory", false);
}

static bool is_id(const char *text) {
    return text && *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

/* Only a Trundle server's own word is final: a proxy or a hotel's sign-in page may pass. */
static void read_refusal(tr_client *client, const tr_http_answer *answer) {
    json_t *root = json_loadb(answer->body.items, answer->body.count, 0, NULL);
    const json_t *error = json_object_get(root, "error");
    const char *id = json_string_value(json_object_get(error, "id"));
    const char *message = json_string_value(json_object_get(error, "message"));
    if (is_id(id) && message) {
        fail(client, id, message,
             answer->status / 100 == 4 && answer->status != 429 &&
                 strcmp(id, "stale_request") != 0 && strcmp(id, "resent_request") != 0);
    } else if (answer->status == 413) {
        fail(client, "too_large", "this is larger than the server takes", true);
    } else {
        char words[100];
        snprintf(words, sizeof words, "it answers with status %ld%s", answer->status,
                 answer->status / 100 == 3 ? ", a redirect, which is never followed"
                                           : ", and not as a Trundle server does");
        fail(client, "bad_answer", words, false);
    }
    client->failure.retry_after =
        answer->retry_after < LONGEST_DELAY ? answer->retry_after : LONGEST_DELAY;
    json_decref(root);
}

static bool exchange(tr_client *client, const char *target, tr_http_request request,
                     tr_list *body) {
    char url[TR_URL_SIZE + TR_TARGET_SIZE];
    snprintf(url, sizeof url, "%s%s", client->url, target);
    request.url = url;
    request.seconds = client->seconds ? client->seconds : USUAL_SECONDS + request.seconds;
    request.interruption = client->interruption;
    tr_http_answer answer = tr_http_exchange(&request);
    client->failure = (tr_failure){0};
    if (answer.problem) {
        fail(client, answer.problem, answer.cause, false);
    } else if (answer.status / 100 != 2) {
        read_refusal(client, &answer);
    }
    *body = answer.body;
    return !*client->failure.id;
}

static bool converse(tr_client *client, const char *target, tr_http_request request,
                     tr_answer_kind kind, tr_answer *answer) {
    tr_list body = {0};
    request.limit = TR_ANSWER_LIMIT;
    bool done = exchange(client, target, request, &body) &&
                (tr_read_answer(answer, kind, body.items, body.count) ||
                 fail(client, "bad_answer", "its answer is not a Trundle server's", false));
    tr_list_release(&body);
    return done;
}

bool tr_client_ask(tr_client *client, const char *target, tr_answer_kind kind, tr_answer *answer) {
    return converse(client, target, (tr_http_request){.method = "GET"}, kind, answer);
}

bool tr_client_download(tr_client *client, const char *target, size_t limit, tr_list *bytes) {
    tr_http_request request = {
        .method = "GET", .limit = limit, .seconds = (int)(limit / SLOWEST_TRANSFER)};
    return exchange(client, target, request, bytes);
}

/* A signature needs the server's id and clock. */
static bool meet(tr_client *client) {
    tr_answer answer = {0};
    if (!*client->server.id && tr_client_ask(client, "/v1/info", TR_ANSWER_INFO, &answer)) {
        client->server = answer.server;
        client->clock_lead = answer.server.time - time(NULL);
    }
    return *client->server.id != '\0';
}

static bool send_signed(tr_client *client, tr_signed_request message, const char *type,
                        tr_answer_kind kind, tr_answer *answer) {
    char signature[sizeof TR_SIGNATURE_HEADER + 1 + TR_SIGNATURE_HEADER_SIZE] =
        TR_SIGNATURE_HEADER ": ";
    if (!meet(client)) {
        client->failure.refused = false; /* it has not seen the request */
        return false;
    }
    message.server_id = client->server.id;
    if (!tr_sign_request(signature + strlen(signature), client->identity, client->url,
                         time(NULL) + client->clock_lead, &message)) {
        return tr_client_fail_with(client, NULL);
    }
    tr_http_request request = {.method = message.method,
                               .headers = (const char *[]){signature, type, NULL},
                               .body = message.body,
                               .body_size = message.body_size,
                               .seconds =
                                   CHECKING_SECONDS + (int)(message.body_size / SLOWEST_TRANSFER)};
    return converse(client, message.target, request, kind, answer);
}

bool tr_client_set_name(tr_client *client, const char *name) {
    json_t *root = json_pack("{ss}", "name", name);
    char *body = json_dumps(root, JSON_COMPACT);
    bool done =
        body ? send_signed(client, (tr_signed_request){NULL, "PUT", "/v1/me", body, strlen(body)},
                           "Content-Type: application/json", TR_ANSWER_ANY, &(tr_answer){0})
             : tr_client_fail_with(client, NULL);
    free(body);
    json_decref(root);
    return done;
}

bool tr_client_join_contest(tr_client *client, int64_t contest) {
    char target[TR_TARGET_SIZE];
    snprintf(target, sizeof target, "/v1/contests/%" PRId64 "/players", contest);
    return send_signed(client, (tr_signed_request){NULL, "POST", target, "", 0},
                       "Content-Type:", TR_ANSWER_ANY, &(tr_answer){0});
}

bool tr_client_send_pack(tr_client *client, const void *bytes, size_t size) {
    return send_signed(client, (tr_signed_request){NULL, "POST", "/v1/stages", bytes, size},
                       "Content-Type: application/zip", TR_ANSWER_ANY, &(tr_answer){0});
}

bool tr_client_send_run(tr_client *client, const void *bytes, size_t size, int64_t contest,
                        tr_receipt *receipt) {
    char target[TR_TARGET_SIZE] = "/v1/runs";
    if (contest) {
        snprintf(target, sizeof target, "/v1/runs?contest=%" PRId64, contest);
    }
    tr_answer answer = {0};
    bool done = send_signed(client, (tr_signed_request){NULL, "POST", target, bytes, size},
                            "Content-Type: application/octet-stream", TR_ANSWER_RECEIPT, &answer);
    *receipt = answer.receipt;
    return done;
}
