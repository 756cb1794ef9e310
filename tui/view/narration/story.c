#include "view/narration/story.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/narration/chain.h"

#include <limits.h>

enum { TOLD_IN_FULL = 2 /* victims; the others have only their figures */ };

/* What a story is made from. */
struct sources {
    const struct player_names *names;
    const struct match *match;
    const struct recap *recap;
    const struct turn *turn;
    const struct ground *before;
};

/* All that a turn has done to one player's tank. */
struct victim {
    const struct event *worst; /* of its harm, or else its going under; NULL for neither */
    int harm;
    bool dead;
};

void story_add(struct story *story, enum weight weight, const char *text)
{
    int place = story->count;

    if (!*text)
        return;
    for (; place > 0 && story->sentences[place - 1].weight < weight; place--)
        if (place < STORY_SENTENCES)
            story->sentences[place] = story->sentences[place - 1];
    if (place < STORY_SENTENCES) {
        story->sentences[place].weight = weight;
        text_format(story->sentences[place].text, NARRATION_SIZE, "%s", text);
    }
    story->count = min(story->count + 1, STORY_SENTENCES);
}

static void add_event(struct story *story, const struct sources *from, enum weight weight,
                      const struct event *event)
{
    char line[NARRATION_SIZE];

    narration_event(line, from->names, from->match, from->recap, event);
    story_add(story, weight, line);
}

static bool is_harm(const struct event *event)
{
    return event->slot != NOBODY && event_spec(event->kind)->cause != HARMLESS;
}

struct event story_shown_event(const struct match *match, const struct event *event)
{
    struct event shown = *event;

    if (is_harm(event) && event->slot >= match->seat_count)
        shown.amount = event->lost;
    return shown;
}

/* Whether an event makes its tank a victim. */
static bool is_blow(const struct event *event)
{
    return event->kind == EVENT_SUBMERGED || event->kind == EVENT_OUTOFMAP ||
           (is_harm(event) && event->amount > 0);
}

/* Whether two deaths can share a sentence. */
static bool died_alike(const struct event *a, const struct event *b)
{
    return b->kind == EVENT_DEAD && a->by == b->by && a->slot != a->by && b->slot != b->by;
}

/* Whether drowning is the only harm that a tank has taken in the turn of its death. */
static bool has_only_drowned(const struct turn *turn, const struct event *death)
{
    bool drowned = false;

    for (const struct event *event = turn->events; event < death; event++) {
        if (event->slot != death->slot || !is_harm(event))
            continue;
        if (event->kind != EVENT_DROWNING)
            return false;
        drowned = true;
    }
    return drowned;
}

/* Returns a bit for each slot whose death has been told together with its cause. */
static unsigned add_kills(struct story *story, const struct sources *from)
{
    const struct event *end = from->turn->events + from->turn->event_count;
    unsigned told = 0, explained = 0;

    for (const struct event *death = from->turn->events; death < end; death++) {
        char others[NARRATION_SIZE] = "", all[NARRATION_SIZE], line[NARRATION_SIZE];
        int last = death->slot;

        if (death->kind != EVENT_DEAD || last == NOBODY || told >> death->slot & 1)
            continue;
        for (const struct event *next = death + 1; next < end; next++) {
            if (died_alike(death, next)) {
                text_append(others, sizeof others, "%s%s", *others ? ", " : "",
                            from->names->names[last]);
                last = next->slot;
                told |= 1u << last;
            }
        }
        if (!*others && has_only_drowned(from->turn, death)) {
            bool by_another = death->by != NOBODY && death->by != last;

            text_format(line, sizeof line, by_another ? _("%2$s drowns %1$s!") : _("%1$s drowns."),
                        from->names->names[last], by_another ? from->names->names[death->by] : "");
            story_add(story, WEIGHT_KILL, line);
            explained |= 1u << last;
            continue;
        }
        if (!*others) {
            add_event(story, from, WEIGHT_KILL, death);
            continue;
        }
        text_format(all, sizeof all, _("%2$s and %1$s"), from->names->names[last], others);
        text_format(line, sizeof line,
                    death->by == NOBODY ? _("%1$s are destroyed.") : _("%2$s destroys %1$s!"), all,
                    death->by == NOBODY ? "" : from->names->names[death->by]);
        story_add(story, WEIGHT_KILL, line);
    }
    return explained;
}

static int gravity_of(const struct event *event)
{
    return !event ? -1 : event->kind == EVENT_OUTOFMAP ? INT_MAX : event->amount;
}

static void list_victims(struct victim victims[MAX_PLAYERS], const struct turn *turn,
                         const struct match *match)
{
    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++) {
        if (event->kind == EVENT_DEAD)
            victims[event->slot].dead = true;
        if (!is_blow(event))
            continue;

        struct victim *victim = &victims[event->slot];
        if (event->kind != EVENT_OUTOFMAP)
            victim->harm += story_shown_event(match, event).amount;
        if (gravity_of(event) > gravity_of(victim->worst))
            victim->worst = event;
    }
}

