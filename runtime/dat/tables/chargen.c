#include "dat/tables/chargen.h"

#include "dat/tables/layouts.h"

static void frame(lf_codec_t *codec, lf_frame_t *frame)
{
    float *numbers[] = {&frame->origin.x,   &frame->origin.y,   &frame->origin.z,
                        &frame->rotation.w, &frame->rotation.x, &frame->rotation.y,
                        &frame->rotation.z};
    lf_codec_open_array(codec, "frame");
    for (size_t i = 0; i < LF_COUNT(numbers); i++) {
        lf_codec_f32(codec, LF_ITEM, numbers[i]);
        lf_codec_require(codec, isfinite(*numbers[i]), "a number is not finite");
    }
    lf_codec_close(codec);
}

static void model(lf_codec_t *codec, const char *key, lf_obj_desc_t *model)
{
    lf_codec_align(codec);
    lf_codec_obj_desc(codec, key, model);
    if (codec->mode == LF_CODEC_JSON && !model->subpalettes.count) {
        json_t *owner = codec->tree->open[codec->tree->depth - 1];
        json_object_set_new(json_object_get(owner, key), "palette", json_null());
    }
}

static void place(lf_codec_t *codec, const char *key, lf_dat_start_place_t *place)
{
    lf_codec_open(codec, key);
    LF_ID(codec, place, cell);
    frame(codec, &place->frame);
    lf_codec_close(codec);
}

static void area(lf_codec_t *codec, const char *key, lf_dat_start_area_t *area)
{
    lf_codec_open(codec, key);
    LF_SHORT_TEXT(codec, area, name);
    LF_SHORT_LIST(codec, area, places, place);
    lf_codec_close(codec);
}

static void cost(lf_codec_t *codec, const char *key, lf_dat_skill_cost_t *cost)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, cost, skill);
    LF_FIELD(codec, cost, trained_cost);
    LF_FIELD(codec, cost, specialized_cost);
    lf_codec_close(codec);
}

static void template(lf_codec_t *codec, const char *key, lf_dat_template_t *template)
{
    lf_codec_open(codec, key);
    LF_SHORT_TEXT(codec, template, name);
    LF_ID(codec, template, icon);
    LF_FIELD(codec, template, title);
    LF_FIELD(codec, template, strength);
    LF_FIELD(codec, template, endurance);
    LF_FIELD(codec, template, coordination);
    LF_FIELD(codec, template, quickness);
    LF_FIELD(codec, template, focus);
    LF_FIELD(codec, template, self);
    LF_SHORT_LIST(codec, template, trained, lf_codec_u32);
    LF_SHORT_LIST(codec, template, specialized, lf_codec_u32);
    lf_codec_close(codec);
}

static void hair_style(lf_codec_t *codec, const char *key, lf_dat_hair_style_t *hair_style)
{
    lf_codec_open(codec, key);
    LF_ID(codec, hair_style, icon);
    LF_FIELD(codec, hair_style, bald);
    LF_ID(codec, hair_style, setup);
    model(codec, "model", &hair_style->model);
    lf_codec_close(codec);
}

static void eyes(lf_codec_t *codec, const char *key, lf_dat_eyes_t *eyes)
{
    lf_codec_open(codec, key);
    LF_ID(codec, eyes, icon);
    LF_ID(codec, eyes, bald_icon);
    model(codec, "model", &eyes->model);
    model(codec, "bald_model", &eyes->bald_model);
    lf_codec_close(codec);
}

static void face_part(lf_codec_t *codec, const char *key, lf_dat_face_part_t *face_part)
{
    lf_codec_open(codec, key);
    LF_ID(codec, face_part, icon);
    model(codec, "model", &face_part->model);
    lf_codec_close(codec);
}

static void garment(lf_codec_t *codec, const char *key, lf_dat_garment_t *garment)
{
    lf_codec_open(codec, key);
    LF_SHORT_TEXT(codec, garment, name);
    LF_ID(codec, garment, clothing_table);
    LF_FIELD(codec, garment, class_id);
    lf_codec_close(codec);
}

static void gender(lf_codec_t *codec, const char *key, lf_dat_gender_t *gender)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, gender, key);
    LF_SHORT_TEXT(codec, gender, name);
    LF_FIELD(codec, gender, scale);
    LF_ID(codec, gender, setup);
    LF_ID(codec, gender, sound_table);
    LF_ID(codec, gender, icon);
    LF_ID(codec, gender, base_palette);
    LF_ID(codec, gender, skin_palette_set);
    LF_ID(codec, gender, script_table);
    LF_ID(codec, gender, motion_table);
    LF_ID(codec, gender, combat_table);
    model(codec, "model", &gender->model);
    LF_SHORT_LIST(codec, gender, hair_colors, lf_codec_id);
    LF_SHORT_LIST(codec, gender, hair_styles, hair_style);
    LF_SHORT_LIST(codec, gender, eye_colors, lf_codec_id);
    LF_SHORT_LIST(codec, gender, eyes, eyes);
    LF_SHORT_LIST(codec, gender, noses, face_part);
    LF_SHORT_LIST(codec, gender, mouths, face_part);
    LF_SHORT_LIST(codec, gender, headgear, garment);
    LF_SHORT_LIST(codec, gender, shirts, garment);
    LF_SHORT_LIST(codec, gender, pants, garment);
    LF_SHORT_LIST(codec, gender, footwear, garment);
    LF_SHORT_LIST(codec, gender, clothing_colors, lf_codec_u32);
    lf_codec_close(codec);
}

static void heritage(lf_codec_t *codec, const char *key, lf_dat_heritage_t *heritage)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, heritage, key);
    LF_SHORT_TEXT(codec, heritage, name);
    LF_ID(codec, heritage, icon);
    LF_ID(codec, heritage, setup);
    LF_ID(codec, heritage, backdrop);
    LF_FIELD(codec, heritage, attribute_credits);
    LF_FIELD(codec, heritage, skill_credits);
    LF_SHORT_LIST(codec, heritage, primary_areas, lf_codec_u32);
    LF_SHORT_LIST(codec, heritage, secondary_areas, lf_codec_u32);
    LF_SHORT_LIST(codec, heritage, skill_costs, cost);
    LF_SHORT_LIST(codec, heritage, templates, template);
    LF_SHORT_TABLE(codec, heritage, genders, gender);
    lf_codec_close(codec);
}

void lf_layout_chargen(lf_codec_t *codec, lf_dat_record_t *record)
{
    lf_codec_constant(codec, 0);
    LF_SHORT_LIST(codec, &record->chargen, start_areas, area);
    LF_SHORT_TABLE(codec, &record->chargen, heritages, heritage);
}
