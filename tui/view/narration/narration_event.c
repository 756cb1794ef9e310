/* The sentence for each event of a turn. */
#include "view/narration/narration.h"

#include "base/text.h"
#include "base/translate.h"
#include "sim/results/ranking.h"
#include "sim/tanks/traits.h"
#include "view/legend.h"
#include "view/mode_view.h"
#include "view/scene/ruler.h"

#include <ctype.h>
#include <string.h>

enum {
    DIRECT_HIT_PX = 16,
    LEDGE_PX = 60, /* a fall that is more than the ground sagging */
};

/* An event, and what is needed to put it in words. */
struct telling {
    char *line;
    const struct player_names *names;
    const struct match *match;
    const struct rules *rules;
    const struct event *event;
    const char *name, *by; /* of the event's player and of whoever is blamed; or empty */
    const struct recap *recap;
    char noun[NOUN_SIZE];
};

#define tell(t, ...) text_format((t)->line, NARRATION_SIZE, __VA_ARGS__)

void narration_noun(char noun[NOUN_SIZE], const char *title)
{
    const char *shown = D_(title);
    int first = (unsigned char)shown[0];

    if (shown == title && first && first < 0x80 && !isupper((unsigned char)shown[1]))
        first = tolower(first);
    text_format(noun, NOUN_SIZE, "%c%s", first, shown + (first != 0));
}

static const char *bare(struct telling *t, const char *title)
{
    narration_noun(t->noun, title);
    return t->noun;
}

/* A title as a common noun with an article, or with none if it is in another script. */
static const char *one(struct telling *t, const char *title)
{
    char noun[NOUN_SIZE];

    text_format(noun, sizeof noun, "%s", bare(t, title));
    /* TRANSLATORS: One thing of a kind, as in "Ana fires a shell". With no articles, just %s. */
    text_format(t->noun, NOUN_SIZE,
                *noun & 0x80             ? "%s"
                : strchr("aeiou", *noun) ? _("an %s")
                                         : _("a %s"),
                noun);
    return t->noun;
}

static void tell_move(struct telling *t)
{
    tell(t, _("%1$s drives %2$d m."), t->name, t->event->amount);
}

static void tell_jump(struct telling *t)
{
    const char *sentence = Q_("%1$s jumps.", "%1$s jumps %2$d times.", t->event->amount);

    tell(t, sentence, t->name, t->event->amount);
}

static void tell_item(struct telling *t)
{
    tell(t, _("%1$s raises %2$s."), t->name, one(t, t->rules->statuses[t->event->what].title));
}

static void tell_fire(struct telling *t)
{
    const struct weapon *weapon = tank_weapon(t->match, t->event->slot, t->event->what);

    tell(t, t->recap->stand_in ? _("The computer fires %2$s for %1$s.") : _("%1$s fires %2$s."),
         t->name, one(t, weapon->shop_item.title));
}

static void tell_rockfall(struct telling *t)
{
    if (t->event->amount >= ROCKFALL_CELLS)
        tell(t, _("Something heavy breaks loose."));
}

static void tell_ignition(struct telling *t)
{
    tell(t, t->event->by == NOBODY ? _("A fire takes hold.") : _("%s's fire takes hold."), t->by);
}

static void tell_burning_through(struct telling *t)
{
    if (t->event->amount >= ROCKFALL_CELLS)
        tell(t, _("The timber burns through, and gives way."));
}

static void tell_block(struct telling *t)
{
    tell(t, _("%1$s's %2$s stops the hit."), t->name,
         bare(t, t->rules->statuses[t->event->what].title));
}

/* Whether the event's tank has a seat, and so is somebody and not something. */
static bool is_somebody(const struct telling *t)
{
    return t->event->slot < t->match->seat_count;
}

/* Where several machines fire at once, which of them hit matters more than how well. */
static void tell_damage(struct telling *t)
{
    bool is_direct = t->event->measure <= DIRECT_HIT_PX && t->event->by < t->match->seat_count;
    const char *own = is_somebody(t) ? _("%1$s is caught in their own blast: %2$d damage.")
                                     : _("%1$s is caught in its own blast: %2$d damage.");
    const char *sentence = t->event->by == t->event->slot ? own
                           : is_direct                    ? _("Direct hit on %1$s: %2$d damage.")
                           : t->event->by == NOBODY       ? _("%1$s is hit: %2$d damage.")
                                                          : _("%3$s hits %1$s: %2$d damage.");

    tell(t, sentence, t->name, t->event->amount, t->by);
}

