#include "render/scene.h"

#include <stdlib.h>
#include <string.h>
#include <trundle/sim.h>

#include "base/report.h"
#include "render/bake.h"
#include "render/chunks.h"
#include "render/world/backdrop.h"

#define FINE_OUTLINE_POINTS 100000
#define SMALLEST_CHUNK 1500 /* triangles */
#define CHUNKS_WANTED 48
#define SORTED_NODES 40  /* translucent ones that get a batch each; later ones share */
#define TRIM_WIDTH 0.11F /* m */
#define RIM_WIDTH 0.035F /* of glass */
#define GLASSY 0.4F      /* the roughness of glass is less */
#define FEW_MOVERS 12    /* up to this many have batches of their own, which are culled apart */
#define GATE_REACH 4.2F  /* m from its origin, with the stars above it */

typedef struct builder {
    scene *scene;
    tr_report *report;
    tr_state *start;
    tr_arena arena;
    uint32_t *carriers; /* for each node, counted from 1 */
    uint32_t *latest;   /* the last heap, plus 1, for each material and role, still or moving */
    uint8_t **edges;    /* for each mesh, once they are needed */
    tr_list heaps;
    uint32_t sorted_nodes, movers;
    bool failed;
} builder;

static mat4s start_pose(const builder *self, uint32_t node) {
    if (!node) {
        return glms_mat4_identity();
    }
    return to_mat4(tr_state_node(self->scene->stage, self->start, node, (tr_fixed){0}).pose);
}

static role node_role(const tr_node_description *node) {
    static const role surfaces[TR_SURFACE_COUNT] = {[TR_SURFACE_ICE] = ROLE_ICE,
                                                    [TR_SURFACE_STICKY] = ROLE_STICKY,
                                                    [TR_SURFACE_GRAVITY] = ROLE_GRAVITY,
                                                    [TR_SURFACE_QUICKSAND] = ROLE_QUICKSAND};
    if (node->type == TR_NODE_VOLUME) {
        return ROLE_VOLUME;
    }
    if (node->decoration) {
        return ROLE_PLAIN;
    }
    if (is_conveyor(node)) {
        return ROLE_CONVEYOR;
    }
    if (glms_vec3_norm2(to_vec3(node->spring)) > 0) {
        return ROLE_SPRING;
    }
    if (node->surface != TR_SURFACE_NORMAL) {
        return surfaces[node->surface];
    }
    if (node->seesaw.axis != TR_AXIS_NONE) {
        return ROLE_SEESAW;
    }
    return node->action_count ? ROLE_TOUCH : ROLE_CHECKER;
}

/* A map scales its number, so one that is left at zero would hide it. */
static void give_map_effect(style *look, tr_map map, tr_look first, int count) {
    float *values = look->looks.values + first;
    bool zero = look->textures[map] != 0;
    for (int index = 0; index < count; index++) {
        zero &= values[index] == 0;
    }
    for (int index = 0; zero && index < count; index++) {
        values[index] = 1;
    }
}

/* Not water, mist or a decal, which are rough, rippled or mere sheets. */
static bool is_glass(const tr_material *material, const tr_node_description *node) {
    return material && material->base == TR_BASE_TRANSLUCENT && !material->unlit &&
           !material->animation && !material->textures[TR_MAP_NORMAL] &&
           node->type == TR_NODE_MESH &&
           (!node->decoration ||
            (material->one_sided && material->looks.values[TR_LOOK_ROUGHNESS] < GLASSY));
}

static style make_style(builder *self, const tr_material *material, role paint) {
    bool rim = paint == ROLE_TRIM && material && material->base != TR_BASE_OPAQUE;
    tr_material chosen = material && !rim ? *material : tr_material_default();
    style made = {.base = paint == ROLE_VOLUME ? TR_BASE_TRANSLUCENT : chosen.base,
                  .shading = chosen.unlit || paint == ROLE_VOLUME ? SHADING_UNLIT : SHADING_LIT,
                  .closed = chosen.one_sided && paint != ROLE_TRIM && paint != ROLE_VOLUME,
                  .looks = chosen.looks};
    for (int map = 0; map < TR_MAP_COUNT; map++) {
        made.textures[map] = album_texture(&self->scene->textures, chosen.textures[map],
                                           map == TR_MAP_COLOUR, self->report);
    }
    give_map_effect(&made, TR_MAP_EMISSION, TR_LOOK_EMISSION_RED, 3);
    give_map_effect(&made, TR_MAP_METAL, TR_LOOK_METAL, 1);
    give_map_effect(&made, TR_MAP_REFRACTION, TR_LOOK_REFRACTION, 1);
    made.decal = paint == ROLE_TRIM || made.base != TR_BASE_OPAQUE;
    return made;
}

