#include "scene/wardrobe.h"

#include <string.h>
#include <zlib.h>

#include "base/alloc.h"

typedef struct outfit {
    uint32_t hash, wearers;
    size_t size;
    uint8_t bytes[];
} outfit_t;

// One whose hash is taken by another is kept outside the map.
lf_wire_span_t lf_wardrobe_keep(lf_wardrobe_t *wardrobe, lf_wire_span_t appearance)
{
    if (!appearance.size)
        return (lf_wire_span_t){0};
    const uint32_t hash = (uint32_t)crc32_z(0, appearance.bytes, appearance.size);
    outfit_t *listed = lf_map_get(&wardrobe->by_hash, hash), *outfit = listed;
    if (!listed || listed->size != appearance.size ||
        memcmp(listed->bytes, appearance.bytes, appearance.size) != 0) {
        outfit = lf_alloc(sizeof *outfit + appearance.size);
        *outfit = (outfit_t){.hash = hash, .size = appearance.size};
        memcpy(outfit->bytes, appearance.bytes, appearance.size);
    }
    if (!listed)
        lf_map_put(&wardrobe->by_hash, hash, outfit);
    outfit->wearers++;
    return (lf_wire_span_t){outfit->bytes, outfit->size};
}

void lf_wardrobe_give_back(lf_wardrobe_t *wardrobe, lf_wire_span_t kept)
{
    if (!kept.bytes)
        return;
    outfit_t *outfit = lf_unconst(kept.bytes - offsetof(outfit_t, bytes));
    if (--outfit->wearers)
        return;
    if (lf_map_get(&wardrobe->by_hash, outfit->hash) == outfit)
        lf_map_remove(&wardrobe->by_hash, outfit->hash);
    if (!wardrobe->by_hash.count)
        lf_map_free(&wardrobe->by_hash);
    free(outfit);
}
