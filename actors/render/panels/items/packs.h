// The player's packs and equipment.
#pragma once

#include "model/pack_order.h"
#include "render/panels/panel.h"

// That of chests too.
const lf_pack_order_t *lf_packs_order(const lf_panel_context_t *context);
