#include "base/translate.h"
#include "cli/cli.h"
#include "host/results/deadlines.h"
#include "os/file.h"
#include "room/referee/server.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct option_spec options[] = {
    {"file", "FILE", N_("the replay to write, or to go on with"), 0},
    {"rated", NULL, N_("hold a duel for a host's ladder"), 0},
    {"pairing", "CODE", N_("hold the match of a challenge that was accepted"), 0},
    {"overdue", NULL, N_("end a host's matches that are out of time, and exit"), 0},
    {0},
};

/* Detaches the process, so that it keeps no login from ending and no file system busy. */
static bool detach(struct error *error)
{
    int nothing = open("/dev/null", O_RDWR);

    if (nothing < 0 || chdir("/") != 0)
        return file_error(error, "/dev/null");
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(nothing, fd);
    close(nothing);
    return true;
}

static int run(const struct args *args)
{
    const char *pairing = args_value(args, "pairing");
    struct server server;
    struct error error;
    struct stat info;

    if (fstat(STDIN_FILENO, &info) != 0 || !S_ISSOCK(info.st_mode))
        cli_usage(args, _("a referee is started by 'neodeol host'"));
    if (args_value(args, "overdue")) {
        deadlines_settle_all();
        return EXIT_SUCCESS;
    }
    if (pairing ? !server_open_pairing(&server, STDIN_FILENO, pairing)
                : !server_open(&server, STDIN_FILENO, args_value(args, "file"),
                               args_value(args, "rated")))
        return EXIT_FAILURE;
    if (!detach(&error))
        cli_fail(&error);
    server_run(&server);
    return EXIT_SUCCESS;
}

const struct subcommand referee_subcommand = {
    .name = "referee",
    .operands = "",
    .summary = N_("(run by host) run a room"),
    .options = options,
    .run = run,
};