/* Batches are sorted as wholes, so translucent nodes must not share one. */
static bool stays_apart(builder *self, const heap *pile, uint32_t node) {
    return pile->batch.style.base == TR_BASE_TRANSLUCENT && pile->node != node &&
           self->sorted_nodes++ < SORTED_NODES;
}

/* NULL when out of memory. Earlier ones may move. */
static heap *find_heap(builder *self, uint32_t node, const tr_material *material, role paint) {
    uint32_t mover = self->carriers[node];
    size_t number = material ? (size_t)(material - self->scene->document->materials) + 1 : 0;
    uint32_t *latest = &self->latest[(number * ROLE_COUNT + paint) * 2 + (mover != 0)];
    heap *found = *latest ? (heap *)self->heaps.items + *latest - 1 : NULL;
    if (found && heap_board(found, mover) && !stays_apart(self, found, node)) {
        return found;
    }
    heap *added = TR_LIST_ADD(&self->heaps, heap);
    self->failed |= !added;
    if (added) {
        added->batch = (batch){
            .material = material, .role = paint, .style = make_style(self, material, paint)};
        added->node = node;
        added->shared = mover && self->movers > FEW_MOVERS && paint != ROLE_TOUCH &&
                        !style_blends(&added->batch.style);
        heap_board(added, mover);
        *latest = (uint32_t)self->heaps.count;
    }
    return added;
}

/* What can be seen through needs no fading, so it has no facet. */
static uint32_t add_facet(builder *self, const batch *owner, uint32_t mover,
                          const vertex corners[3]) {
    tr_list *facets = &self->scene->runs.facets;
    facet *added = style_blends(&owner->style) ? NULL : TR_LIST_ADD(facets, facet);
    if (!added) {
        return NO_RUN;
    }
    *added =
        (facet){{corners[0].position, corners[1].position, corners[2].position}, mover, NO_RUN};
    return (uint32_t)facets->count - 1;
}

static uint8_t trimmed_edges(builder *self, uint32_t reference, uint32_t triangle) {
    uint8_t **edges = &self->edges[reference - 1];
    if (!*edges) {
        *edges = bake_find_edges(&self->scene->document->meshes[reference - 1].shape);
    }
    self->failed |= !*edges;
    return *edges ? (*edges)[triangle] : 0;
}

/* A mirror turns triangles inside out, which matters where only one side is drawn. */
static void add_corners(heap *pile, const vertex corners[3], bool mirrored) {
    vertex facing[3] = {corners[0], corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]};
    for (int corner = 0; mirrored && corner < 3; corner++) {
        facing[corner].normal = glms_vec3_negate(facing[corner].normal);
    }
    vertex *added = tr_list_grow(&pile->vertices, 3, sizeof(vertex));
    if (added) {
        memcpy(added, facing, sizeof facing);
    }
}

/* Returns whether it is visible. */
static bool add_triangle(builder *self, uint32_t number, const baking *job, role paint,
                         uint32_t triangle) {
    const tr_document *document = self->scene->document;
    uint32_t slot = job->mesh->triangle_slots ? job->mesh->triangle_slots[triangle] : 0;
    const tr_material *material =
        tr_document_material(document, &document->nodes[number - 1], slot);
    vertex corners[3];
    if ((material && material->base == TR_BASE_INVISIBLE) ||
        !bake_triangle(job, triangle, corners)) {
        return false;
    }
    bool pictured = material && (material->textures[TR_MAP_COLOUR] || material->unlit);
    paint = paint == ROLE_CHECKER && pictured ? ROLE_PLAIN : paint;
    heap *pile = find_heap(self, number, material, paint);
    if (!pile) {
        return false;
    }
    vec3s scale = bake_scale(job->node);
    add_corners(pile, corners, scale.x * scale.y * scale.z < 0);
    uint32_t owner = add_facet(self, &pile->batch, self->carriers[number], corners);
    heap_claim(pile, owner);
    const style *look = &pile->batch.style;
    bool trimmed = paint != ROLE_PLAIN && look->base == TR_BASE_OPAQUE && !look->textures[0];
    bool glass = is_glass(material, job->node);
    uint8_t edges = trimmed || glass ? trimmed_edges(self, job->node->mesh, triangle) : 0;
    if (trimmed && paint == ROLE_CHECKER) {
        edges &= bake_upper_edges(corners);
    }
    heap *trim = edges ? find_heap(self, number, material, ROLE_TRIM) : NULL;
    if (trim) {
        bake_trim(corners, edges, glass ? RIM_WIDTH : TRIM_WIDTH, &trim->vertices);
        heap_claim(trim, owner);
    }
    return true;
}

