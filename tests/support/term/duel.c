#include "support/term/duel.h"

#include "base/text.h"
#include "os/file.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SHOT "{\"t\":\"shot\""

enum { FINGER_MS = 10 }; /* keys that come faster than this are taken for a paste */

struct pty *duel_start(const struct pty_options *options)
{
    struct pty *pty = pty_run_with(options ? options : &(struct pty_options){0}, DUEL, "Ana", "Bo");

    pty_wait(pty, "ANGLE");
    return pty;
}

int duel_shots(void)
{
    char *text = test_read(DUEL_FILE, NULL);
    int count = 0;

    for (const char *at = text; (at = strstr(at, SHOT)); at++)
        count++;
    free(text);
    return count;
}

int duel_last(const char *key)
{
    char *text = test_read(DUEL_FILE, NULL), member[32];
    const char *shot = text;

    for (const char *at = text; (at = strstr(at, SHOT)); at++)
        shot = at;
    text_format(member, sizeof member, "\"%s\":", key);

    const char *found = strstr(shot, member);
    int number = found ? (int)strtol(found + strlen(member), NULL, 10) : 0;
    free(text);
    return number;
}

static bool has_shots(struct pty *pty, const void *count)
{
    (void)pty;
    return duel_shots() >= *(const int *)count;
}

void duel_wait_shots(struct pty *pty, int count)
{
    pty_wait_until(pty, has_shots, &count, "a shot");
}

void duel_expect_shots(struct pty *pty, int count)
{
    pty_sync(pty);
    ck_assert_int_eq(duel_shots(), count);
    pty_pass(FINGER_MS);
}

int duel_gauge(struct pty *pty)
{
    const char *row = strstr(pty_text(pty), "POWER");

    if (!row)
        return -1;

    const char *at = strchr(row, '\n');
    while (at[-1] == ' ')
        at--;
    while (isdigit((unsigned char)at[-1]))
        at--;
    return (int)strtol(at, NULL, 10);
}

void duel_settings(const char *text)
{
    struct error error;

    ck_assert(file_replace(SETTINGS_FILE, text, strlen(text), &error));
}
