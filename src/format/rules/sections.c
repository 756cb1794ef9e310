/* The parts of a rule file that are figures and switches, rather than tables. */
#include "format/rules/parts.h"

#include "base/text.h"
#include "base/translate.h"
#include "format/rules/metres.h"
#include "ground/settle.h"
#include "sim/match.h"

enum { MIN_AIM_TIME = 5, MAX_AIM_TIME = 3600, USUAL_WEIGHT = 100, MAX_EXPERIENCE = 100000 };

static const char *const edges[] = {
    [EDGES_OPEN] = "open", [EDGES_WRAP] = "wrap", [EDGES_BOUNCE] = "bounce", NULL};

static bool needed_flag(struct members *object, const char *key)
{
    return member_require(object, key) && member_flag(object, key, false);
}

static struct members needed_member(struct members *file, const char *key)
{
    member_require(file, key);
    return members_open_member(file, key);
}

static void read_round(struct members *file, struct rules *rules)
{
    struct members object = needed_member(file, "round");

    rules->traits[TRAIT_HP] = member_needed_number(&object, "hp", 1, MAX_HP);
    rules->max_wind = member_needed_number(&object, "max_wind", 0, 9);
    rules->turn_cap = member_needed_number(&object, "turn_cap", MAX_SEATS, 120);
    rules->rounds = member_number(&object, "rounds", 1, MAX_ROUNDS, 0);
    rules->aim_time = member_number(&object, "aim_time", MIN_AIM_TIME, MAX_AIM_TIME, 0);
    rules->new_map = member_flag(&object, "new_map", false);
    rules->spawns_apart = member_flag(&object, "spawns_apart", false);
    rules->safe_starts = member_flag(&object, "safe_starts", false);
    members_close(&object);
}

static void read_physics(struct members *file, struct rules *rules)
{
    struct physics *physics = &rules->physics;
    struct members object = needed_member(file, "physics");

    physics->gravity = member_needed_number(&object, "gravity", 1, 100);
    physics->muzzle_speed = member_needed_number(&object, "muzzle_speed", 64, 1398);
    physics->wind_pull = member_needed_number(&object, "wind_pull", 0, 20);
    member_require(&object, "safe_fall");
    physics->safe_fall = member_metres(&object, "safe_fall");
    physics->fall_harm = member_needed_number(&object, "fall_harm", 0, MAX_HARM);
    physics->buried_cover = member_needed_number(&object, "buried_cover", 100, 1000);
    physics->burial_harm = member_needed_number(&object, "burial_harm", 0, MAX_HARM);
    rules->traits[TRAIT_CLIMB] = member_needed_number(&object, "climb", 0, 64);
    physics->follow_ground = needed_flag(&object, "follow_ground");
    physics->dig_out = needed_flag(&object, "dig_out");
    physics->edges = (enum edges)member_choice(&object, "edges", edges, EDGES_OPEN);
    members_close(&object);
}

static void read_economy(struct members *file, struct rules *rules)
{
    struct economy *economy = &rules->economy;
    struct members object = needed_member(file, "economy");

    economy->start_gold = member_needed_number(&object, "start_gold", 0, MAX_GOLD);
    economy->damage_gold = member_needed_number(&object, "damage_gold", 0, MAX_RATE);
    economy->kill_gold = member_needed_number(&object, "kill_gold", 0, MAX_GOLD);
    economy->survival_gold = member_needed_number(&object, "survival_gold", 0, MAX_GOLD);
    economy->trailing_gold = member_needed_number(&object, "trailing_gold", 0, MAX_GOLD);
    economy->kill_score = member_needed_number(&object, "kill_score", 0, MAX_RATE);
    economy->survival_score = member_needed_number(&object, "survival_score", 0, MAX_RATE);
    economy->credit_overkill = needed_flag(&object, "credit_overkill");
    economy->credit_self = needed_flag(&object, "credit_self");
    economy->ground_gold = member_number(&object, "ground_gold", 0, MAX_RATE, 0);
    economy->win_score = member_number(&object, "win_score", 0, MAX_RATE, 0);
    economy->fair_ties = member_flag(&object, "fair_ties", false);
    members_close(&object);
}