/* Returns the box round what is visible, in the node's frame. */
static bounds add_mesh(builder *self, uint32_t number, mat4s pose) {
    const tr_document *document = self->scene->document;
    const tr_node_description *node = &document->nodes[number - 1].play;
    mat4s to_carrier = glms_mat4_inv(start_pose(self, self->carriers[number]));
    baking job = {&document->meshes[node->mesh - 1], node, glms_mat4_mul(to_carrier, pose), 1};
    if (self->carriers[number] == number) {
        job.placement = glms_mat4_identity();
    }
    if (is_conveyor(node)) {
        job.metres_per_uv = bake_metres_per_uv(&job);
    }
    const tr_mesh_description *shape = &job.mesh->shape;
    role paint = node_role(node);
    bounds box = bounds_empty();
    for (uint32_t triangle = 0; triangle < shape->triangle_count && !self->failed; triangle++) {
        bool visible = add_triangle(self, number, &job, paint, triangle);
        for (size_t corner = 0; visible && corner < 3; corner++) {
            tr_vector point = shape->vertices[shape->corners[(size_t)triangle * 3 + corner]];
            bounds_add(&box, glms_vec3_mul(to_vec3(point), bake_scale(node)));
        }
    }
    return box;
}

static bounds object_box(const tr_node_description *node) {
    if (node->type == TR_NODE_GOAL || node->type == TR_NODE_WORMHOLE) {
        return (bounds){xyz(-1.3F, 0, -0.3F), xyz(1.3F, GATE_REACH, 0.3F)};
    }
    float reach = fmaxf(to_float(node->radius) * 1.6F, 1);
    return (bounds){glms_vec3_broadcast(-reach), glms_vec3_broadcast(reach)};
}

static bool is_hidden(const tr_document *document, const tr_document_node *node) {
    return node->play.type == TR_NODE_GROUP ||
           (node->play.type == TR_NODE_VOLUME && node->play.effect == TR_EFFECT_TRIGGER) ||
           (!node->play.mesh && node->material &&
            document->materials[node->material - 1].base == TR_BASE_INVISIBLE);
}

static void add_outline(scene *built, mat4s pose, bounds box) {
    vec3s *points = tr_list_grow(&built->outline, 8, sizeof(vec3s));
    for (int corner = 0; points && corner < 8; corner++) {
        points[corner] = glms_mat4_mulv3(pose, bounds_corner(box, corner), 1);
    }
}

/* A mesh's own vertices frame it more tightly than its box, unless there are very many. */
static void add_mesh_outline(scene *built, const tr_node_description *node, mat4s pose,
                             bounds box) {
    const tr_mesh_description *shape = &built->document->meshes[node->mesh - 1].shape;
    if (built->outline.count + shape->vertex_count > FINE_OUTLINE_POINTS) {
        add_outline(built, pose, box);
        return;
    }
    vec3s *points = tr_list_grow(&built->outline, shape->vertex_count, sizeof(vec3s));
    for (uint32_t index = 0; points && index < shape->vertex_count; index++) {
        vec3s point = glms_vec3_mul(to_vec3(shape->vertices[index]), bake_scale(node));
        point = glms_vec3_maxv(box.low, glms_vec3_minv(point, box.high));
        points[index] = glms_mat4_mulv3(pose, point, 1);
    }
}

static bool is_mover(const tr_node_description *node) {
    return node->animation || node->seesaw.axis != TR_AXIS_NONE;
}

static void add_node(builder *self, uint32_t number) {
    const tr_document_node *source = &self->scene->document->nodes[number - 1];
    const tr_node_description *node = &source->play;
    bool meshed = node->type == TR_NODE_MESH || node->type == TR_NODE_VOLUME;
    role paint = meshed ? node_role(node) : ROLE_PLAIN;
    /* Volumes and touch platforms change colour, so each needs a batch of its own. */
    bool carries = is_mover(node) || paint == ROLE_VOLUME || paint == ROLE_TOUCH;
    self->carriers[number] = carries ? number : self->carriers[node->parent];
    if (is_hidden(self->scene->document, source)) {
        return;
    }
    mat4s pose = start_pose(self, number);
    bounds box = meshed ? add_mesh(self, number, pose) : object_box(node);
    if (box.low.x > box.high.x) {
        return;
    }
    if (!meshed) {
        add_outline(self->scene, pose, box);
    } else if (node->type != TR_NODE_VOLUME || node->effect != TR_EFFECT_FALLOUT) {
        add_mesh_outline(self->scene, node, pose, box);
    }
    bool attached = paint == ROLE_VOLUME || paint == ROLE_SPRING ||
                    node->surface == TR_SURFACE_GRAVITY || node->seesaw.axis != TR_AXIS_NONE;
    prop *added = !meshed || attached ? TR_LIST_ADD(&self->scene->props, prop) : NULL;
    if (added) {
        *added = (prop){number, self->carriers[number] != 0, pose, box};
    }
}

