#include "view/dangers.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/tanks/tank.h"
#include "view/animation/shown_tank.h"
#include "view/legend.h"

#include <limits.h>
#include <stdlib.h>

enum {
    SLICE_WORK = 800, /* see supports_work() */
    MOST_SIGNED = 4,
    HARM_STEP = 5, /* HP: a figure that is an estimate is shown as a round one */
};

/* Nobody else shoots before the active tank's turn has worn its statuses down. */
static void begin_search(struct dangers *dangers, const struct animation *animation)
{
    struct match *match = &dangers->match;

    match_copy(match, &animation->match);
    for (int i = 0; i < match->setup.rules->status_count; i++)
        match->tanks[match->active].statuses[i] -= match->tanks[match->active].statuses[i] > 0;
    supports_begin(&dangers->supports, match);
    dangers->pop.shift.after = dangers->supports.site.miniature.before;
    dangers->revision = animation->revision;
    dangers->begun = true;
    dangers->found = false;
}

static const char *cause_of(const struct peril *peril, enum material load)
{
    if (peril->burial + peril->liquid >= max(peril->blast, peril->fall))
        return material_is_liquid(load) && peril->burial > peril->liquid
                   ? _("rubble")
                   : legend_material_name(load);
    return peril->blast > peril->fall ? _("blast") : _("fall");
}

static int harm_at(const struct dangers *dangers, int support, int slot, struct point at)
{
    struct peril peril = supports_peril(&dangers->supports, &dangers->match, support, slot, at);

    return peril_harm(&peril);
}

/* Of the supports that would cost a tank most, the one that holds most: a prop, before a wall. */
static int worst_support(const struct dangers *dangers, int slot, struct point at)
{
    const struct supports *supports = &dangers->supports;
    int worst = supports_worst(supports, &dangers->match, slot, at);

    for (int other = 0; worst != NO_SUPPORT && other < supports->count; other++)
        if (collapse_cells(&supports->list[other]) > collapse_cells(&supports->list[worst]) &&
            harm_at(dangers, other, slot, at) == harm_at(dangers, worst, slot, at))
            worst = other;
    return worst;
}

static struct danger weigh(struct dangers *dangers, int slot, struct point at)
{
    const struct supports *supports = &dangers->supports;
    const struct match *match = &dangers->match;
    struct danger worst = {.support = worst_support(dangers, slot, at)};

    if (worst.support != NO_SUPPORT) {
        struct peril peril = supports_peril(supports, match, worst.support, slot, at);

        worst.harm = peril_harm(&peril);
        worst.at = dangers->spots[worst.support];
        worst.cause = cause_of(&peril, supports->list[worst.support].load);
        worst.alight = supports_is_alight(supports, worst.support);
    }
    for (int object = MAX_PLAYERS; object < MAX_TANKS; object++) {
        struct point middle = tank_middle(match->tanks[object].at);

        dangers->pop.explosives = 1u << object;

        int harm = collapse_peril(&supports->site, match, &dangers->pop, slot, at).blast;
        if (harm > worst.harm)
            worst = (struct danger){harm, NO_SUPPORT, .cause = _("blast"),
                                    .at = {middle.x / CELL_UNITS, middle.y / CELL_UNITS}};
    }
    return match->tanks[slot].alive && worst.harm >= DANGER_LEAST_HARM ? worst : (struct danger){0};
}

static int harm_of_cut(const struct cut *cut)
{
    int harm = 0;

    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        harm += peril_harm(&cut->perils[slot]);
    return harm;
}

/* The most central of a support's cuts that do nearly most harm, as it best forgives a near miss.
 */
static struct spot spot_of(const struct supports *supports, int support)
{
    const struct cut *cuts[MAX_CUTS];
    struct spot best = supports->list[support].at;
    int count = 0, most = 0, least = INT_MAX;