static void add_landscape(struct problems *problems, const char *name, struct rules *rules)
{
    const struct landscape *landscape = landscape_find(name, NAME_STORED);
    char known[BLURB_SIZE] = "";

    if (landscape) {
        text_format(rules->landscapes[rules->landscape_count++], KEY_SIZE, "%s", landscape->id);
        return;
    }
    for (int i = 0; landscape_at(i); i++)
        text_append(known, sizeof known, "%s%s", i ? ", " : "", landscape_at(i)->name);
    problems_add(problems, _("\"%1$s\" is unknown; there are %2$s"), name, known);
}

/* Reads the member "landscape", which is one name or a list of names. */
static void read_landscapes(struct members *file, struct rules *rules)
{
    bool several = json_is_array(member_get(file, "landscape"));
    const json_t *list = several ? member_array(file, "landscape", MAX_LANDSCAPES) : NULL;
    char name[KEY_SIZE];
    bool one = !several && member_text(file, "landscape", name, sizeof name);
    size_t mark = problems_enter_key(file->problems, "landscape");

    if (one)
        add_landscape(file->problems, name, rules);
    for (size_t i = 0; i < json_array_size(list); i++) {
        size_t inner = problems_enter_index(file->problems, i);

        if (element_text(file->problems, json_array_get(list, i), name, sizeof name))
            add_landscape(file->problems, name, rules);
        problems_leave(file->problems, inner);
    }
    problems_leave(file->problems, mark);
}

static void read_moving(struct members *file, struct rules *rules)
{
    struct members object = members_open_member(file, "moving");

    rules->traits[TRAIT_DRIVE] = member_number(&object, "drive", 0, GRID_WIDTH, 0);
    rules->traits[TRAIT_JUMPS] = member_number(&object, "jumps", 0, MAX_JUMPS, 0);
    rules->traits[TRAIT_LEAP] = member_number(&object, "leap", 0, MAX_LEAP, MAX_LEAP / 4);
    rules->moving.jump_cost = member_number(&object, "jump_cost", 0, GRID_WIDTH, 0);
    rules->moving.knockback = member_number(&object, "knockback", 0, MAX_HARM, 0);
    rules->moving.level_aim = member_flag(&object, "level_aim", false);
    rules->moving.solid_hulls = member_flag(&object, "solid_hulls", false);
    members_close(&object);
}

static void read_ground(struct members *file, struct ground_rules *ground)
{
    struct members object = members_open_member(file, "ground");

    ground->neck = member_number(&object, "neck", 0, NECK_MOST, 0);
    ground->crush_harm = member_number(&object, "crush_harm", 0, MAX_HARM, 0);
    ground->crush_reach = member_number(&object, "crush_reach", 0, GRID_WIDTH, 24);
    ground->crush_width = member_number(&object, "crush_width", 1, GRID_WIDTH, 1);
    ground->max_harm = member_number(&object, "max_harm", 0, MAX_HARM, 0);
    ground->blame_radius = member_number(&object, "blame_radius", 0, GRID_WIDTH, 0);
    ground->roll_after = member_number(&object, "roll_after", 0, SETTLE_MAX_STEPS, 0);
    ground->ride = member_flag(&object, "ride", false);
    ground->dig_first = member_flag(&object, "dig_first", false);
    ground->wrecks_fall = member_flag(&object, "wrecks_fall", false);
    members_close(&object);
}

static void read_liquids(struct members *file, struct liquid_rules *liquids)
{
    struct members object = members_open_member(file, "liquids");

    liquids->drag = member_number(&object, "drag", 0, PERCENT / 2, 0);
    liquids->blast_cut = member_number(&object, "blast_cut", 0, PERCENT, 0);
    liquids->fall_cut = member_number(&object, "fall_cut", 0, PERCENT, 0);
    liquids->drown_harm = member_number(&object, "drown_harm", 0, MAX_HARM, 0);
    liquids->lava_harm = member_number(&object, "lava_harm", 0, MAX_HARM, 0);
    liquids->even_split = member_flag(&object, "even_split", false);
    members_close(&object);
}

