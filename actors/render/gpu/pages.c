#include "render/gpu/pages.h"

enum {
    MAX_LAYERS = 64,
    MAX_PAGE_PIXELS = 4 * 1024 * 1024, // at the finest level
};

static lf_page_t *page_with_room(lf_pages_t *pages, const lf_gpu_t *gpu, uint32_t side)
{
    LF_ARRAY_EACH (lf_page_t, page, pages) {
        if (page->side == side && page->free_layers)
            return page;
    }
    const uint32_t layers = LF_MIN(MAX_LAYERS, MAX_PAGE_PIXELS / (side * side));
    LF_ARRAY_PUSH(pages, (lf_page_t){lf_gpu_new_array(gpu, side, layers), side,
                                     UINT64_MAX >> (MAX_LAYERS - layers)});
    return &pages->items[pages->count - 1];
}

lf_page_slot_t lf_pages_take(lf_pages_t *pages, const lf_gpu_t *gpu,
                             const lf_art_picture_t *picture)
{
    lf_page_t *page = page_with_room(pages, gpu, picture->side);
    const uint8_t layer = (uint8_t)__builtin_ctzll(page->free_layers);
    page->free_layers &= ~(UINT64_C(1) << layer);
    return (lf_page_slot_t){page->array, layer, picture->indexed};
}

void lf_pages_remove(lf_pages_t *pages, lf_page_slot_t slot)
{
    LF_ARRAY_EACH (lf_page_t, page, pages) {
        if (page->array == slot.array)
            page->free_layers |= UINT64_C(1) << slot.layer;
    }
}

void lf_pages_free(lf_pages_t *pages)
{
    LF_ARRAY_EACH (lf_page_t, page, pages)
        glDeleteTextures(1, &page->array);
    LF_ARRAY_FREE(pages);
}
