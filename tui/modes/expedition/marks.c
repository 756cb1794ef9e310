#include "modes/expedition/marks.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/expedition/outlook.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/threats.h"
#include "view/player_style.h"

#include <stdlib.h>

/* In cells. */
enum {
    HEIGHT = 60, /* of a marked column's arrow, above the ground */
    HIGHEST_ROW = 48,
    DOT_SPACING = 16, /* along the course of a shot */
    SIGN_DEPTH = 34,  /* of a blow's sign, below the blow */
};

/* Tints what an attack will harm about a column, and puts an arrow over it. */
static void mark_column(const struct ground *ground, int column, int reach,
                        struct field_marks *marks)
{
    struct place at = {column, ground_top(ground, clamp(column, 0, GRID_WIDTH - 1))};

    field_marks_add(marks, (struct field_mark){MARK_TINT, INK_BAD, at, at, .radius = reach});
    field_marks_add(marks, (struct field_mark){MARK_ARROW, INK_BAD,
                                               .from = {at.x, fmax(at.y - HEIGHT, HIGHEST_ROW)}});
}

static void mark_columns(const struct match *match, struct field_marks *marks)
{
    const struct battle_state *battle = battle_of(match);
    int columns[MAX_MARKS];

    for (const struct threat *threat = battle->threats;
         threat < battle->threats + battle->threat_count; threat++)
        for (int i = 0, count = threat_columns(match, threat, columns); i < count; i++)
            mark_column(&match->ground, columns[i], threat_attack(match, threat)->width / 2, marks);
}

static enum ink ink_of(int slot)
{
    return slot == NOBODY ? INK_BAD : player_style_ink(slot);
}

static bool is_ours(const struct match *match, int slot)
{
    return slot == PLAYER || battle_is_ward(match, slot);
}

/* Whether an enemy's attack will harm the player or a ward. */
static bool will_harm(const struct match *match, const struct forecast *forecast, int enemy)
{
    for (int slot = 0; enemy != NOBODY && slot < match->setup.player_count; slot++)
        if (is_ours(match, slot) && forecast->dealt[enemy][slot] > 0)
            return true;
    return false;
}

static bool are_close(struct point a, struct point b)
{
    enum { CLOSE = 70 * CELL_UNITS };

    return abs(a.x - b.x) < CLOSE && abs(a.y - b.y) < 2 * CLOSE;
}

/* Whether an earlier course of the same enemy begins and ends about where this one does. */
static bool repeats_a_course(const struct forecast *forecast, const struct course *course)
{
    for (const struct course *other = forecast->courses; other < course; other++)
        if (other->by == course->by && other->count > 0 && course->count > 0 &&
            are_close(other->points[0], course->points[0]) &&
            are_close(other->points[other->count - 1], course->points[course->count - 1]))
            return true;
    return false;
}

/* Dots at equal distances, counted back from where the course ends. A harmless one has few. */
static void mark_course(const struct course *course, bool harmful, struct field_marks *marks)
{
    enum ink ink =
        harmful || course->by == NOBODY ? ink_of(course->by) : (enum ink)(INK_TRAIL + course->by);
    double spacing = harmful ? DOT_SPACING : 2 * DOT_SPACING, ahead = DOT_SPACING / 2.0;

    for (int i = course->count - 1; i > 0; i--) {
        struct place from = place_of(course->points[i]), to = place_of(course->points[i - 1]);
        double length = hypot(to.x - from.x, to.y - from.y);

        while (ahead < length) {
            struct place dot = place_between(from, to, ahead / length);

            if (dot.y >= 0)
                field_marks_add(marks, (struct field_mark){MARK_LINE, ink, dot, .to = dot});
            ahead += spacing;
        }
        ahead -= length;
    }
}

/* Whether a blow is the strongest of those that one enemy will land close together. */
static bool bears_the_sign(const struct forecast *forecast, const struct blow *blow)
{
    for (const struct blow *other = forecast->blows; other < forecast->blows + forecast->blow_count;
         other++)
        if (other->by == blow->by && are_close(other->at, blow->at) &&
            (other->damage > blow->damage || (other->damage == blow->damage && other < blow)))
            return false;
    return true;
}

