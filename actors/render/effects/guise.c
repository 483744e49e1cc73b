#include "render/effects/guise.h"

#include "dat/setup.h"

static float value_at(const lf_fade_t *fade, float unset, double time)
{
    if (!fade->is_set)
        return unset;
    if (fade->seconds < LF_EPSILON || time >= fade->began + fade->seconds)
        return fade->end;
    const float share = (float)fmax(0, time - fade->began) / fade->seconds;
    return fade->start + (fade->end - fade->start) * share;
}

static lf_fade_t *fade_of(lf_finish_fades_t *fades, lf_dat_hook_type_t type)
{
    if (type == LF_DAT_HOOK_TRANSLUCENCY || type == LF_DAT_HOOK_PART_TRANSLUCENCY)
        return &fades->translucency;
    if (type == LF_DAT_HOOK_LUMINOSITY || type == LF_DAT_HOOK_PART_LUMINOSITY)
        return &fades->luminosity;
    return &fades->diffusion;
}

static lf_finish_fades_t *part_of(lf_guise_t *guise, uint32_t part)
{
    while (guise->parts.count <= part)
        LF_ARRAY_PUSH(&guise->parts, (lf_finish_fades_t){0});
    return &guise->parts.items[part];
}

static lf_fade_t fade_by(const lf_dat_hook_t *hook, double time)
{
    return (lf_fade_t){true, hook->fade.start, hook->fade.end, hook->fade.seconds, time};
}

static void scroll(lf_finish_fades_t *fades, const lf_dat_hook_t *hook)
{
    fades->scrolls = true;
    fades->velocity = (lf_dat_uv_t){hook->velocity.u, hook->velocity.v};
}

void lf_guise_apply(lf_guise_t *guise, const lf_dat_hook_t *hook, float scale, double time)
{
    switch (hook->type) {
    case LF_DAT_HOOK_TRANSLUCENCY:
    case LF_DAT_HOOK_LUMINOSITY:
    case LF_DAT_HOOK_DIFFUSION:
        *fade_of(&guise->whole, hook->type) = fade_by(hook, time);
        LF_ARRAY_EACH (lf_finish_fades_t, part, &guise->parts)
            fade_of(part, hook->type)->is_set = false;
        break;
    case LF_DAT_HOOK_PART_TRANSLUCENCY:
    case LF_DAT_HOOK_PART_LUMINOSITY:
    case LF_DAT_HOOK_PART_DIFFUSION:
        if (hook->part < LF_DAT_MAX_PARTS)
            *fade_of(part_of(guise, hook->part), hook->type) = fade_by(hook, time);
        break;
    case LF_DAT_HOOK_TEXTURE_VELOCITY:
        scroll(&guise->whole, hook);
        LF_ARRAY_EACH (lf_finish_fades_t, part, &guise->parts)
            part->scrolls = false;
        break;
    case LF_DAT_HOOK_PART_TEXTURE_VELOCITY:
        if (hook->part < LF_DAT_MAX_PARTS)
            scroll(part_of(guise, hook->part), hook);
        break;
    case LF_DAT_HOOK_SCALE:
        guise->scale =
            (lf_fade_t){true, lf_guise_scale(guise, scale, time),
                        LF_CLAMP(hook->fade.end, 0, LF_MAX_SCALE), hook->fade.seconds, time};
        break;
    case LF_DAT_HOOK_NO_DRAW:
        guise->undrawn = hook->on;
        break;
    default:
        break;
    }
}

static float share_at(const lf_fade_t *fade, float unset, double time)
{
    const float value = value_at(fade, unset, time);
    return LF_CLAMP(value, 0, 1);
}

static lf_surface_look_t overlay(lf_surface_look_t under, const lf_finish_fades_t *fades,
                                 double time)
{
    under.opacity = 1 - share_at(&fades->translucency, 1 - under.opacity, time);
    under.luminosity = share_at(&fades->luminosity, under.luminosity, time);
    under.diffusion = share_at(&fades->diffusion, under.diffusion, time);
    if (fades->scrolls)
        under.scroll = (lf_dat_uv_t){(float)fmod(fades->velocity.u * time, 1),
                                     (float)fmod(fades->velocity.v * time, 1)};
    return under;
}

lf_surface_look_t lf_guise_at(const lf_guise_t *guise, uint32_t part, double time)
{
    lf_surface_look_t now =
        overlay((lf_surface_look_t){.opacity = 1, .diffusion = 1}, &guise->whole, time);
    if (part < guise->parts.count)
        now = overlay(now, &guise->parts.items[part], time);
    if (guise->undrawn)
        now.opacity = 0;
    return now;
}

float lf_guise_scale(const lf_guise_t *guise, float scale, double time)
{
    return value_at(&guise->scale, scale, time);
}

void lf_guise_free(lf_guise_t *guise)
{
    LF_ARRAY_FREE(&guise->parts);
}
