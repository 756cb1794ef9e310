/* sshd's ForceCommand. A visitor's words never reach a shell, and none of them is taken as a path.
 */
#include "base/arith.h"
#include "base/text.h"
#include "cli/room_options.h"
#include "format/builtin.h"
#include "game/own_files.h"
#include "library/library.h"
#include "library/reader.h"
#include "library/store.h"
#include "room/transport/relay.h"
#include "room/visitor.h"
#include "screens/replay/viewer.h"
#include "screens/title/title.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    DEFAULT_IDLE = 900,
    DEFAULT_ROOMS = 3,
    DEFAULT_DISK = 20480,
    MAX_CONNECTIONS = 8,
    MAX_COMMAND = 2048,
    MAX_WORDS = 48,
};

static const struct option_spec options[] = {
    {"idle", "SECONDS", "hang up after so long unused; 0 for never (default: 900)", 0},
    {"rooms", "N", "rooms that a visitor may have open (default: 3)", 0},
    {"disk", "KIB", "replays that a visitor may keep (default: 20480)", 0},
    {"address", "USER@HOST", "this gate, as invitations should name it", 0},
    {0},
};

extern const struct subcommand host_subcommand, join_subcommand, watch_subcommand, rooms_subcommand,
    replays_subcommand;

/* An option that a subcommand gains stays closed to visitors until it is listed here. */
static const struct {
    const struct subcommand *subcommand;
    const char *options[MAX_OPTIONS];
} allowed[] = {
    {&host_subcommand,
     {"seed", "mode", "rules", "map", "rounds", "teams", "classes", "no-shop", "charge-only",
      "seats", "name", "aim-time", "shop-time", "unlisted", "detach", "resume"}},
    {&join_subcommand, {"name"}},
    {&watch_subcommand, {"name"}},
    {&rooms_subcommand, {"json"}},
    {&replays_subcommand, {"since", "player", "limit"}},
};

static int refuse(const char *why, const char *word)
{
    struct error error;

    error_set(&error, "%s: '%.60s' (try: help)", why, word);
    cli_fail(&error);
    return EXIT_USAGE;
}

static int print_help(void)
{
    puts("This is Neodeol, an artillery game. After ssh -t and this host's name, say:\n\n"
         "  (nothing)              the whole game, from its title screen\n"
         "  host [OPTION...]       open a room; host --help has the options\n"
         "  join CODE, watch CODE  enter a room\n"
         "  rooms, replays         list the open rooms, or your matches\n"
         "  replay ID              watch one of those or, without -t, download it");
    return EXIT_SUCCESS;
}

/* Splits in place at spaces that are outside quotes. Returns -1 if there are too many words. */
static int split(char *text, char *words[MAX_WORDS + 1])
{
    int count = 0;

    while (*(text += strspn(text, " \t"))) {
        char *out = text, quote = '\0';

        if (count == MAX_WORDS)
            return -1;
        words[count++] = out;
        for (; *text && (quote || !strchr(" \t", *text)); text++) {
            if (*text == quote)
                quote = '\0';
            else if (!quote && strchr("'\"", *text))
                quote = *text;
            else
                *out++ = *text;
        }
        text += *text != '\0';
        *out = '\0';
    }
    words[count] = NULL;
    return count;
}

static int show(const struct args *args, struct game *replay)
{
    struct error error;
    struct app *app = room_options_app(args, &error);

    if (!app) {
        game_free(replay);
        return cli_fail(&error);
    }
    if (replay)
        viewer_open(app, replay, 1, app->settings.speed);
    else
        title_open(app);
    return app_run(app);
}

static int serve_replay(const struct args *args, const char *id)
{
    char path[PATH_SIZE];
    struct reader reader;
    struct error notice, error;

    if (!visitor_replay(path, id, &error))
        return cli_fail(&error);
    if (isatty(STDOUT_FILENO)) {
        struct game *game = store_load(path, &notice, &error);

        if (game)
            return show(args, game);
    } else if (reader_open(&reader, path, &error)) {
        fwrite(reader.text, 1, reader.size, stdout);
        reader_close(&reader);
        return EXIT_SUCCESS;
    }
    return cli_fail(&error);
}