static void tell_parachute(struct telling *t)
{
    tell(t, _("%1$s floats down %2$d m under a parachute."), t->name,
         ruler_metres(t->event->measure));
}

static void tell_fall(struct telling *t)
{
    const char *sentence = t->event->by == NOBODY && t->event->slot == t->recap->slot
                               ? _("%1$s takes a tumble: %2$d damage.")
                           : t->event->measure >= LEDGE_PX
                               ? _("%1$s's ledge gives way: %2$d damage.")
                               : _("The ground drops under %1$s: %2$d damage.");

    tell(t, sentence, t->name, t->event->amount);
}

static void tell_death(struct telling *t)
{
    const char *own =
        is_somebody(t) ? _("%1$s is destroyed by their own hand.") : _("%1$s destroys itself.");
    const char *sentence = t->event->by == NOBODY           ? _("%1$s is destroyed.")
                           : t->event->by == t->event->slot ? own
                                                            : _("%2$s destroys %1$s!");

    tell(t, sentence, t->name, t->by);
}

static void tell_cap(struct telling *t)
{
    tell(t, _("The ground groans and holds."));
}

static void tell_status(struct telling *t)
{
    if (t->event->kind == EVENT_STATUS &&
        t->rules->statuses[t->event->what].effect == STATUS_BLOCK) {
        tell_item(t);
        return;
    }

    const char *sentence = t->event->kind == EVENT_STATUS ? _("%1$s is now %2$s.")
                                                          : _("%1$s suffers (%2$s): %3$d damage.");

    tell(t, sentence, t->name, D_(t->rules->statuses[t->event->what].title), t->event->amount);
}

static void tell_windup(struct telling *t)
{
    tell(t,
         Q_("%1$s readies %2$s: %3$d more turn.", "%1$s readies %2$s: %3$d more turns.",
            t->event->amount),
         t->name, one(t, rules_shop_item(t->rules, t->event->what)->title), t->event->amount);
}

static void tell_throw(struct telling *t)
{
    tell(t, _("%1$s is thrown %2$d m."), t->name, ruler_metres(t->event->measure));
}

static void tell_skill(struct telling *t)
{
    static const char *const sentences[SKILL_PHASES] = {
        [SKILL_READY] = N_("%1$s's %2$s is ready again."),
        [SKILL_STARTUP] = N_("%1$s prepares %2$s."),
        [SKILL_ACTIVE] = N_("%1$s uses %2$s."),
    };

    if (sentences[t->event->amount])
        tell(t, _(sentences[t->event->amount]), t->name,
             D_(t->rules->skills[t->event->what].title));
}

static void tell_pickup(struct telling *t)
{
    if (t->event->what >= 0)
        tell(t, _("%1$s finds supplies: %2$s ×%3$d."), t->name,
             D_(rules_shop_item(t->rules, t->event->what)->title), t->event->amount);
    else if (t->event->measure > 0)
        tell(t, _("%1$s finds %2$d gold."), t->name, t->event->measure);
    else
        tell(t, _("%s finds spare parts."), t->name);
}

static void tell_flood(struct telling *t)
{
    int turns = t->event->amount;
    const char *sentence =
        turns ? Q_("The %1$s will rise in %2$d turn.", "The %1$s will rise in %2$d turns.", turns)
              : _("The %1$s rises.");

    tell(t, sentence, legend_material_name((enum material)t->event->what), turns);
}

static void tell_object(struct telling *t)
{
    const char *title = t->rules->objects[t->event->what].kit.title;

    if (t->event->kind == EVENT_OBJECTDEAD)
        tell(t,
             t->event->measure > 0 ? _("One %s after another is destroyed.")
                                   : _("The %s is destroyed."),
             bare(t, title));
    else if (t->event->by == NOBODY)
        tell(t, _("Down comes %s."), one(t, title));
    else
        tell(t, _("%1$s places %2$s."), t->by, one(t, title));
}

