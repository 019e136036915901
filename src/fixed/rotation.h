/* Rotations and rigid poses. Quaternions are for reading and blending; bases do the work. */
#ifndef TR_FIXED_ROTATION_H
#define TR_FIXED_ROTATION_H

#include "fixed/vector.h"

#define TR_IDENTITY_QUATERNION ((tr_quaternion){{0}, {0}, {0}, {TR_FIXED_ONE}})

TR_INLINE tr_basis tr_identity_basis(void) {
    return (tr_basis){tr_vector_whole(1, 0, 0), tr_vector_whole(0, 1, 0), tr_vector_whole(0, 0, 1)};
}

TR_INLINE tr_pose tr_identity_pose(void) {
    return (tr_pose){tr_identity_basis(), TR_ORIGIN};
}

tr_vector tr_rotate(const tr_basis *rotation, tr_vector a);
tr_vector tr_unrotate(const tr_basis *rotation, tr_vector a);

TR_INLINE tr_vector tr_pose_to_outer(const tr_pose *pose, tr_vector point) {
    return tr_vector_add(tr_rotate(&pose->rotation, point), pose->position);
}

TR_INLINE tr_vector tr_pose_to_inner(const tr_pose *pose, tr_vector point) {
    return tr_unrotate(&pose->rotation, tr_vector_subtract(point, pose->position));
}

/* `inner` first, then `outer`. */
tr_basis tr_basis_compose(const tr_basis *outer, const tr_basis *inner);
tr_pose tr_pose_compose(const tr_pose *outer, const tr_pose *inner);
tr_pose tr_pose_invert(const tr_pose *pose);
bool tr_basis_is_identity(const tr_basis *rotation);

/* Degrees about Z, then X, then Y. */
tr_basis tr_basis_from_angles(tr_vector degrees);
tr_vector tr_basis_to_angles(const tr_basis *rotation);
/* Takes a unit quaternion. */
tr_basis tr_basis_from_quaternion(tr_quaternion rotation);

TR_INLINE tr_vector tr_quaternion_vector(tr_quaternion a) {
    return (tr_vector){a.x, a.y, a.z};
}

TR_INLINE tr_quaternion tr_quaternion_make(tr_vector vector, tr_fixed w) {
    return (tr_quaternion){vector.x, vector.y, vector.z, w};
}

TR_INLINE bool tr_quaternion_is_zero(tr_quaternion a) {
    return (a.x.raw | a.y.raw | a.z.raw | a.w.raw) == 0;
}

TR_INLINE tr_quaternion tr_quaternion_invert(tr_quaternion unit) {
    return tr_quaternion_make(tr_vector_negate(tr_quaternion_vector(unit)), unit.w);
}

/* Zero becomes the identity. */
tr_quaternion tr_quaternion_normalise(tr_quaternion a);
/* The same rotation with w >= 0, so that it turns by at most half a turn. */
tr_quaternion tr_quaternion_shortest(tr_quaternion a);
tr_quaternion tr_quaternion_compose(tr_quaternion outer, tr_quaternion inner);
tr_quaternion tr_quaternion_about(tr_vector unit_axis, tr_fixed degrees);
/* The least turn from one unit vector to another; about `unit_axis` if they are opposite. */
tr_quaternion tr_quaternion_between(tr_vector from, tr_vector to, tr_vector unit_axis);
tr_vector tr_quaternion_rotate(tr_quaternion unit, tr_vector a);

#endif
