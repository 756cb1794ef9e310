#include "support/term/run_player.h"

#include "base/arith.h"

static bool wants_a_key(struct pty *pty, const void *context)
{
    static const char *const signs[] = {"Space fire",  "Enter skip", "take it",      "go there",
                                        "Enter leave", "Tab done",   "Enter choose", "Enter go on"};

    (void)context;
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (pty_shows(pty, signs[i]))
            return true;
    return false;
}

void run_player_lose(struct pty *pty)
{
    for (;;) {
        pty_wait_until(pty, wants_a_key, NULL, "the player's move");
        if (pty_shows(pty, "Enter leave"))
            return;
        if (pty_shows(pty, "Space fire"))
            pty_press(pty, ": 9 0 Space 1 Enter");
        else if (pty_shows(pty, "Tab done"))
            pty_press(pty, "Tab");
        else if (pty_shows(pty, "Enter skip") && !pty_shows(pty, "▶▶"))
            pty_press(pty, ">");
        else if (pty_shows(pty, "Move on")) /* the other answers may cost too much */
            pty_press(pty, "Up Enter");
        else if (!pty_shows(pty, "Enter skip"))
            pty_press(pty, "Enter");
        pty_sync(pty);
    }
}

void run_player_set_out(struct pty *pty)
{
    pty_wait(pty, "go there");
    pty_press(pty, "Enter");
    pty_wait(pty, "look ahead");
    pty_press(pty, "Enter");
    pty_wait(pty, "Space fire");
}
