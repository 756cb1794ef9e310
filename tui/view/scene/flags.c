#include "view/scene/flags.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/mode_view.h"
#include "view/player_style.h"

const char *flags_name(const struct match *match, int flag)
{
    static const char *const names[] = {N_("Mill"),  N_("Cairn"),  N_("Well"),
                                        N_("Tower"), N_("Barn"),   N_("Chapel"),
                                        N_("Depot"), N_("Quarry"), N_("Inn")};
    const struct map *map = match->setup.map;

    if (map && flag < map->flag_count && *map->flags[flag].name)
        return D_(map->flags[flag].name);
    return _(names[(match->setup.map_seed % COUNT_OF(names) + (unsigned)flag) % COUNT_OF(names)]);
}

static int first_slot(const struct match *match, int side)
{
    int slot = 0;

    while (slot + 1 < match->setup.player_count && match_side(match, slot) != side)
        slot++;
    return slot;
}

enum ink flags_ink(const struct match *match, int side)
{
    return side == NOBODY ? INK_STRONG : player_style_ink(first_slot(match, side));
}

char flags_letter(const struct match *match, int side)
{
    return (char)(side == NOBODY ? '-' : 'A' + match->setup.teams[first_slot(match, side)]);
}

bool flags_ringed(const struct match *match, int flag)
{
    const struct mode_view *view = mode_view(match->setup.mode);

    return view->rings_flag ? view->rings_flag(match, flag) : flag == 0;
}

void flags_draw(const struct match *match, const struct viewport *viewport)
{
    const struct mode_view *view = mode_view(match->setup.mode);

    for (int i = 0; i < match->flag_count; i++) {
        const struct flag *flag = &match->flags[i];
        struct dot foot = viewport_dot(viewport, place_of(flag->at));
        int column = viewport_column(viewport, foot),
            row = viewport_row(viewport, (struct dot){foot.x, foot.y - 2});
        struct pen cloth = {(uint8_t)flags_ink(match, flag->owner), PEN_KEEP,
                            ATTR_BOLD | ATTR_KEEP_CLEAR};

        for (int angle = 0; angle <= 1800 && flags_ringed(match, i); angle += 100)
            viewport_plot(viewport, dot_toward(foot, angle, flag->radius / viewport->scale),
                          (enum ink)cloth.fg, BEHIND);
        viewport_glyph(viewport, column, row, pen(INK_TEXT), L'│');
        viewport_glyph(viewport, column, row - 1, cloth, flag->blocked ? 'x' : L'▶');
        if (view->numbers_flags)
            viewport_glyph(viewport, column - 1, row - 1, cloth, '1' + i);
    }
}
