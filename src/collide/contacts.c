#include "collide/contacts.h"

#include <string.h>

/* Two faces of one object whose normals agree this well, 0.01 degrees, are one plane. */
#define SAME_DIRECTION (TR_FIXED_ONE - 64)

/* Only a spawn or a jump puts a centre on a triangle. It has no side yet, so all such triangles
 * give it the same one: up, or for a wall the way that a skew vector points. */
static tr_fixed side_for_centre_on(tr_vector normal, tr_vector up) {
    tr_vector skew = {TR_RATIO(1, 61), TR_RATIO(1, 103), TR_RATIO(1, 251)};
    return tr_dot(normal, tr_vector_add(up, skew));
}

bool tr_contact_find(const tr_triangle *triangle, const tr_probe *probe, tr_contact *contact) {
    tr_vector offset = tr_triangle_offset(triangle, probe->centre);
    if (tr_longer_than(offset, probe->reach)) {
        return false;
    }
    const tr_basis *axes = &triangle->frame.rotation;
    tr_vector sideways = {offset.x, offset.y, TR_ZERO};
    tr_fixed altitude = tr_absolute(offset.z);
    tr_fixed margin = tr_minimum(probe->seam, tr_over(altitude, 64));
    bool centre_on = !tr_longer_than(offset, tr_over(probe->seam, 128));
    /* A sliver's normal is mostly rounding error, so it is all edge. */
    bool sliver = tr_less(triangle->height, probe->seam);
    contact->triangle = triangle;
    contact->on_face = centre_on || (!sliver && !tr_longer_than(sideways, margin));
    if (contact->on_face) {
        tr_fixed side = centre_on ? side_for_centre_on(axes->z, probe->up) : offset.z;
        contact->normal = side.raw < 0 ? tr_vector_negate(axes->z) : axes->z;
        contact->distance = altitude;
    } else {
        tr_vector direction = tr_normalise(offset);
        contact->normal = tr_rotate(axes, direction);
        contact->distance = tr_dot(direction, offset);
    }
    return true;
}

static bool comes_before(const tr_contact *a, const tr_contact *b) {
    if (a->distance.raw != b->distance.raw) {
        return tr_less(a->distance, b->distance);
    }
    return a->body != b->body ? a->body < b->body : a->triangle < b->triangle;
}

/* A ring of contacts, as in a funnel, may not fit in the list, and its nearest may all lie on one
 * side. So on overflow the end of the list holds the outermost normal in each of 26 directions. */
enum {
    DIRECTIONS = 26,
    NEAREST_KEPT = TR_MAX_CONTACTS - DIRECTIONS,
    OVERFLOWED = TR_MAX_CONTACTS + 1 /* a count, until the seams are dropped */
};

/* Among the first `count` items, which are sorted. */
static void insert_sorted(tr_contact *items, uint32_t count, const tr_contact *contact) {
    uint32_t place = count;
    for (uint32_t low = 0; low < place;) {
        uint32_t middle = (low + place) / 2;
        if (comes_before(contact, &items[middle])) {
            place = middle;
        } else {
            low = middle + 1;
        }
    }
    if (place < count) {
        memmove(&items[place + 1], &items[place], (count - place) * sizeof *items);
    }
    items[place] = *contact;
}

/* The directions are those of a cube's faces, edges and corners. */
static void keep_if_outermost(tr_contacts *contacts, const tr_contact *contact) {
    tr_contact *best = &contacts->items[NEAREST_KEPT];
#pragma GCC unroll 27
    for (int cell = 0; cell <= DIRECTIONS; cell++) {
        if (cell == DIRECTIONS / 2) { /* the cube's centre */
            continue;
        }
        tr_vector ahead = tr_vector_subtract(contact->normal, best->normal);
        int64_t lead = (cell % 3 - 1) * ahead.x.raw + (cell / 3 % 3 - 1) * ahead.y.raw +
                       (cell / 9 - 1) * ahead.z.raw;
        if (lead > 0 || (lead == 0 && comes_before(contact, best))) {
            *best = *contact;
        }
        best++;
    }
}

void tr_contacts_add(tr_contacts *contacts, const tr_contact *contact) {
    contacts->clearance = tr_minimum(contacts->clearance, contact->distance);
    if (contacts->count < TR_MAX_CONTACTS) {
        insert_sorted(contacts->items, contacts->count++, contact);
        return;
    }
    if (contacts->count == TR_MAX_CONTACTS) {
        const tr_contacts full = *contacts;
        contacts->count = OVERFLOWED;
        for (int index = 0; index < TR_MAX_CONTACTS; index++) {
            keep_if_outermost(contacts, &full.items[index]);
        }
    }
    keep_if_outermost(contacts, contact);
    if (comes_before(contact, &contacts->items[NEAREST_KEPT - 1])) {
        insert_sorted(contacts->items, NEAREST_KEPT - 1, contact);
    }
}

static bool hides(const tr_contact *cover, const tr_contact *contact, tr_fixed seam) {
    tr_fixed agreement = tr_dot(cover->normal, contact->normal);
    if (contact->on_face) {
        return agreement.raw >= SAME_DIRECTION &&
               cover->triangle->object == contact->triangle->object;
    }
    tr_fixed proud = tr_subtract(cover->distance, tr_multiply(contact->distance, agreement));
    return !tr_less(seam, proud);
}

/* Marks in `kept` those faces, or those edges, that no kept contact hides. */
static uint64_t keep_visible(const tr_contacts *contacts, uint64_t kept, bool faces,
                             tr_fixed seam) {
    for (uint32_t index = 0; index < contacts->count; index++) {
        const tr_contact *contact = &contacts->items[index];
        bool visible = contact->on_face == faces;
        for (uint64_t rest = kept; visible && rest; rest &= rest - 1) {
            visible = !hides(&contacts->items[tr_lowest_bit(rest)], contact, seam);
        }
        kept |= (uint64_t)visible << index;
    }
    return kept;
}

void tr_contacts_drop_seams(tr_contacts *contacts, tr_fixed seam) {
    if (contacts->count < 2) {
        return;
    }
    if (contacts->count == OVERFLOWED) {
        for (contacts->count = NEAREST_KEPT; contacts->count < TR_MAX_CONTACTS; contacts->count++) {
            tr_contact next = contacts->items[contacts->count];
            insert_sorted(contacts->items, contacts->count, &next); /* repeats hide each other */
        }
    }
    uint64_t kept = keep_visible(contacts, keep_visible(contacts, 0, true, seam), false, seam);
    for (contacts->count = 0; kept; kept &= kept - 1) {
        contacts->items[contacts->count++] = contacts->items[tr_lowest_bit(kept)];
    }
}
