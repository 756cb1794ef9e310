#include "host/quota.h"

#include "base/memory.h"
#include "base/text.h"
#include "host/visitor.h"
#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool take(struct append_file *lock, const char *stem, int limit, const char *id)
{
    char path[PATH_SIZE], holder[2 * LABEL_SIZE];
    struct error ignored;

    *lock = (struct append_file){.fd = -1};
    text_format(holder, sizeof holder, "%ld %s\n", (long)getpid(), id);
    for (int number = 0; number < limit && (number > 0 || file_make_parents(stem, &ignored));
         number++) {
        text_format(path, sizeof path, "%s-%d", stem, number);

        int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (fd >= 0)
            close(fd);
        if (!append_file_open(lock, path, &ignored))
            continue;
        if (ftruncate(lock->fd, 0) == 0)
            file_write_all(lock->fd, holder, strlen(holder));
        return true;
    }
    return false;
}

bool quota_take_own(struct append_file *lock, const char *things, int limit)
{
    char relative[LABEL_SIZE], stem[PATH_SIZE];
    struct error ignored;

    text_format(relative, sizeof relative, "places/%s", things);
    return dirs_path(stem, DIR_STATE, relative, &ignored) &&
           take(lock, stem, limit, visitor_current()->id);
}

bool quota_take_for(struct append_file *lock, const char *things, int limit, const char *id)
{
    char stem[PATH_SIZE];
    struct error ignored;

    return visitor_host_path(stem, &ignored, "host/places/%s", things) &&
           take(lock, stem, limit, id);
}

bool quota_take_shared(struct append_file *lock, const char *things, int limit)
{
    return quota_take_for(lock, things, limit, visitor_current()->id);
}

struct quota_holder *quota_holders(const char *things, size_t *count)
{
    struct quota_holder *holders = NULL;
    char path[PATH_SIZE];
    struct error ignored;
    size_t capacity = 0, size;

    *count = 0;
    for (int number = 0; visitor_host_path(path, &ignored, "host/places/%s-%d", things, number) &&
                         access(path, F_OK) == 0;
         number++) {
        char *text = append_file_is_held(path)
                         ? file_read(path, (size_t)2 * LABEL_SIZE, &size, &ignored)
                         : NULL,
             *rest;
        long pid = text ? strtol(text, &rest, 10) : 0;

        holders = xreserve(holders, &capacity, *count + 1, sizeof *holders);
        if (pid > 1 && sscanf(rest, "%63s", holders[*count].id) == 1)
            holders[(*count)++].pid = (pid_t)pid;
        free(text);
    }
    return holders;
}

int quota_count_of(const char *things, const char *id)
{
    size_t count;
    struct quota_holder *holders = quota_holders(things, &count);
    int found = 0;

    for (size_t i = 0; i < count; i++)
        found += strcmp(holders[i].id, id) == 0;
    free(holders);
    return found;
}

int quota_hang_up(const char *id)
{
    size_t count;
    struct quota_holder *holders = quota_holders("connections", &count);
    int found = 0;

    for (size_t i = 0; i < count; i++)
        if (strcmp(holders[i].id, id) == 0 && holders[i].pid != getpid())
            found += kill(holders[i].pid, SIGTERM) == 0;
    free(holders);
    return found;
}
