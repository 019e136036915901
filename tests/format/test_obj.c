#include "format/folder.h"

#include <stdlib.h>
#include <string.h>

#include "format/files/file.h"

#define SQUARE "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\n"

TEST(every_spelling_of_a_square_is_the_same_stage) {
    static const char *const spellings[] = {
        SQUARE "f -4 -3 -2 -1",
        SQUARE "vt 0 0\nvn 0 1 0\nf 1/1 2//1 3/-1/-1 4//\n",
        "f 1 2 3 4\n" SQUARE "v 900000 0 0\nl 1 5\np 5\n",
        SQUARE "f 1 2 \\\n 3 \\ # more\n4\n",
        "# C:\\models\\\n" SQUARE "\t F\t1 2 3 4# a floor\n",
        "v 0 0 0 1\rv -0 .0 +2. 1 0 0\rv 20e-1 0 2 0 0 1 1\rv 2 0 0\rs 1\rf 1 2 3 4\r",
        SQUARE "vn nan -nan nan\nvt -nan(ind) 0\nusemtl (null)\nf 1/1/1 2/1/1 3/1/1 4/1/1\n",
        SQUARE "o a\nf 1 2 3\ng b\nf 1 3 4\n"};
    load_model(SQUARE "f 1 2 3 4\n", "m");
    tr_stage_facts plain = *facts();
    assert_int_equal(plain.triangles, 2);
    for (size_t index = 0; index < TR_COUNT_OF(spellings); index++) {
        load_model(spellings[index], "m");
        assert_clean();
        assert_memory_equal(facts()->hash, plain.hash, sizeof plain.hash);
    }
}

TEST(a_concave_face_keeps_its_area_and_a_flat_one_its_count) {
    load_model("v 2 0 1\nv 1 0 1\nv 1 0 2\nv 0 0 2\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\nf 1 1 1 1",
               "m");
    assert_int_equal(facts()->triangles, 6);
    assert_near(area_of(&mesh_of(0)->shape), 3, 1e-9);
}

TEST(objects_and_groups_select_faces) {
    static const char model[] =
        SQUARE "o Big floor # all\ng left side\nf 1 2 3 4\no Other #2\nf 1 2 3\n"
               "g Other #2\nf 1 2 3 4\no Big floor\ng side\nf 1 2 4\no empty\n";
    static const struct {
        const char *mesh;
        uint32_t triangles;
    } cases[] = {
        {"m", 6}, {"m:Big floor", 3}, {"m:Other #2", 3}, {"m:left side", 3}, {"m:side", 4}};
    for (size_t index = 0; index < TR_COUNT_OF(cases); index++) {
        load_model(model, cases[index].mesh);
        assert_int_equal(facts()->triangles, cases[index].triangles);
    }
    load_model(model, "m:Big_floor");
    assert_problem(TR_ERROR, "broken_reference", "nodes[0].mesh", "did you mean \"Big floor\"?");
    load_model(model, "m:empty");
    assert_problem(TR_ERROR, "empty_mesh", "nodes[0].mesh", "m:empty");
}

TEST(corners_keep_their_looks) {
    load_model("v 0 0 0\nv 0 0 1 1 0.5 0\nv 1 0 0 0 0 255\nvt 0.25 0.75\nvn 0 0 5\nf 1/1/1 2 3",
               "m");
    const tr_document_mesh *mesh = mesh_of(0);
    assert_fixed(mesh->shape.uvs[0].v, 0.75, 0);
    const float normals[] = {0, 0, 1, 0, 1, 0, 0, 1, 0};
    const float colours[] = {1, 1, 1, 1, 0.214F, 0, 0, 0, 1};
    for (int index = 0; index < 9; index++) {
        assert_near(mesh->normals[index], normals[index], 1e-6);
        assert_near(mesh->colours[index], colours[index], 1e-3);
    }
    load_model("v 0 0 0\nv 0 0 1\nv 1 0 0\nv 0 1 0\ns 1\nf 1 2 3\nf 1 4 2", "m");
    assert_near(mesh_of(0)->normals[0], sqrt(0.5), 1e-6);
    assert_near(mesh_of(0)->normals[1], sqrt(0.5), 1e-6);
}

static const tr_material *material_of(uint32_t node, uint32_t slot) {
    return tr_document_material(loaded.document, &loaded.document->nodes[node], slot);
}

