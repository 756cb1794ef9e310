/* The report after a battle: how it ended, what did the damage, and what it paid and cost. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "library/stats.h"
#include "modes/expedition/harm_tally.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/route/route_screens.h"
#include "modes/expedition/route/run_visit.h"
#include "modes/expedition/sim/battle/flow.h"
#include "modes/expedition/sim/rewards.h"

enum { WIDEST = 100, WIDEST_TITLE = 25, NUMBER_COLUMNS = 5, LEAST_BAR = 6, MAX_LINES = 6 };

struct debrief {
    struct visit visit;
    struct harm_tally tally;
    int line_count;
    struct line {
        enum ink ink;
        char text[3 * NARRATION_SIZE];
    } lines[MAX_LINES];
};

/* Returns the line's text, which is empty. */
static char *add_line(struct debrief *debrief, enum ink ink)
{
    debrief->lines[debrief->line_count].ink = ink;
    return debrief->lines[debrief->line_count++].text;
}

/* Lists harm by its causes, from the greatest down: "slides 30, blasts 14". */
static void list_causes(char line[NARRATION_SIZE], const int by_cause[CAUSES])
{
    unsigned listed = 0;

    *line = '\0';
    for (;;) {
        enum cause most = CAUSES;

        for (enum cause cause = 0; cause < CAUSES; cause++)
            if (!(listed >> cause & 1) && by_cause[cause] > (most == CAUSES ? 0 : by_cause[most]))
                most = cause;
        if (most == CAUSES)
            return;
        text_append(line, NARRATION_SIZE, "%s%s %d", listed ? ", " : "", _(cause_name(most)),
                    by_cause[most]);
        listed |= 1u << most;
    }
}

static void tell_losses(struct debrief *debrief, const struct match *match)
{
    const struct harm_tally *tally = &debrief->tally;
    int lost = stats_total(tally->suffered), wards = battle_report(match).wards_lost;
    char causes[NARRATION_SIZE], *line = add_line(debrief, lost > 0 ? INK_TEXT : INK_GOOD);

    list_causes(causes, tally->suffered);
    text_format(line, NARRATION_SIZE,
                lost > 0 ? _("You lost %1$d hull: %2$s.")
                         : _("You came through without a scratch."),
                lost, causes);
    if (tally->mended > 0) {
        text_append(line, NARRATION_SIZE, " ");
        text_append(line, NARRATION_SIZE, _("You mended %d."), tally->mended);
    }
    if (wards > 0 && expedition_rules(match->setup.rules)->hope > 0)
        text_format(add_line(debrief, INK_BAD), NARRATION_SIZE,
                    _("What you failed to guard costs you %d hope."), wards);
}

static void tell_gains(struct debrief *debrief, const struct match *match, const struct stop *stop)
{
    struct battle_report report = battle_report(match);
    char reward[NARRATION_SIZE];

    if (report.has_bonus)
        text_format(add_line(debrief, report.bonus_met ? INK_ACCENT : INK_DIM), NARRATION_SIZE,
                    report.bonus_met ? _("You won the bonus of %d gold.")
                                     : _("You missed the bonus of %d gold."),
                    rewards_of_bonus(match, stop));
    narration_reward(reward, match, stop);
    text_format(add_line(debrief, INK_ACCENT), NARRATION_SIZE, _("Reward: %s."), reward);
    if (rewards_docked(match, stop) > 0)
        text_format(add_line(debrief, INK_BAD), NARRATION_SIZE,
                    _("Mending what you guarded takes %d of that gold."),
                    rewards_docked(match, stop));
}

static void tell(struct debrief *debrief, const struct match *match)
{
    struct stop stop = stop_current(match);
    bool won = match->result.winner == PLAYER;
    char *verdict = add_line(debrief, won ? INK_GOOD : INK_BAD);

    if (stop.encounter) {
        struct encounter_option outcome = rewards_of_shot(match, &stop, won);

        text_format(verdict, NARRATION_SIZE, "%s",
                    won ? _("The shot did it.") : _("The shot was not enough."));
        narration_option(add_line(debrief, INK_ACCENT), sizeof debrief->lines->text, match, &stop,
                         &outcome);
        return;
    }
    narration_battle_end(verdict, &match->result);
    tell_losses(debrief, match);
    if (won)
        tell_gains(debrief, match, &stop);
}

