/* Plays a turn by the animation's clock: the move, the aim, the flight and the collapse. */
#include "base/arith.h"
#include "ground/planes.h"
#include "sim/tanks/tank.h"
#include "view/animation/animation_private.h"
#include "view/animation/sinking.h"
#include "view/mode_view.h"

/* Milliseconds. */
enum { MOVE_MS = 700, TURN_BARREL_MS = 500, AIM_MS = 1000, CRATER_MS = 150, PAUSE_MS = 600 };
enum { LAST_LOOK_MS = 500 }; /* before a hurried turn, in which the last one can still be read */

enum {
    TICKS_PER_SECOND = 48,
    TRIP_POINTS_PER_SECOND = 130, /* for a long way */
    FIRST_STEPS_PER_SECOND = 100,
    VISIBLE_MOVES = 4, /* a step that moves fewer cells takes no time */
    ROLL_STEPS = 20,   /* a roll takes a layer off a slope, and is shown for this many steps */
};

/*
 * A collapse is shown ever faster: its steps a second grow by the factor e to this power each
 * second. So 12,000 steps take `longest_collapse` seconds, and whatever is left then takes no time.
 */
static const double collapse_growth = 1.35, longest_collapse = 3.8;

static double elapsed(const struct animation *animation)
{
    return animation->skipping ? INFINITY : animation->now - animation->state_began;
}

/* The story sums the turn up so far, and so is written again at each stage. */
static void tell_events(struct animation *animation)
{
    const struct turn *turn = &animation->turn;

    animation_refresh(animation);
    for (; animation->events_told < turn->event_count; animation->events_told++) {
        const struct event *event = &turn->events[animation->events_told];
        struct event shown = story_shown_event(&animation->match, event);
        int tank = event->slot == NOBODY ? event->object : event->slot;

        if (event->kind == EVENT_ARRIVED)
            narration_name_tanks(&animation->names, &animation->match);
        effects_event(&animation->effects, &shown, animation->tanks[tank].at, animation->now);
    }
    story_of_turn(&animation->story, &animation->names, &animation->match, &animation->recap, turn,
                  &animation->ground_before);
    for (int i = 0; i < COUNT_OF(animation->held_over); i++)
        story_add(&animation->story, WEIGHT_KILL, animation->held_over[i].text);
}

/* Compares the ground's outline with that of the last frame, and marks the changes if `sliding`. */
static void follow_outline(struct animation *animation, bool sliding)
{
    for (int strip = 0; strip < GRID_WIDTH; strip += 64) {
        for (int y = GRID_HEIGHT - 1; y >= 0; y--) {
            int word = plane_word(strip, y);
            uint64_t filled = ground_filled_cells(&animation->match.ground, word);
            uint64_t differs = sliding ? filled ^ animation->filled_seen[word] : 0;

            animation->filled_seen[word] = filled;
            for (int x = strip; differs; x += PATCH_CELLS, differs >>= PATCH_CELLS)
                if (differs & PATCH_BITS)
                    animation->slides[x / PATCH_CELLS] = (struct slide){y, animation->now};
        }
    }
}

/* The ground's age follows from the turn's start and end alone, however the turn was shown. */
static void notice_ground(struct animation *animation)
{
    animation->ground_age = animation->ground_age_before;
    ground_age_cut(&animation->ground_age, &animation->ground_before, &animation->match.ground);
    follow_outline(animation, animation->state == ANIMATION_COLLAPSE && !animation->skipping);
}

static void take_up_stage(struct animation *animation)
{
    enum turn_stage stage = animation->turn.stage;

    animation->tick = -1;
    animation->steps_shown = 0;
    if (stage == TURN_FLYING) {
        trails_add_wave(&animation->trails, &animation->turn);
        if (!animation->skipping)
            effects_splashes(&animation->effects, &animation->turn, &animation->match.ground,
                             animation->now, 1000.0 / TICKS_PER_SECOND);
    }
    animation_enter(animation, stage == TURN_FLYING     ? ANIMATION_FLIGHT
                               : stage == TURN_THROWING ? ANIMATION_THROW
                                                        : ANIMATION_COLLAPSE);
}

/* A hurried turn comes before the last one's story can be read, so it repeats the harm in that. */
static void hold_over_story(struct animation *animation)
{
    const struct story *story = &animation->story;

    for (int i = 0; i < COUNT_OF(animation->held_over); i++)
        animation->held_over[i] =
            animation->hurried && i < story->count && story->sentences[i].weight >= WEIGHT_HARM
                ? story->sentences[i]
                : (struct sentence){0};
}

