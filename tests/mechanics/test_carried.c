/* Every object as the child of a moving node. Physics is the same in any steadily moving frame, so
 * a scene that is turned and carried along must play as it does when it stands still. */
#include "mechanics/scene.h"

#define ACTION "'on_touch':{'clock':'a','speed':1}"
#define SLAB BOX "'position':[0,0.5,-0.5],'scale':[9,9,1],"
#define ROOM VOLUME "'position':[0,0.5,-2],'scale':[9,9,4],"
#define TARGET ",{'type':'wormhole','name':'b','to':'a','position':[20,0,0],'rotation':[0,90,0]}"

static const struct {
    const char *nodes;
    tr_event_kind event;
} objects[] = {
    {"{'type':'coin'}", TR_EVENT_COIN},
    {"{'type':'powerup','effect':'shrink'}", TR_EVENT_POWERUP},
    {"{'type':'mine'}", TR_EVENT_MINE},
    {"{'type':'bumper'}", TR_EVENT_BUMPER},
    {"{'type':'goal'}", TR_EVENT_GOAL},
    {"{'type':'goal','position':[1,0,0]}", TR_EVENT_IMPACT},
    {"{'type':'switch'," ACTION "}", TR_EVENT_SWITCH},
    {"{'type':'wormhole','name':'a','to':'b'}" TARGET, TR_EVENT_WARP_OUT},
    {"{" SLAB ACTION "}", TR_EVENT_SWITCH},
    {"{" SLAB "'spring':[0,3,4]}", TR_EVENT_SPRING},
    {"{" SLAB "'surface':'ice'}", TR_EVENT_SURFACE},
    {"{" SLAB "'surface':'quicksand','conveyor':{'velocity':[0,9,0]}}", TR_EVENT_SURFACE},
    {"{" SLAB "'surface':'sticky'}", TR_EVENT_GRAVITY},
    {"{" SLAB "'surface':'gravity'}", TR_EVENT_GRAVITY},
    {"{" SLAB "'seesaw':{'axis':'y','limit':1,'sensitivity':3}}", TR_EVENT_SEESAW_STOP},
    {"{" ROOM "'effect':'fallout'}", TR_EVENT_FALLOUT},
    {"{" ROOM "'effect':'goal'}", TR_EVENT_GOAL},
    {"{" ROOM "'effect':'trigger'," ACTION "}", TR_EVENT_SWITCH},
    {"{" ROOM "'effect':'gravity','down':[1,0,0],'lasting':true}", TR_EVENT_VOLUME},
    {"{" ROOM "'effect':'teleport','to':'b'},{'type':'group','name':'b','position':[20,0,0]}",
     TR_EVENT_WARP_OUT}};

/* The carrier is turned a quarter about Y, which takes (x, y, z) to (z, y, -x). */
#define CARRIER                                                                                    \
    "'clocks':{'a':{}},'animations':{'go':{'channels':{'position.x':[[0,0],[10,300]],"             \
    "'position.y':[[0,0],[10,-200]],'position.z':[[0,0],[10,70]]}}}"
#define CARRIED "{'type':'group','animation':'go','rotation':[0,90,0],'children':[%s]}"

static void assert_turned(tr_vector carried, tr_vector still, double share, double tolerance) {
    assert_vector(carried, real(still.z) + 30 * share, real(still.y) - 20 * share,
                  -real(still.x) + 7 * share, tolerance);
}

TEST(every_object_plays_alike_when_carried) {
    for (size_t index = 0; index < TR_COUNT_OF(objects); index++) {
        PLAY(.root = CARRIER, .physics = WEIGHTLESS, .nodes = objects[index].nodes,
             .spawns = thrown(0.3, 0.45, 3.04, 0, 0, -10));
        run(0.5);
        tr_player still = ball(0);
        tr_event event = event_of(objects[index].event, 0);

        PLAY(.root = CARRIER, .physics = WEIGHTLESS, .nodes = text(CARRIED, objects[index].nodes),
             .spawns = thrown(3.04, 0.45, -0.3, -10 + 30, -20, 7));
        run(0.5);
        assert_int_equal(event_of(objects[index].event, 0).tick, event.tick);
        assert_int_equal(ball(0).phase, still.phase);
        assert_turned(ball(0).position, still.position, (double)ball(0).time_ms / 1000, 0.03);
        assert_turned(ball(0).velocity, still.velocity, 1, 0.02);
        assert_turned(ball(0).down, still.down, 0, 1e-4);
    }
}

#define SPIN(turns)                                                                                \
    "'clocks':{'a':{}},'animations':{'go':{'channels':{'rotation.y':[[0,0],[1," turns "]]}}}"

/* On an arm of 5 m, at ten turns a second, each moves 2.6 m a tick. */
TEST(a_whirling_object_does_not_miss_a_still_ball) {
    for (size_t index = 0; index < TR_COUNT_OF(objects); index++) {
        PLAY(.root = SPIN("-3600"), .physics = WEIGHTLESS, .spawns = thrown(0, 0.45, 5.3, 0, 0, 0),
             .nodes = text("{'type':'group','animation':'go','children':[{'type':'group',"
                           "'position':[5,0,0],'children':[%s]}]}",
                           objects[index].nodes));
        run(0.04);
        assert_in_range(event_of(objects[index].event, 0).tick, 2, 5);
    }
}

TEST(wind_turns_with_its_parent) {
    PLAY(.root = "'animations':{'go':{'loop':'once','channels':{'rotation.y':[[0,0],[0.5,90]]}}}",
         .physics = WEIGHTLESS,
         .nodes = "{'type':'group','animation':'go','children':[{" VOLUME
                  "'scale':[200,200,200],'effect':'wind','velocity':[0,0,-5]}]}");
    run(5);
    assert_vector(ball(0).velocity, -5, 0, 0, 0.005);
}

TEST(a_gravity_floor_takes_the_ball_round_as_it_turns) {
    PLAY(.root = "'animations':{'go':{'loop':'once','channels':{'rotation.z':[[0,0],[4,180]]}}}",
         .nodes = "{'type':'group','animation':'go','position':[0,0.5,0],'children':[" FLOOR_WITH(
             ",'surface':'gravity'") "]}",
         .spawns = thrown(0, 1, 0, 0, 0, 0));
    run(5);
    assert_vector(ball(0).down, 0, 1, 0, 1e-5);
    assert_fixed(ball(0).position.y, 0, 0.003);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_object_plays_alike_when_carried),
        cmocka_unit_test(a_whirling_object_does_not_miss_a_still_ball),
        cmocka_unit_test(wind_turns_with_its_parent),
        cmocka_unit_test(a_gravity_floor_takes_the_ball_round_as_it_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
