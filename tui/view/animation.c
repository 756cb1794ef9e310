#include "view/animation.h"

#include "base/arith.h"
#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* Milliseconds. */
enum { DRIVE_MS = 700, TURN_BARREL_MS = 500, MIME_MS = 1000, CRATER_MS = 150, BREATH_MS = 600 };

enum {
    TICKS_PER_SECOND = 48,
    FIRST_STEPS_PER_SECOND = 100,
    VISIBLE_MOVES = 4, /* a step that moves fewer cells takes no time */
    GRAVITY = 420,     /* cells a second, each second */
    FLOATING_SPEED = 45,
};

/* At this rate of growth, 12,000 steps take just under four seconds. */
static const double collapse_growth = 1.35;

struct animation *animation_new(const struct player_names *names)
{
    struct animation *animation = xcalloc(1, sizeof *animation);

    animation->names = *names;
    return animation;
}

static void tell(struct animation *animation, const char *line)
{
    if (!*line)
        return;
    if (animation->line_count == ANIMATION_LINES)
        memmove(animation->lines, animation->lines + 1,
                (size_t)--animation->line_count * NARRATION_SIZE);
    text_format(animation->lines[animation->line_count++], NARRATION_SIZE, "%s", line);
}

void animation_say(struct animation *animation, const char *text)
{
    animation->line_count = 0;
    tell(animation, text);
}

static void begin(struct animation *animation, enum act act)
{
    animation->act = act;
    animation->act_began = animation->now;
}

static double elapsed(const struct animation *animation)
{
    return animation->hurried ? INFINITY : animation->now - animation->act_began;
}

static void show_players(struct animation *animation)
{
    for (int slot = 0; slot < animation->match.setup.player_count; slot++) {
        animation->figures[slot].player = animation->match.players[slot];
        animation->figures[slot].tank = animation->match.tanks[slot];
    }
}

static void rest(struct animation *animation)
{
    const struct player *next = &animation->match.players[max(animation->match.active, 0)];

    begin(animation, ACT_REST);
    animation->hurried = false;
    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        animation->figures[slot] = (struct figure){.at = place_of(animation->match.tanks[slot].at)};
    show_players(animation);
    animation->pose = (struct command){next->angle, next->power, next->weapon, 0, 0};
    animation->charge = NOT_CHARGING;
    animation->route.cells = 0;
}

void animation_calm(struct animation *animation)
{
    animation->effects = (struct effects){0};
    animation->fired_at = animation->landed_at = -INFINITY;
    for (int i = 0; i < PATCHES_ACROSS; i++)
        animation->plumes[i].when = -INFINITY;
}

void animation_set(struct animation *animation, const struct match *match)
{
    animation->match = *match;
    memset(&animation->ground_age, 0, sizeof animation->ground_age);
    trails_clear(&animation->trails);
    animation->line_count = 0;
    animation_calm(animation);
    rest(animation);
}

void animation_buy(struct animation *animation, int slot, int shop_item)
{
    match_buy(&animation->match, slot, shop_item);
    show_players(animation);
}

void animation_begin_round(struct animation *animation)
{
    char line[NARRATION_SIZE];

    match_begin_round(&animation->match);
    trails_clear(&animation->trails);
    animation_calm(animation);
    rest(animation);
    text_format(line, sizeof line, "Round %d begins. %s shoots first.", animation->match.round,
                animation->names.names[animation->match.active]);
    animation_say(animation, line);
}

void animation_pose(struct animation *animation, const struct command *command, int charge)
{
    const struct match *match = &animation->match;
    struct point at = match->tanks[match->active].at;

    if (command->drive != animation->pose.drive)
        tank_route(match, match->active, command->drive, &animation->route);
    for (int i = 0; i < animation->route.cells; i++)
        if (animation->route.way[i].y < GRID_HEIGHT * CELL_UNITS)
            at = animation->route.way[i];
    if (animation->route.cells > 0 && !animation->route.out_of_map)
        at = animation->route.end;
    animation->figures[match->active].at = place_of(at);
    animation->pose = *command;
    animation->charge = charge;
}

