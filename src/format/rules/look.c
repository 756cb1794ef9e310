#include "format/rules/parts.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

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

/*
 * Decodes one character and steps past it. It does without the locale, on which the loading of a
 * file must not depend.
 */
static uint32_t next_code(const char **valid_utf8)
{
    uint32_t code = (unsigned char)*(*valid_utf8)++;

    if (code >= 0xC0)
        code &= code >= 0xF0 ? 0x07 : code >= 0xE0 ? 0x0F : 0x1F;
    while ((**valid_utf8 & 0xC0) == 0x80)
        code = code << 6 | (*(*valid_utf8)++ & 0x3F);
    return code;
}

static bool is_glyph(uint32_t code)
{
    static const uint32_t blocks[][2] = {
        {0x0020, 0x007E}, {0x00A1, 0x00AC}, {0x00AE, 0x02FF}, {0x0391, 0x045F}, /* letters */
        {0x2010, 0x2027}, {0x2030, 0x205E}, {0x2100, 0x2BFF},                   /* symbols */
    };

    for (int i = 0; i < COUNT_OF(blocks); i++)
        if (code >= blocks[i][0] && code <= blocks[i][1])
            return true;
    return false;
}

/*
 * Reads a member of 1 to `limit` characters into `glyphs`, and returns how many there are. If the
 * member is absent, `glyphs` keeps its first character, which counts as one.
 */
static int read_glyphs(struct members *object, const char *key, uint32_t glyphs[], int limit)
{
    const json_t *value = member_get(object, key);
    const char *rest = json_string_value(value);
    int count = 0;

    while (rest && *rest && count < limit) {
        uint32_t code = next_code(&rest);

        if (!is_glyph(code)) {
            problems_add_at(object->problems, key,
                            _("U+%04X is not a letter or symbol one column wide"), (unsigned)code);
            return 1;
        }
        glyphs[count++] = code;
    }
    if (value && (!rest || count == 0 || *rest))
        problems_add_at(object->problems, key,
                        _("expected a string, no longer than %d and not empty"), limit);
    return max(count, 1);
}

static uint32_t narrowed(uint32_t glyph, char ascii)
{
    return text_code_width((wchar_t)glyph) == 1 ? glyph : (uint32_t)ascii;
}

static bool is_ascii(uint32_t code)
{
    return code >= ' ' && code <= '~';
}

static char read_ascii(struct members *object, uint32_t glyph)
{
    uint32_t code = is_ascii(glyph) ? glyph : '*';

    read_glyphs(object, "ascii", &code, 1);
    if (!is_ascii(code))
        problems_add_at(object->problems, "ascii", _("expected an ASCII character"));
    return (char)code;
}

static struct look read_face(struct members *object, uint32_t glyph)
{
    struct look look = {.glyphs = {glyph}};

    look.frames = read_glyphs(object, "glyphs", look.glyphs, LOOK_MAX_FRAMES);
    look.ascii = read_ascii(object, look.glyphs[0]);
    for (int i = 0; i < look.frames; i++)
        look.glyphs[i] = narrowed(look.glyphs[i], look.ascii);
    look.hue = (enum hue)member_choice(object, "hue", hues, HUE_OWNER);
    return look;
}

static void read_parts(struct members *object, struct look *look)
{
    const json_t *parts = member_array(object, "parts", LOOK_MAX_PARTS);
    size_t mark = problems_enter_key(object->problems, "parts");

    for (size_t i = 0; i < json_array_size(parts); i++) {
        struct members entry = members_open_element(object->problems, parts, i);
        struct look_part *part = &look->parts[look->part_count++];

        member_require(&entry, "glyph");
        read_glyphs(&entry, "glyph", &part->glyph, 1);
        part->ascii = read_ascii(&entry, part->glyph);
        part->glyph = narrowed(part->glyph, part->ascii);
        part->behind = member_number(&entry, "behind", -MAX_OFFSET, MAX_OFFSET, 0);
        part->above = member_number(&entry, "above", -MAX_OFFSET, MAX_OFFSET, 0);
        part->hue = (enum hue)member_choice(&entry, "hue", hues, (int)look->hue);
        members_close(&entry);
    }
    problems_leave(object->problems, mark);
}

struct look rule_read_projectile_look(struct members *projectile)
{
    struct members object = members_open_member(projectile, "look");
    struct look look = read_face(&object, L'●');

    look.trail = (enum trail)member_choice(&object, "trail", trails, TRAIL_DOTS);
    look.impact = (enum impact)member_choice(&object, "impact", impacts, IMPACT_BURST);
    look.layer = member_number(&object, "layer", -MAX_LAYER, MAX_LAYER, 0);
    read_parts(&object, &look);
    members_close(&object);
    return look;
}

struct look rule_read_status_look(struct members *status)
{
    struct members object = members_open_member(status, "look");
    struct look look = read_face(&object, '*');

    members_close(&object);
    return look;
}

static void read_row(struct members *object, const char *key, uint32_t row[], int columns)
{
    if (member_get(object, key) && read_glyphs(object, key, row, columns) != columns)
        problems_add_at(object->problems, key, _("expected exactly %d characters"), columns);
}

struct outline rule_read_outline(struct members *kit)
{
    struct members object = members_open_member(kit, "outline");
    struct outline outline = {.small = {'[', '#', ']'}};
    uint32_t ascii[OUTLINE_SMALL];

    read_row(&object, "small", outline.small, OUTLINE_SMALL);
    for (int i = 0; i < OUTLINE_SMALL; i++)
        ascii[i] = is_ascii(outline.small[i]) ? outline.small[i] : '#';
    read_row(&object, "ascii", ascii, OUTLINE_SMALL);
    for (int i = 0; i < OUTLINE_SMALL; i++) {
        if (!is_ascii(ascii[i]))
            problems_add_at(object.problems, "ascii", _("expected ASCII characters"));
        outline.ascii[i] = (char)ascii[i];
        outline.small[i] = narrowed(outline.small[i], outline.ascii[i]);
    }
    read_row(&object, "top", outline.large[0], OUTLINE_COLUMNS);
    read_row(&object, "bottom", outline.large[1], OUTLINE_COLUMNS);
    for (int row = 0; row < OUTLINE_ROWS && (outline.large[0][0] || outline.large[1][0]); row++)
        for (int i = 0; i < OUTLINE_COLUMNS; i++)
            outline.large[row][i] =
                outline.large[row][i] ? narrowed(outline.large[row][i], '#') : ' ';
    outline.hue = (enum hue)member_choice(&object, "hue", hues, HUE_OWNER);
    outline.unarmed = member_flag(&object, "unarmed", false);
    outline.huge = member_flag(&object, "huge", false);
    members_close(&object);
    return outline;
}
