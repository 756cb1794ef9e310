#include "format/map/art.h"

#include "base/arith.h"
#include "base/text.h"
#include "base/translate.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void art_list_names(const char *names[LAND + 2])
{
    for (enum material material = 0; material < MATERIALS; material++)
        names[material] = material_name(material);
    names[LAND] = "land";
    names[LAND + 1] = NULL;
}

static int letter_of(int kind)
{
    return kind == LAND           ? '#'
           : kind == ANY_MATERIAL ? '?'
                                  : material_row((enum material)kind)->letter;
}

/* The kind of cell that a letter stands for, or -1. */
static int kind_of(char letter)
{
    int wanted = letter == ' '   ? letter_of(EMPTY)
                 : letter == '~' ? letter_of(WATER)
                                 : tolower((unsigned char)letter);

    for (int kind = 0; kind < DRAWN_KINDS; kind++)
        if (letter_of(kind) == wanted)
            return kind;
    return -1;
}

static void refuse_letter(const char *line, const char *at, struct problems *problems)
{
    char letters[2 * DRAWN_KINDS] = "";

    for (int kind = 0; kind <= LAND; kind++)
        text_append(letters, sizeof letters, "%s%c", kind ? " " : "", letter_of(kind));
    problems_add(problems, _("at character %1$d, expected one of %2$s, not '%4$.*3$s'"),
                 (int)(at - line) + 1, letters, (int)(text_skip_character(at) - at), at);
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
            refuse_letter(line, at, problems);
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
        line[used++] = (char)letter_of(row[x]);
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
