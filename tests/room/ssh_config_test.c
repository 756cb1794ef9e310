/* ssh works as people have configured it. The ssh here is a script, but the keys are real. */
#include "base/hash.h"
#include "base/text.h"
#include "host/identity/ssh_key.h"
#include "host/visitor_home.h"
#include "os/file.h"
#include "support/room/real_room.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(ssh_is_told_to_leave_out_what_is_meant_for_logins)
{
    test_write("config", "Host far\nRemoteCommand tmux\nControlMaster auto\nRequestTTY "
                         "force\nLocalForward 9 localhost:9\n");
    setenv("NEODEOL_SSH", "exec >asked; ssh -G -F config", 1);
    assert_run(test_run("rooms", "far:"), 1, "closed");

    char *asked = test_read("asked", NULL);
    assert_contains(asked, "controlmaster false");
    assert_contains(asked, "requesttty false");
    ck_assert(!strstr(asked, "tmux") && !strstr(asked, "localforward"));
    free(asked);
}
END_TEST

START_TEST(what_ssh_says_while_it_waits_is_shown_as_text)
{
    setenv("NEODEOL_SSH", "printf 'Touch \\033[2Jyour key: ' >&2; cat >/dev/null; :", 1);

    struct pty *pty = _i ? pty_run("join", "far:K7QM2") : pty_run("rooms", "far:");
    pty_wait(pty, "[2Jyour key:");
    ck_assert(pty_shows(pty, "Touch"));
    pty_free(pty);
}
END_TEST

/* "TYPE BASE64" from a file of ssh-keygen's, to free(). */
static char *key_in(const char *path)
{
    char *key = test_read(path, NULL);

    *strpbrk(strchr(key, ' ') + 1, " \n") = '\0';
    return key;
}

static char *certify(const char *type, int serial)
{
    char command[512];

    text_format(command, sizeof command,
                "{ test -f ca || ssh-keygen -q -N '' -t ed25519 -f ca; } && "
                "{ test -f key || ssh-keygen -q -N '' -t %s -f key; } && "
                "ssh-keygen -q -s ca -I ana -z %d key.pub",
                type, serial);
    ck_assert_int_eq(system(command), 0); /* NOLINT(cert-env33-c): the words are the test's own */
    return key_in("key-cert.pub");
}

START_TEST(a_certificate_stands_for_its_key)
{
    static const char *const types[] = {"ed25519", "ecdsa", "rsa -b 1024"};
    char *certificate = certify(types[_i], 1), *key = key_in("key.pub"),
         *plain = ssh_key_plain(certificate);

    ck_assert_str_eq(plain, key);
    free(plain);
    certificate[60] = '\0';
    plain = ssh_key_plain(certificate);
    ck_assert_str_eq(plain, certificate);
    free(plain);
    free(key);
    free(certificate);
}
END_TEST

/* Release 1.0 named a home after the whole certificate. */
static void make_old_home(char id[LABEL_SIZE], const char *certificate)
{
    char path[PATH_SIZE];
    struct error error;
    uint32_t hash = FNV_OFFSET;

    for (const char *c = certificate; *c; c++)
        hash = fnv_byte(hash, (uint8_t)*c);
    text_format(id, LABEL_SIZE, "%08x-0", hash);
    text_format(path, sizeof path, ".local/share/neodeol/visitors/%s/key", id);
    ck_assert(file_make_parents(path, &error));
    test_write(path, certificate);
}

START_TEST(a_renewed_certificate_keeps_its_home_even_from_release_1_0)
{
    char *old = certify("ed25519", 1), *renewed = certify("ed25519", 2);
    char home[PATH_SIZE], first[LABEL_SIZE], id[LABEL_SIZE], key_id[LABEL_SIZE];
    struct error error;

    if (_i)
        make_old_home(first, old);
    else
        ck_assert(visitor_home_find(home, first, key_id, old, &error));
    for (int visit = 0; visit < 3; visit++) {
        ck_assert(visitor_home_find(home, id, key_id, visit < 2 ? renewed : old, &error));
        ck_assert_str_eq(id, first);
    }
    ck_assert(visitor_home_find(home, id, key_id, "ssh-ed25519 AAAA", &error));
    ck_assert_str_ne(id, first);
    free(old);
    free(renewed);
}
END_TEST

void add_tests(TCase *tests)
{
    test_require_program("ssh");
    test_require_program("ssh-keygen");
    real_room_prepare(tests);
    tcase_add_test(tests, ssh_is_told_to_leave_out_what_is_meant_for_logins);
    tcase_add_loop_test(tests, what_ssh_says_while_it_waits_is_shown_as_text, 0, 2);
    tcase_add_loop_test(tests, a_certificate_stands_for_its_key, 0, 3);
    tcase_add_loop_test(tests, a_renewed_certificate_keeps_its_home_even_from_release_1_0, 0, 2);
}