TEST(materials_come_from_the_node_then_the_stage_then_the_mtl) {
    write_text("Art/My Floor.MTL", "newmtl red\nKd 1 0 0.25\nd 0.5\n"
                                   "map_Kd -s 2 3 1 -clamp on C:\\Users\\me\\Old Wood.png\n"
                                   "newmtl blue\nKd 0 0 1\n");
    write_text("Art/old wood.png", "");
    write_text("Art/m.obj", "mtllib my floor.mtl\n" SQUARE
                            "usemtl red\nf 1 2 3\nusemtl blue\nf 1 3 4\nusemtl red\nf 1 2 4\n");
    load_nodes("'models': {'m': 'art\\\\M.obj'}, 'materials': {'blue': {}, 'gold': {}},",
               "{'type': 'mesh', 'mesh': 'm'}, "
               "{'type': 'mesh', 'mesh': 'm', 'material': 'blue', 'materials': {'blue': 'gold'}}");
    assert_clean();
    assert_ptr_equal(mesh_of(0), mesh_of(1));
    assert_memory_equal(mesh_of(0)->triangle_slots, ((uint32_t[]){0, 1, 0}), 3 * sizeof(uint32_t));
    const tr_material *red = material_of(0, 0);
    assert_int_equal(red->base, TR_BASE_TRANSLUCENT);
    assert_near(red->looks.values[TR_LOOK_BLUE], 0.25, 0);
    assert_near(red->looks.values[TR_LOOK_UV_SCALE_Y], 3, 0);
    assert_string_equal(loaded.document->textures[red->textures[TR_MAP_COLOUR] - 1].file,
                        in_folder("Art/old wood.png"));
    assert_false(material_of(0, 1)->from_model);
    assert_string_equal(material_of(1, 0)->name, "blue");
    assert_string_equal(material_of(1, 1)->name, "gold");
    assert_int_equal(loaded.document->source_count, 4);
}

TEST(missing_looks_are_only_warnings) {
    load_model("mtllib gone.mtl\n" SQUARE "usemtl red\nf 1 2 3", "m");
    assert_problem(TR_WARNING, "missing_file", "line 1", "gone.mtl");
    assert_problem_count(1);
    write_text("a.mtl", "newmtl red\nKd red\nmap_Kd gone.png");
    write_text("b.mtl", "newmtl green");
    load_model("mtllib a.mtl b.mtl\n" SQUARE "usemtl green\nf 1 2 3\nusemtl pink\nf 1 2 3\ncurv 0",
               "m");
    assert_problem(TR_WARNING, "bad_number", "line 2", "Kd");
    assert_problem(TR_WARNING, "missing_file", "line 3", "gone.png");
    assert_problem(TR_WARNING, "missing_material", "line 8", "pink");
    assert_problem(TR_WARNING, "unknown_key", "line 10", "curv");
    assert_problem_count(4);
    assert_int_equal(facts()->triangles, 2);
}

TEST(every_mistake_has_its_line) {
    load_model(
        "v 1,5 0 0\r\nv 1 \\\r\n 2\r\nv 0 0 2e9\r\nv nan 0 0\r\nf 1 2 9\r\nf 0 1 2\r\nf 1 2\r\n"
        "f 1/7 2 3\r\nf 1 2 -5\r\nf 1 2 3x",
        "m");
    assert_problem(TR_ERROR, "bad_number", "line 1", "\"1,5\" is not a number; use a point");
    assert_problem(TR_ERROR, "obj_syntax", "line 2", "needs 3 numbers");
    assert_problem(TR_ERROR, "out_of_range", "line 4", "2e+09");
    assert_problem(TR_ERROR, "bad_number", "line 5", "nan");
    assert_problem(TR_ERROR, "bad_index", "line 6", "vertex 9, but the file has only 4");
    assert_problem(TR_ERROR, "bad_index", "line 7", "\"0\"");
    assert_problem(TR_ERROR, "obj_syntax", "line 8", "has 2");
    assert_problem(TR_ERROR, "bad_index", "line 9", "texture coordinate 7");
    assert_problem(TR_ERROR, "bad_index", "line 10", "\"-5\"");
    assert_problem(TR_ERROR, "bad_index", "line 11", "\"3x\"");
    assert_problem_count(10);
    assert_string_equal(tr_report_problem(report, 0)->file, in_folder("m.obj"));
    load_model("o floor\nv 0 0", "m:flor");
    assert_problem(TR_ERROR, "broken_reference", "nodes[0].mesh", "\"floor\"?");
    assert_problem_count(2);
}

TEST(other_exporters_files_load) {
    static const struct {
        const char *name;
        uint32_t triangles;
        double area;
    } files[] = {{"obj/cube.obj", 12, 24},
                 {"obj/cube-vertexcol.obj", 12, 24},
                 {"obj/cube-vertex-w-component.obj", 12, 24},
                 {"obj/issue-161-inconsistent-f.obj", 12, 6},
                 {"obj/cornell_box.obj", 36, 0},
                 {"obj/missing_material_file.obj", 36, 0},
                 {"obj/leading-decimal-dot-issue-201.obj", 1, 0}};
    for (size_t index = 0; index < TR_COUNT_OF(files); index++) {
        tr_file file = tr_file_read(sample(files[index].name), 100000, NULL);
        load_model(file.bytes, "m");
        free(file.bytes);
        assert_int_equal(facts()->triangles, files[index].triangles);
        if (files[index].area > 0) {
            assert_near(area_of(&mesh_of(0)->shape), files[index].area, 1e-6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_spelling_of_a_square_is_the_same_stage),
        FOLDER_TEST(a_concave_face_keeps_its_area_and_a_flat_one_its_count),
        FOLDER_TEST(objects_and_groups_select_faces),
        FOLDER_TEST(corners_keep_their_looks),
        FOLDER_TEST(materials_come_from_the_node_then_the_stage_then_the_mtl),
        FOLDER_TEST(missing_looks_are_only_warnings),
        FOLDER_TEST(every_mistake_has_its_line),
        FOLDER_TEST(other_exporters_files_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