/* All that a blow will touch is faintly red, and the inner half, where it does most, strongly. The
 * player's own blows have their colour. */
static void tint_blows(const struct forecast *forecast, struct field_marks *marks)
{
    for (int part = 1; part <= 2; part++) {
        for (int i = 0; i < forecast->blow_count; i++) {
            const struct blow *blow = &forecast->blows[i];
            struct place at = place_of(blow->at);

            if (blow->damage > 0)
                field_marks_add(marks,
                                (struct field_mark){
                                    MARK_TINT, blow->by == PLAYER ? ink_of(PLAYER) : INK_BAD, at,
                                    at, .radius = (double)blow->reach / part, .faint = part == 1});
        }
    }
}

/* Under a blow stands the shape of the enemy that makes it. */
static void sign_blow(const struct blow *blow, struct field_marks *marks)
{
    struct place at = place_of(blow->at);
    struct field_mark sign = {MARK_LABEL, ink_of(blow->by), .from = {at.x, at.y + SIGN_DEPTH},
                              .plated = true};

    text_format(sign.text, sizeof sign.text, "↑%s",
                blow->by == NOBODY ? "" : player_style_shape(blow->by));
    field_marks_add(marks, sign);
}

static void mark_coming(const struct match *match, struct field_marks *marks)
{
    const struct coming *coming = &battle_of(match)->coming;
    struct place at = {coming->at.x, spot_row(&match->ground, coming->at) - HULL_ROWS};
    struct field_mark label = {MARK_LABEL, INK_ACCENT, .from = {at.x, at.y - SIGN_DEPTH}};

    if (!coming->announced)
        return;
    text_format(label.text, sizeof label.text, "+%s",
                D_(battle_rules(match->setup.rules)->enemies[coming->kind].title));
    field_marks_add(marks, (struct field_mark){MARK_ARROW, INK_ACCENT, .from = at});
    field_marks_add(marks, label);
}

void marks_of_battle(const struct animation *animation, struct field_marks *marks)
{
    const struct match *match = &animation->match;
    const struct forecast *forecast = outlook_of(animation);

    if (!battle_of(match)->on_site)
        mark_columns(match, marks);
    mark_coming(match, marks);
    if (!forecast)
        return;
    tint_blows(forecast, marks);
    for (int i = 0; i < forecast->blow_count; i++)
        if (forecast->blows[i].by != PLAYER && bears_the_sign(forecast, &forecast->blows[i]))
            sign_blow(&forecast->blows[i], marks);
    for (int i = 0; i < forecast->course_count; i++) {
        const struct course *course = &forecast->courses[i];

        if (!repeats_a_course(forecast, course))
            mark_course(course, will_harm(match, forecast, course->by), marks);
    }
}

/* Whether an enemy that can attack will not do so in the coming turn. */
static bool rests(const struct match *match, int slot)
{
    const struct battle_state *battle = battle_of(match);

    for (int i = 0; i < battle->threat_count; i++)
        if (battle->threats[i].by == slot)
            return false;
    return !is_ours(match, slot) && battle_unit(match, slot)->attack_count > 0;
}

bool marks_word_tank(struct tank_words *words, const struct animation *animation, int slot)
{
    const struct match *match = &animation->match;
    const struct forecast *forecast = outlook_of(animation);
    int hp = max(animation->tanks[slot].tank.hp, 0), harm = forecast ? forecast->harm[slot] : 0;

    if (!battle_of(match)->on_site)
        return false;
    words->nameless = battle_is_ward(match, slot);
    words->shows_hp = slot != PLAYER;
    words->urgent = is_ours(match, slot);
    words->blurb = slot == PLAYER ? NULL : D_(battle_unit(match, slot)->blurb);
    text_format(words->badge, sizeof words->badge, "%s",
                battle_is_ward(match, slot) ? "⌂" : player_style_shape(slot));
    words->doing = forecast && rests(match, slot) ? _("waits") : NULL;
    words->fatal = harm > 0 && harm >= hp;
    if (harm > 0)
        text_format(words->warning, sizeof words->warning, words->fatal ? "-%d†" : "-%d", harm);
    return true;
}
