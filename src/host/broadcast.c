#include "host/broadcast.h"

#include "base/text.h"
#include "base/translate.h"
#include "host/quota.h"
#include "host/visitor.h"
#include "os/entropy.h"
#include "os/file.h"

#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const char listeners[] = "listeners";

/* The file as it was last read: a number that is new for each broadcast, a space, and the line. */
static char heard[CHAT_SIZE + 16];

void broadcast_listen(void)
{
    static struct append_file lock = {.fd = -1};

    broadcast_take();
    if (visitor_is_hosted() && lock.fd < 0)
        quota_take_shared(&lock, listeners, SHRT_MAX);
}

const char *broadcast_take(void)
{
    char path[PATH_SIZE];
    struct error ignored;
    size_t size;
    char *text = visitor_is_hosted() && visitor_host_path(path, &ignored, "host/broadcast")
                     ? file_read(path, sizeof heard - 1, &size, &ignored)
                     : NULL;
    bool is_new = text && strchr(text, ' ') && strcmp(text, heard) != 0;

    if (is_new)
        text_clean(heard, sizeof heard, text);
    free(text);
    return is_new ? strchr(heard, ' ') + 1 : NULL;
}

bool broadcast_send(const char *line, struct error *error)
{
    char path[PATH_SIZE], clean[BROADCAST_BYTES + 1], text[sizeof heard];
    size_t count;

    if (!text_trim(clean, sizeof clean, line) || !*clean)
        return error_set(error, _("a broadcast is a line of 1 to %d bytes"), BROADCAST_BYTES);
    text_format(text, sizeof text, "%" PRIu32 " %s", entropy_seed(), clean);
    if (!visitor_host_path(path, error, "host/broadcast") ||
        !file_replace(path, text, strlen(text), error))
        return false;

    struct quota_holder *holders = quota_holders(listeners, &count);
    for (size_t i = 0; i < count; i++)
        kill(holders[i].pid, SIGWINCH);
    free(holders);
    return true;
}
