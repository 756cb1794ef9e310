#include "view/narration.h"

#include "base/text.h"
#include "sim/ranking.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIRECT_HIT_PX = 16,
    LEDGE_PX = 60,        /* a fall that is more than the ground sagging */
    ROCKFALL_CELLS = 150, /* less than this comes loose at every shot into rock */
    LANDSLIDE_MOVES = 25000,
};

#define tell(line, ...) text_format(line, NARRATION_SIZE, __VA_ARGS__)

/* "a breaker", "an auger". A title with a capital inside, such as "EMP", keeps its case. */
static const char *one(char out[TITLE_SIZE + 4], const char *title)
{
    int first = (unsigned char)title[0];

    if (first && first < 0x80 && !isupper((unsigned char)title[1]))
        first = tolower(first);
    text_format(out, TITLE_SIZE + 4, "%s %c%s", strchr("aeiou", first) ? "an" : "a", first,
                title + (first != 0));
    return out;
}

static void tell_damage(char line[NARRATION_SIZE], const char *name, const struct event *event)
{
    if (event->by == event->slot)
        tell(line, "%s is caught in their own blast: %d damage.", name, event->amount);
    else if (event->measure <= DIRECT_HIT_PX)
        tell(line, "Direct hit on %s: %d damage.", name, event->amount);
    else
        tell(line, "%s is hit: %d damage.", name, event->amount);
}

static void tell_fall(char line[NARRATION_SIZE], const char *name, int shooter,
                      const struct event *event)
{
    if (event->by == NOBODY && event->slot == shooter)
        tell(line, "%s takes a tumble: %d damage.", name, event->amount);
    else if (event->measure >= LEDGE_PX)
        tell(line, "%s's ledge gives way: %d damage.", name, event->amount);
    else
        tell(line, "The ground drops under %s: %d damage.", name, event->amount);
}

static void tell_death(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct event *event)
{
    const char *name = names->names[event->slot];

    if (event->by == NOBODY)
        tell(line, "%s is destroyed.", name);
    else if (event->by == event->slot)
        tell(line, "%s is destroyed by their own hand.", name);
    else
        tell(line, "%s destroys %s!", names->names[event->by], name);
}

void narration_event(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct rules *rules, int shooter, const struct event *event)
{
    const char *name = event->slot == NOBODY ? "" : names->names[event->slot];
    char thing[TITLE_SIZE + 4];

    *line = '\0';
    switch (event->kind) {
    case EVENT_MOVE:
        tell(line, "%s drives %d px.", name, abs(event->amount) * CELL_UNITS / PIXEL_UNITS);
        break;
    case EVENT_SHIELD:
        tell(line, "%s raises %s.", name, one(thing, rules->statuses[event->what].title));
        break;
    case EVENT_FIRE:
        tell(line, "%s fires %s.", name, one(thing, rules->weapons[event->what].shop_item.title));
        break;
    case EVENT_CONV:
        if (event->amount >= ROCKFALL_CELLS)
            tell(line, "The rock breaks loose.");
        break;
    case EVENT_BLOCKED:
        tell(line, "%s's %s stops the hit.", name,
             strchr(one(thing, rules->statuses[event->what].title), ' ') + 1);
        break;
    case EVENT_DAMAGE:
        tell_damage(line, name, event);
        break;
    case EVENT_PARACHUTE:
        tell(line, "%s floats down %d px under a parachute.", name, event->measure);
        break;
    case EVENT_FALLDAMAGE:
        tell_fall(line, name, shooter, event);
        break;
    case EVENT_OUTOFMAP:
        tell(line, "%s falls out of the world.", name);
        break;
    case EVENT_BURIED:
        tell(line, "%s is buried: %d damage.", name, event->amount);
        break;
    case EVENT_UNBURIED:
        tell(line, "%s breaks the surface.", name);
        break;
    case EVENT_DEAD:
        tell_death(line, names, event);
        break;
    case EVENT_SETTLECAP:
        tell(line, "The ground groans and holds.");
        break;
    case EVENT_STATUS:
        tell(line, "%s's status: %s.", name, rules->statuses[event->what].title);
        break;
    case EVENT_STATUSHARM:
        tell(line, "%s suffers (%s): %d damage.", name, rules->statuses[event->what].title,
             event->amount);
        break;
    case EVENT_WINDUP:
        tell(line, "%s readies %s: %d more turn%s.", name,
             one(thing, rules->weapons[event->what].shop_item.title), event->amount,
             event->amount == 1 ? "" : "s");
        break;
    }
}

