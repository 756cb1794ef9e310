#include "screens/battle/recorded_source.h"

#include "base/translate.h"
#include "library/store.h"
#include "screens/field/mode_field.h"

struct match_source *recorded_source_resume(const struct app *app, struct game *game)
{
    return counted_source_open(game,
                               app->confined ? NULL : mode_field(game->header.mode)->save_account);
}

struct match_source *recorded_source_open(struct app *app, struct game *game)
{
    struct error error;

    store_begin(game, NULL, &error);
    if (store_trouble(game, &error))
        app_notify(app, _("This match is not being saved: %s"), error.text);
    return recorded_source_resume(app, game);
}
