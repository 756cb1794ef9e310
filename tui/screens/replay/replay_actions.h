/* What the subcommands do with a replay, done from a screen. */
#ifndef SCREENS_REPLAY_REPLAY_ACTIONS_H
#define SCREENS_REPLAY_REPLAY_ACTIONS_H

#include "app/dialog.h"
#include "os/dirs.h"

enum replay_action {
    REPLAY_ACTION_WATCH,
    REPLAY_ACTION_RESUME,
    REPLAY_ACTION_REPORT,
    REPLAY_ACTION_VERIFY,
    REPLAY_ACTION_EXPORT,
    REPLAY_ACTION_COPY,
    REPLAY_ACTIONS,
};

/* It must outlast the dialogs that an action opens. */
struct replay_actions {
    struct app *app;
    char path[PATH_SIZE]; /* of the replay */
    int turn;             /* to watch from and to export, or 0 for all of it */
};

/* Lists the actions that this user may take, and returns how many. */
int replay_actions_offer(const struct replay_actions *actions, bool finished,
                         struct choice choices[REPLAY_ACTIONS]);
void replay_actions_run(struct replay_actions *actions, enum replay_action action);

/* Asks for the path of a replay, and then what to do with it. */
void replay_actions_ask_file(struct replay_actions *actions);

#endif
