#include "net/boards/http.h"

#include <ctype.h>
#include <curl/curl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <trundle/version.h>

#include "base/bytes.h"
#include "net/boards/signing.h"

enum {
    CONNECT_SECONDS = 10,
    SILENT_SECONDS = 60, /* a server may take a while to check a pack */
    POLL_MILLISECONDS = 50
};

static bool is_plain(char letter, const char *others) {
    return letter > ' ' && letter < 127 && (isalnum(letter) || strchr(others, letter));
}

static bool is_well_formed(const char *url) {
    CURLU *parts = curl_url();
    bool valid = parts && curl_url_set(parts, CURLUPART_URL, url, 0) == CURLUE_OK;
    curl_url_cleanup(parts);
    return valid;
}

/* Than that of https. */
static bool has_other_port(const char *host, const char *end) {
    const char *port = end;
    while (port > host && isdigit((unsigned char)port[-1])) {
        port--;
    }
    return port > host && port[-1] == ':' && (end - port != 3 || strncmp(port, "443", 3) != 0);
}

bool tr_tidy_url(char url[TR_URL_SIZE], const char *typed) {
    typed += strspn(typed, " \t");
    const char *divider = strstr(typed, "://");
    const char *rest = divider ? divider + 3 : typed;
    const char *path = rest + strcspn(rest, "/ \t");
    bool secure = divider ? curl_strnequal(typed, "https://", 8) : !has_other_port(rest, path);
    if (divider && !secure && !curl_strnequal(typed, "http://", 7)) {
        return false;
    }
    size_t length = strlen(path);
    while (length > 0 && strchr("/ \t", path[length - 1])) {
        length--;
    }
    for (size_t index = 0; index < length; index++) {
        if (!is_plain(path[index], "/-._~")) {
            return false;
        }
    }
    const char *scheme = secure ? "https" : "http";
    char host[TR_HOST_SIZE];
    int written = snprintf(url, TR_URL_SIZE, "%s://%.*s", scheme, (int)(path - rest), rest);
    return written < TR_URL_SIZE && !strpbrk(url, "?#") && tr_host_of_url(host, url) &&
           snprintf(url, TR_URL_SIZE, "%s://%s%.*s", scheme, host, (int)length, path) <
               TR_URL_SIZE &&
           is_well_formed(url);
}

void tr_append_escaped(char *query, size_t size, const char *text) {
    for (size_t length = strlen(query); *text && length + 3 < size; text++) {
        length += (size_t)snprintf(query + length, 4, is_plain(*text, "-._~") ? "%c" : "%%%02X",
                                   (unsigned char)*text);
    }
}

typedef struct gathering {
    tr_list *body;
    size_t limit;
} gathering;

static size_t gather(char *bytes, size_t one, size_t count, void *context) {
    gathering *into = context;
    if (one * count > into->limit - into->body->count) {
        return 0;
    }
    tr_write_bytes(into->body, bytes, one * count);
    return into->body->failed ? 0 : one * count;
}

static bool configure(CURL *link, const tr_http_request *request, gathering *into) {
    curl_easy_setopt(link, CURLOPT_USERAGENT, "Trundle/" TR_VERSION);
    curl_easy_setopt(link, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(link, CURLOPT_QUICK_EXIT, 1L); /* never wait for a name that is not wanted */
    curl_easy_setopt(link, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(link, CURLOPT_TIMEOUT, (long)request->seconds);
    curl_easy_setopt(link, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(link, CURLOPT_LOW_SPEED_TIME, (long)SILENT_SECONDS);
    curl_easy_setopt(link, CURLOPT_MAXFILESIZE_LARGE, (curl_off_t)request->limit);
    curl_easy_setopt(link, CURLOPT_WRITEFUNCTION, gather);
    curl_easy_setopt(link, CURLOPT_WRITEDATA, into);
    if (request->direct) {
        curl_easy_setopt(link, CURLOPT_PROXY, "");
    }
    if (strcmp(request->method, "GET") != 0) {
        curl_easy_setopt(link, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)request->body_size);
        curl_easy_setopt(link, CURLOPT_POSTFIELDS, request->body ? request->body : "");
        curl_easy_setopt(link, CURLOPT_CUSTOMREQUEST, request->method);
    }
    return curl_easy_setopt(link, CURLOPT_PROTOCOLS_STR, "http,https") == CURLE_OK &&
           curl_easy_setopt(link, CURLOPT_URL, request->url) == CURLE_OK;
}

/* Unlike curl_easy_perform, this hears of an interruption at once. */
static CURLcode perform(CURL *link, tr_interruption interruption) {
    CURLM *driver = curl_multi_init();
    CURLcode result = CURLE_OUT_OF_MEMORY;
    int running = driver && curl_multi_add_handle(driver, link) == CURLM_OK;
    while (running) {
        if (interruption.wanted && interruption.wanted(interruption.context)) {
            result = CURLE_ABORTED_BY_CALLBACK;
            break;
        }
        if (curl_multi_perform(driver, &running) != CURLM_OK ||
            (running && curl_multi_poll(driver, NULL, 0, POLL_MILLISECONDS, NULL) != CURLM_OK)) {
            break;
        }
    }
    const CURLMsg *ending = driver ? curl_multi_info_read(driver, &running) : NULL;
    result = ending ? ending->data.result : result;
    curl_multi_remove_handle(driver, link);
    curl_multi_cleanup(driver);
    return result;
}

static void explain(tr_http_answer *answer, CURLcode result) {
    answer->cause = curl_easy_strerror(result);
    if (result == CURLE_WRITE_ERROR || result == CURLE_FILESIZE_EXCEEDED) {
        answer->problem = "answer_too_large";
        answer->cause = "its answer is over the limit on size";
    } else if (result == CURLE_OPERATION_TIMEDOUT) {
        answer->problem = "timed_out";
        answer->cause = "it took too long to answer";
    } else if (result == CURLE_PEER_FAILED_VERIFICATION) {
        answer->problem = "untrusted";
    } else if (result != CURLE_OK) {
        answer->problem = result == CURLE_ABORTED_BY_CALLBACK ? "interrupted" : "unreachable";
    }
}

static void start_library(void) {
    (void)curl_global_init(CURL_GLOBAL_DEFAULT);
}

tr_http_answer tr_http_exchange(const tr_http_request *request) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_library);
    tr_http_answer answer = {0};
    gathering into = {&answer.body, request->limit};
    struct curl_slist *headers = NULL;
    CURL *link = curl_easy_init();
    bool ready = link && configure(link, request, &into);
    for (const char *const *line = request->headers; ready && line && *line; line++) {
        struct curl_slist *longer = curl_slist_append(headers, *line);
        ready = longer != NULL;
        headers = ready ? longer : headers;
    }
    if (ready) {
        curl_off_t delay = 0;
        curl_easy_setopt(link, CURLOPT_HTTPHEADER, headers);
        explain(&answer, perform(link, request->interruption));
        curl_easy_getinfo(link, CURLINFO_RESPONSE_CODE, &answer.status);
        curl_easy_getinfo(link, CURLINFO_RETRY_AFTER, &delay);
        answer.retry_after = delay > 0 ? delay : 0;
    } else {
        explain(&answer, CURLE_FAILED_INIT);
    }
    curl_easy_cleanup(link);
    curl_slist_free_all(headers);
    return answer;
}
