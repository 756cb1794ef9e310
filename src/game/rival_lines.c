#include "game/rival_lines.h"

#include "ai/tree.h"
#include "base/hash.h"
#include "base/translate.h"

enum {
    LINE_SALT = 0x11E5,
    QUIET_TURNS = 5,   /* at most one turn in QUIET_TURNS has a line, last words aside */
    WORTH_A_WORD = 12, /* the least harm, in HP, that a player speaks of */
};

/* The gravest thing that a turn gave a player to speak of, or OCCASIONS. */
static enum occasion occasion_for(const struct recap *recap, int slot)
{
    int dealt = 0, fell = 0;

    for (const struct event *event = recap->events; event < recap->events + recap->event_count;
         event++) {
        if (event->slot == slot && event->kind == EVENT_DEAD)
            return OCCASION_DEATH;
        fell += event->slot == slot && event_is_ground(event->kind) ? event->lost : 0;
        dealt += event->slot != slot && event->by == slot ? event->lost : 0;
    }
    if (fell >= WORTH_A_WORD)
        return OCCASION_FALL;
    if (slot != recap->slot)
        return OCCASIONS;
    return dealt >= WORTH_A_WORD ? OCCASION_HIT : dealt == 0 ? OCCASION_MISS : OCCASIONS;
}

const char *rival_line(const struct game *game, int turn, int *speaker)
{
    uint32_t roll = chance(game->header.map_seed, turn, LINE_SALT, 0);
    const char *line = NULL;
    int gravest = turn % QUIET_TURNS == 0 ? OCCASION_HIT : OCCASION_DEATH;

    /* A slot that has no seat may have had another opponent in an earlier round. */
    int slots = game_recap(game, turn)->round == game->match.round ? game->match.setup.player_count
                                                                   : game->header.seat_count;

    for (int slot = 0; slot < slots; slot++) {
        const struct tree *tree =
            slot < MAX_SEATS && game->header.seats[slot].bot ? NULL : game_tree(game, slot);
        int occasion = (int)occasion_for(game_recap(game, turn), slot);

        if (tree && occasion >= gravest && occasion < OCCASIONS &&
            tree->line_counts[occasion] > 0) {
            gravest = occasion;
            line = tree->lines[occasion][roll % (uint32_t)tree->line_counts[occasion]];
            *speaker = slot;
        }
    }
    return line ? D_(line) : NULL;
}
