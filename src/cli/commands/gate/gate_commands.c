#include "cli/commands/gate/gate_commands.h"

#include "app/app.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/commands/commands.h"
#include "cli/commands/gate/gate_pages.h"
#include "cli/mode_command.h"
#include "cli/replay_operand.h"
#include "cli/room_options.h"
#include "format/builtin.h"
#include "game/own_files.h"
#include "game/roster.h"
#include "host/identity/guests.h"
#include "host/log.h"
#include "host/results/listings.h"
#include "host/runs.h"
#include "host/secrets.h"
#include "host/visitor.h"
#include "library/reader.h"
#include "library/store.h"
#include "os/file.h"
#include "room/client/reopen.h"
#include "room/transport/relay.h"
#include "screens/battle/battle.h"
#include "screens/replay/viewer.h"
#include "screens/title/title.h"

#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_COMMAND = 2048, MAX_WORDS = 48 };

static int refuse(const char *why, const char *word)
{
    struct error error;

    error_set(&error, "%s: '%.60s'", why, word);
    log_visitor("refusal", "reason", error.text);
    error_set(&error, _("%1$s: '%2$.60s' (try: help)"), _(why), word);
    cli_fail(&error);
    return EXIT_USAGE;
}

/* Splits in place at spaces that are outside pairs of quotes. Returns -1 if there are too many
 * words. */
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
            else if (!quote && strchr("'\"", *text) && strchr(text + 1, *text))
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

static void advise_guest(void)
{
    char advice[GUEST_ADVICE_SIZE];

    if (!visitor_is_guest())
        return;
    guests_advise(advice);
    printf("\n%s\n", advice);
}

/* Opens the viewer on a replay at a turn or, with no replay, the title screen. */
static int show(const struct args *args, struct game *replay, int turn)
{
    int speed = replay_operand_speed(args);
    struct error error;
    struct app *app = room_options_app(args, &error);

    if (!app) {
        game_free(replay);
        return cli_fail(&error);
    }
    if (replay)
        viewer_open(app, replay, turn, speed ? speed : app->settings.speed);
    else
        title_open(app);
    return app_run(app);
}

/* Finds a replay among the visitor's own, or else among those that the host shows everyone. */
static bool find_replay(char path[PATH_SIZE], const char *id, bool leaves_host, struct error *error)
{
    return visitor_replay(path, id, error) ? secrets_may_open(path, leaves_host, error)
                                           : listings_find_replay(path, id);
}

static int serve_replay(const struct args *args)
{
    int turn = (int)args_number(args, "turn", 0, INT_MAX, 1);
    char path[PATH_SIZE];
    struct reader reader;
    struct error notice, error;

    if (!find_replay(path, args->operands[0], !isatty(STDOUT_FILENO), &error))
        return cli_fail(&error);
    if (isatty(STDOUT_FILENO)) {
        struct game *game = store_load(path, &notice, &error);

        if (game && replay_operand_has_turn(args->operands[0], game, turn, &error))
            return show(args, game, turn);
        game_free(game);
    } else if (args_value(args, "turn")) {
        error_set(&error, _("--turn is for watching, which needs ssh -t"));
    } else if (reader_open(&reader, path, &error)) {
        fwrite(reader.text, 1, reader.size, stdout);
        reader_close(&reader);
        return EXIT_SUCCESS;
    }
    return cli_fail(&error);
}

/*
 * Runs a subcommand in the replay's own folder, so that nothing it prints has a path of the host's.
 */
static int run_on_replay(const struct args *given, const struct subcommand *subcommand)
{
    struct args args = *given;
    char path[PATH_SIZE];
    struct error error;

    if (!find_replay(path, args.operands[0], true, &error))
        return cli_fail(&error);

    char *name = strrchr(path, '/');
    *name++ = '\0';
    if (chdir(path) != 0)
        return refuse(N_("that replay is no longer kept"), args.operands[0]);
    args.operands = &name;
    return subcommand->run(&args);
}

static int serve_report(const struct args *args)
{
    return run_on_replay(args, &report_subcommand);
}

static int serve_export(const struct args *given)
{
    const char *output = args_value(given, "output");
    struct args args = *given;

    if (output && strcmp(output, "-") != 0)
        return refuse(N_("it can be written only to standard output"), output);
    args_set(&args, "output", "-");
    return run_on_replay(&args, &export_subcommand);
}

static int serve_watch(const struct args *args)
{
    struct error error;
    struct match_source *source = runs_watch(args->operands[0], &error);

    if (!source)
        return strcspn(args->operands[0], "-") == CODE_LENGTH ? watch_subcommand.run(args)
                                                              : cli_fail(&error);

    struct app *app = room_options_app(args, &error);
    if (!app) {
        source->ops->close(source);
        return cli_fail(&error);
    }
    battle_open(app, source);
    return app_run(app);
}

