#include "screens/room/lobby_map.h"

#include "base/arith.h"
#include "base/edition.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "game/content.h"
#include "os/entropy.h"
#include "panels/map_preview.h"

#include <string.h>

enum { LEAST_ROWS = 10 };

/* A room keeps its seed to itself until it starts, so a landscape is made from another. */
static struct game *make_sample(const struct room *room)
{
    const struct builtin *drawn = builtin_find("maps", room->map);
    struct header header;
    struct error ignored;

    if (!drawn && !landscape_find(room->map, NAME_STORED))
        return NULL;
    header_init(&header);
    header.map_seed = entropy_seed();
    header.seat_count = clamp(room->seat_count, MIN_PLAYERS, MAX_SEATS);
    content_builtin_rules(&header, CONTENT_USUAL_RULES);
    content_set_map(&header, room->map, drawn ? builtin_parse(drawn) : NULL);

    struct game *game = game_new(&header, &ignored);
    if (game)
        game_apply(game, &(struct record){.kind = &round_record}, &ignored);
    header_free(&header);
    return game;
}

int lobby_map_draw(struct lobby_map *map, const struct room *room, struct canvas *canvas,
                   struct rect area)
{
    char title[2 * TITLE_SIZE];
    int width = area.width;

    if (area.height < LEAST_ROWS)
        return 0;
    if (strcmp(map->made_for, room->map) != 0) {
        game_free(map->game);
        map->game = make_sample(room);
        text_format(map->made_for, sizeof map->made_for, "%s", room->map);
    }
    if (!map->game)
        return 0;
    while (map_preview_rows(width) > area.height)
        width--;
    text_format(title, sizeof title, map->game->map ? "%s" : _("A sample of %s"),
                D_(edition_name(room->map).text));
    map_preview_draw(
        canvas, (struct rect){area.x + area.width - width, area.y, width, map_preview_rows(width)},
        &map->game->match, title);
    return width;
}

void lobby_map_free(struct lobby_map *map)
{
    game_free(map->game);
}
