#include "panels/hud.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "panels/front_bar.h"
#include "sim/flood.h"
#include "sim/mode.h"
#include "sim/modes/front.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/trig.h"
#include "view/tanks.h"

#include <stdlib.h>

enum {
    GAUGE_FIGURE = 6,
    HP_FIGURE = 5,
    NEAR_PIN = 12, /* the gauge lights from this far short of the pin */
    HELP_ROOM = 8, /* kept for the one hint that leads to all the others */
    MOVE_ROOM = 16,
    ROOMY_ROWS = 32,
    DIGIT_KEYS = 10,
    LABEL_SIZE = 3 * TITLE_SIZE,
};

static struct rect take_top(struct rect *area, bool wanted)
{
    struct rect row = {area->x, area->y, area->width, wanted};

    area->y += wanted;
    area->height -= wanted;
    return row;
}

static struct rect take_bottom(struct rect *area, bool wanted)
{
    area->height -= wanted;
    return (struct rect){area->x, area->y + area->height, area->width, wanted};
}

struct hud_layout hud_layout(const struct hud *hud, struct rect area)
{
    struct hud_layout layout;
    int rows = area.width < 30 ? 0 : area.height;

    layout.title = take_top(&area, rows >= 6);
    layout.players = take_top(&area, rows >= 10);
    layout.front = take_top(&area, rows >= 12 && hud->has_front);
    layout.hints = take_bottom(&area, rows >= 22 && !hud->no_gauge);
    layout.status = take_bottom(&area, rows >= 14);
    layout.weapons = take_bottom(&area, rows >= ROOMY_ROWS && !hud->no_gauge);
    layout.gauge = take_bottom(&area, rows >= 18 && !hud->no_gauge);
    layout.message = take_bottom(&area, rows >= 8);
    layout.field = area;
    return layout;
}

static bool in_round(const struct animation *animation)
{
    return animation->match.phase == PHASE_ROUND;
}

static void draw_wind(const struct hud *hud, const struct animation *animation,
                      struct canvas *canvas, int x, int y)
{
    enum { VANES = 4 };
    const struct match *match = &animation->match;
    int limit = max(match->setup.rules->max_wind, VANES), wind = match->wind;
    int lit = (abs(wind) * VANES + limit - 1) / limit;
    int reader =
        hud->mine >> match->active & 1 || hud->mine & (hud->mine - 1) ? match->active : NOBODY;

    x = canvas_text(canvas, x, y, pen(INK_DIM), _("WIND "));
    for (int vane = -VANES; vane <= VANES; vane++) {
        bool blowing = vane * wind > 0 && abs(vane) <= lit;

        canvas_put(canvas, x++, y, pen(blowing ? INK_ACCENT : INK_FAINT),
                   blowing ? (wind < 0 ? L'◀' : L'▶')
                   : vane  ? L'·'
                           : L'│');
    }
    x = canvas_printf(canvas, x + 1, y, pen_bold(INK_ACCENT), wind ? "%+d" : " %d", wind);

    /* With one person at the keyboard, their forecast stays up through the others' turns. */
    for (int slot = 0; reader == NOBODY && slot < match->setup.player_count; slot++)
        reader = hud->mine >> slot & 1 ? slot : NOBODY;
    if (reader != NOBODY && hud->mine >> reader & 1 && !animation_fired(animation) &&
        in_round(animation) && match_has_forecast(match, reader))
        canvas_printf(canvas, x + 1, y, pen(INK_TEXT), _("next %+d"), match_next_wind(match));
}

