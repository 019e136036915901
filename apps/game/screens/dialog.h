/* A question or a notice over another screen, with up to three buttons. */
#ifndef GAME_SCREENS_DIALOG_H
#define GAME_SCREENS_DIALOG_H

#include "shell/game.h"

#define DIALOG_MAX_ANSWERS 3

typedef struct dialog_request {
    const char *heading, *text; /* translation keys, or the words themselves; copied */
    /* The buttons' translation keys, which must last. The last is the safe one: it has the focus at
     * first, and going back gives it. With none, there is one that says OK. */
    const char *answers[DIALOG_MAX_ANSWERS];
    /* Called with the button's number once the dialog is popped. May be NULL. */
    void (*answered)(game *owner, void *context, int answer);
    void *context;
} dialog_request;

void dialog_open(game *owner, const dialog_request *request);

#endif
