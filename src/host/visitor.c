#include "host/visitor.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "library/library.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How a gate tells the relays and referees that it starts whom they serve. */
static const char variable[] = "NEODEOL_VISITOR";

/* The variables that are set or cleared for a visitor. */
static const char *const replaced[] = {"HOME",          "USER",           "XDG_CONFIG_HOME",
                                       "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"};

/* Names the variable that keeps the account's own value of one of `replaced`. */
static void name_keeper(char keeper[LABEL_SIZE], int index)
{
    text_format(keeper, LABEL_SIZE, "NEODEOL_ACCOUNT_%s", replaced[index]);
}

/* Gives the variable `to` the value of `from`, or none if that has none, and clears `from`. */
static void move_variable(const char *from, const char *to)
{
    const char *value = getenv(from);

    if (value)
        setenv(to, value, 1);
    else
        unsetenv(to);
    unsetenv(from);
}

void visitor_become(const struct visitor *visitor, const char *home)
{
    json_t *json =
        json_pack("[s i i i s s [i i i s s s s s s]]", visitor->id, visitor->idle, visitor->rooms,
                  visitor->disk, visitor->address, visitor->rooms_folder, visitor->port,
                  visitor->host_rooms, visitor->archive, visitor->key_id, visitor->fingerprint,
                  visitor->data, visitor->log, visitor->motd, visitor->on_event);
    char *text = json_dumps(json, JSON_COMPACT), keeper[LABEL_SIZE];

    for (int i = 0; i < COUNT_OF(replaced) && !getenv(variable); i++) {
        name_keeper(keeper, i);
        move_variable(replaced[i], keeper);
    }
    setenv(variable, text, 1);
    setenv("HOME", home, 1);
    setenv("USER", GUEST_NAME, 1); /* a player's name until they choose one */
    free(text);
    json_decref(json);
}

void visitor_leave(void)
{
    char keeper[LABEL_SIZE];

    for (int i = 0; i < COUNT_OF(replaced) && getenv(variable); i++) {
        name_keeper(keeper, i);
        move_variable(keeper, replaced[i]);
    }
    unsetenv(variable);
}

/* A gate that was started before an upgrade gives fewer members. */
static void read_host(struct visitor *visitor, json_t *json)
{
    const char *key_id = "", *fingerprint = "", *data = "", *log = "", *motd = "", *on_event = "";

    json_unpack(json, "[i i i s s s s s s]", &visitor->port, &visitor->host_rooms,
                &visitor->archive, &key_id, &fingerprint, &data, &log, &motd, &on_event);
    text_format(visitor->key_id, sizeof visitor->key_id, "%s", key_id);
    text_format(visitor->fingerprint, sizeof visitor->fingerprint, "%s", fingerprint);
    text_format(visitor->data, sizeof visitor->data, "%s", data);
    text_format(visitor->log, sizeof visitor->log, "%s", log);
    text_format(visitor->motd, sizeof visitor->motd, "%s", motd);
    text_format(visitor->on_event, sizeof visitor->on_event, "%s", on_event);
}

const struct visitor *visitor_current(void)
{
    static struct visitor visitor;
    const char *text = getenv(variable), *id, *address, *folder;
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    bool known = json_unpack(json, "[s i i i s s]", &id, &visitor.idle, &visitor.rooms,
                             &visitor.disk, &address, &folder) == 0;

    if (known) {
        text_format(visitor.id, sizeof visitor.id, "%s", id);
        text_format(visitor.address, sizeof visitor.address, "%s", address);
        text_format(visitor.rooms_folder, sizeof visitor.rooms_folder, "%s", folder);
        read_host(&visitor, json_array_get(json, 6));
    }
    json_decref(json);
    return known ? &visitor : NULL;
}

bool visitor_replay(char path[PATH_SIZE], const char *id, struct error *error)
{
    return (library_path(path, id, error) && access(path, R_OK) == 0) ||
           error_set(error, _("you have no replay '%.60s' (try: replays)"), id);
}

bool visitor_is_hosted(void)
{
    return visitor_current() && *visitor_current()->data;
}

bool visitor_id_is_guest(const char *id)
{
    return strncmp(id, GUEST_PREFIX, strlen(GUEST_PREFIX)) == 0;
}

bool visitor_is_guest(void)
{
    return visitor_current() && visitor_id_is_guest(visitor_current()->id);
}

bool visitor_is_member(void)
{
    return visitor_is_hosted() && !visitor_is_guest();
}

bool visitor_host_path(char path[PATH_SIZE], struct error *error, const char *format, ...)
{
    char relative[PATH_SIZE];
    va_list args;

    va_start(args, format);
    text_vformat(relative, sizeof relative, format, args);
    va_end(args);
    if (!visitor_current())
        return dirs_path(path, DIR_DATA, relative, error);
    text_format(path, PATH_SIZE, "%s%s", visitor_current()->data, relative);
    return visitor_is_hosted() || error_set(error, _("this host keeps no records"));
}

void visitor_rebase(char path[PATH_SIZE])
{
    const char *homes = NULL;
    char rebased[PATH_SIZE];
    struct error ignored;

    for (const char *at = path; (at = strstr(at, "/visitors/")); at++)
        homes = at + 1;
    if (homes && visitor_host_path(rebased, &ignored, "%s", homes))
        memcpy(path, rebased, sizeof rebased);
}
