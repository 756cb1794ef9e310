#include "cli/bot_options.h"

#include "base/text.h"
#include "game/roster.h"
#include "os/file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_TIME = 5000, MAX_TIME = 3600000 };

static const char blanks[] = " \t\n";

struct bot_options bot_options_read(const struct args *args)
{
    return (struct bot_options){.time = (int)args_number(args, "bot-time", 1, MAX_TIME, USUAL_TIME),
                                .log = STDERR_FILENO};
}

static const char *unless_blank(const struct args *args, const char *command)
{
    if (command && !command[strspn(command, blanks)])
        cli_usage(args, _("a bot needs a command, such as 'python3 mine.py'"));
    return command;
}

/*
 * Names a bot after its own file: the first word of its command that is a file's relative path, or
 * else the last that is a file's at all. No other word, which could be a secret, gets into a
 * replay.
 */
static void name_after(char name[NAME_SIZE], const char *command)
{
    static const char separators[] = " \t\n'\"";
    char word[PATH_SIZE];
    struct stat file;

    text_format(name, NAME_SIZE, "bot");
    while (*(command += strspn(command, separators))) {
        int length = (int)strcspn(command, separators);

        text_format(word, sizeof word, "%.*s", length, command);
        command += length;
        if (stat(word, &file) != 0 || !S_ISREG(file.st_mode))
            continue;
        file_stem(name, NAME_SIZE, word);
        if (*word != '/')
            return;
    }
}

const char *bot_options_seat(const struct args *args, struct seat *seat, const char *player)
{
    const char *command = unless_blank(args, roster_bot_command(player));

    if (command) {
        content_builtin_opponent(seat, BOT_STAND_IN);
        name_after(seat->name, command);
        seat->bot = true;
    }
    return command;
}

struct bot_options bot_options_seat_operands(const struct args *args, struct header *header)
{
    struct bot_options options = bot_options_read(args);

    for (int slot = 0; slot < header->seat_count; slot++)
        options.commands[slot] = bot_options_seat(args, &header->seats[slot], args->operands[slot]);
    roster_number_twins(header);
    return options;
}

const char *bot_options_command(const struct args *args, int index)
{
    return unless_blank(args, args_value_at(args, "bot", index));
}

bool bot_options_open_log(struct bot_options *options, struct error *error)
{
    char path[PATH_SIZE];
    bool any = false;

    for (int slot = 0; slot < MAX_SEATS; slot++)
        any |= options->commands[slot] != NULL;
    if (!any)
        return true;
    if (!dirs_path(path, DIR_STATE, "bot.log", error) || !file_make_parents(path, error))
        return false;
    options->log =
        open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return options->log >= 0 || file_error(error, path);
}
