/* The choice of the region for the next part of a run: a card for each, side by side. */
#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "modes/expedition/narration_run.h"
#include "modes/expedition/route/route_screens.h"
#include "modes/expedition/route/run_visit.h"
#include "modes/expedition/sim/battle/battlefield.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/choices.h"
#include "panels/map_preview.h"

enum { LEAST_PICTURE_ROWS = 5 };

struct card {
    const struct region *region;
    struct match field; /* the region's first battle, as it would begin */
    char stops[2 * NARRATION_SIZE], boss[2 * NARRATION_SIZE], enemies[2 * NARRATION_SIZE];
    struct rect place; /* where it was last drawn */
};

struct region_choice {
    struct visit visit;
    int count, cursor;
    struct card cards[MAX_REGION_CHOICES];
};

static void describe_route(char *text, size_t size, const struct region *region)
{
    char line[NARRATION_SIZE];
    int counts[STOP_KINDS] = {0};

    for (const struct step *step = region->steps; step < region->steps + region->step_count; step++)
        for (int row = 0; row < step->count; row++)
            counts[step->kinds[row]]++;
    text_format(line, NARRATION_SIZE,
                _("Hard battles: %1$d. Events: %2$d. Workshops: %3$d. Depots: %4$d."),
                counts[STOP_HARD], counts[STOP_EVENT], counts[STOP_REPAIR], counts[STOP_DEPOT]);
    text_format(text, size, _("%1$s A battle pays %2$d gold."), line, region->gold);
}

/* Lists each kind of enemy that begins a battle of the region, whose first step is `first`. */
static void list_enemies(struct card *card, int first)
{
    const struct rules *rules = card->field.setup.rules;
    bool listed[MAX_ENEMIES] = {0};
    char titles[sizeof card->enemies] = "";

    for (int step = first; step < first + card->region->step_count - 1; step++) {
        for (int row = 0; row < stops_at_step(&card->field, step); row++) {
            struct stop stop = stop_at(&card->field, step, row);
            struct lineup lineup = stop.plan ? stop_lineup(rules, &stop) : (struct lineup){0};

            for (int slot = FIRST_ENEMY; slot <= lineup.enemy_count; slot++) {
                if (!listed[lineup.kinds[slot]])
                    text_append(titles, sizeof titles, "%s%s", *titles ? ", " : "",
                                D_(stop_enemy(rules, &stop, slot)->title));
                listed[lineup.kinds[slot]] = true;
            }
        }
    }
    if (*titles)
        text_format(card->enemies, sizeof card->enemies, _("Enemies: %s."), titles);
}

static void fill_card(struct card *card, const struct match *match, int choice)
{
    int step = expedition_of(match)->stop_count, part = stops_next_part(match);

    card->region = stops_offered_region(match, part, choice);
    card->field = *match;
    record_apply(&card->field, NULL, &(struct record){&choose_record, .what = choice});
    describe_route(card->stops, sizeof card->stops, card->region);
    list_enemies(card, step);

    struct stop boss = stop_at(&card->field, step + card->region->step_count - 1, 0);
    narration_boss(card->boss, sizeof card->boss, match->setup.rules, &boss);
    while (stop_at(&card->field, step, 0).encounter)
        step++;
    battlefield_preview(&card->field, step, 0);
}

static void key(struct screen *screen, const struct key *key, enum action action)
{
    struct region_choice *choice = (struct region_choice *)screen;
    int before = choice->cursor;
    bool clicked = false;

    if (run_visit_key(&choice->visit, action))
        return;
    for (int i = 0; key->code == K_MOUSE && key->motion == KEY_PRESSED && i < choice->count; i++) {
        if (rect_has(choice->cards[i].place, key->x, key->y)) {
            clicked = true;
            choice->cursor = i;
        }
    }
    choice->cursor = clamp(choice->cursor + (action == ACTION_RIGHT || action == ACTION_DOWN) -
                               (action == ACTION_LEFT || action == ACTION_UP),
                           0, choice->count - 1);
    if (action == ACTION_CHOOSE || (clicked && choice->cursor == before))
        run_visit_choose(&choice->visit, choice->cursor);
}

