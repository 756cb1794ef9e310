#include "view/stage.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/arith.h"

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

struct stage *stage_new(const struct cast *cast)
{
    struct stage *stage = xcalloc(1, sizeof *stage);

    stage->cast = *cast;
    return stage;
}

static void tell(struct stage *stage, const char *line)
{
    if (!*line)
        return;
    if (stage->line_count == STAGE_LINES)
        memmove(stage->lines, stage->lines + 1, (size_t)--stage->line_count * STORY_SIZE);
    text_format(stage->lines[stage->line_count++], STORY_SIZE, "%s", line);
}

void stage_say(struct stage *stage, const char *text)
{
    stage->line_count = 0;
    tell(stage, text);
}

static void begin(struct stage *stage, enum act act)
{
    stage->act = act;
    stage->act_began = stage->now;
}

static double elapsed(const struct stage *stage)
{
    return stage->hurried ? INFINITY : stage->now - stage->act_began;
}

static void show_players(struct stage *stage)
{
    for (int slot = 0; slot < stage->match.setup.player_count; slot++)
        stage->figures[slot].player = stage->match.players[slot];
}

static void rest(struct stage *stage)
{
    const struct player *next = &stage->match.players[max(stage->match.active, 0)];

    begin(stage, ACT_REST);
    stage->hurried = false;
    for (int slot = 0; slot < stage->match.setup.player_count; slot++)
        stage->figures[slot] = (struct figure){.at = place_of(stage->match.players[slot].at)};
    show_players(stage);
    stage->pose = (struct command){next->angle, next->power, next->weapon, 0, 0};
    stage->charge = NOT_CHARGING;
    stage->route.cells = 0;
}

void stage_calm(struct stage *stage)
{
    stage->effects = (struct effects){0};
    stage->fired_at = stage->landed_at = -INFINITY;
    for (int i = 0; i < PATCHES_ACROSS; i++)
        stage->plumes[i].when = -INFINITY;
}

void stage_set(struct stage *stage, const struct match *match)
{
    stage->match = *match;
    memset(&stage->weather, 0, sizeof stage->weather);
    trails_clear(&stage->trails);
    stage->line_count = 0;
    stage_calm(stage);
    rest(stage);
}

void stage_buy(struct stage *stage, int slot, int ware)
{
    match_buy(&stage->match, slot, ware);
    show_players(stage);
}

void stage_begin_round(struct stage *stage)
{
    char line[STORY_SIZE];

    match_begin_round(&stage->match);
    trails_clear(&stage->trails);
    stage_calm(stage);
    rest(stage);
    text_format(line, sizeof line, "Round %d begins. %s shoots first.", stage->match.round,
                stage->cast.names[stage->match.active]);
    stage_say(stage, line);
}

void stage_pose(struct stage *stage, const struct command *command, int charge)
{
    const struct match *match = &stage->match;
    struct point at = match->players[match->active].at;

    if (command->drive != stage->pose.drive)
        tank_route(match, match->active, command->drive, &stage->route);
    for (int i = 0; i < stage->route.cells; i++)
        if (stage->route.way[i].y < GRID_HEIGHT * CELL_UNITS)
            at = stage->route.way[i];
    if (stage->route.cells > 0 && !stage->route.out_of_map)
        at = stage->route.end;
    stage->figures[match->active].at = place_of(at);
    stage->pose = *command;
    stage->charge = charge;
}

void stage_shoot(struct stage *stage, const struct recap *recap, const struct match *after,
                 bool mime)
{
    for (int slot = 0; slot < after->setup.player_count; slot++)
        stage->figures[slot].floor = place_of(after->players[slot].at).y;
    for (int i = 0; i < recap->event_count; i++)
        if (recap->events[i].kind == EVENT_PARACHUTE)
            stage->figures[recap->events[i].slot].floating = true;
    stage->from = stage->pose;
    stage->goal = recap->command;
    stage->miming = mime;
    begin(stage, ACT_DRIVE);
}

static void tell_events(struct stage *stage)
{
    for (; stage->events_told < stage->turn.event_count; stage->events_told++) {
        const struct event *event = &stage->turn.events[stage->events_told];
        char line[STORY_SIZE];

        story_event(line, &stage->cast, stage->match.setup.rules, stage->turn.slot, event);
        tell(stage, line);
        if (event->slot != NOBODY)
            effects_event(&stage->effects, event, stage->figures[event->slot].at, stage->now);
    }
    show_players(stage);
}

