#include "wire/messages/message.h"

#include "base/assert.h"
#include "wire/messages/layouts.h"

typedef struct kind {
    const char *name;
    uint32_t opcode;
    uint32_t number; // of a game event or action, else 0
    lf_msg_queue_t queue;
    lf_layout_t *layout; // NULL for an empty body
} kind_t;

#define PLAIN(opcode, queue) opcode, 0, LF_MSG_QUEUE_##queue
#define EVENT(number) LF_OPCODE_GAME_EVENT, number, LF_MSG_QUEUE_EVENTS
#define ACTION(number) LF_OPCODE_GAME_ACTION, number, LF_MSG_QUEUE_ACTIONS

// Searched in order, so each sender's commonest come first.
static const kind_t kinds[LF_MSG_TYPES] = {
    [LF_MSG_UNKNOWN] = {"Unknown", PLAIN(0, ACTIONS), NULL},

    [LF_MSG_UPDATE_POSITION] = {"UpdatePosition", PLAIN(0xF748, OBJECTS),
                                lf_layout_update_position},
    [LF_MSG_UPDATE_MOTION] = {"UpdateMotion", PLAIN(0xF74C, OBJECTS), lf_layout_update_motion},
    [LF_MSG_VECTOR_UPDATE] = {"VectorUpdate", PLAIN(0xF74E, OBJECTS), lf_layout_vector_update},
    [LF_MSG_CREATE_OBJECT] = {"CreateObject", PLAIN(0xF745, OBJECTS), lf_layout_create_object},
    [LF_MSG_UPDATE_OBJECT] = {"UpdateObject", PLAIN(0xF7DB, OBJECTS), lf_layout_create_object},
    [LF_MSG_DELETE_OBJECT] = {"DeleteObject", PLAIN(0xF747, OBJECTS), lf_layout_delete_object},
    [LF_MSG_SET_STATE] = {"SetState", PLAIN(0xF74B, OBJECTS), lf_layout_set_state},
    [LF_MSG_OBJ_DESC_EVENT] = {"ObjDescEvent", PLAIN(0xF625, OBJECTS), lf_layout_obj_desc},
    [LF_MSG_PARENT_EVENT] = {"ParentEvent", PLAIN(0xF749, OBJECTS), lf_layout_parent_event},
    [LF_MSG_PICKUP_EVENT] = {"PickupEvent", PLAIN(0xF74A, OBJECTS), lf_layout_pickup_event},
    [LF_MSG_PLAYER_CREATE] = {"PlayerCreate", PLAIN(0xF746, OBJECTS), lf_layout_object},
    [LF_MSG_PLAYER_TELEPORT] = {"PlayerTeleport", PLAIN(0xF751, OBJECTS),
                                lf_layout_player_teleport},
    [LF_MSG_SOUND] = {"Sound", PLAIN(0xF750, OBJECTS), lf_layout_sound},
    [LF_MSG_PLAY_EFFECT] = {"PlayEffect", PLAIN(0xF755, OBJECTS), lf_layout_play_effect},
    [LF_MSG_HOUSE_RESTRICTIONS] = {"HouseUpdateRestrictions", EVENT(0x0248),
                                   lf_layout_house_restrictions},

    [LF_MSG_DDD_INTERROGATION] = {"DddInterrogation", PLAIN(0xF7E5, DDD),
                                  lf_layout_ddd_interrogation},
    [LF_MSG_DDD_BEGIN] = {"DddBegin", PLAIN(0xF7E7, DDD), NULL},
    [LF_MSG_DDD_END] = {"DddEnd", PLAIN(0xF7EA, DDD), NULL},

    [LF_MSG_CHARACTER_LIST] = {"CharacterList", PLAIN(0xF658, EVENTS), lf_layout_character_list},
    [LF_MSG_SERVER_NAME] = {"ServerName", PLAIN(0xF7E1, EVENTS), lf_layout_server_name},
    [LF_MSG_CHARACTER_CREATE_RESPONSE] = {"CharacterCreateResponse", PLAIN(0xF643, EVENTS),
                                          lf_layout_character_created},
    [LF_MSG_ENTER_WORLD_SERVER_READY] = {"EnterWorldServerReady", PLAIN(0xF7DF, EVENTS), NULL},
    [LF_MSG_CHARACTER_LOGGED_OFF] = {"CharacterLogOff", PLAIN(0xF653, EVENTS), NULL},
    [LF_MSG_CHARACTER_ERROR] = {"CharacterError", PLAIN(0xF659, EVENTS), lf_layout_error},
    [LF_MSG_ACCOUNT_BOOT] = {"AccountBoot", PLAIN(0xF7DC, EVENTS), lf_layout_account_boot},
    [LF_MSG_ACCOUNT_BANNED] = {"AccountBanned", PLAIN(0xF7C1, EVENTS), lf_layout_account_banned},

    [LF_MSG_SERVER_MESSAGE] = {"ServerMessage", PLAIN(0xF7E0, EVENTS), lf_layout_server_message},
    [LF_MSG_HEAR_SPEECH] = {"HearSpeech", PLAIN(0x02BB, EVENTS), lf_layout_hear_speech},
    [LF_MSG_HEAR_RANGED_SPEECH] = {"HearRangedSpeech", PLAIN(0x02BC, EVENTS),
                                   lf_layout_hear_speech},
    [LF_MSG_EMOTE_TEXT] = {"EmoteText", PLAIN(0x01E0, EVENTS), lf_layout_hear_emote},
    [LF_MSG_SOUL_EMOTE] = {"SoulEmote", PLAIN(0x01E2, EVENTS), lf_layout_hear_emote},
    [LF_MSG_HEAR_TELL] = {"HearTell", EVENT(0x02BD), lf_layout_hear_tell},
    [LF_MSG_CHANNEL_BROADCAST] = {"ChannelBroadcast", EVENT(0x0147), lf_layout_channel_broadcast},
    [LF_MSG_PLAYER_KILLED] = {"PlayerKilled", PLAIN(0x019E, EVENTS), lf_layout_player_killed},
    [LF_MSG_POPUP_STRING] = {"PopupString", EVENT(0x0004), lf_layout_text},
    [LF_MSG_TRANSIENT_STRING] = {"TransientString", EVENT(0x02EB), lf_layout_text},
    [LF_MSG_WEENIE_ERROR] = {"WeenieError", EVENT(0x028A), lf_layout_error},
    [LF_MSG_WEENIE_ERROR_WITH_STRING] = {"WeenieErrorWithString", EVENT(0x028B),
                                         lf_layout_error_with_text},
    [LF_MSG_USE_DONE] = {"UseDone", EVENT(0x01C7), lf_layout_error},
    [LF_MSG_PING_RESPONSE] = {"PingResponse", EVENT(0x01EA), NULL},
    [LF_MSG_CHAT_ROOMS] = {"ChatRooms", EVENT(0x0295), lf_layout_chat_rooms},
    [LF_MSG_FRIENDS] = {"Friends", EVENT(0x0021), lf_layout_friends},

    [LF_MSG_PLAYER_DESCRIPTION] = {"PlayerDescription", EVENT(0x0013),
                                   lf_layout_player_description},
    [LF_MSG_PRIVATE_UPDATE_ATTRIBUTE] = {"PrivateUpdateAttribute", PLAIN(0x02E3, EVENTS),
                                         lf_layout_update_attribute},
    [LF_MSG_PRIVATE_UPDATE_VITAL] = {"PrivateUpdateVital", PLAIN(0x02E7, EVENTS),
                                     lf_layout_update_vital},
    [LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT] = {"PrivateUpdateVitalCurrent", PLAIN(0x02E9, EVENTS),
                                             lf_layout_update_vital_current},
    [LF_MSG_PRIVATE_UPDATE_SKILL] = {"PrivateUpdateSkill", PLAIN(0x02DD, EVENTS),
                                     lf_layout_update_skill},
    [LF_MSG_CHARACTER_TITLES] = {"CharacterTitles", EVENT(0x0029), lf_layout_titles},
    [LF_MSG_UPDATE_HEALTH] = {"UpdateHealth", EVENT(0x01C0), lf_layout_update_health},
    [LF_MSG_UPDATE_ENCHANTMENT] = {"UpdateEnchantment", EVENT(0x02C2), lf_layout_enchantment},
    [LF_MSG_REMOVE_ENCHANTMENT] = {"RemoveEnchantment", EVENT(0x02C3), lf_layout_spell_layer},
    [LF_MSG_DISPEL_ENCHANTMENT] = {"DispelEnchantment", EVENT(0x02C7), lf_layout_spell_layer},
    [LF_MSG_DISPEL_ENCHANTMENTS] = {"DispelEnchantments", EVENT(0x02C8),
                                    lf_layout_dispel_enchantments},
    [LF_MSG_PURGE_ENCHANTMENTS] = {"PurgeEnchantments", EVENT(0x02C6), NULL},
    [LF_MSG_PURGE_BAD_ENCHANTMENTS] = {"PurgeBadEnchantments", EVENT(0x0312), NULL},
    [LF_MSG_SPELL_LEARNED] = {"SpellLearned", EVENT(0x02C1), lf_layout_spell_layer},
    [LF_MSG_SPELL_REMOVED] = {"SpellRemoved", EVENT(0x01A8), lf_layout_spell_layer},

    [LF_MSG_PRIVATE_UPDATE_PROPERTY_INT] = {"PrivateUpdatePropertyInt", PLAIN(0x02CD, EVENTS),
                                            lf_layout_update_int},
    [LF_MSG_PUBLIC_UPDATE_PROPERTY_INT] = {"PublicUpdatePropertyInt", PLAIN(0x02CE, EVENTS),
                                           lf_layout_update_int},
    [LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64] = {"PrivateUpdatePropertyInt64", PLAIN(0x02CF, EVENTS),
                                              lf_layout_update_int64},
    [LF_MSG_PUBLIC_UPDATE_PROPERTY_INT64] = {"PublicUpdatePropertyInt64", PLAIN(0x02D0, EVENTS),
                                             lf_layout_update_int64},
    [LF_MSG_PRIVATE_UPDATE_PROPERTY_BOOL] = {"PrivateUpdatePropertyBool", PLAIN(0x02D1, EVENTS),
                                             lf_layout_update_bool},
    [LF_MSG_PUBLIC_UPDATE_PROPERTY_BOOL] = {"PublicUpdatePropertyBool", PLAIN(0x02D2, EVENTS),
                                            lf_layout_update_bool},
    [LF_MSG_PRIVATE_UPDATE_PROPERTY_FLOAT] = {"PrivateUpdatePropertyFloat", PLAIN(0x02D3, EVENTS),
                                              lf_layout_update_float},
    [LF_MSG_PUBLIC_UPDATE_PROPERTY_FLOAT] = {"PublicUpdatePropertyFloat", PLAIN(0x02D4, EVENTS),
                                             lf_layout_update_float},
    [LF_MSG_PRIVATE_UPDATE_PROPERTY_STRING] = {"PrivateUpdatePropertyString", PLAIN(0x02D5, EVENTS),
                                               lf_layout_update_string},
    [LF_MSG_PUBLIC_UPDATE_PROPERTY_STRING] = {"PublicUpdatePropertyString", PLAIN(0x02D6, EVENTS),
                                              lf_layout_update_string},
    [LF_MSG_PRIVATE_UPDATE_DATA_ID] = {"PrivateUpdateDataId", PLAIN(0x02D7, EVENTS),
                                       lf_layout_update_id},
    [LF_MSG_PUBLIC_UPDATE_DATA_ID] = {"PublicUpdateDataId", PLAIN(0x02D8, EVENTS),
                                      lf_layout_update_id},
    [LF_MSG_PRIVATE_UPDATE_INSTANCE_ID] = {"PrivateUpdateInstanceId", PLAIN(0x02D9, EVENTS),
                                           lf_layout_update_id},
    [LF_MSG_PUBLIC_UPDATE_INSTANCE_ID] = {"PublicUpdateInstanceId", PLAIN(0x02DA, EVENTS),
                                          lf_layout_update_id},
    [LF_MSG_PRIVATE_UPDATE_POSITION] = {"PrivateUpdatePosition", PLAIN(0x02DB, EVENTS),
                                        lf_layout_update_position_property},
    [LF_MSG_PUBLIC_UPDATE_POSITION] = {"PublicUpdatePosition", PLAIN(0x02DC, EVENTS),
                                       lf_layout_update_position_property},

    [LF_MSG_INVENTORY_REMOVE_OBJECT] = {"InventoryRemoveObject", PLAIN(0x0024, EVENTS),
                                        lf_layout_object},
    [LF_MSG_ITEM_IN_CONTAINER] = {"ItemInContainer", EVENT(0x0022), lf_layout_item_in_container},
    [LF_MSG_ITEM_WIELDED] = {"ItemWielded", EVENT(0x0023), lf_layout_wield},
    [LF_MSG_ITEM_DROPPED] = {"ItemDropped", EVENT(0x019A), lf_layout_item},
    [LF_MSG_ITEM_REFUSED] = {"ItemRefused", EVENT(0x00A0), lf_layout_item_refused},
    [LF_MSG_VIEW_CONTENTS] = {"ViewContents", EVENT(0x0196), lf_layout_view_contents},
    [LF_MSG_SET_STACK_SIZE] = {"SetStackSize", PLAIN(0x0197, EVENTS), lf_layout_set_stack_size},
    [LF_MSG_CONFIRMATION_REQUEST] = {"ConfirmationRequest", EVENT(0x0274), lf_layout_confirmation},
    [LF_MSG_CONFIRMATION_DONE] = {"ConfirmationDone", EVENT(0x0276), lf_layout_confirmation},

    [LF_MSG_AUTONOMOUS_POSITION] = {"AutonomousPosition", ACTION(0xF753),
                                    lf_layout_autonomous_position},
    [LF_MSG_MOVE_TO_STATE] = {"MoveToState", ACTION(0xF61C), lf_layout_move_to_state},
    [LF_MSG_JUMP] = {"Jump", ACTION(0xF61B), lf_layout_jump},
    [LF_MSG_LOGIN_COMPLETE] = {"LoginComplete", ACTION(0x00A1), NULL},
    [LF_MSG_PING_REQUEST] = {"PingRequest", ACTION(0x01E9), NULL},
    [LF_MSG_TALK] = {"Talk", ACTION(0x0015), lf_layout_text},
    [LF_MSG_EMOTE] = {"Emote", ACTION(0x01DF), lf_layout_text},
    [LF_MSG_TELL] = {"Tell", ACTION(0x005D), lf_layout_tell},
    [LF_MSG_TALK_DIRECT] = {"TalkDirect", ACTION(0x0032), lf_layout_talk_direct},
    [LF_MSG_CHAT_CHANNEL] = {"ChatChannel", ACTION(0x0147), lf_layout_chat_channel},
    [LF_MSG_USE] = {"Use", ACTION(0x0036), lf_layout_use},
    [LF_MSG_USE_WITH_TARGET] = {"UseWithTarget", ACTION(0x0035), lf_layout_use_with_target},
    [LF_MSG_QUERY_HEALTH] = {"QueryHealth", ACTION(0x01BF), lf_layout_use},
    [LF_MSG_RECALL_LIFESTONE] = {"RecallLifestone", ACTION(0x0063), NULL},
    [LF_MSG_RECALL_MARKETPLACE] = {"RecallMarketplace", ACTION(0x028D), NULL},
    [LF_MSG_RECALL_HOUSE] = {"RecallHouse", ACTION(0x0262), NULL},
    [LF_MSG_RECALL_MANSION] = {"RecallMansion", ACTION(0x0278), NULL},
    [LF_MSG_RECALL_HOMETOWN] = {"RecallHometown", ACTION(0x02AB), NULL},
    [LF_MSG_SUICIDE] = {"Suicide", ACTION(0x0279), NULL},
    [LF_MSG_CHANGE_COMBAT_MODE] = {"ChangeCombatMode", ACTION(0x0053), lf_layout_combat_mode},
    [LF_MSG_CAST_TARGETED_SPELL] = {"CastTargetedSpell", ACTION(0x004A), lf_layout_targeted_spell},
    [LF_MSG_CAST_UNTARGETED_SPELL] = {"CastUntargetedSpell", ACTION(0x0048), lf_layout_spell},
    [LF_MSG_REMOVE_SPELL] = {"RemoveSpell", ACTION(0x01A8), lf_layout_spell},
    [LF_MSG_GET_AND_WIELD_ITEM] = {"GetAndWieldItem", ACTION(0x001A), lf_layout_wield},
    [LF_MSG_PUT_ITEM_IN_CONTAINER] = {"PutItemInContainer", ACTION(0x0019),
                                      lf_layout_put_in_container},
    [LF_MSG_DROP_ITEM] = {"DropItem", ACTION(0x001B), lf_layout_item},
    [LF_MSG_GIVE_OBJECT_REQUEST] = {"GiveObjectRequest", ACTION(0x00CD), lf_layout_give},
    [LF_MSG_CONFIRMATION_RESPONSE] = {"ConfirmationResponse", ACTION(0x0275),
                                      lf_layout_confirmation},

    [LF_MSG_DDD_INTERROGATION_RESPONSE] = {"DddInterrogationResponse", PLAIN(0xF7E6, DDD),
                                           lf_layout_ddd_response},
    [LF_MSG_CLIENT_DDD_END] = {"DddEnd", PLAIN(0xF7EA, DDD), NULL},

    [LF_MSG_CHARACTER_CREATE] = {"CharacterCreate", PLAIN(0xF656, LOGIN),
                                 lf_layout_character_create},
    [LF_MSG_ENTER_WORLD_REQUEST] = {"EnterWorldRequest", PLAIN(0xF7C8, LOGIN), NULL},
    [LF_MSG_ENTER_WORLD] = {"EnterWorld", PLAIN(0xF657, LOGIN), lf_layout_enter_world},
    [LF_MSG_CHARACTER_LOG_OFF] = {"CharacterLogOff", PLAIN(0xF653, LOGIN), NULL},

    [LF_MSG_FORCE_OBJ_DESC] = {"ForceObjDesc", PLAIN(0xF6EA, CONTROL), lf_layout_object},
};

