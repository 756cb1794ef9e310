#include "history/rehearsal.h"

#include "base/memory.h"
#include "os/clock.h"

enum { SLICE_MS = 6 };

struct rehearsal {
    bool begun;
    struct command command;
    struct match match;
    struct turn *turn;
    struct settling_start start;
};

struct rehearsal *rehearsal_new(struct turn *turn)
{
    struct rehearsal *rehearsal = xcalloc(1, sizeof *rehearsal);

    rehearsal->turn = turn;
    return rehearsal;
}

void rehearsal_begin(struct rehearsal *rehearsal, const struct match *match,
                     const struct command *command)
{
    if (rehearsal->begun && command_equal(&rehearsal->command, command))
        return;
    rehearsal->begun = true;
    rehearsal->command = *command;
    match_copy(&rehearsal->match, match);
    turn_begin(rehearsal->turn, &rehearsal->match, command);
}

void rehearsal_end(struct rehearsal *rehearsal)
{
    if (rehearsal)
        rehearsal->begun = false;
}

bool rehearsal_work(struct rehearsal *rehearsal, struct shortcuts *shortcuts)
{
    int64_t deadline = clock_ms() + SLICE_MS;

    while (shortcuts_advance(shortcuts, &rehearsal->start, rehearsal->turn, &rehearsal->match))
        if (clock_ms() >= deadline)
            return false;
    return true;
}
