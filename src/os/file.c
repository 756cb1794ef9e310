#include "os/file.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "os/dirs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <search.h>
#include <signal.h>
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

/* What tells one file from every other, whatever its names. */
struct identity {
    dev_t device;
    ino_t inode;
};

/* The identities of the files that this process has read, as a tree for tsearch(). */
static void *files_read;

static int compare_identities(const void *left, const void *right)
{
    const struct identity *a = left, *b = right;

    return a->inode != b->inode ? (a->inode > b->inode) - (a->inode < b->inode)
                                : (a->device > b->device) - (a->device < b->device);
}

static bool is_noted(const struct stat *info)
{
    return tfind(&(struct identity){info->st_dev, info->st_ino}, &files_read, compare_identities);
}

void file_note_read(int fd)
{
    struct stat info;

    if (fstat(fd, &info) != 0 || !S_ISREG(info.st_mode) || is_noted(&info))
        return;
    struct identity *identity = xcalloc(1, sizeof *identity);

    *identity = (struct identity){info.st_dev, info.st_ino};
    if (!tsearch(identity, &files_read, compare_identities))
        free(identity);
}

bool file_was_read(const char *path)
{
    struct stat info;

    return stat(path, &info) == 0 && is_noted(&info);
}

char *file_read(const char *path, size_t limit, size_t *size, struct error *error)
{
    FILE *file = fopen(path, "rb");

    if (!file) {
        file_error(error, path);
        return NULL;
    }

    file_note_read(fileno(file));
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

/* Blanks before a file's ending count as being at the end of its name. */
static struct folded fold_file_name(const char *name)
{
    struct folded folded = text_fold(name);
    char *dot = strrchr(folded.text, '.');

    if (dot && dot > folded.text && dot[-1] == ' ')
        memmove(dot - 1, dot, strlen(dot) + 1);
    return folded;
}

/*
 * Adds to a folder's path the file that has exactly this name, or else the first that has it by
 * folding.
 */
static bool enter_folder(char path[PATH_SIZE], const char *name)
{
    struct folded wanted = fold_file_name(name);
    size_t length = strlen(path);
    struct dirent **entries;
    bool found = false;

    text_append(path, PATH_SIZE, "%s", name);
    if (access(path, F_OK) == 0)
        return true;
    path[length] = '\0';

    int count = scandir(length ? path : ".", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *entry = entries[i]->d_name;

        if (!found && entry[strspn(entry, ".")] &&
            strcmp(fold_file_name(entry).text, wanted.text) == 0) {
            text_append(path, PATH_SIZE, "%s", entry);
            found = true;
        }
        free(entries[i]);
    }
    if (count >= 0)
        free((void *)entries);
    return found;
}

bool file_find(char *path)
{
    char found[PATH_SIZE] = "", part[PATH_SIZE];

    if (access(path, F_OK) == 0)
        return true;
    for (const char *rest = path; *rest; rest += strlen(part)) {
        text_format(part, sizeof part, "%.*s", *rest == '/' ? 1 : (int)strcspn(rest, "/"), rest);
        if (!enter_folder(found, part))
            return false;
    }
    text_format(path, PATH_SIZE, "%s", found);
    return *found;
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

/* Through a link, as dotfiles often are, it is the file at the far end that is replaced. */
static void follow_links(char target[PATH_SIZE], const char *path)
{
    char *real = realpath(path, NULL);

    text_format(target, PATH_SIZE, "%s", real ? real : path);
    free(real);
}

mode_t file_usual_mode(const char *path)
{
    struct stat old;
    mode_t mask = umask(0);

    umask(mask);
    return stat(path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
}

int file_open_temporary(char temporary[PATH_SIZE], const char *path, mode_t mode)
{
    char target[PATH_SIZE];

    /* A limit on file size is then an error like a full disk, instead of the end of the game. */
    signal(SIGXFSZ, SIG_IGN);
    follow_links(target, path);
    text_format(temporary, PATH_SIZE, "%.*s.neodeol-XXXXXX", (int)(file_base_name(target) - target),
                target);
    int fd = mkstemp(temporary);

    if (fd >= 0)
        fchmod(fd, mode); /* FAT has no permissions, and may refuse */
    return fd;
}

bool file_rename_over(const char *from, const char *to)
{
    char target[PATH_SIZE];

    follow_links(target, to);
    return rename(from, target) == 0;
}

bool file_rename_new(const char *from, const char *to)
{
    if (link(from, to) == 0)
        return unlink(from) == 0;

    /* FAT has no links, so there the name is claimed first. */
    int claim = errno == EEXIST ? -1 : open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return claim >= 0 && close(claim) == 0 && rename(from, to) == 0;
}

static bool replace(const char *path, const void *bytes, size_t size, mode_t mode,
                    struct error *error)
{
    char temporary[PATH_SIZE];

    if (!file_make_parents(path, error))
        return false;
    int fd = file_open_temporary(temporary, path, mode);

    if (fd < 0)
        return file_error(error, path);
    bool ok =
        file_write_all(fd, bytes, size) && fsync(fd) == 0 && file_rename_over(temporary, path);

    if (!ok) {
        file_error(error, path);
        unlink(temporary);
    }
    close(fd);
    return ok;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    return replace(path, bytes, size, 0600, error);
}

bool file_save(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;

    if (exists && !S_ISREG(old.st_mode))
        return error_set(error, _("%s: not a plain file"), path);
    if (exists && access(path, W_OK) != 0)
        return file_error(error, path);
    return replace(path, bytes, size, file_usual_mode(path), error);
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
    text_trim(stem, size, cut);
}
