#include "modes/expedition/encounter_format.h"

#include "base/translate.h"
#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "modes/expedition/battle_format.h"
#include "modes/expedition/bot_view.h"
#include "modes/expedition/format_lists.h"
#include "modes/expedition/theatre_format.h"

/* Reads the keys that an option shares with the outcome of a shot. */
static void read_terms(struct members *object, struct rules *rules, struct encounter_option *option)
{
    member_text(object, "blurb", option->blurb, sizeof option->blurb);
    option->hp = member_number(object, "hp", -MAX_HP, MAX_HP, 0);
    option->hope = member_number(object, "hope", -MAX_HOPE, MAX_HOPE, 0);
    option->gold = member_number(object, "gold", -MAX_RATE, MAX_RATE, 0);
    option->experience = member_number(object, "experience", 0, MAX_RATE, 0);
    option->supply = rule_read_optional_link(object, "supply", rules, &shop_item_keys);
    option->count = member_number(object, "count", 1, MAX_STOCK, 1);
    option->upgrade = rule_read_optional_link(object, "upgrade", rules, &upgrade_keys);
    option->cure = rule_read_optional_link(object, "cure", rules, &upgrade_keys);
    option->prize = rule_read_family(object, "prize");
}

static int count_sequels(const struct encounter_option *option)
{
    return (option->prize != FAMILY_NONE) + option->shop + option->shoot;
}

static void read_option(struct members *object, struct rules *rules, void *entry)
{
    static const char *const draws[] = {[DRAW_NOTHING] = "nothing",
                                        [DRAW_COMMON] = "common",
                                        [DRAW_RARE] = "rare",
                                        [DRAW_SUPPLY] = "supply",
                                        NULL};
    struct encounter_option *option = entry;

    read_terms(object, rules, option);
    option->draw = (enum draw)member_choice(object, "draw", draws, DRAW_NOTHING);
    if (option->draw != DRAW_NOTHING || member_require(object, "title"))
        member_text(object, "title", option->title, sizeof option->title);
    option->pawn = member_flag(object, "pawn", false);
    option->shop = member_flag(object, "shop", false);
    option->shoot = member_flag(object, "shoot", false);
    option->has_twist = member_get(object, "twist") != NULL;
    option->twist = battle_read_twist(object, "twist", rules);
    if (option->has_twist)
        member_require(object, "blurb");
    if (count_sequels(option) > 1)
        problems_add(object->problems,
                     _("an option leads to at most one of a prize, the shop and a shot"));
    if (option->draw != DRAW_NOTHING &&
        (option->draw == DRAW_SUPPLY ? option->supply : option->upgrade) >= 0)
        problems_add_at(object->problems, "draw", _("the option already names what this draws"));
}

static void read_outcome(struct members *owner, const char *key, struct rules *rules,
                         struct encounter_option *outcome)
{
    struct members object = members_open_member(owner, key);

    read_terms(&object, rules, outcome);
    members_close(&object);
}

static void read_shot(struct members *owner, struct rules *rules, struct encounter *encounter)
{
    if (!member_require(owner, "shot"))
        return;

    struct members object = members_open_member(owner, "shot");
    battle_read_plan(&object, rules, &encounter->shot);
    members_close(&object);
    read_outcome(owner, "hit", rules, &encounter->hit);
    read_outcome(owner, "miss", rules, &encounter->miss);
}

static enum stop_kind read_encounter_kind(struct members *object)
{
    const char *names[STOP_KINDS + 1] = {NULL};
    enum stop_kind kinds[STOP_KINDS];
    int count = 0, usual = 0;

    for (enum stop_kind kind = 0; kind < STOP_KINDS; kind++) {
        if (stop_kind_is_battle(kind))
            continue;
        if (kind == STOP_EVENT)
            usual = count;
        names[count] = stop_kind_names[kind];
        kinds[count++] = kind;
    }
    return kinds[member_choice(object, "kind", names, usual)];
}

void encounter_read(struct members *object, struct rules *rules, struct encounter *encounter)
{
    bool shoots = false, leads_on = false;

    rule_read_title(object, encounter->key, encounter->title);
    member_text(object, "blurb", encounter->story, sizeof encounter->story);
    encounter->kind = read_encounter_kind(object);
    encounter->stays_open = member_flag(object, "stays_open", false);
    encounter->unavoidable = member_flag(object, "unavoidable", false);
    member_require(object, "options");
    encounter->option_count = list_read(object, "options", MAX_ANSWERS, rules, read_option,
                                        encounter->options, sizeof *encounter->options);
    for (int i = 0; i < encounter->option_count; i++) {
        shoots |= encounter->options[i].shoot;
        leads_on |= count_sequels(&encounter->options[i]) > 0 || encounter->options[i].has_twist;
    }
    if (shoots)
        read_shot(object, rules, encounter);
    if (encounter->stays_open && leads_on)
        problems_add_at(object->problems, "stays_open",
                        _("no option of such an event has a prize, a shop, a shot or a twist"));
}

void encounter_list_texts(const struct encounter *encounter, void (*list)(const char *text))
{
    list(encounter->title);
    list(encounter->story);
    LIST_EACH(encounter->options, encounter->option_count, title);
    LIST_EACH(encounter->options, encounter->option_count, blurb);
    list(encounter->hit.blurb);
    list(encounter->miss.blurb);
}
