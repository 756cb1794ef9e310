/* What the field shows of what would happen, and what it tells of what did. */
#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"
#include "canvas/paint.h"
#include "ground/fire.h"
#include "panels/hud.h"
#include "sim/supports/dry_run.h"
#include "support/sample.h"
#include "support/sim/perils.h"
#include "support/test.h"
#include "view/dangers.h"
#include "view/display.h"
#include "view/narration/circumstances.h"
#include "view/scene/scenery.h"

#include <stdlib.h>
#include <string.h>

enum { TOP = FLAT_MATCH_SURFACE, VICTIM = 1, PROP = 540 };

static const struct player_names names = {{"Ana", "Bo", "Cy", "Bramble", "Gabbro", "Quartz"}};
static const struct style styles[] = {{.colours = TRUE_COLOURS, .utf8 = true},
                                      {.colours = PALETTE_COLOURS, .utf8 = true},
                                      {.colours = 16, .utf8 = true},
                                      {.colours = 0, .glyphs = GLYPHS_ASCII}};

static struct flat_match *flat;
static struct animation *animation;
static struct dangers dangers;
static struct dry_run dry_run;
static struct display display;
static struct canvas canvas;

static void begin(struct flat_match *match)
{
    flat = match;
    animation = animation_new(&names);
}

static void end(void)
{
    display_free(&display);
    display = (struct display){0};
    canvas_free(&canvas);
    free(animation);
    flat_match_free(flat);
}

static void begin_duel(void)
{
    begin(flat_match_new(FRONTIER_2(", 'classes': null"), "01", ROCK));
    flat->match.active = 0;
    flat_match_place(flat, VICTIM, 500);
}

/* A timber tub of sand over the victim, on one prop. */
static void build_tub(void)
{
    flat_match_fill(flat, PROP - 3, TOP - 130, PROP + 3, TOP - 1, TIMBER);
    flat_match_fill(flat, 450, TOP - 200, 560, TOP - 131, TIMBER);
    flat_match_fill(flat, 456, TOP - 200, 554, TOP - 137, SAND);
}

static void draw(const struct style *style)
{
    struct hud hud = {.player_count = animation->match.setup.player_count};

    canvas_reset(&canvas, 80, 24, style);

    struct hud_layout layout = hud_layout(&hud, canvas_rect(&canvas));
    display_draw(&display, animation, &canvas, layout.field);
    hud_draw(&hud, animation, &canvas, &layout);
}

/* How often an ASCII text is on the canvas. */
static int times_shown(const char *text)
{
    int times = 0, length = (int)strlen(text);

    for (int i = 0; i + length <= canvas.width * canvas.height; i++) {
        int same = 0;

        while (same < length && canvas.cells[i + same].code == text[same])
            same++;
        times += same == length;
    }
    return times;
}

static struct cell cell_at(double x, double y)
{
    struct dot dot = viewport_dot(&display.viewport, (struct place){x, y});

    return *canvas_at(&canvas, viewport_column(&display.viewport, dot),
                      viewport_row(&display.viewport, dot));
}

static void find_dangers(void)
{
    while (dangers_advance(&dangers, animation))
        continue;
    animation->marks.count = 0;
    memset(animation->risks, 0, sizeof animation->risks);
    dangers_mark(&dangers, animation);
}

START_TEST(a_tank_under_a_load_and_its_prop_are_both_signed)
{
    begin_duel();
    build_tub();
    animation_set(animation, &flat->match);
    find_dangers();
    draw(&styles[_i]);
    ck_assert_int_eq(dangers.of[0].harm, 0);
    ck_assert_int_ge(dangers.of[VICTIM].harm, 20);
    ck_assert_int_eq(times_shown("Bo X sand ~"), 1);
    ck_assert_int_eq(cell_at(dangers.of[VICTIM].at.x, dangers.of[VICTIM].at.y).code, 'X');
    end();
}
END_TEST

