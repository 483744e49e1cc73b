// Pictures on the GPU. Those of one size share a page, an array texture, and so can share a draw.
#pragma once

#include "render/gpu/gpu.h"

typedef struct lf_page {
    GLuint array;
    uint32_t side;
    uint64_t free_layers; // a bit for each
} lf_page_t;

// Zeroed, it has none. A page is made when the others are full, and kept for later pictures.
typedef LF_ARRAY(lf_page_t) lf_pages_t;

typedef struct lf_page_slot {
    GLuint array; // 0 for no picture
    uint8_t layer;
    bool indexed;
} lf_page_slot_t;

// A slot that the picture is yet to be written to.
lf_page_slot_t lf_pages_take(lf_pages_t *pages, const lf_gpu_t *gpu,
                             const lf_art_picture_t *picture);
void lf_pages_remove(lf_pages_t *pages, lf_page_slot_t slot);
void lf_pages_free(lf_pages_t *pages);
