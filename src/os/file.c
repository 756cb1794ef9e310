#include "os/file.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/dirs.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_error(struct error *error, const char *path)
{
    int cause = errno;

    error_set(error, "%s", _(strerror(cause)));
    error_prefix(error, "%s", path);
    errno = cause;
    return false;
}

char *file_read(const char *path, size_t limit, size_t *size, struct error *error)
{
    FILE *file = fopen(path, "rb");

    if (!file) {
        file_error(error, path);
        return NULL;
    }

    char *bytes = xcalloc(limit + 2, 1);
    *size = fread(bytes, 1, limit + 1, file);
    int cause = ferror(file) ? errno : *size > limit ? EFBIG : 0;
    fclose(file);
    if (!cause)
        return bytes;

    free(bytes);
    error_set(error, _("larger than the limit of %zu KiB"), limit / 1024);
    error_prefix(error, "%s", path);
    errno = cause;
    if (cause != EFBIG)
        file_error(error, path);
    return NULL;
}

bool file_make_parents(const char *path, struct error *error)
{
    char *parent = xstrdup(path);
    bool ok = true;

    for (char *slash = parent; ok && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(parent, 0700) != 0 && errno != EEXIST)
            ok = file_error(error, parent);
        *slash = '/';
    }
    free(parent);
    return ok;
}

bool file_write_all(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(fd, (const char *)bytes + done, size - done);

        if (wrote < 0 && errno != EINTR)
            return false;
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}

static bool replace(const char *path, const void *bytes, size_t size, mode_t mode,
                    struct error *error)
{
    /* Through a link, as dotfiles often are, it is the file at the far end that is replaced. */
    char *real = realpath(path, NULL);
    const char *target = real ? real : path;
    char temporary[PATH_SIZE + 8];
    bool ok = file_make_parents(target, error);

    if (ok) {
        snprintf(temporary, sizeof temporary, "%s.XXXXXX", target);
        int fd = mkstemp(temporary);

        ok = fd >= 0 && fchmod(fd, mode) == 0 && file_write_all(fd, bytes, size) &&
             fsync(fd) == 0 && rename(temporary, target) == 0;
        if (!ok)
            file_error(error, path);
        if (!ok && fd >= 0)
            unlink(temporary);
        if (fd >= 0)
            close(fd);
    }
    free(real);
    return ok;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    return replace(path, bytes, size, 0600, error);
}

bool file_save(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct stat old;
    mode_t mask = umask(0);

    umask(mask);
    if (stat(path, &old) != 0)
        return replace(path, bytes, size, 0666 & ~mask, error);
    if (!S_ISREG(old.st_mode))
        return error_set(error, _("%s: not a plain file"), path);
    return access(path, W_OK) == 0 ? replace(path, bytes, size, old.st_mode & 0777, error)
                                   : file_error(error, path);
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

void file_stem(char *stem, size_t size, const char *path)
{
    const char *base = file_base_name(path), *dot = strrchr(base, '.');
    char cut[PATH_SIZE];

    text_format(cut, sizeof cut, "%.*s", (int)(dot && dot > base ? dot - base : PATH_SIZE), base);
    text_clean(stem, size, cut);
}
