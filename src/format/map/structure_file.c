#include "format/map/structure_file.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "format/builtin.h"
#include "format/map/shapes.h"

#include <stdlib.h>
#include <string.h>

static const struct size_range anywhere = {-GRID_WIDTH, GRID_WIDTH};

/* A structure as it is being read. */
struct reading {
    struct structure *structure;
    struct named_sizes sizes;
    int number_count; /* of the shapes so far */
};

/* Whether `text` fits in `size` bytes, and is one or more of the bytes in `letters`. */
static bool is_word(const char *text, size_t size, const char *letters)
{
    return *text && strlen(text) < size && !text[strspn(text, letters)];
}

static struct size_range read_range(struct problems *problems, const json_t *value)
{
    json_int_t least, most;

    if (json_unpack((json_t *)value, "[II!]", &least, &most) == 0 && 0 <= least && least <= most &&
        most <= GRID_HEIGHT)
        return (struct size_range){(int)least, (int)most};
    problems_add(problems, _("expected [least, most] in whole cells, from 0 to %d"), GRID_HEIGHT);
    return (struct size_range){0, 0};
}

static void read_sizes(struct members *object, struct named_sizes *sizes)
{
    json_t *all = member_object(object, "sizes"), *value;
    size_t mark = problems_enter_key(object->problems, "sizes");
    const char *name;

    if (json_object_size(all) > MAX_SIZES)
        problems_add(object->problems, _("more than the limit of %d"), MAX_SIZES);
    json_object_foreach (all, name, value) {
        size_t inner = problems_enter_key(object->problems, name);

        if (!is_word(name, SIZE_NAME_SIZE, "abcdefghijklmnopqrstuvwxyz_")) {
            problems_add(object->problems, _("a size's name is 1 to %d lower-case letters or _"),
                         SIZE_NAME_SIZE - 1);
        } else if (sizes->count < MAX_SIZES) {
            text_format(sizes->names[sizes->count], SIZE_NAME_SIZE, "%s", name);
            sizes->ranges[sizes->count++] = read_range(object->problems, value);
        }
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, mark);
}

/* Reads the member `key` as a formula. It is 0 if it is absent. */
static struct formula read_formula(struct members *object, const char *key,
                                   const struct named_sizes *sizes, struct size_range allowed)
{
    const json_t *value = member_get(object, key);
    size_t mark = problems_enter_key(object->problems, key);
    struct formula formula =
        value ? formula_read(object->problems, value, sizes, allowed) : (struct formula){0};

    problems_leave(object->problems, mark);
    return formula;
}

static void read_place(struct members *object, const struct named_sizes *sizes,
                       struct formula at[2])
{
    member_require(object, "x");
    at[0] = read_formula(object, "x", sizes, anywhere);
    at[1] = read_formula(object, "y", sizes, anywhere);
}

static void read_spawn(struct members *object, struct reading *reading)
{
    struct structure *structure = reading->structure;

    read_place(object, &reading->sizes, structure->spawns[structure->spawn_count++]);
}

static void read_object(struct members *object, struct reading *reading)
{
    struct structure *structure = reading->structure;
    struct structure_object *held = &structure->objects[structure->object_count++];

    read_place(object, &reading->sizes, held->at);
    if (member_require(object, "type"))
        member_text(object, "type", held->type, sizeof held->type);
}

static void read_shape(struct members *object, struct reading *reading)
{
    struct structure *structure = reading->structure;
    struct formula numbers[MAX_SHAPE_NUMBERS];
    struct shape shape;

    if (!shape_read(object, &reading->sizes, &shape, numbers))
        return;
    if (reading->number_count + shape.number_count > MAX_STRUCTURE_NUMBERS) {
        problems_add(object->problems,
                     _("the shapes of a structure have at most %d numbers in all"),
                     MAX_STRUCTURE_NUMBERS);
        return;
    }
    memcpy(&structure->numbers[reading->number_count], numbers,
           (size_t)shape.number_count * sizeof *numbers);
    reading->number_count += shape.number_count;
    structure->shapes[structure->shape_count++] = shape;
}

/* Calls `read` for each object in the member `key`, which is an array of at most `limit`. */
static void read_list(struct members *parent, const char *key, size_t limit,
                      void (*read)(struct members *object, struct reading *reading),
                      struct reading *reading)
{
    const json_t *list = member_array(parent, key, limit);
    size_t mark = problems_enter_key(parent->problems, key);

    for (size_t i = 0; i < json_array_size(list); i++) {
        struct members object = members_open_element(parent->problems, list, i);

        read(&object, reading);
        members_close(&object);
    }
    problems_leave(parent->problems, mark);
}

