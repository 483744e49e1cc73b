#include "host-common/tour.h"

#include <stdio.h>

#include "demo/layout.h"
#include "geom/loc.h"

static const char tour_text[] = {
#include "tour.lua.inc"
};

lf_script_source_t lf_tour_source(bool demo_world, lf_arena_t *arena)
{
    lf_layout_t layout = demo_world ? lf_layout_make() : (lf_layout_t){0};
    char **arguments = LF_ARENA_NEW(arena, char *, layout.places.count);
    for (size_t i = 0; i < layout.places.count; i++) {
        const lf_place_t *place = &layout.places.items[i];
        const size_t size = sizeof place->name + sizeof(lf_loc_text_t);
        arguments[i] = LF_ARENA_NEW(arena, char, size);
        snprintf(arguments[i], size, "%s=%s", place->name, lf_loc_format(&place->position).text);
    }
    const lf_script_source_t source = {"tour.lua", tour_text, arguments, layout.places.count};
    lf_layout_free(&layout);
    return source;
}
