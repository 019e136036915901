/* What the screens read from the server. A screen asks in every frame for what it shows, and never
 * waits: the answer is there some frames later, and is fetched again when it has grown old. What
 * leaves the view is given up. */
#ifndef GAME_LEADERBOARDS_INQUIRIES_H
#define GAME_LEADERBOARDS_INQUIRIES_H

#include "library/previews.h"
#include "net/boards/client.h"

typedef struct inquiries inquiries;

typedef struct finding {
    bool known; /* the answer is empty until then, and outlasts a later failure */
    tr_answer answer;
    tr_failure failure; /* of the latest try */
} finding;

/* With no server yet. NULL if memory or threads have run out. */
inquiries *inquiries_open(void);
void inquiries_close(inquiries *self);

/* Forgets everything. With "" for a server, nothing is asked of anyone. */
void inquiries_aim(inquiries *self, const char *server);
/* Has everything fetched again, as after a run or a sign-up. */
void inquiries_refresh(inquiries *self);

/* Never NULL. It lasts through the frame. */
const finding *inquire(inquiries *self, tr_answer_kind kind, const char *target);
preview inquire_preview(inquiries *self, const char *hash);

void inquiries_frame(inquiries *self, double seconds);

#endif