START_TEST(the_sign_follows_a_move_as_it_is_tried)
{
    begin_duel();
    build_tub();
    flat_match_place(flat, 0, 395);
    flat_match_place(flat, VICTIM, 900);
    flat_match_fill(flat, 360, TOP, 700, TOP + 6, ROCK);
    animation_set(animation, &flat->match);
    find_dangers();

    int apart = dangers.of[0].harm;
    animation_aim(animation, &(struct command){.drive = 80}, NOT_CHARGING);
    ck_assert(!dangers_advance(&dangers, animation));
    find_dangers();
    ck_assert_int_gt(dangers.of[0].harm, apart);
    animation_aim(animation, &(struct command){.drive = -80}, NOT_CHARGING);
    find_dangers();
    ck_assert_str_eq(animation->risks[0], "");
    end();
}
END_TEST

static void try_weapon(const char *weapon, struct spot at)
{
    dry_run_begin(&dry_run, &flat->match, rules_find_shop_item(flat->rules, weapon), at,
                  flat->match.tanks[0].at);
    while (dry_run_advance(&dry_run))
        continue;
}

START_TEST(a_dry_run_costs_about_what_the_shot_does)
{
    begin_duel();
    flat_match_fill(flat, 300, TOP - 130, 306, TOP - 1, TIMBER);
    flat_match_fill(flat, 300, TOP - 136, 560, TOP - 131, TIMBER);
    flat_match_fill(flat, 450, TOP - 200, 560, TOP - 131, TIMBER);
    flat_match_fill(flat, 456, TOP - 200, 554, TOP - 137, SAND);
    try_weapon("shell", (struct spot){700, TOP});
    ck_assert_int_eq(dry_run.harm[VICTIM], 0);
    ck_assert_int_gt(blocks_count(&dry_run.crater), 0);
    try_weapon("shell", (struct spot){292, TOP});
    ck_assert_int_gt(dry_run.cells[SAND], 3000);

    int hp = flat->match.tanks[VICTIM].hp;
    flat_match_hit(flat, "shell", 292);
    ck_assert_int_ge(dry_run.harm[VICTIM], 20);
    ck_assert_int_le(abs(hp - flat->match.tanks[VICTIM].hp - dry_run.harm[VICTIM]), 5);
    end();
}
END_TEST

START_TEST(a_dry_run_spreads_a_cluster)
{
    begin_duel();
    try_weapon("shell", (struct spot){560, TOP});

    int crater = blocks_count(&dry_run.crater);
    ck_assert_int_eq(dry_run.harm[VICTIM], 0);
    try_weapon("cluster", (struct spot){560, TOP});
    ck_assert_int_gt(blocks_count(&dry_run.crater), 2 * crater);
    ck_assert_int_gt(dry_run.harm[VICTIM], 0);
    end();
}
END_TEST

START_TEST(a_dry_run_follows_the_fire_that_it_lights)
{
    begin_duel();
    build_tub();
    try_weapon("shell", (struct spot){PROP + 45, TOP});
    ck_assert_int_eq(dry_run.harm[VICTIM], 0);
    try_weapon("torch", (struct spot){PROP + 45, TOP});
    ck_assert_int_eq(dry_run.fuel, TIMBER);
    ck_assert(dry_run.by_fire);
    ck_assert_int_ge(dry_run.harm[VICTIM], 20);
    end();
}
END_TEST

/* A sign is borne out if a plain shell there costs its tank at least half of the figure. */
START_TEST(the_signs_on_the_landscapes_are_borne_out)
{
    static const char *const landscapes[] = {"opencast", "millrace", "galleries", "oilfield"};
    int signs = 0, borne_out = 0;

    animation = animation_new(&names);
    for (int i = 0; i < 80; i++) {
        struct game *game = wild_game("frontier", landscapes[i % 4], (uint32_t)i, 4 + i % 5);
        const struct match *match = &game->match;

        animation_set(animation, match);
        find_dangers();
        for (int slot = 0; slot < match->setup.player_count; slot++) {
            const struct danger *danger = &dangers.of[slot];
            struct circumstance list[MAX_CIRCUMSTANCES];

            if (!*animation->risks[slot])
                continue;
            dry_run_begin(&dry_run, match, 0, danger->at, match->tanks[match->active].at);
            while (dry_run_advance(&dry_run))
                continue;

            int harm = dry_run.harm[slot];
            if (circumstances_list(list, &dry_run.after, slot, dry_run.after.tanks[slot].at))
                harm += list[0].harm;
            signs++;
            borne_out += 2 * harm >= min(danger->harm, match->tanks[slot].hp);
        }
        game_free(game);
    }
    free(animation);
    ck_assert_int_ge(100 * borne_out, 85 * signs);
}
END_TEST

