#include "format/rule_parts.h"

#include "base/text.h"

enum { MAX_OFFSET = 8, MAX_LAYER = 9 };

static const char *const hues[] = {
    [HUE_OWNER] = "owner", [HUE_FIRE] = "fire", [HUE_GOLD] = "gold",
    [HUE_SAND] = "sand",   [HUE_SOIL] = "soil", [HUE_STONE] = "stone",
    [HUE_ICE] = "ice",     [HUE_ACID] = "acid", NULL,
};
static const char *const trails[] = {
    [TRAIL_DOTS] = "dots",
    [TRAIL_NONE] = "none",
    [TRAIL_LINE] = "line",
    [TRAIL_DASHES] = "dashes",
    [TRAIL_SPARKS] = "sparks",
    [TRAIL_SMOKE] = "smoke",
    NULL,
};
static const char *const impacts[] = {
    [IMPACT_BURST] = "burst",       [IMPACT_NONE] = "none",
    [IMPACT_SHOCK] = "shock",       [IMPACT_POP] = "pop",
    [IMPACT_QUAKE] = "quake",       [IMPACT_LANCE] = "lance",
    [IMPACT_DUST] = "dust",         [IMPACT_GLOW] = "glow",
    [IMPACT_MUSHROOM] = "mushroom", NULL,
};

/* Returns how many there are. Where there are none, there is the one already in `glyphs`. */
static int read_glyphs(struct form *form, const char *key, uint32_t glyphs[], int limit)
{
    char text[BLURB_SIZE];
    const char *rest = text;
    int count = 0;

    if (!form_text(form, key, text, sizeof text))
        return 1;
    for (wchar_t code; count < limit && (code = text_next(&rest));) {
        if (text_code_width(code) != 1) {
            field_problem(form->problems, key, "U+%04X is not one column wide", (unsigned)code);
            return 1;
        }
        glyphs[count++] = (uint32_t)code;
    }
    if (count == 0 || *rest)
        field_problem(form->problems, key, "expected at least 1 character and at most %d", limit);
    return count;
}

static bool is_ascii(uint32_t code)
{
    return code > ' ' && code <= '~';
}

static char read_ascii(struct form *form, uint32_t glyph)
{
    uint32_t code = is_ascii(glyph) ? glyph : '*';

    read_glyphs(form, "ascii", &code, 1);
    if (!is_ascii(code))
        field_problem(form->problems, "ascii", "expected an ASCII character");
    return (char)code;
}

static struct look read_face(struct form *form, uint32_t glyph)
{
    struct look look = {.glyphs = {glyph}};

    look.frames = read_glyphs(form, "glyphs", look.glyphs, LOOK_MAX_FRAMES);
    look.ascii = read_ascii(form, look.glyphs[0]);
    look.hue = (enum hue)form_choice(form, "hue", hues, HUE_OWNER);
    return look;
}

static void read_parts(struct form *form, struct look *look)
{
    const json_t *parts = form_array(form, "parts", LOOK_MAX_PARTS);
    size_t mark = problems_enter_key(form->problems, "parts");

    for (size_t i = 0; i < json_array_size(parts); i++) {
        struct form entry = form_element(form->problems, parts, i);
        struct look_part *part = &look->parts[look->part_count++];

        form_require(&entry, "glyph");
        read_glyphs(&entry, "glyph", &part->glyph, 1);
        part->ascii = read_ascii(&entry, part->glyph);
        part->behind = form_number(&entry, "behind", -MAX_OFFSET, MAX_OFFSET, 0);
        part->above = form_number(&entry, "above", -MAX_OFFSET, MAX_OFFSET, 0);
        part->hue = (enum hue)form_choice(&entry, "hue", hues, (int)look->hue);
        form_close(&entry);
    }
    problems_leave(form->problems, mark);
}

struct look rule_read_projectile_look(struct form *projectile)
{
    struct form form = form_member(projectile, "look");
    struct look look = read_face(&form, L'●');

    look.trail = (enum trail)form_choice(&form, "trail", trails, TRAIL_DOTS);
    look.impact = (enum impact)form_choice(&form, "impact", impacts, IMPACT_BURST);
    look.layer = form_number(&form, "layer", -MAX_LAYER, MAX_LAYER, 0);
    read_parts(&form, &look);
    form_close(&form);
    return look;
}

struct look rule_read_status_look(struct form *status)
{
    struct form form = form_member(status, "look");
    struct look look = read_face(&form, '*');

    form_close(&form);
    return look;
}
