#include "modes/practice/tui.h"

#include "app/dialog.h"
#include "base/text.h"
#include "base/translate.h"
#include "game/own_files.h"
#include "modes/practice/mode.h"
#include "modes/practice/range.h"
#include "panels/mode_panels.h"
#include "screens/battle/battle.h"
#include "screens/battle/mode_battle.h"
#include "screens/menus/mode_menus.h"

enum { OWN_FILE = -1 };

static void describe_progress(char text[PROGRESS_SIZE], const struct animation *animation)
{
    const struct match *match = &animation->match;

    text_format(text, PROGRESS_SIZE, "%s", _(match->setup.mode->title));
}

static const struct mode_panels panels = {.describe_progress = describe_progress};

static bool enter_range(void *context, const char *rules, struct error *error)
{
    struct app *app = context;
    struct match_source *source = range_open(rules, app->settings.name, error);

    if (source)
        battle_open(app, source);
    return source != NULL;
}

static void enter_or_say_why(struct app *app, const char *rules)
{
    struct error error;

    if (!enter_range(app, rules, &error))
        app_notify(app, "%s", error.text);
}

static void rules_chosen(void *context, int index)
{
    struct name_list list;

    own_files_list(&list, "rules");
    if (index == OWN_FILE)
        dialog_prompt(
            context,
            &(struct prompt){.label = _("Rule file"), .entered = enter_range, .context = context});
    else if (index < list.count)
        enter_or_say_why(context, list.names[index]);
}

static void offer_rules(struct app *app)
{
    struct choice choices[MAX_LISTED + 1];
    struct name_list list;

    own_files_list(&list, "rules");
    for (int i = 0; i < list.count; i++)
        choices[i] = (struct choice){.label = D_(list.names[i]), .value = i};
    choices[list.count] =
        (struct choice){.label = _("A rule file of your own…"), .value = OWN_FILE};
    dialog_choose(app, _("Practice range"), _("With which weapons?"), choices,
                  list.count + !app->confined, 0, rules_chosen, app);
}

static void warm_up(struct app *app)
{
    enter_or_say_why(app, CONTENT_USUAL_RULES);
}

static const struct mode_menus menus = {
    .entries[PLACE_WORKSHOP] = {.label = N_("Practice range"), .open = offer_rules},
    .entries[PLACE_LOBBY] = {.open = warm_up},
};

static int list_hints(const struct battle *battle, struct hint hints[MAX_MODE_HINTS])
{
    if (!battle->source->ops->reload)
        return 0;
    hints[0] = (struct hint){ACTION_INVENTORY, ACTION_NONE, N_("weapons")};
    hints[1] = (struct hint){ACTION_UNDO_SHOT, ACTION_NONE, N_("undo")};
    hints[2] = (struct hint){ACTION_RELOAD, ACTION_NONE, N_("reload")};
    return 3;
}

static const struct mode_battle battle = {
    .skips_results = true, .endless = true, .list_hints = list_hints};

const struct mode_tui practice_tui = {
    .mode = &practice_mode,
    .panels = &panels,
    .menus = &menus,

    .battle = &battle,
    .command = &practice_command,
};