void animation_shoot(struct animation *animation, const struct recap *recap,
                     const struct match *after, bool mime)
{
    for (int slot = 0; slot < after->setup.player_count; slot++)
        animation->figures[slot].floor = place_of(after->tanks[slot].at).y;
    for (int i = 0; i < recap->event_count; i++)
        if (recap->events[i].kind == EVENT_PARACHUTE)
            animation->figures[recap->events[i].slot].floating = true;
    animation->from = animation->pose;
    animation->goal = recap->command;
    animation->miming = mime;
    begin(animation, ACT_DRIVE);
}

static void tell_events(struct animation *animation)
{
    for (; animation->events_told < animation->turn.event_count; animation->events_told++) {
        const struct event *event = &animation->turn.events[animation->events_told];
        char line[NARRATION_SIZE];

        narration_event(line, &animation->names, animation->match.setup.rules, animation->turn.slot,
                        event);
        tell(animation, line);
        if (event->slot != NOBODY)
            effects_event(&animation->effects, event, animation->figures[event->slot].at,
                          animation->now);
    }
    show_players(animation);
}

static void mark_plumes(struct animation *animation)
{
    for (int y = GRID_HEIGHT - 1; y >= 0; y--) {
        uint64_t differs[ROW_WORDS];

        if (!ground_diff_row(&animation->ground_seen, &animation->match.ground, y, differs))
            continue;
        for (int x = 0; x < GRID_WIDTH; x += PATCH_CELLS)
            if (differs[x / 64] >> x % 64 & ((1 << PATCH_CELLS) - 1))
                animation->plumes[x / PATCH_CELLS] = (struct plume){y, animation->now};
    }
}

/* Weather follows from the turn's two ends alone, so it is the same however the turn was shown. */
static void notice_ground(struct animation *animation)
{
    animation->ground_age = animation->ground_age_before;
    ground_age_cut(&animation->ground_age, &animation->ground_before, &animation->match.ground);
    if (animation->act == ACT_COLLAPSE && !animation->hurried)
        mark_plumes(animation);
    animation->ground_seen = animation->match.ground;
}

static void take_up_wave(struct animation *animation)
{
    bool flying = animation->turn.stage == TURN_FLYING;

    animation->tick = -1;
    if (flying)
        trails_add_wave(&animation->trails, &animation->turn);
    begin(animation, flying ? ACT_FLIGHT : ACT_COLLAPSE);
}

static void fire(struct animation *animation)
{
    struct figure *shooter = &animation->figures[animation->match.active];
    struct command pose = animation->goal;

    pose.power = animation->from.power;
    animation_pose(animation, &pose, animation->goal.power);
    ground_age_pass_turn(&animation->ground_age);
    animation->ground_age_before = animation->ground_age;
    animation->ground_before = animation->match.ground;

    turn_begin(&animation->turn, &animation->match, &animation->goal);
    shooter->at = place_of(animation->match.tanks[animation->turn.slot].at);
    animation->route.cells = animation->line_count = animation->events_told =
        animation->steps_paid = 0;
    animation->fired_at = animation->now;
    animation->landed_at = -INFINITY;
    trails_begin(&animation->trails, &animation->turn);
    tell_events(animation);
    take_up_wave(animation);
}

static int part_way(int from, int to, double share)
{
    return from + (int)lround((to - from) * fmin(fmax(share, 0), 1));
}

/* Each of these plays its act up to the present, and returns true if it has begun the next. */

static bool play_drive(struct animation *animation)
{
    struct command pose = animation->from;

    pose.drive =
        part_way(animation->from.drive, animation->goal.drive, elapsed(animation) / DRIVE_MS);
    animation_pose(animation, &pose, animation->charge);
    if (pose.drive != animation->goal.drive)
        return false;
    begin(animation, ACT_MIME);
    return true;
}

