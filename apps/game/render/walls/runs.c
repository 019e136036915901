#include "render/walls/runs.h"

#include <stdlib.h>

#include "base/arena.h"
#include "render/weld.h"

#define GRID 256.0F      /* corners that round to one point of this many a metre are one place */
#define LEVEL 0.6F       /* the least upward part of a floor's normal */
#define SMOOTH 0.8F      /* the least cosine between neighbours in a run */
#define THICKEST 1.3F    /* m: the top or the end of anything thicker is not part of a wall */
#define SMALL_THING 4.0F /* m across */

enum {
    BLOCK_SIZE = 64,
    MAX_FACES = 12, /* that are told apart at one place */
    SLANT_SHIFT = 30
};

typedef enum slant {
    SLANT_FLOOR,
    SLANT_WALL,
    SLANT_UNDERSIDE
} slant;

/* Corner and edge 3n + i belong to facet n. An edge goes from its corner to the next. */
typedef struct finder {
    runs *found;
    facet *facets;
    size_t count;
    vec3s *normals;
    uint32_t *places, *edges; /* for each, the first that is the same */
    uint32_t *edge_walls;     /* by first edge, twice: a wall's facet below it, and above, plus 1 */
    bool *walled;             /* by place: whether a wall has it */
    uint32_t *faces, *things; /* disjoint sets of facets: smooth ones, and touching ones */
    uint32_t *capped;         /* for a top or bottom, the facet of its wall, plus 1 */
    bounds *boxes;            /* by the root of a set */
} finder;

static slant slant_of(const finder *self, size_t index) {
    float rise = self->normals[index].y;
    if (fabsf(rise) < LEVEL) {
        return SLANT_WALL;
    }
    return rise > 0 ? SLANT_FLOOR : SLANT_UNDERSIDE;
}

static uint32_t root_of(uint32_t *sets, size_t member) {
    while (sets[member] != member) {
        sets[member] = sets[sets[member]];
        member = sets[member];
    }
    return (uint32_t)member;
}

static void join(uint32_t *sets, size_t first, size_t second) {
    sets[root_of(sets, first)] = root_of(sets, second);
}

static bool match_corners_and_edges(finder *self) {
    size_t count = self->count * 3;
    int32_t(*points)[4] = calloc(count + 1, sizeof *points);
    for (size_t corner = 0; points && corner < count; corner++) {
        const facet *owner = &self->facets[corner / 3];
        for (int axis = 0; axis < 3; axis++) {
            points[corner][axis] = (int32_t)lrintf(owner->corners[corner % 3].raw[axis] * GRID);
        }
        points[corner][3] = (int32_t)owner->carrier;
    }
    self->places = points ? weld(points, count, sizeof *points) : NULL;
    free(points);
    self->edges = self->places ? weld_edges(self->places, count) : NULL;
    return self->edges != NULL;
}

static bool is_smooth(const finder *self, size_t first, size_t second) {
    return slant_of(self, first) == slant_of(self, second) &&
           fabsf(glms_vec3_dot(self->normals[first], self->normals[second])) > SMOOTH;
}

static bounds facet_box(const facet *face) {
    bounds box = bounds_empty();
    for (int corner = 0; corner < 3; corner++) {
        bounds_add(&box, face->corners[corner]);
    }
    return box;
}

static float length_of(bounds box) {
    return hypotf(box.high.x - box.low.x, box.high.z - box.low.z);
}

/* Whether the first is a wall's end that stands, at this corner, flush on a floor's side. */
static bool stands_on(const finder *self, uint32_t corner, uint32_t other) {
    float height = self->facets[corner / 3].corners[corner % 3].y - 1 / GRID;
    bounds end = facet_box(&self->facets[corner / 3]);
    bounds side = facet_box(&self->facets[other / 3]);
    return slant_of(self, corner / 3) == SLANT_WALL && end.low.y > height && side.low.y < height &&
           length_of(end) < THICKEST && length_of(side) >= THICKEST;
}

static uint32_t *wall_at(const finder *self, size_t edge, bool above) {
    return &self->edge_walls[2 * (size_t)self->edges[edge] + above];
}

