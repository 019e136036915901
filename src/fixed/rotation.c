#include "fixed/rotation.h"

#include "fixed/angle.h"

tr_vector tr_rotate(const tr_basis *rotation, tr_vector a) {
    return (tr_vector){tr_dot((tr_vector){rotation->x.x, rotation->y.x, rotation->z.x}, a),
                       tr_dot((tr_vector){rotation->x.y, rotation->y.y, rotation->z.y}, a),
                       tr_dot((tr_vector){rotation->x.z, rotation->y.z, rotation->z.z}, a)};
}

tr_vector tr_unrotate(const tr_basis *rotation, tr_vector a) {
    return (tr_vector){tr_dot(rotation->x, a), tr_dot(rotation->y, a), tr_dot(rotation->z, a)};
}

tr_basis tr_basis_compose(const tr_basis *outer, const tr_basis *inner) {
    return (tr_basis){tr_rotate(outer, inner->x), tr_rotate(outer, inner->y),
                      tr_rotate(outer, inner->z)};
}

tr_pose tr_pose_compose(const tr_pose *outer, const tr_pose *inner) {
    return (tr_pose){tr_basis_compose(&outer->rotation, &inner->rotation),
                     tr_pose_to_outer(outer, inner->position)};
}

tr_pose tr_pose_invert(const tr_pose *pose) {
    const tr_basis *old = &pose->rotation;
    tr_basis transposed = {{old->x.x, old->y.x, old->z.x},
                           {old->x.y, old->y.y, old->z.y},
                           {old->x.z, old->y.z, old->z.z}};
    return (tr_pose){transposed, tr_pose_to_inner(pose, TR_ORIGIN)};
}

bool tr_basis_is_identity(const tr_basis *rotation) {
    tr_basis identity = tr_identity_basis();
    return tr_vector_equal(rotation->x, identity.x) && tr_vector_equal(rotation->y, identity.y) &&
           tr_vector_equal(rotation->z, identity.z);
}

/* Follows a rotation by one, in its own frame, that turns the `first` axis towards the `second`. */
static void turn_axes(tr_vector *first, tr_vector *second, tr_fixed degrees) {
    if (degrees.raw == 0) {
        return;
    }
    tr_sine_cosine turn = tr_sine_and_cosine(degrees);
    tr_vector a = *first;
    tr_vector b = *second;
    *first = (tr_vector){tr_multiply_add(a.x, turn.cosine, b.x, turn.sine),
                         tr_multiply_add(a.y, turn.cosine, b.y, turn.sine),
                         tr_multiply_add(a.z, turn.cosine, b.z, turn.sine)};
    *second = (tr_vector){tr_multiply_subtract(b.x, turn.cosine, a.x, turn.sine),
                          tr_multiply_subtract(b.y, turn.cosine, a.y, turn.sine),
                          tr_multiply_subtract(b.z, turn.cosine, a.z, turn.sine)};
}

tr_basis tr_basis_from_angles(tr_vector degrees) {
    tr_basis rotation = tr_identity_basis();
    turn_axes(&rotation.z, &rotation.x, degrees.y);
    turn_axes(&rotation.y, &rotation.z, degrees.x);
    turn_axes(&rotation.x, &rotation.y, degrees.z);
    return rotation;
}

tr_vector tr_basis_to_angles(const tr_basis *rotation) {
    tr_fixed level = tr_length((tr_vector){rotation->z.x, TR_ZERO, rotation->z.z});
    tr_fixed pitch = tr_arctangent(tr_negate(rotation->z.y), level);
    if (tr_less(level, TR_RATIO(1, 65536))) { /* Y and Z share an axis: put it all on Y */
        return (tr_vector){pitch, tr_arctangent(tr_negate(rotation->x.z), rotation->x.x), TR_ZERO};
    }
    return (tr_vector){pitch, tr_arctangent(rotation->z.x, rotation->z.z),
                       tr_arctangent(rotation->x.y, rotation->y.y)};
}

