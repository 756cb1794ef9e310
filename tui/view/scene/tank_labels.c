#include "view/scene/tank_labels.h"

#include "base/arith.h"
#include "base/text.h"
#include "view/animation/shown_tank.h"
#include "view/label.h"
#include "view/mode_view.h"
#include "view/scene/shells.h"
#include "view/scene/tanks.h"

enum { NAME_WIDTH = 12 /* columns */, TEXT_SIZE = 2 * PLAYER_NAME_SIZE };

/*
 * Names what is grave. Any other status is given in `mild`: by its glyph if the tank has a bar that
 * explains that, unless a risk needs the room, and by its name if not.
 */
static void word_circumstances(const struct animation *animation, const struct style *style,
                               int slot, bool has_bar, char grave[TEXT_SIZE], char mild[TEXT_SIZE])
{
    const struct status *statuses = animation->match.setup.rules->statuses;
    struct circumstance list[MAX_CIRCUMSTANCES];
    int count = shown_tank_circumstances(animation, slot, list);

    for (int i = 0; i < count; i++) {
        if (i == 0 && (list[i].grave || !has_bar))
            text_append(list[i].grave ? grave : mild, TEXT_SIZE, " %s",
                        list[i].texts[WORDING_BARE]);
        else if (has_bar && list[i].status >= 0 && !*animation->risks[slot])
            text_append(mild, TEXT_SIZE, " %lc",
                        (wint_t)look_glyph(&statuses[list[i].status].look, style, 0));
    }
}

/* Where the mode words the labels, only the active tank's says what its support would do. */
static void label_tank(const struct animation *animation, const struct viewport *viewport, int slot,
                       struct label_anchor anchor)
{
    const char *full_name = animation->names.names[slot], *risk = animation->risks[slot];
    enum ink ink = shown_tank_ink(animation, slot);
    struct pen own = shown_tank_aiming(animation, slot) ? pen_bold(ink) : pen(ink);
    const struct mode_view *view = mode_view(animation->match.setup.mode);
    struct tank_words words = {0};
    char name[TEXT_SIZE] = "", notes[TEXT_SIZE] = "", grave[TEXT_SIZE] = "", threat[TEXT_SIZE] = "";
    char mild[TEXT_SIZE] = "";
    bool worded = view->word_tank && view->word_tank(&words, animation, slot);

    if (!worded)
        player_style_badge(words.badge, &animation->match, slot);
    if (!words.nameless)
        text_format(name, sizeof name, " %.*s", (int)text_fit(full_name, NAME_WIDTH), full_name);
    if (words.shows_hp)
        text_format(notes, sizeof notes, " %d", max(animation->tanks[slot].tank.hp, 0));
    if (*animation->notes[slot])
        text_append(notes, sizeof notes, " %s", animation->notes[slot]);
    word_circumstances(animation, &viewport->canvas->style, slot, !worded, grave, mild);
    if (words.doing && !*grave)
        text_format(mild, sizeof mild, " %s", words.doing);
    if (*risk && (!worded || slot == animation->match.active))
        text_format(threat, sizeof threat, "%s %s %s", *animation->notes[slot] ? "," : "",
                    DANGER_SIGN, risk);

    struct pen warning = {INK_BAD, INK_BAR, ATTR_BOLD | (words.urgent ? ATTR_REVERSE : 0)};
    const struct label_part parts[] = {
        {words.badge, own, LABEL_NEEDED},
        {name, own, *words.warning && *grave ? LABEL_USEFUL : LABEL_SPARE},
        {notes, own, LABEL_NEEDED},
        {worded && slot == animation->match.active ? "" : mild, own, LABEL_SPARE},
        {grave, pen_bold(INK_BAD), *words.warning ? LABEL_SPARE : LABEL_NEEDED},
        {*words.warning ? " " : "", own, LABEL_NEEDED},
        {words.warning, warning, LABEL_NEEDED},
        {threat, pen_bold(ink), LABEL_NEEDED},
    };
    label_write_for_tank(viewport, anchor, parts, COUNT_OF(parts));
}

void tank_labels_draw(const struct animation *animation, const struct viewport *viewport)
{
    struct label_anchor anchor;

    for (int slot = 0; slot < animation->match.setup.player_count; slot++)
        if (!animation_landed(animation) && shown_tank_present(animation, slot) &&
            shown_tank_fights(animation, slot) &&
            tanks_label_anchor(animation, viewport, slot, &anchor))
            label_tank(animation, viewport, slot, anchor);
}
