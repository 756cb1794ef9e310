/* Map files and pictures: what they draw, and what is said of their mistakes. */
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/map/map_file.h"
#include "format/map/palette.h"
#include "ground/liquid.h"
#include "os/file.h"
#include "os/png_file.h"
#include "support/room/real_room.h"
#include "support/test.h"

#include <glob.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static struct map *load(const char *text)
{
    struct problems problems = {0};
    struct error error;
    json_t *json = json_loads(text, 0, NULL);
    struct map *map = map_file_load(json, &problems);

    ck_assert_msg(problems_finish(&problems, &error), "%s", error.text);
    json_decref(json);
    return map;
}

START_TEST(art_is_stretched_and_shapes_lie_over_it)
{
    struct map *map =
        load("{\"ground\": {\"art\": [\"\", \"2R  \\r\", \"4b\"]}, \"shapes\": ["
             "{\"box\": [900, 200, 20, 160], \"material\": \"Rock\"},"
             "{\"fill\": [700, 300], \"material\": \"water\"},"
             "{\"disc\": [100, 180, 20], \"material\": \"sand\", \"over\": \"rock\"}],"
             "\"painted\": {\"top\": 5, \"art\": [\"3?2b\"]}}");

    ck_assert_int_eq(ground_at(&map->ground, 200, 100), EMPTY);
    ck_assert_int_eq(ground_at(&map->ground, 200, 270), ROCK);
    ck_assert_int_eq(ground_at(&map->ground, 700, 500), BEDROCK);
    ck_assert_int_eq(liquid_at(&map->ground, 700, 300), WATER);
    ck_assert_int_eq(liquid_at(&map->ground, 700, 299), EMPTY);
    ck_assert_int_eq(liquid_at(&map->ground, 940, 330), EMPTY);
    ck_assert_int_eq(ground_at(&map->ground, 100, 190), SAND);
    ck_assert_int_eq(ground_at(&map->ground, 100, 170), EMPTY);
    ck_assert_int_eq(ground_at(&map->ground, 2, 5), EMPTY);
    ck_assert_int_eq(ground_at(&map->ground, 4, 5), BEDROCK);
    free(map);
}
END_TEST

#define FLOOR "\"ground\": {\"art\": [\"\", \"#\"]}"

static const struct {
    const char *file, *said;
    int status;
} faults[] = {
    {"{\"ground\": {\"art\": [\"#x\"]}}", "$.ground.art[0]: at character 2", 1},
    {"{\"ground\": {\"art\": [\"99999999999#\"]}}", "limit of 960 cells", 1},
    {"{\"ground\": {\"landscape\": \"moon\"}}", "$.ground.landscape: no landscape", 1},
    {"{\"ground\": {\"picture\": \"gone.png\"}}", "$.ground.picture: gone.png: No such file", 1},
    {"{\"shapes\": [{\"box\": [1, 2], \"material\": \"rock\"}]}",
     "$.shapes[0].box: expected [x, y, width", 1},
    {"{\"shapes\": [{\"disc\": [1, 2, 3], \"material\": \"mud\"}]}", "$.shapes[0].material", 1},
    {"{\"shapes\": []}", "no ground at all", 1},
    {"{" FLOOR ", \"spawns\": [{\"x\": 2000}]}", "$.spawns[0].x", 1},
    {"{" FLOOR ", \"spwans\": []}", "spwans", 1},
    {"{" FLOOR ", \"puzzle\": {}}", "$.puzzle: a puzzle needs a spawn", 1},
    {"{" FLOOR ", \"spawns\": [{\"x\": 50}, {\"x\": 500}], \"puzzle\": {\"stock\": {\"nuke\": 1}}}",
     "$.puzzle.stock.nuke", 1},
    {"{" FLOOR ", \"shapes\": [{\"disc\": [400, 80, 30], \"material\": \"sand\"}]}",
     "warning: $.ground: it is not at rest", 0},
    {"{" FLOOR ", \"shapes\": [{\"box\": [450, 270, 100, 40], \"material\": \"lava\"}], "
     "\"spawns\": [{\"x\": 50}, {\"x\": 500}]}",
     "warning: $.spawns[1]: it is in lava", 0},
    {"{" FLOOR
     ", \"shapes\": [{\"disc\": [500, 400, 60], \"material\": \"bedrock\"}, {\"disc\": [500, 400, "
     "40], \"material\": \"empty\"}], \"spawns\": [{\"x\": 50}, {\"x\": 500, \"y\": 400}]}",
     "warning: $.spawns[1]: nobody can reach it", 0},
};