static int draw_progress(const struct animation *animation, struct canvas *canvas, struct rect row)
{
    const struct match *match = &animation->match;
    int flood = flood_turns_left(match);
    char text[128];

    text_format(text, sizeof text, _("Round %1$d/%2$d"), max(match->round, 1), match->setup.rounds);
    if (match->setup.mode->bare && match->setup.map)
        text_format(
            text, sizeof text, _("Shot %1$d/%2$d"),
            min(match->round_turn + !animation_fired(animation), match->setup.map->goal.shots),
            match->setup.map->goal.shots);
    else if (match->setup.mode->has_front && match->round > 0)
        text_format(text, sizeof text, _("Cycle %1$d/%2$d"),
                    min(front_cycles(match) + 1, front_rules(match)->cycles),
                    front_rules(match)->cycles);
    else if (match->setup.mode->solo && flood < 0 && match->round > 0)
        text_format(text, sizeof text, _("Battle %1$d  Turn %2$d/%3$d"), match->round,
                    match->expedition.turns + (in_round(animation) && match->active == 0),
                    match->setup.rules->expedition.turns);
    else if (match->setup.mode->solo && match->round > 0)
        text_format(text, sizeof text,
                    flood > 0 ? _("Battle %1$d  Flood in %2$d") : _("Battle %1$d  Flooding"),
                    match->round, flood);
    else if (match->setup.mode->heading)
        text_format(text, sizeof text, "%s", _(match->setup.mode->heading));
    else if (in_round(animation) && flood > 0)
        text_append(text, sizeof text, _("  Flood in %d"), flood);
    else if (in_round(animation) && flood == 0)
        text_append(text, sizeof text, _("  Flooding"));
    else if (in_round(animation) && match->setup.rules->flood.liquid != EMPTY)
        text_append(text, sizeof text, _("  Turn %d"),
                    match->round_turn + !animation_fired(animation));
    else if (in_round(animation))
        text_append(text, sizeof text, _("  Turn %1$d/%2$d"),
                    match->round_turn + !animation_fired(animation), match_turn_cap(match));
    return canvas_right(canvas, row.x + row.width - 1, row.y, pen(flood < 0 ? INK_DIM : INK_BAD),
                        text);
}

static void draw_title(const struct hud *hud, const struct animation *animation,
                       struct canvas *canvas, struct rect row)
{
    const int wind_width =
        text_width(_("WIND ")) + 14 +
        (in_round(animation) && match_has_forecast(&animation->match, animation->match.active)
             ? text_width(_("next %+d")) - 1
             : 0);
    const struct match *match = &animation->match;
    int end = row.width < 50 ? row.x + row.width : draw_progress(animation, canvas, row);
    int wind = min(row.x + row.width / 2 - 8, end - wind_width), x = row.x;
    int state_width = hud->state ? text_width(hud->state) + 2 : 0;

    if (row.width >= 64)
        draw_wind(hud, animation, canvas, wind, row.y);
    else
        wind = end;
    if (in_round(animation)) {
        struct pen chip = {player_style_ink(match->active), PEN_KEEP, ATTR_BOLD | ATTR_REVERSE};

        const char *sentence = _("%s's turn");
        char name[PLAYER_NAME_SIZE], text[2 * PLAYER_NAME_SIZE];

        x = canvas_printf(canvas, x, row.y, chip, " %s ", player_style_shape(match->active));
        text_shorten(name, sizeof name, animation->names.names[match->active],
                     max(wind - x - text_width(sentence) - state_width, 4));
        text_format(text, sizeof text, sentence, name);
        x = canvas_printf(canvas, x, row.y, chip, "%s ", text);
    } else if (match->round > 0) {
        x = canvas_text(canvas, x + 1, row.y, pen_bold(INK_TEXT),
                        match->phase == PHASE_OVER ? _("Match over") : _("Round over"));
    }
    if (hud->state)
        canvas_fit(canvas, x + 1, row.y, wind - x - 2, pen_bold(INK_ACCENT), hud->state);
}

void hud_bar(struct canvas *canvas, int x, int y, int width, int value, int full, enum ink ink)
{
    int filled = (int)(((int64_t)max(value, 0) * width + full - 1) / max(full, 1));

    for (int i = 0; i < width; i++)
        canvas_put(canvas, x + i, y, pen(i < filled ? ink : INK_FAINT), i < filled ? L'━' : L'─');
}

static void draw_player(const struct hud *hud, const struct animation *animation,
                        struct canvas *canvas, struct rect room, int bar, int slot)
{
    const struct tank *tank = &animation->tanks[slot].tank;
    int full = tank->full_hp;
    int name_room = room.width - HP_FIGURE - (bar ? bar + 1 : 0);
    int x = player_style_draw(canvas, room.x, room.y, name_room, &animation->names,
                              &animation->match, slot) +
            1;
    bool away = hud->away >> slot & 1;