static void read_fire(struct members *file, struct fire_rules *fire)
{
    enum { USUAL_CREEP = 24, USUAL_OIL_DEPTH = 4 };
    struct members object = members_open_member(file, "fire");

    fire->harm = member_number(&object, "harm", 0, MAX_HARM, 0);
    fire->creep = member_number(&object, "creep", 1, GRID_WIDTH, USUAL_CREEP);
    fire->oil_depth = member_number(&object, "oil_depth", 1, GRID_HEIGHT, USUAL_OIL_DEPTH);
    members_close(&object);
}

static void read_flood(struct members *file, struct flood_rules *flood)
{
    struct members object = members_open_member(file, "flood");

    if (object.json) {
        flood->liquid = rule_read_material(&object, "liquid", ACCEPT_LIQUIDS);
        flood->after = member_needed_number(&object, "after", 0, MAX_TURNS);
        flood->rise = member_needed_number(&object, "rise", 1, GRID_HEIGHT / 4);
        flood->warning = member_number(&object, "warning", 0, MAX_TURNS, MAX_SEATS);
    }
    members_close(&object);
}

static void read_shop(struct members *file, struct shop_rules *shop)
{
    struct members object = members_open_member(file, "shop");

    shop->closed = member_flag(&object, "closed", false);
    shop->offers = member_number(&object, "offers", 0, MAX_WEAPONS, 0);
    shop->carried = member_number(&object, "carried", 0, MAX_WEAPONS, 0);
    members_close(&object);
}

static void read_deal(struct members *file, struct deal_rules *deal)
{
    struct members object = members_open_member(file, "deal");

    deal->classes = member_flag(&object, "classes", false);
    deal->weapons = member_number(&object, "weapons", 0, MAX_WEAPONS, 0);
    members_close(&object);
}

static void read_experience(struct members *file, struct experience_rules *experience)
{
    struct members object = members_open_member(file, "experience");
    const json_t *levels = member_array(&object, "levels", MAX_LEVELS);
    json_int_t last = 0;

    experience->kill = member_number(&object, "kill", 0, MAX_EXPERIENCE, 0);
    experience->pickup = member_number(&object, "pickup", 0, MAX_EXPERIENCE, 0);
    for (size_t i = 0; i < json_array_size(levels); i++) {
        json_int_t level = json_integer_value(json_array_get(levels, i));

        if (level <= last || level > MAX_EXPERIENCE) {
            problems_add_at(object.problems, "levels",
                            _("expected whole numbers from 1 to %d, each above the one before"),
                            MAX_EXPERIENCE);
            break;
        }
        experience->levels[experience->level_count++] = (int)(last = level);
    }
    members_close(&object);
}

void rule_read_sections(struct members *file, struct rules *rules)
{
    /* The traits that no section of a rule file sets. */
    static const int usual_traits[TRAITS] = {
        [TRAIT_WEIGHT] = USUAL_WEIGHT, [TRAIT_DAMAGE] = PERCENT,     [TRAIT_BLAST_HARM] = PERCENT,
        [TRAIT_GROUND_HARM] = PERCENT, [TRAIT_WATER_HARM] = PERCENT, [TRAIT_LAVA_HARM] = PERCENT,
        [TRAIT_FIRE_HARM] = PERCENT,   [TRAIT_EXPOSURE] = PERCENT,
    };

    for (int trait = 0; trait < TRAITS; trait++)
        rules->traits[trait] = usual_traits[trait];
    read_landscapes(file, rules);
    read_round(file, rules);
    read_physics(file, rules);
    read_economy(file, rules);
    read_moving(file, rules);
    read_ground(file, &rules->ground);
    read_liquids(file, &rules->liquids);
    read_fire(file, &rules->fire);
    read_flood(file, &rules->flood);
    read_shop(file, &rules->shop);
    read_deal(file, &rules->deal);
    read_experience(file, &rules->experience);
}
