/* Ordinary pictures as maps: what is read as land, that it stands, and what is said. */
#include "base/arith.h"
#include "base/hash.h"
#include "base/memory.h"
#include "format/map/map_file.h"
#include "format/map/palette.h"
#include "format/rules/rule_file.h"
#include "game/content.h"
#include "game/game.h"
#include "os/png_file.h"
#include "sim/tanks/tank.h"
#include "support/room/real_room.h"
#include "support/term/pty.h"
#include "support/test.h"
#include "workshop/map_draft.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS = GRID_WIDTH * GRID_HEIGHT, CLEAR = 0 };

typedef uint32_t painter(int x, int y);

static uint32_t rgb(int red, int green, int blue)
{
    return 0xFF000000 |
           (uint32_t)(clamp(red, 0, 255) << 16 | clamp(green, 0, 255) << 8 | clamp(blue, 0, 255));
}

static int depth_in_hill(int x, int y)
{
    return y - 280 - abs(x - 400) / 3;
}

static bool in_disc(int x, int y, int middle_x, int middle_y, int radius)
{
    return (x - middle_x) * (x - middle_x) + (y - middle_y) * (y - middle_y) < radius * radius;
}

static bool hill(int x, int y)
{
    return depth_in_hill(x, y) >= 0;
}

static bool hill_and_tree(int x, int y)
{
    return hill(x, y) || in_disc(x, y, 700, 150, 70) || (abs(x - 700) < 4 && y > 150);
}

static bool islands(int x, int y)
{
    return in_disc(x, y, 200, 300, 90) || in_disc(x, y, 700, 250, 120);
}

static bool rings_and_reeds(int x, int y)
{
    return (in_disc(x, y, 480, 250, 150) && !in_disc(x, y, 480, 250, 143)) ||
           (y > 200 && (x + y / 4) % 160 < 6) || (y > 480 && abs(x - 480) > 200);
}

static bool cave(int x, int y)
{
    return abs(x - 480) > 400 || abs(y - 280) > 150;
}

static bool gorge(int x, int y)
{
    return abs(x - 480) > 160 - y / 5 || y > 400;
}

static uint32_t sky_in_a_gorge(int x, int y)
{
    return gorge(x, y) ? rgb(100, 85, 70) : rgb(135, 206, 235);
}

static uint32_t gradient(int x, int y)
{
    return hill(x, y) ? rgb(40, 120, 30) : rgb(40 + y / 4, 110 + y / 5, 210 + x / 40);
}

static uint32_t grainy(int x, int y)
{
    uint32_t colour = gradient(x, y), noise = chance(1, x, y, 0);

    return rgb(bits(colour, 16, 8) + bits(noise, 0, 5) - 16,
               bits(colour, 8, 8) + bits(noise, 5, 5) - 16,
               bits(colour, 0, 8) + bits(noise, 10, 5) - 16);
}

static uint32_t cloudy(int x, int y)
{
    return in_disc(x, y, 800, 90, 50)   ? rgb(255, 230, 0)
           : in_disc(x, y, 200, 20, 70) ? rgb(250, 250, 250)
                                        : gradient(x, y);
}

static uint32_t framed(int x, int y)
{
    return min(min(x, GRID_WIDTH - 1 - x), min(y, GRID_HEIGHT - 1 - y)) < 12 ? rgb(0, 0, 0)
                                                                             : gradient(x, y);
}

static uint32_t banded(int x, int y)
{
    return hill(x, y) ? rgb(10, 10, 20) : rgb(70 + y / 90 * 40, 40 + y / 90 * 20, 100);
}

static uint32_t white_on_black(int x, int y)
{
    return hill(x, y) ? rgb(255, 255, 255) : rgb(0, 0, 0);
}

static uint32_t pencil(int x, int y)
{
    int grey = (abs(depth_in_hill(x, y) - 1) < 2 && x % 100 > 4 ? 110 : 235) - abs(x - 480) / 16;

    return rgb(grey, grey, grey - 10);
}

static uint32_t tree(int x, int y)
{
    return hill(x, y)            ? rgb(60, 145, 45)
           : hill_and_tree(x, y) ? rgb(20, 60, 20)
                                 : rgb(135, 206, 235);
}

static uint32_t floating(int x, int y)
{
    return islands(x, y) ? rgb(130 - y % 64, 90, 30) : rgb(135, 206, 235);
}

static uint32_t cut_out(int x, int y)
{
    return rings_and_reeds(x, y) ? rgb(255, x / 3, y / 2) : CLEAR;
}

static uint32_t dark_cave(int x, int y)
{
    return cave(x, y) ? rgb(0, 0, 0) : rgb(255, 255, 255);
}

static uint32_t rock_and_a_speck(int x, int y)
{
    return x == 100 && y == 100 ? rgb(0, 0, 0) : hill(x, y) ? 0xFF707078 : rgb(255, 255, 255);
}

static uint32_t sand_in_the_air(int x, int y)
{
    return y > 500 ? 0xFF282830 : islands(x, y) ? 0xFFE8C878 : rgb(255, 255, 255);
}

