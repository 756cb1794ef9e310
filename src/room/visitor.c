#include "room/visitor.h"

#include "base/memory.h"
#include "base/text.h"
#include "library/library.h"
#include "os/file.h"
#include "room/visitor_home.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_KEY_FILE = 64 << 10 };

/* How a gate tells the relays and referees that it starts whom they serve. */
static const char variable[] = "NEODEOL_VISITOR";

static const char advice[] =
    "the gate needs a key, and \"ExposeAuthInfo yes\": see neodeol-host(7)";

char *visitor_key(struct error *error)
{
    static const char method[] = "publickey ";
    const char *path = getenv("SSH_USER_AUTH");
    size_t size;
    char *text = path ? file_read(path, MAX_KEY_FILE, &size, error) : NULL;
    char *key = NULL, *rest;

    for (char *line = text ? strtok_r(text, "\r\n", &rest) : NULL; line && !key;
         line = strtok_r(NULL, "\r\n", &rest))
        if (strncmp(line, method, strlen(method)) == 0)
            key = xstrdup(line + strlen(method));
    free(text);
    if (!key)
        error_set(error, "%s", advice);
    return key;
}

bool visitor_admit(struct visitor *visitor, const char *key, struct error *error)
{
    char home[PATH_SIZE];

    if (!visitor_home_find(home, visitor->id, key, error) ||
        !dirs_path(visitor->rooms_folder, DIR_STATE, "visitors-rooms", error))
        return false;

    json_t *json = json_pack("[s i i i s s]", visitor->id, visitor->idle, visitor->rooms,
                             visitor->disk, visitor->address, visitor->rooms_folder);
    char *text = json_dumps(json, JSON_COMPACT);

    setenv(variable, text, 1);
    setenv("HOME", home, 1);
    setenv("USER", "Guest", 1); /* a player's name until they choose one */
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CACHE_HOME");
    free(text);
    json_decref(json);
    return true;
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
    }
    json_decref(json);
    return known ? &visitor : NULL;
}

bool visitor_replay(char path[PATH_SIZE], const char *id, struct error *error)
{
    return (library_path(path, id, error) && access(path, R_OK) == 0) ||
           error_set(error, "you have no replay '%.60s' (try: replays)", id);
}

bool visitor_take_quota(struct append_file *lock, const char *things, int limit,
                        struct error *error)
{
    for (int number = 0; number < limit; number++) {
        char relative[LABEL_SIZE], path[PATH_SIZE];

        text_format(relative, sizeof relative, "places/%s-%d", things, number);
        if (!dirs_path(path, DIR_STATE, relative, error) || !file_make_parents(path, error))
            return false;

        int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (fd < 0)
            return file_error(error, things);
        close(fd);
        if (append_file_open(lock, path, error))
            return true;
    }
    return error_set(error, "you have as many %s open as this host allows (%d)", things, limit);
}
