#include "support/sample.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/content.h"
#include "library/library.h"
#include "library/reader.h"
#include "library/store.h"
#include "library/unfinished.h"
#include "modes/last_standing/mode.h"
#include "os/file.h"
#include "os/gzip.h"
#include "room/client/room_match.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Benchmarks use this file too, where Check's assertions cannot run. */
static void require(bool ok, const char *what)
{
    if (!ok) {
        fprintf(stderr, "sample: %s\n", what);
        abort();
    }
}

char *sample_text(int lines)
{
    char *text = test_read(test_source("tests/data/three.ndr"), NULL), *end = text;

    while (lines-- > 0)
        end += strcspn(end, "\n") + 1;
    *end = '\0';
    return text;
}

void sample_write(const char *path, int lines)
{
    char *text = sample_text(lines);

    test_write(path, text);
    free(text);
}

const char *sample_store(const char *id, int lines)
{
    static char path[PATH_SIZE];
    struct error error;

    require(library_path(path, id, &error) && file_make_parents(path, &error), error.text);
    sample_write(path, lines);
    return path;
}

struct game *sample_load(void)
{
    return must_load(test_source("tests/data/three.ndr"));
}

void file_put(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");

    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, path);
}

void file_append(const char *path, const char *text)
{
    FILE *file = fopen(path, "ab");

    require(file && fputs(text, file) >= 0 && fclose(file) == 0, path);
}

void file_swap(const char *path, const char *from, const char *to)
{
    char *text = test_read(path, NULL);
    const char *found = strstr(text, from);

    require(found != NULL, from);
    file_put(path, text, (size_t)(found - text));
    file_append(path, to);
    file_append(path, found + strlen(from));
    free(text);
}

void file_gzip(const char *path)
{
    size_t size;
    char *text = test_read(path, &size), *packed = gzip_pack(text, size, &size);

    file_put(path, packed, size);
    free(packed);
    free(text);
}

bool file_is_gzipped(const char *path)
{
    size_t size;
    char *bytes = test_read(path, &size);
    bool gzipped = gzip_detect(bytes, size);

    free(bytes);
    return gzipped;
}

void assert_file_holds(const char *path, const char *text)
{
    struct reader reader;
    struct error error;

    ck_assert_msg(reader_open(&reader, path, &error), "%s", error.text);
    ck_assert_msg(reader.size == strlen(text) && memcmp(reader.text, text, reader.size) == 0,
                  "%s ends in:\n%.*s", path, (int)(reader.size < 600 ? reader.size : 600),
                  reader.text + (reader.size < 600 ? 0 : reader.size - 600));
    reader_close(&reader);
}

struct game *must_load(const char *path)
{
    struct error notice, error;
    struct game *game = store_load(path, &notice, &error);

    require(game != NULL, error.text);
    return game;
}

static void apply(struct game *game, struct record record)
{
    struct error error;

    require(game_apply(game, &record, &error), error.text);
}

static void shop_wildly(struct game *game, uint32_t *state)
{
    for (int i = 0; i < 3 * game->header.seat_count; i++)
        apply(game,
              (struct record){.kind = &buy_record,
                              .slot = i % game->header.seat_count,
                              .what = test_random(state, rules_shop_item_count(game->rules))});
    apply(game, (struct record){.kind = &round_record});
}

static void fire_wildly(struct game *game, uint32_t *state)
{
    struct command command = {0};

    command.angle = 300 + test_random(state, 1200);
    command.power = 300 + test_random(state, 600);
    command.weapon = test_random(state, game->rules->weapon_count);
    command.drive = test_random(state, 41) - 20;
    command.use = (unsigned)test_random(state, 1 << game->rules->item_count);
    apply(game, (struct record){.kind = &shot_record, .command = command});
}

struct game *wild_game(const char *rules, const char *map, uint32_t seed, int turns)
{
    struct header header = {
        .mode = &last_standing_mode, .map_seed = seed, .rounds = MAX_ROUNDS, .seat_count = 4};
    struct error error;

    require(content_rules(&header, rules, &error) == LOOKUP_FOUND, error.text);
    text_format(header.map, sizeof header.map, "%s", map);

    struct game *game = game_new(&header, &error);
    require(game != NULL, error.text);
    header_free(&header);
    while (game->match.turn < turns && game->match.phase != PHASE_OVER)
        (game->match.phase == PHASE_SHOP ? shop_wildly : fire_wildly)(game, &seed);
    return game;
}

char *latest_replay(bool unfinished)
{
    return unfinished ? unfinished_find(room_match_can_continue) : library_latest();
}
