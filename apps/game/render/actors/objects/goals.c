/* Goals: the gate for each warp, its tape, and the board that counts the coins it waits for. */
#include "render/actors/colours.h"
#include "render/actors/particles/particles.h"

#define TAPE_PIECES 8     /* in each half */
#define TAPE_HEIGHT 0.62F /* m */
#define TAPE_WIDTH 0.24F

typedef struct breach {
    float age; /* seconds; negative while the tape is whole */
    float way; /* 1 if the ball went through along the goal's +Z, else -1 */
} breach;

/* After a jump nobody knows which goal was reached, and the one beside the ball is taken. */
static breach breach_of(const cast *self, uint32_t number, mat4s pose) {
    const motion *run = self->now->motion;
    breach first = {-1, 0};
    for (uint32_t index = 0; index < run->players; index++) {
        const roller *ball = &run->balls[index];
        vec3s middle = glms_mat4_mulv3(pose, xyz(0, 1, 0), 1);
        bool beside = glms_vec3_distance(to_vec3(ball->after.position), middle) < 1.5F;
        if (ball->after.phase != TR_PHASE_GOAL || !(ball->goal ? ball->goal == number : beside)) {
            continue;
        }
        float age = ball->goal ? motion_follow(run, index, self->now->ahead).since_end : 60;
        float speed = glms_vec3_dot(to_vec3(ball->after.velocity), glms_vec3(pose.col[2]));
        first = age > first.age ? (breach){age, speed > 0 ? 1 : -1} : first;
    }
    return first;
}

/* Each piece starts where the last ended. Once broken, a half whips after the ball, swings out and
 * flutters from its post. */
static void add_tape_half(cast *self, mat4s pose, float side, breach torn, uint32_t colour) {
    float time = self->list->seconds;
    vec3s start = xyz(side, TAPE_HEIGHT, 0);
    for (int piece = 0; piece < TAPE_PIECES; piece++) {
        float share = ((float)piece + 0.5F) / TAPE_PIECES;
        vec3s step = xyz(-side, -0.1F * (1 - share), 0.12F * (1 - share) * sinf(time * 2.5F));
        if (torn.age >= 0) {
            float loose = 1 - expf(-torn.age * (9 + 14 * share));
            float gust = 0.45F + 0.7F * expf(-torn.age);
            float flutter = gust * share * sinf(time * 13 - share * 8 + side);
            float angle = loose * (2.1F - 0.7F * expf(-2 * torn.age) + flutter);
            float rise =
                loose * (1.1F * expf(-torn.age) - 0.2F + 0.3F * sinf(time * 7 - share * 5)) * share;
            step = glms_vec3_normalize(xyz(-side * cosf(angle), rise, torn.way * sinf(angle)));
        }
        step = glms_vec3_divs(step, TAPE_PIECES);
        vec3s width = xyz(0, TAPE_WIDTH, 0);
        mat4s place =
            matrix_of(step, width, glms_vec3_scale_as(glms_vec3_cross(step, width), 0.1F), start);
        cast_add(self, MODEL_RIBBON, DETAIL_FAR, glms_mat4_mul(pose, place), colour);
        start = glms_vec3_add(start, step);
    }
}

/* Seven strokes, in a box 1 wide and 2 tall. */
static void add_digit(cast *self, mat4s place, uint32_t digit) {
    static const uint8_t lit[10] = {0x7d, 0x50, 0x37, 0x57, 0x5a, 0x4f, 0x6f, 0x51, 0x7f, 0x5f};
    static const vec2s strokes[7] = {{{0, 1}},        {{0, 0}},       {{0, -1}},
                                     {{-0.5F, 0.5F}}, {{0.5F, 0.5F}}, {{-0.5F, -0.5F}},
                                     {{0.5F, -0.5F}}};
    for (int stroke = 0; stroke < 7; stroke++) {
        if (lit[digit] >> stroke & 1) {
            mat4s middle = glms_translate(place, xyz(strokes[stroke].x, strokes[stroke].y, 0));
            cast_add(self, MODEL_STROKE, DETAIL_FAR,
                     glms_rotate_z(middle, stroke < 3 ? 0 : GLM_PI_2f), 0xffffff)
                ->custom.y = 0.2F;
        }
    }
}

