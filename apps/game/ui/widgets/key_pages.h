/* The characters on the keyboard that is drawn on the screen. */
#ifndef GAME_UI_WIDGETS_KEY_PAGES_H
#define GAME_UI_WIDGETS_KEY_PAGES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    KEY_PAGES = 4,
    KEY_COLUMNS = 11,
    KEY_KANA_MARK = 0x309b /* writes nothing, but changes the kana before it */
};

/* A few of its letters, to name it in any language. */
const char *key_page_name(int page);
int key_page_rows(int page);
/* Keys are counted along the rows. Shifted, hiragana become katakana. */
uint32_t key_page_character(int page, bool shifted, int key);

/* The next of a kana's plain, small and voiced forms. Any other character stays as it is. */
uint32_t kana_next_form(uint32_t character);

#endif
