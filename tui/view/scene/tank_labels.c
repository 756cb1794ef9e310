#include "view/scene/tank_labels.h"

#include "base/arith.h"
#include "base/text.h"
#include "view/animation/shown_tank.h"
#include "view/label.h"
#include "view/mode_view.h"
#include "view/scene/shells.h"
#include "view/scene/tanks.h"

enum { LABEL_WIDTH = 12, FEW_PLAYERS = 3 };

static bool stands_apart(const struct animation *animation, const struct viewport *viewport,
                         int slot)
{
    struct place at = animation->tanks[slot].at;

    for (int other = 0; other < animation->match.setup.player_count; other++) {
        struct place there = animation->tanks[other].at;

        if (other != slot && shown_tank_fights(animation, other) &&
            fabs(there.x - at.x) < (LABEL_WIDTH + 2) * DOTS_ACROSS * viewport->scale &&
            fabs(there.y - at.y) < 3 * DOTS_DOWN * viewport->scale)
            return false;
    }
    return true;
}

/* Names what is grave, and gives the glyph of each other status unless a risk needs the room. */
static void word_circumstances(const struct animation *animation, const struct style *style,
                               int slot, char *glyphs, char *grave, size_t size)
{
    const struct status *statuses = animation->match.setup.rules->statuses;
    struct circumstance list[MAX_CIRCUMSTANCES];
    int count = shown_tank_circumstances(animation, slot, list);

    for (int i = 0; i < count; i++) {
        if (i == 0 && list[i].grave)
            text_append(grave, size, " %s", list[i].texts[WORDING_BARE]);
        else if (list[i].status >= 0 && !*animation->risks[slot])
            text_append(glyphs, size, " %lc",
                        (wint_t)look_glyph(&statuses[list[i].status].look, style, 0));
    }
}

/*
 * In a crowd, a tank that is near another goes without its name. Where the mode words the labels,
 * only the active tank's says what its support would do.
 */
static void label_tank(const struct animation *animation, const struct viewport *viewport, int slot,
                       struct dot near)
{
    enum { TEXT_SIZE = BADGE_SIZE + 2 * PLAYER_NAME_SIZE };
    const char *name = animation->names.names[slot];
    enum ink ink = shown_tank_ink(animation, slot);
    struct pen own = shown_tank_aiming(animation, slot) ? pen_bold(ink) : pen(ink);
    const char *risk = animation->risks[slot];
    const struct mode_view *view = mode_view(animation->match.setup.mode);
    struct tank_words words = {0};
    char text[TEXT_SIZE], grave[TEXT_SIZE] = "", threat[TEXT_SIZE] = "";
    bool worded = view->word_tank && view->word_tank(&words, animation, slot);

    if (worded)
        text_format(text, sizeof text, "%s", words.text);
    else
        player_style_badge(text, &animation->match, slot);
    if (!worded && (animation->match.setup.player_count <= FEW_PLAYERS ||
                    stands_apart(animation, viewport, slot)))
        text_append(text, sizeof text, " %.*s", (int)text_fit(name, LABEL_WIDTH), name);
    if (*animation->notes[slot])
        text_append(text, sizeof text, " %s", animation->notes[slot]);
    word_circumstances(animation, &viewport->canvas->style, slot, text, grave, TEXT_SIZE);
    if (*words.warning)
        text_append(grave, sizeof grave, " %s", words.warning);

    if (*risk && (!worded || slot == animation->match.active))
        text_format(threat, sizeof threat, "%s %s %s", *animation->notes[slot] ? "," : "",
                    DANGER_SIGN, risk);

    const struct label_part parts[] = {
        {own, text}, {pen_bold(INK_BAD), grave}, {pen_bold(ink), threat}};
    label_write_parts(viewport, near, parts, COUNT_OF(parts));
}

void tank_labels_draw(const struct animation *animation, const struct viewport *viewport)
{
    struct dot near;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        if (!animation_landed(animation) && shown_tank_present(animation, slot) &&
            shown_tank_fights(animation, slot) && tanks_label_dot(animation, viewport, slot, &near))
            label_tank(animation, viewport, slot, near);
}
