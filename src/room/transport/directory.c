#include "room/transport/directory.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/entropy.h"
#include "os/file.h"
#include "os/socket.h"
#include "room/secret.h"
#include "room/transport/link.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PREFIX PACKAGE "-"

enum {
    FOLDER_MODE = 0755,
    PLACE_MODE = 01777,
    MAX_TRIES = 16,
    STALE_SECONDS = 60,     /* a younger socket may be about to listen */
    MAX_LISTED_EACH = 2000, /* entries of one user that a list looks at */
    ASK_BATCH = 64,
    ASK_TIME_MS = 2000, /* for all of a user's rooms that keep it waiting */
};

struct folder {
    int fd;
    uid_t owner;
};

static const char *place(void)
{
    const char *chosen = getenv("NEODEOL_ROOMS");

    return chosen && *chosen ? chosen : "/tmp";
}

void directory_user_name(char name[LABEL_SIZE], uid_t user)
{
    const struct passwd *entry = getpwuid(user);

    if (entry)
        text_clean(name, LABEL_SIZE, entry->pw_name);
    else
        text_format(name, LABEL_SIZE, "%lu", (unsigned long)user);
}

/* A folder is whose the kernel says, whatever it is called, and only if nobody else can add to it.
 */
static bool open_folder(struct folder *folder, DIR *shared, const char *name)
{
    struct stat info;

    folder->fd =
        openat(dirfd(shared), name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (folder->fd < 0)
        return false;
    if (fstat(folder->fd, &info) == 0 && !(info.st_mode & (S_IWGRP | S_IWOTH))) {
        folder->owner = info.st_uid;
        return true;
    }
    close(folder->fd);
    return false;
}

/* Folders are called neodeol-UID, and neodeol-UID.TAG where somebody else took that name. */
static bool next_folder(struct folder *folder, DIR *shared)
{
    for (const struct dirent *entry; shared && (entry = readdir(shared));) {
        char *end;

        if (strncmp(entry->d_name, PREFIX, strlen(PREFIX)) != 0 ||
            !open_folder(folder, shared, entry->d_name))
            continue;
        if (strtoul(entry->d_name + strlen(PREFIX), &end, 10) == folder->owner &&
            (!*end || *end == '.'))
            return true;
        close(folder->fd);
    }
    return false;
}

static bool is_socket(const struct folder *folder, const char *name, struct stat *info)
{
    return fstatat(folder->fd, name, info, AT_SYMLINK_NOFOLLOW) == 0 && S_ISSOCK(info->st_mode) &&
           info->st_uid == folder->owner;
}

/* Returns -1 unless the folder's owner answers. Clears away what a killed room of ours has left. */
static int knock(const struct folder *folder, const char *code)
{
    struct stat info;
    uid_t user;

    if (!is_socket(folder, code, &info)) {
        errno = ENOENT;
        return -1;
    }

    int fd = socket_connect(folder->fd, code);
    if (fd < 0 && errno == ECONNREFUSED && folder->owner == geteuid() &&
        time(NULL) - info.st_ctime > STALE_SECONDS)
        unlinkat(folder->fd, code, 0);
    if (fd < 0 || (socket_peer(fd, &user) && user == folder->owner))
        return fd;
    close(fd);
    errno = EPERM;
    return -1;
}

int directory_connect(const char *code, char owner[LABEL_SIZE], struct error *error)
{
    DIR *shared = opendir(place());
    struct folder folder;
    char name[LABEL_SIZE], found[LABEL_SIZE] = "";
    time_t since = 0;
    bool busy = false;
    int best = -1;

    /* Whoever copies a code comes after the room that had it, and cannot hide that. */
    while (next_folder(&folder, shared)) {
        struct stat info;

        directory_user_name(name, folder.owner);
        if (is_socket(&folder, code, &info) && (!*owner || strcmp(owner, name) == 0) &&
            (best < 0 || info.st_ctime < since)) {
            int fd = knock(&folder, code);

            busy |= fd < 0 && errno == EAGAIN;
            if (fd >= 0 && best >= 0)
                close(best);
            if (fd >= 0) {
                best = fd;
                since = info.st_ctime;
                memcpy(found, name, sizeof found);
            }
        }
        close(folder.fd);
    }
    if (shared)
        closedir(shared);
    if (best >= 0)
        memcpy(owner, found, sizeof found);
    else
        error_set(error, busy ? "room %s is too busy to answer" : "there is no room %s", code);
    errno = busy ? EAGAIN : ENOENT;
    return best;
}

static int own_folder(DIR *shared)
{
    struct folder folder;
    char name[LABEL_SIZE];

    text_format(name, sizeof name, PREFIX "%lu", (unsigned long)geteuid());
    for (int try = 0; try < MAX_TRIES; try++) {
        for (rewinddir(shared); next_folder(&folder, shared); close(folder.fd))
            if (folder.owner == geteuid() && fchmod(folder.fd, FOLDER_MODE) == 0)
                return folder.fd;
        if (mkdirat(dirfd(shared), name, FOLDER_MODE) != 0 && errno != EEXIST)
            return -1;
        text_format(name, sizeof name, PREFIX "%lu.%08x", (unsigned long)geteuid(), entropy_seed());
    }
    return -1;
}

static bool listen_as(struct doorway *doorway, struct error *error)
{
    char owner[LABEL_SIZE] = "";
    int rival = directory_connect(doorway->code, owner, error);

    if (rival >= 0)
        close(rival);
    if (rival >= 0 || errno == EAGAIN) {
        errno = EADDRINUSE;
        return false;
    }
    unlinkat(doorway->folder, doorway->code, 0);
    doorway->listener = socket_listen(doorway->folder, doorway->code);
    return doorway->listener >= 0;
}

bool directory_open(struct doorway *doorway, const char *wish, struct error *error)
{
    *doorway = (struct doorway){.listener = -1, .folder = -1};
    if (mkdir(place(), PLACE_MODE) == 0)
        chmod(place(), PLACE_MODE);

    DIR *shared = opendir(place());
    if (shared) {
        doorway->folder = own_folder(shared);
        int cause = errno;
        closedir(shared);
        errno = cause;
    }
    for (int try = 0; doorway->folder >= 0 && try < MAX_TRIES; try++) {
        if (try > 0 || !secret_read_code(doorway->code, wish, error))
            secret_new_code(doorway->code);
        if (listen_as(doorway, error))
            return true;
    }
    file_error(error, place());
    directory_close(doorway);
    return error_prefix(error, "cannot open a room");
}

void directory_close(struct doorway *doorway)
{
    if (doorway->listener >= 0) {
        unlinkat(doorway->folder, doorway->code, 0);
        close(doorway->listener);
    }
    if (doorway->folder >= 0)
        close(doorway->folder);
    doorway->listener = doorway->folder = -1;
}

/* What one user's rooms have cost a list so far. */
struct tab {
    uid_t user;
    int entries;
    int64_t waited;
};

struct survey {
    struct room *rooms;
    size_t count, capacity;
    struct tab *tabs;
    size_t tab_count, tab_capacity;
    struct {
        int fd;
        char code[CODE_SIZE];
    } asked[ASK_BATCH];
    int asked_count;
};

static struct tab *tab_of(struct survey *survey, uid_t user)
{
    for (size_t i = 0; i < survey->tab_count; i++)
        if (survey->tabs[i].user == user)
            return &survey->tabs[i];
    survey->tabs =
        xreserve(survey->tabs, &survey->tab_capacity, survey->tab_count + 1, sizeof *survey->tabs);
    survey->tabs[survey->tab_count] = (struct tab){.user = user};
    return &survey->tabs[survey->tab_count++];
}

/* A room is not believed about its code or its owner. */
static void collect_answers(struct survey *survey, struct tab *tab)
{
    int64_t began = clock_ms();

    for (int i = 0; i < survey->asked_count; i++) {
        struct wire wire = {0};
        struct message answer;
        struct error ignored;

        if (link_await(&wire, survey->asked[i].fd, WIRE_SHORT_LINE,
                       began + ASK_TIME_MS - tab->waited, &answer, &ignored)) {
            memcpy(answer.room.code, survey->asked[i].code, CODE_SIZE);
            directory_user_name(answer.room.owner, tab->user);
            survey->rooms = xreserve(survey->rooms, &survey->capacity, survey->count + 1,
                                     sizeof *survey->rooms);
            if (answer.kind == MESSAGE_ROOM)
                survey->rooms[survey->count++] = answer.room;
            message_free(&answer);
        }
        wire_clear(&wire);
        close(survey->asked[i].fd);
    }
    survey->asked_count = 0;
    tab->waited += clock_ms() - began;
}

static void ask(struct survey *survey, const struct folder *folder, const char *name)
{
    char *code = survey->asked[survey->asked_count].code;
    struct wire wire = {0};
    struct error ignored;

    if (!secret_read_code(code, name, &ignored) || strcmp(code, name) != 0)
        return;

    int fd = knock(folder, code);
    if (fd < 0)
        return;
    wire_send(&wire, &(struct message){.kind = MESSAGE_ASK});
    link_write(&wire.out, fd);
    wire_clear(&wire);
    survey->asked[survey->asked_count++].fd = fd;
}

static void survey_folder(struct survey *survey, const struct folder *folder)
{
    struct tab *tab = tab_of(survey, folder->owner);
    DIR *entries = fdopendir(folder->fd);

    if (!entries) {
        close(folder->fd);
        return;
    }
    for (const struct dirent *entry;
         tab->entries++ < MAX_LISTED_EACH && (entry = readdir(entries));) {
        ask(survey, folder, entry->d_name);
        if (survey->asked_count == ASK_BATCH)
            collect_answers(survey, tab);
    }
    collect_answers(survey, tab);
    closedir(entries);
}

static int by_code(const void *a, const void *b)
{
    return strcmp(((const struct room *)a)->code, ((const struct room *)b)->code);
}

struct room *directory_list(size_t *count)
{
    struct survey survey = {0};
    DIR *shared = opendir(place());
    struct folder folder;

    while (next_folder(&folder, shared))
        survey_folder(&survey, &folder);
    if (shared)
        closedir(shared);
    if (survey.rooms)
        qsort(survey.rooms, survey.count, sizeof *survey.rooms, by_code);
    free(survey.tabs);
    *count = survey.count;
    return survey.rooms;
}
