// What a new character can look like: faces, hair, clothes and their colours.
#include "demo/creatures/creatures.h"
#include "demo/creatures/human_rig.h"
#include "demo/paint/texture.h"
#include "demo/rules/rules.h"

enum {
    SKINS = 0x0F00A001,
    FIRST_HAIR_SET = 0x0F00A010,
    FIRST_DYE_SET = 0x0F00A020, // each holds one of the human's palettes
    FIRST_CLOTHING_TABLE = 0x1000A001,

    COLOURS_A_UNIT = 8,
    UNITS_A_DYE = LF_DYE_TROUSERS - LF_DYE_TUNIC,
    MAX_CHANGES = 2,
};

#define LOOK(number) (LF_HUMAN_PALETTE + (number))
#define PICTURE(dyer) lf_picture_surface_texture(LF_PICTURES_HUMAN + (dyer))

// The first of each kind, at a hue of a half, is the human's own colour.
static const uint32_t skins[] = {LOOK(4), LOOK(2), LOOK(6), LOOK(0),
                                 LOOK(7), LOOK(3), LOOK(1), LOOK(5)};
static const uint32_t brown[] = {LOOK(0), LOOK(7)}, black[] = {LOOK(3), LOOK(1), LOOK(5)},
                      fair[] = {LOOK(2)}, red[] = {LOOK(4)}, grey[] = {LOOK(6)};
static const uint32_t eye_colors[] = {LOOK(0), LOOK(6), LOOK(4), LOOK(2),
                                      LOOK(7), LOOK(3), LOOK(5)};
static const uint32_t dye_keys[LF_HUMAN_LOOKS] = {1, 2, 3, 4, 5, 6, 7, 8};

typedef struct garment {
    const char *name;
    uint32_t class_id; // of ACE's world database
    lf_human_dye_t dye;
    uint32_t change_count;
    struct {
        uint32_t part, mesh, old_picture, new_picture;
    } changes[MAX_CHANGES];
} garment_t;

// clang-format off
static const garment_t headgear[] = {
    {"Cap", 118, LF_DYE_HAT, 1, {{LF_HUMAN_HEAD, LF_MESH_CAP, 0, 0}}},
    {"Pointed Hat", 119, LF_DYE_HAT, 1, {{LF_HUMAN_HEAD, LF_MESH_HAT, 0, 0}}},
}, shirts[] = {
    {"Shirt", 130, LF_DYE_TUNIC, 0, {{0}}},
    {"Jerkin", 124, LF_DYE_TUNIC, 1, {{LF_HUMAN_CHEST, LF_MESH_CHEST, LF_HUMAN_TUNIC, LF_HUMAN_JERKIN}}},
    {"Robe", 134, LF_DYE_TUNIC, 1, {{LF_HUMAN_PELVIS, LF_MESH_ROBE, 0, 0}}},
}, pants[] = {
    {"Trousers", 127, LF_DYE_TROUSERS, 0, {{0}}},
    {"Striped Hose", 117, LF_DYE_TROUSERS, 2, {{LF_HUMAN_LEFT_THIGH, LF_MESH_THIGH, LF_HUMAN_TROUSERS, LF_HUMAN_STRIPES},
                                               {LF_HUMAN_RIGHT_THIGH, LF_MESH_THIGH, LF_HUMAN_TROUSERS, LF_HUMAN_STRIPES}}},
}, footwear[] = {
    {"Shoes", 132, LF_DYE_LEATHER, 0, {{0}}},
    {"Leg Wraps", 129, LF_DYE_LEATHER, 2, {{LF_HUMAN_LEFT_THIGH + 1, LF_MESH_SHIN, LF_HUMAN_BOOT, LF_HUMAN_WRAPS},
                                           {LF_HUMAN_RIGHT_THIGH + 1, LF_MESH_SHIN, LF_HUMAN_BOOT, LF_HUMAN_WRAPS}}},
};

static const struct {
    const char *name;
    uint32_t chest, heads[4], faces[3];
} kinds[LF_DEMO_GENDERS] = {
    {"Male", LF_MESH_CHEST, {LF_MESH_HEAD, LF_MESH_BEARD, LF_MESH_LONG_HAIR, LF_MESH_BALD}, {0, 1, 2}},
    {"Female", LF_MESH_WOMANS_CHEST, {LF_MESH_LONG_HAIR, LF_MESH_PLAIT, LF_MESH_HEAD, LF_MESH_BALD}, {2, 0, 1}},
};
// clang-format on

