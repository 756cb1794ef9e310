#include "cli/runs_report.h"

#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "cli/output.h"
#include "modes/expedition/sim/state.h"

static double share(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

static json_t *tally_to_json(struct run_tally tally)
{
    double low, high;

    arena_interval((double)tally.wins / (double)tally.runs, (double)tally.runs, &low, &high);
    return json_pack("{s:I, s:I, s:f, s:[f, f]}", "runs", (json_int_t)tally.runs, "wins",
                     (json_int_t)tally.wins, "winRate", share(tally.wins, tally.runs),
                     "winInterval", low, high);
}

/* By the path of each battle in the rule file, such as "fens.hard[1]". */
static json_t *endings_to_json(const struct rules *rules, const struct run_totals *totals)
{
    static const char *const lists[BATTLE_KINDS] = {"battles", "hard", "bosses"};
    json_t *json = json_object();
    char key[3 * KEY_SIZE];

    for (int region = 0; region < expedition_rules(rules)->region_count; region++) {
        for (int i = 0; i < BATTLE_KINDS * MAX_PLANS_OF_KIND; i++) {
            int kind = i / MAX_PLANS_OF_KIND, plan = i % MAX_PLANS_OF_KIND;

            text_format(key, sizeof key, "%s.%s[%d]", expedition_rules(rules)->regions[region].key,
                        lists[kind], plan);
            if (totals->ended_by[region][kind][plan] > 0)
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
        json, json_pack("{s:I, s:o, s:i, s:o, s:f, s:f, s:f, s:o, s:o, s:o, s:o}", "seed",
                        (json_int_t)header->map_seed, "rules", output_string(header->rules), "tier",
                        header->tier, "ai", output_string(header->seats[0].ai), "battlesPerRun",
                        share(totals->battles, runs), "turnsPerRun", share(totals->turns, runs),
                        "pastTwoBattlesShare", share(totals->past_two_battles, runs),
                        "endedInBattle", numbers, "endedBy", endings_to_json(rules, totals),
                        "classes", classes, "upgrades", upgrades));
    return json;
}

void runs_print_json(const struct header *header, const struct rules *rules,
                     const struct run_totals *totals)
{
    output_json(totals_to_json(header, rules, totals));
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

void runs_print_text(const struct header *header, const struct rules *rules,
                     const struct run_totals *totals)
{
    json_t *json = totals_to_json(header, rules, totals);
    int64_t runs = totals->all.runs;

    text_print(stdout,
               _("%1$s won %2$lld of %3$lld runs (%4$.0f%%) at tier %5$d, with %6$.1f battles and "
                 "%7$.0f turns a run.\n"),
               header->seats[0].name, (long long)totals->all.wins, (long long)runs,
               100 * share(totals->all.wins, runs), header->tier, share(totals->battles, runs),
               share(totals->turns, runs));
    print_table(json, "endedBy", _("lost in\truns"));
    print_table(json, "classes", _("class\truns\twon"));
    print_table(json, "upgrades", _("upgrade\truns\twon"));
    json_decref(json);
}
