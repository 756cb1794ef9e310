#include "view/narration/chain.h"

#include "base/text.h"
#include "base/translate.h"
#include "sim/supports/collapse.h"
#include "sim/tanks/tank.h"
#include "view/legend.h"

#include <ctype.h>
#include <stdlib.h>

#define add(line, ...) text_append(line, NARRATION_SIZE, __VA_ARGS__)

/* What has happened in a turn before one of its events. */
struct causes {
    bool prop_broke, prop_burnt, rock_broke;
    int explosions;
    int explosive; /* the type of the last object to explode */
};

/* Whether something that happened at `cause` is near enough to a tank to have led to its harm. */
static bool could_reach(struct point cause, const struct tank *victim)
{
    enum { FARTHEST = 300 * CELL_UNITS };

    return abs(cause.x - victim->at.x) <= FARTHEST;
}

/* Whether the turn's first explosions have taken timber away, within reach of a tank. */
static bool cut_timber(const struct turn *turn, const struct ground *before,
                       const struct ground *after, const struct tank *victim)
{
    enum { STEP = 3 };

    for (const struct detonation *blast = turn->detonations;
         blast < turn->detonations + turn->detonation_count && blast->wave == 0; blast++) {
        for (int dy = -blast->radius; could_reach(blast->at, victim) && dy <= blast->radius;
             dy += STEP) {
            for (int dx = -blast->radius; dx <= blast->radius; dx += STEP) {
                int x = blast->at.x / CELL_UNITS + dx, y = blast->at.y / CELL_UNITS + dy;

                if (material_row(ground_at(before, x, y))->beam &&
                    !material_row(ground_at(after, x, y))->beam)
                    return true;
            }
        }
    }
    return false;
}

static struct causes causes_of(const struct match *match, const struct turn *turn,
                               const struct ground *before, const struct event *effect)
{
    const struct rules *rules = match->setup.rules;
    const struct tank *victim = &match->tanks[effect->slot];
    struct causes causes = {0};

    for (const struct event *event = turn->events; event < effect; event++) {
        causes.prop_burnt |= event->kind == EVENT_BURNTTHROUGH;
        causes.rock_broke |= event->kind == EVENT_CONV && event->amount >= ROCKFALL_CELLS;
        if (event->kind == EVENT_OBJECTDEAD &&
            could_reach(match->tanks[event->object].at, victim) &&
            explosive_of_hook(rules, rules->objects[event->what].kit.hooks[KIT_ON_DEATH]).damage) {
            causes.explosions++;
            causes.explosive = event->what;
        }
    }
    if (effect->kind == EVENT_DAMAGE)
        return (struct causes){.explosions = causes.explosions, .explosive = causes.explosive};
    if (causes.prop_burnt)
        return (struct causes){.prop_burnt = true};
    causes.prop_broke = cut_timber(turn, before, &match->ground, victim);
    return causes;
}

/* TRANSLATORS: A chain is one or two causes and an effect. Each cause leads on to what follows. */
static void tell_causes(char line[NARRATION_SIZE], const struct rules *rules, struct causes causes,
                        bool spills)
{
    char noun[NOUN_SIZE];

    if (causes.prop_burnt)
        add(line, _("the prop burns through"));
    else if (causes.prop_broke)
        add(line, spills ? _("the wall bursts") : _("the prop breaks"));
    else if (causes.rock_broke && !causes.explosions)
        add(line, _("the rock breaks loose"));
    if (causes.explosions == 0)
        return;
    narration_noun(noun, rules->objects[causes.explosive].kit.title);
    add(line, "%s", *line ? ", " : "");
    add(line, causes.explosions > 1 ? _("one %s sets off another") : _("the %s explodes"), noun);
}

/* The loose ground of which a tank has most in and on its hull. */
static enum material load_on(const struct ground *ground, struct point at)
{
    int cells[MATERIALS] = {0};
    enum material most = SCREE;

    for (int up = 1; up <= 2 * HULL_ROWS; up++)
        for (int dx = -HALF_COLUMNS; dx <= HALF_COLUMNS; dx++)
            cells[ground_at(ground, at.x / CELL_UNITS + dx, at.y / CELL_UNITS - up)]++;
    for (enum material material = 0; material < MATERIALS; material++)
        if (material_row(material)->form == FORM_LOOSE && cells[material] > cells[most])
            most = material;
    return most;
}

/* The clause for an effect, which takes the tank's name and its load; or NULL if none led to it. */
static const char *clause_of(const struct event *event, const struct tank *tank, bool own_turn)
{
    switch (event->kind) {
    case EVENT_DAMAGE:
        return _("the blast hits %1$s");
    case EVENT_FALLDAMAGE:
        return event->by == NOBODY && own_turn ? NULL : _("%1$s falls");
    case EVENT_OUTOFMAP:
        return _("%1$s falls out of the world");
    case EVENT_CRUSHED:
    case EVENT_BURIED:
        return tank->buried ? _("%2$s buries %1$s") : _("%2$s crushes %1$s");
    case EVENT_SUBMERGED:
        return _("%1$s goes under");
    case EVENT_LAVA:
        return own_turn ? NULL : _("lava reaches %1$s");
    case EVENT_BURNED:
        return own_turn ? NULL : _("fire reaches %1$s");
    default:
        return NULL;
    }
}

void chain_tell(char line[NARRATION_SIZE], const struct player_names *names,
                const struct match *match, const struct turn *turn, const struct ground *before,
                const struct event *event, int harm)
{
    const struct tank *tank = &match->tanks[event->slot];
    const char *clause = clause_of(event, tank, event->slot == turn->slot);
    char causes[NARRATION_SIZE] = "", effect[NARRATION_SIZE];

    *line = '\0';
    if (!clause)
        return;
    tell_causes(causes, match->setup.rules, causes_of(match, turn, before, event),
                event->kind == EVENT_SUBMERGED || event->kind == EVENT_LAVA);
    if (!*causes)
        return;
    if (!(*causes & 0x80))
        *causes = (char)toupper(*causes);
    text_format(effect, sizeof effect, clause, names->names[event->slot],
                legend_material_name(load_on(&match->ground, tank->at)));
    /* TRANSLATORS: A chain's causes, its effect, and the HP that were lost. */
    text_format(line, NARRATION_SIZE,
                harm > 0 && event->kind != EVENT_OUTOFMAP ? _("%1$s, and %2$s: %3$d.")
                                                          : _("%1$s, and %2$s."),
                causes, effect, harm);
}
