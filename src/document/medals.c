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

tr_medals tr_medals_from_run(uint64_t cautious_ms) {
    static const uint64_t tenths[TR_MEDAL_COUNT] = {0, 17, 13, 10};
    tr_medals medals = {{0}};
    for (tr_medal medal = TR_MEDAL_GOLD; medal > TR_MEDAL_NONE; medal--) {
        uint64_t time_ms = (cautious_ms * tenths[medal] + 999) / 1000 * 100;
        medals.time_ms[medal] = time_ms < UINT32_MAX ? (uint32_t)time_ms : UINT32_MAX;
    }
    return medals;
}