static enum ink ink_of_cause(enum cause cause)
{
    switch (cause) {
    case CAUSE_BLAST:
        return INK_STRONG;
    case CAUSE_WATER:
        return INK_HUE + HUE_ICE - 1;
    case CAUSE_LAVA:
    case CAUSE_FIRE:
        return INK_FIRE;
    default:
        return ink_of_material(SAND, SHADE_OUTLINE);
    }
}

/* The columns of the table's parts. The longest bar has `bar`, and stands for `most` HP. */
struct tally_layout {
    int title, bar, most;
};

/* The bars get the room that the titles and the causes leave. */
static struct tally_layout lay_out_tally(const struct harm_tally *tally, int rows, int width)
{
    struct tally_layout layout = {.bar = width / 3, .most = tally->sources[0].hp};
    char causes[NARRATION_SIZE];

    for (int i = 0; i < rows; i++)
        layout.title = clamp(text_width(tally->sources[i].title), layout.title, WIDEST_TITLE);
    for (int i = 0; i < rows; i++) {
        list_causes(causes, tally->sources[i].by_cause);

        int room = width - layout.title - NUMBER_COLUMNS - text_width(causes) - 2;
        layout.bar =
            clamp(room * layout.most / max(tally->sources[i].hp, 1), LEAST_BAR, layout.bar);
    }
    return layout;
}

/* Draws a source's name, its harm, a bar in the colours of its causes, and those in words. */
static void draw_source(struct canvas *canvas, struct rect row, const struct harm_source *source,
                        struct tally_layout layout)
{
    int x = row.x + layout.title + NUMBER_COLUMNS + 1, sum = 0, drawn = 0;
    char text[NARRATION_SIZE];

    canvas_fit(canvas, row.x, row.y, layout.title, pen(INK_STRONG), source->title);
    text_format(text, sizeof text, "%d", source->hp);
    canvas_right(canvas, x - 1, row.y, pen_bold(INK_STRONG), text);
    for (enum cause cause = 0; cause < CAUSES; cause++)
        for (sum += source->by_cause[cause]; drawn * layout.most < sum * layout.bar; drawn++)
            canvas_put(canvas, x + drawn, row.y, pen(ink_of_cause(cause)), L'■');
    list_causes(text, source->by_cause);
    x += drawn + 1;
    canvas_fit(canvas, x, row.y, row.x + row.width - x, pen(INK_DIM), text);
}

static void draw_tally(const struct harm_tally *tally, struct canvas *canvas, struct rect room)
{
    int rows = min(tally->count, room.height - 2);

    if (rows <= 0)
        return;

    struct tally_layout layout = lay_out_tally(tally, rows, room.width - 4);
    for (int i = 0; i < rows; i++)
        draw_source(canvas, (struct rect){room.x + 2, room.y + 1 + i, room.width - 4, 1},
                    &tally->sources[i], layout);
    room.height = rows + 2;
    canvas_frame(canvas, room, pen(INK_FAINT), _("What did the damage"));
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("go on")}};
    struct debrief *debrief = (struct debrief *)screen;
    struct rect area = run_visit_draw(&debrief->visit, canvas,
                                      stop_current(run_visit_match(&debrief->visit)).region, hints,
                                      COUNT_OF(hints), now);
    int width = min(area.width, WIDEST), left = area.x + (area.width - width) / 2;
    struct rect room = {left + 2, area.y, width - 4, area.height};

    for (int i = 0; i < debrief->line_count; i++)
        prose_write(canvas, &room, (i == 0 ? pen_bold : pen)(debrief->lines[i].ink),
                    debrief->lines[i].text);
    draw_tally(&debrief->tally, canvas, (struct rect){left, room.y + 1, width, room.height - 1});
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    (void)key;
    if (action == ACTION_CHOOSE)
        app_pop(screen);
    else
        run_visit_key((struct visit *)screen, action);
}

void debrief_open(struct battle *battle)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = visit_close};
    struct debrief *debrief = run_visit_open(battle, &ops, sizeof *debrief);

    debrief->visit.screen.weighty = true;
    harm_tally_count(&debrief->tally, battle->source->game);
    tell(debrief, run_visit_match(&debrief->visit));
}
