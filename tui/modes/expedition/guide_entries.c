#include "modes/expedition/guide_entries.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/material_look.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/sim/build.h"
#include "sim/tanks/hazard.h"

#include <stdarg.h>
#include <string.h>

static struct guide_entry *add_entry(struct guide_chapter *chapter, const char *title,
                                     const char *blurb)
{
    chapter->entries = xreserve(chapter->entries, &chapter->capacity, chapter->count + 1,
                                sizeof *chapter->entries);

    struct guide_entry *entry = &chapter->entries[chapter->count++];
    *entry = (struct guide_entry){.material = EMPTY};
    text_format(entry->title, sizeof entry->title, "%s", title);
    text_format(entry->text, sizeof entry->text, "%s", blurb);
    return entry;
}

static void add_paragraph(struct guide_entry *entry, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_paragraph(struct guide_entry *entry, const char *format, ...)
{
    char paragraph[GUIDE_TEXT_SIZE];
    va_list args;

    va_start(args, format);
    text_vformat(paragraph, sizeof paragraph, format, args);
    va_end(args);
    text_append(entry->text, sizeof entry->text, "%s%s", *entry->text ? "\n" : "", paragraph);
}

static void tell_defences(struct guide_entry *entry, const struct rules *rules,
                          const struct kit *kit)
{
    static const struct {
        enum trait trait;
        const char *sentence;
    } defences[] = {
        {TRAIT_BLAST_HARM, N_("It takes %d%% of the harm of blasts.")},
        {TRAIT_GROUND_HARM, N_("It takes %d%% of the harm of falls, slides and burial.")},
        {TRAIT_WATER_HARM, N_("It takes %d%% of the harm of water.")},
        {TRAIT_LAVA_HARM, N_("It takes %d%% of the harm of lava.")},
        {TRAIT_EXPOSURE, N_("A blast harms it only within %d%% of its reach.")},
        {TRAIT_FIRE_HARM, N_("It takes %d%% of the harm of fire.")},
    };

    for (int i = 0; i < COUNT_OF(defences); i++) {
        enum trait trait = defences[i].trait;

        if (kit->traits[trait] != 0)
            add_paragraph(entry, _(defences[i].sentence),
                          rules->traits[trait] + kit->traits[trait]);
    }
}

/* Attacks that share a title are named once. */
static void tell_attacks(struct guide_entry *entry, const struct battle_rules *content,
                         const struct enemy *enemy)
{
    char titles[GUIDE_TEXT_SIZE] = "";

    for (int i = 0; i < enemy->attack_count; i++) {
        const char *title = content->attacks[enemy->attacks[i]].title;
        int first = 0;

        while (strcmp(content->attacks[enemy->attacks[first]].title, title) != 0)
            first++;
        if (first == i)
            text_append(titles, sizeof titles, "%s%s", i ? ", " : "", D_(title));
    }
    if (*titles)
        add_paragraph(entry, _("Its attacks: %s."), titles);
}

/* Whether another enemy turns into `enemy` at half its HP. */
static bool is_second_phase(const struct battle_rules *content, const struct enemy *enemy)
{
    for (int i = 0; i < content->enemy_count; i++)
        if (content->enemies[i].becomes == enemy - content->enemies)
            return true;
    return false;
}

static void list_enemies(struct guide_chapter *chapter, const struct rules *rules)
{
    static const char *const gaits[] = {
        [GAIT_ADVANCE] = N_("After each attack it comes nearer."),
        [GAIT_CLIMB] = N_("After each attack it makes for higher ground."),
        [GAIT_ROAM] = N_("After each attack it moves somewhere else."),
    };
    const struct battle_rules *content = battle_rules(rules);

    for (const struct enemy *enemy = content->enemies;
         enemy < content->enemies + content->enemy_count; enemy++) {
        const struct tank_class *kind = &rules->classes[enemy->tank_class];
        struct guide_entry *entry = add_entry(chapter, D_(enemy->title), D_(enemy->blurb));

        entry->has_outline = true;
        entry->outline = kind->outline;
        if (is_second_phase(content, enemy)) {
            text_format(entry->title, sizeof entry->title, "%s II", D_(enemy->title));
            add_paragraph(entry, "%s", _("This second phase begins at half its hull."));
        } else {
            add_paragraph(entry, _("It has %d hull."),
                          enemy->hp ? enemy->hp
                                    : rules->traits[TRAIT_HP] + kind->kit.traits[TRAIT_HP]);
        }
        if (enemy->gait != GAIT_STAY)
            add_paragraph(entry, "%s", _(gaits[enemy->gait]));
        if (enemy->learns)
            add_paragraph(entry, "%s", _("Burial does not stop it in two turns running."));
        if (enemy->most_harm)
            add_paragraph(entry, _("It loses at most %d hull in a turn."), enemy->most_harm);
        tell_defences(entry, rules, &kind->kit);
        tell_attacks(entry, content, enemy);
    }
}

static void tell_partners(struct guide_entry *entry, const struct rules *rules, int upgrade,
                          const struct combination *combination)
{
    char partners[GUIDE_TEXT_SIZE] = "";

    for (int other = 0; other < rules->upgrade_count; other++)
        if (build_combination(rules, upgrade, other) == combination)
            text_append(partners, sizeof partners, "%s%s", *partners ? ", " : "",
                        D_(rules->upgrades[other].title));
    if (*partners)
        add_paragraph(entry, _("%1$s: %2$s It goes with %3$s."), D_(combination->title),
                      D_(combination->blurb), partners);
}

static void list_upgrades(struct guide_chapter *chapter, const struct rules *rules)
{
    const struct expedition_rules *content = expedition_rules(rules);

    for (enum family family = FAMILY_NONE + 1; family < FAMILIES; family++) {
        for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++) {
            const struct kit *kit = &rules->upgrades[upgrade];

            if (kit->family != family)
                continue;

            struct guide_entry *entry = add_entry(chapter, D_(kit->title), D_(kit->blurb));
            add_paragraph(entry, _("It is offered as %s."), narration_family(family));
            for (int i = 0; i < rules->class_count; i++)
                if (build_is_special_to(&rules->classes[i], upgrade))
                    add_paragraph(entry, _("It fits this class: %s."),
                                  D_(rules->classes[i].kit.title));
            for (int i = 0; i < content->combination_count; i++)
                tell_partners(entry, rules, upgrade, &content->combinations[i]);
        }
    }
}

