/* What would be in tui/modes/hill: a sentence, a row of the HUD and a key. */
#include "base/text.h"
#include "modes/hill/hill.h"
#include "panels/mode_panels.h"
#include "screens/battle/mode_battle.h"
#include "view/mode_view.h"

static void tell_event(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match, const struct event *event)
{
    (void)match;
    text_format(line, NARRATION_SIZE, "%s reigns: %d.", names->names[event->slot], event->amount);
}

static void draw_bar(struct canvas *canvas, struct rect row, const struct match *match)
{
    int x = canvas_text(canvas, row.x + 1, row.y, pen(INK_DIM), "Reigns:");

    for (int slot = 0; slot < match->setup.player_count; slot++)
        x = canvas_printf(canvas, x, row.y, pen(INK_TEXT), " %d%s", hill_of(match)->reigns[slot],
                          hill_of(match)->king == slot ? "*" : "");
}

static bool take_action(struct battle *battle, enum action action)
{
    struct match_source *source = battle->source;

    if (action == ACTION_ORDERS)
        source->ops->submit(
            source, &(struct record){.kind = &claim_record, .slot = source->game->match.active});
    return action == ACTION_ORDERS;
}

const struct mode_tui hill_tui = {
    .mode = &hill_mode,
    .view = &(const struct mode_view){.tell_event = tell_event},
    .panels = &(const struct mode_panels){.draw_bar = draw_bar},
    .battle = &(const struct mode_battle){.keymaps = KEYMAP_ORDERS, .take_action = take_action},
};