static bool is_offered(const char *folder, const char *name)
{
    char path[PATH_SIZE];

    return builtin_find_typed(folder, name) || own_file_find(path, folder, name);
}

static int run_allowed(const struct args *gate, int index, int count, char **words)
{
    struct args args = {.utf8 = gate->utf8};
    int unlisted = 0;

    optind = 1;
    args_parse(&args, allowed[index].subcommand, count, words);
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const char *name = allowed[index].options[i];

        unlisted += (args.values[i] != NULL) - (name && args_value(&args, name));
    }
    if (unlisted > 0)
        return refuse("one of those options is not for visitors", *words);

    const char *rules = args_value(&args, "rules");
    if (rules && !is_offered("rules", rules))
        return refuse("not a built-in rule set", rules);
    for (int i = 0; args.subcommand == &host_subcommand && i < args.operand_count; i++)
        if (strncasecmp(args.operands[i], "ai:", 3) != 0 || !is_offered("ai", args.operands[i] + 3))
            return refuse("not a built-in opponent, or one of yours", args.operands[i]);
    return args.subcommand->run(&args);
}

static bool names_the_game(const char *word)
{
    const char *slash = strrchr(word, '/');

    return strcmp(slash ? slash + 1 : word, PACKAGE) == 0;
}

/* What works after a login works here too, so the program's own name may come first. */
static int run_command(const struct args *args, int count, char **words)
{
    if (count > 0 && (names_the_game(*words) || (count == 2 && strcmp(words[1], "relay") == 0)))
        count--, words++;
    if (count == 0)
        return isatty(STDIN_FILENO) ? show(args, NULL) : print_help();
    if (strcmp(*words, "help") == 0 || strcmp(*words, "--help") == 0)
        return print_help();
    if (strcmp(*words, "relay") == 0 && count == 1)
        return relay_serve() ? EXIT_SUCCESS : EXIT_FAILURE;
    if (strcmp(*words, "replay") == 0)
        return count == 2 ? serve_replay(args, words[1]) : refuse("it takes one ID", *words);
    for (int i = 0; i < COUNT_OF(allowed); i++)
        if (strcmp(*words, allowed[i].subcommand->name) == 0)
            return run_allowed(args, i, count, words);
    return refuse("this host runs only the game", *words);
}

static int run(const struct args *args)
{
    const char *said = getenv("SSH_ORIGINAL_COMMAND");
    struct visitor visitor = {
        .idle = (int)args_number(args, "idle", 0, INT_MAX, DEFAULT_IDLE),
        .rooms = (int)args_number(args, "rooms", 0, 1000, DEFAULT_ROOMS),
        .disk = (int)args_number(args, "disk", 1, 1 << 20, DEFAULT_DISK),
    };
    struct ssh_target address = room_options_target(args, args_value(args, "address"));
    char command[MAX_COMMAND], *words[MAX_WORDS + 1];
    struct append_file place;
    struct error error;

    memcpy(visitor.address, address.host, sizeof visitor.address);
    text_format(command, sizeof command, "%s", said ? said : "");

    int count = split(command, words);
    if (count < 0 || (said && strlen(said) >= sizeof command))
        return refuse("the command is too long", said);

    char *key = visitor_key(&error);
    bool admitted = key && visitor_admit(&visitor, key, &error) &&
                    visitor_take_quota(&place, "connections", MAX_CONNECTIONS, &error);
    free(key);
    if (!admitted)
        return cli_fail(&error);
    library_limit((size_t)visitor.disk << 10);
    own_files_confine();

    int status = run_command(args, count, words);
    append_file_close(&place);
    return status;
}

const struct subcommand gate_subcommand = {
    .name = "gate",
    .operands = "",
    .summary = "serve the game to an SSH visitor, as a ForceCommand: neodeol-host(7)",
    .options = options,
    .run = run,
};
