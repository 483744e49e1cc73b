#include "wire/messages/layouts.h"

void lf_layout_ddd_interrogation(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_ddd_interrogation_t *body = &message->ddd_interrogation;
    LF_FIELD(codec, body, region);
    LF_FIELD(codec, body, name_rule_language);
    LF_FIELD(codec, body, product);
    LF_LIST(codec, body, languages, lf_codec_u32);
}

// The runs state no count: they go on until they cover `iteration` iterations.
static uint32_t count_runs(lf_reader_t ahead, int32_t iteration)
{
    uint32_t count = 0;
    for (int64_t covered = 0; covered < iteration && !ahead.failed; count++) {
        const int64_t run = lf_read_i32(&ahead);
        covered += run < 0 ? -run - 1 : 1;
    }
    return count;
}

static void dat_file(lf_codec_t *codec, const char *key, lf_wire_dat_file_t *file)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, file, file_type);
    LF_FIELD(codec, file, file_id);
    LF_FIELD(codec, file, iteration);
    if (lf_codec_reads(codec))
        file->runs.count = count_runs(codec->reader, file->iteration);
    LF_ARRAY_OF(codec, file, runs, lf_codec_i32);
    lf_codec_close(codec);
}

void lf_layout_ddd_response(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_ddd_response_t *body = &message->ddd_response;
    LF_FIELD(codec, body, language);
    LF_LIST(codec, body, files, dat_file);
    lf_codec_constant(codec, 0);
    lf_codec_constant(codec, 0);
}

static void character(lf_codec_t *codec, const char *key, lf_wire_character_t *character)
{
    lf_codec_open(codec, key);
    LF_ID(codec, character, id);
    LF_FIELD(codec, character, name);
    LF_FIELD(codec, character, delete_seconds);
    lf_codec_close(codec);
}

void lf_layout_character_list(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_character_list_t *body = &message->character_list;
    lf_codec_constant(codec, 0);
    LF_LIST(codec, body, characters, character);
    lf_codec_require(codec, body->characters.count <= LF_MAX_LISTED_CHARACTERS,
                     "it lists too many characters");
    lf_codec_constant(codec, 0);
    LF_FIELD(codec, body, slots);
    LF_FIELD(codec, body, account);
    LF_FIELD(codec, body, turbine_chat);
    LF_FIELD(codec, body, throne_of_destiny);
}

void lf_layout_server_name(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_server_name_t *body = &message->server_name;
    LF_FIELD(codec, body, connections);
    LF_FIELD(codec, body, max_connections);
    LF_FIELD(codec, body, name);
}

static void appearance(lf_codec_t *codec, lf_msg_character_create_t *body)
{
    LF_FIELD(codec, body, heritage);
    LF_FIELD(codec, body, gender);
    LF_FIELD(codec, body, eyes);
    LF_FIELD(codec, body, nose);
    LF_FIELD(codec, body, mouth);
    LF_FIELD(codec, body, hair_color);
    LF_FIELD(codec, body, eye_color);
    LF_FIELD(codec, body, hair_style);
    LF_FIELD(codec, body, headgear_style);
    LF_FIELD(codec, body, headgear_color);
    LF_FIELD(codec, body, shirt_style);
    LF_FIELD(codec, body, shirt_color);
    LF_FIELD(codec, body, pants_style);
    LF_FIELD(codec, body, pants_color);
    LF_FIELD(codec, body, footwear_style);
    LF_FIELD(codec, body, footwear_color);
    LF_FIELD(codec, body, skin_hue);
    LF_FIELD(codec, body, hair_hue);
    LF_FIELD(codec, body, headgear_hue);
    LF_FIELD(codec, body, shirt_hue);
    LF_FIELD(codec, body, pants_hue);
    LF_FIELD(codec, body, footwear_hue);
}

void lf_layout_character_create(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_character_create_t *body = &message->character_create;
    LF_FIELD(codec, body, account);
    lf_codec_constant(codec, 1);
    appearance(codec, body);
    LF_FIELD(codec, body, template);
    LF_FIELD(codec, body, strength);
    LF_FIELD(codec, body, endurance);
    LF_FIELD(codec, body, coordination);
    LF_FIELD(codec, body, quickness);
    LF_FIELD(codec, body, focus);
    LF_FIELD(codec, body, self);
    LF_FIELD(codec, body, slot);
    LF_FIELD(codec, body, class_id);
    LF_LIST(codec, body, skills, lf_codec_u32);
    LF_FIELD(codec, body, name);
    LF_FIELD(codec, body, start_area);
    LF_FIELD(codec, body, admin);
    LF_FIELD(codec, body, sentinel);
    lf_codec_constant(codec, 0); // a checksum, which ACE does not read
}

lf_msg_character_create_t lf_plain_character(const char *account, const char *name)
{
    // Retired skills are inactive, and Run is specialised. What is free is trained, and so are
    // Creature Enchantment, Item Enchantment and Life Magic.
    // clang-format off
    static const uint32_t skills[LF_CREATION_SKILLS] = {
        0, 0, 0, 0, 0, 0, 1, 1, 0, 0,
        0, 0, 0, 0, 2, 2, 1, 0, 1, 1,
        1, 1, 2, 1, 3, 0, 0, 1, 1, 1,
        1, 2, 2, 2, 1, 1, 2, 1, 1, 1,
        2, 1, 0, 1, 1, 1, 1, 1, 1, 1,
        1, 1, 1, 0, 1,
    };
    return (lf_msg_character_create_t){
        .account = account, .name = name,
        .heritage = 1, .gender = 1,
        .headgear_style = UINT32_MAX, // none
        .skin_hue = 0.5, .hair_hue = 0.5, .headgear_hue = 0.5,
        .shirt_hue = 0.5, .pants_hue = 0.5, .footwear_hue = 0.5,
        .strength = 60, .endurance = 70, .coordination = 50,
        .quickness = 100, .focus = 20, .self = 30,
        .skills = {lf_unconst(skills), LF_CREATION_SKILLS},
    };
    // clang-format on
}

void lf_layout_character_created(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_character_created_t *body = &message->character_created;
    LF_FIELD(codec, body, result);
    if (body->result != LF_CREATION_OK)
        return;
    LF_ID(codec, body, character);
    LF_FIELD(codec, body, name);
    LF_FIELD(codec, body, delete_seconds);
}

void lf_layout_character_delete(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->character_delete, account);
    LF_FIELD(codec, &message->character_delete, slot);
}

void lf_layout_character_restore(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->enter_world, character);
}

void lf_layout_enter_world(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->enter_world, character);
    LF_FIELD(codec, &message->enter_world, account);
}

void lf_layout_account_boot(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_account_boot_t *body = &message->account_boot;
    if (lf_codec_reads(codec) ? lf_reader_left(&codec->reader) > 0 : body->reason != NULL)
        LF_FIELD(codec, body, reason);
}

void lf_layout_account_banned(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->account_boot, seconds);
    lf_layout_account_boot(codec, message);
}
