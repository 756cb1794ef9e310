#include "modes/expedition/arena.h"

#include "arena/arena.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/stops.h"

enum {
    MOST_TURNS = 300,  /* a longer battle is counted as this long */
    SHORT_TURNS = 2,   /* the most turns of a short battle */
    SIGNATURES = 8191, /* battles are told apart by a hash, modulo this */
};

struct run_tally {
    int64_t runs, wins;
};

/* All zeroes is no runs. */
struct run_totals {
    struct run_tally all;
    int64_t battles, turns; /* the player's own */
    int64_t past_two_battles;
    int64_t battles_won, short_battles, runs_with_a_win;
    int64_t lengths[MOST_TURNS + 1];      /* battles, bosses aside, by the player's turns */
    int64_t boss_lengths[MOST_TURNS + 1]; /* bosses that were beaten, by the player's turns */
    int64_t signatures[SIGNATURES];       /* the runs that had each battle */
    int64_t hull_lost, wards_lost;
    int64_t gold_spent, gold_left;
    int64_t hopeless;            /* runs that ended with no hope left */
    int64_t ended_in[MAX_STOPS]; /* lost runs, by their last battle's number */
    int64_t ended_by[MAX_REGIONS][STOP_KINDS][MAX_PLANS_OF_KIND]; /* lost runs, by battle plan */
    struct run_tally classes[MAX_CLASSES], upgrades[MAX_UPGRADES];
};

static void count_battles(struct run_totals *totals, const struct match *match)
{
    for (int step = 0; step < expedition_of(match)->stop_count; step++) {
        const struct stop_outcome *outcome = &expedition_of(match)->stops[step];
        struct stop stop = stop_at(match, step, outcome->row);
        int turns = min(outcome->turns, MOST_TURNS);

        if (stop.encounter)
            continue;
        totals->battles++;
        totals->battles_won += outcome->won;
        totals->short_battles += outcome->won && turns <= SHORT_TURNS;
        totals->lengths[turns] += stop.kind != STOP_BOSS;
        totals->boss_lengths[turns] += stop.kind == STOP_BOSS && outcome->won;
        totals->signatures[battlefield_signature(match->setup.rules, &stop) % SIGNATURES] = 1;
    }
    totals->runs_with_a_win = totals->battles_won > 0;
}

static void count_gold(struct run_totals *totals, const struct game *game)
{
    totals->gold_left = game->match.players[PLAYER].gold;
    totals->gold_spent = expedition_of(&game->match)->spent;
    for (size_t i = 0; i < game->record_count; i++)
        if (game->records[i].kind == &buy_record && game->records[i].what >= 0)
            totals->gold_spent += rules_shop_item(game->rules, game->records[i].what)->price;
}

static void count_turn(struct run_totals *totals, const struct recap *recap)
{
    totals->turns += recap->slot == PLAYER;
    for (int i = 0; i < recap->event_count; i++)
        totals->hull_lost += recap->events[i].slot == PLAYER ? recap->events[i].lost : 0;
}

static void count_run(void *own, const struct game *game)
{
    struct run_totals *totals = own;
    const struct match *match = &game->match;
    const struct player *player = &match->players[0];

    totals->all = totals->classes[player->tank_class] =
        (struct run_tally){1, expedition_of(match)->won};
    for (int i = 0; i < player->upgrade_count; i++)
        totals->upgrades[player->upgrades[i]] = totals->all;
    count_battles(totals, match);
    count_gold(totals, game);
    totals->past_two_battles = totals->battles > 2 || expedition_of(match)->won;
    totals->wards_lost = expedition_of(match)->wards_lost;
    for (int turn = 1; turn <= match->turn; turn++)
        count_turn(totals, game_recap(game, turn));
    if (expedition_of(match)->won || totals->battles == 0)
        return;

    struct stop last = stop_current(match);
    totals->ended_in[totals->battles - 1] = 1;
    totals->hopeless = expedition_is_hopeless(match);
    if (last.encounter)
        return;
    totals->ended_by[last.region - expedition_rules(game->rules)->regions][last.kind]
                    [last.plan - last.region->theatre.plans[last.kind]] = 1;
}

static json_t *tally_to_json(struct run_tally tally)
{
    double low, high;

    arena_interval((double)tally.wins / (double)tally.runs, (double)tally.runs, &low, &high);
    return json_pack("{s:I, s:I, s:f, s:[f, f]}", "runs", (json_int_t)tally.runs, "wins",
                     (json_int_t)tally.wins, "winRate", arena_share(tally.wins, tally.runs),
                     "winInterval", low, high);
}

/* By the path of each battle in the rule file, such as "fens.hard[1]". */
static json_t *endings_to_json(const struct rules *rules, const struct run_totals *totals)
{
    json_t *json = json_object();
    char key[3 * KEY_SIZE];

    for (int region = 0; region < expedition_rules(rules)->region_count; region++) {
        for (int i = 0; i < STOP_KINDS * MAX_PLANS_OF_KIND; i++) {
            enum stop_kind kind = (enum stop_kind)(i / MAX_PLANS_OF_KIND);
            int plan = i % MAX_PLANS_OF_KIND;

            if (totals->ended_by[region][kind][plan] == 0)
                continue;
            text_format(key, sizeof key, "%s.%s[%d]", expedition_rules(rules)->regions[region].key,
                        grade_member((enum grade)kind), plan);
            json_object_set_new(json, key, json_integer(totals->ended_by[region][kind][plan]));
        }
    }
    return json;
}

