// Pictures on the GPU. Those of one size share a page, an array texture. A few pages make a shelf,
// which is bound as a whole, so that all its pictures can share a draw.
#pragma once

#include "render/gpu/gpu.h"

enum {
    LF_PAGES_MAX_BYTES = 1024 * 1024 * 1024,
};

typedef struct lf_page {
    GLuint array;
    uint32_t side;
    uint64_t free_layers; // a bit for each
} lf_page_t;

typedef struct lf_pages {
    const lf_gpu_t *gpu;
    LF_ARRAY(lf_page_t) all; // One is made when the others are full, and kept for later pictures.
    size_t bytes;
    uint32_t bound_shelf;
} lf_pages_t;

// Zeroed, it stands for no picture.
typedef struct lf_page_slot {
    GLuint array;
    uint32_t shelf; // from 1
    uint8_t place;  // of the page on its shelf
    uint8_t layer;
    uint16_t side;
    bool indexed;
} lf_page_slot_t;

// Fills the first shelf, since making a page can take a driver longer than a frame.
void lf_pages_open(lf_pages_t *pages, const lf_gpu_t *gpu);

// A slot that the picture is yet to be written to; none once the pages have all their bytes.
lf_page_slot_t lf_pages_take(lf_pages_t *pages, const lf_art_picture_t *picture);
void lf_pages_give_back(lf_pages_t *pages, lf_page_slot_t slot);
void lf_pages_free(lf_pages_t *pages);

// For the mesh shader. Shelf 0 needs nothing.
void lf_pages_bind(lf_pages_t *pages, uint32_t shelf);