static void mark_plumes(struct stage *stage)
{
    for (int y = GRID_HEIGHT - 1; y >= 0; y--) {
        uint64_t differs[ROW_WORDS];

        if (!ground_diff_row(&stage->ground_seen, &stage->match.ground, y, differs))
            continue;
        for (int x = 0; x < GRID_WIDTH; x += PATCH_CELLS)
            if (differs[x / 64] >> x % 64 & ((1 << PATCH_CELLS) - 1))
                stage->plumes[x / PATCH_CELLS] = (struct plume){y, stage->now};
    }
}

/* Weather follows from the turn's two ends alone, so it is the same however the turn was shown. */
static void notice_ground(struct stage *stage)
{
    stage->weather = stage->weather_before;
    weather_cut(&stage->weather, &stage->ground_before, &stage->match.ground);
    if (stage->act == ACT_COLLAPSE && !stage->hurried)
        mark_plumes(stage);
    stage->ground_seen = stage->match.ground;
}

static void take_up_wave(struct stage *stage)
{
    bool flying = stage->turn.stage == TURN_FLYING;

    stage->tick = -1;
    if (flying)
        trails_add_wave(&stage->trails, &stage->turn);
    begin(stage, flying ? ACT_FLIGHT : ACT_COLLAPSE);
}

static void fire(struct stage *stage)
{
    struct figure *shooter = &stage->figures[stage->match.active];
    struct command pose = stage->goal;

    pose.power = stage->from.power;
    stage_pose(stage, &pose, stage->goal.power);
    weather_pass_turn(&stage->weather);
    stage->weather_before = stage->weather;
    stage->ground_before = stage->match.ground;

    turn_begin(&stage->turn, &stage->match, &stage->goal);
    shooter->at = place_of(stage->match.players[stage->turn.slot].at);
    stage->route.cells = stage->line_count = stage->events_told = stage->steps_paid = 0;
    stage->fired_at = stage->now;
    stage->landed_at = -INFINITY;
    trails_begin(&stage->trails, &stage->turn);
    tell_events(stage);
    take_up_wave(stage);
}

static int part_way(int from, int to, double share)
{
    return from + (int)lround((to - from) * fmin(fmax(share, 0), 1));
}

/* Each of these plays its act up to the present, and returns true if it has begun the next. */

static bool play_drive(struct stage *stage)
{
    struct command pose = stage->from;

    pose.drive = part_way(stage->from.drive, stage->goal.drive, elapsed(stage) / DRIVE_MS);
    stage_pose(stage, &pose, stage->charge);
    if (pose.drive != stage->goal.drive)
        return false;
    begin(stage, ACT_MIME);
    return true;
}

