/* The gate's commands for challenges, and for the matches that come of them. */
#include "base/text.h"
#include "base/translate.h"
#include "cli/commands/gate/gate_commands.h"
#include "cli/output.h"
#include "cli/room_options.h"
#include "host/visitor.h"
#include "room/challenges/agenda.h"
#include "room/challenges/challenges.h"
#include "room/challenges/notes.h"
#include "room/secret.h"
#include "screens/title/challenge_list.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct option_spec challenge_options[] = {
    {"open", NULL, N_("challenge anyone: the first to accept plays"), 0},
    {"days", "N", N_("days for each turn, up to 14 (default: 3)"), 0},
    {"live", NULL, N_("play at one sitting, with the usual clocks"), 0},
    {"rated", NULL, N_("count it for the ladder, and publish it (default)"), 0},
    {"unrated", NULL, N_("change no rating, and keep it private"), 0},
    {"withdraw", NULL, N_("take the challenge back"), 0},
    {0},
};

/* The two sides of a challenge: this process's visitor, and the one whom the operands name. */
struct sides {
    char own[LABEL_SIZE], other[LABEL_SIZE];
    char name[NAME_SIZE]; /* of the other */
};

static bool read_sides(struct sides *sides, const struct args *args, struct error *error)
{
    char typed[NAME_SIZE] = "";

    *sides = (struct sides){0};
    memcpy(sides->own, visitor_current()->id, sizeof sides->own);
    args_join_operands(args, 0, typed, sizeof typed);
    return args->operand_count == 0 ||
           challenges_find_visitor(sides->other, sides->name, typed, error);
}

static bool has_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Takes the visitor into the room of a match that has begun or, with no terminal, says how. */
static int enter(const struct args *args, const char *code)
{
    struct error error;
    struct app *app = has_terminal() ? room_options_app(args, &error) : NULL;
    char command[COMMAND_LINE_SIZE];

    if (app)
        return room_options_play(app,
                                 session_join(&(struct ssh_target){0}, code,
                                              &(struct join_options){.name = app->settings.name}));
    ssh_target_command(command, &(struct ssh_target){0}, "join", code);
    text_print(stdout, _("The match is on. To choose your class and play: %s\n"), command);
    return EXIT_SUCCESS;
}

static void refuse_both(const struct args *args, const char *one, const char *other)
{
    if (args_value(args, one) && args_value(args, other))
        cli_usage(args, _("give --%1$s or --%2$s, not both"), one, other);
}

static int announce(const struct args *args, const struct sides *sides,
                    struct challenge_terms terms)
{
    struct error error;
    struct app *app = !terms.days && has_terminal() ? room_options_app(args, &error) : NULL;
    char words[TITLE_SIZE];

    if (app) {
        challenge_list_open(app);
        return app_run(app);
    }
    agenda_describe_terms(words, terms);
    if (*sides->other)
        text_print(stdout, _("You have challenged %1$s: %2$s.\n"), sides->name, words);
    else
        text_print(stdout, _("Your challenge is open to anyone: %s.\n"), words);
    return EXIT_SUCCESS;
}

static int run_challenge(const struct args *args)
{
    struct challenge_terms terms = {
        .rated = !args_value(args, "unrated"),
        .days = (int)args_number(args, "days", 1, MAX_TURN_DAYS,
                                 args_value(args, "live") ? 0 : USUAL_TURN_DAYS),
    };
    struct sides sides;
    char code[CODE_SIZE];
    struct error error;

    refuse_both(args, "days", "live");
    refuse_both(args, "rated", "unrated");
    if ((args->operand_count > 0) == (args_value(args, "open") != NULL))
        cli_usage(args, _("give either a player's name or --open"));
    if (!read_sides(&sides, args, &error))
        return cli_fail(&error);
    if (args_value(args, "withdraw"))
        return challenges_withdraw(sides.own, sides.other, &error) ? EXIT_SUCCESS
                                                                   : cli_fail(&error);
    if (!challenges_offer(sides.own, sides.other, terms, code, &error))
        return cli_fail(&error);
    return *code ? enter(args, code) : announce(args, &sides, terms);
}

static int run_accept(const struct args *args)
{
    struct sides sides;
    char code[CODE_SIZE];
    struct error error;

    return read_sides(&sides, args, &error) &&
                   challenges_accept(sides.other, sides.own, code, &error)
               ? enter(args, code)
               : cli_fail(&error);
}

static int run_decline(const struct args *args)
{
    struct sides sides;
    struct error error;

    return read_sides(&sides, args, &error) && challenges_decline(sides.other, sides.own, &error)
               ? EXIT_SUCCESS
               : cli_fail(&error);
}

static int list(const struct args *args, bool turns_only, const char *if_empty)
{
    struct agenda agenda = {0};

    agenda_read(&agenda);
    if (args_value(args, "json"))
        output_json(agenda_to_json(&agenda, turns_only));
    else if (agenda_print(stdout, &agenda, turns_only) == 0)
        puts(if_empty);
    agenda_free(&agenda);
    return EXIT_SUCCESS;
}

static int run_challenges(const struct args *args)
{
    return list(args, false, _("You have no challenges. To make one: challenge NAME"));
}

static int run_turns(const struct args *args)
{
    return list(args, true, _("It is not your turn in any match."));
}

static int run_notes(const struct args *args)
{
    const char *match = args->operands[0];
    struct pairing pairing;
    char code[CODE_SIZE];
    struct error error;

    if (secret_read_code(code, match, &error) && pairing_read(&pairing, code))
        match = pairing.id;

    json_t *notes = notes_list(match, visitor_current()->id, &error);
    if (!notes)
        return cli_fail(&error);
    if (args_value(args, "json"))
        output_json(json_incref(notes));
    else
        notes_print(stdout, notes);
    json_decref(notes);
    return EXIT_SUCCESS;
}

const struct subcommand accept_subcommand = {.name = "accept",
                                             .min_operands = 1,
                                             .max_operands = INT_MAX,
                                             .summary = N_("accept a player's challenge"),
                                             .run = run_accept};
const struct subcommand challenge_subcommand = {
    .name = "challenge",
    .max_operands = INT_MAX,
    .summary = N_("offer a duel, with days for each turn or live"),
    .options = challenge_options,
    .run = run_challenge};
const struct subcommand challenges_subcommand = {.name = "challenges",
                                                 .summary =
                                                     N_("list your challenges, and their matches"),
                                                 .options = output_list_options,
                                                 .run = run_challenges};
const struct subcommand decline_subcommand = {.name = "decline",
                                              .min_operands = 1,
                                              .max_operands = INT_MAX,
                                              .summary = N_("decline a player's challenge"),
                                              .run = run_decline};
const struct subcommand notes_subcommand = {.name = "notes",
                                            .min_operands = 1,
                                            .max_operands = 1,
                                            .summary = N_("read the notes of one of your matches"),
                                            .options = output_list_options,
                                            .run = run_notes};
const struct subcommand turns_subcommand = {.name = "turns",
                                            .summary =
                                                N_("list the matches in which it is your turn"),
                                            .options = output_list_options,
                                            .run = run_turns};
