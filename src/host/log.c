#include "host/log.h"

#include "base/text.h"
#include "format/replay.h"
#include "host/visitor.h"
#include "os/calendar.h"
#include "os/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void log_event(const char *event, json_t *details)
{
    const struct visitor *visitor = visitor_current();
    int fd = visitor && *visitor->log
                 ? open(visitor->log, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)
                 : -1;
    char *text = json_dumps(details, JSON_COMPACT | JSON_ENSURE_ASCII);
    char date[DATE_SIZE], line[4 * PATH_SIZE];

    calendar_format_utc(date, time(NULL));
    text_format(line, sizeof line, "%s %s %.*s\n", date, event, 3 * PATH_SIZE, text ? text : "{}");
    if (fd >= 0) {
        file_write_all(fd, line, strlen(line));
        close(fd);
    }
    free(text);
    json_decref(details);
}

void log_visitor(const char *event, const char *key, const char *text)
{
    const struct visitor *visitor = visitor_current();
    char clean[sizeof(struct error)];

    text_clean(clean, sizeof clean, text);
    if (visitor)
        log_event(event, json_pack("{s:s, s:s, s:s}", "visitor", visitor->id, "fingerprint",
                                   visitor->fingerprint, key, clean));
}
