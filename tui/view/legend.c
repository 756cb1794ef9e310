#include "view/legend.h"

#include "base/translate.h"

const char *legend_material_name(enum material material)
{
    static const char *const names[MATERIALS] = {N_("air"),   N_("sand"), N_("soil"),
                                                 N_("scree"), N_("rock"), N_("bedrock"),
                                                 N_("water"), N_("lava")};

    return _(names[material]);
}
