#include "server/store/database.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/list.h"
#include "server/store/driver.h"

enum {
    CONNECTIONS = 8
};

typedef struct known_statement {
    const char *sql;
    void *prepared;
} known_statement;

/* A connection of the pool, while it is lent. */
struct transaction {
    database *owner;
    void *link; /* NULL until it is needed, and after a failure */
    tr_list statements;
    json_t *results;
    int64_t time; /* 0 until it is asked for */
    bool lent, writing, failed;
};

struct database {
    const driver *driver;
    const char *place;
    pthread_mutex_t lock;
    pthread_mutex_t writer; /* writers queue here, where they hold no connection */
    pthread_cond_t returned;
    transaction connections[CONNECTIONS];
};

database *database_create(const char *place) {
    database *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    bool remote =
        strncmp(place, "postgresql://", 13) == 0 || strncmp(place, "postgres://", 11) == 0;
    self->driver = remote ? &postgresql_driver : &sqlite_driver;
    self->place = place;
    pthread_mutex_init(&self->lock, NULL);
    pthread_mutex_init(&self->writer, NULL);
    pthread_cond_init(&self->returned, NULL);
    for (size_t index = 0; index < CONNECTIONS; index++) {
        self->connections[index].owner = self;
    }
    return self;
}

static void disconnect(transaction *self) {
    if (self->link) {
        self->owner->driver->close(self->link);
    }
    self->link = NULL;
    tr_list_release(&self->statements);
}

void database_destroy(database *self) {
    for (size_t index = 0; self && index < CONNECTIONS; index++) {
        disconnect(&self->connections[index]);
    }
    free(self);
}

static transaction *borrow(database *self) {
    pthread_mutex_lock(&self->lock);
    size_t index = 0;
    while (self->connections[index].lent) {
        index = (index + 1) % CONNECTIONS;
        if (index == 0) {
            pthread_cond_wait(&self->returned, &self->lock);
        }
    }
    self->connections[index].lent = true;
    pthread_mutex_unlock(&self->lock);
    return &self->connections[index];
}

transaction *transaction_begin(database *self, bool writing) {
    if (writing) {
        pthread_mutex_lock(&self->writer);
    }
    transaction *lent = borrow(self);
    const char *begin = writing ? self->driver->begin_writing : self->driver->begin_reading;
    lent->writing = writing;
    lent->time = 0;
    lent->results = json_array();
    lent->failed = !lent->link || !self->driver->script(lent->link, begin);
    if (lent->failed) { /* the database may have restarted since this link was last used */
        disconnect(lent);
        lent->link = self->driver->open(self->place);
        lent->failed = !lent->link || !self->driver->script(lent->link, begin);
    }
    return lent;
}

bool transaction_end(transaction *self, bool commit) {
    database *owner = self->owner;
    transaction_script(self, commit ? "COMMIT" : "ROLLBACK");
    bool sound = !self->failed;
    if (!sound) {
        disconnect(self);
    }
    json_decref(self->results);
    if (self->writing) {
        pthread_mutex_unlock(&owner->writer);
    }
    pthread_mutex_lock(&owner->lock);
    self->lent = false;
    pthread_cond_signal(&owner->returned);
    pthread_mutex_unlock(&owner->lock);
    return sound;
}

json_t *transaction_keep(transaction *self, json_t *value) {
    if (json_array_append_new(self->results, value) != 0) {
        self->failed = true;
        return NULL;
    }
    return value;
}

int64_t transaction_time(transaction *self) {
    if (!self->time) {
        self->time = SQL_NUMBER(self, self->owner->driver->clock);
    }
    return self->time;
}

void transaction_script(transaction *self, const char *sql) {
    self->failed = self->failed || !self->owner->driver->script(self->link, sql);
}

static known_statement *find_statement(transaction *self, const char *sql) {
    known_statement *known = self->statements.items;
    for (size_t index = 0; index < self->statements.count; index++) {
        if (known[index].sql == sql) {
            return &known[index];
        }
    }
    known = TR_LIST_ADD(&self->statements, known_statement);
    if (known) {
        known->sql = sql;
    }
    return known;
}

json_t *transaction_rows(transaction *self, const statement *asked) {
    json_t *rows = transaction_keep(self, json_array());
    known_statement *known = self->failed ? NULL : find_statement(self, asked->sql);
    if (!known || !self->owner->driver->query(self->link, asked, &known->prepared, rows)) {
        self->failed = true;
        json_array_clear(rows);
    }
    return rows;
}
