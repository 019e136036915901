/* What a server says, and what a player types as its address. */
#include <stdlib.h>
#include <string.h>

#include "format/text/encoding.h"
#include "net/boards/client.h"
#include "support/testing.h"

#define HASH "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static const char listing[] =
    "{\"total\": 1, \"stages\": [{\"hash\": \"" HASH "\", \"kind\": \"stage\", \"name\": \"Hill\","
    " \"names\": {\"ja\": 7, \"de\": \"H\\u00fcgel\"}, \"author\": \"A\\u001b\\u202eB\","
    " \"description\": \"One\\ntwo\", \"pack_bytes\": 5, \"players\": 0}]}";

static void test_a_stage_is_named_in_the_players_language(void **unused) {
    (void)unused;
    const char *cases[][2] = {{"de_DE", "Hügel"}, {"de", "Hügel"}, {"ja", "Hill"}, {NULL, "Hill"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        tr_answer answer = {.language = cases[index][0]};
        assert_true(tr_read_answer(&answer, TR_ANSWER_STAGES, listing, strlen(listing)));
        const tr_shared_stage *stage = answer.items.items;
        assert_string_equal(stage->name, cases[index][1]);
        assert_string_equal(stage->author, "A  B");
        tr_answer_release(&answer);
    }
}

static void test_any_changed_byte_is_refused_or_harmless(void **unused) {
    (void)unused;
    int read = 0;
    for (size_t place = 0; listing[place]; place++) {
        for (const char *byte = "\"-9/n{\xff"; *byte; byte++) {
            char changed[sizeof listing];
            memcpy(changed, listing, sizeof listing);
            changed[place] = *byte;
            tr_answer answer = {.language = "de"};
            if (tr_read_answer(&answer, TR_ANSWER_STAGES, changed, strlen(listing))) {
                const tr_shared_stage *stage = answer.items.items;
                assert_true(tr_is_hexadecimal(stage->hash, 64) && stage->pack_bytes >= 0);
                for (const char *text = stage->author; *text;) {
                    assert_false(tr_disturbs_text(tr_next_character(&text)));
                }
                read++;
            }
            tr_answer_release(&answer);
        }
    }
    assert_in_range(read, 1, 4 * sizeof listing);
}

static void test_an_address_has_one_spelling(void **unused) {
    (void)unused;
    const char *cases[][2] = {{"Example.org", "https://example.org"},
                              {" HTTPS://Example.org:443/Club/ ", "https://example.org/Club"},
                              {"example.org:443", "https://example.org"},
                              {"192.168.1.5:8470", "http://192.168.1.5:8470"},
                              {"[::1]", "https://[::1]"},
                              {"[::1]:8470/", "http://[::1]:8470"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char url[TR_URL_SIZE];
        char again[TR_URL_SIZE];
        assert_true(tr_tidy_url(url, cases[index][0]) && tr_tidy_url(again, url));
        assert_string_equal(url, cases[index][1]);
        assert_string_equal(again, url);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_stage_is_named_in_the_players_language),
        cmocka_unit_test(test_any_changed_byte_is_refused_or_harmless),
        cmocka_unit_test(test_an_address_has_one_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
