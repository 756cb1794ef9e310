#include "cli/replay_operand.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "library/library.h"
#include "library/store.h"
#include "library/unfinished.h"
#include "os/file.h"
#include "room/client/room_match.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SLOWEST = 10, FASTEST = 6400 };

void replay_operand_path(char path[PATH_SIZE], const char *word)
{
    struct error ignored;
    char stored[PATH_SIZE];

    text_format(path, PATH_SIZE, "%s", word);
    if (strcmp(word, "-") == 0 || access(word, F_OK) == 0)
        return;
    if (library_path(stored, word, &ignored) && file_find(stored))
        text_format(path, PATH_SIZE, "%s", stored);
    else
        file_find(path);
}

bool replay_operand_or_latest(char path[PATH_SIZE], const struct args *args, bool unfinished,
                              struct error *error)
{
    if (args->operand_count > 0) {
        replay_operand_path(path, args->operands[0]);
        return true;
    }

    char *latest = unfinished ? unfinished_find(room_match_can_continue) : library_latest();
    if (!latest)
        return error_set(error, "%s",
                         unfinished ? _("no unfinished match is waiting to be resumed")
                                    : _("no match has been recorded yet"));
    text_format(path, PATH_SIZE, "%s", latest);
    free(latest);
    return true;
}

void replay_operand_notice(const struct error *notice)
{
    if (*notice->text)
        cli_fail(notice);
}

struct game *replay_operand_load(const char *path, struct error *error)
{
    struct error notice;
    struct game *game = store_load(path, &notice, error);

    if (game)
        replay_operand_notice(&notice);
    return game;
}

void replay_operand_regain_terminal(const char *path)
{
    int terminal = strcmp(path, "-") == 0 ? open("/dev/tty", O_RDWR) : -1;

    if (terminal > STDIN_FILENO) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
}

bool replay_operand_has_turn(const char *path, const struct game *game, int turn,
                             struct error *error)
{
    if (turn <= max(game->match.turn, 1))
        return true;
    return error_set(error, _("%1$s: there is no turn %2$d; the match has %3$d"), path, turn,
                     game->match.turn);
}

int replay_operand_speed(const struct args *args)
{
    const char *text = args_value(args, "speed");
    char *end;

    if (!text)
        return 0;

    double percent = strtod(text, &end) * 100;
    end += *end == 'x' || *end == 'X';
    if (end[strspn(end, " ")] || !(percent >= SLOWEST && percent <= FASTEST))
        cli_usage(args, _("--speed takes a number from 0.1 to 64, such as 0.5, not '%s'"), text);
    return (int)lround(percent);
}
