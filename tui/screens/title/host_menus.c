#include "screens/title/host_menus.h"

#include "app/dialog.h"
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "host/identity/guests.h"
#include "host/identity/keys.h"
#include "host/identity/members.h"
#include "host/results/listings.h"
#include "host/rows.h"
#include "host/runs.h"
#include "room/client/anyone.h"
#include "room/secret.h"
#include "screens/battle/battle.h"
#include "screens/menus/settings.h"
#include "screens/room/lobby.h"
#include "screens/title/page_screen.h"

#include <stdlib.h>
#include <string.h>

enum {
    ACCOUNT_NAME,
    ACCOUNT_RECORD,
    ACCOUNT_OFFER,
    ACCOUNT_REDEEM,
    ACCOUNT_KEYS,
    ACCOUNT_WATCHABLE
};

/* The IDs of the runs, or the fingerprints of the keys, that the open dialog lists. */
static char listed_ids[LISTED_ROWS][ID_SIZE];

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
    page_screen_open(app, (struct page_link){PAGE_SCORES, ""});
}

void host_menus_recent(struct app *app)
{
    page_screen_open(app, (struct page_link){PAGE_RECENT, "100"});
}

void host_menus_advise_guest(struct app *app)
{
    char advice[GUEST_ADVICE_SIZE];

    guests_advise(advice);
    dialog_page(app, _("Make a key"), advice);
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
        if (count == LISTED_ROWS || !*row_text(row, "run"))
            continue;
        text_format(listed_ids[count], ID_SIZE, "%s", row_text(row, "run"));
        choices[count] = (struct choice){row_text(row, "name"), NULL, count, false};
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

static void unlink_confirmed(void *context)
{
    struct error error;

    app_notify(context, "%s",
               keys_unlink(listed_ids[0], &error) ? _("That key is no longer yours.") : error.text);
}

static void key_chosen(void *context, int index)
{
    memmove(listed_ids[0], listed_ids[index], ID_SIZE);
    dialog_confirm(context, _("Unlink that key? It will be a stranger here."), _("Unlink"),
                   unlink_confirmed, context);
}

static void offer_keys(struct app *app)
{
    struct choice choices[LISTED_ROWS];
    struct error error;
    json_t *keys = keys_list(&error);
    int count = min((int)json_array_size(keys), LISTED_ROWS);

    for (int i = 0; i < count; i++) {
        const json_t *key = json_array_get(keys, (size_t)i);
        bool in_use = row_flag(key, "inUse");

        text_format(listed_ids[i], ID_SIZE, "%s", row_text(key, "fingerprint"));
        choices[i] = (struct choice){listed_ids[i], in_use ? _("in use") : NULL, i, in_use};
    }
    if (count > 0)
        dialog_choose(app, _("Your keys"),
                      count > 1 ? _("Choose a key to unlink it.") : _("You have no other key."),
                      choices, count, count > 1, key_chosen, app);
    else if (!keys)
        app_notify(app, "%s", error.text);
    json_decref(keys);
}

static void account_chosen(void *context, int entry)
{
    struct app *app = context;
    struct member member = members_look_up();
    struct error error;

    if (entry == ACCOUNT_NAME)
        settings_ask_name(app, _("Your name"), member.name);
    else if (entry == ACCOUNT_RECORD)
        page_screen_open(app, (struct page_link){PAGE_PLAYER, ""});
    else if (entry == ACCOUNT_KEYS)
        offer_keys(app);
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
        {_("Your keys"), _("list them, or unlink one"), ACCOUNT_KEYS, false},
        {_("Spectators"),
         member.watchable ? _("may watch your expeditions") : _("may not watch your expeditions"),
         ACCOUNT_WATCHABLE, false},
        {_("Your record"), _("as others see it"), ACCOUNT_RECORD, false},
    };

    dialog_choose(app, _("Your name and keys"), NULL, choices, COUNT_OF(choices), 0, account_chosen,
                  app);
}
