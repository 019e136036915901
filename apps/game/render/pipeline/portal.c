#include "render/pipeline/portal.h"

#define CROP_MARGIN 0.03F /* room for a pattern to ripple the picture */

static vec4s crop_of(mat4s to_screen, const mesh *opening, const instance *placed) {
    mat4s whole = glms_mat4_mul(to_screen, placed->placement);
    bounds seen = bounds_empty();
    int behind = 0;
    for (int corner = 0; corner < 8; corner++) {
        vec4s point = glms_mat4_mulv(whole, glms_vec4(bounds_corner(opening->box, corner), 1));
        behind += point.w < 0.01F;
        bounds_add(&seen, glms_vec3_divs(glms_vec3(point), fmaxf(point.w, 0.01F)));
    }
    if (behind) {
        return behind == 8 ? glms_vec4_zero() : (vec4s){{-1, -1, 1, 1}};
    }
    vec4s crop = {{seen.low.x, seen.low.y, seen.high.x, seen.high.y}};
    return glms_vec4_clamp(crop, -1, 1);
}

static float share_of(vec4s crop) {
    return (crop.z - crop.x) * (crop.w - crop.y) / 4;
}

static portal look_through(const draw_list *list, uint32_t entrance, vec4s crop) {
    const drawing *view = list->drawing;
    portal made = {entrance, view->scene->document->nodes[entrance - 1].play.target,
                   .share = share_of(crop), .camera = *list->camera};
    made.crop = glms_vec4_add(crop, glms_vec4_scale((vec4s){{-1, -1, 1, 1}}, CROP_MARGIN));
    mat4s here = to_mat4(moment_node(view->now, entrance).pose);
    mat4s there = to_mat4(moment_node(view->now, made.exit).pose);
    mat4s warp = glms_mat4_mul(there, glms_mat4_inv(here));
    mat4s back = glms_mat4_inv(warp);
    made.camera.eye = glms_mat4_mulv3(warp, made.camera.eye, 1);
    made.camera.view = glms_mat4_mul(made.camera.view, back);
    back.col[3] = (vec4s){{0, 0, 0, 1}};
    made.camera.sky_view = glms_mat4_mul(made.camera.sky_view, back);
    made.camera.cutaway = 0;
    vec3s origin = glms_vec3(there.col[3]);
    vec3s onward = glms_vec3(there.col[2]);
    if (glms_vec3_dot(onward, glms_vec3_sub(made.camera.eye, origin)) > 0) {
        onward = glms_vec3_negate(onward);
    }
    made.plane = glms_vec4(onward, -glms_vec3_dot(onward, origin));
    made.camera.shadow_centre = along(origin, onward, made.camera.shadow_radius / 2);
    return made;
}

size_t portals_find(const draw_list *list, mat4s to_screen, float least, portal *found,
                    size_t room) {
    size_t count = 0;
    for (size_t index = 0; index < list->items.count; index++) {
        const draw_item *item = (const draw_item *)list->items.items + index;
        if (!item->wormhole || !item->count) {
            continue;
        }
        vec4s crop =
            crop_of(to_screen, item->mesh, (const instance *)list->instances.items + item->first);
        if (share_of(crop) < least) {
            continue;
        }
        portal next = look_through(list, item->wormhole, crop);
        for (size_t place = 0; place < count; place++) {
            if (next.share > found[place].share) {
                portal smaller = found[place];
                found[place] = next;
                next = smaller;
            }
        }
        if (count < room) {
            found[count++] = next;
        }
    }
    return count;
}

mat4s portal_to_screen(const portal *self) {
    const camera *view = &self->camera;
    mat4s lens = glms_perspective(view->field, view->aspect, view->near, view->far);
    vec4s plane = glms_mat4_mulv(glms_mat4_transpose(glms_mat4_inv(view->view)), self->plane);
    if (plane.w < -view->near) {
        /* The far plane tilts too, and is kept beyond the furthest corner of the view. */
        vec4s corner = {
            {copysignf(1, plane.x) / lens.m00, copysignf(1, plane.y) / lens.m11, -1, 0}};
        float scale = 2 / fmaxf(glms_vec4_dot(plane, corner), 1e-3F);
        for (int column = 0; column < 4; column++) {
            lens.raw[column][2] = plane.raw[column] * scale - lens.raw[column][3];
        }
    }
    return glms_mat4_mul(lens, view->view);
}