static bool play_mime(struct animation *animation)
{
    struct command pose = animation->goal;
    double time = elapsed(animation),
           charging = (time - TURN_BARREL_MS) / (MIME_MS - TURN_BARREL_MS);

    if (!animation->miming || time >= MIME_MS) {
        fire(animation);
        return true;
    }
    pose.angle = part_way(animation->from.angle, animation->goal.angle, time / TURN_BARREL_MS);
    pose.power = animation->from.power;
    animation_pose(animation, &pose,
                   charging < 0 ? NOT_CHARGING : part_way(0, animation->goal.power, charging));
    return false;
}

static int last_tick(const struct turn *turn)
{
    int last = 0;

    for (int i = 0; i < turn->leg_count; i++)
        if (turn->legs[i].wave == turn->wave)
            last = max(last, turn->legs[i].start + turn->legs[i].count - 1);
    for (int i = 0; i < turn->detonation_count; i++)
        if (turn->detonations[i].wave == turn->wave)
            last = max(last, turn->detonations[i].tick);
    return last;
}

/* The tick to show. What burrows on after all else has landed gets a second at most. */
static double flight_tick(const struct animation *animation)
{
    const struct turn *turn = &animation->turn;
    double tick = elapsed(animation) * TICKS_PER_SECOND / 1000 - 1;
    int landed = 0;

    for (int i = 0; i < turn->leg_count; i++)
        if (turn->legs[i].wave == turn->wave && turn->legs[i].motion != MOTION_BURROW)
            landed = max(landed, turn->legs[i].start + turn->legs[i].count - 1);

    double haste = fmax(1, (double)(last_tick(turn) - landed) / TICKS_PER_SECOND);
    return tick <= landed ? tick : landed + (tick - landed) * haste;
}

static bool play_flight(struct animation *animation)
{
    struct turn *turn = &animation->turn;
    double tick = flight_tick(animation);

    for (int i = 0; i < turn->detonation_count; i++) {
        const struct detonation *detonation = &turn->detonations[i];

        if (detonation->wave == turn->wave && detonation->tick > animation->tick &&
            detonation->tick <= tick) {
            effects_detonation(&animation->effects, animation->match.setup.rules, turn, detonation,
                               animation->now);
            animation->landed_at = animation->now;
        }
    }
    animation->tick = tick;
    if (tick < last_tick(turn))
        return false;
    turn_advance(turn, &animation->match);
    notice_ground(animation);
    tell_events(animation);
    take_up_wave(animation);
    return true;
}

static void settle_once(struct animation *animation)
{
    int64_t moved = animation->turn.settling.moved;

    turn_advance(&animation->turn, &animation->match);
    animation->steps_paid += animation->turn.settling.moved - moved >= VISIBLE_MOVES;
}

static bool play_collapse(struct animation *animation)
{
    double seconds = fmax(elapsed(animation) - CRATER_MS, 0) / 1000;
    double due = FIRST_STEPS_PER_SECOND * expm1(collapse_growth * seconds) / collapse_growth;

    while (animation->turn.stage == TURN_SETTLING && animation->steps_paid < due)
        settle_once(animation);
    notice_ground(animation);
    if (animation->turn.stage == TURN_SETTLING)
        return false;
    begin(animation, ACT_FALL);
    return true;
}

static bool supported(const struct ground *ground, struct place at)
{
    for (int dx = -TANK_HALF_WIDTH / CELL_UNITS; dx <= TANK_HALF_WIDTH / CELL_UNITS; dx++)
        if (ground_filled(ground, (int)at.x + dx, (int)at.y))
            return true;
    return false;
}

