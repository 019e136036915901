/* Prints where the library puts a stage's nodes: blender_probe STAGE TICK..., in rising order and
 * not always whole. Each line is a tick, a node's name, and then, after tabs, its origin and the
 * corners of its triangles. */
#include <stdio.h>
#include <stdlib.h>
#include <trundle/real.h>
#include <trundle/sim.h>

#include "fixed/rotation.h"
#include "format/load.h"

static void print_point(tr_vector point) {
    printf("\t%.6f %.6f %.6f", tr_fixed_to_double(point.x), tr_fixed_to_double(point.y),
           tr_fixed_to_double(point.z));
}

static void print_node(const tr_document *document, const tr_node_description *node, tr_pose pose) {
    print_point(pose.position);
    const tr_mesh_description *mesh = node->mesh ? &document->meshes[node->mesh - 1].shape : NULL;
    for (uint32_t corner = 0; mesh && corner < 3 * mesh->triangle_count; corner++) {
        tr_vector point = mesh->vertices[mesh->corners[corner]];
        if (!tr_vector_is_zero(node->scale)) {
            point = tr_vector_multiply(point, node->scale);
        }
        print_point(tr_pose_to_outer(&pose, point));
    }
    putchar('\n');
}

static void print_instant(const tr_loaded *loaded, tr_state *state, const char *written) {
    double tick = strtod(written, NULL);
    for (uint32_t done = tr_state_tick(state); done < (uint32_t)tick; done++) {
        tr_step(loaded->stage, state, &(tr_input){0}, NULL);
    }
    tr_fixed ahead = tr_fixed_from_double(tick - (uint32_t)tick);
    for (uint32_t index = 0; index < loaded->document->node_count; index++) {
        const tr_document_node *node = &loaded->document->nodes[index];
        if (node->name) {
            printf("%s\t%s", written, node->name);
            print_node(loaded->document, &node->play,
                       tr_state_node(loaded->stage, state, index + 1, ahead).pose);
        }
    }
}

int main(int count, char **arguments) {
    tr_report *report = tr_report_create();
    tr_loaded loaded = count > 1 ? tr_load(arguments[1], report) : (tr_loaded){0};
    tr_state *state = loaded.stage ? tr_state_create(loaded.stage, NULL) : NULL;
    int status = state ? EXIT_SUCCESS : EXIT_FAILURE;
    for (int index = 2; state && index < count; index++) {
        print_instant(&loaded, state, arguments[index]);
    }
    tr_state_destroy(state);
    tr_loaded_release(&loaded);
    tr_report_destroy(report);
    return status;
}
