/* Any bytes as a map's file, JSON, text art or PNG. One that loads must give a round that can
 * begin. */
#include "base/text.h"
#include "format/map/map_file.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "modes/last_standing/mode.h"
#include "modes/puzzle/mode.h"
#include "os/file.h"

#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static json_t *read_bytes(const uint8_t *data, size_t size)
{
    char path[] = "/tmp/neodeol-map-XXXXXX";
    int fd = mkstemp(path);
    struct problems problems = {0};
    struct error error;

    if (fd < 0 || !file_write_all(fd, data, size))
        abort();
    close(fd);
    json_t *json = content_read_map(path, &error);

    content_take_in_picture(json, path, &problems);
    problems_finish(&problems, &error);
    unlink(path);
    return json;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct rules *rules;
    static struct match match;
    struct problems problems = {0};
    struct error error;

    if (!rules) {
        text_init();
        rules = rule_file_builtin("frontier");
    }
    json_t *json = read_bytes(data, size);
    struct map *map = json ? map_file_load(json, &problems) : NULL;

    if (map) {
        match.ground = map->ground; /* settling has tests of its own, and would take all the time */
        match_init_on_ground(
            &match, &(struct setup){.mode = map->goal.shots ? &puzzle_mode : &last_standing_mode,
                                    .rules = rules,
                                    .map = map,
                                    .rounds = 1,
                                    .player_count = 2,
                                    .teams = {0, 1}});
        match_begin_round(&match);
    }
    problems_finish(&problems, &error);
    json_decref(json);
    free(map);
    return 0;
}
