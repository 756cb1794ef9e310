#include "format/map/shapes.h"

#include "base/arith.h"
#include "base/translate.h"
#include "format/map/art.h"

#include <stdlib.h>
#include <string.h>

enum { FARTHEST = 2 * GRID_WIDTH, MAX_TIMES = 99 };

/* The least and the most that a formula can come to. */
static struct size_range formula_range(struct formula formula, const struct named_sizes *sizes)
{
    struct size_range range = {formula.constant, formula.constant};

    for (int i = 0; i < sizes->count; i++) {
        int at_least = formula.times[i] * sizes->ranges[i].least;
        int at_most = formula.times[i] * sizes->ranges[i].most;

        range.least += min(at_least, at_most);
        range.most += max(at_least, at_most);
    }
    return range;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

/* The index of the size whose name is the first `length` bytes of `text`, or -1. */
static int find_size(const struct named_sizes *sizes, const char *text, size_t length)
{
    for (int i = 0; i < sizes->count; i++)
        if (strlen(sizes->names[i]) == length && memcmp(sizes->names[i], text, length) == 0)
            return i;
    return -1;
}

/*
 * Adds `sign` times the term at the start of `text` to a formula: "12", "width", "2*width" or
 * "2width". Returns the text after the term, or NULL if it is none or the sum grows too large.
 */
static const char *add_term(struct formula *formula, int sign, const char *text,
                            const struct named_sizes *sizes)
{
    size_t digits = strspn(text, "0123456789");
    int factor = digits == 0 ? 1 : digits > 4 ? INT16_MAX : (int)strtol(text, NULL, 10);
    const char *name = skip_spaces(text + digits);
    bool starred = digits > 0 && *name == '*';

    name = skip_spaces(name + starred);
    size_t letters = strspn(name, "abcdefghijklmnopqrstuvwxyz_");
    int size = find_size(sizes, name, letters);

    if (size >= 0 && abs(formula->times[size] + sign * factor) <= MAX_TIMES)
        formula->times[size] = (int8_t)(formula->times[size] + sign * factor);
    else if (digits && !letters && !starred && abs(formula->constant + sign * factor) <= FARTHEST)
        formula->constant = (int16_t)(formula->constant + sign * factor);
    else
        return NULL;
    return skip_spaces(name + letters);
}

static bool parse_sum(struct formula *formula, const char *text, const struct named_sizes *sizes)
{
    text = skip_spaces(text);
    do {
        bool has_sign = *text == '+' || *text == '-';

        text = add_term(formula, *text == '-' ? -1 : 1, skip_spaces(text + has_sign), sizes);
    } while (text && (*text == '+' || *text == '-'));
    return text && !*text;
}

static bool is_whole_within(const json_t *value, struct size_range allowed)
{
    return json_is_integer(value) && json_integer_value(value) >= allowed.least &&
           json_integer_value(value) <= allowed.most;
}

struct formula formula_read(struct problems *problems, const json_t *value,
                            const struct named_sizes *sizes, struct size_range allowed)
{
    struct formula formula = {0};

    if (is_whole_within(value, allowed))
        return (struct formula){.constant = (int16_t)json_integer_value(value)};
    if (!json_is_string(value) || !parse_sum(&formula, json_string_value(value), sizes)) {
        problems_add(problems,
                     _("expected a whole number from %1$d to %2$d, or a sum of numbers and the "
                       "structure's sizes, such as \"2*width-12\""),
                     allowed.least, allowed.most);
        return (struct formula){0};
    }
    struct size_range range = formula_range(formula, sizes);

    if (range.least >= allowed.least && range.most <= allowed.most)
        return formula;
    problems_add(problems,
                 _("it can come to anything from %1$d to %2$d, but must be from %3$d to %4$d"),
                 range.least, range.most, allowed.least, allowed.most);
    return (struct formula){0};
}

/* Reads an array of `count` numbers, of which the first two are a place and the rest are lengths.
 */
static void read_numbers(struct problems *problems, const json_t *array,
                         const struct named_sizes *sizes, struct formula numbers[], int count,
                         const char *form)
{
    bool ok = json_array_size(array) == (size_t)count;

    for (int i = 0; ok && i < count; i++) {
        const json_t *number = json_array_get(array, (size_t)i);
        struct size_range allowed = {i < 2 ? -GRID_WIDTH : 0, FARTHEST};
        size_t mark = problems_enter_index(problems, (size_t)i);

        ok = is_whole_within(number, allowed) || (sizes && json_is_string(number));
        numbers[i] = ok ? formula_read(problems, number, sizes, allowed) : (struct formula){0};
        problems_leave(problems, mark);
    }
    if (!ok)
        problems_add(problems,
                     _("expected %1$s in whole cells, from %2$d to %3$d and no size below 0"), form,
                     -GRID_WIDTH, FARTHEST);
}

/* Reads an array of `least` or more [x, y] places. Returns how many numbers that is. */
static int read_corners(struct problems *problems, const json_t *array, int least,
                        const struct named_sizes *sizes, struct formula numbers[MAX_SHAPE_NUMBERS])
{
    size_t count = json_array_size(array);

    if (count < (size_t)least || count > MAX_CORNERS) {
        problems_add(problems, _("expected a list of %1$d to %2$d places, each [x, y]"), least,
                     MAX_CORNERS);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        size_t mark = problems_enter_index(problems, i);

        read_numbers(problems, json_array_get(array, i), sizes, &numbers[2 * i], 2, "[x, y]");
        problems_leave(problems, mark);
    }
    return 2 * (int)count;
}

/* How files give each kind of shape: as a list of places, or else as one array of numbers. */
static const struct shape_syntax {
    const char *key, *form;
    int least_corners, number_count;
} syntaxes[SHAPE_KINDS] = {
    [SHAPE_BOX] = {"box", "[x, y, width, height]", .number_count = 4},
    [SHAPE_DISC] = {"disc", "[x, y, radius]", .number_count = 3},
    [SHAPE_LINE] = {"line", .least_corners = 2},
    [SHAPE_POLYGON] = {"polygon", .least_corners = 3},
    [SHAPE_FILL] = {"fill", "[x, y]", .number_count = 2},
};

/* Reads the member that holds the numbers of a shape whose kind is known. */
static bool read_figure(struct members *object, const struct named_sizes *sizes,
                        struct shape *shape, struct formula numbers[MAX_SHAPE_NUMBERS])
{
    const struct shape_syntax *syntax = &syntaxes[shape->kind];
    struct problems *problems = object->problems;
    const json_t *value = member_get(object, syntax->key);
    size_t before = problems->count, mark = problems_enter_key(problems, syntax->key);