static bool is_offered(const char *folder, const char *name)
{
    char path[PATH_SIZE];

    return builtin_find_typed(folder, name) || own_file_find_or_shared(path, folder, name) ||
           packs_find(folder, name).pack;
}

static int serve_host(const struct args *args)
{
    const char *rules;

    for (int i = 0; (rules = args_value_at(args, "rules", i)); i++)
        if (!is_offered("rules", rules))
            return refuse(N_("not a built-in rule set, or one of this host's"), rules);
    for (int i = 0; i < args->operand_count; i++)
        if (!roster_opponent_name(args->operands[i]) ||
            !is_offered("ai", roster_opponent_name(args->operands[i])))
            return refuse(N_("not a built-in opponent, or one of yours"), args->operands[i]);
    return host_subcommand.run(args);
}

/* An option that a subcommand gains stays closed to visitors until it is listed here. */
static const struct allowed {
    const struct subcommand *subcommand;
    const char *operands, *summary;      /* as a visitor's help has them */
    int (*run)(const struct args *args); /* in place of its own, or NULL */
    const char *options[MAX_OPTIONS];
    enum { FOR_ANYONE, FOR_MEMBERS } access; /* a guest is no member */
} shared[] = {
    {&anyone_subcommand, "", NULL, NULL, {NULL}, FOR_MEMBERS},
    {&challenge_subcommand,
     "NAME",
     NULL,
     NULL,
     {"open", "days", "live", "rated", "unrated", "withdraw"},
     FOR_MEMBERS},
    {&challenges_subcommand, "", NULL, NULL, {"json"}, FOR_MEMBERS},
    {&accept_subcommand, "NAME", NULL, NULL, {NULL}, FOR_MEMBERS},
    {&decline_subcommand, "NAME", NULL, NULL, {NULL}, FOR_MEMBERS},
    {&turns_subcommand, "", NULL, NULL, {"json"}, FOR_MEMBERS},
    {&notes_subcommand, "CODE|ID", NULL, NULL, {"json"}, FOR_MEMBERS},
    {&host_subcommand,
     "[ai:LEVEL...]",
     N_("open a room for friends to join"),
     serve_host,
     {"seed", "mode", "rules", "map", "rounds", "teams", "classes", "no-shop", "charge-only",
      "seats", "name", "aim-time", "shop-time", "stand-in", "unlisted", "public", "detach",
      "resume"},
     FOR_ANYONE},
    {&join_subcommand, "CODE", NULL, NULL, {"name"}, FOR_ANYONE},
    {&watch_subcommand,
     "CODE|NAME",
     N_("watch a room, or a player's expedition"),
     serve_watch,
     {"name"},
     FOR_ANYONE},
    {&close_subcommand, "CODE", NULL, NULL, {NULL}, FOR_ANYONE},
    {&rooms_subcommand, "", N_("list the open rooms"), NULL, {"json"}, FOR_ANYONE},
    {&who_subcommand, "", NULL, NULL, {"json"}, FOR_ANYONE},
    {&scores_subcommand, "", NULL, NULL, {"json"}, FOR_ANYONE},
    {&dailies_subcommand, "[DAY]", NULL, NULL, {"limit", "json"}, FOR_ANYONE},
    {&player_subcommand, "[NAME]", NULL, NULL, {"json"}, FOR_ANYONE},
    {&recent_subcommand, "", NULL, NULL, {"limit", "json"}, FOR_ANYONE},
    {&replays_subcommand,
     "",
     NULL,
     NULL,
     {"since", "player", "best", "limit", "json"},
     FOR_MEMBERS},
    {&replay_subcommand,
     "ID",
     N_("watch a match or, without ssh -t, download it"),
     serve_replay,
     {"turn", "speed"},
     FOR_ANYONE},
    {&report_subcommand, "ID", NULL, serve_report, {"json"}, FOR_ANYONE},
    {&export_subcommand,
     "ID",
     NULL,
     serve_export,
     {"output", "turns", "gif", "png", "size"},
     FOR_ANYONE},
    {&show_subcommand, "[NAME]", NULL, NULL, {NULL}, FOR_ANYONE},
    {&download_subcommand, "[NAME]", NULL, NULL, {"json"}, FOR_MEMBERS},
    {&name_subcommand, "[NAME]", NULL, NULL, {"json"}, FOR_MEMBERS},
    {&link_subcommand, "[CODE]", NULL, NULL, {NULL}, FOR_MEMBERS},
    {&keys_subcommand, "", NULL, NULL, {"json"}, FOR_MEMBERS},
    {&unlink_subcommand, "FINGERPRINT", NULL, NULL, {NULL}, FOR_MEMBERS},
    {&watchable_subcommand, "yes|no", NULL, NULL, {NULL}, FOR_MEMBERS},
};

