#include "render/gpu/pages.h"

enum {
    MAX_LAYERS = 64,
    MAX_PAGE_PIXELS = 4 * 1024 * 1024, // at the finest level
};

// False if there is no room for it.
static bool add_page(lf_pages_t *pages, uint32_t side)
{
    const uint32_t layers = LF_MIN(MAX_LAYERS, MAX_PAGE_PIXELS / (side * side));
    const size_t bytes = layers * lf_art_picture_pixels(side) * sizeof(lf_rgba_t);
    if (pages->bytes + bytes > LF_PAGES_MAX_BYTES)
        return false;
    pages->bytes += bytes;
    LF_ARRAY_PUSH(&pages->all, (lf_page_t){lf_gpu_new_array(pages->gpu, side, layers), side,
                                           UINT64_MAX >> (MAX_LAYERS - layers)});
    pages->bound_shelf = 0;
    return true;
}

void lf_pages_open(lf_pages_t *pages, const lf_gpu_t *gpu)
{
    static const uint32_t sides[LF_RENDER_MAX_SHELF_PAGES] = {256, 128, 64, 256, 512, 128, 64, 256};
    *pages = (lf_pages_t){.gpu = gpu};
    for (uint32_t i = 0; i < gpu->settings.shelf_pages; i++)
        add_page(pages, sides[i]);
}

lf_page_slot_t lf_pages_take(lf_pages_t *pages, const lf_art_picture_t *picture)
{
    uint32_t number = 0;
    while (number < pages->all.count && !(pages->all.items[number].side == picture->side &&
                                          pages->all.items[number].free_layers))
        number++;
    if (number == pages->all.count && !add_page(pages, picture->side))
        return (lf_page_slot_t){0};

    const uint32_t shelf_pages = pages->gpu->settings.shelf_pages;
    lf_page_t *page = &pages->all.items[number];
    const uint8_t layer = (uint8_t)__builtin_ctzll(page->free_layers);
    page->free_layers &= ~(UINT64_C(1) << layer);
    return (lf_page_slot_t){.array = page->array,
                            .shelf = 1 + number / shelf_pages,
                            .place = (uint8_t)(number % shelf_pages),
                            .layer = layer,
                            .side = (uint16_t)picture->side,
                            .indexed = picture->indexed};
}

void lf_pages_give_back(lf_pages_t *pages, lf_page_slot_t slot)
{
    LF_ARRAY_EACH (lf_page_t, page, &pages->all) {
        if (page->array == slot.array)
            page->free_layers |= UINT64_C(1) << slot.layer;
    }
}

void lf_pages_free(lf_pages_t *pages)
{
    LF_ARRAY_EACH (lf_page_t, page, &pages->all)
        glDeleteTextures(1, &page->array);
    LF_ARRAY_FREE(&pages->all);
}

void lf_pages_bind(lf_pages_t *pages, uint32_t shelf)
{
    if (!shelf || shelf == pages->bound_shelf)
        return;
    pages->bound_shelf = shelf;
    const uint32_t shelf_pages = pages->gpu->settings.shelf_pages;
    const uint32_t first = (shelf - 1) * shelf_pages;
    for (uint32_t place = 0; place < shelf_pages && first + place < pages->all.count; place++) {
        glActiveTexture(GL_TEXTURE0 + LF_UNIT_SHELF + place);
        glBindTexture(GL_TEXTURE_2D_ARRAY, pages->all.items[first + place].array);
    }
    glActiveTexture(GL_TEXTURE0 + LF_UNIT_PICTURES);
}
