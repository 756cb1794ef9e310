#include "screens/battle/tutorial.h"

#include "app/prefs.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "sim/field/flood.h"
#include "sim/supports/supports.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "view/dangers.h"
#include "view/mode_view.h"

#include <stdlib.h>

/* An empty file in the state directory says that the lessons, or one tip, have been seen. */
static const char lessons_marker[] = "hints-seen";

static const struct {
    const char *marker, *sentence;
    enum action keys[2];
} tips[TIPS] = {
    [TIP_LIQUID] = {"tips/liquid",
                    N_("Get out now, or it will hurt at every turn. %1$s and %2$s jump."),
                    {ACTION_JUMP_LEFT, ACTION_JUMP_RIGHT}},
    [TIP_WADE] = {"tips/liquid",
                  N_("Get out now, or it will hurt at every turn. %1$s and %2$s drive."),
                  {ACTION_DRIVE_LEFT, ACTION_DRIVE_RIGHT}},
    [TIP_FLOOD] = {"tips/flood",
                   N_("The flood will rise to the dashed line, and go on. Head for high ground."),
                   {0}},
    [TIP_BURIED] = {"tips/buried",
                    N_("You dig out by yourself, but that is your move. You can still fire."),
                    {0}},
    [TIP_THREAT] =
        {"tips/threat",
         N_("A shot at your X costs you the HP by your name. %1$s and %2$s drive you clear."),
         {ACTION_DRIVE_LEFT, ACTION_DRIVE_RIGHT}},
    [TIP_DAM] = {"tips/ground",
                 N_("Shoot an enemy's X, and what it holds comes down: that beats a plain hit."),
                 {0}},
    [TIP_MOVE] =
        {"tips/move",
         N_("They are finding your range. %1$s and %2$s drive, for free, before you fire."),
         {ACTION_DRIVE_LEFT, ACTION_DRIVE_RIGHT}},
    [TIP_SKILL] = {"tips/skill",
                   N_("Press %1$s to add your class's skill to this turn."),
                   {ACTION_SKILL}},
    [TIP_CRATE] =
        {"tips/crate",
         N_("A crate has landed. Drive or jump (%1$s %2$s) onto it to take what it holds."),
         {ACTION_JUMP_LEFT, ACTION_JUMP_RIGHT}},
};

void tutorial_init(struct tutorial *tutorial)
{
    *tutorial = (struct tutorial){.lesson = prefs_is_marked(lessons_marker) ? TUTORIAL_DONE
                                                                            : TUTORIAL_ANGLE};
}

static bool any_opponent(const struct match *match,
                         bool (*holds)(const struct match *match, int slot))
{
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive && match_opposed(match, slot, match->active) &&
            holds(match, slot))
            return true;
    return false;
}

static bool has_shot_at_player(const struct match *match, int slot)
{
    return match->rangings[slot][match->active].found > 0;
}

static bool is_under_threat(const struct match *match, int slot)
{
    struct supports *supports = xcalloc(1, sizeof *supports);

    supports_find(supports, match);

    struct point at = match->tanks[slot].at;
    int worst = supports_worst(supports, match, slot, at);
    struct peril peril =
        worst == NO_SUPPORT ? (struct peril){0} : supports_peril(supports, match, worst, slot, at);

    free(supports);
    return peril_harm(&peril) >= DANGER_LEAST_HARM;
}

static bool has_crate(const struct match *match)
{
    for (int i = MAX_PLAYERS; i < MAX_TANKS; i++)
        if (match->tanks[i].alive &&
            match->setup.rules->objects[match->tanks[i].type].content_count > 0)
            return true;
    return false;
}

