#include "cli/arena_report.h"

#include "base/arith.h"
#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "cli/output.h"

enum { LABEL_COLUMNS = 24, CELL_COLUMNS = 18, CELL_SIZE = 4 * CELL_COLUMNS };
#define NS_PER_MS 1e6

static double percent(int64_t part, int64_t whole)
{
    return 100 * arena_share(part, whole);
}

static double mean_ms(const struct timing *timing)
{
    return arena_share(timing->total_ns, timing->count) / NS_PER_MS;
}

static double worst_ms(const struct timing *timing)
{
    return (double)timing->worst_ns / NS_PER_MS;
}

/* In degrees. */
static double mean_elevation(const struct arena_player *listed)
{
    return arena_share(listed->elevations, listed->all.shots) / 10;
}

static int64_t collapse_damage(const struct arena_player *listed)
{
    return listed->dealt[CAUSE_FALL] + listed->dealt[CAUSE_BURIAL];
}

static int64_t ground_damage(const struct arena_player *listed)
{
    int64_t damage = 0;

    for (int cause = 0; cause < CAUSES; cause++)
        damage += cause_is_ground(cause) ? listed->dealt[cause] : 0;
    return damage;
}

/* The table has a column for each player, and these rows. */
enum row {
    ROW_NAME,
    ROW_TEAM,
    ROW_WINS,
    ROW_INTERVAL,
    ROW_ROUNDS,
    ROW_SCORE,
    ROW_SHOTS,
    ROW_HITS,
    ROW_FIRST_HITS,
    ROW_DRIVES,
    ROW_ITEMS,
    ROW_ELEVATION,
    ROW_OWN_GOALS,
    ROW_DAMAGE,
    ROW_FAR,
    ROW_GROUND,
    ROW_CAUSE,
    ROW_WEAPON,
    ROW_TIME_MEAN,
    ROW_TIME_99,
    ROW_TIME_WORST,
};

struct report {
    const struct header *header;
    const struct arena_totals *totals;
};

/* `which` is the cause or the weapon, in the rows that have one. */
static void fill_cell(char cell[CELL_SIZE], const struct report *report, int player, enum row row,
                      int which)
{
    const struct arena_player *listed = &report->totals->players[player];
    const struct shooting *all = &listed->all;
    int64_t matches = report->totals->matches;
    double low, high;

#define CELL(...)                                                                                  \
    text_format(cell, CELL_SIZE, __VA_ARGS__);                                                     \
    break
    arena_win_interval(report->totals, listed->wins, matches, &low, &high);
    switch (row) {
    /* clang-format off */
    case ROW_NAME: CELL("%s", report->header->seats[player].name);
    case ROW_TEAM: CELL("%d", report->header->seats[player].team);
    case ROW_WINS: CELL("%lld (%.1f%%)", (long long)listed->wins, percent(listed->wins, matches));
    case ROW_INTERVAL: CELL("%.1f-%.1f%%", 100 * low, 100 * high);
    case ROW_ROUNDS: CELL("%lld", (long long)listed->rounds_won);
    case ROW_SCORE: CELL("%.0f", arena_share(listed->score, matches));
    case ROW_SHOTS: CELL("%lld", (long long)all->shots);
    case ROW_HITS: CELL("%.1f%%", percent(all->hits, all->shots));
    case ROW_FIRST_HITS: CELL("%.1f%%", percent(listed->first.hits, listed->first.shots));
    case ROW_DRIVES: CELL("%.1f%%", percent(listed->drives, all->shots));
    case ROW_ITEMS: CELL("%.1f%%", percent(listed->items_used, all->shots));
    case ROW_ELEVATION: CELL("%.0f", mean_elevation(listed));
    case ROW_OWN_GOALS: CELL("%lld", (long long)listed->own_goals);
    case ROW_DAMAGE: CELL("%lld", (long long)all->damage);
    case ROW_FAR: CELL("%.1f%%", percent(listed->far_damage, all->damage));
    case ROW_GROUND: CELL("%.1f%%", percent(ground_damage(listed), all->damage));
    case ROW_CAUSE: CELL("%.1f%%", percent(listed->dealt[which], all->damage));
    case ROW_WEAPON: CELL("%lld / %lld", (long long)listed->weapons[which].damage,
                          (long long)listed->weapons[which].shots);
    case ROW_TIME_MEAN: CELL("%.1f", mean_ms(&listed->aiming));
    case ROW_TIME_99: CELL("%.1f", timing_percentile_ms(&listed->aiming, 99));
    case ROW_TIME_WORST: CELL("%.1f", worst_ms(&listed->aiming));
        /* clang-format on */
    }
#undef CELL
}