static int text_height(const struct card *card, int width)
{
    return prose_height(D_(card->region->blurb), width) + prose_height(card->boss, width) +
           prose_height(card->stops, width);
}

/* Draws a card whose picture leaves at least `text_rows` rows below it. */
static void draw_card(const struct card *card, struct canvas *canvas, int text_rows, bool chosen)
{
    struct rect place = card->place, title = {place.x, place.y, place.width, 1};
    struct rect picture = {
        place.x, place.y + 1, place.width,
        clamp(place.height - 1 - text_rows, LEAST_PICTURE_ROWS, place.width * 2 / 7)};
    struct rect room = {place.x + 1, picture.y + picture.height, place.width - 2,
                        place.height - picture.height - 1};
    struct pen bar = {chosen ? INK_ACCENT : INK_TEXT, INK_PANEL,
                      chosen ? ATTR_REVERSE | ATTR_BOLD : 0};

    canvas_fill(canvas, title, bar, ' ');
    canvas_centre(canvas, title, bar, D_(card->region->title));
    if (chosen) {
        canvas_put(canvas, title.x + 1, title.y, bar, L'›');
        canvas->caret = (struct caret){true, false, title.x + 1, title.y};
    }
    map_preview_draw(canvas, picture, &card->field, NULL);
    prose_write(canvas, &room, pen(chosen ? INK_STRONG : INK_DIM), D_(card->region->blurb));
    prose_write(canvas, &room, pen(chosen ? INK_BAD : INK_DIM), card->boss);
    prose_write(canvas, &room, pen(chosen ? INK_ACCENT : INK_DIM), card->stops);
    if (prose_height(card->enemies, room.width) <= room.height)
        prose_write(canvas, &room, pen(chosen ? INK_TEXT : INK_DIM), card->enemies);
}

/* Reminds the player of the run's twist, if it has one, and takes the rows used off `area`. */
static void draw_twist(const struct match *match, struct canvas *canvas, struct rect *area)
{
    const struct clause *dailies = expedition_rules(match->setup.rules)->dailies;
    int twist = match->setup.twist;
    char line[2 * NARRATION_SIZE];

    if (twist == 0)
        return;
    text_format(line, sizeof line, "%s: %s", D_(dailies[twist - 1].title),
                D_(dailies[twist - 1].blurb));
    prose_write(canvas, area, pen(INK_HUE + HUE_ICE - 1), line);
}

static void draw(struct screen *screen, struct canvas *canvas, int64_t now)
{
    enum { GAP = 2 };
    static const struct hint hints[] = {{ACTION_CHOOSE, ACTION_NONE, N_("go there")},
                                        {ACTION_LEFT, ACTION_RIGHT, N_("choose a region")}};
    struct region_choice *choice = (struct region_choice *)screen;
    struct rect area = run_visit_draw(&choice->visit, canvas, choice->cards[choice->cursor].region,
                                      hints, COUNT_OF(hints), now);
    int pitch = (area.width + GAP) / choice->count, text_rows = 0;

    for (int i = 0; i < choice->count; i++)
        text_rows = max(text_rows, text_height(&choice->cards[i], pitch - GAP - 2));
    draw_twist(run_visit_match(&choice->visit), canvas, &area);
    for (int i = 0; i < choice->count; i++) {
        choice->cards[i].place =
            (struct rect){area.x + i * pitch, area.y, pitch - GAP, area.height};
        draw_card(&choice->cards[i], canvas, text_rows, i == choice->cursor);
    }
}

void region_choice_open(struct battle *battle)
{
    static const struct screen_ops ops = {.key = key, .draw = draw, .close = visit_close};
    struct region_choice *choice = run_visit_open(battle, &ops, sizeof *choice);
    const struct match *match = run_visit_match(&choice->visit);

    choice->visit.screen.weighty = true;
    choice->visit.screen.help =
        N_("Each region has its own ground, enemies and boss. Choose the one that suits your "
           "build: fire is at home among timber and oil, and lightning among lakes.");
    for (; choice_is_offered(match, choice->count); choice->count++)
        fill_card(&choice->cards[choice->count], match, choice->count);
}
