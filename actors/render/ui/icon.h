// Where an icon lies in the one texture that has them all.
#pragma once

// Texture coordinates. All zero means that it is not there, or not yet.
typedef struct lf_ui_icon {
    float left, top, right, bottom;
} lf_ui_icon_t;
