#include "host/identity/admission.h"

#include "base/memory.h"
#include "base/translate.h"
#include "host/identity/guests.h"
#include "host/visitor_home.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_KEY_FILE = 64 << 10 };

static const char advice[] =
    N_("the gate needs a key, and \"ExposeAuthInfo yes\": see neodeol-host(7)");

char *admission_key(struct error *error)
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
        error_set(error, "%s", _(advice));
    return key;
}

bool admission_grant(struct visitor *visitor, const char *key, struct error *error)
{
    char home[PATH_SIZE];

    if (!(key ? visitor_home_find(home, visitor->id, visitor->key_id, key, error)
              : guests_make_home(home, visitor->id, error)) ||
        !dirs_path(visitor->data, DIR_DATA, "", error) ||
        !dirs_path(visitor->rooms_folder, DIR_STATE, "visitors-rooms", error))
        return false;

    if (key)
        visitor_home_fingerprint(visitor->fingerprint, visitor->key_id);
    visitor_become(visitor, home);
    return true;
}
