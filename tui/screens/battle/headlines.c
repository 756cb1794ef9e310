#include "screens/battle/headlines.h"

#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "screens/battle/by_days.h"
#include "screens/battle/coach.h"
#include "screens/battle/mode_battle.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"
#include "view/mode_view.h"

/* What a room is held up by, if that is not plain to see. */
static bool describe_wait(const struct battle *battle, char text[NARRATION_SIZE])
{
    const struct match_source *source = battle->source;
    const struct game *game = source->game;
    char names[NARRATION_SIZE] = "";

    *text = '\0';
    if (source->paused) {
        text_format(text, NARRATION_SIZE,
                    source->ops->pause ? _("The room is paused until you press %s")
                                       : _("The room is paused"),
                    app_key_name(battle->screen.app, ACTION_HOLD_CLOCK));
        return true;
    }
    if (battle_hooks(battle)->wait_text && source->shared && game->match.phase == PHASE_SHOP) {
        text_format(text, NARRATION_SIZE, "%s", _(battle_hooks(battle)->wait_text));
        return true;
    }
    if (!source->shared || game->match.phase != PHASE_SHOP ||
        battle->field.animation->match.phase != PHASE_SHOP)
        return false;
    for (int slot = 0; slot < game->header.seat_count; slot++) {
        if (game_awaits(game, slot) && !(source->mine >> slot & 1) && !*game->ai[slot])
            text_append(names, sizeof names, "%s%s", *names ? ", " : "",
                        battle->field.animation->names.names[slot]);
    }
    if (*names)
        text_format(text, NARRATION_SIZE,
                    game->header.no_shop ? _("Still choosing: %s") : _("Still shopping: %s"),
                    names);
    return *text;
}

/* Tells the active player what they have been dealt, until they fire, or what their wreck can do.
 */
static void describe_hand(const struct match *match, char text[NARRATION_SIZE])
{
    const struct rules *rules = match->setup.rules;
    const struct tank_class *own_class = tank_class(match, match->active);
    char hand[NARRATION_SIZE] = "";

    if (wreck_fires(match, match->active)) {
        text_format(text, NARRATION_SIZE, _("Your wreck fires on. %s"),
                    D_(rules->weapons[rules->wreck_weapon].shop_item.blurb));
        return;
    }
    if (match->tanks[match->active].last_weapon >= 0)
        return;
    if (rules->deal.classes && own_class)
        text_format(text, NARRATION_SIZE, _("Your tank: %s."), D_(own_class->kit.title));
    for (int weapon = 1; rules->deal.weapons > 0 && weapon < rules->weapon_count; weapon++)
        if (match_stock(match, match->active, weapon) != 0)
            text_append(hand, sizeof hand, "%s%s", *hand ? ", " : "",
                        D_(rules->weapons[weapon].shop_item.title));
    if (*hand) {
        text_append(text, NARRATION_SIZE, "%s", *text ? " " : "");
        text_append(text, NARRATION_SIZE, _("Your weapons: %s."), hand);
    }
}

static int height_of(const char *text, int width)
{
    return prose_height(text, width - 2);
}

/*
 * The bonus shares the goal's row if it can. The turn's headline and a hint soon go, and are always
 * shown. Of the others, those after the first two must keep within a share of the screen.
 */
static void fit(struct headlines *headlines, struct rect screen)
{
    enum { ALWAYS_SHOWN = 2, ROWS_TO_A_HEADLINE = 9 };
    char *goal = headlines->texts[HEADLINE_GOAL], *bonus = headlines->texts[HEADLINE_BONUS];
    int shown = 0, rows = 0;

    if (*bonus && text_width(goal) + 1 + text_width(bonus) <= screen.width - 2) {
        text_append(goal, NARRATION_SIZE, " %s", bonus);
        *bonus = '\0';
    }
    for (int kind = 0; kind < HEADLINE_KINDS; kind++) {
        char *text = headlines->texts[kind];

        if (kind == HEADLINE_TURN || kind == HEADLINE_HINT || !*text)
            continue;
        rows += height_of(text, screen.width);
        if (++shown > ALWAYS_SHOWN && rows > screen.height / ROWS_TO_A_HEADLINE)
            *text = '\0';
    }
}

