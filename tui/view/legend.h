/* What the materials and the marks on the field are. */
#ifndef VIEW_LEGEND_H
#define VIEW_LEGEND_H

#include "ground/ground.h"

/* In the player's language. */
const char *legend_material_name(enum material material);

#endif
