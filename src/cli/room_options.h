/* What the subcommands for rooms share. */
#ifndef CLI_ROOM_OPTIONS_H
#define CLI_ROOM_OPTIONS_H

#include "app/app.h"
#include "base/translate.h"
#include "cli/bot_options.h"
#include "room/client/session.h"
#include "screens/menus/help.h"

#define ROOM_OPTION_NAME                                                                           \
    {                                                                                              \
        "name", "NAME", N_("your name (default: from the settings)"), 0                            \
    }
#define ROOM_OPTION_PROGRAM                                                                        \
    {                                                                                              \
        "remote-program", "PATH", N_("where neodeol is on the host"), 0                            \
    }

/* The target for a host, which may be NULL for this machine. Exits on a usage error. */
struct ssh_target room_options_target(const struct args *args, const char *host);

/* Like app_new(), with the usual help screen; in a gate the app is `confined`. */
struct app *room_options_app(const struct args *args, struct error *error);
struct join_options room_options_joining(const struct args *args, const struct app *app);
/* Reads --bot and --bot-time into `bot`, for struct join_options, and opens its log. */
bool room_options_bot(const struct args *args, struct bot_options *bot, struct error *error);

/*
 * Waits to be let in, then runs the app in the room. Frees `app` and `session`, and returns an exit
 * status.
 */
int room_options_play(struct app *app, struct session *session);

/* Does the whole of the subcommand `join` or, if `watch`, of `watch`. */
int room_options_enter(const struct args *args, bool watch);

#endif
