#include "room/transport/directory.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/pairing.h"
#include "host/visitor.h"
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
    SHARED_MODE = 01777,
    MAX_TRIES = 16,
    STALE_SECONDS = 60,     /* a younger socket may be about to listen */
    MAX_LISTED_EACH = 2000, /* entries of one user that a list looks at */
    ASK_BATCH = 64,
    ASK_TIME_MS = 2000, /* in all, for those of one user's rooms that are slow to answer */
};

struct folder {
    int fd;
    uid_t account;
};

static const char *shared_path(void)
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

/* A folder is used only if nobody but its own Unix user can add to it. */
static bool open_folder(struct folder *folder, DIR *shared, const char *name)
{
    struct stat info;

    folder->fd =
        openat(dirfd(shared), name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (folder->fd < 0)
        return false;
    if (fstat(folder->fd, &info) == 0 && !(info.st_mode & (S_IWGRP | S_IWOTH))) {
        folder->account = info.st_uid;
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
        if (strtoul(entry->d_name + strlen(PREFIX), &end, 10) == folder->account &&
            (!*end || *end == '.') && (folder->account == geteuid() || !visitor_current()))
            return true;
        close(folder->fd);
    }
    return false;
}

static bool is_socket(const struct folder *folder, const char *name, struct stat *info)
{
    return fstatat(folder->fd, name, info, AT_SYMLINK_NOFOLLOW) == 0 && S_ISSOCK(info->st_mode) &&
           info->st_uid == folder->account;
}

/*
 * Connects to a room, or returns -1 unless the folder's Unix user answers. Clears away what a
 * killed room of ours has left.
 */
static int connect_verified(const struct folder *folder, const char *code)
{
    struct stat info;
    uid_t user;

    if (!is_socket(folder, code, &info)) {
        errno = ENOENT;
        return -1;
    }

    int fd = socket_connect(folder->fd, code);
    if (fd < 0 && errno == ECONNREFUSED && folder->account == geteuid() &&
        time(NULL) - info.st_ctime > STALE_SECONDS)
        unlinkat(folder->fd, code, 0);
    if (fd < 0 || (socket_peer(fd, &user) && user == folder->account))
        return fd;
    close(fd);
    errno = EPERM;
    return -1;
}

int directory_connect(const char *code, char account[LABEL_SIZE], struct error *error)
{
    DIR *shared = opendir(shared_path());
    struct folder folder;
    char name[LABEL_SIZE], found[LABEL_SIZE] = "";
    time_t since = 0;
    bool busy = false;
    int best = -1;

    /* Whoever copies a code comes after the room that had it, and cannot hide that. */
    while (next_folder(&folder, shared)) {
        struct stat info;

        directory_user_name(name, folder.account);
        if (is_socket(&folder, code, &info) && (!*account || strcmp(account, name) == 0) &&
            (best < 0 || info.st_ctime < since)) {
            int fd = connect_verified(&folder, code);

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
        memcpy(account, found, sizeof found);
    else
        error_set(error, busy ? _("room %s is too busy to answer") : _("there is no room %s"),
                  code);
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
            if (folder.account == geteuid() && fchmod(folder.fd, FOLDER_MODE) == 0)
                return folder.fd;
        if (mkdirat(dirfd(shared), name, FOLDER_MODE) != 0 && errno != EEXIST)
            return -1;
        text_format(name, sizeof name, PREFIX "%lu.%08x", (unsigned long)geteuid(), entropy_seed());
    }
    return -1;
}

static bool listen_as(struct room_socket *socket, struct error *error)
{
    char account[LABEL_SIZE] = "";
    int existing = directory_connect(socket->code, account, error);

    if (existing >= 0)
        close(existing);
    if (existing >= 0 || errno == EAGAIN) {
        errno = EADDRINUSE;
        return false;
    }
    unlinkat(socket->folder, socket->code, 0);
    socket->listener = socket_listen(socket->folder, socket->code);
    return socket->listener >= 0;
}

bool directory_open(struct room_socket *socket, const char *preferred, struct error *error)
{
    *socket = (struct room_socket){.listener = -1, .folder = -1};
    if (mkdir(shared_path(), SHARED_MODE) == 0)
        chmod(shared_path(), SHARED_MODE);

    DIR *shared = opendir(shared_path());
    if (shared) {
        socket->folder = own_folder(shared);
        int cause = errno;
        closedir(shared);
        errno = cause;
    }
    for (int try = 0; socket->folder >= 0 && try < MAX_TRIES; try++) {
        if (try > 0 || !secret_read_code(socket->code, preferred, error))
            do
                secret_new_code(socket->code);
            while (visitor_is_hosted() && pairing_exists(socket->code));
        if (listen_as(socket, error))
            return true;
    }
    file_error(error, shared_path());
    directory_close(socket);
    return error_prefix(error, _("cannot open a room"));
}

void directory_close(struct room_socket *socket)
{
    if (socket->listener >= 0) {
        unlinkat(socket->folder, socket->code, 0);
        close(socket->listener);
    }
    if (socket->folder >= 0)
        close(socket->folder);
    socket->listener = socket->folder = -1;
}

bool directory_is_open(const char *code)
{
    char account[LABEL_SIZE] = "";
    struct error ignored;
    int fd = directory_connect(code, account, &ignored);

    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

/* What one user's rooms have cost a list so far. */
struct cost {
    uid_t user;
    int entries;
    int64_t waited;
};

struct listing {
    struct room *rooms;
    size_t count, capacity;
    struct cost *costs;
    size_t cost_count, cost_capacity;
    struct {
        int fd;
        char code[CODE_SIZE];
    } asked[ASK_BATCH];
    int asked_count;
};

static struct cost *cost_of(struct listing *listing, uid_t user)
{
    for (size_t i = 0; i < listing->cost_count; i++)
        if (listing->costs[i].user == user)
            return &listing->costs[i];
    listing->costs = xreserve(listing->costs, &listing->cost_capacity, listing->cost_count + 1,
                              sizeof *listing->costs);
    listing->costs[listing->cost_count] = (struct cost){.user = user};
    return &listing->costs[listing->cost_count++];
}

/* The code and the account come from the socket, never from the room's answer. */
static void collect_answers(struct listing *listing, struct cost *cost)
{
    int64_t began = clock_ms();

    for (int i = 0; i < listing->asked_count; i++) {
        struct wire wire = {0};
        struct message answer;
        struct error ignored;

        if (link_await(&wire, listing->asked[i].fd, WIRE_SHORT_LINE,
                       began + ASK_TIME_MS - cost->waited, &answer, &ignored)) {
            memcpy(answer.room.code, listing->asked[i].code, CODE_SIZE);
            directory_user_name(answer.room.account, cost->user);
            listing->rooms = xreserve(listing->rooms, &listing->capacity, listing->count + 1,
                                      sizeof *listing->rooms);
            if (answer.kind == MESSAGE_ROOM)
                listing->rooms[listing->count++] = answer.room;
            message_free(&answer);
        }
        wire_clear(&wire);
        close(listing->asked[i].fd);
    }
    listing->asked_count = 0;
    cost->waited += clock_ms() - began;
}

static void ask(struct listing *listing, const struct folder *folder, const char *name)
{
    char *code = listing->asked[listing->asked_count].code;
    struct wire wire = {0};
    struct error ignored;

    if (!secret_read_code(code, name, &ignored) || strcmp(code, name) != 0)
        return;

    int fd = connect_verified(folder, code);
    if (fd < 0)
        return;
    wire_send(&wire, &(struct message){.kind = MESSAGE_ASK});
    link_write(&wire.out, fd);
    wire_clear(&wire);
    listing->asked[listing->asked_count++].fd = fd;
}

static void list_folder(struct listing *listing, const struct folder *folder)
{
    struct cost *cost = cost_of(listing, folder->account);
    DIR *entries = fdopendir(folder->fd);

    if (!entries) {
        close(folder->fd);
        return;
    }
    for (const struct dirent *entry;
         cost->entries++ < MAX_LISTED_EACH && (entry = readdir(entries));) {
        ask(listing, folder, entry->d_name);
        if (listing->asked_count == ASK_BATCH)
            collect_answers(listing, cost);
    }
    collect_answers(listing, cost);
    closedir(entries);
}

static int by_code(const void *a, const void *b)
{
    return strcmp(((const struct room *)a)->code, ((const struct room *)b)->code);
}

struct room *directory_list(size_t *count)
{
    struct listing listing = {0};
    DIR *shared = opendir(shared_path());
    struct folder folder;

    while (next_folder(&folder, shared))
        list_folder(&listing, &folder);
    if (shared)
        closedir(shared);
    if (listing.rooms)
        qsort(listing.rooms, listing.count, sizeof *listing.rooms, by_code);
    free(listing.costs);
    *count = listing.count;
    return listing.rooms;
}
