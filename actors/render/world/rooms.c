#include "render/world/rooms.h"

const lf_asset_t *lf_want_room(lf_painter_t *painter, uint32_t cell)
{
    if (!lf_cell_is_indoors(cell))
        return NULL;
    return lf_store_want(&painter->store, LF__LOAD__KIND__ROOM, cell,
                         cell == painter->view.eye.cell ? 0 : LF_ROOM_PRIORITY);
}

const lf_art_room_t *lf_find_room(void *painter, uint32_t cell)
{
    const lf_asset_t *asset = lf_want_room(painter, cell);
    return asset ? &asset->art->room : NULL;
}
