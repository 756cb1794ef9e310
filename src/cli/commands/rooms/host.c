#include "base/arith.h"
#include "base/text.h"
#include "base/text_fold.h"
#include "base/translate.h"
#include "cli/match_options.h"
#include "cli/replay_operand.h"
#include "cli/room_options.h"
#include "game/roster.h"
#include "host/visitor.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_PEOPLE = 2 };

static const struct option_spec options[] = {
    {"seats", "N", N_("seats in all, 2 to 6 (default: two more than the computer players)"), 0},
    ROOM_OPTION_NAME,
    {"aim-time", "SECONDS",
     N_("for a shot; 0 for no limit (default: as the rules say, which is 40 for frontier)"), 0},
    {"shop-time", "SECONDS", N_("for the shop; 0 for no limit (default: 30)"), 0},
    {"stand-in", "SECONDS",
     N_("away before the computer plays a seat (default: 60); never, which also turns the clocks "
        "off; or ai:NAME, for who plays it (default: ai:normal)"),
     0},
    {"unlisted", NULL, N_("hide the room, and let in only those who know its secret"), 0},
    {"public", NULL, N_("on a public host, let anyone see the result and the replay"), 0},
    {"detach", NULL, N_("print the invitation, and take no seat"), 0},
    {"record", "FILE", N_("record to a new file, instead of the library"), 0},
    {"resume", "FILE", N_("reopen an unfinished match, with the same seats"), 0},
    ROOM_OPTION_PROGRAM,
    {0},
};

static const char *host_operand(const struct args *args)
{
    const char *first = args->operand_count > 0 ? args->operands[0] : "";

    return *first && first[strlen(first) - 1] == ':' && !roster_opponent_name(first) ? first : NULL;
}

/* The last --stand-in that names an opponent, or the last that does not; NULL if there is none. */
static const char *stand_in_option(const struct args *args, bool names_opponent)
{
    const char *last = NULL, *value;

    for (int i = 0; (value = args_value_at(args, "stand-in", i)); i++)
        if ((roster_opponent_name(value) != NULL) == names_opponent)
            last = value;
    return last;
}

static bool read_new_match(const struct args *args, int first, struct header *header,
                           struct error *error)
{
    int computers = args->operand_count - first;
    int seats = (int)args_number(args, "seats", MIN_PLAYERS, MAX_SEATS,
                                 min(computers + DEFAULT_PEOPLE, MAX_SEATS));

    for (int i = first; i < args->operand_count; i++)
        if (!roster_opponent_name(args->operands[i]))
            cli_usage(args, _("'%s' is neither ai:LEVEL nor HOST: with its colon"),
                      args->operands[i]);
    if (computers >= seats)
        cli_usage(args, _("%d seats leave none for a person: --seats counts the computer's too"),
                  seats);
    if (!match_options_read(args, first, seats - computers, header, error))
        return false;

    const char *stand_in = stand_in_option(args, true);
    enum lookup found = stand_in ? roster_seat(&header->stand_in, stand_in, error) : LOOKUP_FOUND;

    if (found != LOOKUP_FOUND)
        header_free(header);
    if (found == LOOKUP_UNKNOWN)
        cli_usage(args, "%s", error->text);
    return found == LOOKUP_FOUND;
}

static struct game *read_old_match(const struct args *args, int first, char path[PATH_SIZE],
                                   struct error *error)
{
    const char *word = args_value(args, "resume");
    bool described = args->operand_count > first || args_value(args, "seats") ||
                     args_value(args, "record") || stand_in_option(args, true);

    for (const struct option_spec *spec = match_options; spec->name; spec++)
        described = described || args_value(args, spec->name);
    if (described)
        cli_usage(args, _("--resume takes the whole match, and its seats, from the file"));
    if (strcmp(word, "-") == 0)
        cli_usage(args, _("--resume needs a file that the match can go on in"));
    if (!visitor_current())
        replay_operand_path(path, word);
    else if (!visitor_replay(path, word, error))
        return NULL;
    return replay_operand_load(path, error);
}