    if (!tank->alive) {
        canvas_text(canvas, x, room.y, pen(INK_FAINT), _("out"));
        return;
    }
    if (away && bar >= text_width(_("away"))) {
        x = canvas_text(canvas, x, room.y, pen(INK_BAD), _("away")) + 1;
    } else if (bar) {
        hud_bar(canvas, x, room.y, bar, tank->hp, full, player_style_ink(slot));
        x += bar + 1;
    }
    canvas_printf(canvas, x, room.y, pen(tank->hp * 3 <= full ? INK_BAD : INK_TEXT), "%d%s",
                  max(tank->hp, 0), away && bar < text_width(_("away")) ? "?" : "");
}

/* All bars are as long as one another: what the longest name leaves, if it is not too long. */
static void draw_players(const struct hud *hud, const struct animation *animation,
                         struct canvas *canvas, struct rect row)
{
    enum { SHORTEST_BAR = 3, LONGEST_BAR = 14, FAIR_NAME = 10 };
    int count = animation->match.setup.player_count, width = (row.width - 1) / count;
    int badge = match_has_teams(&animation->match) ? 3 : 2, name = 0;

    for (int slot = 0; slot < count; slot++)
        name = max(name, text_width(animation->names.names[slot]));
    name = min(name, max(FAIR_NAME, width / 2));

    int bar = min(LONGEST_BAR, width - badge - name - 2 - HP_FIGURE);
    for (int slot = 0; slot < count; slot++)
        draw_player(hud, animation, canvas,
                    (struct rect){row.x + 1 + slot * width, row.y, width, 1},
                    bar >= SHORTEST_BAR ? bar : 0, slot);
}

void hud_draw_line(struct canvas *canvas, struct rect row, struct pen pen, const char *text)
{
    int rows = row.width < 64 ? 1 : clamp(prose_height(text, row.width - 2), 1, 2);
    struct rect area = {row.x, row.y + 1 - rows, row.width, rows};

    canvas_fill(canvas, area, pen_on(INK_TEXT, INK_BAR), ' ');
    if (rows > 1)
        prose_draw(canvas, (struct rect){area.x + 1, area.y, area.width - 2, rows}, pen, text, 0);
    else
        canvas_fit(canvas, row.x + 1, row.y, row.width - 2, pen, text);
}

/* As many of the latest lines as fit. */
static void draw_message(const struct animation *animation, struct canvas *canvas, struct rect row)
{
    int first = animation->line_count - 1, x = row.x + 1, end = row.x + row.width - 1;

    for (int width = 0; first >= 0; first--) {
        width += text_width(animation->lines[first]) + 1;
        if (width > row.width - 1 && first < animation->line_count - 1)
            break;
    }
    if (animation->line_count > 0 &&
        text_width(animation->lines[animation->line_count - 1]) > end - x) {
        hud_draw_line(canvas, row, pen(INK_STRONG), animation->lines[animation->line_count - 1]);
        return;
    }
    for (int i = first + 1; i < animation->line_count; i++)
        x = canvas_fit(canvas, x, row.y, end - x,
                       pen(i == animation->line_count - 1 ? INK_STRONG : INK_TEXT),
                       animation->lines[i]) +
            1;
}

static int gauge_label_width(void)
{
    return text_width(_("POWER")) + 2;
}

static int gauge_width(struct rect row)
{
    return row.width - gauge_label_width() - GAUGE_FIGURE;
}

int hud_power_at(const struct hud_layout *layout, int column)
{
    int along = column - layout->gauge.x - gauge_label_width();

    return along < 0
               ? -1
               : min((2 * along + 1) * POWER_MAX / (2 * gauge_width(layout->gauge)), POWER_MAX);
}

