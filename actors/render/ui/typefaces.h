// The system's font file for each style of lettering.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "render/ui/look.h"

typedef struct lf_typeface_file {
    const uint8_t *bytes; // a TrueType file or collection
    size_t size;
    int index;    // in a collection
    float em;     // in points
    float height; // from the highest letter's top to the lowest's foot, in ems
} lf_typeface_t;

// Asks fontconfig for DejaVu, or the nearest thing, once. The files stay mapped until the end.
lf_status_t lf_typefaces_find(lf_error_t *error);

// After they have been found.
const lf_typeface_t *lf_typeface(lf_style_t style);
