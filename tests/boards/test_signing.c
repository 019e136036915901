#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "net/boards/signing.h"
#include "support/testing.h"

static char folder[] = "/tmp/trundle-identity-XXXXXX";
static char path[64];

static int make_folder(void **unused) {
    (void)unused;
    return !mkdtemp(folder) || snprintf(path, sizeof path, "%s/" TR_IDENTITY_FILE, folder) < 0;
}

static int remove_folder(void **unused) {
    (void)unused;
    unlink(path);
    return rmdir(folder);
}

static void write_key(const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void a_key_is_made_once_and_kept_private(void **unused) {
    (void)unused;
    tr_identity first;
    tr_identity second;
    struct stat facts;
    assert_true(tr_identity_open(&first, path, NULL));
    assert_true(tr_identity_open(&second, path, NULL));
    assert_string_equal(first.key, second.key);
    assert_int_equal(stat(path, &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
}

static void a_damaged_key_is_left_alone(void **unused) {
    (void)unused;
    tr_identity identity;
    struct stat facts;
    write_key("trundle-identity-1 9d61");
    assert_false(tr_identity_open(&identity, path, NULL));
    assert_int_equal(stat(path, &facts), 0);
    assert_int_equal(facts.st_size, 23);
}

static void a_signature_covers_every_part(void **unused) {
    (void)unused;
    tr_identity identity;
    write_key("\xEF\xBB\xBFtrundle-identity-1 "
              "9D61B19DEFFD5A60BA844AF492EC2CC44449C5697B326919703BAC031CAE7F60\r\n");
    assert_true(tr_identity_open(&identity, path, NULL));
    assert_memory_equal(identity.key, "d75a980182b10ab7", 16); /* RFC 8032's first key */
    const tr_signed_request sent = {"ab", "POST", "/v1/runs", "run", 3};
    char header[TR_SIGNATURE_HEADER_SIZE];
    tr_signer signer;
    assert_true(tr_sign_request(header, &identity, "HTTPS://Club.example:443/x", 77, &sent));
    assert_true(tr_check_signature(&signer, header, &sent));
    assert_string_equal(signer.key, identity.key);
    assert_string_equal(signer.host, "club.example");
    assert_int_equal(signer.time, 77);
    const tr_signed_request others[] = {{"ac", "POST", "/v1/runs", "run", 3},
                                        {"ab", "PUT", "/v1/runs", "run", 3},
                                        {"ab", "POST", "/v1/runs?contest=1", "run", 3},
                                        {"ab", "POST", "/v1/runs", "ran", 3}};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++) {
        assert_false(tr_check_signature(&signer, header, &others[index]));
    }
    for (char *next = header; *next; next++) {
        char kept = *next;
        *next = kept == '1' ? '2' : '1';
        assert_false(tr_check_signature(&signer, header, &sent));
        *next = kept;
    }
}

/* Games of version 1 sign like this for good. */
static void a_request_of_version_1_is_accepted(void **unused) {
    (void)unused;
    static const char header[] = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a "
                                 "1700000000 c9da01b61fbff853d278300de70841a4 club.example:8470 "
                                 "e951a919e331caa12029b0e15c816ac969e3cd9f4768d12d341b8412bcad8d6d"
                                 "1450bd1f116632f4613ce3c3c312e328ca399988c08033aceb315b5f53e06d05";
    const tr_signed_request sent = {"0123456789abcdef0123456789abcdef", "POST",
                                    "/v1/runs?contest=1", "run", 3};
    tr_signer signer;
    assert_true(tr_check_signature(&signer, header, &sent));
    assert_memory_equal(signer.key, header, TR_KEY_TEXT_SIZE - 1);
    assert_int_equal(signer.time, 1700000000);
    assert_string_equal(signer.host, "club.example:8470");
    assert_string_equal(signer.nonce, "c9da01b61fbff853d278300de70841a4");
}

static void names_are_short_visible_lines(void **unused) {
    (void)unused;
    const char *good[] = {"A", "=<b>'x\" y", "ころがり", "12345678901234567890123456789012"};
    const char *bad[] = {"",     " a",           "a ", "a\nb",
                         "\xFF", "\xE2\x80\x8B", "\t", "123456789012345678901234567890123"};
    for (size_t index = 0; index < sizeof good / sizeof *good; index++) {
        assert_true(tr_is_player_name(good[index]));
    }
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        assert_false(tr_is_player_name(bad[index]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_made_once_and_kept_private),
        cmocka_unit_test(a_damaged_key_is_left_alone),
        cmocka_unit_test(a_signature_covers_every_part),
        cmocka_unit_test(a_request_of_version_1_is_accepted),
        cmocka_unit_test(names_are_short_visible_lines),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