static void print_row(const struct report *report, const char *indent, const char *label,
                      enum row row, int which)
{
    printf("%s%s%*s", indent, label, max(0, LABEL_COLUMNS - text_width(indent) - text_width(label)),
           "");
    for (int player = 0; player < report->header->seat_count; player++) {
        char cell[CELL_SIZE];

        fill_cell(cell, report, player, row, which);
        if (row == ROW_NAME)
            cell[text_fit(cell, CELL_COLUMNS - 1)] = '\0';
        printf(" %*s%s", max(0, CELL_COLUMNS - 1 - text_width(cell)), "", cell);
    }
    putchar('\n');
}

static bool was_fired(const struct arena_totals *totals, int weapon)
{
    for (int player = 0; player < MAX_SEATS; player++)
        if (totals->players[player].weapons[weapon].shots > 0)
            return true;
    return false;
}

static void print_summary(const struct mode_findings *findings, const struct arena_totals *totals)
{
    const struct header *header = findings->header;
    char matches[64], rounds[64], map[128];

    text_format(matches, sizeof matches, Q_("%lld match", "%lld matches", totals->matches),
                (long long)totals->matches);
    text_format(rounds, sizeof rounds, Q_("%d round", "%d rounds", header->rounds), header->rounds);
    text_format(map, sizeof map, *header->map ? _("landscape %s") : _("default landscapes"),
                edition_name(header->map).text);
    text_print(stdout, _("%1$s of %2$s: rules %3$s, %4$s, from seed %5$lu\n"), matches, rounds,
               edition_name(header->rules).text, map, (unsigned long)header->map_seed);
    text_print(stdout,
               _("%1$.1f turns a round; %2$.1f%% of rounds reached the turn cap; %3$lld drawn\n"),
               arena_share(totals->turns, totals->rounds),
               percent(totals->capped_rounds, totals->rounds), (long long)totals->draws);
    if (header->mode->arena)
        header->mode->arena->print(findings);
    text_print(
        stdout,
        _("the opener won %1$.1f%% of rounds; in %2$.1f%% a tank died before its first turn\n\n"),
        percent(totals->opener_wins, totals->rounds),
        percent(totals->early_deaths, totals->rounds));
}

static int mean_column(const struct spawn_totals *spawn)
{
    return (int)(spawn->columns / spawn->rounds);
}

static void print_spawns(const struct arena_totals *totals)
{
    text_print(stdout, _("rounds won by spawn, from the left\n"));
    for (int i = 0; i < MAX_PLAYERS && totals->spawns[i].rounds > 0; i++) {
        const struct spawn_totals *spawn = &totals->spawns[i];

        printf("  x %-*d", LABEL_COLUMNS - 2, mean_column(spawn));
        text_print(stdout, _("%1$lld of %2$lld (%3$.1f%%)\n"), (long long)spawn->wins,
                   (long long)spawn->rounds, percent(spawn->wins, spawn->rounds));
    }
}

static void print_classes(const struct rules *rules, const struct arena_totals *totals)
{
    const char *heading = _("wins against other classes\n");

    for (int i = 0; i < rules->class_count; i++) {
        const struct class_totals *played = &totals->classes[i];

        if (played->seats == 0)
            continue;
        printf("%s  %-*s", heading, LABEL_COLUMNS, rules->classes[i].kit.key);
        text_print(stdout, _("%1$lld of %2$lld (%3$.1f%%)\n"), (long long)played->wins,
                   (long long)played->seats, percent(played->wins, played->seats));
        heading = "";
    }
}

static void print_faults(const struct header *header, const struct arena_totals *totals)
{
    for (int player = 0; player < header->seat_count; player++)
        if (totals->players[player].faults > 0)
            text_print(stdout, _("matches in which bot:%1$s failed: %2$lld\n"),
                       header->seats[player].name, (long long)totals->players[player].faults);
}

