// Messages from the DAT check to the choice of a character.
#pragma once

#include "wire/messages/types.h"

enum {
    LF_MAX_LISTED_CHARACTERS = 1024,
};

typedef struct lf_wire_character {
    const char *name;
    uint32_t id;
    uint32_t delete_seconds; // not 0 for one that is being deleted, and cannot enter
} lf_wire_character_t;

typedef struct lf_msg_character_list {
    LF_CODEC_LIST(lf_wire_character_t) characters; // the last played first
    uint32_t slots;
    const char *account; // the spelling that the server expects back
    bool turbine_chat;
    bool throne_of_destiny;
} lf_msg_character_list_t;

#define LF_SANDBOX_SERVER_NAME "Sandbox"

typedef struct lf_msg_server_name {
    int32_t connections;
    int32_t max_connections;
    const char *name;
} lf_msg_server_name_t;

typedef struct lf_msg_ddd_interrogation {
    uint32_t region;
    uint32_t name_rule_language;
    uint32_t product;
    LF_CODEC_LIST(uint32_t) languages;
} lf_msg_ddd_interrogation_t;

// The portal file is type 0, id 1; the cell file 1, 2; the language file 1, 3.
typedef struct lf_wire_dat_file {
    uint32_t file_type;
    uint32_t file_id;
    int32_t iteration;
    LF_CODEC_LIST(int32_t) runs; // the iterations held; all of them is {-iteration, 1}
} lf_wire_dat_file_t;

typedef struct lf_msg_ddd_response {
    uint32_t language; // 1 is English
    LF_CODEC_LIST(lf_wire_dat_file_t) files;
} lf_msg_ddd_response_t;

enum {
    LF_CREATION_SKILLS = 55, // a server boots a client that sends any other number
};

// Styles, `template` and `start_area` index the DAT's character-generation table.
typedef struct lf_msg_character_create {
    const char *account;
    uint32_t heritage, gender;
    uint32_t eyes, nose, mouth, hair_color, eye_color, hair_style;
    uint32_t headgear_style, headgear_color, shirt_style, shirt_color;
    uint32_t pants_style, pants_color, footwear_style, footwear_color;
    double skin_hue, hair_hue, headgear_hue, shirt_hue, pants_hue, footwear_hue;
    int32_t template;
    uint32_t strength, endurance, coordination, quickness, focus, self;
    uint32_t slot, class_id;
    LF_CODEC_LIST(uint32_t) skills; // an lf_advancement_t for each skill
    const char *name;
    uint32_t start_area;
    bool admin, sentinel;
} lf_msg_character_create_t;

// The request for a plain runner, which ACE accepts with the retail rules.
lf_msg_character_create_t lf_plain_character(const char *account, const char *name);

typedef struct lf_msg_character_created {
    uint32_t result; // an lf_creation_result_t; the rest comes only with LF_CREATION_OK
    uint32_t character;
    const char *name;
    uint32_t delete_seconds;
} lf_msg_character_created_t;

typedef struct lf_msg_character_delete {
    const char *account;
    uint32_t slot; // the index in the latest CharacterList, to which each new character is added
} lf_msg_character_delete_t;

typedef struct lf_msg_enter_world {
    uint32_t character;
    const char *account; // not in CharacterRestore
} lf_msg_enter_world_t;

typedef struct lf_msg_account_boot {
    uint32_t seconds;   // only in AccountBanned
    const char *reason; // NULL if none was given; it starts " because"
} lf_msg_account_boot_t;