static bool is_small_enough(const tr_document *document, tr_report *report) {
    uint64_t triangles = 0;
    for (uint32_t index = 0; index < document->node_count; index++) {
        uint32_t reference = document->nodes[index].play.mesh;
        triangles += reference ? document->meshes[reference - 1].shape.triangle_count : 0;
    }
    if (triangles > SCENE_MAX_TRIANGLES) {
        tr_report_add(report, TR_ERROR, "too_large_to_draw", document->play.file, NULL,
                      "the stage has %llu triangles; at most %u can be drawn",
                      (unsigned long long)triangles, SCENE_MAX_TRIANGLES);
    }
    return triangles <= SCENE_MAX_TRIANGLES;
}

static bool add_world(scene *built, const tr_state *start, tr_report *report) {
    tr_player first = tr_state_player(built->stage, start, 0);
    built->world = world_load(world_name_for(built->document), report);
    built->backdrop =
        built->world ? backdrop_create(built->world, built->outline.items, built->outline.count,
                                       to_vec3(first.camera_forward), to_vec3(first.camera_up))
                     : NULL;
    return built->backdrop != NULL;
}

static void upload_heaps(builder *self) {
    self->failed = self->failed || !runs_find(&self->scene->runs);
    size_t limit = SMALLEST_CHUNK + self->scene->runs.facets.count * 2 / CHUNKS_WANTED;
    for (size_t index = 0; index < self->heaps.count; index++) {
        heap *pile = (heap *)self->heaps.items + index;
        self->failed = self->failed || !chunks_upload(self->scene, pile, limit);
        tr_list_release(&pile->vertices);
        tr_list_release(&pile->facets);
    }
    tr_list_release(&self->heaps);
}

static bool build(scene *built, tr_report *report) {
    const tr_document *document = built->document;
    builder self = {built, report, .start = tr_state_create(built->stage, NULL)};
    self.carriers = TR_ARENA_ARRAY(&self.arena, uint32_t, (size_t)document->node_count + 1);
    self.latest = TR_ARENA_ARRAY(&self.arena, uint32_t,
                                 ((size_t)document->material_count + 1) * ROLE_COUNT * 2);
    self.edges = TR_ARENA_ARRAY(&self.arena, uint8_t *, document->mesh_count);
    self.failed = !self.start || self.arena.failed;
    for (uint32_t index = 0; index < document->node_count; index++) {
        self.movers += is_mover(&document->nodes[index].play);
    }
    for (uint32_t number = 1; number <= document->node_count && !self.failed; number++) {
        add_node(&self, number);
    }
    for (uint32_t index = 0; index < document->spawn_count; index++) {
        add_outline(built, glms_translate_make(to_vec3(document->spawns[index].position)),
                    (bounds){glms_vec3_broadcast(-1), glms_vec3_broadcast(1)});
    }
    self.failed = self.failed || !add_world(built, self.start, report);
    upload_heaps(&self);
    for (uint32_t index = 0; self.edges && index < document->mesh_count; index++) {
        free(self.edges[index]);
    }
    tr_arena_release(&self.arena);
    tr_state_destroy(self.start);
    return !self.failed && !built->props.failed && !built->outline.failed;
}

scene *scene_create(const tr_document *document, const tr_stage *stage, tr_report *report) {
    if (!is_small_enough(document, report)) {
        return NULL;
    }
    static uint32_t made;
    scene *self = calloc(1, sizeof *self);
    if (self) {
        *self = (scene){document, stage, .serial = ++made};
    }
    if (self && album_create(&self->textures, document) && build(self, report)) {
        return self;
    }
    tr_report_add(report, TR_ERROR, "out_of_memory", document->play.file, NULL,
                  "there is not enough memory to draw the stage");
    scene_destroy(self);
    return NULL;
}

void scene_destroy(scene *self) {
    if (!self) {
        return;
    }
    for (size_t index = 0; index < self->batches.count; index++) {
        batch *chunk = (batch *)self->batches.items + index;
        mesh_release(&chunk->mesh);
        free(chunk->runs);
    }
    album_release(&self->textures);
    runs_release(&self->runs);
    backdrop_destroy(self->backdrop);
    world_destroy(self->world);
    tr_list_release(&self->batches);
    tr_list_release(&self->props);
    tr_list_release(&self->outline);
    free(self);
}
