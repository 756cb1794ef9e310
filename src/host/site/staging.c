#include "host/site/staging.h"

#include "base/text.h"
#include "base/translate.h"
#include "os/file.h"
#include "os/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char manifest_name[] = ".neodeol-site";

enum { ANYONE = S_IRWXU | S_IRWXG | S_IRWXO }; /* which the umask narrows */

static void join(char path[PATH_SIZE], const char *folder, const char *name)
{
    text_format(path, PATH_SIZE, "%s/%s", folder, name);
}

bool staging_is_generated(const char *folder)
{
    char path[PATH_SIZE];

    join(path, folder, manifest_name);
    return access(path, F_OK) == 0;
}

static bool refuse_file(void *folder, const char *path, struct error *error)
{
    (void)path;
    return error_set(error, _("%s has other files: name a new or an empty folder"),
                     (const char *)folder);
}

static bool read_manifest(struct staging *staging, struct error *error)
{
    char path[PATH_SIZE];
    json_error_t problem;

    if (!staging_is_generated(staging->folder)) {
        staging->before = json_object();
        return folder_walk(staging->folder, refuse_file, staging->folder, error);
    }
    join(path, staging->folder, manifest_name);
    staging->before = json_load_file(path, 0, &problem);
    return json_is_object(staging->before) ||
           error_set(error, _("%s is damaged: delete the site, and write it again"), path);
}

/* The new folder takes the old one's permissions and group, by which a web server may read it. */
static bool make_next(struct staging *staging, struct error *error)
{
    const char *name = file_base_name(staging->folder);
    struct stat info;

    text_format(staging->next, sizeof staging->next, "%.*s.%s.next", (int)(name - staging->folder),
                staging->folder, name);
    if (stat(staging->folder, &info) != 0)
        return file_error(error, staging->folder);
    if (!folder_remove(staging->next, error))
        return false;
    if (mkdir(staging->next, S_IRWXU) != 0 ||
        (chown(staging->next, (uid_t)-1, info.st_gid) != 0 && errno != EPERM) ||
        chmod(staging->next, info.st_mode & ~(mode_t)S_IFMT) != 0) {
        file_error(error, staging->next);
        return error_prefix(error, _("a site is built beside its folder"));
    }
    return true;
}

bool staging_begin(struct staging *staging, const char *folder, struct error *error)
{
    *staging = (struct staging){0};

    char *real = mkdir(folder, ANYONE) == 0 || errno == EEXIST ? realpath(folder, NULL) : NULL;
    if (!real)
        return file_error(error, folder);
    text_format(staging->folder, sizeof staging->folder, "%s", real);
    free(real);
    if (!read_manifest(staging, error) || !make_next(staging, error)) {
        json_decref(staging->before);
        return false;
    }
    staging->after = json_object();
    return true;
}

void staging_fail(struct staging *staging, const struct error *error)
{
    if (!staging->failed)
        staging->error = *error;
    staging->failed = true;
}

static void fail_at(struct staging *staging, const char *path)
{
    struct error error;

    file_error(&error, path);
    staging_fail(staging, &error);
}

/* A JSON number has a sign, so a stamp is kept without its lowest bit. */
static json_int_t as_kept(uint64_t stamp)
{
    return (json_int_t)(stamp >> 1);
}

bool staging_keep(struct staging *staging, const char *name, uint64_t stamp)
{
    json_t *known = json_object_get(staging->before, name);
    char path[PATH_SIZE];
    struct stat info;

    join(path, staging->folder, name);
    if (!known || json_integer_value(known) != as_kept(stamp) || stat(path, &info) != 0 ||
        info.st_size == 0)
        return staging->failed;
    json_object_set(staging->after, name, known);
    staging->counts.kept++;
    return true;
}

void staging_add(struct staging *staging, char path[PATH_SIZE], const char *name, uint64_t stamp)
{
    if (strchr(name, '/')) {
        text_format(path, PATH_SIZE, "%s/%.*s", staging->next, (int)strcspn(name, "/"), name);
        if (mkdir(path, ANYONE) != 0 && errno != EEXIST)
            fail_at(staging, path);
    }
    join(path, staging->next, name);
    json_object_set_new(staging->after, name, json_integer(as_kept(stamp)));
    staging->counts.written++;
}

static void write_file(struct staging *staging, const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text, file) >= 0;

    if (!file || fclose(file) != 0 || !written)
        fail_at(staging, path);
}

void staging_write(struct staging *staging, const char *name, uint64_t stamp, const char *text)
{
    char path[PATH_SIZE];

    staging_add(staging, path, name, stamp);
    write_file(staging, path, text);
}

/* Whether a file of the old folder goes on into the new one, unless that has one of its name. */
static bool stays(void *context, const char *name)
{
    const struct staging *staging = context;

    return json_object_get(staging->after, name) || !json_object_get(staging->before, name);
}

static void put_in_place(struct staging *staging)
{
    char path[PATH_SIZE], *manifest = json_dumps(staging->after, JSON_COMPACT);
    struct error error;

    join(path, staging->next, manifest_name);
    write_file(staging, path, manifest);
    free(manifest);
    if (!staging->failed && !(folder_link(staging->folder, staging->next, stays, staging, &error) &&
                              folder_exchange(staging->next, staging->folder, &error)))
        staging_fail(staging, &error);
}

bool staging_end(struct staging *staging, struct error *error)
{
    const char *name;
    const json_t *stamp;

    json_object_foreach (staging->before, name, stamp)
        staging->counts.removed += !json_object_get(staging->after, name);
    if (!staging->failed && staging->counts.written + staging->counts.removed > 0)
        put_in_place(staging);
    if (!folder_remove(staging->next, error))
        staging_fail(staging, error);
    json_decref(staging->before);
    json_decref(staging->after);
    *error = staging->error;
    return !staging->failed;
}
