/* Who may do what: players sign, and admins show a token. */
#ifndef APPS_SERVER_HTTP_ACCESS_H
#define APPS_SERVER_HTTP_ACCESS_H

#include "server/http/call.h"

enum {
    TOKEN_SIZE = 65
};

/* Each refuses the call and returns false, or lets it pass. They use transactions of their own. */
bool admit_player(call *self);
bool admit_admin(call *self);

/* In an open transaction: refuses a hash that is banned. `what` is a noun. */
bool check_ban(call *self, const char *hash, const char *what);

/* Only its hash is stored. */
bool replace_token(database *source, char token[TOKEN_SIZE]);

#endif