void tutorial_choose_tip(struct tutorial *tutorial, const struct match *match)
{
    const struct tank *tank = &match->tanks[match->active];
    bool can_learn = tutorial->lesson == TUTORIAL_DONE;
    bool drives = tank_trait(match, match->active, TRAIT_DRIVE) > 0 && !tank->buried;
    bool can_leave_liquid = drives && tank_liquid(match, tank->at) != EMPTY;
    bool can_learn_signs = can_learn && match->setup.rules->ground.crush_harm > 0 &&
                           !mode_view(match->setup.mode)->hides_dangers;
    const bool matters[TIPS] = {
        [TIP_LIQUID] = can_leave_liquid && tank_trait(match, match->active, TRAIT_JUMPS) > 0,
        [TIP_WADE] = can_leave_liquid,
        [TIP_FLOOD] = flood_turns_left(match) >= 0,
        [TIP_BURIED] = tank->buried && match->setup.rules->ground.dig_first,
        [TIP_THREAT] = can_learn_signs && drives && !prefs_is_marked(tips[TIP_THREAT].marker) &&
                       is_under_threat(match, match->active),
        [TIP_DAM] = can_learn_signs && !prefs_is_marked(tips[TIP_DAM].marker) &&
                    any_opponent(match, is_under_threat),
        [TIP_MOVE] = can_learn && drives && any_opponent(match, has_shot_at_player),
        [TIP_SKILL] =
            can_learn && tank_skill(match, match->active) >= 0 && tank->skill_phase == SKILL_READY,
        [TIP_CRATE] = can_learn && drives && has_crate(match),
    };

    tutorial->has_fired = tank->last_weapon >= 0;
    tutorial->tip = TIP_NONE;
    for (enum tip tip = TIP_NONE + 1; tip < TIPS && tutorial->tip == TIP_NONE; tip++) {
        if (tank->alive && matters[tip] && !prefs_is_marked(tips[tip].marker)) {
            tutorial->tip = tip;
            prefs_mark(tips[tip].marker);
        }
    }
}

void tutorial_note(struct tutorial *tutorial, enum lesson done)
{
    if (done == TUTORIAL_FIRE)
        tutorial->tip = TIP_NONE;
    if (tutorial->lesson == TUTORIAL_CORRECT && done == TUTORIAL_FIRE && tutorial->has_fired) {
        tutorial->lesson = TUTORIAL_DONE;
        prefs_mark(lessons_marker);
    } else if (done == TUTORIAL_WATCH ? tutorial->lesson == done : tutorial->lesson <= done) {
        tutorial->lesson = (enum lesson)(done + 1);
    }
}

/* Returns NULL if there is nothing to say. The sentence takes the names of both keys. */
static const char *lesson_sentence(enum lesson lesson, bool taps, bool charge_only,
                                   enum action keys[2])
{
    static const char *const charging[2][2] = {
        {N_("Hold %1$s to charge, and let go at the pin. Or %2$s fires at the pin."),
         N_("Hold %1$s to charge, and let go at the pin.")},
        {N_("Tap %1$s to charge, and again at the pin. Or %2$s fires at the pin."),
         N_("Tap %1$s to charge, and again at the pin.")},
    };

    switch (lesson) {
    case TUTORIAL_ANGLE:
        keys[0] = ACTION_AIM_LEFT;
        keys[1] = ACTION_AIM_RIGHT;
        return N_("%1$s and %2$s turn your barrel.");
    case TUTORIAL_PIN:
        keys[0] = ACTION_PIN_UP;
        keys[1] = ACTION_PIN_DOWN;
        return N_("%1$s and %2$s move the pin ▼ to the power that you want.");
    case TUTORIAL_FIRE:
        keys[0] = ACTION_CHARGE;
        keys[1] = ACTION_FIRE;
        return charging[taps][charge_only];
    case TUTORIAL_WATCH:
        return N_("Watch the ground collapse: falls and burial hurt too.");
    case TUTORIAL_CORRECT:
        return N_("Your last trail shows its angle and power. Correct it, and mind the wind.");
    case TUTORIAL_DONE:
        break;
    }
    return NULL;
}

void tutorial_describe(const struct tutorial *tutorial, const struct app *app, bool charge_only,
                       char text[NARRATION_SIZE])
{
    enum action keys[2] = {tips[tutorial->tip].keys[0], tips[tutorial->tip].keys[1]};
    const char *sentence = tips[tutorial->tip].sentence;
    enum lesson lesson = tutorial->lesson == TUTORIAL_CORRECT && !tutorial->has_fired
                             ? TUTORIAL_FIRE
                             : tutorial->lesson;
    char first[KEY_NAME_SIZE];

    *text = '\0';
    if (!sentence)
        sentence = lesson_sentence(lesson, app->settings.tap_to_fire, charge_only, keys);
    if (!sentence)
        return;
    text_format(first, sizeof first, "%s", app_key_name(app, keys[0]));
    text_format(text, NARRATION_SIZE, _(sentence), first, app_key_name(app, keys[1]));
}