/* Whether a slot is the only seat of a match whose other tanks are machines. */
static bool is_lone_player(const struct match *match, int slot)
{
    return match->seat_count == 1 && slot == 0;
}

/* The victim who has come off worst, or NULL; but a lone player comes before any machine. */
static struct victim *worst_off(struct victim victims[MAX_PLAYERS], const struct match *match)
{
    struct victim *worst = NULL;

    if (is_lone_player(match, 0) && victims[0].worst)
        return &victims[0];
    for (struct victim *victim = victims; victim < victims + MAX_PLAYERS; victim++)
        if (victim->worst &&
            (!worst || (victim->dead != worst->dead ? victim->dead : victim->harm > worst->harm)))
            worst = victim;
    return worst;
}

/* `explained` has a bit for each slot whose harm needs no sentence. */
static void add_harm(struct story *story, const struct sources *from, unsigned explained)
{
    struct victim victims[MAX_PLAYERS] = {0}, *victim;
    bool chained = false;

    list_victims(victims, from->turn, from->match);
    for (int told = 0; (victim = worst_off(victims, from->match)); told++, victim->worst = NULL) {
        struct event sum = *victim->worst;
        enum weight weight =
            is_lone_player(from->match, sum.slot) && !victim->dead ? WEIGHT_OWN_HARM : WEIGHT_HARM;
        char line[NARRATION_SIZE] = "";

        if ((told > 0 && victim->dead) || explained >> sum.slot & 1)
            continue;
        if (!chained)
            chain_tell(line, from->names, from->match, from->turn, from->before, victim->worst,
                       victim->harm);
        chained |= *line != '\0';
        if (!*line && victim->dead && sum.slot >= from->match->seat_count)
            continue; /* of a machine, it is enough that it was destroyed */
        sum.amount = victim->harm;
        if (!*line && told >= TOLD_IN_FULL && victim->harm > 0)
            text_format(line, sizeof line, _("%1$s loses %2$d."), from->names->names[sum.slot],
                        victim->harm);
        if (*line)
            story_add(story, weight, line);
        else
            add_event(story, from, weight, &sum);
        for (int i = 0; i < from->turn->event_count && sum.kind != EVENT_SUBMERGED; i++)
            if (from->turn->events[i].kind == EVENT_SUBMERGED &&
                from->turn->events[i].slot == sum.slot && !victim->dead)
                add_event(story, from, weight, &from->turn->events[i]);
    }
}

/*
 * What a player does before the shot matters only until something has gone off, and what lies ahead
 * only while the round goes on.
 */
static enum weight weight_of(enum event_kind kind, const struct turn *turn)
{
    bool landed = turn->landed > 0;

    switch (kind) {
    case EVENT_PROMOTABLE:
    case EVENT_FLOOD:
        return turn->ending == ENDING_NONE ? WEIGHT_NEWS : WEIGHT_NONE;
    case EVENT_MOVE:
    case EVENT_JUMP:
    case EVENT_UNBURIED:
        return landed ? WEIGHT_NONE : WEIGHT_SHOT;
    case EVENT_SKILL:
    case EVENT_SHIELD:
        return landed ? WEIGHT_DETAIL : WEIGHT_SHOT;
    case EVENT_THROWN:
    case EVENT_CONV:
    case EVENT_SETTLECAP:
    case EVENT_OBJECTDEAD:
        return WEIGHT_DETAIL;
    case EVENT_FIRE:
    case EVENT_PLACED:
    case EVENT_IGNITED:
    case EVENT_DOUSED:
    case EVENT_BURNTTHROUGH:
        return WEIGHT_SHOT;
    default:
        return WEIGHT_NEWS;
    }
}

/* Whether any tank has come to harm since the turn's shot was fired. */
static bool shot_has_harmed(const struct turn *turn)
{
    bool fired = false;

    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++) {
        if (fired && is_blow(event))
            return true;
        fired |= event->kind == EVENT_FIRE;
    }
    return false;
}

/* Once a shot has done harm, what was fired and the details are left to the log. */
void story_of_turn(struct story *story, const struct player_names *names, const struct match *match,
                   const struct recap *recap, const struct turn *turn, const struct ground *before)
{
    const struct sources from = {names, match, recap, turn, before};
    enum weight least = shot_has_harmed(turn) ? WEIGHT_NEWS : WEIGHT_DETAIL;
    struct event sums[MAX_EVENTS];
    int count = recap_sum_events(turn->events, turn->event_count, sums);

    story->count = 0;
    add_harm(story, &from, add_kills(story, &from));
    for (const struct event *sum = sums; sum < sums + count; sum++) {
        enum weight weight = weight_of(sum->kind, turn);

        if (!is_harm(sum) && !is_blow(sum) && sum->kind != EVENT_DEAD && weight >= least)
            add_event(story, &from, weight, sum);
    }
}