START_TEST(check_names_each_fault_by_its_path)
{
    test_write("m.json", faults[_i].file);
    struct process process = test_run("check", "m.json");

    assert_contains(process.err, faults[_i].said);
    ck_assert_int_eq(process.status, faults[_i].status);
    test_process_free(&process);
}
END_TEST

static void assert_same_grid(struct process a, struct process b)
{
    ck_assert_uint_eq(a.out_size, (size_t)GRID_WIDTH * GRID_HEIGHT);
    ck_assert_uint_eq(b.out_size, a.out_size);
    ck_assert(memcmp(a.out, b.out, a.out_size) == 0);
    test_process_free(&a);
    test_process_free(&b);
}

static const char *const pictured[] = {"peaks", "dunes",   "canyon", "isles",
                                       "lakes", "caldera", "dam"};

START_TEST(a_picture_of_a_map_is_the_same_map)
{
    assert_run(test_run("map", "--map", pictured[_i], "--seed", "7", "--png", "m.png"), 0, "");
    assert_same_grid(test_run("map", "--map", pictured[_i], "--seed", "7", "--grid"),
                     test_run("map", "--map", "m.png", "--grid"));
}
END_TEST

static const struct {
    int type, depth, interlace, scale;
} encodings[] = {
    {PNG_COLOR_TYPE_GRAY, 8, PNG_INTERLACE_NONE, 1},
    {PNG_COLOR_TYPE_GRAY, 16, PNG_INTERLACE_ADAM7, 1},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, PNG_INTERLACE_NONE, 1},
    {PNG_COLOR_TYPE_PALETTE, 8, PNG_INTERLACE_NONE, 1},
    {PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7, 3},
    {PNG_COLOR_TYPE_RGB_ALPHA, 16, PNG_INTERLACE_NONE, 2},
};

/* A black hill and an island, on white or on nothing. */
static bool is_land(int x, int y)
{
    return y > 300 + abs(x - 400) / 3 || (abs(x - 750) < 90 && abs(y - 150) < 40);
}

static void write_silhouette(const char *path, int encoding)
{
    int type = encodings[encoding].type, scale = encodings[encoding].scale,
        bytes = encodings[encoding].depth / 8;
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_byte *row = xcalloc((size_t)GRID_WIDTH * (size_t)scale, 8);
    FILE *file = fopen(path, "wb");

    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)(GRID_WIDTH * scale), (png_uint_32)(GRID_HEIGHT * scale),
                 8 * bytes, type, encodings[encoding].interlace, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (const png_color[]){{0, 0, 0}, {255, 255, 255}}, 2);
    png_write_info(png, info);
    int size = png_get_channels(png, info) * bytes,
        blank = type == PNG_COLOR_TYPE_PALETTE ? 1 : 0xFF;

    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (int y = 0; y < GRID_HEIGHT * scale; y++) {
            for (int i = 0; i < GRID_WIDTH * scale * size; i++) {
                bool land = is_land(i / size / scale, y / scale);

                row[i] = (png_byte)(type & PNG_COLOR_MASK_ALPHA
                                        ? (land && i % size >= size - bytes) * 0xFF
                                        : !land * blank);
            }
            png_write_row(png, row);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    free(row);
}