enum { MAX_ALLOWED = COUNT_OF(shared) + MAX_MODES };

/* Lists what visitors may run, with the subcommands of modes in second place. Returns the count. */
static int list_allowed(struct allowed list[MAX_ALLOWED])
{
    int count = 0;

    list[count++] = shared[0];
    for (const struct mode_tui *const *row = mode_tui_table; *row; row++) {
        const struct mode_command *command = (*row)->command;

        if (!command || !command->visitor_options[0])
            continue;
        list[count] = (struct allowed){.subcommand = command->subcommand,
                                       .operands = command->subcommand->operands};
        memcpy(list[count++].options, command->visitor_options, sizeof command->visitor_options);
    }
    for (int i = 1; i < COUNT_OF(shared); i++)
        list[count++] = shared[i];
    return count;
}

static struct subcommand as_offered(const struct allowed *entry)
{
    struct subcommand subcommand = *entry->subcommand;

    subcommand.operands = entry->operands;
    subcommand.summary = entry->summary ? entry->summary : subcommand.summary;
    subcommand.run = entry->run ? entry->run : subcommand.run;
    if (strcmp(entry->operands, "ID") == 0)
        subcommand.min_operands = subcommand.max_operands = 1;
    return subcommand;
}

static int print_help(void)
{
    struct allowed allowed[MAX_ALLOWED];
    int allowed_count = list_allowed(allowed);
    char form[TITLE_SIZE];

    printf("%s\n\n", _("This is Neodeol, an artillery game. With ssh -t and no command you get the "
                       "whole game.\nEach of these commands takes --help:"));
    for (int i = 0; i < allowed_count; i++) {
        struct subcommand subcommand = as_offered(&allowed[i]);

        text_format(form, sizeof form, "%s %s", subcommand.name, subcommand.operands);
        if (allowed[i].access == FOR_ANYONE || !visitor_is_guest())
            printf("  %-19s %s\n", form, _(subcommand.summary));
    }
    if (!isatty(STDOUT_FILENO)) /* on a terminal, every command ends with it */
        advise_guest();
    return EXIT_SUCCESS;
}

static int run_allowed(const struct args *gate, const struct allowed *entry, int count,
                       char **words)
{
    struct subcommand subcommand = as_offered(entry);
    struct args args = {.utf8 = gate->utf8, .permitted = entry->options};
    int unlisted = 0;
    struct error error;

    if (entry->access == FOR_MEMBERS && !guests_keep_out(&error))
        return cli_fail(&error);
    optind = 1;
    args_parse(&args, &subcommand, count, words);
    for (int i = 0; i < MAX_OPTIONS; i++)
        unlisted +=
            (args.values[i] != NULL) - (entry->options[i] && args_value(&args, entry->options[i]));
    if (unlisted > 0)
        return refuse(N_("one of those options is not for visitors"), *words);
    return subcommand.run(&args);
}

static bool names_the_game(const char *word)
{
    const char *slash = strrchr(word, '/');

    return strcmp(slash ? slash + 1 : word, PACKAGE) == 0;
}

/* What works after a login works here too, so the program's own name may come first. */
static int run_words(const struct args *gate, int count, char **words)
{
    struct allowed allowed[MAX_ALLOWED];
    int allowed_count = list_allowed(allowed);

    if (count > 0 && (names_the_game(*words) || (count == 2 && strcmp(words[1], "relay") == 0)))
        count--, words++;
    if (count == 0)
        return isatty(STDIN_FILENO) ? show(gate, NULL, 0) : print_help();
    if (strcmp(*words, "help") == 0 || strcmp(*words, "--help") == 0)
        return print_help();
    if (strcmp(*words, "relay") == 0 && count == 1)
        return relay_serve(reopen_room) ? EXIT_SUCCESS : EXIT_FAILURE;
    for (int i = 0; i < allowed_count; i++)
        if (strcmp(*words, allowed[i].subcommand->name) == 0)
            return run_allowed(gate, &allowed[i], count, words);
    return refuse(N_("this host runs only the game"), *words);
}

int gate_commands_run(const struct args *gate, const char *said)
{
    char command[MAX_COMMAND], *words[MAX_WORDS + 1];

    text_format(command, sizeof command, "%s", said);

    int count = split(command, words);
    if (count < 0 || strlen(said) >= sizeof command)
        return refuse(N_("the command is too long"), said);

    int status = run_words(gate, count, words);
    if (status == EXIT_SUCCESS && isatty(STDOUT_FILENO))
        advise_guest();
    return status;
}
