/* The times that earn a stage's medals. They are metadata, so changing them keeps every record. */
#ifndef TR_DOCUMENT_MEDALS_H
#define TR_DOCUMENT_MEDALS_H

#include <stdint.h>

typedef enum tr_medal {
    TR_MEDAL_NONE,
    TR_MEDAL_BRONZE,
    TR_MEDAL_SILVER,
    TR_MEDAL_GOLD,
    TR_MEDAL_COUNT
} tr_medal;

typedef struct tr_medals {
    uint32_t time_ms[TR_MEDAL_COUNT]; /* at most this; 0 where the medal is not offered */
} tr_medals;

/* "none", "bronze", "silver" and "gold". */
extern const char *const tr_medal_names[TR_MEDAL_COUNT];

/* Gold is the time of the autopilot's cautious run, silver 1.3 times that and bronze 1.7 times,
 * each rounded up to a tenth of a second. */
tr_medals tr_medals_from_run(uint64_t cautious_ms);

/* The best medal that a finish in this time earns. */
tr_medal tr_medal_for(const tr_medals *medals, uint64_t time_ms);

#endif