typedef struct tailor {
    lf_builder_t *builder;
    lf_arena_t *arena;
    uint32_t next_table;
    uint32_t chest; // of the gender that is being dressed
} tailor_t;

static void add_set(lf_builder_t *builder, uint32_t id, lf_dat_palette_set_t set)
{
    lf_builder_table(builder, id, (lf_dat_record_t){.palette_set = set});
}

static uint32_t add_clothing_table(tailor_t *tailor, const garment_t *garment)
{
    lf_dat_clothing_part_t parts[MAX_CHANGES];
    lf_dat_clothing_texture_t textures[MAX_CHANGES];
    for (uint32_t i = 0; i < garment->change_count; i++) {
        const __typeof__(*garment->changes) *change = &garment->changes[i];
        textures[i] =
            (lf_dat_clothing_texture_t){PICTURE(change->old_picture), PICTURE(change->new_picture)};
        const uint32_t mesh = change->mesh == LF_MESH_CHEST ? tailor->chest : change->mesh;
        parts[i] = (lf_dat_clothing_part_t){
            change->part, LF_HUMAN_FIRST_GFXOBJ + mesh, {&textures[i], change->new_picture != 0}};
    }
    lf_dat_clothing_body_t body = {LF_HUMAN_SETUP, {parts, garment->change_count}};

    lf_dat_dye_range_t range = {COLOURS_A_UNIT * garment->dye, COLOURS_A_UNIT * UNITS_A_DYE};
    lf_dat_dye_effect_t effects[LF_HUMAN_LOOKS];
    lf_dat_dye_t dyes[LF_HUMAN_LOOKS];
    for (uint32_t i = 0; i < LF_HUMAN_LOOKS; i++) {
        effects[i] = (lf_dat_dye_effect_t){{&range, 1}, FIRST_DYE_SET + i};
        dyes[i] = (lf_dat_dye_t){.key = dye_keys[i], .effects = {&effects[i], 1}};
    }
    lf_builder_table(tailor->builder, tailor->next_table,
                     (lf_dat_record_t){.clothing_table = {{&body, 1, 1},
                                                          {dyes, LF_HUMAN_LOOKS, LF_HUMAN_LOOKS}}});
    return tailor->next_table++;
}

static lf_dat_garment_t *sew(tailor_t *tailor, const garment_t *garments, size_t count)
{
    lf_dat_garment_t *sewn = LF_ARENA_NEW(tailor->arena, lf_dat_garment_t, count);
    for (size_t i = 0; i < count; i++)
        sewn[i] = (lf_dat_garment_t){garments[i].name, add_clothing_table(tailor, &garments[i]),
                                     garments[i].class_id};
    return sewn;
}

static lf_obj_desc_t with_mesh(lf_arena_t *arena, lf_obj_desc_t model, uint8_t part, uint32_t mesh)
{
    model.parts.items = LF_ARENA_NEW(arena, lf_part_change_t, model.parts.count = 1);
    *model.parts.items = (lf_part_change_t){part, LF_HUMAN_FIRST_GFXOBJ + mesh};
    return model;
}

// ACE takes a texture change from each choice for the head, so one that has none replaces a
// picture by itself.
static lf_obj_desc_t repainted(lf_arena_t *arena, uint32_t old_picture, uint32_t new_picture)
{
    lf_texture_change_t *change = LF_ARENA_NEW(arena, lf_texture_change_t, 1);
    *change = (lf_texture_change_t){LF_HUMAN_HEAD, PICTURE(old_picture), PICTURE(new_picture)};
    return (lf_obj_desc_t){.textures = {change, 1}};
}

