/* The triangles that a ball touches, as planes. Seams are removed here: an edge or a corner counts
 * only if it stands proud of the other contacts' planes, whichever mesh it belongs to. */
#ifndef TR_COLLIDE_CONTACTS_H
#define TR_COLLIDE_CONTACTS_H

#include "collide/triangle.h"

enum {
    TR_MAX_CONTACTS = 64 /* of more, the nearest and the outermost are kept */
};

typedef struct tr_contact {
    tr_vector normal;   /* from the triangle towards the ball's centre, in the world */
    tr_fixed distance;  /* from the triangle to the centre */
    tr_vector velocity; /* of the surface, in metres a tick */
    const tr_triangle *triangle;
    uint32_t body;
    bool on_face;
} tr_contact;

typedef struct tr_contacts {
    uint32_t count;
    tr_fixed clearance; /* no triangle is nearer, listed or not */
    tr_contact items[TR_MAX_CONTACTS];
} tr_contacts;

/* A ball, in the frame of the triangles that it is tested against. */
typedef struct tr_probe {
    tr_vector centre;
    tr_vector up;   /* the way out for a centre that lies on a triangle */
    tr_fixed reach; /* how near counts as touching */
    tr_fixed seam;  /* a step or a crack this small does not count */
} tr_probe;

TR_INLINE void tr_contacts_start(tr_contacts *contacts, tr_fixed reach) {
    contacts->count = 0;
    contacts->clearance = reach;
}

/* A quick no, by the triangle's plane. */
TR_INLINE bool tr_may_touch(const tr_triangle *triangle, const tr_probe *probe) {
    return tr_absolute((tr_fixed){tr_triangle_rough_altitude(triangle, probe->centre)}).raw <=
           probe->reach.raw + TR_ROUGH_ERROR;
}

/* Fills in the normal (in the probe's frame), distance and triangle, if the two touch. */
bool tr_contact_find(const tr_triangle *triangle, const tr_probe *probe, tr_contact *contact);

/* Once the seams are dropped, the list is sorted by distance, then body and triangle, whatever
 * order they came in. */
void tr_contacts_add(tr_contacts *contacts, const tr_contact *contact);

void tr_contacts_drop_seams(tr_contacts *contacts, tr_fixed seam);

#endif
