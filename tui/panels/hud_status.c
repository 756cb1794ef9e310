#include "panels/hud_status.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/mode.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"
#include "sim/trig.h"
#include "view/animation/shown_tank.h"

enum {
    HELP_ROOM = 8, /* kept for the one hint that leads to all the others */
    MOVE_ROOM = 16,
    DIGIT_KEYS = 10,
    INITIALS = 3, /* a name cut this short has no column to spare for an ellipsis */
    LABEL_SIZE = 3 * TITLE_SIZE,
};

static void append_stock(char *text, size_t size, int stock)
{
    if (stock == ENDLESS)
        text_append(text, size, " ∞");
    else
        text_append(text, size, " ×%d", stock);
}

int hud_weapon_digit(const struct match *match, int weapon)
{
    int place = weapon;

    if (match->setup.rules->shop.carried > 0) {
        if (match_stock(match, match->active, weapon) == 0)
            return 0;
        for (int before = 0; before < weapon; before++)
            place -= match_stock(match, match->active, before) == 0;
    }
    return place < DIGIT_KEYS ? '0' + (place + 1) % DIGIT_KEYS : 0;
}

/* How many of a weapon the active player is seen to have. */
static int shown_ammo(const struct animation *animation, int weapon)
{
    const struct match *match = &animation->match;

    return !animation->tanks[match->active].tank.alive && wreck_fires(match, match->active)
               ? match_stock(match, match->active, weapon)
               : animation->tanks[match->active].player.ammo[weapon];
}

static const char *weapon_title(const struct animation *animation, int weapon)
{
    return D_(tank_weapon(&animation->match, animation->match.active, weapon)->shop_item.title);
}

/*
 * Writes a weapon's label, and returns its width, which is 0 for a weapon that the row leaves out.
 */
static int label_weapon(const struct animation *animation, int weapon, char label[LABEL_SIZE])
{
    int stock = shown_ammo(animation, weapon);

    *label = '\0';
    if (stock == 0 && weapon != animation->aim.weapon)
        return 0;
    if (hud_weapon_digit(&animation->match, weapon))
        text_append(label, LABEL_SIZE, " %c", hud_weapon_digit(&animation->match, weapon));
    text_append(label, LABEL_SIZE, " %s", weapon_title(animation, weapon));
    append_stock(label, LABEL_SIZE, stock);
    text_append(label, LABEL_SIZE, " ");
    return text_width(label);
}

/* The weapon after the last that fits on a page, which holds at least one. */
static int page_end(const struct animation *animation, int first, int room)
{
    char label[LABEL_SIZE];
    int end = first + 1;

    room -= label_weapon(animation, first, label);
    for (; end < animation->match.setup.rules->weapon_count; end++) {
        int width = label_weapon(animation, end, label);

        if (width > 0 && (room -= width) < 0)
            break;
    }
    return end;
}

/* The page that has the chosen weapon, with an arrow at each side where there are more. */
void hud_weapons_draw(const struct animation *animation, struct canvas *canvas, struct rect row)
{
    int first = 0, end, x = row.x, right = row.x + row.width - 1;
    char label[LABEL_SIZE];

    while ((end = page_end(animation, first, row.width - 2)) <= animation->aim.weapon)
        first = end;
    if (first > 0)
        canvas_put(canvas, x++, row.y, pen(INK_ACCENT), L'◀');
    if (end < animation->match.setup.rules->weapon_count)
        canvas_put(canvas, right, row.y, pen(INK_ACCENT), L'▶');
    for (int i = first; i < end; i++) {
        label_weapon(animation, i, label);
        x = canvas_fit(canvas, x, row.y, right - x,
                       i == animation->aim.weapon ? pen_on(INK_STRONG, INK_CHOSEN) : pen(INK_DIM),
                       label);
    }
}

/* Names are cut to `letters` columns. Items in use are marked; the range lists no others. */
static void list_items(const struct animation *animation, int letters, char *text, size_t size)
{
    const struct rules *rules = animation->match.setup.rules;
    const struct player *player = &animation->tanks[animation->match.active].player;
    bool free_stock = animation->match.setup.mode->free_stock;

    *text = '\0';
    for (int i = 0; i < rules->item_count; i++) {
        const char *title = D_(rules->items[i].shop_item.title);
        bool used = animation->aim.use >> i & 1 && !animation_fired(animation);
        bool cut = letters > INITIALS && text_width(title) > letters;

        if (player->items[i] == 0 || (free_stock && !used))
            continue;
        text_append(text, size, "%s%s%.*s%s", *text ? "  " : "", used ? "✓" : "",
                    (int)text_fit(title, letters - cut), title, cut ? "…" : "");
        if (rules->items[i].use != ITEM_FORECAST)
            append_stock(text, size, player->items[i]);
    }
    if (!*text && !free_stock && rules->class_count == 0)
        text_format(text, size, _("no items"));
}