START_TEST(a_silhouette_of_any_kind_gets_strata_and_keeps_its_shape)
{
    int counts[MATERIALS] = {0}, wrong = 0;

    write_silhouette("hill.png", _i);
    struct process grid = test_run("map", "--map", "hill.png", "--grid"),
                   check = test_run("check", "hill.png");

    ck_assert_uint_eq(grid.out_size, (size_t)GRID_WIDTH * GRID_HEIGHT);
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
        counts[(unsigned char)grid.out[i]]++;
        wrong += (grid.out[i] != EMPTY) != is_land(i % GRID_WIDTH, i / GRID_WIDTH);
    }
    ck_assert_int_eq(wrong, 0);
    for (int material = SAND; material <= BEDROCK; material++)
        ck_assert_int_gt(counts[material], 1000);
    ck_assert_str_eq(check.err, "");
    test_process_free(&grid);
    test_process_free(&check);
}
END_TEST

/* The sky, the hill, and the soft edge between them. */
static const uint32_t paintings[][3] = {{0xFFFFFFFF, 0xFF0000FF, 0xFFA0A0C0},
                                        {0xFFFFFFFF, 0xFFFF0000, 0xFFFFA0A0},
                                        {0xFFFFFFFF, 0xFF8C5A32, 0xFFC5AC98},
                                        {0xFF87CEEB, 0xFF008000, 0xFF43A775}};

START_TEST(a_hill_in_any_colours_stands_under_an_empty_sky)
{
    struct pixels pixels = {GRID_WIDTH, GRID_HEIGHT,
                            xcalloc((size_t)GRID_WIDTH * GRID_HEIGHT, sizeof(uint32_t))};
    struct error error;
    int wrong = 0;

    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++) {
        int depth = i / GRID_WIDTH - 300 - abs(i % GRID_WIDTH - 400) / 3;

        pixels.colours[i] = paintings[_i][depth == 0 ? 2 : depth > 0];
    }
    ck_assert(png_file_write(&pixels, "hill.png", IF_EXISTS_REFUSE, &error));

    struct process grid = test_run("map", "--map", "hill.png", "--grid");
    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++)
        wrong += (grid.out[i] == EMPTY || grid.out[i] >= WATER) !=
                 (pixels.colours[i] == paintings[_i][0]);
    ck_assert_int_lt(wrong, 10 * GRID_WIDTH); /* plain soil slumps a little */
    test_process_free(&grid);
    free(pixels.colours);
}
END_TEST

START_TEST(check_tells_of_what_would_not_play_as_written)
{
    test_write("m.json", "{\"ground\": {\"art\": [\"ss\"]}}");
    assert_run(test_run("check", "m.json"), 1, "all of it falls out of the map");
    test_write("m.json",
               "{\"ground\": {\"art\": [\"\", \"#\"]}, \"wind\": 15, \"bases\": [{\"x\": 9}], "
               "\"spawns\": [{\"x\": 90}, {\"x\": 92}]}");

    struct process process = test_run("check", "m.json");
    assert_contains(process.err, "$.wind: under frontier it blows no harder than 4");
    assert_contains(process.err, "$.bases: one is too few");
    assert_contains(process.err, "$.spawns: [0] and [1] are in the same place");
    test_process_free(&process);
    test_write("hill.JPG", "\xFF\xD8\xFF");
    assert_run(test_run("check", "hill.JPG"), 1, "save the picture as a PNG");
}
END_TEST

START_TEST(a_puzzle_is_checked_under_its_own_rules)
{
    test_write("kegs.json", "{\"name\": \"kegs\", \"extends\": \"frontier@2\", "
                            "\"round\": {\"max_wind\": 6}, \"objects\": {\"keg\": {}}}");
    test_write("m.json", "{\"ground\": {\"art\": [\"\", \"#\"]}, \"wind\": 7, "
                         "\"spawns\": [{\"x\": 100}, {\"x\": 800}], "
                         "\"objects\": [{\"type\": \"keg\", \"x\": 500}], "
                         "\"puzzle\": {\"rules\": \"./kegs.json\"}}");

    struct process process = test_run("check", "m.json");
    assert_contains(process.err, "$.wind: under kegs it blows no harder than 6");
    ck_assert_ptr_null(strstr(process.err, "has no object"));
    test_process_free(&process);
}
END_TEST