/* Shows a turn, and checks that the victim never has two figures of harm. */
static void watch(struct command command)
{
    struct recap recap;

    animation_set(animation, &flat->match);
    flat_match_play(flat, command);
    recap_turn(&recap, &flat->turn, &flat->match);
    animation_shoot(animation, &recap, &flat->match, false);
    while (animation_busy(animation)) {
        int figures = 0;

        animation_advance(animation, 100);
        for (int i = 0; i < min(animation->effects.caption_count, MAX_CAPTIONS); i++)
            figures += animation->effects.captions[i].slot == VICTIM;
        ck_assert_int_le(figures, 1);
    }
}

START_TEST(a_chain_is_told_as_one_with_one_figure)
{
    char told[NARRATION_SIZE];

    begin_duel();
    build_tub();
    fire_light(&flat->match.ground, PROP, TOP - 60, 30);

    int hp = flat->match.tanks[VICTIM].hp;
    watch((struct command){.angle = 1350, .power = POWER_MAX});
    hp -= flat->match.tanks[VICTIM].hp;
    text_format(told, sizeof told, " buries Bo: %d.", hp);
    ck_assert_ptr_nonnull(
        strstr(animation->story.sentences[0].text, "The prop burns through, and "));
    ck_assert_ptr_nonnull(strstr(animation->story.sentences[0].text, told));
    ck_assert_int_eq(animation->effects.captions[0].harm, hp);
    end();
}
END_TEST

START_TEST(every_kill_is_told_before_any_object_and_barrels_are_told_once)
{
    begin(flat_match_new(FRONTIER_2(", 'classes': null"), "01234", ROCK));
    flat->match.active = 0;
    flat_match_place(flat, 4, 900);
    for (int slot = 1; slot <= 3; slot++) {
        flat_match_place(flat, slot, 460 + 20 * slot);
        flat->match.tanks[slot].hp = 1;
        flat_match_object(flat, "barrel", NOBODY, 470 + 20 * slot);
    }

    struct match *before = xcalloc(1, sizeof *before);
    *before = flat->match;
    flat_match_hit(flat, "shell", 500);
    flat->match = *before;
    free(before);
    watch(flat->turn.command);
    draw(&styles[0]);
    ck_assert_ptr_nonnull(strstr(animation->story.sentences[0].text, "Ana destroys "));
    for (int slot = 1; slot <= 3; slot++)
        ck_assert_ptr_nonnull(strstr(animation->story.sentences[0].text, names.names[slot]));
    ck_assert_int_eq(times_shown("Ana destroys "), 1);

    struct event sums[MAX_EVENTS];
    int losses = 0;
    for (int i = recap_sum_events(flat->turn.events, flat->turn.event_count, sums); i-- > 0;)
        losses += sums[i].kind == EVENT_OBJECTDEAD;
    ck_assert_int_eq(flat_match_events(flat, EVENT_OBJECTDEAD), 3);
    ck_assert_int_eq(losses, 1);
    end();
}
END_TEST

START_TEST(a_drowning_is_told_in_one_sentence)
{
    begin_duel();
    flat_match_fill(flat, 520, TOP, 580, TOP + 60, EMPTY);
    flat_match_fill(flat, 520, TOP, 580, TOP + 60, WATER);
    flat_match_place(flat, 0, 550);
    flat->match.tanks[0].hp = 1;
    watch((struct command){.angle = 450, .power = POWER_MAX});
    draw(&styles[0]);
    ck_assert_int_eq(times_shown("Ana drowns."), 1);
    ck_assert_int_eq(times_shown("is drowning"), 0);
    end();
}
END_TEST

