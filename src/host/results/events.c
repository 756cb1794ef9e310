#include "host/results/events.h"

#include "base/text.h"
#include "host/last_gate.h"
#include "host/log.h"
#include "os/calendar.h"
#include "os/child.h"
#include "os/clock.h"
#include "os/file.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WAITING = 10000, NAME_BYTES = 64 };

/* Counts the waiting events, and gives the name that sorts first. A name begins with its due time.
 */
static int survey(char first[NAME_BYTES])
{
    char path[PATH_SIZE];
    struct error ignored;
    DIR *folder = visitor_host_path(path, &ignored, "host/events") ? opendir(path) : NULL;
    int count = 0;

    for (const struct dirent *file; folder && (file = readdir(folder));)
        if (isdigit((unsigned char)*file->d_name) &&
            (count++ == 0 || strcmp(file->d_name, first) < 0))
            text_format(first, NAME_BYTES, "%s", file->d_name);
    if (folder)
        closedir(folder);
    return count;
}

bool events_find_due(char path[PATH_SIZE])
{
    char first[NAME_BYTES];
    struct error ignored;

    return survey(first) > 0 && strtoll(first, NULL, 10) <= calendar_now() &&
           visitor_host_path(path, &ignored, "host/events/%s", first);
}

void events_wake(void)
{
    char path[PATH_SIZE];
    struct child child;
    struct error ignored;

    if (*last_gate_options()->on_event && events_find_due(path) &&
        child_start(&child, (const char *const[]){child_self(), "admin", "events", NULL},
                    CHILD_DETACHED, &ignored))
        child_end(&child);
}

/* Takes the reference to `event`. */
static void add(json_t *event, time_t due)
{
    static int serial;
    char path[PATH_SIZE], first[NAME_BYTES];
    char *text = *last_gate_options()->on_event ? json_dumps(event, JSON_COMPACT) : NULL;
    struct error error = {"too many events are waiting"};

    if (text &&
        !(survey(first) < MOST_WAITING &&
          visitor_host_path(path, &error, "host/events/%012lld-%015lld-%ld-%06d", (long long)due,
                            (long long)clock_ms(), (long)getpid(), serial++) &&
          file_replace(path, text, strlen(text), &error)))
        log_event("fault", json_pack("{s:s}", "reason", error.text));
    free(text);
    json_decref(event);
    events_wake();
}

void events_result(const char *id, time_t public_at)
{
    time_t now = calendar_now();

    add(json_pack("{s:s}", "result", id), public_at > now ? public_at : now);
}

void events_turn_due(const char *player, const char *opponent, const char *code, time_t deadline)
{
    if (*player)
        add(json_pack("{s:s, s:s, s:s, s:I}", "player", player, "opponent", opponent, "code", code,
                      "deadline", (json_int_t)deadline),
            calendar_now());
}
