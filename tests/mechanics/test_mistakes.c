/* A mechanic that cannot work is refused, with its JSON path. */
#include <string.h>

#include "mechanics/scene.h"

static const struct {
    const char *node, *where, *mention;
} mistakes[] = {
    {"{'type':'wormhole','to':'nowhere'}", ".to", "nowhere"},
    {"{'type':'wormhole'}", "", "to"},
    {"{'type':'wormhole','to':'floor'}", ".to", "floor"},
    {"{'type':'wormhole','name':'me','to':'me'}", ".to", "me"},
    {"{" VOLUME "'effect':'teleport','to':'flor'}", ".to", "floor"},
    {"{'type':'coin','clock':'gaet'}", ".clock", "gate"},
    {"{'type':'switch','on_touch':{'clock':'door','speed':1}}", ".on_touch.clock", "door"},
    {"{" BOX "'on_touch':[{'clock':'gate','speed':1},{'clock':'door','speed':1}]}",
     ".on_touch[1].clock", "door"},
    {"{'type':'switch'}", "", "on_touch"},
    {"{'type':'switch','on_touch':{'clock':'gate','speed':1,'seconds':-2}}", ".on_touch.seconds",
     "-2"},
    {"{'type':'volume','mesh':'builtin:plane','effect':'fallout'}", ".mesh", "closed"},
    {"{" VOLUME "'effect':'wind'}", "", "velocity"},
    {"{" VOLUME "'effect':'gravity','down':[0,0,0]}", ".down", "0"},
    {"{'type':'powerup','effect':'grwo'}", ".effect", "grow"},
    {"{" BOX "'surface':'icy'}", ".surface", "ice"},
    {"{" BOX "'seesaw':{'sensitivity':-1}}", ".seesaw.sensitivity", "-1"},
    {"{" BOX "'spring':[0,9000,0]}", ".spring", "9000"},
    {"{'type':'mesh','mesh':'bare','conveyor':{'uv_velocity':[0,1]}}", ".conveyor", "UV"},
    {"{'type':'coin','value':1.5}", ".value", "1.5"},
    {"{'type':'goal','warp':0}", ".warp", "0"},
    {"{'type':'bumper','radius':-1}", ".radius", "-1"}};

TEST(each_mistake_is_one_error_with_its_path_and_cause) {
    for (size_t index = 0; index < TR_COUNT_OF(mistakes); index++) {
        const tr_report *report = refusal_of(
            (scene){.root = "'clocks':{'gate':{}},'models':{'bare':'model.obj'}",
                    .model = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n",
                    .nodes = text("{'type':'goal'},{" BOX "'name':'floor','children':[%s]}",
                                  mistakes[index].node)});
        const tr_problem *problem = tr_report_problem(report, 0);
        const char *where = text("nodes[1].children[0]%s", mistakes[index].where);
        if (tr_report_count(report) != 1 || strncmp(problem->where, where, strlen(where)) != 0 ||
            !strstr(problem->message, mistakes[index].mention)) {
            print_problems(report);
            fail_msg("%s", mistakes[index].node);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_one_error_with_its_path_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
