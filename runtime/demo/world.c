#include "demo/world.h"

#include "demo/materials/materials.h"

void lf_demo_build(lf_builder_t *builder)
{
    lf_materials_build(builder);
}
