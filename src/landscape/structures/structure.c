#include "landscape/structures/structure.h"

#include <string.h>

int structures_find(const struct structures *structures, const char *key)
{
    for (int i = 0; i < structures->count; i++)
        if (strcmp(structures->all[i].key, key) == 0)
            return i;
    return -1;
}

bool structure_appears_on(const struct structure *structure, const struct landscape *landscape)
{
    for (int i = 0; i < structure->landscape_count; i++)
        if (structure->landscapes[i] == landscape)
            return true;
    return false;
}

struct pose structure_roll_pose(const struct structure *structure, struct draws *draws)
{
    struct pose pose = {.flipped = draw_number(draws, 0, 1)};

    for (int i = 0; i < MAX_SIZES; i++)
        pose.sizes[i] = draw_number(draws, structure->sizes[i].least, structure->sizes[i].most);
    return pose;
}

int structure_width(const struct structure *structure, const struct pose *pose)
{
    return formula_value(structure->right, pose->sizes) -
           formula_value(structure->left, pose->sizes);
}

void structure_draw(struct drawing *drawing, const struct structure *structure,
                    const struct pose *pose)
{
    const struct formula *numbers = structure->numbers;

    for (int i = 0; i < structure->shape_count; numbers += structure->shapes[i++].number_count)
        shape_draw(drawing, &structure->shapes[i], numbers, pose);
}
