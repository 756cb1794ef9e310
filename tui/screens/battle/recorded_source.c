#include "screens/battle/recorded_source.h"

#include "base/translate.h"
#include "library/store.h"

struct match_source *recorded_source_open(struct app *app, struct game *game)
{
    struct error error;

    store_begin(game, NULL, &error);
    if (store_trouble(game, &error))
        app_notify(app, _("This match is not being saved: %s"), error.text);
    return local_source_open(game);
}