static void list_ammunition(struct guide_chapter *chapter, const struct rules *rules)
{
    for (int i = 0; i < rules_shop_item_count(rules); i++) {
        struct guide_entry *entry = add_entry(chapter, D_(rules_shop_item(rules, i)->title), "");

        narration_shop_item(entry->text, sizeof entry->text, rules, i);
    }
}

static void tell_liquid_harm(struct guide_entry *entry, const struct rules *rules)
{
    int harm = hazard_base_harm(rules, entry->material);

    if (material_row(entry->material)->alight || hazard_of(entry->material)->burns)
        add_paragraph(entry, _("Touching it costs %d hull, and so does each turn spent in it."),
                      harm);
    else if (material_is_liquid(entry->material))
        add_paragraph(entry, _("A whole turn under it costs %d hull."), harm);
}

static void list_materials(struct guide_chapter *chapter, const struct rules *rules)
{
    for (enum material material = EMPTY + 1; material < MATERIALS; material++) {
        const struct material_row *row = material_row(material);
        struct guide_entry *entry = add_entry(chapter, _(material_look(material)->name),
                                              _(material_look(material)->legend));

        entry->material = material;
        if (row->blast_share > 0 && row->blast_share < WHOLE_SHARE)
            add_paragraph(entry, _("A crater in it is %d%% as wide as in sand."),
                          (row->blast_share * PERCENT + WHOLE_SHARE / 2) / WHOLE_SHARE);
        if (row->crumbles_to != EMPTY)
            add_paragraph(entry, _("When nothing holds it, it falls as %s."),
                          _(material_look(row->crumbles_to)->name));
        if (material_is_loose(material) && rules->ground.max_harm > 0)
            add_paragraph(entry,
                          _("A slide of it can bury a tank, and crush it for up to %d hull."),
                          rules->ground.max_harm);
        if (row->burns_as != EMPTY)
            add_paragraph(entry, "%s", _("A spark, lava or other fire sets it alight."));
        tell_liquid_harm(entry, rules);
    }
}

static void list_regions(struct guide_chapter *chapter, const struct rules *rules)
{
    const struct expedition_rules *content = expedition_rules(rules);

    for (const struct region *region = content->regions;
         region < content->regions + content->region_count; region++)
        add_paragraph(add_entry(chapter, D_(region->title), D_(region->blurb)),
                      _("It lies in part %1$d of a run, and a battle there pays %2$d gold."),
                      region->part + 1, region->gold);
}

static void list_clauses(struct guide_chapter *chapter, const struct rules *rules)
{
    const struct expedition_rules *content = expedition_rules(rules);
    char title[4 * TITLE_SIZE];

    for (int i = 0; i < content->tier_count; i++) {
        text_format(title, sizeof title, _("Tier %d"), i + 2);
        add_paragraph(add_entry(chapter, title, D_(content->tiers[i].blurb)), "%s",
                      _("The rules of the tiers below it hold too."));
    }
    for (int i = 0; i < content->daily_count; i++)
        add_paragraph(
            add_entry(chapter, D_(content->dailies[i].title), D_(content->dailies[i].blurb)),
            _("It is twist %d of the daily run."), i + 1);
}

struct guide_chapter guide_chapter(const struct rules *rules, int index)
{
    static const struct {
        const char *title;
        void (*list)(struct guide_chapter *chapter, const struct rules *rules);
    } chapters[GUIDE_CHAPTERS] = {
        {N_("Enemies"), list_enemies},       {N_("Upgrades"), list_upgrades},
        {N_("Ammunition"), list_ammunition}, {N_("Materials"), list_materials},
        {N_("Regions"), list_regions},       {N_("Tiers"), list_clauses},
    };
    struct guide_chapter chapter = {.title = _(chapters[index].title)};

    chapters[index].list(&chapter, rules);
    return chapter;
}