static bool rises_from(const finder *self, size_t edge) {
    const vec3s *corners = self->facets[edge / 3].corners;
    vec3s start = corners[edge % 3];
    vec3s way = glms_vec3_normalize(glms_vec3_sub(corners[(edge + 1) % 3], start));
    return flatten(glms_vec3_sub(corners[(edge + 2) % 3], start), way).y > 0;
}

/* `next` chains, from each place, one corner for each face that meets there. */
static void join_at_corner(finder *self, uint32_t *next, uint32_t corner) {
    uint32_t other = self->places[corner];
    join(self->things, corner / 3, other / 3);
    if (slant_of(self, corner / 3) == SLANT_WALL) {
        self->walled[other] = true;
        *wall_at(self, corner, rises_from(self, corner)) = corner / 3 + 1;
    }
    for (int face = 0; face < MAX_FACES && other != corner; face++) {
        if (is_smooth(self, corner / 3, other / 3) && !stands_on(self, corner, other) &&
            !stands_on(self, other, corner)) {
            join(self->faces, corner / 3, other / 3);
            return;
        }
        next[other] = next[other] ? next[other] : corner;
        other = next[other];
    }
}

static void measure(finder *self, uint32_t *sets) {
    for (size_t index = 0; index < self->count; index++) {
        self->boxes[index] = bounds_empty();
    }
    for (size_t corner = 0; corner < self->count * 3; corner++) {
        bounds_add(&self->boxes[root_of(sets, corner / 3)],
                   self->facets[corner / 3].corners[corner % 3]);
    }
}

static vec3s face_size(finder *self, size_t index) {
    bounds box = self->boxes[root_of(self->faces, index)];
    return glms_vec3_sub(box.high, box.low);
}

static float face_length(finder *self, size_t index) {
    return length_of(self->boxes[root_of(self->faces, index)]);
}

/* The wall, plus 1, that a level facet is the top or the bottom of. */
static uint32_t find_capped(finder *self, size_t index) {
    const vec3s *corners = self->facets[index].corners;
    float doubled_area = glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                                        glms_vec3_sub(corners[2], corners[0])));
    uint32_t best = 0;
    float best_score = 0;
    for (size_t side = 0; side < 3; side++) {
        uint32_t wall = *wall_at(self, index * 3 + side, self->normals[index].y < 0);
        if (!self->walled[self->places[index * 3 + side]]) {
            return 0;
        }
        if (!wall) {
            continue;
        }
        const vec3s *far = self->facets[wall - 1].corners;
        vec3s middle = glms_vec3_divs(glms_vec3_add(far[0], glms_vec3_add(far[1], far[2])), 3);
        bool convex = glms_vec3_dot(glms_vec3_sub(middle, corners[side]), self->normals[index]) < 0;
        float length = glms_vec3_distance(corners[side], corners[(side + 1) % 3]);
        float widest = fminf(THICKEST, 2 * face_size(self, wall - 1).y);
        float score = length + 0.01F * fminf(face_length(self, wall - 1), 10);
        if (convex && doubled_area < length * widest && score > best_score) {
            best = wall;
            best_score = score;
        }
    }
    return best;
}

static uint32_t face_run(finder *self, size_t index) {
    size_t member = self->capped[index] ? self->capped[index] - 1 : index;
    return (uint32_t)slant_of(self, member) << SLANT_SHIFT | root_of(self->faces, member);
}

static void add_link(finder *self, size_t from, size_t to) {
    uint32_t run = self->facets[from].run;
    uint32_t partner = self->facets[to].run;
    uint64_t *added = run != partner ? TR_LIST_ADD(&self->found->links, uint64_t) : NULL;
    if (added) {
        *added = (uint64_t)run << 32 | partner;
    }
}

static bool is_partner(finder *self, size_t from, size_t to) {
    if (self->capped[from] && self->capped[to]) {
        return is_smooth(self, self->capped[from] - 1, self->capped[to] - 1);
    }
    bool walls = (self->capped[from] || slant_of(self, from) == SLANT_WALL) &&
                 slant_of(self, to) == SLANT_WALL;
    return walls && face_length(self, to) < THICKEST;
}

static void link_both(finder *self, size_t first, size_t second) {
    if (is_partner(self, first, second)) {
        add_link(self, first, second);
    }
    if (is_partner(self, second, first)) {
        add_link(self, second, first);
    }
}