void arena_print_text(const struct mode_findings *findings, const struct arena_totals *totals)
{
    const struct header *header = findings->header;
    const struct rules *rules = findings->rules;
    static const char *const labels[] = {
        [ROW_NAME] = "",
        [ROW_TEAM] = N_("team"),
        [ROW_WINS] = N_("wins"),
        /* xgettext:no-c-format */
        [ROW_INTERVAL] = N_("  95% interval"),
        [ROW_ROUNDS] = N_("rounds won"),
        [ROW_SCORE] = N_("mean score"),
        [ROW_SHOTS] = N_("shots"),
        [ROW_HITS] = N_("  that hit"),
        [ROW_FIRST_HITS] = N_("  first ones that hit"),
        [ROW_DRIVES] = N_("  after a drive"),
        [ROW_ITEMS] = N_("  with an item"),
        [ROW_ELEVATION] = N_("  mean elevation"),
        [ROW_OWN_GOALS] = N_("damage to own side"),
        [ROW_DAMAGE] = N_("damage to opponents"),
        [ROW_FAR] = N_("  from over 50 m away"),
        [ROW_GROUND] = N_("  by the ground in all"),
    };
    const struct report report = {header, totals};

    if (mode_arena(header->mode)->stands_alone) {
        header->mode->arena->print(findings);
        print_faults(header, totals);
        return;
    }
    print_summary(findings, totals);
    for (int row = 0; row < COUNT_OF(labels); row++)
        if (row != ROW_TEAM || header->seats[0].team)
            print_row(&report, "", _(labels[row]), (enum row)row, 0);
    for (enum cause cause = 0; cause < CAUSES; cause++)
        if (cause_is_listed(rules, cause))
            print_row(&report, _("  by "), _(cause_name(cause)), ROW_CAUSE, (int)cause);
    puts(_("damage / shots"));
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (was_fired(totals, weapon))
            print_row(&report, "  ", rules->weapons[weapon].shop_item.key, ROW_WEAPON, weapon);
    puts(_("ms to decide on a shot"));
    print_row(&report, "  ", _("mean"), ROW_TIME_MEAN, 0);
    print_row(&report, "  ", _("99th percentile"), ROW_TIME_99, 0);
    print_row(&report, "  ", _("worst"), ROW_TIME_WORST, 0);
    print_spawns(totals);
    print_classes(rules, totals);
    print_faults(header, totals);
}

static json_t *shooting_to_json(const struct shooting *shooting)
{
    return json_pack("{sI sI sf sI}", "shots", (json_int_t)shooting->shots, "hits",
                     (json_int_t)shooting->hits, "hitRate",
                     arena_share(shooting->hits, shooting->shots), "damage",
                     (json_int_t)shooting->damage);
}

static json_t *timing_to_json(const struct timing *timing)
{
    return json_pack("{sf sf sf sf}", "meanMs", mean_ms(timing), "medianMs",
                     timing_percentile_ms(timing, 50), "p99Ms", timing_percentile_ms(timing, 99),
                     "worstMs", worst_ms(timing));
}

static void put_count(json_t *object, const char *key, int64_t count)
{
    json_object_set_new(object, key, json_integer(count));
}

static void put_share(json_t *object, const char *key, int64_t part, int64_t whole)
{
    json_object_set_new(object, key, json_real(arena_share(part, whole)));
}

static json_t *player_to_json(const struct arena_player *listed, const struct seat *seat,
                              const struct rules *rules, const struct arena_totals *totals)
{
    int64_t matches = totals->matches;
    json_t *json = json_pack("{ss ss sb so}", "name", seat->name, "ai", seat->ai, "bot", seat->bot,
                             "team", seat->team ? json_integer(seat->team) : json_null());
    json_t *causes = json_object(), *weapons = json_object();
    double low, high;

    arena_win_interval(totals, listed->wins, matches, &low, &high);
    put_count(json, "faults", listed->faults);
    put_count(json, "wins", listed->wins);
    put_share(json, "winRate", listed->wins, matches);
    json_object_set_new(json, "winInterval", json_pack("[ff]", low, high));
    put_count(json, "roundsWon", listed->rounds_won);
    put_share(json, "meanScore", listed->score, matches);
    put_count(json, "kills", listed->kills);
    json_object_update_new(json, shooting_to_json(&listed->all));
    json_object_set_new(json, "firstShots", shooting_to_json(&listed->first));
    put_count(json, "drives", listed->drives);
    put_count(json, "jumps", listed->jumps);
    put_count(json, "skillsUsed", listed->skills_used);
    put_count(json, "crates", listed->crates);
    put_count(json, "itemsUsed", listed->items_used);
    json_object_set_new(json, "meanElevation", json_real(mean_elevation(listed)));
    put_count(json, "ownDamage", listed->own_goals);
    put_share(json, "groundShare", ground_damage(listed), listed->all.damage);
    put_share(json, "farShare", listed->far_damage, listed->all.damage);
    put_share(json, "collapseShare", collapse_damage(listed), listed->all.damage);
    for (enum cause cause = 0; cause < CAUSES; cause++)
        if (cause_is_listed(rules, cause))
            put_count(causes, cause_name(cause), listed->dealt[cause]);
    json_object_set_new(json, "causes", causes);
    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        json_t *use = shooting_to_json(&listed->weapons[weapon]);

        put_count(use, "laterDamage", listed->weapons[weapon].later_damage);
        json_object_set_new(weapons, rules->weapons[weapon].shop_item.key, use);
    }
    json_object_set_new(json, "weapons", weapons);
    return json;
}

