#include "support/room/gate.h"

#include "base/text.h"
#include "os/child.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void gate_require(void)
{
    test_require_program("ssh-keygen");
}

void gate_ask(const char *who, const char *words)
{
    char path[64], text[256];

    text_format(path, sizeof path, "%s.pub", who);
    if (access(path, F_OK) != 0)
        child_first_line(text, sizeof text,
                         (const char *const[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C",
                                               "", "-f", who, NULL});

    char *key = test_read(path, NULL);
    text_format(text, sizeof text, "publickey %.*s\n", (int)(strrchr(key, ' ') - key), key);
    free(key);
    text_format(path, sizeof path, "%s.auth", who);
    if (access(path, F_OK) != 0)
        test_write(path, text);
    setenv("SSH_USER_AUTH", path, 1);
    setenv("SSH_ORIGINAL_COMMAND", words, 1);
}

json_t *gate_json(struct process process)
{
    ck_assert_msg(process.status == 0, "%s", process.err);

    json_t *json = json_loads(process.out, 0, NULL);
    ck_assert_msg(json, "%s", process.out);
    test_process_free(&process);
    return json;
}