static uint32_t lava_round_an_island(int x, int y)
{
    return y > 520 || (y > 400 && (abs(x - 480) < 100 || abs(x - 480) > 470)) ? 0xFF282830
           : y > 440                                                          ? 0xFFFF5014
                                                                              : CLEAR;
}

static uint32_t roughly_the_palette(int x, int y)
{
    return y > 500                                   ? rgb(10, 10, 10)
           : y > 450                                 ? rgb(130, 130, 130)
           : y > 400 && abs(x - 480) < 3 * (y - 400) ? rgb(255, 220, 100)
                                                     : CLEAR;
}

/* Each pixel of m.png is `shrink` cells wide and high. */
static void write_picture(painter *paint, int shrink)
{
    struct pixels pixels = {GRID_WIDTH / shrink, GRID_HEIGHT / shrink,
                            xcalloc(CELLS, sizeof(uint32_t))};
    struct error error;

    for (int i = 0; i < pixels.width * pixels.height; i++)
        pixels.colours[i] =
            paint(i % pixels.width * shrink + shrink / 2, i / pixels.width * shrink + shrink / 2);
    remove("m.png");
    ck_assert(png_file_write(&pixels, "m.png", IF_EXISTS_REFUSE, &error));
    free(pixels.colours);
}

static struct map *open_map(const char *path, struct header *header)
{
    struct problems none = {0};
    struct error error;

    header_init(header);
    ck_assert_msg(content_map(header, path, &error) == LOOKUP_FOUND, "%s", error.text);
    return map_file_load(header->map_file, &none);
}

static void assert_stands(const struct map *map, const char *rules_name)
{
    struct rules *rules = rule_file_builtin(rules_name);
    struct ground *rested = xcalloc(1, sizeof *rested);

    map_make(map, rested, rules->ground.neck);
    ck_assert_int_eq(map_fall(map, rested).moved, 0);
    free(rested);
    free(rules);
}

static const struct {
    painter *paint;
    bool (*is_land)(int x, int y);
    int shrink, most_wrong; /* cells */
    const char *warning;    /* NULL if there is to be none */
} pictures[] = {
    {gradient, hill, 1, 10, NULL},
    {gradient, hill, 20, 6000, NULL},
    {grainy, hill, 1, 1000, NULL},
    {cloudy, hill, 1, 300, "clouds or the sun"},
    {framed, hill, 1, 200, NULL},
    {banded, hill, 1, 500, NULL},
    {white_on_black, hill, 1, 10, NULL},
    {pencil, hill, 1, 3000, "line drawing"},
    {tree, hill_and_tree, 1, 30, NULL},
    {floating, islands, 1, 10, NULL},
    {cut_out, rings_and_reeds, 1, 100, NULL},
    {dark_cave, cave, 1, 10, "cave"},
    {sky_in_a_gorge, gorge, 1, 10, NULL},
    {rock_and_a_speck, hill, 1, 0, NULL},
};

START_TEST(what_is_not_sky_is_land_that_stands_and_can_be_dug)
{
    struct header header;
    int wrong = 0, bedrock = 0, land = 0;

    write_picture(pictures[_i].paint, pictures[_i].shrink);
    struct map *map = open_map("m.png", &header);

    for (int i = 0; i < CELLS; i++) {
        int x = i % GRID_WIDTH, y = i / GRID_WIDTH;

        wrong += ground_filled(&map->ground, x, y) != pictures[_i].is_land(x, y);
        bedrock += y < 520 && ground_at(&map->ground, x, y) == BEDROCK;
        land += ground_filled(&map->ground, x, y);
    }
    ck_assert_int_le(wrong, pictures[_i].most_wrong);
    ck_assert_int_lt(50 * bedrock, land);
    assert_stands(map, "frontier");
    assert_stands(map, "standard");
    if (pictures[_i].warning)
        assert_contains(header.map_warnings[0].text, pictures[_i].warning);
    else
        ck_assert_msg(header.map_warning_count == 0, "%s", header.map_warnings[0].text);
    header_free(&header);
    free(map);
}
END_TEST

static const struct {
    painter *paint;
    const char *said;
} warned[] = {
    {sand_in_the_air, "% of the ground falls"},
    {dark_cave, "light cave"},
    {cloudy, "clouds or the sun"},
};

START_TEST(each_command_that_opens_a_map_warns)
{
    write_picture(warned[_i].paint, 2);
    struct process runs[] = {test_run("check", "m.png"), test_run("map", "--map", "m.png"),
                             test_run("play", "--map", "m.png", "Ana", "ai:1")};

    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_contains(runs[i].err, "m.png: warning: ");
        assert_contains(runs[i].err, warned[_i].said);
        test_process_free(&runs[i]);
    }
}
END_TEST

