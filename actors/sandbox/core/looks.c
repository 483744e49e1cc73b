#include "sandbox/core/looks.h"

#include "art/figure.h"
#include "base/array.h"
#include "dat/tables/rulebook.h"

typedef struct kept {
    lf_obj_desc_t model;
    lf_subpalette_t subpalettes[UINT8_MAX];
    lf_texture_change_t textures[UINT8_MAX];
    lf_part_change_t parts[UINT8_MAX];
} kept_t;

static bool is_plain(const lf_msg_character_create_t *request)
{
    const lf_msg_character_create_t plain = lf_plain_character("", "");
    return request->gender == plain.gender && request->headgear_style == plain.headgear_style &&
           request->skin_hue == plain.skin_hue && request->hair_hue == plain.hair_hue &&
           !(request->eyes | request->hair_style | request->hair_color | request->eye_color |
             request->shirt_style | request->pants_style | request->footwear_style) &&
           (request->shirt_color | request->pants_color | request->footwear_color) <= 1;
}

static const lf_dat_gender_t *gender_of(const lf_dat_t *dat,
                                        const lf_msg_character_create_t *request)
{
    const lf_dat_record_t *table = lf_dat_rule_table(dat, LF_TABLE_CHARGEN);
    if (!table)
        return NULL;
    LF_ARRAY_EACH (const lf_dat_heritage_t, heritage, &table->chargen.heritages) {
        LF_ARRAY_EACH (const lf_dat_gender_t, gender, &heritage->genders) {
            if (heritage->key == request->heritage && gender->key == request->gender)
                return gender;
        }
    }
    return NULL;
}

lf_obj_desc_t *lf_sb_looks_new(const lf_dat_t *dat, const lf_msg_character_create_t *request)
{
    const lf_dat_gender_t *gender = is_plain(request) ? NULL : gender_of(dat, request);
    if (!gender)
        return NULL;
    lf_arena_t arena = {0};
    kept_t *kept = lf_alloc(sizeof *kept);
    lf_obj_desc_t *model = &kept->model;
    *model = lf_figure_make(dat, gender, request, &arena).model;
    model->subpalettes.items = memcpy(kept->subpalettes, model->subpalettes.items,
                                      model->subpalettes.count * sizeof *kept->subpalettes);
    model->textures.items = memcpy(kept->textures, model->textures.items,
                                   model->textures.count * sizeof *kept->textures);
    model->parts.items =
        memcpy(kept->parts, model->parts.items, model->parts.count * sizeof *kept->parts);
    lf_arena_free(&arena);
    return model;
}
