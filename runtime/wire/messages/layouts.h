// The layout of each body, by the file that has it. Private to this folder.
#pragma once

#include "codec/codec.h"
#include "wire/messages/message.h"

typedef void lf_layout_t(lf_codec_t *codec, lf_msg_t *message);

// codec.c
void lf_codec_server_text(lf_codec_t *codec, const char *key, const char **text);
void lf_codec_client_text(lf_codec_t *codec, const char *key, const char **text);
// When reading, sets `span` to the bytes from `start`, an earlier `reader.at`, up to here.
void lf_codec_span(const lf_codec_t *codec, size_t start, lf_wire_span_t *span);

// movement.c
lf_layout_t lf_layout_update_position, lf_layout_update_motion, lf_layout_vector_update,
    lf_layout_player_teleport, lf_layout_autonomous_position, lf_layout_move_to_state,
    lf_layout_jump;
void lf_codec_movement(lf_codec_t *codec, const char *key, lf_wire_movement_t *movement);

// object.c
lf_layout_t lf_layout_object, lf_layout_create_object, lf_layout_delete_object, lf_layout_set_state,
    lf_layout_obj_desc, lf_layout_parent_event, lf_layout_pickup_event, lf_layout_sound,
    lf_layout_play_effect, lf_layout_house_restrictions;

// login.c
lf_layout_t lf_layout_ddd_interrogation, lf_layout_ddd_response, lf_layout_character_list,
    lf_layout_server_name, lf_layout_character_create, lf_layout_character_created,
    lf_layout_enter_world, lf_layout_account_boot, lf_layout_account_banned;

// chat.c
lf_layout_t lf_layout_text, lf_layout_error, lf_layout_error_with_text, lf_layout_server_message,
    lf_layout_hear_speech, lf_layout_hear_emote, lf_layout_hear_tell, lf_layout_channel_broadcast,
    lf_layout_player_killed, lf_layout_tell, lf_layout_talk_direct, lf_layout_chat_channel,
    lf_layout_chat_rooms, lf_layout_friends;

// character.c
lf_layout_t lf_layout_player_description, lf_layout_update_attribute, lf_layout_update_vital,
    lf_layout_update_vital_current, lf_layout_update_skill, lf_layout_titles,
    lf_layout_update_health, lf_layout_enchantment, lf_layout_spell_layer,
    lf_layout_dispel_enchantments;

// properties.c
lf_layout_t lf_layout_update_int, lf_layout_update_int64, lf_layout_update_bool,
    lf_layout_update_float, lf_layout_update_string, lf_layout_update_id,
    lf_layout_update_position_property;

// windows.c: moves past the retail client's window settings, which do not state their length.
// False, having stopped there, at a setting whose size is not known.
bool lf_skip_window_settings(lf_reader_t *reader);

// items.c
lf_layout_t lf_layout_use, lf_layout_use_with_target, lf_layout_combat_mode, lf_layout_spell,
    lf_layout_targeted_spell, lf_layout_item, lf_layout_wield, lf_layout_put_in_container,
    lf_layout_item_in_container, lf_layout_give, lf_layout_item_refused, lf_layout_view_contents,
    lf_layout_set_stack_size, lf_layout_confirmation;
void lf_codec_content(lf_codec_t *codec, const char *key, lf_wire_content_t *content);
