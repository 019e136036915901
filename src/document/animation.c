/* Materials are animated by the same curves as nodes, so that the two keep step. */
#include "stage/animation.h"

#include <trundle/real.h>

#include "document/document.h"

typedef struct tr_baked_looks {
    tr_animation timing; /* with no curves of its own */
    tr_curve curves[TR_LOOK_COUNT];
} tr_baked_looks;

static tr_fixed last_time(const tr_curve_description *curves, size_t count) {
    tr_fixed last = TR_ZERO;
    for (const tr_curve_description *curve = curves; curve < curves + count; curve++) {
        if (curve->key_count > 0) {
            last = tr_maximum(last, curve->keys[curve->key_count - 1].point.time);
        }
    }
    return last;
}

tr_fixed tr_animation_duration(const tr_document_animation *animation) {
    tr_fixed looks = last_time(animation->looks, TR_LOOK_COUNT);
    bool later = tr_less(last_time(animation->play.channels, TR_CHANNEL_COUNT), looks);
    return later ? tr_maximum(looks, animation->play.duration) : animation->play.duration;
}

static tr_animation time_looks(const tr_document_animation *animation) {
    const tr_animation_description *play = &animation->play;
    tr_fixed duration =
        tr_maximum(tr_animation_duration(animation), last_time(play->channels, TR_CHANNEL_COUNT));
    bool repeats =
        play->loop != TR_ONCE && play->loop_start.raw >= 0 && tr_less(play->loop_start, duration);
    return (tr_animation){.loop = repeats ? play->loop : TR_ONCE,
                          .loop_start = repeats ? play->loop_start : TR_ZERO,
                          .duration = duration};
}

bool tr_animation_bake_looks(tr_document_animation *animation, tr_arena *arena, uint32_t *budget) {
    tr_baked_looks *baked = NULL;
    animation->baked = NULL;
    for (int look = 0; look < TR_LOOK_COUNT; look++) {
        if (animation->looks[look].key_count == 0) {
            continue;
        }
        baked = baked ? baked : TR_ARENA_ARRAY(arena, tr_baked_looks, 1);
        if (baked &&
            !tr_curve_bake(arena, &animation->looks[look], false, budget, &baked->curves[look])) {
            return false;
        }
    }
    if (baked) {
        baked->timing = time_looks(animation);
    }
    animation->baked = baked;
    return true;
}

tr_looks tr_document_looks(const tr_document *document, const tr_material *material,
                           tr_fixed seconds) {
    tr_looks looks = material->looks;
    const tr_baked_looks *baked =
        material->animation ? document->animations[material->animation - 1].baked : NULL;
    if (!baked) {
        return looks;
    }
    tr_fixed time = tr_animation_seek(&baked->timing, seconds, false).time;
    for (int look = 0; look < TR_LOOK_COUNT; look++) {
        if (baked->curves[look].count > 0) {
            const tr_piece *piece = tr_curve_piece(&baked->curves[look], time);
            looks.values[look] = (float)tr_fixed_to_double(tr_piece_value(piece, time));
        }
    }
    return looks;
}
