#include "modes/expedition/run_account.h"

#include "app/dialog.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "format/translations.h"
#include "host/runs.h"
#include "modes/expedition/narration_battle.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/clauses.h"
#include "os/file.h"
#include "screens/field/ground_text.h"
#include "sim/shop_item.h"
#include "sim/tanks/promotion.h"
#include "sim/tanks/traits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void print_kit(FILE *out, const char *title, const char *blurb)
{
    fprintf(out, "%s: %s\n", title, blurb);
}

static void print_carried(FILE *out, const struct match *match)
{
    const struct rules *rules = match->setup.rules;
    const struct expedition_rules *content = expedition_rules(rules);
    const struct player *player = &match->players[0];
    const struct experience_rules *experience = &rules->experience;
    int skill = tank_skill(match, 0), level = promotion_earned(match, 0);

    text_print(out, _("%1$s, with %2$d of %3$d hull and %4$d gold.\n"),
               D_(tank_class(match, 0)->kit.title), match->tanks[0].hp, match->tanks[0].full_hp,
               player->gold);
    if (content->hope > 0)
        text_print(out, _("Hope is %1$d of %2$d. The run ends when none is left.\n"),
                   expedition_of(match)->hope, content->hope);
    if (content->purse < MAX_TOTAL)
        text_print(out, _("You can carry no more than %d gold.\n"), content->purse);
    if (content->slots > 0)
        text_print(out, _("Slots filled: %1$d of %2$d.\n"), build_of(match).count,
                   build_slots(match));
    if (level < experience->level_count)
        text_print(out, _("Experience is %1$d, and the next promotion comes at %2$d.\n"),
                   player->experience, experience->levels[level]);
    text_print(out, _("Carried: %s"), D_(tank_weapon(match, 0, 0)->shop_item.title));
    for (int i = 1; i < rules_shop_item_count(rules); i++)
        if (match_stock(match, 0, i) > 0)
            fprintf(out, ", %s ×%d", D_(rules_shop_item(rules, i)->title),
                    match_stock(match, 0, i));
    fputs("\n\n", out);
    if (skill >= 0)
        print_kit(out, D_(rules->skills[skill].title), D_(rules->skills[skill].blurb));
    for (int i = 0; i < player->upgrade_count; i++)
        print_kit(out, D_(rules->upgrades[player->upgrades[i]].title),
                  D_(rules->upgrades[player->upgrades[i]].blurb));
    for (int i = 0; clause_at(match, i); i++) {
        const struct clause *clause = clause_at(match, i);

        if (*clause->title)
            print_kit(out, D_(clause->title), D_(clause->blurb));
        else
            text_print(out, _("Tier %1$d: %2$s\n"), i + 2, D_(clause->blurb));
    }
}

void run_account_show_carried(struct app *app, const struct match *match)
{
    char *text = NULL;
    size_t size;
    FILE *out = xopen_memstream(&text, &size);

    print_carried(out, match);
    fclose(out);
    dialog_page(app, _("What you carry"), text);
    free(text);
}

static void add_stop(struct text_table *table, const struct match *match, int step)
{
    const struct rules *rules = match->setup.rules;
    const struct stop_outcome *outcome = &expedition_of(match)->stops[step];
    struct stop stop = stop_at(match, step, outcome->row);
    char what[NARRATION_SIZE] = "", name[PLAYER_NAME_SIZE];

    if (stop.encounter &&
        (stop.encounter->stays_open ||
         (outcome->option >= 0 && !*stop.encounter->options[outcome->option].title)))
        text_format(what, sizeof what, "%s",
                    strcmp(D_(stop.encounter->title), narration_stop_word(&stop)) == 0
                        ? ""
                        : D_(stop.encounter->title));
    else if (stop.encounter)
        text_format(what, sizeof what, "%s: %s", D_(stop.encounter->title),
                    outcome->option < 0 ? _("Move on")
                                        : D_(stop.encounter->options[outcome->option].title));
    for (int slot = 1; !stop.encounter && slot <= stop_lineup(rules, &stop).enemy_count; slot++) {
        narration_enemy_name(name, rules, &stop, slot);
        text_append(what, sizeof what, "%s%s", slot > 1 ? ", " : "", name);
    }
    text_table_add(table, "%s%s\t%s\t%d", narration_stop_word(&stop),
                   stop.kind == STOP_HARD ? "!" : "", what, outcome->hp);
    if (outcome->upgrade >= 0)
        text_table_add(table, "%s", D_(rules->upgrades[outcome->upgrade].title));
    text_table_end_row(table);
}

