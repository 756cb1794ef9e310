/*
 * A home is visitors/HASH-N, and holds its key in the file "key". Release 1.0 took a certificate
 * for a key; where such a home is found, the plain key's folder names it in the file "home".
 * A home whose own key has been unlinked holds a word in its place, so that key gets the next N.
 */
#include "host/visitor_home.h"

#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/identity/ssh_key.h"
#include "host/visitor.h"
#include "os/append_file.h"
#include "os/child.h"
#include "os/file.h"
#include "os/folder.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_KEY_FILE = 64 << 10, MAX_COLLISIONS = 100, GAP = 4 };

static const char no_key[] = "unlinked";

static bool path_in(char path[PATH_SIZE], const char *id, const char *name, struct error *error)
{
    char relative[PATH_SIZE];

    text_format(relative, sizeof relative, "visitors/%s%s%s", id, *name ? "/" : "", name);
    return visitor_host_path(path, error, "%s", relative);
}

static char *read_in(const char *id, const char *name)
{
    char path[PATH_SIZE];
    struct error ignored;
    size_t size;

    return path_in(path, id, name, &ignored) ? file_read(path, MAX_KEY_FILE, &size, &ignored)
                                             : NULL;
}

static bool create_in(const char *id, const char *name, const char *text, struct error *error)
{
    char path[PATH_SIZE];
    struct append_file file;

    if (!path_in(path, id, name, error) || !file_make_parents(path, error) ||
        !append_file_create(&file, path, text, strlen(text), error))
        return false;
    append_file_close(&file);
    return true;
}

/*
 * Gives the ID of the folder that holds this very key, or else a free ID. The hash in an ID only
 * spreads the homes out. It looks past fewer than GAP free IDs, as forgetting a visitor frees one.
 */
static bool look_up(char id[LABEL_SIZE], const char *key)
{
    uint32_t hash = fnv_text(FNV_OFFSET, key);
    char tried[LABEL_SIZE];

    for (int number = 0, gaps = 0; number < MAX_COLLISIONS && gaps < GAP; number++) {
        text_format(tried, sizeof tried, "%08x-%d", hash, number);

        char *held = read_in(tried, "key");
        bool taken = held, same = held && strcmp(held, key) == 0;
        free(held);
        if (same || gaps == 0)
            memcpy(id, tried, sizeof tried);
        if (same)
            return true;
        gaps += !taken;
    }
    return false;
}

static bool is_certified_for(const char *id, const char *plain)
{
    char *held = read_in(id, "key"), *its = held ? ssh_key_plain(held) : NULL;
    bool certified = its && strcmp(its, held) != 0 && strcmp(its, plain) == 0;

    free(held);
    free(its);
    return certified;
}

/* The newest home of a certificate for this key. It reads every home, but once for each visitor. */
static bool find_older_home(char id[LABEL_SIZE], const char *plain)
{
    char path[PATH_SIZE];
    struct error ignored;
    struct stat info;
    time_t newest = -1;
    DIR *homes = path_in(path, "", "", &ignored) ? opendir(path) : NULL;

    for (const struct dirent *home; homes && (home = readdir(homes));) {
        if (is_certified_for(home->d_name, plain) && path_in(path, home->d_name, "key", &ignored) &&
            stat(path, &info) == 0 && info.st_mtime > newest) {
            newest = info.st_mtime;
            text_format(id, LABEL_SIZE, "%s", home->d_name);
        }
    }
    if (homes)
        closedir(homes);
    return newest >= 0;
}

static bool claim(char id[LABEL_SIZE], const char *plain, struct error *error)
{
    char older[LABEL_SIZE];

    if (!look_up(id, plain)) {
        /* Creating fails too if another connection with this key was quicker. */
        if (!create_in(id, "key", plain, error) && !look_up(id, plain))
            return error_prefix(error, _("there is no place for this key"));
        if (find_older_home(older, plain))
            create_in(id, "home", older, error);
    }

    return true;
}

void visitor_home_of(char id[LABEL_SIZE], const char *key_id)
{
    char *other = read_in(key_id, "home");

    text_format(id, LABEL_SIZE, "%s", other ? other : key_id);
    free(other);
}

bool visitor_home_find(char home[PATH_SIZE], char id[LABEL_SIZE], char key_id[LABEL_SIZE],
                       const char *key, struct error *error)
{
    char *plain = ssh_key_plain(key);
    bool found = (strcmp(plain, key) != 0 && look_up(key_id, key)) || claim(key_id, plain, error);

    free(plain);
    if (found)
        visitor_home_of(id, key_id);
    return found && path_in(home, id, "", error);
}

bool visitor_home_link(const char *key_id, const char *id, struct error *error)
{
    char path[PATH_SIZE];

    return path_in(path, key_id, "home", error) && file_replace(path, id, strlen(id), error);
}

bool visitor_home_unlink(const char *key_id, struct error *error)
{
    char path[PATH_SIZE], id[LABEL_SIZE];

    visitor_home_of(id, key_id);
    if (strcmp(id, key_id) != 0)
        return path_in(path, key_id, "home", error) &&
               (unlink(path) == 0 || file_error(error, path));
    if (path_in(path, key_id, "fingerprint", error))
        unlink(path);
    return path_in(path, key_id, "key", error) && file_replace(path, no_key, strlen(no_key), error);
}

bool visitor_home_is_unlinked(const char *id)
{
    char *held = read_in(id, "key");
    bool unlinked = held && strcmp(held, no_key) == 0;

    free(held);
    return unlinked;
}

/* OpenSSH works out the fingerprint, once for each key. */
void visitor_home_fingerprint(char fingerprint[LABEL_SIZE], const char *key_id)
{
    char path[PATH_SIZE], *text = read_in(key_id, "fingerprint");
    struct error ignored;

    *fingerprint = '\0';
    if (text) {
        text_clean(fingerprint, LABEL_SIZE, text);
    } else if (path_in(path, key_id, "key", &ignored)) {
        char line[4 * LABEL_SIZE];

        child_first_line(line, sizeof line,
                         (const char *const[]){"ssh-keygen", "-E", "sha256", "-lf", path, NULL});
        if (sscanf(line, "%*d %63s", fingerprint) == 1)
            create_in(key_id, "fingerprint", fingerprint, &ignored);
    }
    free(text);
}

void visitor_home_name(char name[NAME_SIZE], const char *id)
{
    char *text = read_in(id, "name");

    text_clean(name, NAME_SIZE, text ? text : "");
    free(text);
}

void visitor_home_keep_name(const char *id, const char *name)
{
    char path[PATH_SIZE], kept[NAME_SIZE];
    struct error ignored;

    visitor_home_name(kept, id);
    if (strcmp(kept, name) != 0 && path_in(path, id, "name", &ignored))
        file_replace(path, name, strlen(name), &ignored);
}

static bool note_use(void *context, const char *path, struct error *error)
{
    (void)error;
    *(bool *)context |= strcmp(file_base_name(path), "key") != 0 &&
                        strcmp(file_base_name(path), "fingerprint") != 0;
    return true;
}

bool visitor_home_remove_unused(const char *key_id)
{
    char path[PATH_SIZE];
    struct error ignored;
    bool used = false;

    return path_in(path, key_id, "", &ignored) && folder_walk(path, note_use, &used, &ignored) &&
           !used && folder_remove(path, &ignored);
}

bool visitor_home_remove(const char *id, struct error *error)
{
    char path[PATH_SIZE];

    return path_in(path, id, "", error) && folder_remove(path, error);
}
