#include "screens/launch.h"

#include "game/store.h"

struct table *launch_table(struct app *app, struct game *game)
{
    struct error error;

    if (!store_record(game, NULL, &error))
        app_notify(app, "This match is not being saved: %s", error.text);
    return table_local(game);
}

void launch_match(struct app *app, const struct header *header)
{
    struct error error;
    struct game *game = game_new(header, &error);

    if (game)
        battle_open(app, launch_table(app, game));
    else
        app_notify(app, "%s", error.text);
}
