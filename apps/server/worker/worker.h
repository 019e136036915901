/* A worker is this program, started again as `trundle-server worker SECONDS MEGABYTES DATA`. */
#ifndef APPS_SERVER_WORKER_WORKER_H
#define APPS_SERVER_WORKER_WORKER_H

/* AddressSanitizer reserves terabytes of addresses, so there its own options cap the memory. */
#if defined(__SANITIZE_ADDRESS__)
#define WORKER_IS_SANITIZED 1
#elif defined(__has_feature)
#define WORKER_IS_SANITIZED __has_feature(address_sanitizer)
#else
#define WORKER_IS_SANITIZED 0
#endif

/* Does the jobs that come on standard input until that closes. `arguments` are those three. */
int run_worker(char **arguments);

#endif