static void draw_gauge(const struct hud *hud, const struct animation *animation,
                       struct canvas *canvas, struct rect row)
{
    int width = gauge_width(row), left = row.x + gauge_label_width(), pin = animation->aim.power;
    int eighths = max(animation->charge, 0) * width * 8 / POWER_MAX;
    int pin_column = min(pin * width / POWER_MAX, width - 1);
    bool charging = animation->charge != NOT_CHARGING;
    bool lit = charging && !animation_busy(animation) && animation->charge >= pin - NEAR_PIN;
    enum ink ink = lit ? INK_FLAME : player_style_ink(animation->match.active);
    char shown[16];

    if (animation_fired(animation))
        ink = (enum ink)(INK_TRAIL + animation->turn.slot);
    canvas_text(canvas, row.x + 1, row.y,
                (struct pen){lit ? ink : INK_DIM, PEN_KEEP, lit ? ATTR_REVERSE : 0}, _("POWER"));
    for (int i = 0; i < width; i++) {
        int filled = clamp(eighths - i * 8, 0, 8);

        canvas_put(canvas, left + i, row.y, pen(filled ? ink : INK_FAINT), L"·▏▎▍▌▋▊▉█"[filled]);
    }
    canvas_put(canvas, left + pin_column, row.y,
               eighths > pin_column * 8 + 4 ? (struct pen){ink, PEN_KEEP, ATTR_REVERSE}
                                            : pen_bold(INK_ACCENT),
               L'▼');
    if (hud->prompt) {
        int room = pin_column < width / 2 ? left + width - text_width(hud->prompt) - 3 : left + 1;

        canvas_printf(canvas, room, row.y, pen_bold(INK_STRONG), " %s ", hud->prompt);
    }
    text_format(shown, sizeof shown, "%d", charging ? animation->charge : pin);
    canvas_right(canvas, row.x + row.width - 1, row.y, charging ? pen(ink) : pen_bold(INK_ACCENT),
                 shown);
}

static void append_stock(char *text, size_t size, int stock)
{
    if (stock == ENDLESS)
        text_append(text, size, " ∞");
    else
        text_append(text, size, " ×%d", stock);
}

int hud_weapon_digit(const struct match *match, int weapon)
{
    const int *ammo = match->players[match->active].ammo;
    int place = weapon;

    if (match->setup.rules->shop.carried > 0) {
        if (ammo[weapon] == 0)
            return 0;
        for (int before = 0; before < weapon; before++)
            place -= ammo[before] == 0;
    }
    return place < DIGIT_KEYS ? '0' + (place + 1) % DIGIT_KEYS : 0;
}

static const char *weapon_title(const struct animation *animation, int weapon)
{
    return D_(tank_weapon(&animation->match, animation->match.active, weapon)->shop_item.title);
}

/* Returns its width, which is 0 for a weapon that the row leaves out. */
static int label_weapon(const struct animation *animation, int weapon, char label[LABEL_SIZE])
{
    int stock = animation->tanks[animation->match.active].player.ammo[weapon];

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
static void draw_weapons(const struct animation *animation, struct canvas *canvas, struct rect row)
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

        if (player->items[i] == 0 || (free_stock && !used))
            continue;
        text_append(text, size, "%s%s%.*s", *text ? "  " : "", used ? "✓" : "",
                    (int)text_fit(title, letters), title);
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
    struct route route;

    if (drive == 0 && match->setup.rules->traits[TRAIT_DRIVE] == 0)
        return x;
    route_plan(match, match->active, &animation->aim, &route);
    if (animation_fired(animation))
        route.drive_left = 0;
    x = canvas_text(canvas, x, y, pen(INK_DIM), _("MOVE")) + 1;
    hud_bar(canvas, x, y, BAR, route.drive_left, drive, INK_ACCENT);
    x += BAR;
    for (int i = jumps - 1; i >= 0; i--)
        canvas_put(canvas, x++, y,
                   pen(i >= route.jumps && route.drive_left >= match->setup.rules->moving.jump_cost
                           ? INK_ACCENT
                           : INK_FAINT),
                   L'↑');
    return x + 2;
}

