#include "ui/widgets/key_pages.h"

#include <stddef.h>

#include "format/text/encoding.h"

enum {
    FIRST_HIRAGANA = 0x3041,
    LAST_HIRAGANA = 0x3096,
    TO_KATAKANA = 0x60
};

static const struct {
    const char *name;
    int rows;
    const char *plain, *shifted;
} pages[KEY_PAGES] = {
    {"abc", 4, "1234567890-qwertyuiop/asdfghjkl:@zxcvbnm,._?",
     "!\"#$%&*+()=QWERTYUIOP~ASDFGHJKL;'ZXCVBNM[]<>"},
    {"äéñ", 4, "áàâäãåæçéèêëíìîïñóòôöõøœßúùûüýÿ¿¡ąćčęłńřśšżž",
     "ÁÀÂÄÃÅÆÇÉÈÊËÍÌÎÏÑÓÒÔÖÕØŒßÚÙÛÜÝŸ«»ĄĆČĘŁŃŘŚŠŻŽ"},
    {"かな", 5,
     "あかさたなはまやらわー"
     "いきしちにひみゆりを、"
     "うくすつぬふむよるん。"
     "えけせてねへめ！れ「・"
     "おこそとのほも？ろ」゛",
     NULL},
    {"абв", 4, "іїєґўё-,.!?йцукенгшщзхфывапролджэячсмитьбюъ'",
     "ІЇЄҐЎЁ№;:«»ЙЦУКЕНГШЩЗХФЫВАПРОЛДЖЭЯЧСМИТЬБЮЪ\""},
};

const char *key_page_name(int page) {
    return pages[page].name;
}

int key_page_rows(int page) {
    return pages[page].rows;
}

static bool is_hiragana(uint32_t character) {
    return character >= FIRST_HIRAGANA && character <= LAST_HIRAGANA;
}

uint32_t key_page_character(int page, bool shifted, int key) {
    const char *keys = shifted && pages[page].shifted ? pages[page].shifted : pages[page].plain;
    uint32_t character = 0;
    for (int index = 0; index <= key; index++) {
        character = *keys ? tr_next_character(&keys) : 0;
    }
    return shifted && is_hiragana(character) ? character + TO_KATAKANA : character;
}

uint32_t kana_next_form(uint32_t character) {
    /* Each run of forms ends with its first again. */
    const char *forms = "あぁあいぃいうぅゔうえぇえおぉおかがかきぎきくぐくけげけこごこ"
                        "さざさしじしすずすせぜせそぞそただたちぢちつっづつてでてとどと"
                        "はばぱはひびぴひふぶぷふへべぺへほぼぽほやゃやゆゅゆよょよわゎわ";
    uint32_t offset = is_hiragana(character - TO_KATAKANA) ? TO_KATAKANA : 0;
    while (*forms) {
        if (tr_next_character(&forms) + offset == character) {
            return tr_next_character(&forms) + offset;
        }
    }
    return character;
}
