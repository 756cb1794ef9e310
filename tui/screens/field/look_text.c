#include "screens/field/look_text.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "ground/liquid.h"
#include "sim/tanks/traits.h"
#include "view/animation/shown_tank.h"
#include "view/legend.h"
#include "view/mode_view.h"
#include "view/scene/flags.h"

#include <string.h>

enum { LEAST_TOLD = 200 /* cells */ };

#define add(line, ...) text_append(line, NARRATION_SIZE, __VA_ARGS__)

void look_text_tank(char line[NARRATION_SIZE], const struct animation *animation, int tank)
{
    const struct tank *seen = &animation->tanks[tank].tank;
    struct circumstance list[MAX_CIRCUMSTANCES];
    const struct mode_view *view = mode_view(animation->match.setup.mode);
    struct tank_words words = {0};

    if (tank >= MAX_PLAYERS) {
        const struct kit *kit = &animation->match.setup.rules->objects[seen->type].kit;

        add(line, _("%1$s, %2$d HP. %3$s "), D_(kit->title), seen->hp, D_(kit->blurb));
        return;
    }
    add(line, "%s ", player_style_shape(tank));
    add(line, seen->alive ? _("%1$s's tank, %2$d HP") : _("%1$s's wreck"),
        animation->names.names[tank], seen->hp);
    for (int i = 0, count = shown_tank_circumstances(animation, tank, list); i < count; i++)
        add(line, ", %s", list[i].texts[WORDING_FULL]);
    add(line, ". ");
    if (view->word_tank && view->word_tank(&words, animation, tank) && words.blurb)
        add(line, "%s ", words.blurb);
}

void look_text_flag(char line[NARRATION_SIZE], const struct match *match, int flag)
{
    const char *const assets[ASSETS] = {"", _("It gives supplies. "), _("It forecasts the wind. "),
                                        _("It has a gun. ")};

    add(line, _("Point %1$d, %2$s, is worth %3$d. "), flag + 1, flags_name(match, flag),
        match->flags[flag].value);
    add(line, "%s", assets[match->flags[flag].asset]);
}

void look_text_support(char line[NARRATION_SIZE], const struct supports *supports, int support)
{
    const struct collapse *collapse = &supports->list[support];
    const char *held = material_look(collapse->load)->held;

    add(line, held ? _(held) : _("This holds back %d m² of loose ground."),
        material_is_liquid(collapse->load) ? collapse->liquid : collapse->solid);
    if (supports_is_alight(supports, support))
        add(line, " %s", _("Fire will soon break it."));
    else if (collapse->radius == HEAVY_CUT_RADIUS)
        add(line, " %s", _("One plain shell will not break it."));
}

void look_text_ground(char line[NARRATION_SIZE], const struct ground *ground, struct spot at)
{
    int top = ground_top(ground, clamp(at.x, 0, GRID_WIDTH - 1));
    enum material solid = ground_at(ground, at.x, at.y), liquid = liquid_at(ground, at.x, at.y);

    if (liquid != EMPTY)
        add(line, "%s", _(material_look(liquid)->description));
    else if (solid != EMPTY)
        add(line, _(material_look(solid)->description), at.y - top);
    else if (!ground_contains(at.x, max(at.y, 0)) || top == GRID_HEIGHT)
        add(line, _("Open air, with nothing below."));
    else if (at.y > top)
        add(line, _("A hollow, %d m deep."), at.y - top);
    else
        add(line, _("Open air, %d m above the ground."), top - at.y);
}

/* The first of a tank's circumstances after a dry run that is grave and new, or NULL. */
static const struct circumstance *new_trouble(struct circumstance after[MAX_CIRCUMSTANCES],
                                              const struct animation *animation,
                                              const struct match *outcome, int slot)
{
    struct circumstance before[MAX_CIRCUMSTANCES];
    int had = shown_tank_circumstances(animation, slot, before);
    int has = circumstances_list(after, outcome, slot, outcome->tanks[slot].at);

    for (int i = 0; i < has && after[i].grave; i++) {
        int same = 0;

        while (same < had &&
               strcmp(before[same].texts[WORDING_BARE], after[i].texts[WORDING_BARE]) != 0)
            same++;
        if (same == had)
            return &after[i];
    }
    return NULL;
}

void look_text_cost(char line[NARRATION_SIZE], const struct animation *animation,
                    const struct dry_run *dry_run, int slot)
{
    struct circumstance list[MAX_CIRCUMSTANCES];
    const struct circumstance *trouble = new_trouble(list, animation, &dry_run->after, slot);
    int harm = dry_run->harm[slot];

    if (harm > 0)
        add(line, "-%d", harm);
    if (harm > 0 && !dry_run->after.tanks[slot].alive)
        add(line, ", %s", _("destroyed"));
    else if (trouble)
        add(line, "%s%s", harm > 0 ? ", " : "",
            trouble->texts[trouble->harm > 0 ? WORDING_SHORT : WORDING_BARE]);
}

/* The liquid, or the solid, of which most has moved; or EMPTY if that is little. */
static enum material most_moved(const struct dry_run *dry_run, bool liquid)
{
    enum material most = EMPTY;
    int sum = 0;

    for (enum material material = 0; material < MATERIALS; material++) {
        if (material_is_liquid(material) != liquid)
            continue;
        sum += dry_run->cells[material];
        most = dry_run->cells[material] > dry_run->cells[most] ? material : most;
    }
    return sum >= LEAST_TOLD ? most : EMPTY;
}

/* Appends each tank's cost in a dry run, or that there is none. */
static void tell_costs(char line[NARRATION_SIZE], const struct animation *animation,
                       const struct dry_run *dry_run)
{
    int victims = 0;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++) {
        char cost[NARRATION_SIZE] = "";

        look_text_cost(cost, animation, dry_run, slot);
        if (*cost)
            add(line, "%s %s %s", victims++ ? ";" : "", animation->names.names[slot], cost);
    }
    if (victims == 0)
        add(line, " %s", _("Nobody is hurt."));
    else if (dry_run->by_fire)
        add(line, " %s", _("(as it burns)"));
}

void look_text_outcome(char line[NARRATION_SIZE], const struct animation *animation,
                       const struct dry_run *dry_run, int weapon, int room)
{
    const struct match *match = &animation->match;
    const struct {
        const char *phrase;
        enum material material;
    } deeds[] = {
        /* TRANSLATORS: These follow "Shell here:", and each takes a material. */
        {_("lights %s"), dry_run->fuel},
        {_("brings down %s"), most_moved(dry_run, false)},
        {_("lets out %s"), most_moved(dry_run, true)},
    };
    int told = 0;
    char costs[NARRATION_SIZE] = "";

    add(line, _("%s here:"), D_(tank_weapon(match, match->active, weapon)->shop_item.title));

    size_t heading = strlen(line);
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        if (deeds[i].material != EMPTY) {
            add(line, "%s", told++ ? ", " : " ");
            add(line, deeds[i].phrase, legend_material_name(deeds[i].material));
        }
    }
    add(line, "%s%s.", told ? "" : " ", told ? "" : _("brings nothing down"));
    tell_costs(costs, animation, dry_run);
    if (text_width(line) + text_width(costs) > room)
        line[heading] = '\0';
    add(line, "%s", costs);
}
