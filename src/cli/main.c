#include "cli/commands/commands.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/language.h"
#include "cli/mode_command.h"
#include "os/child.h"
#include "screens/menus/help.h"
#include "screens/title/title.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* In the order of --help. */
static const struct subcommand *const shared[] = {
    &play_subcommand,   &resume_subcommand, &replay_subcommand,  &replays_subcommand,
    &verify_subcommand, &report_subcommand, &export_subcommand,  &host_subcommand,
    &join_subcommand,   &watch_subcommand,  &rooms_subcommand,   &gate_subcommand,
    &admin_subcommand,  &relay_subcommand,  &referee_subcommand, &map_subcommand,
    &edit_subcommand,   &show_subcommand,   &check_subcommand,   &trace_subcommand,
    &arena_subcommand,
};

enum { MAX_SUBCOMMANDS = COUNT_OF(shared) + MAX_MODES };

/* Lists the shared subcommands and those of modes in the order of --help, and then NULL. */
static void list_subcommands(const struct subcommand *list[MAX_SUBCOMMANDS + 1])
{
    for (int i = 0; i < COUNT_OF(shared); i++) {
        for (const struct mode_tui *const *row = mode_tui_table; *row; row++)
            if ((*row)->command && strcmp((*row)->command->listed_before, shared[i]->name) == 0)
                *list++ = (*row)->command->subcommand;
        *list++ = shared[i];
    }
    *list = NULL;
}

static int print_help(const struct subcommand *const subcommands[])
{
    text_print(stdout,
               _("usage: neodeol [SUBCOMMAND [OPTION...] [ARGUMENT...]]\n\n"
                 "Artillery on falling sand. With no subcommand, opens the title screen.\n\n"));
    for (int i = 0; subcommands[i]; i++)
        printf("  %-10s %s\n", subcommands[i]->name, _(subcommands[i]->summary));
    text_print(stdout, _("\n  -h, --help     show this help, or after a subcommand its own\n"
                         "  -V, --version  show the version\n\n"
                         "Try:  neodeol play Ana ai:easy\n"
                         "The manual has the rest: man 6 neodeol\n"));
    return EXIT_SUCCESS;
}

static int open_title(bool utf8)
{
    struct error error;
    struct app *app = app_new(utf8, help_toggle, &error);

    if (!app)
        return cli_fail(&error);
    title_open(app);
    return app_run(app);
}

static int run(int argc, char **argv)
{
    struct args args = {.utf8 = text_init()};
    const char *word = argv[argc > 1];
    const struct subcommand *subcommands[MAX_SUBCOMMANDS + 1];

    list_subcommands(subcommands);
    language_choose(args.utf8);
    if (argc > 0)
        child_set_self(argv[0]);
    if (argc < 2)
        return open_title(args.utf8);
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        return print_help(subcommands);
    if (strcmp(word, "--version") == 0 || strcmp(word, "-V") == 0) {
        puts("neodeol " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; subcommands[i]; i++) {
        if (strcmp(word, subcommands[i]->name) == 0) {
            args_parse(&args, subcommands[i], argc - 1, argv + 1);
            return subcommands[i]->run(&args);
        }
    }
    cli_usage(NULL, *word == '-' ? _("unknown option '%s'") : _("unknown subcommand '%s'"), word);
}

int main(int argc, char **argv)
{
    int status = run(argc, argv);

    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS) {
        struct error error;

        error_set(&error, _("standard output: %s"), _(strerror(errno)));
        return cli_fail(&error);
    }
    return status;
}
