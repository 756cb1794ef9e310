#include "history/rehearsal.h"

#include "base/memory.h"
#include "os/clock.h"

enum { SLICE_MS = 6 };

struct rehearsal {
    struct command command;
    struct match match;
    struct turn turn;
    struct settling_start start;
};

struct rehearsal *rehearsal_new(const struct match *match, const struct command *command)
{
    struct rehearsal *rehearsal = xcalloc(1, sizeof *rehearsal);

    rehearsal->command = *command;
    match_copy(&rehearsal->match, match);
    turn_begin(&rehearsal->turn, &rehearsal->match, command);
    return rehearsal;
}

bool rehearsal_is_of(const struct rehearsal *rehearsal, const struct command *command)
{
    return command_equal(&rehearsal->command, command);
}

bool rehearsal_work(struct rehearsal *rehearsal, struct shortcuts *shortcuts)
{
    int64_t deadline = clock_ms() + SLICE_MS;

    while (shortcuts_advance(shortcuts, &rehearsal->start, &rehearsal->turn, &rehearsal->match))
        if (clock_ms() >= deadline)
            return false;
    return true;
}