enum {
    FIRST_FROM_SERVER = LF_MSG_UPDATE_POSITION,
    FIRST_FROM_CLIENT = LF_MSG_AUTONOMOUS_POSITION,
};

static lf_msg_type_t find_type(lf_sender_t sender, const lf_msg_envelope_t *envelope)
{
    const int first = sender == LF_FROM_SERVER ? FIRST_FROM_SERVER : FIRST_FROM_CLIENT;
    const int end = sender == LF_FROM_SERVER ? FIRST_FROM_CLIENT : LF_MSG_TYPES;
    for (int type = first; type < end; type++) {
        if (kinds[type].opcode == envelope->opcode && kinds[type].number == envelope->number)
            return (lf_msg_type_t)type;
    }
    return LF_MSG_UNKNOWN;
}

static inline void envelope(lf_codec_t *codec, lf_msg_envelope_t *envelope)
{
    LF_FIELD(codec, envelope, opcode);
    if (envelope->opcode == LF_OPCODE_GAME_EVENT) {
        LF_ID(codec, envelope, object);
        lf_codec_u32(codec, "event_seq", &envelope->sequence);
        lf_codec_u32(codec, "event", &envelope->number);
    } else if (envelope->opcode == LF_OPCODE_GAME_ACTION) {
        lf_codec_u32(codec, "action_seq", &envelope->sequence);
        lf_codec_u32(codec, "action", &envelope->number);
    }
}

