/* What the subcommands do with a replay, done from a screen. */
#ifndef SCREENS_ERRANDS_H
#define SCREENS_ERRANDS_H

#include "os/dirs.h"
#include "screens/dialog.h"

enum errand {
    ERRAND_WATCH,
    ERRAND_RESUME,
    ERRAND_REPORT,
    ERRAND_VERIFY,
    ERRAND_EXPORT,
    ERRAND_COPY,
    ERRANDS,
};

/* It must outlast the dialogs that an errand opens. */
struct errands {
    struct app *app;
    char path[PATH_SIZE]; /* of the replay */
    int turn;             /* to watch from and to export, or 0 for all of it */
};

/* Lists those that this user may run, and returns how many. */
int errands_offer(const struct errands *errands, bool finished, struct choice choices[ERRANDS]);
void errands_run(struct errands *errands, enum errand errand);

/* Asks for the path of a replay, and then what to do with it. */
void errands_ask_file(struct errands *errands);

#endif
