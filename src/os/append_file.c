/* The lock is flock(), since a POSIX lock is lost once any descriptor of its file is closed. */
#include "os/append_file.h"

#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"
#include "os/dirs.h"
#include "os/entropy.h"
#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The next version of a file, beside it under a hidden name. */
struct temporary {
    int fd;
    char path[PATH_SIZE];
};

static bool fail(struct error *error)
{
    int cause = errno;

    error_set(error, "%s",
              cause == EWOULDBLOCK ? _("it is being played in another process")
                                   : _(strerror(cause)));
    errno = cause;
    return false;
}

static bool give_up(struct append_file *file, struct error *error)
{
    int cause = errno;

    append_file_close(file);
    errno = cause;
    return fail(error);
}

static bool write_synced(int fd, const char *bytes, size_t size)
{
    /* A limit on file size is then an error like a full disk, instead of the end of the game. */
    signal(SIGXFSZ, SIG_IGN);
    return file_write_all(fd, bytes, size) && fsync(fd) == 0;
}

static void directory_of(char directory[PATH_SIZE], const char *path)
{
    char copy[PATH_SIZE];

    text_format(copy, sizeof copy, "%s", path);
    text_format(directory, PATH_SIZE, "%s", dirname(copy));
}

/* A new name is on the disk only once its directory is. Not every file system can promise that. */
static void sync_name(const char *path)
{
    char directory[PATH_SIZE];

    directory_of(directory, path);
    int fd = open(directory, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

static bool temporary_write(struct temporary *temporary, const char *path, const char *bytes,
                            size_t size)
{
    directory_of(temporary->path, path);
    text_append(temporary->path, sizeof temporary->path, "/.neodeol-%08" PRIx32, entropy_seed());
    temporary->fd = open(temporary->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return temporary->fd >= 0 && flock(temporary->fd, LOCK_EX) == 0 &&
           write_synced(temporary->fd, bytes, size);
}

static bool temporary_discard(struct temporary *temporary, struct error *error)
{
    int cause = errno;

    if (temporary->fd >= 0) {
        unlink(temporary->path);
        close(temporary->fd);
    }
    errno = cause;
    return fail(error);
}

bool append_file_create(struct append_file *file, const char *path, const char *bytes, size_t size,
                        struct error *error)
{
    struct temporary temporary;
    struct stat existing;

    *file = (struct append_file){.fd = -1};
    if (lstat(path, &existing) == 0) {
        errno = EEXIST;
        return fail(error);
    }
    if (!temporary_write(&temporary, path, bytes, size) || !file_rename_new(temporary.path, path))
        return temporary_discard(&temporary, error);
    sync_name(path);
    *file = (struct append_file){temporary.fd, realpath(path, NULL), (off_t)size, (off_t)size};
    return file->path || give_up(file, error);
}

bool append_file_open(struct append_file *file, const char *path, struct error *error)
{
    struct stat held, named;

    *file = (struct append_file){.fd = -1};
    /*
     * The last holder of the lock may have renamed another file over this one just before letting
     * go.
     */
    do {
        append_file_close(file);
        file->fd = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC);
        if (file->fd < 0 || flock(file->fd, LOCK_EX | LOCK_NB) != 0 ||
            fstat(file->fd, &held) != 0 || stat(path, &named) != 0)
            return give_up(file, error);
    } while (held.st_ino != named.st_ino || held.st_dev != named.st_dev);

    file->size = file->left = held.st_size;
    file->path = realpath(path, NULL);
    return file->path || give_up(file, error);
}

bool append_file_append(struct append_file *file, const char *bytes, size_t size,
                        struct error *error)
{
    if (ftruncate(file->fd, file->size) != 0)
        return fail(error);
    file->left = file->size;
    return append_file_overwrite(file, bytes, size, error);
}

bool append_file_overwrite(struct append_file *file, const char *bytes, size_t size,
                           struct error *error)
{
    if (lseek(file->fd, file->size, SEEK_SET) >= 0 && write_synced(file->fd, bytes, size)) {
        file->left = file->size += (off_t)size;
        return true;
    }

    int cause = errno;
    if (ftruncate(file->fd, file->size) == 0) {
        file->left = file->size;
        errno = cause;
    }
    return fail(error);
}

bool append_file_displaced(const struct append_file *file)
{
    struct stat held, named;

    return fstat(file->fd, &held) != 0 || stat(file->path, &named) != 0 ||
           held.st_ino != named.st_ino || held.st_dev != named.st_dev || held.st_size != file->left;
}

bool append_file_replace(struct append_file *file, const char *bytes, size_t size,
                         struct error *error)
{
    struct temporary temporary;
    struct stat old;

    if (!temporary_write(&temporary, file->path, bytes, size) || fstat(file->fd, &old) != 0)
        return temporary_discard(&temporary, error);
    fchmod(temporary.fd, old.st_mode & 0777);
    futimens(temporary.fd, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, append_file_changed(&old)});
    if (rename(temporary.path, file->path) != 0)
        return temporary_discard(&temporary, error);
    sync_name(file->path);
    close(file->fd);
    file->fd = temporary.fd;
    file->size = file->left = (off_t)size;
    return true;
}

void append_file_close(struct append_file *file)
{
    if (file->fd >= 0)
        close(file->fd);
    free(file->path);
    file->path = NULL;
    file->fd = -1;
    file->size = 0;
}

struct timespec append_file_changed(const struct stat *info)
{
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
    return info->st_mtimespec;
#else
    return info->st_mtim;
#endif
}

struct timespec append_file_touched(const struct stat *info)
{
#ifdef HAVE_STRUCT_STAT_ST_MTIMESPEC
    return info->st_ctimespec;
#else
    return info->st_ctim;
#endif
}

bool append_file_is_held(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool held = fd >= 0 && flock(fd, LOCK_SH | LOCK_NB) != 0;

    if (fd >= 0)
        close(fd);
    return held;
}

int append_file_await(const char *path)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

    while (fd >= 0 && flock(fd, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return fd;
}

int append_file_await_until(const char *path, int64_t deadline)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

    while (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        if (clock_ms() >= deadline) {
            close(fd);
            errno = EWOULDBLOCK;
            return -1;
        }
        poll(NULL, 0, 1);
    }
    return fd;
}
