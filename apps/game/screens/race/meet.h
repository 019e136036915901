/* People who have come together to play, online or on one machine: who they are, what they have
 * chosen, and the latest match. It is the lobby screen's state, and the screens over that share it.
 * They need not know where the match runs: online.c and split.c each supply a `meet_ways`. */
#ifndef GAME_SCREENS_RACE_MEET_H
#define GAME_SCREENS_RACE_MEET_H

#include "common/replay_file.h"
#include "online/party.h"
#include "screens/characters.h"
#include "screens/race/heat.h"
#include "screens/race/multiplayer.h"

enum {
    MAX_VIEWS = 4,
    ANY_DEVICE = -1
};

/* Someone at this machine, with a part of the screen. */
typedef struct viewer_seat {
    int device;        /* a seat of the input, or ANY_DEVICE */
    uint8_t seat;      /* in the match, or TR_NO_PLAYER */
    uint32_t followed; /* the ball that is shown */
    tr_input stick;    /* for this frame */
    bool retry;        /* was pressed, and no tick has taken it yet */
} viewer_seat;

typedef struct meet meet;

typedef struct meet_ways {
    void (*tick)(meet *self);  /* 120 times a second, whichever screen is on top */
    void (*start)(meet *self); /* a match, at once */
    void (*stop)(meet *self);  /* the match, early */
    void (*close)(meet *self); /* may be NULL */
} meet_ways;

typedef struct connection {
    online_plan plan;
    char address[ADDRESS_SIZE]; /* that was called, or to give to friends */
    char password[128];
    tr_session_status status; /* after the last tick; its pointers are not to be followed */
    uint32_t depth;           /* of the last rollback, in ticks; 0 if there was none lately */
    uint32_t rollbacks, calm_ticks;
    bool parting_told;
} connection;

typedef struct couch {
    tr_state *state; /* runs on after the match is over, for the flourish */
    replay_writer *writer;
} couch;

struct meet {
    game *owner;
    const meet_ways *ways;
    bool online;
    party party;    /* with a report of its own */
    tr_lobby lobby; /* it has no seats until a guest is let in */
    tr_wishes wishes;
    heat heat;
    bool stage_is_new; /* the heat has yet to open it */
    uint32_t round;    /* that the heat shows */
    double ahead;      /* ticks earned and not yet run */
    bool attended;     /* the match screen is on top in this frame */
    bool sounding;     /* the sound director has the heat's stage */
    viewer_seat views[MAX_VIEWS];
    uint32_t view_count;
    portraitist faces;
    connection link; /* online */
    couch local;     /* on a split screen */
};

/* meet.c */
/* Pushes the lobby. NULL when out of memory. */
meet *meet_open(game *owner, const meet_ways *ways, bool online);
void meet_leave(meet *self);
/* A host with guests is asked first. */
void meet_ask_to_leave(meet *self);
/* The host's choice; an empty path is the usual stage. */
bool meet_choose(meet *self, const char *path, tr_mode mode);
/* Shows a new match of the lobby's round, over the lobby and in place of any other screen. */
bool meet_begin(meet *self, tr_options options);
/* For the ways: a change in the match, and what someone here does in its next tick. */
void meet_show(meet *self, tr_change change, const tr_state *predicted, const tr_state *confirmed,
               const tr_events *events);
tr_input meet_input(meet *self, viewer_seat *view);
void meet_start_sound(meet *self);
void meet_end_sound(meet *self);
bool meet_is_ready(const meet *self);
/* Online, says so to the others. On a split screen, starts. */
void meet_set_ready(meet *self, bool ready);
void meet_watch_replay(meet *self);

/* online.c */
void online_send_wishes(meet *self);
void online_rejoin(meet *self);

/* split.c */
/* The first view whose pad is unplugged, or NULL. */
const viewer_seat *split_unplugged(const meet *self);
const char *split_device_name(int seat);

/* The screens and their parts. */
void lobby_draw_world(meet *self);
void lobby_draw(meet *self);
void members_draw(meet *self, rect box);
void parting_draw(meet *self);
void match_open(meet *self);
void match_menu_open(meet *self);
void match_results_open(meet *self);

/* common.c */
/* A character in a ring of a player's colour. */
void draw_face(meet *self, const tr_member *member, uint32_t colour, animation doing, rect box);
void draw_tick(game *owner, vec2s centre, bool ticked);
/* Fills in the seats that are taken, the best first, and returns how many. */
uint32_t rank_seats(const meet *self, uint32_t seats[TR_MAX_PLAYERS]);
const char *seat_name(const meet *self, uint32_t seat);
const char *rank_words(uint32_t place);
const char *mode_words(uint32_t mode);
/* The player's, from the settings. */
const char *own_name(const game *owner);
const char *character_words(character who);
uint32_t ping_colour(uint32_t milliseconds);
/* The stage at its start, or `run` if that is not NULL, seen from a circling camera. */
sight circling_sight(const meet *self, const motion *run, rect shares);

#endif
