#include "support/room/real_room.h"

#include "base/memory.h"
#include "base/text.h"
#include "library/library.h"
#include "library/reader.h"
#include "room/transport/directory.h"
#include "support/sample.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void write_rules(void)
{
    test_write(BRIEF_RULES, "{\"extends\":\"standard\",\"round\":{\"hp\":1}}");
}

static void end_rooms(void)
{
    size_t count;
    struct room *rooms = directory_list(&count);

    for (size_t i = 0; i < count; i++)
        real_room_stop(&rooms[i], SIGTERM);
    free(rooms);
}

void real_room_prepare(TCase *tests)
{
    tcase_add_checked_fixture(tests, write_rules, end_rooms);
}

const char *real_room_path(const char *relative)
{
    static char path[PATH_SIZE];

    ck_assert_ptr_nonnull(getcwd(path, sizeof path));
    text_append(path, sizeof path, "/%s", relative);
    return path;
}

void real_room_use_home(const char *name)
{
    setenv("HOME", real_room_path(name), 1);
    setenv("USER", name, 1);
}

size_t real_room_count(void)
{
    size_t count;

    free(directory_list(&count));
    return count;
}

/* A list leaves out a room that is slow to answer, as any may be on a loaded machine. */
struct room real_room_find(void)
{
    enum { TRIES = 30 };
    struct room *rooms = NULL;
    size_t count = 0;

    for (int try = 0; count == 0 && try < TRIES; try++) {
        free(rooms);
        rooms = directory_list(&count);
    }
    ck_assert_uint_eq(count, 1);

    struct room room = rooms[0];
    free(rooms);
    return room;
}

struct room real_room_host_with(const char *const argv[])
{
    assert_run(test_run_with(NULL, argv), 0, "is open. Invite a friend");
    return real_room_find();
}

void real_room_stop(const struct room *room, int signal)
{
    char account[LABEL_SIZE] = "";
    struct error ignored;
    struct pollfd connection = {.fd = directory_connect(room->code, account, &ignored),
                                .events = POLLIN};

    ck_assert_int_gt(room->pid, 1);
    kill(room->pid, signal);
    if (connection.fd >= 0) {
        poll(&connection, 1, -1);
        close(connection.fd);
    }
}

static void fire(struct pty *pty, const char *keys)
{
    pty_wait(pty, "Space fire");
    pty_press(pty, keys);
    pty_wait_gone(pty, "Space fire");
}

void real_room_miss(struct pty *pty)
{
    fire(pty, ": 1 3 5 Space 1 5 0 0 Enter");
}

void real_room_give_up(struct pty *pty, int downs)
{
    pty_press(pty, "Esc");
    pty_click_on(pty, "Give up");
    pty_wait(pty, "Play on");
    while (downs-- > 0)
        pty_press(pty, "Down");
    pty_press(pty, "Enter");
}

void real_room_resign(struct pty *pty)
{
    fire(pty, ": 9 0 Space 1 Enter");
}

char *real_room_word_after(const char *text, const char *lead)
{
    assert_contains(text, lead);

    const char *at = strstr(text, lead) + strlen(lead);
    char *word = xstrdup(at + strspn(at, " "));
    word[strcspn(word, " \r\n")] = '\0';
    return word;
}

char *real_room_replay(int turns)
{
    struct library library = {0};
    struct reader reader;
    struct error error;

    ck_assert(library_find(&library, &error));
    ck_assert_uint_eq(library.count, 1);

    struct game *game = must_load(library.entries[0].path);
    ck_assert_int_eq(game->match.turn, turns);
    ck_assert(reader_open(&reader, library.entries[0].path, &error));

    char *text = memcpy(xcalloc(reader.size + 1, 1), reader.text, reader.size);
    reader_close(&reader);
    game_free(game);
    library_free(&library);
    return text;
}

void assert_run(struct process process, int status, const char *text)
{
    ck_assert_msg(process.status == status, "status %d, after:\n%.1500s%.1500s", process.status,
                  process.out, process.err);
    assert_contains(status ? process.err : process.out, text);
    test_process_free(&process);
}