static int draw_skill(const struct animation *animation, struct canvas *canvas, int x, int y,
                      int end)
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
    text_format(text, sizeof text, sentence, D_(match->setup.rules->skills[skill].title),
                tank->skill_turns);
    return canvas_fit(canvas, x, y, end - x,
                      used ? pen_bold(INK_GOOD) : pen(ready ? INK_TEXT : INK_DIM), text) +
           2;
}

/* Where the hull's tilt turns the barrel too, the angle to the horizon follows in brackets. */
static int draw_angle(const struct animation *animation, struct canvas *canvas, struct rect row)
{
    int angle = animation->aim.angle;
    int level = clamp(angle - tanks_aim_tilt(animation, animation->match.active), 0, ANGLE_MAX);
    int x = canvas_text(canvas, row.x + 1, row.y, pen(INK_DIM), _("ANGLE "));

    x = canvas_printf(canvas, x, row.y, pen_bold(INK_ACCENT), "%d.%d°", angle / 10, angle % 10);
    if (level != angle && !animation_fired(animation))
        x = canvas_printf(canvas, x + 1, row.y, pen(INK_DIM), "(%d.%d°)", level / 10, level % 10);
    return max(x, row.x + text_width(_("ANGLE ")) + 7) + 1;
}

static int draw_status(const struct hud *hud, const struct animation *animation,
                       struct canvas *canvas, struct rect row, bool shared)
{
    const struct command *aim = &animation->aim;
    const struct player *player = &animation->tanks[animation->match.active].player;
    int x = draw_angle(animation, canvas, row);
    int end = row.x + row.width - (shared ? HELP_ROOM : 1);
    char text[MAX_ITEMS * (TITLE_SIZE + 16)];

    if (hud->no_gauge) {
        x = canvas_text(canvas, x, row.y, pen(INK_DIM), _("POWER "));
        x = canvas_printf(canvas, x, row.y, pen_bold(INK_ACCENT), "%-5d",
                          animation->charge == NOT_CHARGING ? aim->power : animation->charge);
    }
    text_format(text, sizeof text, "%s", weapon_title(animation, aim->weapon));
    append_stock(text, sizeof text, player->ammo[aim->weapon]);
    x = canvas_fit(canvas, x, row.y, end - x, pen_bold(INK_STRONG), text) + 2;

    if (end - x > MOVE_ROOM)
        x = draw_skill(animation, canvas, draw_move(animation, canvas, x, row.y), row.y, end);
    for (int letters = 12; letters >= 1; letters--) {
        list_items(animation, letters, text, sizeof text);
        if (text_width(text) <= end - x)
            break;
    }
    return *text ? canvas_fit(canvas, x, row.y, end - x, pen(INK_DIM), text) + 1 : x - 1;
}

struct rect hud_draw(const struct hud *hud, const struct animation *animation,
                     struct canvas *canvas, const struct hud_layout *layout)
{
    const struct rect bars[] = {layout->title, layout->front,   layout->players, layout->message,
                                layout->gauge, layout->weapons, layout->status,  layout->hints};
    struct rect hints = layout->status;

    for (int i = 0; i < COUNT_OF(bars); i++)
        canvas_fill(canvas, bars[i], pen_on(INK_TEXT, INK_BAR), ' ');
    if (layout->title.height)
        draw_title(hud, animation, canvas, layout->title);
    if (layout->players.height)
        draw_players(hud, animation, canvas, layout->players);
    if (layout->front.height && animation->match.round > 0)
        front_bar_draw(canvas, layout->front, &animation->match);
    if (layout->message.height)
        draw_message(animation, canvas, layout->message);
    if (layout->gauge.height && in_round(animation))
        draw_gauge(hud, animation, canvas, layout->gauge);
    if (layout->weapons.height && in_round(animation))
        draw_weapons(animation, canvas, layout->weapons);
    if (layout->status.height && in_round(animation))
        hints.x = draw_status(hud, animation, canvas, layout->status, !layout->hints.height);
    hints.width = max(layout->status.x + layout->status.width - 1 - hints.x, 0);
    if (layout->hints.height)
        hints = (struct rect){layout->hints.x, layout->hints.y, layout->hints.width - 1, 1};
    return hints;
}
