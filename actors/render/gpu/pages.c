#include "render/gpu/pages.h"

enum {
    MAX_LAYERS = 64,
    MAX_PAGE_PIXELS = 4 * 1024 * 1024, // at the finest level
};

static uint32_t add_page(lf_pages_t *pages, uint32_t side)
{
    const uint32_t layers = LF_MIN(MAX_LAYERS, MAX_PAGE_PIXELS / (side * side));
    LF_ARRAY_PUSH(&pages->all, (lf_page_t){lf_gpu_new_array(pages->gpu, side, layers), side,
                                           UINT64_MAX >> (MAX_LAYERS - layers)});
    pages->bound_shelf = 0;
    return (uint32_t)pages->all.count - 1;
}

void lf_pages_open(lf_pages_t *pages, const lf_gpu_t *gpu)
{
    static const uint32_t sides[] = {LF_PICTURE_SMALL_SIDE, LF_PICTURE_USUAL_SIDE,
                                     LF_PICTURE_USUAL_SIDE, LF_PICTURE_USUAL_SIDE,
                                     LF_PICTURE_MAX_SIDE};
    *pages = (lf_pages_t){.gpu = gpu};
    for (size_t i = 0; i < LF_COUNT(sides); i++)
        add_page(pages, sides[i]);
}

static uint32_t page_with_room(lf_pages_t *pages, uint32_t side)
{
    for (uint32_t i = 0; i < pages->all.count; i++) {
        if (pages->all.items[i].side == side && pages->all.items[i].free_layers)
            return i;
    }
    return add_page(pages, side);
}

lf_page_slot_t lf_pages_take(lf_pages_t *pages, const lf_art_picture_t *picture)
{
    const uint32_t number = page_with_room(pages, picture->side);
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