static int compare_links(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static void number_and_link(finder *self) {
    measure(self, self->things);
    for (size_t index = 0; index < self->count; index++) {
        uint32_t thing = root_of(self->things, index);
        bool small = 2 * bounds_radius(self->boxes[thing]) < SMALL_THING;
        self->facets[index].run = small ? (uint32_t)SLANT_WALL << SLANT_SHIFT | thing : NO_RUN;
    }
    measure(self, self->faces);
    for (size_t index = 0; index < self->count; index++) {
        self->capped[index] = slant_of(self, index) == SLANT_WALL ? 0 : find_capped(self, index);
        if (self->facets[index].run == NO_RUN) {
            self->facets[index].run = face_run(self, index);
        }
    }
    for (size_t edge = 0; edge < self->count * 3; edge++) {
        link_both(self, edge / 3, self->edges[edge] / 3);
        for (int above = 0; above < 2; above++) {
            uint32_t wall = *wall_at(self, edge, above);
            link_both(self, edge / 3, wall ? wall - 1 : edge / 3);
        }
    }
    if (self->found->links.count) {
        qsort(self->found->links.items, self->found->links.count, sizeof(uint64_t), compare_links);
    }
}

static void add_blocks(runs *self) {
    const facet *facets = self->facets.items;
    facet_block *block = NULL;
    for (uint32_t index = 0; index < self->facets.count; index++) {
        if (!block || block->count == BLOCK_SIZE ||
            facets[block->first].carrier != facets[index].carrier) {
            block = TR_LIST_ADD(&self->blocks, facet_block);
            if (!block) {
                return;
            }
            *block = (facet_block){bounds_empty(), index, 0};
        }
        block->count++;
        for (int corner = 0; corner < 3; corner++) {
            bounds_add(&block->box, facets[index].corners[corner]);
        }
    }
}

bool runs_find(runs *self) {
    tr_arena arena = {0};
    size_t count = self->facets.count;
    finder work = {self,
                   self->facets.items,
                   count,
                   .normals = TR_ARENA_ARRAY(&arena, vec3s, count),
                   .edge_walls = TR_ARENA_ARRAY(&arena, uint32_t, count * 6),
                   .walled = TR_ARENA_ARRAY(&arena, bool, count * 3),
                   .faces = TR_ARENA_ARRAY(&arena, uint32_t, count),
                   .things = TR_ARENA_ARRAY(&arena, uint32_t, count),
                   .capped = TR_ARENA_ARRAY(&arena, uint32_t, count),
                   .boxes = TR_ARENA_ARRAY(&arena, bounds, count)};
    uint32_t *next = TR_ARENA_ARRAY(&arena, uint32_t, count * 3);
    bool ready = !arena.failed && match_corners_and_edges(&work);
    for (uint32_t index = 0; ready && index < count; index++) {
        work.normals[index] = normal_of_facet(&work.facets[index]);
        work.faces[index] = work.things[index] = index;
        for (uint32_t corner = 0; corner < 3; corner++) {
            join_at_corner(&work, next, index * 3 + corner);
        }
    }
    if (ready) {
        number_and_link(&work);
        add_blocks(self);
    }
    free(work.places);
    free(work.edges);
    tr_arena_release(&arena);
    return ready && !self->facets.failed && !self->links.failed && !self->blocks.failed;
}

void runs_release(runs *self) {
    tr_list_release(&self->facets);
    tr_list_release(&self->blocks);
    tr_list_release(&self->links);
}

/* The first link that is not below `key`. */
static size_t find_link(const runs *self, uint64_t key) {
    const uint64_t *links = self->links.items;
    size_t low = 0;
    for (size_t high = self->links.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (links[middle] < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t runs_partners(const runs *self, uint32_t run, uint32_t *partners, size_t room) {
    const uint64_t *links = self->links.items;
    size_t count = 0;
    for (size_t index = find_link(self, (uint64_t)run << 32);
         count < room && index < self->links.count && links[index] >> 32 == run;
         index = find_link(self, links[index] + 1)) {
        partners[count++] = (uint32_t)links[index];
    }
    return count;
}
