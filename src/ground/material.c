/* What the rows of material.h must keep to, checked as the program is compiled. */
#include "ground/material.h"

#define NUMBER_BIT(NAME, number, ...) | 1 << (number)
_Static_assert((0 EACH_MATERIAL(NUMBER_BIT)) == (1 << MATERIALS) - 1,
               "the materials' numbers must count from 0, with none missing or shared");

_Static_assert(MATERIALS <= 1 << NUMBER_BITS, "NUMBER_BITS is too few for the materials");

#define CODE_ADDED(NAME, number, form, rank, ...) +(1 << ((form) + (rank))) /* NOLINT: a term */
#define CODE_BIT(NAME, number, form, rank, ...) | 1 << ((form) + (rank))
_Static_assert((0 EACH_MATERIAL(CODE_ADDED)) == (0 EACH_MATERIAL(CODE_BIT)),
               "no two materials of one form may share a rank");

#define CHECK_RANK(NAME, number, form, rank, ...)                                                  \
    _Static_assert((form) + (rank) < ((form) == FORM_LOOSE   ? FORM_RIGID                          \
                                      : (form) == FORM_RIGID ? FORM_LIQUID                         \
                                                             : MATERIAL_CODES),                    \
                   "the ground has no code for the rank of " #NAME);
EACH_MATERIAL(CHECK_RANK)