static void print_route(FILE *out, const struct match *match)
{
    struct text_table table = {0};

    for (int step = 0, first; step < expedition_of(match)->stop_count; step++) {
        const struct region *region = stops_region(match, step, &first);

        if (step == first) {
            text_table_print(&table, out, 2, "llrl");
            table = (struct text_table){0};
            fprintf(out, "\n%s\n", D_(region->title));
            text_table_add(&table, "%s\t\t%s\t%s", _("stop"), _("hull"), _("upgrade"));
            text_table_end_row(&table);
        }
        add_stop(&table, match, step);
    }
    text_table_print(&table, out, 2, "llrl");
}

static void print_outcome(FILE *out, const struct game *game)
{
    char line[NARRATION_SIZE];
    int battles = expedition_battles_won(&game->match);

    if (game->match.phase == PHASE_OVER)
        narration_run_end(line, game);
    else
        text_format(line, sizeof line, _("The run is not over."));
    text_print(out,
               Q_("%1$s With %2$d battle won, the score is %3$d.\n",
                  "%1$s With %2$d battles won, the score is %3$d.\n", battles),
               line, battles, game->match.players[0].score);
}

void run_account_print_title(FILE *out, const struct game *game)
{
    const struct header *header = &game->header;

    if (runs_is_secret(header))
        text_print(out, _("Neodeol: %s's daily run\n"), translations_seat(&header->seats[0]).text);
    else
        text_print(out, _("Neodeol: %1$s's expedition, at tier %2$d, on seed %3$lu\n"),
                   translations_seat(&header->seats[0]).text, header->tier,
                   (unsigned long)header->map_seed);
}

void run_account_print_course(FILE *out, const struct match *match)
{
    print_route(out, match);
    fprintf(out, "\n%s\n", _("The build"));
    print_carried(out, match);
}

void run_account_print(FILE *out, const struct game *game)
{
    struct player_names names = {0};

    run_account_print_title(out, game);
    print_outcome(out, game);
    run_account_print_course(out, &game->match);
    text_format(names.names[0], PLAYER_NAME_SIZE, "%s",
                translations_seat(&game->header.seats[0]).text);
    narration_name_enemies(&names, &game->match);
    if (game->match.round > 0)
        ground_text_print(out, &game->match, &names);
}

void run_account_print_brief(FILE *out, const struct game *game)
{
    static const char signs[STOP_KINDS] = {
        [STOP_BATTLE] = 'o', [STOP_HARD] = '!',   [STOP_BOSS] = '#',
        [STOP_DEPOT] = '$',  [STOP_REPAIR] = '+', [STOP_EVENT] = '?',
    };
    const struct match *match = &game->match;

    text_print(out, _("Neodeol daily run %1$.10s: %2$s, %3$d points\n"), game->header.date,
               D_(tank_class(match, 0)->kit.title), match->players[0].score);
    for (int step = 0; step < stops_step_count(match); step++) {
        bool reached = step < expedition_of(match)->stop_count;
        struct stop stop =
            stop_at(match, step, reached ? expedition_of(match)->stops[step].row : 0);

        fputc(!reached                                                    ? '.'
              : !stop.encounter && !expedition_of(match)->stops[step].won ? 'x'
                                                                          : signs[stop.kind],
              out);
        if (stop.kind == STOP_BOSS)
            fputc(step + 1 < stops_step_count(match) ? ' ' : '\n', out);
    }
    if (match->round == 0) {
        text_print(out, _("I turned back before the first battle.\n"));
        return;
    }
    text_print(out,
               expedition_of(match)->won ? _("I came through %2$s with %1$d hull left.\n")
                                         : _("I was stopped in battle %1$d, in %2$s.\n"),
               expedition_of(match)->won ? match->tanks[0].hp : stops_battle_number(match),
               D_(stop_current(match).region->title));
}

bool run_account_save(char news[ACCOUNT_NEWS_SIZE], const struct game *game, struct error *error)
{
    char name[64], path[PATH_SIZE], *text = NULL;
    size_t size = 0;
    FILE *out = xopen_memstream(&text, &size);

    run_account_print(out, game);
    fclose(out);
    text_format(name, sizeof name, "runs/%" PRIu32 "-%08" PRIx32 ".txt", game->header.map_seed,
                match_state_hash(&game->match));

    bool saved = dirs_path(path, DIR_DATA, name, error) && file_make_parents(path, error) &&
                 file_replace(path, text, size, error);
    free(text);
    if (saved)
        text_format(news, ACCOUNT_NEWS_SIZE, _("The account of the run is in %s"), path);
    return saved;
}
