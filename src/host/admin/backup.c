#include "host/admin/backup.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/identity/bans.h"
#include "host/results/counting.h"
#include "host/results/deadlines.h"
#include "os/dirs.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/*
 * The folders of a whole backup, which has them under these names, and its database as host.db.
 * Pending results are copied before the database, and replays after it. So a match that ends
 * meanwhile is either pending or counted in the backup, and has its replay in both cases.
 */
static const struct part {
    const char *name;
    enum user_dir dir;
    bool before_database;
} parts[] = {
    {"host/closed", DIR_DATA, true},     {"host/playing", DIR_DATA, true},
    {"visitors-rooms", DIR_STATE, true}, {"host/archive", DIR_DATA, false},
    {"host/pairings", DIR_DATA, false},  {"visitors", DIR_DATA, false},
};

static bool refuse_to_make(const char *path, struct error *error)
{
    return errno == EEXIST
               ? error_set(error, _("%s is there already, and will not be overwritten"), path)
               : file_error(error, path);
}

bool backup_database(const char *path, struct error *error)
{
    if (!output_file_check_ending(path, ".db", error))
        return false;

    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    char literal[PATH_SIZE];

    if (fd < 0)
        return refuse_to_make(path, error);
    close(fd);

    /* SQLite gives a meaning to names such as ":memory:" and "file:a". */
    text_format(literal, sizeof literal, "%s%s", *path == '/' ? "" : "./", path);

    counting_settle_all(DATABASE_PATIENTLY);

    struct database *database = database_open(DATABASE_PATIENTLY);
    bans_begin(database);
    database_commit(database);
    database_run(database, "VACUUM INTO ?", "s", literal);
    if (database_close(database, error))
        return true;
    unlink(path);
    return error_prefix(error, "%s", path);
}

static bool locate(char live[PATH_SIZE], char kept[PATH_SIZE], const struct part *part,
                   const char *folder, struct error *error)
{
    text_format(kept, PATH_SIZE, "%s/%s", folder, part->name);
    return dirs_path(live, part->dir, part->name, error);
}

static bool save_parts(const char *folder, bool before_database, struct error *error)
{
    char live[PATH_SIZE], kept[PATH_SIZE];

    for (const struct part *part = parts; part < parts + COUNT_OF(parts); part++)
        if (part->before_database == before_database &&
            !(locate(live, kept, part, folder, error) && folder_copy(live, kept, error)))
            return false;
    return true;
}

/* Fails if `folder`, which exists, is inside one that a backup copies. */
static bool check_outside_parts(const char *folder, struct error *error)
{
    char live[PATH_SIZE], *real = realpath(folder, NULL);
    bool ok = real || file_error(error, folder);

    for (const struct part *part = parts; ok && part < parts + COUNT_OF(parts); part++) {
        char *copied = dirs_path(live, part->dir, part->name, error) ? realpath(live, NULL) : NULL;

        if (real && copied && strncmp(real, copied, strlen(copied)) == 0 &&
            real[strlen(copied)] == '/')
            ok = error_set(error, _("%1$s: a backup cannot be inside %2$s, which it copies"),
                           folder, live);
        free(copied);
    }
    free(real);
    return ok;
}

/* The database gets its name last, so a backup that was cut short cannot be restored. */
bool backup_whole(const char *folder, struct error *error)
{
    char draft[PATH_SIZE], database[PATH_SIZE];
    struct error ignored;

    if (output_file_telling_ending(folder))
        return error_set(error, _("%1$s: a whole backup is a folder, so leave out the ending %2$s"),
                         folder, output_file_telling_ending(folder));
    if (mkdir(folder, S_IRWXU) != 0)
        return refuse_to_make(folder, error);
    text_format(draft, sizeof draft, "%s/unfinished.db", folder);
    text_format(database, sizeof database, "%s/host.db", folder);
    if (check_outside_parts(folder, error) && save_parts(folder, true, error) &&
        backup_database(draft, error) && save_parts(folder, false, error) &&
        (file_rename_new(draft, database) || file_error(error, database)))
        return true;
    folder_remove(folder, &ignored);
    return false;
}

static bool restore_parts(const char *folder, struct error *error)
{
    char live[PATH_SIZE], kept[PATH_SIZE];

    for (const struct part *part = parts; part < parts + COUNT_OF(parts); part++)
        if (!locate(live, kept, part, folder, error) || !folder_copy(kept, live, error))
            return false;
    return true;
}

static bool restore_database(const char *from, const char *to, struct error *error)
{
    if (!folder_copy_file(from, to, error))
        return false;

    struct database *database = database_open(DATABASE_PATIENTLY);
    if (!database_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check", ""))
        database_refuse(database, _("it is damaged"));
    bans_begin(database);
    bans_save(database);
    return database_close(database, error) || error_prefix(error, "%s", from);
}

/* The folders that a restored host fills. None may be there before, so a failure can remove all. */
static const struct part targets[] = {
    {.name = "host", .dir = DIR_DATA},
    {.name = "visitors", .dir = DIR_DATA},
    {.name = "visitors-rooms", .dir = DIR_STATE},
};

bool backup_restore(const char *folder, struct error *error)
{
    char kept[PATH_SIZE], live[COUNT_OF(targets)][PATH_SIZE], database[PATH_SIZE];
    struct error ignored;

    text_format(kept, sizeof kept, "%s/host.db", folder);
    if (access(kept, R_OK) != 0)
        return errno == ENOENT || errno == ENOTDIR
                   ? error_set(error, _("%s is not a folder that backup --whole has made"), folder)
                   : file_error(error, kept);
    for (int i = 0; i < COUNT_OF(targets); i++) {
        if (!dirs_path(live[i], targets[i].dir, targets[i].name, error))
            return false;
        if (access(live[i], F_OK) == 0)
            return error_set(error, _("%s is there already: move it away, and then restore"),
                             live[i]);
    }
    if (!dirs_path(database, DIR_DATA, "host/host.db", error))
        return false;
    if (restore_database(kept, database, error) && restore_parts(folder, error)) {
        deadlines_restart_all();
        return true;
    }
    for (int i = 0; i < COUNT_OF(targets); i++)
        folder_remove(live[i], &ignored);
    return false;
}
