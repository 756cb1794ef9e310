#include "format/map/art.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const char *const art_materials[] = {"empty",   "sand",  "soil", "scree", "rock",
                                     "bedrock", "water", "lava", "land",  NULL};

static const char letters[DRAWN_KINDS + 1] = ".socrbwl#?";

static int kind_of(char letter)
{
    const char *found = strchr(letters, letter == ' '   ? '.'
                                        : letter == '~' ? 'w'
                                                        : tolower((unsigned char)letter));

    return found && letter ? (int)(found - letters) : -1;
}

bool art_has_letter(char letter)
{
    return kind_of(letter) >= 0;
}

static int read_line(uint8_t row[GRID_WIDTH], const char *line, struct problems *problems)
{
    int x = 0;

    for (const char *at = line; *at && *at != '\r'; at++) {
        int count = isdigit((unsigned char)*at) ? 0 : 1;

        for (; isdigit((unsigned char)*at) && count <= GRID_WIDTH; at++)
            count = 10 * count + *at - '0';
        if (x + count > GRID_WIDTH) {
            problems_add(problems, _("longer than the limit of %d cells"), GRID_WIDTH);
            break;
        }
        if (*at == '\t') {
            problems_add(problems, _("at character %d is a tab; use spaces"), (int)(at - line) + 1);
            break;
        }
        if (kind_of(*at) < 0) {
            problems_add(problems,
                         _("at character %1$d, expected one of . s o c r b w l #, not '%3$.*2$s'"),
                         (int)(at - line) + 1, (int)(text_skip_character(at) - at), at);
            break;
        }
        if (kind_of(*at) != ANY_MATERIAL)
            memset(row + x, kind_of(*at), (size_t)count);
        x += count;
    }
    return x;
}

int art_read(struct drawing *drawing, const json_t *lines, int top, struct problems *problems)
{
    int width = 0;

    if (json_array_size(lines) > (size_t)(GRID_HEIGHT - top)) {
        problems_add(problems, _("more than the limit of %d lines"), GRID_HEIGHT - top);
        return 0;
    }
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        size_t mark = problems_enter_index(problems, i);

        if (line)
            width = max(width, read_line(drawing->cells[top + (int)i], line, problems));
        else
            problems_add(problems, _("expected a string"));
        problems_leave(problems, mark);
    }
    return width;
}

static json_t *write_line(const uint8_t row[], int width)
{
    char line[GRID_WIDTH + 1];
    size_t used = 0;

    for (int x = 0, count; x < width; x += count) {
        for (count = 1; x + count < width && row[x + count] == row[x];)
            count++;
        if (count > 1)
            used += (size_t)snprintf(line + used, sizeof line - used, "%d", count);
        line[used++] = letters[row[x]];
    }
    return json_stringn(line, used);
}

json_t *art_write(const struct drawing *drawing, int width, int height)
{
    json_t *lines = json_array();

    for (int y = 0; y < height; y++)
        json_array_append_new(lines, write_line(drawing->cells[y], width));
    return lines;
}

json_t *art_write_changes(const struct drawing *before, const struct drawing *after)
{
    int top = 0, end = GRID_HEIGHT;

    while (top < end && memcmp(before->cells[top], after->cells[top], GRID_WIDTH) == 0)
        top++;
    while (top < end && memcmp(before->cells[end - 1], after->cells[end - 1], GRID_WIDTH) == 0)
        end--;
    if (top == end)
        return NULL;
    json_t *lines = json_array();

    for (int y = top; y < end; y++) {
        uint8_t row[GRID_WIDTH];
        int width = 0;

        for (int x = 0; x < GRID_WIDTH; x++) {
            row[x] = before->cells[y][x] == after->cells[y][x] ? ANY_MATERIAL : after->cells[y][x];
            width = row[x] == ANY_MATERIAL ? width : x + 1;
        }
        json_array_append_new(lines, write_line(row, width));
    }
    return json_pack("{s:i, s:o}", "top", top, "art", lines);
}
