#include "cli/commands/commands.h"

#include "base/arith.h"
#include "base/memory.h"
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

/* A subcommand's place in --help. */
struct entry {
    const struct subcommand *subcommand;
    const char *heading; /* of the group that it begins, or NULL */
    bool internal;       /* only the game runs it, so --help leaves it out */
};

static const struct entry shared[] = {
    {&play_subcommand, .heading = N_("Playing:")},
    {.subcommand = &resume_subcommand},
    {&host_subcommand, .heading = N_("Playing with friends:")},
    {.subcommand = &join_subcommand},
    {.subcommand = &watch_subcommand},
    {.subcommand = &rooms_subcommand},
    {&replay_subcommand, .heading = N_("Looking back:")},
    {.subcommand = &replays_subcommand},
    {.subcommand = &report_subcommand},
    {.subcommand = &export_subcommand},
    {.subcommand = &verify_subcommand},
    {&edit_subcommand, .heading = N_("Making maps, rules, opponents and bots:")},
    {.subcommand = &map_subcommand},
    {.subcommand = &show_subcommand},
    {.subcommand = &check_subcommand},
    {.subcommand = &pack_subcommand},
    {.subcommand = &install_subcommand},
    {.subcommand = &uninstall_subcommand},
    {.subcommand = &arena_subcommand},
    {.subcommand = &trace_subcommand},
    {&gate_subcommand, .heading = N_("Running a public host:")},
    {.subcommand = &admin_subcommand},
    {&relay_subcommand, .internal = true},
    {&referee_subcommand, .internal = true},
};

enum { MAX_SUBCOMMANDS = COUNT_OF(shared) + 2 * MAX_MODES };

/* Lists the shared subcommands and those of modes in the order of --help. Returns their number. */
static int list_subcommands(struct entry list[MAX_SUBCOMMANDS])
{
    int count = 0;

    for (int i = 0; i < COUNT_OF(shared); i++) {
        const char *name = shared[i].subcommand->name;

        list[count++] = shared[i];
        for (const struct mode_tui *const *row = mode_tui_table; *row; row++)
            for (const struct mode_command *own = (*row)->command; own; own = own->next)
                if (strcmp(own->listed_after, name) == 0)
                    list[count++] = (struct entry){.subcommand = own->subcommand};
    }
    return count;
}

static int print_help(const struct entry entries[], int count)
{
    text_print(stdout,
               _("usage: neodeol [SUBCOMMAND [OPTION...] [ARGUMENT...]]\n\n"
                 "Artillery on falling sand. With no subcommand, opens the title screen.\n"));
    for (const struct entry *entry = entries; entry < entries + count; entry++) {
        if (entry->heading)
            printf("\n%s\n", _(entry->heading));
        if (!entry->internal)
            printf("  %-10s %s\n", entry->subcommand->name, _(entry->subcommand->summary));
    }
    text_print(stdout, _("\n  -h, --help     show this help, or after a subcommand its own\n"
                         "  -V, --version  show the version\n\n"
                         "Try:  neodeol play Ana ai:1\n"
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
    struct entry entries[MAX_SUBCOMMANDS];
    int count = list_subcommands(entries);

    language_choose(args.utf8);
    if (argc > 0)
        child_set_self(argv[0]);
    if (argc < 2)
        return open_title(args.utf8);
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        return print_help(entries, count);
    if (strcmp(word, "--version") == 0 || strcmp(word, "-V") == 0) {
        puts("neodeol " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; i < count; i++) {
        const struct subcommand *subcommand = entries[i].subcommand;

        if (strcmp(word, subcommand->name) == 0) {
            args_parse(&args, subcommand, argc - 1, argv + 1);
            return subcommand->run(&args);
        }
    }
    cli_usage(NULL, *word == '-' ? _("unknown option '%s'") : _("unknown subcommand '%s'"), word);
}

int main(int argc, char **argv)
{
    /* By default, once a large block has been freed, calloc() zeroes all later ones by hand. */
    memory_keep_freed(false);

    int status = run(argc, argv);

    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS) {
        struct error error;

        error_set(&error, _("standard output: %s"), _(strerror(errno)));
        return cli_fail(&error);
    }
    return status;
}