static void add_heads(lf_arena_t *arena, size_t kind, lf_dat_gender_t *gender)
{
    static const uint32_t faces[] = {LF_HUMAN_FACE, LF_HUMAN_STERN_FACE, LF_HUMAN_BRIGHT_FACE};
    gender->hair_styles.count = LF_COUNT(kinds->heads);
    gender->hair_styles.items = LF_ARENA_NEW(arena, lf_dat_hair_style_t, LF_COUNT(kinds->heads));
    for (size_t i = 0; i < LF_COUNT(kinds->heads); i++)
        gender->hair_styles.items[i] = (lf_dat_hair_style_t){
            .bald = kinds[kind].heads[i] == LF_MESH_BALD,
            .model = with_mesh(arena, repainted(arena, LF_HUMAN_HAIR, LF_HUMAN_HAIR), LF_HUMAN_HEAD,
                               kinds[kind].heads[i])};

    gender->eyes.count = LF_COUNT(faces);
    gender->eyes.items = LF_ARENA_NEW(arena, lf_dat_eyes_t, LF_COUNT(faces));
    for (size_t i = 0; i < LF_COUNT(faces); i++) {
        const uint32_t face = kinds[kind].faces[i];
        gender->eyes.items[i] = (lf_dat_eyes_t){
            .model = repainted(arena, LF_HUMAN_FACE, faces[face]),
            .bald_model = repainted(arena, LF_HUMAN_FACE, LF_HUMAN_BALD_FACE + face)};
    }

    gender->noses.items = LF_ARENA_NEW(arena, lf_dat_face_part_t, gender->noses.count = 1);
    gender->noses.items->model = repainted(arena, LF_HUMAN_SKIN, LF_HUMAN_SKIN);
    gender->mouths = gender->noses;
}

const lf_dat_gender_t *lf_wardrobe_build(lf_builder_t *builder, lf_arena_t *arena)
{
    const lf_dat_palette_set_t hair_sets[] = {
        {{LF_ALL(brown)}}, {{LF_ALL(black)}}, {{LF_ALL(fair)}}, {{LF_ALL(red)}}, {{LF_ALL(grey)}}};
    add_set(builder, SKINS, (lf_dat_palette_set_t){{LF_ALL(skins)}});
    uint32_t *hair_colors = LF_ARENA_NEW(arena, uint32_t, LF_COUNT(hair_sets));
    for (uint32_t i = 0; i < LF_COUNT(hair_sets); i++)
        add_set(builder, hair_colors[i] = FIRST_HAIR_SET + i, hair_sets[i]);
    for (uint32_t i = 0; i < LF_HUMAN_LOOKS; i++)
        add_set(builder, FIRST_DYE_SET + i, (lf_dat_palette_set_t){{&(uint32_t){LOOK(i)}, 1}});

    tailor_t tailor = {builder, arena, FIRST_CLOTHING_TABLE, 0};
    lf_dat_gender_t *genders = LF_ARENA_NEW(arena, lf_dat_gender_t, LF_DEMO_GENDERS);
    for (uint32_t i = 0; i < LF_DEMO_GENDERS; i++) {
        lf_dat_gender_t *gender = &genders[i];
        tailor.chest = kinds[i].chest;
        *gender = (lf_dat_gender_t){
            .key = i + 1,
            .name = kinds[i].name,
            .scale = 100,
            .setup = LF_HUMAN_SETUP,
            .base_palette = LF_HUMAN_PALETTE,
            .skin_palette_set = SKINS,
            .motion_table = LF_HUMAN_MOTION_TABLE,
            .combat_table = LF_HUMAN_COMBAT_TABLE,
            .model = with_mesh(arena, (lf_obj_desc_t){0}, LF_HUMAN_CHEST, kinds[i].chest),
            .hair_colors = {hair_colors, LF_COUNT(hair_sets)},
            .eye_colors = {LF_ALL(eye_colors)},
            .headgear.count = LF_COUNT(headgear),
            .shirts.count = LF_COUNT(shirts),
            .pants.count = LF_COUNT(pants),
            .footwear.count = LF_COUNT(footwear),
            .clothing_colors = {LF_ALL(dye_keys)},
        };
        gender->headgear.items = sew(&tailor, headgear, LF_COUNT(headgear));
        gender->shirts.items = sew(&tailor, shirts, LF_COUNT(shirts));
        gender->pants.items = sew(&tailor, pants, LF_COUNT(pants));
        gender->footwear.items = sew(&tailor, footwear, LF_COUNT(footwear));
        add_heads(arena, i, gender);
    }
    return genders;
}
