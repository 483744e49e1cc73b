// Colours, and the arithmetic that pictures are painted with.
#pragma once

#include <math.h>
#include <stdint.h>

// Each channel runs from 0 to 1.
typedef struct lf_paint {
    float red, green, blue, alpha;
} lf_paint_t;

static inline float lf_saturate(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

static inline float lf_blend(float from, float to, float share)
{
    return from + (to - from) * share;
}

// 0 at `from` and 1 at `to`, eased in between. Either may be the larger.
static inline float lf_ease(float from, float to, float value)
{
    const float share = lf_saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

static inline float lf_fraction(float value)
{
    return value - floorf(value);
}

// An opaque colour, from 0xRRGGBB.
static inline lf_paint_t lf_paint(uint32_t rgb)
{
    const float step = 1.0f / 255;
    return (lf_paint_t){step * (float)(rgb >> 16 & 0xFF), step * (float)(rgb >> 8 & 0xFF),
                        step * (float)(rgb & 0xFF), 1};
}

static inline uint8_t lf_paint_byte(float channel)
{
    return (uint8_t)(lf_saturate(channel) * 255 + 0.5f);
}

static inline uint32_t lf_paint_rgb(lf_paint_t paint)
{
    return (uint32_t)(lf_paint_byte(paint.red) << 16 | lf_paint_byte(paint.green) << 8 |
                      lf_paint_byte(paint.blue));
}

// `share` is kept within 0 and 1.
static inline lf_paint_t lf_paint_mix(lf_paint_t from, lf_paint_t to, float share)
{
    share = lf_saturate(share);
    return (lf_paint_t){lf_blend(from.red, to.red, share), lf_blend(from.green, to.green, share),
                        lf_blend(from.blue, to.blue, share), lf_blend(from.alpha, to.alpha, share)};
}

static inline lf_paint_t lf_paint_between(uint32_t from_rgb, uint32_t to_rgb, float share)
{
    return lf_paint_mix(lf_paint(from_rgb), lf_paint(to_rgb), share);
}

static inline lf_paint_t lf_paint_shade(lf_paint_t paint, float gain)
{
    return (lf_paint_t){paint.red * gain, paint.green * gain, paint.blue * gain, paint.alpha};
}

static inline lf_paint_t lf_paint_fade(lf_paint_t paint, float alpha)
{
    return (lf_paint_t){paint.red, paint.green, paint.blue, alpha};
}