/* Whether the turn had an event of one of these kinds, a bit each, for anyone but `except`. */
static bool happened(const struct recap *recap, unsigned kinds, int except)
{
    for (int i = 0; i < recap->event_count; i++)
        if (kinds >> recap->events[i].kind & 1 && recap->events[i].slot != except)
            return true;
    return false;
}

bool narration_missed(const struct recap *recap)
{
    unsigned blows = 1u << EVENT_DAMAGE | 1u << EVENT_BLOCKED | 1u << EVENT_FALLDAMAGE |
                     1u << EVENT_PARACHUTE | 1u << EVENT_BURIED | 1u << EVENT_STATUS |
                     1u << EVENT_DEAD;

    return recap->target != NOBODY && !happened(recap, blows, recap->slot);
}

void narration_range(char line[NARRATION_SIZE], const struct recap *recap)
{
    tell(line, "%d px %s", abs(recap->long_px), recap->long_px < 0 ? "short" : "long");
}

static const char *fate_of_dud(struct point end)
{
    if (end.x < 0)
        return "It flies off the map to the left.";
    if (end.x >= GRID_WIDTH * CELL_UNITS)
        return "It flies off the map to the right.";
    return end.y >= GRID_HEIGHT * CELL_UNITS ? "It drops out of the world." : "Nothing goes off.";
}

void narration_outcome(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct recap *recap)
{
    *line = '\0';
    if (narration_missed(recap))
        tell(line, "It lands %d px %s %s.", abs(recap->long_px),
             recap->long_px < 0 ? "short of" : "beyond", names->names[recap->target]);
    else if (recap->detonations == 0 && happened(recap, 1u << EVENT_FIRE, NOBODY))
        tell(line, "%s", fate_of_dud(recap->end));
    if (recap->moved >= LANDSLIDE_MOVES)
        text_append(line, NARRATION_SIZE, "%sThe slope gives way.", *line ? " " : "");
}

void narration_refusal(char line[NARRATION_SIZE], const struct match *match, int slot,
                       int shop_item)
{
    int number = 0;
    enum refusal refusal = match_refusal(match, slot, shop_item, &number);
    const char *turns = number == 1 ? "turn" : "turns";

    *line = '\0';
    switch (refusal) {
    case REFUSAL_NONE:
        break;
    case REFUSAL_NO_STOCK:
        tell(line, "you have none");
        break;
    case REFUSAL_TOO_EARLY:
        tell(line, "not before round %d", number);
        break;
    case REFUSAL_BURIED:
        tell(line, "not while buried");
        break;
    case REFUSAL_COOLING:
        tell(line, "cooling down for %d more %s", number, turns);
        break;
    case REFUSAL_WINDING:
        tell(line, "a wind-up has %d more %s to go", number, turns);
        break;
    case REFUSAL_IN_EFFECT:
        tell(line, "already in effect");
        break;
    case REFUSAL_STATUS:
        tell(line, "not with %s on you", match->setup.rules->statuses[number].title);
        break;
    }
}

static void name_side(char line[NARRATION_SIZE], const struct player_names *names,
                      const struct match *match, int slot)
{
    if (match_has_teams(match))
        text_append(line, NARRATION_SIZE, "Team %c", 'A' + match->setup.teams[slot]);
    else
        text_append(line, NARRATION_SIZE, "%s", names->names[slot]);
}

void narration_round(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match, int round, const struct round_result *result)
{
    *line = '\0';
    if (result->winner == NOBODY) {
        tell(line,
             result->ending == ENDING_WIPE ? "Nobody survives round %d." : "Round %d is a draw.",
             round);
        return;
    }
    name_side(line, names, match, result->winner);
    text_append(line, NARRATION_SIZE, " wins round %d%s.", round,
                result->ending == ENDING_TURNCAP ? " on HP, as the turns run out" : "");
}

void narration_match(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match)
{
    unsigned leaders = ranking_of_match(match).leaders, teams_named = 0;
    int sides = 0;

    *line = '\0';
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        unsigned team = 1u << match->setup.teams[slot];

        if (!(leaders >> slot & 1) || teams_named & team)
            continue;
        teams_named |= team;
        text_append(line, NARRATION_SIZE, "%s", sides++ ? " and " : "");
        name_side(line, names, match, slot);
    }
    text_append(line, NARRATION_SIZE, "%s", sides > 1 ? " share the lead." : " wins the match.");
}
