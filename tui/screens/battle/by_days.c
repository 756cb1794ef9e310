#include "screens/battle/by_days.h"

#include "base/text.h"
#include "base/translate.h"
#include "os/clock.h"

void by_days_show_missed_turns(struct battle *battle)
{
    const struct game *game = battle->source->game;
    int seen = game->match.turn;

    while (seen > 0 && !(battle->source->mine >> game_recap(game, seen)->slot & 1))
        seen--;
    if (seen == game->match.turn)
        return;
    field_seek(&battle->field, game_turn_record(game, seen + 1));
    battle->moments_shown_at = 0;
    battle->rounds_reported = battle->field.animation->match.round - 1;
}

bool by_days_may_move_on(const struct battle *battle)
{
    const struct match_source *source = battle->source;

    if (source->game->match.phase == PHASE_OVER && !battle->between_rounds)
        return false; /* the result is still to be seen */
    return source->ops->next_match && !(game_due_slots(source->game) & source->mine);
}

struct hint by_days_move_on_hint(const struct battle *battle)
{
    return (struct hint){ACTION_NEXT_MATCH, ACTION_NONE,
                         battle->source->matches_waiting ? N_("next match") : N_("done for now")};
}

void by_days_describe_clock(const struct battle *battle, int left, char text[CALENDAR_SIZE])
{
    int seconds = (left + 999) / 1000;

    if (battle->source->days)
        calendar_format_span(text, seconds - 2); /* or a fresh turn might seem an hour too long */
    else
        text_format(text, CALENDAR_SIZE, _("%d s"), seconds);
}

bool by_days_describe_wait(const struct battle *battle, int64_t now, char text[NARRATION_SIZE])
{
    const struct match_source *source = battle->source;
    char left[CALENDAR_SIZE];

    if (!source->days || !source->mine || source->deadline == CLOCK_NEVER ||
        game_due_slots(source->game) & source->mine || animation_busy(battle->field.animation))
        return false;
    by_days_describe_clock(battle, clock_timeout(now, source->deadline), left);
    text_format(text, NARRATION_SIZE, _("%1$s has %2$s to move"),
                battle->field.animation->names.names[source->mine & 1], left);
    return true;
}

/* A note that came just before the other player's shot, or after it, stands until it is answered by
 * a shot. */
void by_days_describe_note(const struct battle *battle, char text[NARRATION_SIZE])
{
    const struct match_source *source = battle->source;

    if (source->days && *source->note.text &&
        source->note_turn + !by_days_may_move_on(battle) >= source->game->match.turn)
        text_format(text, NARRATION_SIZE, "%s: %s", source->note.from, source->note.text);
}