static void fire(struct animation *animation)
{
    struct command aim = animation->goal;

    aim.power = animation->from.power;
    animation_aim(animation, &aim, animation->goal.power);
    ground_age_pass_turn(&animation->ground_age);
    animation->ground_age_before = animation->ground_age;
    ground_copy(&animation->ground_before, &animation->match.ground);

    turn_begin(&animation->turn, &animation->match, &animation->goal);
    animation->trip.count = animation->trip_shown = 0;
    hold_over_story(animation);
    animation->story.count = animation->events_told = 0;
    animation->fired_at = animation->now;
    animation->landed_at = -INFINITY;
    animation->trails.only_own = mode_view(animation->match.setup.mode)->hides_trails;
    trails_begin(&animation->trails, &animation->turn);
    tell_events(animation);
    take_up_stage(animation);
}

static int part_way(int from, int to, double share)
{
    return from + (int)lround((to - from) * fmin(fmax(share, 0), 1));
}

/*
 * Each play_ function plays its part of a turn up to the present, and returns true if it has begun
 * the next part.
 */

static bool play_move(struct animation *animation)
{
    int count = animation->trip.count;
    double duration = fmax(MOVE_MS, count * 1000.0 / TRIP_POINTS_PER_SECOND);
    int points = part_way(0, count, elapsed(animation) / duration);

    if (points < count && !command_moves_alike(&animation->from, &animation->goal)) {
        animation_show_trip(animation, points);
        return false;
    }
    animation_show_trip(animation, count);
    animation_enter(animation, ANIMATION_AIM);
    return true;
}

static bool play_aim(struct animation *animation)
{
    struct command aim = animation->goal;
    double time = elapsed(animation),
           charging = (time - TURN_BARREL_MS) / (AIM_MS - TURN_BARREL_MS);

    if (animation->hurried && time < LAST_LOOK_MS)
        return false;
    if (!animation->shows_aiming || time >= AIM_MS) {
        fire(animation);
        return true;
    }
    aim.angle = part_way(animation->from.angle, animation->goal.angle, time / TURN_BARREL_MS);
    aim.power = animation->from.power;
    animation_aim(animation, &aim,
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

    double speed_up = fmax(1, (double)(last_tick(turn) - landed) / TICKS_PER_SECOND);
    return tick <= landed ? tick : landed + (tick - landed) * speed_up;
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
    if (tick < last_tick(turn) || animation->unconfirmed)
        return false;
    turn_advance(turn, &animation->match);
    if (!animation->skipping) /* or else the collapse that follows does */
        notice_ground(animation);
    tell_events(animation);
    take_up_stage(animation);
    return true;
}

static bool play_throw(struct animation *animation)
{
    struct turn *turn = &animation->turn;

    while (turn->stage == TURN_THROWING &&
           turn->throw_ticks < elapsed(animation) * TICKS_PER_SECOND / 1000)
        turn_advance(turn, &animation->match);
    tell_events(animation);
    if (turn->stage == TURN_THROWING)
        return false;
    take_up_stage(animation);
    return true;
}

/* Grows with every cell and every tank that moves. */
static int64_t movement_so_far(const struct animation *animation)
{
    int64_t sum = animation->turn.settling.moved + animation->turn.settling.flowed;

    for (int tank = 0; tank < MAX_TANKS; tank++)
        sum += (int64_t)animation->match.tanks[tank].at.y / CELL_UNITS * VISIBLE_MOVES;
    return sum;
}

static void settle_once(struct animation *animation)
{
    int64_t before = movement_so_far(animation);

    turn_advance(&animation->turn, &animation->match);
    if (movement_so_far(animation) - before >= VISIBLE_MOVES)
        animation->steps_shown += animation->turn.settling.rolled ? ROLL_STEPS : 1;
}

static bool play_collapse(struct animation *animation)
{
    double seconds = fmax(elapsed(animation) - CRATER_MS, 0) / 1000;
    double due = seconds < longest_collapse
                     ? FIRST_STEPS_PER_SECOND * expm1(collapse_growth * seconds) / collapse_growth
                     : INFINITY;

    if (animation->skipping && animation->skip_settling && animation->turn.stage == TURN_SETTLING)
        animation->skip_settling(animation->skip_context, &animation->turn, &animation->match);
    while (animation->turn.stage == TURN_SETTLING && animation->steps_shown < due)
        settle_once(animation);
    animation_refresh(animation);
    notice_ground(animation);
    if (animation->turn.stage == TURN_SETTLING)
        return false;
    animation_enter(animation, ANIMATION_FALL);
    return true;
}

static void tell_outcome(struct animation *animation)
{
    struct recap recap;
    char line[NARRATION_SIZE];

    recap_turn(&recap, &animation->turn, &animation->match);
    narration_outcome(line, &animation->names, &recap);
    if (narration_missed(&recap) || !story_tells_of_harm(&animation->story))
        story_add(&animation->story, WEIGHT_SHOT, line);
    if (narration_missed(&recap)) {
        struct place at = animation->tanks[recap.target].at;
        int away = at.x < animation->tanks[recap.slot].at.x ? -1 : 1;

        at.x += (double)away * recap.long_px * PIXEL_UNITS / CELL_UNITS;
        at.y -= (double)recap.high_px * PIXEL_UNITS / CELL_UNITS;
        narration_range(line, &recap);
        effects_caption(&animation->effects, at, INK_TEXT, line, animation->now);
    }
}

static bool play_fall(struct animation *animation)
{
    for (int tank = 0; tank < MAX_TANKS && !animation->skipping; tank++)
        if (animation->tanks[tank].at.y < animation->tanks[tank].floor)
            return false;
    turn_advance(&animation->turn, &animation->match);
    animation_show_at_rest(animation);
    tell_events(animation);
    if (turn_is_in_motion(&animation->turn)) {
        take_up_stage(animation);
    } else {
        tell_outcome(animation);
        effects_close_harm(&animation->effects, animation->now);
        animation_enter(animation, ANIMATION_PAUSE);
    }
    return true;
}

/* Shows the tanks that the mode has moved at the end of the turn, a `share` of their way along. */
static void show_marches(struct animation *animation, double share)
{
    double along = fmin(share, 1) * (MARCH_POINTS - 1);
    int point = min((int)along, MARCH_POINTS - 2);

    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const struct point *way = animation->turn.marches[slot].way;

        if (animation->turn.marched >> slot & 1)
            animation->tanks[slot].at =
                place_between(place_of(way[point]), place_of(way[point + 1]), along - point);
    }
}