/* Edition 1 starts these on the roof of the cave, and on the bed of the lava. */
START_TEST(tanks_start_on_dry_ground_inside_the_picture)
{
    struct header header;
    struct error error;

    write_picture(_i ? dark_cave : lava_round_an_island, 2);
    header_init(&header);
    header.seat_count = 2;
    content_builtin_rules(&header, "frontier@2");
    ck_assert_int_eq(content_map(&header, "m.png", &error), LOOKUP_FOUND);
    for (; header.map_seed < 8; header.map_seed++) {
        struct game *game = game_new(&header, &error);

        ck_assert_msg(game, "%s", error.text);
        match_begin_round(&game->match);
        for (int slot = 0; slot < 2; slot++) {
            struct point at = game->match.tanks[slot].at;

            ck_assert(at.y > SPAWN_HEADROOM * CELL_UNITS && !tank_out_of_map(at));
            ck_assert_int_eq(tank_liquid(&game->match, at), EMPTY);
            ck_assert(tank_has_footing(&game->match, at));
        }
        game_free(game);
    }
    header_free(&header);
}
END_TEST

START_TEST(a_match_shows_every_warning_on_its_screen)
{
    write_picture(dark_cave, 2);
    struct pty *pty = pty_run("play", "--map", "m.png", "Ana", "ai:1");

    pty_wait(pty, "light cave");
    pty_free(pty);
}
END_TEST

START_TEST(the_range_and_the_editor_show_a_doubt)
{
    write_picture(dark_cave, 2);
    struct pty *pty = _i == 0 ? pty_run("range", "--map", "m.png") : pty_run("edit", "m.png");

    pty_wait(pty, "light cave");
    pty_free(pty);
}
END_TEST

static enum material material_in(const char *path, int x, int y)
{
    struct header header;
    struct map *map = open_map(path, &header);
    enum material material = ground_at(&map->ground, x, y);

    header_free(&header);
    free(map);
    return material;
}

START_TEST(a_map_file_keeps_the_nearest_colours_where_they_are_sound_or_painted_over)
{
    test_write("plain.json", "{\"ground\": {\"picture\": \"m.png\"}}");
    test_write("land.json", "{\"ground\": {\"picture\": \"m.png\", \"reading\": \"land\"}}");
    test_write("painted.json",
               "{\"ground\": {\"picture\": \"m.png\"}, \"painted\": {\"art\": [\"b\"]}}");
    write_picture(roughly_the_palette, 1);
    ck_assert_int_eq(material_in("plain.json", 400, 510), BEDROCK);
    ck_assert_int_eq(material_in("land.json", 400, 510), ROCK);
    ck_assert_int_eq(material_in("m.png", 400, 510), ROCK);
    write_picture(white_on_black, 1);
    ck_assert_int_eq(material_in("plain.json", 400, 100), EMPTY);
    ck_assert_int_ne(material_in("painted.json", 400, 100), EMPTY);
}
END_TEST

START_TEST(painting_in_the_editor_does_not_change_how_the_picture_is_read)
{
    struct map_draft *map = xcalloc(1, sizeof *map);
    struct draft draft;
    struct error error;

    write_picture(white_on_black, 4);
    draft_init(&draft, "m.json", FILE_MAP, json_pack("{s:{s:s}}", "ground", "picture", "m.png"));
    map->draft = &draft;
    map_draft_read(map);
    ck_assert(map_draft_paint(
        map,
        &(struct map_stroke){MAP_STROKE_LINE, {50, 50}, {50, 50}, .material = BEDROCK, .radius = 5},
        &error));
    ck_assert(draft_save(&draft, "m.json", &error));
    ck_assert_int_eq(material_in("m.json", 50, 50), BEDROCK);
    ck_assert_int_eq(material_in("m.json", 400, 100), EMPTY);
    map_draft_free(map);
    draft_free(&draft);
    free(map);
}
END_TEST

static uint32_t prop_in_palette(int x, int y)
{
    return palette_colour(y > 500                  ? BEDROCK
                          : y > 400                ? ROCK
                          : x / 8 == 50 && y > 300 ? TIMBER
                                                   : EMPTY);
}

/* Its ground is one shade off the palette, but for the prop. */
static uint32_t prop_off_palette(int x, int y)
{
    return prop_in_palette(x, y) + (y > 400);
}

START_TEST(only_a_picture_in_exact_colours_has_timber)
{
    struct header header;

    write_picture(_i ? prop_in_palette : prop_off_palette, 1);

    struct map *map = open_map("m.png", &header);
    ck_assert_int_eq(ground_at(&map->ground, 404, 350) == TIMBER, _i);
    ck_assert(ground_filled(&map->ground, 404, 350));
    free(map);
    header_free(&header);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, only_a_picture_in_exact_colours_has_timber, 0, 2);
    tcase_add_loop_test(tests, what_is_not_sky_is_land_that_stands_and_can_be_dug, 0,
                        COUNT_OF(pictures));
    tcase_add_loop_test(tests, each_command_that_opens_a_map_warns, 0, COUNT_OF(warned));
    tcase_add_test(tests,
                   a_map_file_keeps_the_nearest_colours_where_they_are_sound_or_painted_over);
    tcase_add_loop_test(tests, tanks_start_on_dry_ground_inside_the_picture, 0, 2);
    tcase_add_test(tests, a_match_shows_every_warning_on_its_screen);
    tcase_add_loop_test(tests, the_range_and_the_editor_show_a_doubt, 0, 2);
    tcase_add_test(tests, painting_in_the_editor_does_not_change_how_the_picture_is_read);
}
