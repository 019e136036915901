#include "sim/place.h"

#include "collide/solver.h"
#include "collide/walk.h"
#include "sim/ball.h"
#include "sim/mover.h"

/* A ball that is not in danger gets this many pushes; what is left waits for the next meeting. */
enum {
    USUAL_PUSHES = 4
};

/* `frame` is NULL for the world. */
TR_INLINE void touch_triangle(const tr_triangle *triangle, uint32_t body, const tr_frame *frame,
                              const tr_probe *probe, tr_contacts *contacts) {
    tr_contact contact;
    if (!tr_may_touch(triangle, probe) || !tr_contact_find(triangle, probe, &contact)) {
        return;
    }
    contact.body = body;
    contact.velocity = TR_ORIGIN;
    if (frame) {
        tr_vector point =
            tr_vector_step(probe->centre, contact.normal, tr_negate(contact.distance));
        contact.velocity = tr_frame_velocity_at(frame, tr_pose_to_outer(&frame->pose, point));
        contact.normal = tr_rotate(&frame->pose.rotation, contact.normal);
    }
    tr_contacts_add(contacts, &contact);
}

static void touch_body(const tr_stage *stage, uint32_t index, const tr_frame *frame,
                       const tr_probe *probe, tr_contacts *contacts) {
    const tr_body *body = &stage->bodies[index];
    tr_walk walk;
    tr_walk_start(&walk, body->solids, (tr_box){probe->centre, probe->centre}, probe->reach);
    for (uint32_t triangle; tr_walk_next(&walk, &triangle);) {
        touch_triangle(&body->triangles[triangle], index, frame, probe, contacts);
    }
}

static void touch_world(const tr_stage *stage, const tr_ball *ball, const tr_probe *probe,
                        tr_flight *flight) {
    const tr_body *world = &stage->bodies[0];
    bool slow = tr_less(tr_vector_largest(ball->velocity), ball->radius);
    if (!tr_find_nearby(&flight->nearby, world->solids, ball->position,
                        slow ? ball->velocity : TR_ORIGIN, tr_times(tr_skin(ball), 4),
                        probe->reach)) {
        touch_body(stage, 0, NULL, probe, &flight->contacts);
        return;
    }
    for (uint32_t index = 0; index < flight->nearby.count; index++) {
        touch_triangle(&world->triangles[flight->nearby.triangles[index]], 0, NULL, probe,
                       &flight->contacts);
    }
}

static void touch_mover(tr_tick *tick, uint32_t index, tr_probe probe, tr_flight *flight) {
    if (tick->stage->bodies[index].triangle_count == 0) {
        return;
    }
    const tr_frame *frame =
        &tr_start_mover(&tick->movers, tick->stage, tick->state, index, flight->start)->frame;
    probe.centre = tr_pose_to_inner(&frame->pose, probe.centre);
    if (!tr_less(probe.reach, tr_box_gap(tick->stage->bodies[index].box, probe.centre))) {
        probe.up = tr_unrotate(&frame->pose.rotation, probe.up);
        touch_body(tick->stage, index, frame, &probe, &flight->contacts);
    }
}

static void gather(tr_tick *tick, const tr_ball *ball, tr_flight *flight) {
    tr_probe probe = {ball->position, tr_vector_negate(ball->down),
                      tr_add(ball->radius, tr_skin(ball)), tr_over(tr_skin(ball), 2)};
    tr_contacts_start(&flight->contacts, probe.reach);
    touch_world(tick->stage, ball, &probe, flight);
    if (tick->stage->movers.nodes) {
        tr_walk walk;
        tr_walk_start(&walk, tick->stage->movers, (tr_box){probe.centre, probe.centre},
                      probe.reach);
        for (uint32_t body; tr_walk_next(&walk, &body);) {
            touch_mover(tick, body, probe, flight);
        }
    }
    tr_contacts_drop_seams(&flight->contacts, probe.seam);
}

/* A push is under half the clearance, so it cannot take the centre through anything. */
static tr_vector find_push(const tr_ball *ball, const tr_contacts *contacts) {
    tr_demands demands;
    demands.contacts = contacts;
    demands.tolerance = tr_over(tr_skin(ball), 1024);
    demands.limit = tr_clamp(tr_over(contacts->clearance, 2), tr_over(tr_skin(ball), 64),
                             tr_over(ball->radius, 4));
    for (uint32_t index = 0; index < contacts->count; index++) {
        demands.needs[index] = tr_subtract(ball->radius, contacts->items[index].distance);
    }
    tr_vector push;
    tr_solve(&demands, &push);
    return push;
}

/* After a small push the contacts are still good, and need not be gathered again. */
static void allow_for_push(tr_contacts *contacts, tr_vector push) {
    contacts->clearance = tr_subtract(contacts->clearance, tr_length_bound(push));
    for (uint32_t index = 0; index < contacts->count; index++) {
        tr_contact *contact = &contacts->items[index];
        contact->distance = tr_add(contact->distance, tr_dot(contact->normal, push));
    }
}

bool tr_crush_if_pinned(tr_tick *tick, uint32_t player, tr_fixed fatal) {
    const tr_flight *flight = &tick->flights[player];
    for (uint32_t index = 0; index < flight->contacts.count; index++) {
        const tr_contact *contact = &flight->contacts.items[index];
        if (contact->body != 0 && tr_less(contact->distance, fatal)) {
            tr_finish(tick, player, TR_PHASE_CRUSHED, flight->start,
                      tick->stage->objects[contact->triangle->object].node);
            return true;
        }
    }
    return false;
}

void tr_place_ball(tr_tick *tick, uint32_t player) {
    tr_ball *ball = &tick->state->balls[player];
    tr_flight *flight = &tick->flights[player];
    tr_contacts *contacts = &flight->contacts;
    tr_fixed skin = tr_skin(ball);
    tr_fixed fatal = tr_over(ball->radius, 2);
    tr_fixed worthwhile = tr_negate(TR_ONE); /* the clearance that the last push had to reach */
    ball->squeezed = false;
    for (int pushes = 0;; pushes++) {
        gather(tick, ball, flight);
        if (!tr_less(contacts->clearance, tr_subtract(ball->radius, tr_over(skin, 512)))) {
            return;
        }
        /* In danger, only a push that gains nothing ends the search: never a count. */
        bool in_danger = tr_less(contacts->clearance, fatal);
        if (!tr_less(worthwhile, contacts->clearance) || (pushes >= USUAL_PUSHES && !in_danger)) {
            ball->squeezed = true;
            tr_crush_if_pinned(tick, player, fatal);
            return;
        }
        worthwhile = tr_add(contacts->clearance,
                            tr_minimum(tr_over(skin, 16), tr_over(contacts->clearance, 16)));
        tr_vector push = find_push(ball, contacts);
        ball->position = tr_vector_add(ball->position, push);
        if (!tr_less(contacts->clearance, tr_subtract(ball->radius, skin)) &&
            !tr_longer_than(push, skin)) {
            allow_for_push(contacts, push);
            return;
        }
    }
}
