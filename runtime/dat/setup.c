#include "dat/setup.h"

#include "dat/decoder.h"

enum {
    STORED_ATTACHMENT = 8 + LF_STORED_FRAME,
    STORED_PLACEMENT = 8, // at least
    STORED_CYLSPHERE = 20,
    STORED_LIGHT = 20 + LF_STORED_FRAME,
};

static lf_dat_attachment_t decode_attachment(lf_decoder_t *in)
{
    lf_dat_attachment_t attachment;
    attachment.key = lf_decode_u32(in);
    attachment.part = lf_decode_u32(in);
    attachment.frame = lf_decode_frame(in);
    return attachment;
}

static void decode_placements(lf_decoder_t *in, lf_dat_setup_t *setup)
{
    setup->placement_count = lf_decode_u32(in);
    lf_dat_placement_t *placements =
        lf_decode_room(in, &setup->placement_count, STORED_PLACEMENT, sizeof *placements);
    for (uint32_t i = 0; i < setup->placement_count; i++) {
        placements[i].key = lf_decode_u32(in);
        placements[i].pose = lf_decode_pose(in, setup->part_count);
    }
    setup->placements = placements;
}

static lf_dat_cylsphere_t decode_cylsphere(lf_decoder_t *in)
{
    lf_dat_cylsphere_t cylsphere;
    cylsphere.base = lf_decode_vec3(in);
    cylsphere.radius = lf_decode_f32(in);
    cylsphere.height = lf_decode_f32(in);
    return cylsphere;
}

static lf_dat_light_t decode_light(lf_decoder_t *in)
{
    lf_dat_light_t light;
    lf_decode_u32(in); // its own index
    light.frame = lf_decode_frame(in);
    light.colour = lf_decode_u32(in);
    light.intensity = lf_decode_f32(in);
    light.falloff = lf_decode_f32(in);
    lf_decode_u32(in); // a cone's angle, which retail never filled in
    return light;
}

static void decode_parts(lf_decoder_t *in, lf_dat_setup_t *setup)
{
    setup->part_count = lf_decode_u32(in);
    lf_decode_require(in, setup->part_count <= LF_DAT_MAX_PARTS, "it has too many parts");
    setup->parts = lf_decode_plain(in, setup->part_count, sizeof *setup->parts);
    // Nothing needs a part's parent, since every frame is in the object's space.
    if (setup->flags & LF_DAT_SETUP_PARENTS)
        lf_decode_skip(in, setup->part_count * sizeof(uint32_t));
    if (setup->flags & LF_DAT_SETUP_SCALES)
        LF_DECODE_ITEMS(in, setup->scales, setup->part_count, LF_STORED_VEC3, lf_decode_vec3);
}

static void decode_volumes(lf_decoder_t *in, lf_dat_setup_t *setup)
{
    LF_DECODE_LIST(in, setup->cylspheres, setup->cylsphere_count, STORED_CYLSPHERE,
                   decode_cylsphere);
    LF_DECODE_LIST(in, setup->spheres, setup->sphere_count, LF_STORED_SPHERE, lf_decode_sphere);
    setup->height = lf_decode_f32(in);
    setup->radius = lf_decode_f32(in);
    setup->step_up_height = lf_decode_f32(in);
    setup->step_down_height = lf_decode_f32(in);
    setup->sorting_sphere = lf_decode_sphere(in);
    setup->selection_sphere = lf_decode_sphere(in);
}

void lf_decode_setup(lf_decoder_t *in, lf_dat_setup_t *setup)
{
    setup->id = lf_decode_own_id(in);
    setup->flags = lf_decode_u32(in);
    decode_parts(in, setup);
    LF_DECODE_LIST(in, setup->holdings, setup->holding_count, STORED_ATTACHMENT, decode_attachment);
    LF_DECODE_LIST(in, setup->connections, setup->connection_count, STORED_ATTACHMENT,
                   decode_attachment);
    decode_placements(in, setup);
    decode_volumes(in, setup);
    LF_DECODE_LIST(in, setup->lights, setup->light_count, STORED_LIGHT, decode_light);
    setup->animation = lf_decode_u32(in);
    setup->script = lf_decode_u32(in);
    setup->motion_table = lf_decode_u32(in);
    setup->sound_table = lf_decode_u32(in);
    setup->script_table = lf_decode_u32(in);
}

const lf_frame_t *lf_dat_setup_placement(const lf_dat_setup_t *setup, uint32_t key)
{
    const lf_frame_t *fallback = NULL;
    for (uint32_t i = 0; i < setup->placement_count; i++) {
        if (setup->placements[i].key == key)
            return setup->placements[i].pose.parts;
        if (setup->placements[i].key == LF_DAT_PLACEMENT_DEFAULT)
            fallback = setup->placements[i].pose.parts;
    }
    return fallback;
}