/* What is left of the free drive, and a mark for each jump. */
static int draw_move(const struct animation *animation, struct canvas *canvas, int x, int y)
{
    enum { BAR = 5 };
    const struct match *match = &animation->match;
    int drive = tank_trait(match, match->active, TRAIT_DRIVE),
        jumps = tank_trait(match, match->active, TRAIT_JUMPS);
    struct trip trip;

    if (drive == 0 && match->setup.rules->traits[TRAIT_DRIVE] == 0)
        return x;
    trip_plan(match, match->active, &animation->aim, &trip);
    if (animation_fired(animation))
        trip.drive_left = 0;
    x = canvas_text(canvas, x, y, pen(INK_DIM), _("MOVE")) + 1;
    hud_bar(canvas, x, y, BAR, trip.drive_left, drive, INK_ACCENT);
    x += BAR;
    for (int i = jumps - 1; i >= 0; i--)
        canvas_put(canvas, x++, y,
                   pen(i >= trip.jumps && trip.drive_left >= match->setup.rules->moving.jump_cost
                           ? INK_ACCENT
                           : INK_FAINT),
                   L'↑');
    return x + 2;
}

/* The count of a recovery includes the cooldown after it, so that it only ever falls. */
static int draw_skill(const struct hud *hud, const struct animation *animation,
                      struct canvas *canvas, int x, int y, int end)
{
    static const char *const states[SKILL_PHASES] = {
        [SKILL_READY] = N_("%1$s ready"),           [SKILL_STARTUP] = N_("%1$s starting %2$d"),
        [SKILL_ACTIVE] = N_("%1$s active %2$d"),    [SKILL_RECOVERY] = N_("%1$s recovering %2$d"),
        [SKILL_COOLDOWN] = N_("%1$s cooling %2$d"),
    };
    const struct match *match = &animation->match;
    const struct tank *tank = &match->tanks[match->active];
    bool ready = tank->skill_phase == SKILL_READY, used = ready && animation->aim.skill;
    int skill = ready ? tank_skill(match, match->active) : tank->skill;
    const char *sentence = used ? "✓%1$s" : _(states[tank->skill_phase]);
    char text[LABEL_SIZE];

    if (skill < 0)
        return x;
    if (ready && !used && hud->skill_key)
        x = canvas_fit(canvas, x, y, end - x, pen_bold(INK_STRONG), hud->skill_key) + 1;
    text_format(text, sizeof text, sentence, D_(match->setup.rules->skills[skill].title),
                tank->skill_turns +
                    (tank->skill_phase == SKILL_RECOVERY
                         ? match->setup.rules->skills[skill].phases[SKILL_COOLDOWN].turns
                         : 0));
    return canvas_fit(canvas, x, y, end - x,
                      used ? pen_bold(INK_GOOD) : pen(ready ? INK_TEXT : INK_DIM), text) +
           2;
}

/* Where the hull's tilt turns the barrel too, the angle to the horizon follows in brackets. */
static int draw_angle(const struct animation *animation, struct canvas *canvas, struct rect row)
{
    int angle = animation->aim.angle;
    int level =
        clamp(angle - shown_tank_aim_tilt(animation, animation->match.active), 0, ANGLE_MAX);
    int x = canvas_text(canvas, row.x + 1, row.y, pen(INK_DIM), _("ANGLE "));

    x = canvas_printf(canvas, x, row.y, pen_bold(INK_ACCENT), "%d.%d°", angle / 10, angle % 10);
    if (level != angle && !animation_fired(animation))
        x = canvas_printf(canvas, x + 1, row.y, pen(INK_DIM), "(%d.%d°)", level / 10, level % 10);
    return max(x, row.x + text_width(_("ANGLE ")) + 7) + 1;
}

/* The kinds of weapon that the active player has, besides the one in hand. */
static int count_other_weapons(const struct animation *animation)
{
    int count = 0;

    for (int weapon = 0; weapon < animation->match.setup.rules->weapon_count; weapon++)
        count += weapon != animation->aim.weapon && shown_ammo(animation, weapon) != 0;
    return count;
}

int hud_status_draw(const struct hud *hud, const struct animation *animation, struct canvas *canvas,
                    const struct hud_layout *layout)
{
    struct rect row = layout->status;
    const struct command *aim = &animation->aim;
    int x = draw_angle(animation, canvas, row);
    int end = row.x + row.width - (layout->hints.height ? 1 : HELP_ROOM);
    char text[MAX_ITEMS * (TITLE_SIZE + 16)];

    if (hud->no_gauge) {
        x = canvas_text(canvas, x, row.y, pen(INK_DIM), _("POWER "));
        x = canvas_printf(canvas, x, row.y, pen_bold(INK_ACCENT), "%-5d",
                          animation->charge == NOT_CHARGING ? aim->power : animation->charge);
    }
    text_format(text, sizeof text, "%s", weapon_title(animation, aim->weapon));
    append_stock(text, sizeof text, shown_ammo(animation, aim->weapon));
    x = canvas_fit(canvas, x, row.y, end - x, pen_bold(INK_STRONG), text) + 2;
    if (!layout->weapons.height && hud->inventory_key && count_other_weapons(animation) > 0 &&
        end - x > MOVE_ROOM) {
        x = canvas_text(canvas, x, row.y, pen_bold(INK_STRONG), hud->inventory_key) + 1;
        x = canvas_printf(canvas, x, row.y, pen(INK_ACCENT), _("%d more"),
                          count_other_weapons(animation)) +
            2;
    }

    if (end - x > MOVE_ROOM)
        x = draw_skill(hud, animation, canvas, draw_move(animation, canvas, x, row.y), row.y, end);
    for (int letters = 12; letters >= 1; letters--) {
        list_items(animation, letters, text, sizeof text);
        if (text_width(text) <= end - x)
            break;
    }
    return *text ? canvas_fit(canvas, x, row.y, end - x, pen(INK_DIM), text) + 1 : x - 1;
}