START_TEST(six_names_fit_and_a_drowning_tank_is_named_with_its_cost)
{
    char cost[32];

    begin(flat_match_new(FRONTIER_2(", 'classes': null"), "012345", ROCK));
    flat_match_fill(flat, 520, TOP, 580, TOP + 60, EMPTY);
    flat_match_fill(flat, 520, TOP, 580, TOP + 60, WATER);
    flat_match_place(flat, 3, 550);
    flat->match.tanks[3].hp = 84;
    animation_set(animation, &flat->match);
    draw(&styles[_i]);
    text_format(cost, sizeof cost, "Bramble 84 drowning -%d", flat->rules->liquids.drown_harm);
    ck_assert_int_eq(times_shown(cost), 1);
    ck_assert_int_eq(times_shown("drowning"), 2); /* by the bar, and by the tank */
    for (int slot = 0; slot < 6; slot++)
        ck_assert_int_ge(times_shown(names.names[slot]), 1);
    end();
}
END_TEST

static bool look_alike(struct cell a, struct cell b)
{
    struct paint first = paint_of(&canvas.style, &a), second = paint_of(&canvas.style, &b);

    return a.code == b.code && first.bg == second.bg && first.attrs == second.attrs;
}

START_TEST(a_tint_shows_on_ground_and_air_without_dots)
{
    begin_duel();
    animation_set(animation, &flat->match);
    draw(&styles[_i]);

    struct cell ground = cell_at(700, TOP + 30), air = cell_at(700, TOP - 30),
                far = cell_at(800, TOP + 30);
    field_marks_add(&animation->marks,
                    (struct field_mark){MARK_TINT, INK_BAD, {700, TOP}, {700, TOP}, .radius = 50});
    draw(&styles[_i]);
    ck_assert(!look_alike(cell_at(700, TOP + 30), ground));
    ck_assert(!look_alike(cell_at(700, TOP - 30), air));
    ck_assert(look_alike(cell_at(800, TOP + 30), far));
    ck_assert(cell_at(700, TOP - 30).code < L'⠀' || cell_at(700, TOP - 30).code > L'⣿');
    end();
}
END_TEST

START_TEST(no_sky_shows_in_a_cave_but_it_does_under_an_overhang)
{
    begin_duel();
    peril_of_balanced_rock(flat);
    flat_match_fill(flat, 700, TOP - 260, 900, TOP - 1, ROCK);
    flat_match_fill(flat, 740, TOP - 220, 860, TOP - 100, EMPTY);
    animation_set(animation, &flat->match);
    draw(&styles[_i]);
    ck_assert_int_eq(cell_at(800, TOP - 160).bg_colour, scenery_cave(&styles[_i]));
    ck_assert_int_ne(cell_at(530, TOP - 80).bg_colour, scenery_cave(&styles[_i]));
    ck_assert(colour_contrast(colour_rgb(scenery_cave(&styles[_i])),
                              colour_rgb(scenery_body(&styles[_i], BEDROCK, SHADE_INSIDE, 1))) >
              1.5);
    end();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_tank_under_a_load_and_its_prop_are_both_signed, 0,
                        COUNT_OF(styles));
    tcase_add_test(tests, the_sign_follows_a_move_as_it_is_tried);
    tcase_add_test(tests, a_dry_run_costs_about_what_the_shot_does);
    tcase_add_test(tests, a_dry_run_spreads_a_cluster);
    tcase_add_test(tests, a_drowning_is_told_in_one_sentence);
    tcase_add_test(tests, a_dry_run_follows_the_fire_that_it_lights);
    tcase_add_test(tests, the_signs_on_the_landscapes_are_borne_out);
    tcase_add_test(tests, a_chain_is_told_as_one_with_one_figure);
    tcase_add_test(tests, every_kill_is_told_before_any_object_and_barrels_are_told_once);
    tcase_add_loop_test(tests, six_names_fit_and_a_drowning_tank_is_named_with_its_cost, 0,
                        COUNT_OF(styles));
    tcase_add_loop_test(tests, a_tint_shows_on_ground_and_air_without_dots, 0, COUNT_OF(styles));
    tcase_add_loop_test(tests, no_sky_shows_in_a_cave_but_it_does_under_an_overhang, 0, 2);
}
