#include "os/output_file.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "os/file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* The endings from which people and programs conclude what a file holds. */
static const char *const telling_endings[] = {
    ".7z",   ".apng", ".avi",  ".avif", ".bmp",  ".bz2", ".cast", ".csv", ".db",
    ".doc",  ".docx", ".gif",  ".gz",   ".heic", ".htm", ".html", ".ico", ".ini",
    ".jpeg", ".jpg",  ".json", ".md",   ".mkv",  ".mov", ".mp3",  ".mp4", ".ndr",
    ".pdf",  ".png",  ".ppm",  ".psd",  ".svg",  ".tar", ".tgz",  ".tif", ".tiff",
    ".txt",  ".wav",  ".webm", ".webp", ".xcf",  ".xml", ".xz",   ".zip", ".zst",
};

/* The temporary file that a fatal signal must remove, or "". */
static char unfinished[PATH_SIZE];

bool output_file_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path), wanted = strlen(ending);

    return length >= wanted && strcasecmp(path + length - wanted, ending) == 0;
}

const char *output_file_telling_ending(const char *path)
{
    for (int i = 0; i < COUNT_OF(telling_endings); i++)
        if (output_file_has_ending(path, telling_endings[i]))
            return telling_endings[i];
    return NULL;
}

bool output_file_check_ending(const char *path, const char *ending, struct error *error)
{
    const char *telling = output_file_telling_ending(path);

    return !telling || output_file_has_ending(path, ending) ||
           error_set(error, _("%1$s: the ending %2$s means another format; use %3$s"), path,
                     telling, ending);
}

/* Whether a path is "-", or another name of standard output, such as /dev/stdout. */
static bool is_standard_output(const char *path)
{
    struct stat named, output;

    return strcmp(path, "-") == 0 ||
           (stat(path, &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
            named.st_dev == output.st_dev && named.st_ino == output.st_ino);
}

static bool is_device_or_pipe(const char *path)
{
    struct stat info;

    return stat(path, &info) == 0 && (S_ISCHR(info.st_mode) || S_ISFIFO(info.st_mode));
}

static bool refuse_existing(const char *path, enum if_exists if_exists, struct error *error)
{
    return error_set(error,
                     if_exists == IF_EXISTS_SUGGEST_FORCE
                         ? _("%s: it exists already; to replace it, add --force")
                         : _("%s: it exists already"),
                     path);
}

static bool check_place(const char *path, enum if_exists if_exists, struct error *error)
{
    struct stat info;

    if (lstat(path, &info) != 0)
        return (errno == ENOENT && *path) || file_error(error, path);
    if (stat(path, &info) == 0 && !S_ISREG(info.st_mode))
        return error_set(error, _("%s: not a plain file"), path);
    if (if_exists != IF_EXISTS_REPLACE)
        return refuse_existing(path, if_exists, error);
    return access(path, W_OK) == 0 || file_error(error, path);
}

bool output_file_check(const char *path, const char *ending, enum if_exists if_exists,
                       struct error *error)
{
    /* A screen cannot force, and has read much that is no input of the file at hand. */
    if (if_exists != IF_EXISTS_REFUSE && strcmp(path, "-") != 0 && file_was_read(path))
        return error_set(error, _("%s: it is an input of this command, and is never replaced"),
                         path);
    return output_file_check_ending(path, ending, error) &&
           (is_standard_output(path) || is_device_or_pipe(path) ||
            check_place(path, if_exists, error));
}

static void remove_and_die(int number)
{
    unlink(unfinished);
    signal(number, SIG_DFL);
    raise(number);
}

/* Has `temporary` removed by each of the usual signals that would end the process as it stands. */
static void remove_on_signal(const char *temporary)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    struct sigaction old;

    text_format(unfinished, sizeof unfinished, "%s", temporary);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            signal(numbers[i], remove_and_die);
}

static FILE *open_temporary(struct output_file *file)
{
    int fd = file_open_temporary(file->temporary, file->path, file_usual_mode(file->path));
    FILE *stream = fd >= 0 ? fdopen(fd, "wb") : NULL;

    if (stream) {
        remove_on_signal(file->temporary);
    } else if (fd >= 0) {
        unlink(file->temporary);
        close(fd);
    }
    return stream;
}

bool output_file_open(struct output_file *file, const char *path, const char *ending,
                      enum if_exists if_exists, struct error *error)
{
    *file = (struct output_file){.if_exists = if_exists};
    text_format(file->path, sizeof file->path, "%s", path);
    if (!output_file_check(path, ending, if_exists, error))
        return false;
    file->stream = is_standard_output(path)  ? stdout
                   : is_device_or_pipe(path) ? fopen(path, "wb")
                                             : open_temporary(file);
    return file->stream || file_error(error, path);
}

static bool publish(const struct output_file *file)
{
    return fsync(fileno(file->stream)) == 0 &&
           (file->if_exists == IF_EXISTS_REPLACE ? file_rename_over(file->temporary, file->path)
                                                 : file_rename_new(file->temporary, file->path));
}

bool output_file_commit(struct output_file *file, struct error *error)
{
    /* The program reports a failure of standard output once, as it ends. */
    bool ok = file->stream == stdout || (fflush(file->stream) == 0 && !ferror(file->stream) &&
                                         (!*file->temporary || publish(file)));

    if (ok)
        *file->temporary = '\0';
    else if (errno == EEXIST)
        refuse_existing(file->path, file->if_exists, error);
    else
        file_error(error, file->path);
    output_file_discard(file);
    return ok;
}

void output_file_discard(struct output_file *file)
{
    if (!file->stream)
        return;
    if (file->stream != stdout)
        fclose(file->stream);
    if (*file->temporary)
        unlink(file->temporary);
    *unfinished = '\0';
    file->stream = NULL;
}