START_TEST(a_picture_that_is_huge_or_cut_short_is_refused)
{
    enum { WIDTH_AT = 16, CHUNK_AT = 12, CHUNK_BYTES = 17 };
    size_t size;

    write_silhouette("hill.png", 0);
    png_byte *bytes = (png_byte *)test_read("hill.png", &size);
    struct error error;

    ck_assert(file_replace("short.png", bytes, size / 2, &error));
    png_save_uint_32(bytes + WIDTH_AT, 16000);
    png_save_uint_32(bytes + WIDTH_AT + 4, 16000);
    png_save_uint_32(bytes + CHUNK_AT + CHUNK_BYTES,
                     (png_uint_32)crc32(0, bytes + CHUNK_AT, CHUNK_BYTES));
    ck_assert(file_replace("huge.png", bytes, size, &error));
    assert_run(test_run("check", "huge.png"), 1,
               "huge.png: 16000 by 16000 pixels is past the limit");
    assert_run(test_run("check", "short.png"), 1,
               "short.png: not a readable PNG: it ends too soon");
    free(bytes);
}
END_TEST

START_TEST(noise_does_not_pack)
{
    struct pixels pixels = {GRID_WIDTH, GRID_HEIGHT,
                            xcalloc((size_t)GRID_WIDTH * GRID_HEIGHT, sizeof(uint32_t))};
    uint32_t state = 1;
    struct error error;

    for (int i = 0; i < GRID_WIDTH * GRID_HEIGHT; i++)
        pixels.colours[i] = palette_colour((enum material)test_random(&state, MATERIALS));
    ck_assert(png_file_write(&pixels, "noise.png", IF_EXISTS_REFUSE, &error));
    assert_run(test_run("check", "noise.png"), 1, "past the limit of 256");
    free(pixels.colours);
}
END_TEST

START_TEST(a_replay_carries_its_map)
{
    write_silhouette("hill.png", 0);
    assert_run(test_run("arena", "--map", "hill.png", "--matches", "1", "--rounds", "1", "--record",
                        ".", "ai:1", "ai:2"),
               0, "hill");
    ck_assert_int_eq(remove("hill.png"), 0);
    glob_t found;

    ck_assert_int_eq(glob("*.ndr*", 0, NULL, &found), 0);
    assert_run(test_run("verify", found.gl_pathv[0]), 0, "");
    globfree(&found);
}
END_TEST

START_TEST(the_recording_of_every_kind_of_drawing_still_plays)
{
    assert_run(test_run("verify", test_source("tests/data/map-file.ndr")), 0, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, art_is_stretched_and_shapes_lie_over_it);
    tcase_add_loop_test(tests, check_names_each_fault_by_its_path, 0, COUNT_OF(faults));
    tcase_add_loop_test(tests, a_picture_of_a_map_is_the_same_map, 0, COUNT_OF(pictured));
    tcase_add_loop_test(tests, a_silhouette_of_any_kind_gets_strata_and_keeps_its_shape, 0,
                        COUNT_OF(encodings));
    tcase_add_loop_test(tests, a_hill_in_any_colours_stands_under_an_empty_sky, 0,
                        COUNT_OF(paintings));
    tcase_add_test(tests, check_tells_of_what_would_not_play_as_written);
    tcase_add_test(tests, a_puzzle_is_checked_under_its_own_rules);
    tcase_add_test(tests, a_picture_that_is_huge_or_cut_short_is_refused);
    tcase_add_test(tests, noise_does_not_pack);
    tcase_add_test(tests, a_replay_carries_its_map);
    tcase_add_test(tests, the_recording_of_every_kind_of_drawing_still_plays);
}