/* The fewest turns that at least `percent` of some battles took no more than; null for none. */
static json_t *percentile(const int64_t lengths[MOST_TURNS + 1], int percent)
{
    int64_t all = 0, counted = 0;

    for (int turns = 0; turns <= MOST_TURNS; turns++)
        all += lengths[turns];
    for (int turns = 0; turns <= MOST_TURNS; turns++) {
        counted += lengths[turns];
        if (counted > 0 && counted * PERCENT >= all * percent)
            return json_integer(turns);
    }
    return json_null();
}

/* Over all pairs of runs, the share of one's battles that the other has too. */
static double shared_share(const struct run_totals *totals)
{
    int64_t shared = 0, all = 0;

    for (const int64_t *runs = totals->signatures; runs < totals->signatures + SIGNATURES; runs++) {
        shared += *runs * (*runs - 1);
        all += *runs * (totals->all.runs - 1);
    }
    return arena_share(shared, all);
}

static json_t *battles_to_json(const struct run_totals *totals)
{
    int64_t runs = totals->all.runs;

    return json_pack(
        "{s:f, s:f, s:o, s:o, s:o, s:f, s:f, s:f, s:f, s:f, s:f}", "hullLostPerBattle",
        arena_share(totals->hull_lost, totals->battles), "wardsLostPerBattle",
        arena_share(totals->wards_lost, totals->battles), "turnsPerBattle",
        percentile(totals->lengths, PERCENT / 2), "turnsPerBoss",
        percentile(totals->boss_lengths, PERCENT / 2), "fewestBossTurns",
        percentile(totals->boss_lengths, 0), "battlesWon", arena_share(totals->battles_won, runs),
        "shortBattleShare", arena_share(totals->short_battles, totals->battles_won),
        "anyBattleWonShare", arena_share(totals->runs_with_a_win, runs), "sharedBattleShare",
        shared_share(totals), "hopelessShare", arena_share(totals->hopeless, runs),
        "unspentGoldShare", arena_share(totals->gold_left, totals->gold_left + totals->gold_spent));
}

static json_t *totals_to_json(const struct header *header, const struct rules *rules,
                              const struct run_totals *totals)
{
    json_t *json = tally_to_json(totals->all), *classes = json_object(), *upgrades = json_object(),
           *numbers = json_object();
    int64_t runs = totals->all.runs;
    char key[KEY_SIZE];

    for (int i = 0; i < rules->class_count; i++)
        if (totals->classes[i].runs > 0)
            json_object_set_new(classes, rules->classes[i].kit.key,
                                tally_to_json(totals->classes[i]));
    for (int i = 0; i < rules->upgrade_count; i++)
        if (totals->upgrades[i].runs > 0)
            json_object_set_new(upgrades, rules->upgrades[i].key,
                                tally_to_json(totals->upgrades[i]));
    for (int i = 0; i < MAX_STOPS; i++) {
        text_format(key, sizeof key, "%d", i + 1);
        if (totals->ended_in[i] > 0)
            json_object_set_new(numbers, key, json_integer(totals->ended_in[i]));
    }
    json_object_update_new(
        json,
        json_pack("{s:I, s:o, s:i, s:o, s:f, s:f, s:f, s:o, s:o, s:o, s:o}", "seed",
                  (json_int_t)header->map_seed, "rules", json_string(header->rules), "tier",
                  header->tier, "ai", json_string(header->seats[0].ai), "battlesPerRun",
                  arena_share(totals->battles, runs), "turnsPerRun",
                  arena_share(totals->turns, runs), "pastTwoBattlesShare",
                  arena_share(totals->past_two_battles, runs), "endedInBattle", numbers, "endedBy",
                  endings_to_json(rules, totals), "classes", classes, "upgrades", upgrades));
    json_object_update_new(json, battles_to_json(totals));
    return json;
}

static void put_json(json_t *json, const struct mode_findings *findings)
{
    json_object_update_new(json,
                           totals_to_json(findings->header, findings->rules, findings->totals));
}

/* A member of the JSON, whose values are counts or tallies. */
static void print_table(const json_t *json, const char *member, const char *columns)
{
    struct text_table table = {0};
    const char *key;
    json_t *value;

    text_table_add(&table, "%s", columns);
    text_table_end_row(&table);
    json_object_foreach (json_object_get(json, member), key, value) {
        text_table_add(
            &table, "%s\t%" JSON_INTEGER_FORMAT, key,
            json_integer_value(json_is_object(value) ? json_object_get(value, "runs") : value));
        if (json_is_object(value))
            text_table_add(&table, "%.0f%%",
                           100 * json_real_value(json_object_get(value, "winRate")));
        text_table_end_row(&table);
    }
    putchar('\n');
    text_table_print(&table, stdout, 0, "lrr");
}

static void print(const struct mode_findings *findings)
{
    const struct header *header = findings->header;
    const struct run_totals *totals = findings->totals;
    json_t *json = totals_to_json(header, findings->rules, totals);
    int64_t runs = totals->all.runs;

    text_print(stdout,
               _("%1$s won %2$lld of %3$lld runs (%4$.0f%%) at tier %5$d, with %6$.1f battles and "
                 "%7$.0f turns a run.\n"),
               header->seats[0].name, (long long)totals->all.wins, (long long)runs,
               100 * arena_share(totals->all.wins, runs), header->tier,
               arena_share(totals->battles, runs), arena_share(totals->turns, runs));
    print_table(json, "endedBy", _("lost in\truns"));
    print_table(json, "classes", _("class\truns\twon"));
    print_table(json, "upgrades", _("upgrade\truns\twon"));
    json_decref(json);
}

const struct mode_arena expedition_arena = {
    .totals_size = sizeof(struct run_totals),
    .count = count_run,
    .put_json = put_json,
    .print = print,
    .stands_alone = true,
};