static void add_landscape(struct problems *problems, const char *name, struct structure *structure)
{
    const struct landscape *landscape = landscape_find(name, NAME_STORED);
    char known[MAP_TEXT_SIZE] = "";

    if (landscape && landscape->relief) {
        structure->landscapes[structure->landscape_count++] = landscape;
        return;
    }
    for (int i = 0; landscape_at(i); i++)
        if (landscape_at(i)->relief)
            text_append(known, sizeof known, "%s%s", *known ? ", " : "", landscape_at(i)->name);
    problems_add(problems, _("\"%1$s\" is no landscape of structures; those are %2$s"), name,
                 known);
}

static void read_landscapes(struct members *object, struct structure *structure)
{
    const json_t *list = member_array(object, "landscapes", MAX_STRUCTURE_LANDSCAPES);
    size_t mark = problems_enter_key(object->problems, "landscapes");

    for (size_t i = 0; i < json_array_size(list); i++) {
        size_t inner = problems_enter_index(object->problems, i);
        char name[MAP_WORD_SIZE];

        if (element_text(object->problems, json_array_get(list, i), name, sizeof name))
            add_landscape(object->problems, name, structure);
        problems_leave(object->problems, inner);
    }
    problems_leave(object->problems, mark);
}

static void read_structure(struct members *object, struct structure *structure)
{
    static const char *const berths[] = {
        [BERTH_KNOLL] = "knoll", [BERTH_ROOF] = "roof", [BERTH_BURIED] = "buried", NULL};
    struct reading reading = {.structure = structure};
    const struct named_sizes *sizes = &reading.sizes;
    char label[MAP_TEXT_SIZE];

    member_text(object, "label", label, sizeof label);
    read_landscapes(object, structure);
    structure->berth = (enum berth)member_choice(object, "berth", berths, BERTH_KNOLL);
    structure->weight = member_number(object, "weight", 0, MAX_STRUCTURE_WEIGHT, 1);
    read_sizes(object, &reading.sizes);
    memcpy(structure->sizes, sizes->ranges, sizeof structure->sizes);
    member_require(object, "left");
    member_require(object, "right");
    structure->left =
        read_formula(object, "left", sizes, (struct size_range){-MAX_STRUCTURE_REACH, 0});
    structure->right =
        read_formula(object, "right", sizes, (struct size_range){0, MAX_STRUCTURE_REACH});
    structure->rise =
        read_formula(object, "rise", sizes, (struct size_range){0, MAX_STRUCTURE_RISE});
    read_list(object, "shapes", MAX_STRUCTURE_SHAPES, read_shape, &reading);
    read_list(object, "spawns", MAX_STRUCTURE_SPAWNS, read_spawn, &reading);
    read_list(object, "objects", MAX_STRUCTURE_OBJECTS, read_object, &reading);
}

/* An empty structure under `key`, in the place of any that had that key. NULL after a mistake. */
static struct structure *make_room(struct structures *structures, const char *key,
                                   struct problems *problems)
{
    struct structure *structure = structures->all;

    if (!is_word(key, STRUCTURE_KEY_SIZE, "abcdefghijklmnopqrstuvwxyz0123456789_-")) {
        problems_add_at(problems, key, _("a key is 1 to %d lower-case letters, digits, _ or -"),
                        STRUCTURE_KEY_SIZE - 1);
        return NULL;
    }
    while (structure < structures->all + structures->count && strcmp(structure->key, key) != 0)
        structure++;
    if (structure == structures->all + MAX_STRUCTURES) {
        problems_add_at(problems, key, _("more than the limit of %d"), MAX_STRUCTURES);
        return NULL;
    }
    structures->count += structure == structures->all + structures->count;
    memset(structure, 0, sizeof *structure);
    text_format(structure->key, sizeof structure->key, "%s", key);
    return structure;
}

void structures_read(struct structures *structures, struct members *file)
{
    struct problems *problems = file->problems;
    json_t *all = member_object(file, "structures"), *value;
    size_t mark = problems_enter_key(problems, "structures");
    const char *key;

    json_object_foreach (all, key, value) {
        struct structure *structure = make_room(structures, key, problems);

        if (!structure)
            continue;
        struct members object = members_open(problems, value, problems_enter_key(problems, key));

        read_structure(&object, structure);
        members_close(&object);
    }
    problems_leave(problems, mark);
}

void structures_read_builtin(struct structures *structures)
{
    if (structures->count > 0)
        return;
    for (const struct builtin *builtin = builtin_files; builtin->name; builtin++) {
        if (strcmp(builtin->folder, "structures") != 0)
            continue;
        json_t *json = builtin_parse(builtin);
        struct problems problems = {0};
        struct members file = members_of(&problems, json);

        structures_read(structures, &file);
        problems_clear(&problems);
        json_decref(json);
    }
}

void landscape_make_plain(const struct landscape *landscape, struct ground *ground, uint32_t seed)
{
    struct structures *structures = xcalloc(1, sizeof *structures);

    structures_read_builtin(structures);
    landscape_build(landscape, structures, ground, seed, 0);
    free(structures);
}