    memset(numbers, 0, MAX_SHAPE_NUMBERS * sizeof *numbers);
    shape->number_count = syntax->number_count;
    if (syntax->least_corners)
        shape->number_count = read_corners(problems, value, syntax->least_corners, sizes, numbers);
    else
        read_numbers(problems, value, sizes, numbers, syntax->number_count, syntax->form);
    if (problems->count == before && shape->kind == SHAPE_FILL && !sizes &&
        !ground_contains(numbers[0].constant, numbers[1].constant))
        problems_add(problems, _("outside the map, which is %1$d by %2$d"), GRID_WIDTH,
                     GRID_HEIGHT);
    problems_leave(problems, mark);
    return problems->count == before;
}

bool shape_read(struct members *object, const struct named_sizes *sizes, struct shape *shape,
                struct formula numbers[MAX_SHAPE_NUMBERS])
{
    const char *names[LAND + 2];
    char label[MAP_TEXT_SIZE];

    art_list_names(names);
    *shape = (struct shape){
        .pigment = {max(member_needed_choice(object, "material", names), 0), ANY_MATERIAL}};
    member_text(object, "label", label, sizeof label);
    while (shape->kind < SHAPE_KINDS && !json_object_get(object->json, syntaxes[shape->kind].key))
        shape->kind++;
    if (shape->kind == SHAPE_KINDS) {
        if (object->json)
            problems_add(object->problems, _("expected a shape: box, disc, line, polygon or fill"));
        object->vague = true;
        return false;
    }
    if (shape->kind == SHAPE_LINE)
        shape->radius = member_number(object, "width", 1, GRID_HEIGHT, 12) / 2;
    if (shape->kind != SHAPE_FILL)
        shape->pigment.over = member_choice(object, "over", names, ANY_MATERIAL);
    shape->mirrored = sizes && member_flag(object, "mirrored", false);
    return read_figure(object, sizes, shape, numbers);
}
