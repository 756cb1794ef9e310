#include "screens/title/host_menus.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/identity/members.h"
#include "host/results/listings.h"
#include "host/runs.h"
#include "library/store.h"
#include "room/client/anyone.h"
#include "room/secret.h"
#include "screens/battle/battle.h"
#include "screens/menus/settings.h"
#include "screens/replay/viewer.h"
#include "screens/room/lobby.h"

#include <stdlib.h>

enum { ACCOUNT_NAME, ACCOUNT_OFFER, ACCOUNT_REDEEM, ACCOUNT_WATCHABLE };

/* The IDs of the replays that the open dialog lists. */
static char listed_ids[LISTED_ROWS][ID_SIZE];

static const char *text_of(const json_t *row, const char *key)
{
    return json_string_value(json_object_get(row, key));
}

void host_menus_play_anyone(struct app *app)
{
    struct error error;
    struct session *session = anyone_join(app->settings.name, &error);

    if (session)
        lobby_open(app, session, false);
    else
        app_notify(app, "%s", error.text);
}

void host_menus_scores(struct app *app)
{
    struct error error;
    json_t *scores = listings_scores(&error);
    char *text = NULL;
    size_t size;

    if (!scores) {
        app_notify(app, "%s", error.text);
        return;
    }

    FILE *out = xopen_memstream(&text, &size);
    listings_print_scores(out, scores);
    fclose(out);
    dialog_page(app, _("Scores"), text);
    json_decref(scores);
    free(text);
}

static void replay_chosen(void *context, int index)
{
    struct app *app = context;
    char path[PATH_SIZE];
    struct error ignored;
    struct game *game =
        listings_find_replay(path, listed_ids[index]) ? store_load(path, &ignored, &ignored) : NULL;

    if (game)
        viewer_open(app, game, 1, app->settings.speed);
    else
        app_notify(app, _("That replay is no longer kept."));
}

void host_menus_recent(struct app *app)
{
    char players[LISTED_ROWS][LISTED_TEXT_SIZE], outcomes[LISTED_ROWS][LISTED_TEXT_SIZE];
    struct choice choices[LISTED_ROWS];
    struct error error;
    json_t *recent = listings_recent(LISTED_ROWS, &error), *row;
    size_t i;

    if (json_array_size(recent) == 0) {
        app_notify(app, "%s", recent ? _("Nothing has been played here yet.") : error.text);
        json_decref(recent);
        return;
    }
    json_array_foreach (recent, i, row) {
        listings_describe(players[i], outcomes[i], row);
        text_format(listed_ids[i], ID_SIZE, "%s", text_of(row, "id"));
        choices[i] = (struct choice){players[i], outcomes[i], (int)i,
                                     !json_is_true(json_object_get(row, "archived"))};
    }
    dialog_choose(app, _("Recent matches and runs"), NULL, choices, (int)i, 0, replay_chosen, app);
    json_decref(recent);
}

static void run_chosen(void *context, int index)
{
    struct app *app = context;
    struct error error;
    struct match_source *source = runs_watch(listed_ids[index], &error);

    if (source)
        battle_open(app, source);
    else
        app_notify(app, "%s", error.text);
}

void host_menus_watch_run(struct app *app)
{
    struct choice choices[LISTED_ROWS];
    json_t *who = listings_who(), *row;
    int count = 0;
    size_t i;

    json_array_foreach (who, i, row) {
        if (count == LISTED_ROWS || !text_of(row, "run"))
            continue;
        text_format(listed_ids[count], ID_SIZE, "%s", text_of(row, "run"));
        choices[count] = (struct choice){text_of(row, "name"), NULL, count, false};
        count++;
    }
    if (count > 0)
        dialog_choose(app, _("Watch whose expedition?"), NULL, choices, count, 0, run_chosen, app);
    else
        app_notify(app, _("Nobody is on an expedition that can be watched."));
    json_decref(who);
}

static void offer_link(struct app *app)
{
    char code[SECRET_SIZE], text[sizeof(struct error)];
    struct error error;

    secret_new_phrase(code);
    text_format(text, sizeof text,
                _("Within %1$d minutes, log in with your other key and give this command:\n\n    "
                  "link %2$s"),
                LINK_MINUTES, code);
    if (members_offer_link(code, &error))
        dialog_page(app, _("Link another key"), text);
    else
        app_notify(app, "%s", error.text);
}

static bool code_typed(void *context, const char *text, struct error *error)
{
    if (!members_redeem_link(text, error))
        return false;
    app_print_at_exit(context, _("The keys are linked. Log in again to be that player."));
    app_do(context, ACTION_QUIT);
    return true;
}

static void account_chosen(void *context, int entry)
{
    struct app *app = context;
    struct member member = members_look_up();
    struct error error;

    if (entry == ACCOUNT_NAME)
        settings_ask_name(app, _("Your name"), member.name);
    else if (entry == ACCOUNT_OFFER)
        offer_link(app);
    else if (entry == ACCOUNT_REDEEM)
        dialog_prompt(app, &(struct prompt){.label = _("The code from your other key"),
                                            .entered = code_typed,
                                            .context = app});
    else if (!members_set_watchable(!member.watchable, &error))
        app_notify(app, "%s", error.text);
    else
        host_menus_account(app);
}

void host_menus_account(struct app *app)
{
    struct member member = members_look_up();
    const struct choice choices[] = {
        {_("Name"), member.name, ACCOUNT_NAME, false},
        {_("Link another key"), _("to this name"), ACCOUNT_OFFER, false},
        {_("Enter a code"), _("to link this key to another name"), ACCOUNT_REDEEM, false},
        {_("Spectators"),
         member.watchable ? _("may watch your expeditions") : _("may not watch your expeditions"),
         ACCOUNT_WATCHABLE, false},
    };

    dialog_choose(app, _("Your name and keys"), NULL, choices, COUNT_OF(choices), 0, account_chosen,
                  app);
}
