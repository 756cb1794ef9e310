#include "modes/expedition/expedition_menu.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/text_table.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "game/content.h"
#include "game/own_files.h"
#include "host/runs.h"
#include "library/store.h"
#include "library/unfinished.h"
#include "modes/expedition/daily_run.h"
#include "modes/expedition/field_guide.h"
#include "modes/expedition/mode.h"
#include "modes/expedition/results.h"
#include "modes/expedition/sim/score.h"
#include "modes/expedition/sim/state.h"
#include "screens/battle/battle.h"
#include "screens/battle/resume.h"
#include "screens/menus/scorebook_notice.h"

#include <stdlib.h>

/* An entry's value is a tier, or one of these. */
enum {
    CHOICE_DAILY = -1,
    CHOICE_TABLE = -2,
    CHOICE_GUIDE = -3,
    CHOICE_MODS = -4,
    CHOICE_RESUME = -5
};

static const struct rules *newest_rules(void)
{
    return content_builtin_set(builtin_find_typed("rules", "expedition")->id);
}

static void open_table(struct app *app)
{
    struct text_table rows = {0};
    struct run_table table;
    struct error error;
    char *text = NULL;
    size_t size;

    if (!run_table_read(&table, &error)) {
        app_notify(app, "%s", error.text);
        return;
    }
    text_table_add(&rows, "#\t%s\t%s\t%s\t%s\t%s\t%s", _("score"), _("tier"), _("battles"),
                   _("class"), _("player"), _("date"));
    text_table_end_row(&rows);
    for (const struct listed_run *run = table.runs; run < table.runs + table.count; run++) {
        text_table_add(&rows, "%d\t%d\t%d\t%d\t%s\t%.*s\t%.10s\t%s", (int)(run - table.runs) + 1,
                       run->score, run->tier, run->battles, D_(run->tank_class),
                       (int)text_fit(run->name, 12), run->name, run->date,
                       expedition_score_is_win(run->score) ? _("won")
                       : run->daily                        ? _("daily")
                                                           : "");
        text_table_end_row(&rows);
    }

    FILE *out = xopen_memstream(&text, &size);
    text_table_print(&rows, out, 0, "rrrrllll");
    fclose(out);
    dialog_page(app, _("Your best runs"), text);
    free(text);
}

static void open_guide(struct app *app)
{
    const struct rules *rules = newest_rules();

    field_guide_open(app, rules);
}

bool expedition_menu_daily(struct app *app, struct header *header, const char *path,
                           struct scorebook_news *news, struct error *error)
{
    if (!runs_daily_seed(&header->map_seed, error))
        return false;

    const struct rules *rules = newest_rules();
    header->twist = daily_run_twist(header->map_seed, rules);

    struct game *game = daily_run_open(header, path, news, error);
    if (!game)
        return false;
    if (store_trouble(game, error))
        scorebook_tell(news, _("This match is not being saved: %s"), error->text);
    battle_open_saved(app, game);
    return true;
}

static void mod_chosen(void *context, int index)
{
    struct app *app = context;
    struct name_list list;
    struct header header;
    struct error error;

    own_files_list(&list, "rules");
    if (index >= list.count)
        return;
    expedition_header(&header, app->settings.name);
    *header.operation = '\0';
    if (content_rules(&header, list.names[index], &error) == LOOKUP_FOUND)
        battle_open_new(app, &header);
    else
        app_notify(app, "%s", error.text);
    header_free(&header);
}

/* Whether the rule set `name` loads and has regions. If so, copies its blurb. */
static bool has_regions(const char *name, char blurb[BLURB_SIZE])
{
    struct header header;
    struct error ignored;

    header_init(&header);

    const struct rules *rules = content_rules(&header, name, &ignored) == LOOKUP_FOUND
                                    ? content_borrow_rules(&header, &ignored)
                                    : NULL;
    bool has = rules && expedition_rules(rules)->region_count > 0;
    if (has)
        text_format(blurb, BLURB_SIZE, "%s", D_(rules->blurb));
    content_return_rules(rules);
    header_free(&header);
    return has;
}

/* Whether any rule set that is not built in has regions. */
static bool has_mods(void)
{
    struct name_list list;
    char blurb[BLURB_SIZE];

    own_files_list(&list, "rules");
    for (int i = list.builtin_count; i < list.count; i++)
        if (has_regions(list.names[i], blurb))
            return true;
    return false;
}