void headlines_gather(struct headlines *headlines, const struct battle *battle, struct rect screen,
                      int64_t now)
{
    const struct animation *animation = battle->field.animation;
    const struct mode_view *view = mode_view(animation->match.setup.mode);
    int slot = headlines->slot = animation->match.active;
    struct tank_words words = {0};
    bool aiming = battle_aiming(battle);
    bool watches_own_shot =
        battle->fired && battle->aimed_turn == animation->match.turn && animation_fired(animation);

    if (aiming && now < battle->banner_until)
        text_format(headlines->texts[HEADLINE_TURN], NARRATION_SIZE,
                    _("%1$s  %2$s, your turn  %3$s"), player_style_shape(slot),
                    animation->names.names[slot], player_style_shape(slot));
    if (aiming && view->tell_goal)
        view->tell_goal(headlines->texts[HEADLINE_GOAL], &animation->match);
    else if (coach_subject(battle) != NOBODY)
        coach_advise(battle, headlines->texts[HEADLINE_GOAL]);
    else if (aiming)
        describe_hand(&animation->match, headlines->texts[HEADLINE_GOAL]);
    if (aiming && view->tell_bonus)
        view->tell_bonus(headlines->texts[HEADLINE_BONUS], &animation->match);
    if (aiming && view->word_tank && view->word_tank(&words, animation, slot) && words.fatal)
        text_format(headlines->texts[HEADLINE_THREAT], NARRATION_SIZE, "%s",
                    _("† Here you will be destroyed. Move, or stop the attack. †"));
    else if (aiming && view->tell_threat)
        view->tell_threat(headlines->texts[HEADLINE_THREAT], &animation->match);
    by_days_describe_note(battle, headlines->texts[HEADLINE_NOTE]);
    if (!by_days_describe_wait(battle, now, headlines->texts[HEADLINE_WAIT]) &&
        !describe_wait(battle, headlines->texts[HEADLINE_WAIT]) && (aiming || watches_own_shot))
        tutorial_describe(&battle->tutorial, battle->screen.app,
                          battle->source->game->header.charge_only,
                          headlines->texts[HEADLINE_HINT]);
    fit(headlines, screen);
}

int headlines_height(const struct headlines *headlines, int width)
{
    int rows = 0;

    for (int kind = 0; kind < HEADLINE_KINDS; kind++)
        rows += height_of(headlines->texts[kind], width);
    return rows;
}

void headlines_draw(const struct headlines *headlines, struct canvas *canvas, struct rect field)
{
    const struct pen pens[HEADLINE_KINDS] = {
        [HEADLINE_TURN] = {player_style_ink(headlines->slot), INK_SKY, ATTR_BOLD | ATTR_REVERSE},
        [HEADLINE_GOAL] = {INK_ACCENT, INK_BAR, ATTR_BOLD},
        [HEADLINE_THREAT] = {INK_BAD, INK_BAR, ATTR_BOLD},
        [HEADLINE_BONUS] = {INK_ACCENT, INK_BAR, 0},
        [HEADLINE_WAIT] = {INK_STRONG, INK_SKY, ATTR_REVERSE},
        [HEADLINE_NOTE] = {INK_GOOD, INK_SKY, ATTR_REVERSE},
        [HEADLINE_HINT] = {INK_ACCENT, INK_SKY, ATTR_REVERSE},
    };

    for (int kind = 0; kind < HEADLINE_KINDS; kind++) {
        field.height = height_of(headlines->texts[kind], field.width);
        if (kind == HEADLINE_TURN)
            canvas_fill(canvas, field, pens[kind], ' ');
        prose_draw_centred(canvas, field, pens[kind], headlines->texts[kind]);
        field.y += field.height;
    }
}