/* The rules drop a tank once the ground rests. Here it sinks with the ground, but never too far. */
static void sink(struct animation *animation, struct figure *figure, double seconds)
{
    double limit = figure->at.y;

    figure->speed += GRAVITY * seconds;
    if (figure->floating)
        figure->speed = fmin(figure->speed, FLOATING_SPEED);
    limit = fmin(limit + figure->speed * seconds, figure->floor);
    while (figure->at.y < limit) {
        if (animation->act == ACT_COLLAPSE && supported(&animation->match.ground, figure->at)) {
            figure->speed = 0;
            return;
        }
        figure->at.y = fmin(floor(figure->at.y) + 1, limit);
    }
}

static void tell_outcome(struct animation *animation)
{
    struct recap recap;
    char line[NARRATION_SIZE];

    recap_turn(&recap, &animation->turn, &animation->match);
    narration_outcome(line, &animation->names, &recap);
    tell(animation, line);
    if (narration_missed(&recap)) {
        struct place at = animation->figures[recap.target].at;
        int away = at.x < animation->figures[recap.slot].at.x ? -1 : 1;

        at.x += (double)away * recap.long_px * PIXEL_UNITS / CELL_UNITS;
        at.y = min(ground_top(&animation->match.ground, clamp((int)at.x, 0, GRID_WIDTH - 1)),
                   GRID_HEIGHT - 1);
        narration_range(line, &recap);
        effects_caption(&animation->effects, at, INK_TEXT, line, animation->now);
    }
}

static bool play_fall(struct animation *animation)
{
    int count = animation->match.setup.player_count;

    for (int slot = 0; slot < count && !animation->hurried; slot++)
        if (animation->figures[slot].at.y < animation->figures[slot].floor)
            return false;
    while (animation->turn.stage < TURN_CLOSING)
        turn_advance(&animation->turn, &animation->match);
    for (int slot = 0; slot < count; slot++)
        animation->figures[slot] = (struct figure){.at = place_of(animation->match.tanks[slot].at)};
    tell_events(animation);
    tell_outcome(animation);
    begin(animation, ACT_BREATH);
    return true;
}

static bool play_breath(struct animation *animation)
{
    char line[NARRATION_SIZE];

    if (elapsed(animation) < BREATH_MS)
        return false;
    while (turn_advance(&animation->turn, &animation->match))
        continue;
    if (animation->match.phase != PHASE_ROUND) {
        narration_round(line, &animation->names, &animation->match, animation->match.round,
                        &animation->match.result);
        tell(animation, line);
    }
    rest(animation);
    return true;
}

static bool play(struct animation *animation)
{
    static bool (*const acts[])(struct animation *) = {
        [ACT_DRIVE] = play_drive,       [ACT_MIME] = play_mime, [ACT_FLIGHT] = play_flight,
        [ACT_COLLAPSE] = play_collapse, [ACT_FALL] = play_fall, [ACT_BREATH] = play_breath,
    };

    return animation_busy(animation) && acts[animation->act](animation);
}

void animation_advance(struct animation *animation, double milliseconds)
{
    animation->now += milliseconds;
    if (animation->act == ACT_COLLAPSE || animation->act == ACT_FALL)
        for (int slot = 0; slot < animation->match.setup.player_count; slot++)
            sink(animation, &animation->figures[slot], milliseconds / 1000);
    while (play(animation))
        continue;
}

void animation_skip(struct animation *animation)
{
    animation->hurried = animation_busy(animation);
    animation_advance(animation, 0);
}

void animation_step(struct animation *animation)
{
    if (animation->act == ACT_COLLAPSE && animation->turn.stage == TURN_SETTLING) {
        settle_once(animation);
        notice_ground(animation);
    } else if (animation_busy(animation) && animation->act < ACT_COLLAPSE) {
        animation->hurried = true;
        while (animation->act < ACT_COLLAPSE)
            play(animation);
        animation->hurried = false;
        animation->effects.blast_count = 0;
    } else {
        animation_skip(animation);
    }
}