lf_status_t lf_msg_decode(lf_sender_t sender, const uint8_t *bytes, size_t size, lf_arena_t *arena,
                          lf_msg_t *message, lf_error_t *error)
{
    lf_codec_t codec = {.mode = LF_CODEC_READ,
                        .text =
                            sender == LF_FROM_CLIENT ? lf_codec_client_text : lf_codec_server_text,
                        .reader = lf_reader(bytes, size),
                        .arena = arena};
    memset(message, 0, sizeof *message);
    envelope(&codec, &message->envelope);
    if (codec.reader.failed)
        return lf_fail(error, LF_CORRUPT, "a message of %zu bytes is too short to say what it is",
                       size);

    message->type = find_type(sender, &message->envelope);
    const kind_t *kind = &kinds[message->type];
    if (kind->layout)
        kind->layout(&codec, message);
    if (codec.reader.failed)
        return lf_fail(error, LF_CORRUPT, "%s is cut short at %zu bytes", kind->name, size);
    return LF_OK;
}

lf_msg_type_t lf_msg_peek(lf_sender_t sender, const uint8_t *bytes, size_t size)
{
    lf_codec_t codec = {.mode = LF_CODEC_READ, .reader = lf_reader(bytes, size)};
    lf_msg_envelope_t head = {0};
    envelope(&codec, &head);
    return codec.reader.failed ? LF_MSG_UNKNOWN : find_type(sender, &head);
}