/* `sentence` takes the player's name and the event's amount. */
static void tell_plainly(struct telling *t, const char *sentence)
{
    tell(t, sentence, t->name, t->event->amount);
}

/* The switch has no default, so that the compiler finds a kind that is left out. */
static void tell_event(struct telling *t)
{
    switch (t->event->kind) {
    case EVENT_MOVE:
        tell_move(t);
        break;
    case EVENT_SHIELD:
        tell_item(t);
        break;
    case EVENT_FIRE:
        tell_fire(t);
        break;
    case EVENT_CONV:
        tell_rockfall(t);
        break;
    case EVENT_BLOCKED:
        tell_block(t);
        break;
    case EVENT_DAMAGE:
        tell_damage(t);
        break;
    case EVENT_PARACHUTE:
        tell_parachute(t);
        break;
    case EVENT_FALLDAMAGE:
        tell_fall(t);
        break;
    case EVENT_OUTOFMAP:
        tell_plainly(t, _("%1$s falls out of the world."));
        break;
    case EVENT_BURIED:
        tell_plainly(t, _("%1$s is buried: %2$d damage."));
        break;
    case EVENT_UNBURIED:
        tell_plainly(t, _("%1$s breaks the surface."));
        break;
    case EVENT_DEAD:
        tell_death(t);
        break;
    case EVENT_SETTLECAP:
        tell_cap(t);
        break;
    case EVENT_STATUS:
    case EVENT_STATUSHARM:
        tell_status(t);
        break;
    case EVENT_WINDUP:
        tell_windup(t);
        break;
    case EVENT_JUMP:
        tell_jump(t);
        break;
    case EVENT_THROWN:
        tell_throw(t);
        break;
    case EVENT_CRUSHED:
        tell_plainly(t, _("Falling ground crushes %1$s: %2$d damage."));
        break;
    case EVENT_SUBMERGED:
        tell_plainly(t, is_somebody(t) ? _("%1$s goes under, and must get out.")
                                       : _("%1$s goes under."));
        break;
    case EVENT_DROWNING:
        tell_plainly(t, _("%1$s is drowning: %2$d damage."));
        break;
    case EVENT_LAVA:
        tell_plainly(t, _("Lava burns %1$s: %2$d damage."));
        break;
    case EVENT_BURNED:
        tell_plainly(t, _("Fire burns %1$s: %2$d damage."));
        break;
    case EVENT_IGNITED:
        tell_ignition(t);
        break;
    case EVENT_DOUSED:
        tell(t, _("A fire is put out."));
        break;
    case EVENT_BURNTTHROUGH:
        tell_burning_through(t);
        break;
    case EVENT_HEALED:
        tell_plainly(t, _("%1$s regains %2$d HP."));
        break;
    case EVENT_TELEPORTED:
        tell_plainly(t, _("%1$s comes out somewhere else."));
        break;
    case EVENT_SKILL:
        tell_skill(t);
        break;
    case EVENT_ARRIVED:
        tell_plainly(t, _("%1$s joins the battle."));
        break;
    case EVENT_PICKUP:
        tell_pickup(t);
        break;
    case EVENT_PROMOTABLE:
        tell_plainly(t, _("%1$s has earned a promotion."));
        break;
    case EVENT_FLOOD:
        tell_flood(t);
        break;
    case EVENT_PLACED:
    case EVENT_OBJECTDEAD:
        tell_object(t);
        break;
    case EVENT_OF_MODE:
        if (mode_view(t->match->setup.mode)->tell_event)
            mode_view(t->match->setup.mode)->tell_event(t->line, t->names, t->match, t->event);
        break;
    case EVENT_OBJECTHARM:
        break;
    }
}

void narration_event(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match, const struct recap *recap,
                     const struct event *event)
{
    struct telling telling = {
        .line = line,
        .names = names,
        .match = match,
        .rules = match->setup.rules,
        .event = event,
        .name = event->slot == NOBODY ? "" : names->names[event->slot],
        .by = event->by == NOBODY ? "" : names->names[event->by],
        .recap = recap,
    };

    *line = '\0';
    tell_event(&telling);
}
