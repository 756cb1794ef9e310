#include "screens/battle/launch.h"

#include "library/store.h"

struct match_source *launch_source(struct app *app, struct game *game)
{
    struct error error;

    if (!store_record(game, NULL, &error))
        app_notify(app, "This match is not being saved: %s", error.text);
    return local_source_open(game);
}

void launch_match(struct app *app, const struct header *header)
{
    struct error error;
    struct game *game = game_new(header, &error);

    if (game)
        battle_open(app, launch_source(app, game));
    else
        app_notify(app, "%s", error.text);
}
