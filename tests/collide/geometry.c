#include "collide/geometry.h"

triple turned(triple a, triple axis, double degrees) {
    double radians = degrees * M_PI / 180;
    triple along = times(axis, dot(axis, a));
    return plus(along,
                plus(times(minus(a, along), cos(radians)), times(cross(axis, a), sin(radians))));
}

triple random_direction(uint64_t *seed) {
    double height = random_between(seed, -1, 1);
    double angle = random_between(seed, 0, 2 * M_PI);
    double radius = sqrt(1 - height * height);
    return (triple){radius * cos(angle), height, radius * sin(angle)};
}

double random_scale(uint64_t *seed, double low, double high) {
    return exp(random_between(seed, log(low), log(high)));
}

double distance_to_triangle(triple place, const triple corners[3]) {
    triple normal = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
    bool over_face = dot(normal, normal) > 1e-20;
    double nearest = INFINITY;
    for (int index = 0; index < 3; index++) {
        triple edge = minus(corners[(index + 1) % 3], corners[index]);
        triple offset = minus(place, corners[index]);
        double share = dot(edge, edge) > 0 ? dot(offset, edge) / dot(edge, edge) : 0;
        triple away = minus(offset, times(edge, share < 0 ? 0 : (share > 1 ? 1 : share)));
        nearest = dot(away, away) < nearest ? dot(away, away) : nearest;
        over_face = over_face && dot(cross(edge, offset), normal) > 0;
    }
    return over_face ? fabs(dot(minus(place, corners[0]), normal)) / length(normal) : sqrt(nearest);
}

double solid_angle(triple place, const triple corners[3]) {
    triple rays[3];
    for (int index = 0; index < 3; index++) {
        rays[index] = minus(corners[index], place);
        rays[index] = times(rays[index], 1 / length(rays[index]));
    }
    return 2 * atan2(dot(rays[0], cross(rays[1], rays[2])),
                     1 + dot(rays[0], rays[1]) + dot(rays[1], rays[2]) + dot(rays[2], rays[0]));
}