static void add_lock(cast *self, uint32_t quota, mat4s pose, detail fineness) {
    const motion *run = self->now->motion;
    uint32_t wanted = quota;
    for (uint32_t index = 0; index < run->players; index++) {
        uint64_t coins = run->balls[index].after.coins;
        wanted -= coins < wanted ? (uint32_t)coins : wanted;
    }
    int digits = 1;
    for (uint32_t rest = wanted; rest > 9; rest /= 10) {
        digits++;
    }
    vec3s to_eye = glms_vec3_sub(self->list->camera->eye, origin_of(pose));
    bool behind = glms_vec3_dot(to_eye, glms_vec3(pose.col[2])) < 0;
    mat4s board = glms_rotate_y(glms_translate_y(pose, 1.2F), behind ? GLM_PIf : 0);
    cast_add(self, MODEL_LOCK, fineness, board, 0);
    float pitch = fminf(0.28F, 0.84F / (float)digits);
    float left = -(0.5F + pitch * (float)digits) / 2;
    cast_add(self, MODEL_COIN, fineness,
             glms_scale_uni(glms_translate(board, xyz(left + 0.21F, 0, 0.09F)), 0.21F),
             self->dress.coin);
    for (int place = digits; place-- > 0; wanted /= 10) {
        vec3s middle = xyz(left + 0.5F + pitch * ((float)place + 0.5F), 0, 0.065F);
        add_digit(self, glms_scale_uni(glms_translate(board, middle), pitch * 0.58F), wanted % 10);
    }
}

/* A star for each stage that it advances, and sparkles that rise round the gate. */
static void add_warp_signs(cast *self, uint32_t number, mat4s pose, uint32_t stars,
                           detail fineness) {
    static const vec2s places[2][3] = {{{{-1.1F, 3.55F}}, {{1.1F, 3.55F}}},
                                       {{{-1.15F, 3.62F}}, {{0, 3.9F}}, {{1.15F, 3.62F}}}};
    float time = self->list->seconds;
    for (uint32_t star = 0; star < stars; star++) {
        vec2s place = places[stars - 2][star];
        mat4s spun = glms_rotate_y(glms_translate(pose, xyz(place.x, place.y, 0)),
                                   0.8F * sinf(time * 2.5F + (float)star));
        cast_add(self, MODEL_STAR, fineness, glms_scale_uni(spun, 0.3F), 0);
    }
    for (uint32_t index = 0; index < 8 * stars; index++) {
        float age = time / 1.4F + scatter(number, index);
        vec3s share = scatter_in_cube(number + (uint32_t)age * 31, index);
        age = fraction(age);
        float x = (index % 2 ? 1 : -1) * (share.y > 0.6F ? 1.5F * share.x : 0.9F + 0.7F * share.x);
        vec3s place = glms_mat4_mulv3(pose, xyz(x, 3.4F * share.y + 0.6F * age, share.z - 0.5F), 1);
        add_sprite(self, SPRITE_TWINKLE, place, 0.21F * sinf(age * GLM_PIf),
                   rgba(index % 3 ? 0xffe46b : 0xffffff, 1));
    }
}

void cast_add_goal(cast *self, uint32_t number, mat4s pose, bool open) {
    const tr_node_description *node = cast_node(self, number);
    uint32_t rank = (uint32_t)glm_clamp((float)node->warp, 1, 3);
    uint32_t colour = goal_colour(rank, open);
    detail fineness = cast_detail(self, origin_of(pose), 0.6F);
    breach torn = breach_of(self, number, pose);
    float opened = cast_since(self, number, TR_EVENT_GOAL_OPENED);
    float flash = fmaxf(expf(-4 * opened), torn.age < 0 ? 0 : 0.6F * expf(-5 * torn.age));
    instance *gate = cast_add(self, (model)(MODEL_GOAL + rank - 1), fineness, pose, colour);
    gate->custom.x = flash;
    gate->custom.y *= open ? 1 : 0;
    float turn = open ? 0.3F * sinf(self->list->seconds * 1.6F) : 0;
    turn += torn.age < 0 ? 0 : 4 * FULL_TURN * (1 - expf(-1.2F * torn.age));
    cast_add(self, MODEL_EMBLEM, fineness,
             glms_scale_uni(glms_rotate_z(glms_translate_y(pose, 2.73F), turn), 0.31F), 0);
    if (!open) {
        add_lock(self, node->quota, pose, fineness);
        return;
    }
    add_tape_half(self, pose, -1, torn, colour);
    add_tape_half(self, pose, 1, torn, colour);
    if (rank > 1) {
        add_warp_signs(self, number, pose, rank, fineness);
    }
}