static bool play_mime(struct stage *stage)
{
    struct command pose = stage->goal;
    double time = elapsed(stage), charging = (time - TURN_BARREL_MS) / (MIME_MS - TURN_BARREL_MS);

    if (!stage->miming || time >= MIME_MS) {
        fire(stage);
        return true;
    }
    pose.angle = part_way(stage->from.angle, stage->goal.angle, time / TURN_BARREL_MS);
    pose.power = stage->from.power;
    stage_pose(stage, &pose,
               charging < 0 ? NOT_CHARGING : part_way(0, stage->goal.power, charging));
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
static double flight_tick(const struct stage *stage)
{
    const struct turn *turn = &stage->turn;
    double tick = elapsed(stage) * TICKS_PER_SECOND / 1000 - 1;
    int landed = 0;

    for (int i = 0; i < turn->leg_count; i++)
        if (turn->legs[i].wave == turn->wave && turn->legs[i].motion != MOTION_BURROW)
            landed = max(landed, turn->legs[i].start + turn->legs[i].count - 1);

    double haste = fmax(1, (double)(last_tick(turn) - landed) / TICKS_PER_SECOND);
    return tick <= landed ? tick : landed + (tick - landed) * haste;
}

static bool play_flight(struct stage *stage)
{
    struct turn *turn = &stage->turn;
    double tick = flight_tick(stage);

    for (int i = 0; i < turn->detonation_count; i++) {
        const struct detonation *detonation = &turn->detonations[i];

        if (detonation->wave == turn->wave && detonation->tick > stage->tick &&
            detonation->tick <= tick) {
            effects_detonation(&stage->effects, stage->match.setup.rules, turn, detonation,
                               stage->now);
            stage->landed_at = stage->now;
        }
    }
    stage->tick = tick;
    if (tick < last_tick(turn))
        return false;
    turn_advance(turn, &stage->match);
    notice_ground(stage);
    tell_events(stage);
    take_up_wave(stage);
    return true;
}

static void settle_once(struct stage *stage)
{
    int64_t moved = stage->turn.settling.moved;

    turn_advance(&stage->turn, &stage->match);
    stage->steps_paid += stage->turn.settling.moved - moved >= VISIBLE_MOVES;
}

static bool play_collapse(struct stage *stage)
{
    double seconds = fmax(elapsed(stage) - CRATER_MS, 0) / 1000;
    double due = FIRST_STEPS_PER_SECOND * expm1(collapse_growth * seconds) / collapse_growth;

    while (stage->turn.stage == TURN_SETTLING && stage->steps_paid < due)
        settle_once(stage);
    notice_ground(stage);
    if (stage->turn.stage == TURN_SETTLING)
        return false;
    begin(stage, ACT_FALL);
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
static void sink(struct stage *stage, struct figure *figure, double seconds)
{
    double limit = figure->at.y;

    figure->speed += GRAVITY * seconds;
    if (figure->floating)
        figure->speed = fmin(figure->speed, FLOATING_SPEED);
    limit = fmin(limit + figure->speed * seconds, figure->floor);
    while (figure->at.y < limit) {
        if (stage->act == ACT_COLLAPSE && supported(&stage->match.ground, figure->at)) {
            figure->speed = 0;
            return;
        }
        figure->at.y = fmin(floor(figure->at.y) + 1, limit);
    }
}

static void tell_outcome(struct stage *stage)
{
    struct recap recap;
    char line[STORY_SIZE];

    recap_turn(&recap, &stage->turn, &stage->match);
    story_outcome(line, &stage->cast, &recap);
    tell(stage, line);
    if (story_missed(&recap)) {
        struct place at = stage->figures[recap.target].at;
        int away = at.x < stage->figures[recap.slot].at.x ? -1 : 1;

        at.x += (double)away * recap.long_px * PIXEL_UNITS / CELL_UNITS;
        at.y = min(ground_top(&stage->match.ground, clamp((int)at.x, 0, GRID_WIDTH - 1)),
                   GRID_HEIGHT - 1);
        story_range(line, &recap);
        effects_caption(&stage->effects, at, INK_TEXT, line, stage->now);
    }
}

static bool play_fall(struct stage *stage)
{
    int count = stage->match.setup.player_count;

    for (int slot = 0; slot < count && !stage->hurried; slot++)
        if (stage->figures[slot].at.y < stage->figures[slot].floor)
            return false;
    while (stage->turn.stage < TURN_CLOSING)
        turn_advance(&stage->turn, &stage->match);
    for (int slot = 0; slot < count; slot++)
        stage->figures[slot] = (struct figure){.at = place_of(stage->match.players[slot].at)};
    tell_events(stage);
    tell_outcome(stage);
    begin(stage, ACT_BREATH);
    return true;
}

static bool play_breath(struct stage *stage)
{
    char line[STORY_SIZE];

    if (elapsed(stage) < BREATH_MS)
        return false;
    while (turn_advance(&stage->turn, &stage->match))
        continue;
    if (stage->match.phase != PHASE_ROUND) {
        story_round(line, &stage->cast, &stage->match, stage->match.round, &stage->match.result);
        tell(stage, line);
    }
    rest(stage);
    return true;
}

static bool play(struct stage *stage)
{
    static bool (*const acts[])(struct stage *) = {
        [ACT_DRIVE] = play_drive,       [ACT_MIME] = play_mime, [ACT_FLIGHT] = play_flight,
        [ACT_COLLAPSE] = play_collapse, [ACT_FALL] = play_fall, [ACT_BREATH] = play_breath,
    };

    return stage_busy(stage) && acts[stage->act](stage);
}

void stage_advance(struct stage *stage, double milliseconds)
{
    stage->now += milliseconds;
    if (stage->act == ACT_COLLAPSE || stage->act == ACT_FALL)
        for (int slot = 0; slot < stage->match.setup.player_count; slot++)
            sink(stage, &stage->figures[slot], milliseconds / 1000);
    while (play(stage))
        continue;
}

void stage_skip(struct stage *stage)
{
    stage->hurried = stage_busy(stage);
    stage_advance(stage, 0);
}

void stage_step(struct stage *stage)
{
    if (stage->act == ACT_COLLAPSE && stage->turn.stage == TURN_SETTLING) {
        settle_once(stage);
        notice_ground(stage);
    } else if (stage_busy(stage) && stage->act < ACT_COLLAPSE) {
        stage->hurried = true;
        while (stage->act < ACT_COLLAPSE)
            play(stage);
        stage->hurried = false;
        stage->effects.blast_count = 0;
    } else {
        stage_skip(stage);
    }
}