static bool play_pause(struct animation *animation)
{
    char line[NARRATION_SIZE];

    show_marches(animation, elapsed(animation) / PAUSE_MS);
    if (elapsed(animation) < PAUSE_MS)
        return false;
    while (turn_advance(&animation->turn, &animation->match))
        continue;
    if (animation->match.phase != PHASE_ROUND) {
        narration_round(line, &animation->names, &animation->match, animation->match.round,
                        &animation->match.result);
        story_add(&animation->story, WEIGHT_RESULT, line);
    }
    if (animation->hurried)
        trails_drop_newest(&animation->trails);
    animation_become_idle(animation);
    return true;
}

static bool play(struct animation *animation)
{
    static bool (*const states[])(struct animation *) = {
        [ANIMATION_MOVE] = play_move,         [ANIMATION_THROW] = play_throw,
        [ANIMATION_AIM] = play_aim,           [ANIMATION_FLIGHT] = play_flight,
        [ANIMATION_COLLAPSE] = play_collapse, [ANIMATION_FALL] = play_fall,
        [ANIMATION_PAUSE] = play_pause,
    };

    return animation_busy(animation) && states[animation->state](animation);
}

/*
 * The time that the clock of a hurried turn shows after it has been watched for `watched`. It runs
 * true at first, and then ever faster: 20 seconds have passed by 4.2.
 */
static double hurried_time(double watched)
{
    enum { UNHURRIED_MS = 2400, DOUBLING_MS = 350 };
    double late = fmax(watched - UNHURRIED_MS, 0);

    return watched + late * late * late / (3.0 * DOUBLING_MS * DOUBLING_MS);
}

void animation_advance(struct animation *animation, double milliseconds)
{
    if (animation->hurried && animation_busy(animation) && animation->state != ANIMATION_PAUSE) {
        double before = hurried_time(animation->watched);

        animation->watched += milliseconds;
        milliseconds = hurried_time(animation->watched) - before;
    }
    animation->now += milliseconds;
    if (animation->state == ANIMATION_COLLAPSE || animation->state == ANIMATION_FALL)
        for (int tank = 0; tank < MAX_TANKS; tank++)
            sinking_advance(animation, &animation->tanks[tank], milliseconds / 1000);
    while (play(animation))
        continue;
}

void animation_skip(struct animation *animation)
{
    animation->skipping = animation_busy(animation);
    animation_advance(animation, 0);
}

void animation_step(struct animation *animation)
{
    if (animation->state == ANIMATION_COLLAPSE && animation->turn.stage == TURN_SETTLING) {
        settle_once(animation);
        animation_refresh(animation);
        notice_ground(animation);
    } else if (animation_busy(animation) && !animation_landed(animation)) {
        animation->skipping = true;
        while (!animation_landed(animation))
            play(animation);
        notice_ground(animation);
        animation->skipping = false;
        animation->effects.blast_count = 0;
    } else {
        animation_skip(animation);
    }
}
