#include "screens/launch.h"

#include "game/store.h"

struct table *launch_table(struct app *app, const struct header *header)
{
    struct error error;
    struct game *game = game_new(header, &error);

    if (!game) {
        app_notify(app, "%s", error.text);
        return NULL;
    }
    if (!store_record(game, NULL, &error))
        app_notify(app, "This match is not being saved: %s", error.text);
    return table_local(game);
}

bool launch_match(struct app *app, const struct header *header)
{
    struct table *table = launch_table(app, header);

    if (table)
        battle_open(app, table);
    return table != NULL;
}