// Writes or shows a message. Neither changes it.
static void emit(lf_codec_t *codec, const lf_msg_t *message)
{
    const kind_t *kind = &kinds[message->type];
    lf_msg_envelope_t head = message->envelope;
    if (message->type != LF_MSG_UNKNOWN) {
        head.opcode = kind->opcode;
        head.number = kind->number;
        LF_SHOW(codec, "type", json_string(kind->name));
    }
    envelope(codec, &head);
    if (kind->layout)
        kind->layout(codec, lf_unconst(message));
}

void lf_msg_encode(const lf_msg_t *message, lf_writer_t *writer)
{
    LF_ASSERT(message->type != LF_MSG_UNKNOWN);
    const bool from_client = (int)message->type >= FIRST_FROM_CLIENT;
    lf_codec_t codec = {.mode = LF_CODEC_WRITE,
                        .text = from_client ? lf_codec_client_text : lf_codec_server_text,
                        .writer = writer,
                        .start = writer->size};
    emit(&codec, message);
}

json_t *lf_msg_json(const lf_msg_t *message)
{
    lf_codec_tree_t tree = {.open = {json_object()}, .depth = 1};
    emit(&(lf_codec_t){.mode = LF_CODEC_JSON, .text = lf_codec_server_text, .tree = &tree},
         message);
    return tree.open[0];
}