    for (const struct cut *cut = supports->cuts; cut < supports->cuts + supports->tried; cut++) {
        if (cut->support == support && cut->radius == supports->list[support].radius) {
            cuts[count++] = cut;
            most = max(most, harm_of_cut(cut));
        }
    }
    for (int i = 0; i < count; i++) {
        int apart = 0;

        for (int j = 0; j < count; j++)
            apart += abs(cuts[i]->at.x - cuts[j]->at.x) + abs(cuts[i]->at.y - cuts[j]->at.y);
        if (4 * harm_of_cut(cuts[i]) >= 3 * most && apart < least) {
            least = apart;
            best = cuts[i]->at;
        }
    }
    return best;
}

static bool search(struct dangers *dangers)
{
    const struct match *match = &dangers->match;
    int64_t end = supports_work(&dangers->supports) + SLICE_WORK;

    while (supports_advance(&dangers->supports, match))
        if (supports_work(&dangers->supports) >= end)
            return false;
    for (int i = 0; i < dangers->supports.count; i++)
        dangers->spots[i] = spot_of(&dangers->supports, i);
    for (int slot = 0; slot < match->setup.player_count; slot++)
        dangers->of[slot] = weigh(dangers, slot, match->tanks[slot].at);
    dangers->stand = match->tanks[match->active].at;
    return true;
}

bool dangers_advance(struct dangers *dangers, const struct animation *animation)
{
    int active = animation->match.active;

    if (animation->match.phase != PHASE_ROUND ||
        (animation_fired(animation) && animation->turn.wave > 0))
        dangers->begun = dangers->found = false;
    if (animation->match.phase != PHASE_ROUND || animation_fired(animation))
        return false;
    if (!dangers->begun || dangers->revision != animation->revision) {
        begin_search(dangers, animation);
        return true;
    }
    if (!dangers->found && !(dangers->found = search(dangers)))
        return true;

    struct point stand = shown_tank_point(animation, active);
    if (stand.x != dangers->stand.x || stand.y != dangers->stand.y)
        dangers->of[active] = weigh(dangers, active, dangers->stand = stand);
    return false;
}

int dangers_harm(const struct dangers *dangers, int support, int slot)
{
    const struct match *match = &dangers->match;
    struct peril peril =
        supports_peril(&dangers->supports, match, support, slot,
                       slot == match->active ? dangers->stand : match->tanks[slot].at);

    return match->tanks[slot].alive ? peril_harm(&peril) : 0;
}

struct field_mark dangers_sign(struct spot at, enum ink ink)
{
    return (struct field_mark){MARK_SIGN, ink, place_of_spot(at), .text = DANGER_SIGN};
}

/* The active tank's danger always matters, and so does one that is alight. */
static bool matters(const struct dangers *dangers, int slot)
{
    int worse = 0;

    for (int other = 0; other < dangers->match.setup.player_count; other++)
        worse += dangers->of[other].harm > dangers->of[slot].harm ||
                 (dangers->of[other].harm == dangers->of[slot].harm && other < slot);
    return dangers->of[slot].harm > 0 &&
           (slot == dangers->match.active || dangers->of[slot].alight || worse < MOST_SIGNED - 1);
}

static bool is_signed_for_an_ally(const struct dangers *dangers, int slot)
{
    for (int other = 0; other < slot; other++)
        if (matters(dangers, other) && match_allied(&dangers->match, slot, other) &&
            dangers->of[other].at.x == dangers->of[slot].at.x &&
            dangers->of[other].at.y == dangers->of[slot].at.y)
            return true;
    return false;
}

void dangers_mark(const struct dangers *dangers, struct animation *animation)
{
    for (int slot = 0; dangers->found && slot < dangers->match.setup.player_count; slot++) {
        const struct danger *danger = &dangers->of[slot];

        if (!matters(dangers, slot))
            continue;
        text_format(animation->risks[slot], sizeof animation->risks[slot], "%s ~%d", danger->cause,
                    (danger->harm + HARM_STEP / 2) / HARM_STEP * HARM_STEP);
        if (is_signed_for_an_ally(dangers, slot))
            continue;
        field_marks_add(&animation->marks, dangers_sign(danger->at, player_style_ink(slot)));
        if (danger->alight) {
            struct field_mark warning = {MARK_LABEL, INK_BAD, .from = place_of_spot(danger->at)};

            text_format(warning.text, sizeof warning.text, "%s", _("burning through"));
            field_marks_add(&animation->marks, warning);
        }
    }
}