tr_basis tr_basis_from_quaternion(tr_quaternion rotation) {
    tr_vector v = tr_quaternion_vector(rotation);
    tr_vector twice = tr_vector_times(v, 2);
    tr_fixed w = rotation.w;
    return (tr_basis){
        {tr_subtract(TR_ONE, tr_multiply_add(twice.y, v.y, twice.z, v.z)),
         tr_multiply_add(twice.x, v.y, twice.z, w), tr_multiply_subtract(twice.x, v.z, twice.y, w)},
        {tr_multiply_subtract(twice.x, v.y, twice.z, w),
         tr_subtract(TR_ONE, tr_multiply_add(twice.x, v.x, twice.z, v.z)),
         tr_multiply_add(twice.y, v.z, twice.x, w)},
        {tr_multiply_add(twice.x, v.z, twice.y, w), tr_multiply_subtract(twice.y, v.z, twice.x, w),
         tr_subtract(TR_ONE, tr_multiply_add(twice.x, v.x, twice.y, v.y))}};
}

tr_quaternion tr_quaternion_normalise(tr_quaternion a) {
    tr_fixed parts[4] = {a.x, a.y, a.z, a.w};
    tr_fixed largest = tr_maximum(tr_vector_largest(tr_quaternion_vector(a)), tr_absolute(a.w));
    if (largest.raw == 0) {
        return TR_IDENTITY_QUATERNION;
    }
    /* Scaled to 56 bits first, so that the length is precise whatever its size. */
    int excess = tr_bit_length((uint64_t)largest.raw) - 56;
    tr_wide square = tr_square(TR_ZERO);
    for (int index = 0; index < 4; index++) {
        parts[index].raw = tr_wide_scale(tr_wide_product(parts[index].raw, 1), excess);
        square = tr_wide_add(square, tr_square(parts[index]));
    }
    tr_fixed length = tr_root_of(square);
    for (int index = 0; index < 4; index++) {
        parts[index] = tr_over_rounded(tr_multiply_divide(parts[index], tr_whole(2), length), 2);
    }
    return (tr_quaternion){parts[0], parts[1], parts[2], parts[3]};
}

tr_quaternion tr_quaternion_shortest(tr_quaternion a) {
    return a.w.raw < 0
               ? tr_quaternion_make(tr_vector_negate(tr_quaternion_vector(a)), tr_negate(a.w))
               : a;
}

tr_quaternion tr_quaternion_compose(tr_quaternion outer, tr_quaternion inner) {
    tr_vector a = tr_quaternion_vector(outer);
    tr_vector b = tr_quaternion_vector(inner);
    tr_vector vector = tr_vector_step(tr_vector_step(tr_cross(a, b), b, outer.w), a, inner.w);
    return tr_quaternion_make(vector, tr_subtract(tr_multiply(outer.w, inner.w), tr_dot(a, b)));
}

tr_quaternion tr_quaternion_about(tr_vector unit_axis, tr_fixed degrees) {
    tr_sine_cosine half = tr_sine_and_cosine(tr_over(degrees, 2));
    return tr_quaternion_make(tr_vector_scale(unit_axis, half.sine), half.cosine);
}

tr_quaternion tr_quaternion_between(tr_vector from, tr_vector to, tr_vector unit_axis) {
    tr_fixed w = tr_add(TR_ONE, tr_dot(from, to));
    if (tr_less(w, TR_RATIO(1, 65536))) {
        return tr_quaternion_make(unit_axis, TR_ZERO);
    }
    return tr_quaternion_normalise(tr_quaternion_make(tr_cross(from, to), w));
}

tr_vector tr_quaternion_rotate(tr_quaternion unit, tr_vector a) {
    tr_basis rotation = tr_basis_from_quaternion(unit);
    return tr_rotate(&rotation, a);
}
