#include "modes/expedition/arena.h"

#include "arena/arena.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "modes/expedition/sim/stops.h"

struct run_tally {
    int64_t runs, wins;
};

/* All zeroes is no runs. */
struct run_totals {
    struct run_tally all;
    int64_t battles, turns; /* the player's own */
    int64_t past_two_battles;
    int64_t ended_in[MAX_STOPS]; /* lost runs, by their last battle's number */
    int64_t ended_by[MAX_REGIONS][STOP_KINDS][MAX_PLANS_OF_KIND]; /* lost runs, by battle plan */
    struct run_tally classes[MAX_CLASSES], upgrades[MAX_UPGRADES];
};

static void count_run(void *own, const struct game *game)
{
    struct run_totals *totals = own;
    const struct match *match = &game->match;
    const struct player *player = &match->players[0];
    struct stop last = stop_current(match);

    totals->all = totals->classes[player->tank_class] =
        (struct run_tally){1, expedition_of(match)->won};
    for (int i = 0; i < player->upgrade_count; i++)
        totals->upgrades[player->upgrades[i]] = totals->all;
    totals->battles = match->round;
    totals->past_two_battles = match->round > 2 || expedition_of(match)->won;
    for (int turn = 1; turn <= match->turn; turn++)
        totals->turns += game_recap(game, turn)->slot == 0;
    if (expedition_of(match)->won)
        return;
    totals->ended_in[match->round - 1] = 1;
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
