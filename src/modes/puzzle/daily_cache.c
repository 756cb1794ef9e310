#include "modes/puzzle/daily_cache.h"

#include "format/map/map_file.h"
#include "game/content.h"
#include "history/cache_folder.h"
#include "modes/puzzle/daily.h"
#include "modes/puzzle/puzzle_game.h"

#include <stdlib.h>
#include <string.h>

static json_t *read_kept(const char *name)
{
    size_t size;
    char *text = cache_folder_read(name, MAP_MAX_PACKED, &size);
    json_t *file = text ? json_loadb(text, size, 0, NULL) : NULL;

    free(text);
    return file;
}

bool daily_cache_lacks(const char *name)
{
    if (!daily_puzzle_day(name))
        return false;

    json_t *file = read_kept(name);
    bool lacks = !file;

    json_decref(file);
    return lacks;
}

static bool is_solved_by_its_solution(json_t *file, const char *name)
{
    struct header header;
    struct error ignored;

    header_init(&header);
    content_set_map(&header, name, json_deep_copy(file));

    struct game *game = puzzle_game(&header, "", &ignored);
    bool solved = game && puzzle_play_solution(game, &ignored) && puzzle_is_solved(game);

    game_free(game);
    header_free(&header);
    return solved;
}

json_t *daily_cache_file(const char *name, struct error *error)
{
    json_t *file = read_kept(name);

    if (file && is_solved_by_its_solution(file, name))
        return file;
    json_decref(file);
    file = daily_puzzle_make(daily_puzzle_day(name), error);

    char *text = json_dumps(file, JSON_COMPACT);
    if (text)
        cache_folder_write(name, text, strlen(text));
    free(text);
    return file;
}
