#include "base/report.h"
#include "document/document.h"
#include "stage/description.h"

/* The stage gets only the animations that move something. Returns each one's new reference. */
static const uint32_t *describe_animations(const tr_document *document, tr_arena *scratch,
                                           tr_stage_description *description) {
    uint32_t count = document->animation_count;
    tr_animation_description *kept = TR_ARENA_ARRAY(scratch, tr_animation_description, count);
    uint32_t *references = TR_ARENA_ARRAY(scratch, uint32_t, (size_t)count + 1);
    description->animations = kept;
    description->animation_count = 0;
    for (uint32_t index = 0; kept && references && index < count; index++) {
        const tr_document_animation *animation = &document->animations[index];
        if (tr_animation_moves(&animation->play)) {
            kept[description->animation_count] = animation->play;
            kept[description->animation_count].duration = tr_animation_duration(animation);
            references[index + 1] = ++description->animation_count;
        }
    }
    return references;
}

bool tr_document_describe(const tr_document *document, tr_arena *scratch,
                          tr_stage_description *description) {
    *description = document->play;
    const uint32_t *animations = describe_animations(document, scratch, description);
    tr_node_description *nodes = TR_ARENA_ARRAY(scratch, tr_node_description, document->node_count);
    tr_mesh_description *meshes =
        TR_ARENA_ARRAY(scratch, tr_mesh_description, document->mesh_count);
    tr_clock_description *clocks =
        TR_ARENA_ARRAY(scratch, tr_clock_description, document->clock_count);
    if (scratch->failed) {
        return false;
    }
    for (uint32_t index = 0; index < document->node_count; index++) {
        nodes[index] = document->nodes[index].play;
        if (nodes[index].animation <= document->animation_count) {
            nodes[index].animation = animations[nodes[index].animation];
        }
    }
    for (uint32_t index = 0; index < document->mesh_count; index++) {
        meshes[index] = document->meshes[index].shape;
    }
    for (uint32_t index = 0; index < document->clock_count; index++) {
        clocks[index] = document->clocks[index].play;
    }
    description->nodes = nodes;
    description->node_count = document->node_count;
    description->meshes = meshes;
    description->mesh_count = document->mesh_count;
    description->clocks = clocks;
    description->clock_count = document->clock_count;
    description->spawns = document->spawns;
    description->spawn_count = document->spawn_count;
    return true;
}

tr_stage *tr_document_compile(const tr_document *document, tr_report *report) {
    tr_arena scratch = {0};
    tr_stage_description description;
    tr_stage *stage = NULL;
    if (!document->arena.failed && tr_document_describe(document, &scratch, &description)) {
        stage = tr_stage_create(&description, report);
    } else {
        tr_report_no_memory(report, document->play.file);
    }
    tr_arena_release(&scratch);
    if (document->flawed) {
        tr_stage_destroy(stage);
        return NULL;
    }
    return stage;
}
