/*
 * Released maps and puzzles, and users' pictures, against what release 1.2 made of them. Rule sets
 * and landscapes are pinned by the recordings tests/data/rules-*.ndr and map-*.ndr.
 */
#include "base/arith.h"
#include "support/json_compare.h"
#include "support/release.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Each number is a CRC-32: of a map's compact, sorted JSON less its prose, or of its grid. */
static const struct {
    const char *name;
    unsigned long definition, grid;
} built_in[] = {
    {"colliery@1", 0x3C07BDA5, 0xD321590B},  {"crucible@1", 0x02694256, 0x1EC345E6},
    {"quarry@1", 0x1452ABCD, 0x12A1948A},    {"sluice@1", 0x91E31FB3, 0xF0645C94},
    {"spillway@1", 0xA56347F4, 0x45F2AE21},  {"viaduct@1", 0x8B7DB5B7, 0x69882B63},
    {"avalanche@1", 0x358384BD, 0xC9A5D1E9}, {"behind@1", 0x1E89030C, 0x76D0D4C5},
    {"boulder@1", 0xC048A1EF, 0x64C4B886},   {"brink@1", 0x931F6C59, 0x904F567F},
    {"bunker@1", 0xA1F41A81, 0x8CFAD91B},    {"cascade@1", 0x335EDE3A, 0xAC5E4343},
    {"cellar@1", 0xB566A139, 0xBBCF6CD3},    {"crater@1", 0xCCB46EAB, 0x6C937A8C},
    {"dam@1", 0xF0D69AE1, 0x8219FE27},       {"ford@1", 0x175B8922, 0x6240F55D},
    {"friend@1", 0xC3440D32, 0x44DED75A},    {"fuse@1", 0xD35453EE, 0xDC9032DB},
    {"hourglass@1", 0xCF9FF981, 0xFAA36F76}, {"ledge@1", 0x4A11D3E8, 0xE0BE243F},
    {"pillar@1", 0x45F50A52, 0xFE96F7D0},    {"powder@1", 0x0F8F8069, 0xF2161930},
    {"span@1", 0x1468168D, 0x18080B25},      {"stem@1", 0xEE56DBE8, 0xE01ECC1F},
};

static const struct {
    const char *name;
    unsigned long grid;
} pictures[] = {
    {"painted.png", 0x2299A7C4},
    {"silhouette.png", 0xCB6840D7},
    {"pond.json", 0x2299A7C4},
};

static void assert_crc(const char *bytes, size_t size, unsigned long wanted, const char *name)
{
    unsigned long crc = crc32(0, (const Bytef *)bytes, (uInt)size);

    ck_assert_msg(crc == wanted, "%s has changed: its CRC is 0x%08lX", name, crc);
}

static void assert_grid(const char *map, unsigned long wanted)
{
    struct process process = test_run("map", "--map", map, "--seed", "1", "--grid");

    ck_assert_msg(process.status == 0, "%s", process.err);
    assert_crc(process.out, process.out_size, wanted, map);
    test_process_free(&process);
}

START_TEST(a_released_map_or_puzzle_keeps_its_definition_and_its_grid)
{
    static const char *const prose[] = {"title", "author", "blurb", "translations"};
    struct process process = test_run("show", built_in[_i].name);
    json_t *json = parse_json(process.out, process.out_size);

    for (int i = 0; i < COUNT_OF(prose); i++)
        json_object_del(json, prose[i]);

    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    assert_crc(text, strlen(text), built_in[_i].definition, built_in[_i].name);
    assert_grid(built_in[_i].name, built_in[_i].grid);
    free(text);
    json_decref(json);
    test_process_free(&process);
}
END_TEST

START_TEST(a_users_picture_gives_the_same_grid)
{
    assert_grid(release_path(pictures[_i].name), pictures[_i].grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_released_map_or_puzzle_keeps_its_definition_and_its_grid, 0,
                        COUNT_OF(built_in));
    tcase_add_loop_test(tests, a_users_picture_gives_the_same_grid, 0, COUNT_OF(pictures));
}