bool lf_msg_stamp_action(uint8_t *bytes, size_t size, uint32_t action_seq)
{
    lf_reader_t reader = lf_reader(bytes, size);
    if (lf_read_u32(&reader) != LF_OPCODE_GAME_ACTION ||
        lf_reader_left(&reader) < sizeof action_seq)
        return false;
    memcpy(bytes + reader.at, &action_seq, sizeof action_seq);
    return true;
}

const char *lf_msg_name(lf_msg_type_t type)
{
    return kinds[type].name;
}

lf_msg_envelope_t lf_msg_envelope(lf_msg_type_t type)
{
    return (lf_msg_envelope_t){.opcode = kinds[type].opcode, .number = kinds[type].number};
}

uint16_t lf_msg_queue(lf_msg_type_t type)
{
    return (uint16_t)kinds[type].queue;
}

json_t *lf_msg_bytes_json(lf_sender_t sender, const uint8_t *bytes, size_t size)
{
    lf_arena_t arena = {0};
    lf_msg_t message;
    lf_error_t error;
    json_t *fields = lf_msg_decode(sender, bytes, size, &arena, &message, &error) == LF_OK
                         ? lf_msg_json(&message)
                         : json_pack("{sI so}", "opcode", (json_int_t)message.envelope.opcode,
                                     "error", lf_json_text(error.text));
    lf_arena_free(&arena);
    return fields;
}