static void open_mods(struct app *app)
{
    struct choice choices[MAX_LISTED];
    char(*blurbs)[BLURB_SIZE] = xcalloc(MAX_LISTED, sizeof *blurbs);
    struct name_list list;
    int count = 0;

    own_files_list(&list, "rules");
    for (int i = list.builtin_count; i < list.count; i++)
        if (has_regions(list.names[i], blurbs[i]))
            choices[count++] = (struct choice){list.names[i], blurbs[i], i, false};
    if (count > 0)
        dialog_choose(app, _("Mods and packs"), _("These runs do not count for your table."),
                      choices, count, 0, mod_chosen, app);
    free(blurbs);
}

static void resume_run(struct app *app)
{
    char *path = unfinished_find_of(&expedition_mode);

    if (path)
        resume_open(app, path);
    free(path);
}

static void chosen(void *context, int entry)
{
    struct app *app = context;
    struct header header;
    struct scorebook_news news = {0};
    struct error error;

    if (entry == CHOICE_MODS || entry == CHOICE_RESUME) {
        (entry == CHOICE_MODS ? open_mods : resume_run)(app);
        return;
    }
    if (entry == CHOICE_TABLE || entry == CHOICE_GUIDE) {
        (entry == CHOICE_TABLE ? open_table : open_guide)(app);
        return;
    }
    expedition_header(&header, app->settings.name);
    header.tier = entry == CHOICE_DAILY ? 1 : entry;
    if (entry != CHOICE_DAILY)
        battle_open_new(app, &header);
    else if (!expedition_menu_daily(app, &header, NULL, &news, &error))
        scorebook_tell(&news, "%s", error.text);
    scorebook_notice(app, &news);
    header_free(&header);
}

static void describe_daily(char *text, size_t size, const struct rules *rules,
                           const struct run_table *table)
{
    struct error ignored;
    uint32_t today;

    if (!runs_daily_seed(&today, &ignored))
        text_format(text, size, "%s", _("The same for everyone today"));
    else if (table->daily == today)
        text_format(text, size, "%s", _("Only the first attempt counts"));
    else
        text_format(text, size, _("The same for everyone today: %s"),
                    D_(expedition_rules(rules)->dailies[daily_run_twist(today, rules) - 1].title));
}

/* Fills in the entry for going on with a run. Returns whether any run is unfinished. */
static bool offer_unfinished(struct choice *choice)
{
    char *path = unfinished_find_of(&expedition_mode);
    bool found = path != NULL;

    *choice = (struct choice){_("Continue"), _("The run that you left"), CHOICE_RESUME, false};
    free(path);
    return found;
}

bool expedition_menu_ask_to_resume(struct app *app)
{
    struct choice choices[] = {{0}, {_("Set out"), _("A new run; the other is kept"), 1, false}};

    if (!offer_unfinished(&choices[0]))
        return false;
    dialog_choose(app, _("Expedition"), _("You have an unfinished run."), choices,
                  COUNT_OF(choices), 0, chosen, app);
    return true;
}

void expedition_menu_open(struct app *app)
{
    const struct rules *rules = newest_rules();
    struct choice entries[MAX_TIERS + 6];
    bool unfinished = offer_unfinished(&entries[0]);
    struct choice *choices = entries + unfinished;
    char labels[MAX_TIERS + 1][TITLE_SIZE];
    struct run_table table;
    struct error error;
    char daily[2 * BLURB_SIZE];
    bool readable = run_table_read(&table, &error);
    int count = 0;

    for (; count < table.tier && count <= expedition_rules(rules)->tier_count; count++) {
        text_format(labels[count], TITLE_SIZE, table.tier > 1 ? _("Tier %d") : _("Set out"),
                    count + 1);
        choices[count] = (struct choice){labels[count],
                                         count ? D_(expedition_rules(rules)->tiers[count - 1].blurb)
                                               : _("About ten battles, and one life"),
                                         count + 1, false};
    }
    choices[count] = (struct choice){_("Daily run"), daily, CHOICE_DAILY, false};
    choices[count + 1] = (struct choice){_("Your best runs"), NULL, CHOICE_TABLE, table.count == 0};
    choices[count + 2] = (struct choice){_("Field guide"), _("Enemies, upgrades and materials"),
                                         CHOICE_GUIDE, false};
    choices[count + 3] =
        (struct choice){_("Mods and packs"), _("Other regions to travel"), CHOICE_MODS, false};
    describe_daily(daily, sizeof daily, rules, &table);
    dialog_choose(app, _("Expedition"), readable ? NULL : error.text, entries,
                  unfinished + count + 3 + has_mods(), unfinished ? 0 : count - 1, chosen, app);
}
