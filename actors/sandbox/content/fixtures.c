#include "sandbox/content/fixtures.h"

static const lf_position_t holtburg = {0xA9B40019, {84, 7.1f, 94}, {0.996917f, 0, 0, -0.078459f}};

static const lf_sb_door_template_t doors[] = {
    {{LF_SB_CLASS_DOOR, LF_SB_MODEL_DOOR, "Door"}, LF_SB_UNLOCKED},
    {{564, LF_SB_MODEL_DOOR, "Door"}, LF_SB_LOCKED},
    {{LF_SB_CLASS_BARRED_DOOR, LF_SB_MODEL_DOOR, "Door"}, LF_SB_BARRED},
};

static const lf_sb_portal_template_t portals[] = {
    {{42820, LF_SB_MODEL_PORTAL, "Portal to Holtburg"}, .destination = &holtburg},
    {{29338, LF_SB_MODEL_PORTAL, "Exit to Holtburg"}, &holtburg, .allows_recalls = true},
    {{443, LF_SB_MODEL_PORTAL, "Westward Portal"}, &holtburg, .least_level = 15},
    {{LF_SB_CLASS_GATEWAY, LF_SB_MODEL_PORTAL, "Gateway"}, .destination = NULL},
};

static const lf_sb_template_t lifestones[] = {
    {LF_SB_CLASS_LIFESTONE, LF_SB_MODEL_LIFESTONE, "Life Stone"},
};

const lf_sb_table_t lf_sb_door_templates = LF_SB_TABLE(doors);
const lf_sb_table_t lf_sb_portal_templates = LF_SB_TABLE(portals);
const lf_sb_table_t lf_sb_lifestone_templates = LF_SB_TABLE(lifestones);