static void print_way(const char *label, const char *text)
{
    enum { LABEL_COLUMNS = 16 };

    printf("  %s%*s %s\n", label, max(LABEL_COLUMNS - text_width(label), 0), "", text);
}

static int print_invitation(const struct host_request *request)
{
    struct invitation ways[INVITE_WAYS];

    ssh_target_invite(ways, &request->target, request->opened.code);
    text_print(stdout, _("Room %s is open. Invite a friend:\n"), request->opened.code);
    for (int way = 0; way < INVITE_WAYS; way++)
        if (ways[way].when)
            print_way(ways[way].when, ways[way].command);
    if (*request->opened.secret)
        print_way(_("the secret"), request->opened.secret);
    return EXIT_SUCCESS;
}

static int open_room(const struct args *args, const struct ssh_target *target,
                     struct room_spec *spec)
{
    bool detached = args_value(args, "detach") || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO);
    struct host_request request;
    struct app *app = detached ? NULL : room_options_app(args, &request.error);
    struct join_options joining = app ? room_options_joining(args, app) : (struct join_options){0};

    if (!detached && !app)
        return cli_fail(&request.error);
    spec->name = joining.name;
    host_request_open(&request, target, spec, true);

    bool opened = host_request_wait(&request);
    struct session *session =
        app && host_request_has_room(&request) ? session_enter_opened(&request, &joining) : NULL;

    host_request_end(&request);
    if (session)
        return room_options_play(app, session);
    if (app)
        app_free(app);
    return opened ? print_invitation(&request) : cli_fail(&request.error);
}

static int read_stand_in(const struct args *args)
{
    const char *text = stand_in_option(args, false);
    long long seconds = 0;

    if (text && text_same(text, "never"))
        return NO_STAND_IN;
    if (text && !text_to_number(text, 1, MAX_STAND_IN, &seconds))
        cli_usage(args, _("--stand-in takes 1 to %1$d seconds, never or ai:NAME, not '%2$s'"),
                  MAX_STAND_IN, text);
    return (int)seconds;
}

static int run(const struct args *args)
{
    struct ssh_target target = room_options_target(args, host_operand(args));
    int first = *target.host != '\0', status;
    int usual_time = read_stand_in(args) == NO_STAND_IN ? 0 : -1;
    struct room_spec spec = {
        .file = args_value(args, "record"),
        .aim_time = (int)args_number(args, "aim-time", 0, MAX_CLOCK_TIME, usual_time),
        .shop_time = (int)args_number(args, "shop-time", 0, MAX_CLOCK_TIME, usual_time),
        .unlisted = args_value(args, "unlisted"),
        .public = args_value(args, "public"),
        .stand_in = read_stand_in(args),
    };
    struct error error;

    if (spec.file && *target.host)
        cli_usage(args, _("--record is for a room on this machine; yours is in the library"));
    if (spec.public && spec.unlisted)
        cli_usage(args, _("a room cannot be both --public and --unlisted"));
    if (spec.public && args_value(args, "resume"))
        cli_usage(args, _("--public is for a new match: one that has begun stays as it was"));
    if (args_value(args, "resume")) {
        char path[PATH_SIZE];
        struct game *game = read_old_match(args, first, path, &error);

        if (!game)
            return cli_fail(&error);
        spec.header = &game->header;
        spec.game = game;
        spec.file = path;
        status = open_room(args, &target, &spec);
        game_free(game);
    } else {
        struct header header;

        if (!read_new_match(args, first, &header, &error))
            return cli_fail(&error);
        spec.header = &header;
        status = open_room(args, &target, &spec);
        header_free(&header);
    }
    return status;
}

const struct subcommand host_subcommand = {
    .name = "host",
    .operands = "[[USER@]HOST:] [ai:LEVEL...]",
    .max_operands = INT_MAX,
    .summary = N_("open a room for friends to join, here or on another machine"),
    .options = options,
    .more_options = match_options,
    .run = run,
};
