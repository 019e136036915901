#include "server/http/limiter.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/clock.h"

enum {
    SLOTS = 1 << 20, /* clients that meet in one share it; the key keeps them from arranging that */
    WINDOW_SECONDS = 60,
    READS_A_WRITE = 20
};

struct limiter {
    double write_seconds;
    pthread_mutex_t lock;
    uint8_t key[crypto_shorthash_KEYBYTES];
    double full_at[SLOTS]; /* when each allowance will be whole again */
};

limiter *limiter_create(int64_t writes_a_minute) {
    limiter *self = calloc(1, sizeof *self);
    if (self) {
        self->write_seconds = writes_a_minute ? WINDOW_SECONDS / (double)writes_a_minute : 0;
        pthread_mutex_init(&self->lock, NULL);
        crypto_shorthash_keygen(self->key);
    }
    return self;
}

void limiter_destroy(limiter *self) {
    free(self);
}

static double *slot_of(limiter *self, const char *address) {
    uint8_t six[16];
    uint8_t hash[crypto_shorthash_BYTES];
    if (inet_pton(AF_INET6, address, six) == 1) {
        crypto_shorthash(hash, six, 8, self->key);
    } else {
        crypto_shorthash(hash, (const uint8_t *)address, strlen(address), self->key);
    }
    return &self->full_at[(hash[0] << 16 | hash[1] << 8 | hash[2]) % SLOTS];
}

/* Returns by how many seconds the cost overdraws the allowance. */
static double charge(limiter *self, const char *address, double cost, bool even_so) {
    if (self->write_seconds == 0) {
        return 0;
    }
    double *full_at = slot_of(self, address);
    pthread_mutex_lock(&self->lock);
    double now = steady_seconds();
    double owed = (*full_at > now ? *full_at - now : 0) + cost;
    if (owed <= WINDOW_SECONDS || even_so) {
        *full_at = now + owed;
    }
    pthread_mutex_unlock(&self->lock);
    return owed - WINDOW_SECONDS;
}

int limiter_admit(limiter *self, const char *address, bool writing) {
    double over = charge(self, address, self->write_seconds / (writing ? 1 : READS_A_WRITE), false);
    return over > 0 ? (int)over + 1 : 0;
}

void limiter_fine(limiter *self, const char *address, double seconds) {
    charge(self, address, seconds, true);
}

bool limiter_is_overdrawn(limiter *self, const char *address) {
    return charge(self, address, 0, false) > 0;
}
