#include "document/medals.h"

const char *const tr_medal_names[TR_MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};

tr_medal tr_medal_for(const tr_medals *medals, uint64_t time_ms) {
    for (tr_medal medal = TR_MEDAL_GOLD; medal > TR_MEDAL_NONE; medal--) {
        if (medals->time_ms[medal] != 0 && time_ms <= medals->time_ms[medal]) {
            return medal;
        }
    }
    return TR_MEDAL_NONE;
}
