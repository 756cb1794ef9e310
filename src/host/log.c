#include "host/log.h"

#include "base/memory.h"
#include "base/text.h"
#include "format/replay.h"
#include "host/last_gate.h"
#include "os/append_file.h"
#include "os/calendar.h"
#include "os/file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whether a text begins with the date and time with which log_event() begins a line. */
static bool begins_as_entry(const char *text)
{
    for (const char *shape = "0000-00-00T00:00:00"; *shape; shape++, text++)
        if (*shape == '0' ? !isdigit((unsigned char)*text) : *text != *shape)
            return false;
    return true;
}

bool log_is_other_file(const char *path)
{
    char start[256] = "";
    struct stat info;
    int fd =
        stat(path, &info) == 0 && S_ISREG(info.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;

    if (fd < 0)
        return false;
    bool other = read(fd, start, sizeof start - 1) > 0 && !begins_as_entry(start) &&
                 !strstr(start, "logfile turned over"); /* as newsyslog begins one */

    close(fd);
    return other;
}

/* Takes the details. Returns whether there is a log at `path` that could be opened. */
static bool add_line(const char *path, const char *event, json_t *details)
{
    int fd = *path ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR) : -1;
    char *text = json_dumps(details, JSON_COMPACT | JSON_ENSURE_ASCII);
    char date[DATE_SIZE], line[4 * PATH_SIZE];

    calendar_format_utc(date, calendar_now());
    text_format(line, sizeof line, "%s %s %.*s\n", date, event, 3 * PATH_SIZE, text ? text : "{}");
    if (fd >= 0) {
        int lock = append_file_await(path); /* against log_rewrite() */

        file_write_all(fd, line, strlen(line));
        if (lock >= 0)
            close(lock);
        close(fd);
    }
    free(text);
    json_decref(details);
    return fd >= 0;
}

void log_event(const char *event, json_t *details)
{
    add_line(last_gate_options()->log, event, details);
}

void log_operator(const char *command, const char *failure)
{
    const char *user = getenv("SUDO_USER");
    char path[PATH_SIZE], clean[sizeof(struct error)], by[LABEL_SIZE];
    struct error ignored;

    text_clean(clean, sizeof clean, command);
    text_clean(by, sizeof by, user ? user : "");

    json_t *details =
        json_pack("{s:s, s:s*, s:s*}", "command", clean, "by", *by ? by : NULL, "reason", failure);
    if (!add_line(last_gate_options()->log, "admin", json_incref(details)) &&
        dirs_path(path, DIR_STATE, "gate.log", &ignored) && file_make_parents(path, &ignored) &&
        !log_is_other_file(path))
        add_line(path, "admin", json_incref(details));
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

/* An entry that was cut short cannot be edited, and so is dropped. Any other line is kept. */
static void edit_lines(FILE *in, FILE *out, log_editor *edit, void *context)
{
    char *line = NULL;
    size_t capacity = 0;

    for (ssize_t length; (length = getline(&line, &capacity, in)) > 0;) {
        if (!begins_as_entry(line)) {
            fwrite(line, 1, (size_t)length, out);
            continue;
        }
        size_t start = strcspn(line, "{");
        json_t *details = json_loads(line + start, 0, NULL);

        if (details && edit(context, details)) {
            fwrite(line, 1, start, out);
            json_dumpf(details, out, JSON_COMPACT | JSON_ENSURE_ASCII);
            fputc('\n', out);
        }
        json_decref(details);
    }
    free(line);
}

/* The log is rewritten in place, since the account may have no right to make files beside it. */
bool log_rewrite(const char *path, log_editor *edit, void *context, struct error *error)
{
    struct stat info;

    if (stat(path, &info) != 0)
        return errno == ENOENT || file_error(error, path);
    if (!S_ISREG(info.st_mode))
        return true;

    int fd = append_file_await(path);
    FILE *log = fd >= 0 ? fdopen(fd, "r+") : NULL;
    if (!log)
        return file_error(error, path);

    char *text = NULL;
    size_t size = 0;
    FILE *edited = xopen_memstream(&text, &size);

    edit_lines(log, edited, edit, context);
    fclose(edited);

    bool ok = (!ferror(log) && fseek(log, 0, SEEK_SET) == 0 && fwrite(text, 1, size, log) == size &&
               fflush(log) == 0 && ftruncate(fd, (off_t)size) == 0) ||
              file_error(error, path);
    fclose(log);
    free(text);
    return ok;
}