static json_t *spawns_to_json(const struct arena_totals *totals)
{
    json_t *spawns = json_array();

    for (int i = 0; i < MAX_PLAYERS && totals->spawns[i].rounds > 0; i++) {
        const struct spawn_totals *spawn = &totals->spawns[i];
        json_t *json = json_pack("{si}", "x", mean_column(spawn));

        put_count(json, "rounds", spawn->rounds);
        put_count(json, "wins", spawn->wins);
        put_share(json, "winShare", spawn->wins, spawn->rounds);
        json_array_append_new(spawns, json);
    }
    return spawns;
}

static json_t *classes_to_json(const struct rules *rules, const struct arena_totals *totals)
{
    json_t *classes = json_object();

    for (int i = 0; i < rules->class_count; i++) {
        const struct class_totals *played = &totals->classes[i];
        double low, high;

        if (played->seats == 0)
            continue;
        arena_win_interval(totals, played->wins, played->seats, &low, &high);
        json_object_set_new(classes, rules->classes[i].kit.key,
                            json_pack("{sI sI sf s[ff]}", "matches", (json_int_t)played->seats,
                                      "wins", (json_int_t)played->wins, "winRate",
                                      arena_share(played->wins, played->seats), "winInterval", low,
                                      high));
    }
    return classes;
}

/* Times stand apart, because they alone differ from one arena to the next. */
static json_t *totals_to_json(const struct header *header, const struct rules *rules,
                              const struct arena_totals *totals)
{
    json_t *players = json_array(), *times = json_array();
    json_t *json =
        json_pack("{sI ss ss? si}", "seed", (json_int_t)header->map_seed, "rules", header->rules,
                  "map", *header->map ? header->map : NULL, "roundsPerMatch", header->rounds);

    put_count(json, "matches", totals->matches);
    put_count(json, "repeats", totals->repeats);
    put_count(json, "draws", totals->draws);
    put_count(json, "rounds", totals->rounds);
    put_share(json, "turnsPerRound", totals->turns, totals->rounds);
    put_share(json, "turnsPerMatch", totals->turns, totals->matches);
    put_share(json, "timeLimitShare", totals->capped_matches, totals->matches);
    if (header->mode != mode_usual())
        json_object_set_new(json, "mode", json_string(header->mode->name));
    put_share(json, "turnCapShare", totals->capped_rounds, totals->rounds);
    put_share(json, "openerWinShare", totals->opener_wins, totals->rounds);
    put_share(json, "leftWinShare", totals->spawns[0].wins, totals->rounds);
    put_share(json, "worstOpeningShare", totals->worst_opening, 1000);
    put_share(json, "earlyDeathShare", totals->early_deaths, totals->rounds);
    json_object_set_new(json, "spawns", spawns_to_json(totals));
    json_object_set_new(json, "classes", classes_to_json(rules, totals));
    for (int i = 0; i < header->seat_count; i++) {
        const struct arena_player *listed = &totals->players[i];

        json_array_append_new(players, player_to_json(listed, &header->seats[i], rules, totals));
        json_array_append_new(times, json_pack("{so so}", "shot", timing_to_json(&listed->aiming),
                                               "shop", timing_to_json(&listed->shopping)));
    }
    json_object_set_new(json, "players", players);
    json_object_set_new(json, "timing", times);
    return json;
}

void arena_print_json(const struct mode_findings *findings, const struct arena_totals *totals)
{
    const struct mode_arena *mode = mode_arena(findings->header->mode);
    json_t *json = mode->stands_alone ? json_object()
                                      : totals_to_json(findings->header, findings->rules, totals);

    if (mode->stands_alone)
        put_count(json, "faults", totals->players[0].faults);
    if (mode->put_json)
        mode->put_json(json, findings);
    output_json(json);
}
