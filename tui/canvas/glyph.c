#include "canvas/glyph.h"

#include "base/arith.h"
#include "base/text.h"

/* Each of these lists symbols, each followed by what stands in for it. */
static const wchar_t ascii_stand_ins[] =
    L"─-━=│|╭+╮+╰+╯+├+┤+┬+┴+┼+█#▓#▒:░.▁_▂_▃_▄=▅=▆#▇#▀\"▏|▎|▍|▌|▋#▊#▉#▐|▘'▝'▖.▗.▞/▚\\▛#▜#▙#▟#"
    L"╳x╱/╲\\←<→>↑^↓v◀<▶>▲A▼v●O■H◆V★*✚X□#△&◇%☆@♠S♣C○o·.•*…~°'∞*×x✓+✗x±~−-–-‹<›>†+≈~⌂h";
static const wchar_t braille_stand_ins[] =
    L"─⠤━⠶│⡇╭⡤╮⡄╰⠧╯⠇├⡧┤⡇┬⡤┴⠧┼⡧█⣿▓⣿▒⢕░⠪▁⣀▂⣀▃⣤▄⣤▅⣶▆⣶▇⣿▀⠛▏⡇▎⡇▍⡇▌⡇▋⣿▊⣿▉⣿▐⢸▘⠃▝⠘▖⡄▗⢠▞⡜▚⢣▛⡟▜⢻▙⣧▟⣼·⠄";
static const wchar_t console_stand_ins[] = L"━═╭┌╮┐╰└╯┘▓▒▅█▆█▇█▄■▀■▃■▌█▋█▊█▉█▏│▎│▍│·.●•◆♦";

/* The symbols that all of Debian's console fonts have. */
static const wchar_t console_symbols[] = L"°±–‘’“”•←↑→↓−─│┌┐└┘├┤┬┴┼═█░▒■▲▶▼◀♦";

static wchar_t stand_in(const wchar_t *pairs, wchar_t code)
{
    for (; *pairs; pairs += 2)
        if (*pairs == code)
            return pairs[1];
    return 0;
}

/* The blocks of Unicode that have characters of ambiguous width. Terminals differ within them. */
static bool may_be_wide(wchar_t code)
{
    static const wchar_t blocks[][2] = {{0x00A1, 0x02FF},  {0x0370, 0x04FF}, {0x2010, 0x27BF},
                                        {0x2B55, 0x2B59},  {0xE000, 0xF8FF}, {0xFFFD, 0xFFFD},
                                        {0x1F100, 0x1F1AD}};

    for (int i = 0; i < COUNT_OF(blocks); i++)
        if (code >= blocks[i][0] && code <= blocks[i][1])
            return true;
    return false;
}

static bool is_symbol(wchar_t code)
{
    return (code >= 0x2010 && code <= 0x2BFF) || code == L'·' || code == L'×';
}

static bool in_repertoire(enum repertoire repertoire, wchar_t code)
{
    if (repertoire == REPERTOIRE_NARROW)
        return !may_be_wide(code);
    return repertoire == REPERTOIRE_FULL || !is_symbol(code) || wcschr(console_symbols, code);
}

wchar_t glyph_printable(const struct style *style, wchar_t code)
{
    bool ascii = style->glyphs == GLYPHS_ASCII || !style->utf8;
    wchar_t found = 0;

    if (code <= '~')
        return code >= ' ' ? code : '?';
    if (ascii && (found = stand_in(ascii_stand_ins, code)))
        return found;
    if (!style->utf8 || (!glyph_is_braille(code) && wcwidth(code) <= 0))
        return '?';
    if (in_repertoire(style->repertoire, code))
        return code;
    found = stand_in(style->repertoire == REPERTOIRE_NARROW ? braille_stand_ins : console_stand_ins,
                     code);
    found = found ? found : stand_in(ascii_stand_ins, code);
    return found ? found : is_symbol(code) ? '*' : text_to_ascii(code);
}
