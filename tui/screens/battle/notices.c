#include "screens/battle/notices.h"

#include "base/text.h"
#include "base/translate.h"
#include "canvas/prose.h"
#include "sim/mode.h"
#include "view/narration_run.h"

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
    if (game->header.mode->solo && source->shared && game->match.phase == PHASE_SHOP) {
        text_format(text, NARRATION_SIZE, "%s", _("The player is choosing the way ahead."));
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

void notices_gather(struct notices *notices, const struct battle *battle, int64_t now)
{
    const struct animation *animation = battle->field.animation;
    int slot = notices->slot = animation->match.active;
    bool aiming = battle_aiming(battle);
    bool watches_own_shot =
        battle->fired && battle->aimed_turn == animation->match.turn && animation_fired(animation);

    if (aiming && now < battle->banner_until)
        text_format(notices->texts[NOTICE_TURN], NARRATION_SIZE, _("%1$s  %2$s, your turn  %3$s"),
                    player_style_shape(slot), animation->names.names[slot],
                    player_style_shape(slot));
    if (aiming) {
        narration_goal(notices->texts[NOTICE_GOAL], &animation->match);
        narration_threat(notices->texts[NOTICE_THREAT], &animation->match);
    }
    if (!describe_wait(battle, notices->texts[NOTICE_WAIT]) && (aiming || watches_own_shot))
        tutorial_describe(&battle->tutorial, battle->screen.app,
                          battle->source->game->header.charge_only, notices->texts[NOTICE_HINT]);
}

static int height_of(const char *text, int width)
{
    return *text ? prose_height(text, width - 2) : 0;
}

int notices_height(const struct notices *notices, int width)
{
    int rows = 0;

    for (int kind = 0; kind < NOTICE_KINDS; kind++)
        rows += height_of(notices->texts[kind], width);
    return rows;
}

void notices_draw(const struct notices *notices, struct canvas *canvas, struct rect field)
{
    const struct pen pens[NOTICE_KINDS] = {
        [NOTICE_TURN] = {player_style_ink(notices->slot), INK_SKY, ATTR_BOLD | ATTR_REVERSE},
        [NOTICE_GOAL] = pen_bold(INK_ACCENT),
        [NOTICE_THREAT] = pen_bold(INK_BAD),
        [NOTICE_WAIT] = {INK_STRONG, INK_SKY, ATTR_REVERSE},
        [NOTICE_HINT] = {INK_ACCENT, INK_SKY, ATTR_REVERSE},
    };

    for (int kind = 0; kind < NOTICE_KINDS; kind++) {
        field.height = height_of(notices->texts[kind], field.width);
        if (kind == NOTICE_TURN)
            canvas_fill(canvas, field, pens[kind], ' ');
        prose_draw_centred(canvas, field, pens[kind], notices->texts[kind]);
        field.y += field.height;
    }
}
