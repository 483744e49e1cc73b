// A colour, whose alpha is not multiplied into the rest.
#pragma once

#include <stdint.h>

typedef struct lf_rgba {
    uint8_t r, g, b, a;
} lf_rgba_t;
