// Every game message that Landfall knows, a row each, in any order. To add one, add its row here,
// and its struct and its layout to the header and the source file of its subject.
//
//     MESSAGE(type, name, sender, code, route, body, layout)
//
//     type    its lf_msg_type_t
//     name    the protocol's name for it, which JSON and logs show
//     sender  SERVER or CLIENT
//     code    what marks it on the wire: OPCODE(opcode, queue), or EVENT(number) for a game event,
//             or ACTION(number) for a game action
//     route   what the session does with it: an lf_msg_route_t, without LF_MSG_ROUTE_
//     body    BODY(x) gives lf_msg_t the member `lf_msg_x_t x`; SAME_BODY(x) uses the member that
//             another row gives it; or NO_BODY
//     layout  the function that reads, writes and prints the body
//
// This file is included several times, each with its own definition of MESSAGE(): by message.h for
// the enum and the union, by layouts.h for the prototypes, and by message.c for the look-up.

// clang-format off

// From the server: objects and movement.
MESSAGE(LF_MSG_UPDATE_POSITION, "UpdatePosition", SERVER, OPCODE(0xF748, OBJECTS),
        TRANSLATED, BODY(update_position), lf_layout_update_position)
MESSAGE(LF_MSG_UPDATE_MOTION, "UpdateMotion", SERVER, OPCODE(0xF74C, OBJECTS),
        TRANSLATED_AND_NOTICE, BODY(update_motion), lf_layout_update_motion)
MESSAGE(LF_MSG_VECTOR_UPDATE, "VectorUpdate", SERVER, OPCODE(0xF74E, OBJECTS),
        TRANSLATED, BODY(vector_update), lf_layout_vector_update)
MESSAGE(LF_MSG_CREATE_OBJECT, "CreateObject", SERVER, OPCODE(0xF745, OBJECTS),
        TRANSLATED, BODY(create_object), lf_layout_create_object)
MESSAGE(LF_MSG_UPDATE_OBJECT, "UpdateObject", SERVER, OPCODE(0xF7DB, OBJECTS),
        TRANSLATED, SAME_BODY(create_object), lf_layout_create_object)
MESSAGE(LF_MSG_DELETE_OBJECT, "DeleteObject", SERVER, OPCODE(0xF747, OBJECTS),
        TRANSLATED, BODY(delete_object), lf_layout_delete_object)
MESSAGE(LF_MSG_SET_STATE, "SetState", SERVER, OPCODE(0xF74B, OBJECTS),
        TRANSLATED, BODY(set_state), lf_layout_set_state)
MESSAGE(LF_MSG_OBJ_DESC_EVENT, "ObjDescEvent", SERVER, OPCODE(0xF625, OBJECTS),
        TRANSLATED, BODY(obj_desc), lf_layout_obj_desc)
MESSAGE(LF_MSG_PARENT_EVENT, "ParentEvent", SERVER, OPCODE(0xF749, OBJECTS),
        TRANSLATED, BODY(parent_event), lf_layout_parent_event)
MESSAGE(LF_MSG_PICKUP_EVENT, "PickupEvent", SERVER, OPCODE(0xF74A, OBJECTS),
        TRANSLATED, BODY(pickup_event), lf_layout_pickup_event)
MESSAGE(LF_MSG_PLAYER_CREATE, "PlayerCreate", SERVER, OPCODE(0xF746, OBJECTS),
        TRANSLATED, BODY(object), lf_layout_object)
MESSAGE(LF_MSG_PLAYER_TELEPORT, "PlayerTeleport", SERVER, OPCODE(0xF751, OBJECTS),
        TRANSLATED, BODY(player_teleport), lf_layout_player_teleport)
MESSAGE(LF_MSG_SOUND, "Sound", SERVER, OPCODE(0xF750, OBJECTS),
        NOTICE, BODY(sound), lf_layout_sound)
MESSAGE(LF_MSG_PLAY_SCRIPT, "PlayScript", SERVER, OPCODE(0xF754, OBJECTS),
        NOTICE, BODY(play_script), lf_layout_play_script)
MESSAGE(LF_MSG_PLAY_EFFECT, "PlayEffect", SERVER, OPCODE(0xF755, OBJECTS),
        NOTICE, BODY(play_effect), lf_layout_play_effect)
MESSAGE(LF_MSG_HOUSE_RESTRICTIONS, "HouseUpdateRestrictions", SERVER, EVENT(0x0248),
        TRANSLATED, BODY(house_restrictions), lf_layout_house_restrictions)

// From the server: login.
MESSAGE(LF_MSG_DDD_INTERROGATION, "DddInterrogation", SERVER, OPCODE(0xF7E5, DDD),
        LOGIN, BODY(ddd_interrogation), lf_layout_ddd_interrogation)
// The server offers newer DAT files.
MESSAGE(LF_MSG_DDD_BEGIN, "DddBegin", SERVER, OPCODE(0xF7E7, DDD),
        LOGIN, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_DDD_END, "DddEnd", SERVER, OPCODE(0xF7EA, DDD),
        LOGIN, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHARACTER_LIST, "CharacterList", SERVER, OPCODE(0xF658, EVENTS),
        LOGIN, BODY(character_list), lf_layout_character_list)
MESSAGE(LF_MSG_SERVER_NAME, "ServerName", SERVER, OPCODE(0xF7E1, EVENTS),
        LOGIN, BODY(server_name), lf_layout_server_name)
MESSAGE(LF_MSG_CHARACTER_CREATE_RESPONSE, "CharacterCreateResponse", SERVER, OPCODE(0xF643, EVENTS),
        LOGIN, BODY(character_created), lf_layout_character_created)
MESSAGE(LF_MSG_ENTER_WORLD_SERVER_READY, "EnterWorldServerReady", SERVER, OPCODE(0xF7DF, EVENTS),
        LOGIN, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHARACTER_LOGGED_OFF, "CharacterLogOff", SERVER, OPCODE(0xF653, EVENTS),
        LOGIN, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHARACTER_ERROR, "CharacterError", SERVER, OPCODE(0xF659, EVENTS),
        LOGIN, BODY(error), lf_layout_error)
MESSAGE(LF_MSG_ACCOUNT_BOOT, "AccountBoot", SERVER, OPCODE(0xF7DC, EVENTS),
        LOGIN, BODY(account_boot), lf_layout_account_boot)
MESSAGE(LF_MSG_ACCOUNT_BANNED, "AccountBanned", SERVER, OPCODE(0xF7C1, EVENTS),
        LOGIN, SAME_BODY(account_boot), lf_layout_account_banned)

// From the server: chat and errors.
MESSAGE(LF_MSG_SERVER_MESSAGE, "ServerMessage", SERVER, OPCODE(0xF7E0, EVENTS),
        NOTICE, BODY(hear), lf_layout_server_message)
MESSAGE(LF_MSG_HEAR_SPEECH, "HearSpeech", SERVER, OPCODE(0x02BB, EVENTS),
        NOTICE, SAME_BODY(hear), lf_layout_hear_speech)
MESSAGE(LF_MSG_HEAR_RANGED_SPEECH, "HearRangedSpeech", SERVER, OPCODE(0x02BC, EVENTS),
        NOTICE, SAME_BODY(hear), lf_layout_hear_speech)
MESSAGE(LF_MSG_EMOTE_TEXT, "EmoteText", SERVER, OPCODE(0x01E0, EVENTS),
        NOTICE, SAME_BODY(hear), lf_layout_hear_emote)
MESSAGE(LF_MSG_SOUL_EMOTE, "SoulEmote", SERVER, OPCODE(0x01E2, EVENTS),
        NOTICE, SAME_BODY(hear), lf_layout_hear_emote)
MESSAGE(LF_MSG_HEAR_TELL, "HearTell", SERVER, EVENT(0x02BD),
        NOTICE, SAME_BODY(hear), lf_layout_hear_tell)
MESSAGE(LF_MSG_CHANNEL_BROADCAST, "ChannelBroadcast", SERVER, EVENT(0x0147),
        NOTICE, SAME_BODY(hear), lf_layout_channel_broadcast)
MESSAGE(LF_MSG_PLAYER_KILLED, "PlayerKilled", SERVER, OPCODE(0x019E, EVENTS),
        NOTICE, BODY(player_killed), lf_layout_player_killed)
MESSAGE(LF_MSG_POPUP_STRING, "PopupString", SERVER, EVENT(0x0004),
        NOTICE, BODY(text), lf_layout_text)
MESSAGE(LF_MSG_TRANSIENT_STRING, "TransientString", SERVER, EVENT(0x02EB),
        NOTICE, SAME_BODY(text), lf_layout_text)
MESSAGE(LF_MSG_WEENIE_ERROR, "WeenieError", SERVER, EVENT(0x028A),
        NOTICE, SAME_BODY(error), lf_layout_error)
MESSAGE(LF_MSG_WEENIE_ERROR_WITH_STRING, "WeenieErrorWithString", SERVER, EVENT(0x028B),
        NOTICE, SAME_BODY(error), lf_layout_error_with_text)
MESSAGE(LF_MSG_USE_DONE, "UseDone", SERVER, EVENT(0x01C7),
        NOTICE, SAME_BODY(error), lf_layout_error)
MESSAGE(LF_MSG_PING_RESPONSE, "PingResponse", SERVER, EVENT(0x01EA),
        NOTICE, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHAT_ROOMS, "ChatRooms", SERVER, EVENT(0x0295),
        NOTICE, BODY(chat_rooms), lf_layout_chat_rooms)
MESSAGE(LF_MSG_FRIENDS, "Friends", SERVER, EVENT(0x0021),
        NOTICE, BODY(friends), lf_layout_friends)

// Combat, both ways.
MESSAGE(LF_MSG_TARGETED_MELEE_ATTACK, "TargetedMeleeAttack", CLIENT, ACTION(0x0008),
        TO_SERVER, BODY(attack), lf_layout_attack)
MESSAGE(LF_MSG_TARGETED_MISSILE_ATTACK, "TargetedMissileAttack", CLIENT, ACTION(0x000A),
        TO_SERVER, SAME_BODY(attack), lf_layout_attack)
MESSAGE(LF_MSG_CANCEL_ATTACK, "CancelAttack", CLIENT, ACTION(0x01B7),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_ATTACK_DONE, "AttackDone", SERVER, EVENT(0x01A7),
        NOTICE, SAME_BODY(error), lf_layout_error)
MESSAGE(LF_MSG_COMMENCE_ATTACK, "CommenceAttack", SERVER, EVENT(0x01B8),
        NOTICE, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_ATTACKER_NOTIFICATION, "AttackerNotification", SERVER, EVENT(0x01B1),
        NOTICE, BODY(blow), lf_layout_blow)
MESSAGE(LF_MSG_DEFENDER_NOTIFICATION, "DefenderNotification", SERVER, EVENT(0x01B2),
        NOTICE, SAME_BODY(blow), lf_layout_blow)
MESSAGE(LF_MSG_EVASION_ATTACKER_NOTIFICATION, "EvasionAttackerNotification", SERVER, EVENT(0x01B3),
        NOTICE, SAME_BODY(blow), lf_layout_evasion)
MESSAGE(LF_MSG_EVASION_DEFENDER_NOTIFICATION, "EvasionDefenderNotification", SERVER, EVENT(0x01B4),
        NOTICE, SAME_BODY(blow), lf_layout_evasion)
MESSAGE(LF_MSG_KILLER_NOTIFICATION, "KillerNotification", SERVER, EVENT(0x01AD),
        NOTICE, SAME_BODY(text), lf_layout_text)
MESSAGE(LF_MSG_VICTIM_NOTIFICATION, "VictimNotification", SERVER, EVENT(0x01AC),
        NOTICE, SAME_BODY(text), lf_layout_text)

// From the server: the character.
MESSAGE(LF_MSG_PLAYER_DESCRIPTION, "PlayerDescription", SERVER, EVENT(0x0013),
        NOTICE, BODY(player_description), lf_layout_player_description)
MESSAGE(LF_MSG_PRIVATE_UPDATE_ATTRIBUTE, "PrivateUpdateAttribute", SERVER, OPCODE(0x02E3, EVENTS),
        NOTICE, BODY(update_attribute), lf_layout_update_attribute)
MESSAGE(LF_MSG_PRIVATE_UPDATE_VITAL, "PrivateUpdateVital", SERVER, OPCODE(0x02E7, EVENTS),
        NOTICE, BODY(update_vital), lf_layout_update_vital)
MESSAGE(LF_MSG_PRIVATE_UPDATE_VITAL_CURRENT, "PrivateUpdateVitalCurrent", SERVER,
        OPCODE(0x02E9, EVENTS), NOTICE, SAME_BODY(update_vital), lf_layout_update_vital_current)
MESSAGE(LF_MSG_PRIVATE_UPDATE_SKILL, "PrivateUpdateSkill", SERVER, OPCODE(0x02DD, EVENTS),
        NOTICE, BODY(update_skill), lf_layout_update_skill)
MESSAGE(LF_MSG_CHARACTER_TITLES, "CharacterTitles", SERVER, EVENT(0x0029),
        NOTICE, BODY(titles), lf_layout_titles)
MESSAGE(LF_MSG_UPDATE_HEALTH, "UpdateHealth", SERVER, EVENT(0x01C0),
        NOTICE, BODY(update_health), lf_layout_update_health)
MESSAGE(LF_MSG_UPDATE_ENCHANTMENT, "UpdateEnchantment", SERVER, EVENT(0x02C2),
        NOTICE, BODY(enchantment), lf_layout_enchantment)
MESSAGE(LF_MSG_REMOVE_ENCHANTMENT, "RemoveEnchantment", SERVER, EVENT(0x02C3),
        NOTICE, BODY(spell_layer), lf_layout_spell_layer)
MESSAGE(LF_MSG_DISPEL_ENCHANTMENT, "DispelEnchantment", SERVER, EVENT(0x02C7),
        NOTICE, SAME_BODY(spell_layer), lf_layout_spell_layer)
MESSAGE(LF_MSG_DISPEL_ENCHANTMENTS, "DispelEnchantments", SERVER, EVENT(0x02C8),
        NOTICE, BODY(dispel_enchantments), lf_layout_dispel_enchantments)
MESSAGE(LF_MSG_PURGE_ENCHANTMENTS, "PurgeEnchantments", SERVER, EVENT(0x02C6),
        NOTICE, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PURGE_BAD_ENCHANTMENTS, "PurgeBadEnchantments", SERVER, EVENT(0x0312),
        NOTICE, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_SPELL_LEARNED, "SpellLearned", SERVER, EVENT(0x02C1),
        NOTICE, SAME_BODY(spell_layer), lf_layout_spell_layer)
MESSAGE(LF_MSG_SPELL_REMOVED, "SpellRemoved", SERVER, EVENT(0x01A8),
        NOTICE, SAME_BODY(spell_layer), lf_layout_spell_layer)

// From the server: properties.
MESSAGE(LF_MSG_PRIVATE_UPDATE_PROPERTY_INT, "PrivateUpdatePropertyInt", SERVER,
        OPCODE(0x02CD, EVENTS), NOTICE, BODY(update_property), lf_layout_update_int)
MESSAGE(LF_MSG_PUBLIC_UPDATE_PROPERTY_INT, "PublicUpdatePropertyInt", SERVER,
        OPCODE(0x02CE, EVENTS), TRANSLATED_AND_NOTICE, SAME_BODY(update_property), lf_layout_update_int)
MESSAGE(LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64, "PrivateUpdatePropertyInt64", SERVER,
        OPCODE(0x02CF, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_int64)
MESSAGE(LF_MSG_PUBLIC_UPDATE_PROPERTY_INT64, "PublicUpdatePropertyInt64", SERVER,
        OPCODE(0x02D0, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_int64)
MESSAGE(LF_MSG_PRIVATE_UPDATE_PROPERTY_BOOL, "PrivateUpdatePropertyBool", SERVER,
        OPCODE(0x02D1, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_bool)
MESSAGE(LF_MSG_PUBLIC_UPDATE_PROPERTY_BOOL, "PublicUpdatePropertyBool", SERVER,
        OPCODE(0x02D2, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_bool)
MESSAGE(LF_MSG_PRIVATE_UPDATE_PROPERTY_FLOAT, "PrivateUpdatePropertyFloat", SERVER,
        OPCODE(0x02D3, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_float)
MESSAGE(LF_MSG_PUBLIC_UPDATE_PROPERTY_FLOAT, "PublicUpdatePropertyFloat", SERVER,
        OPCODE(0x02D4, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_float)
MESSAGE(LF_MSG_PRIVATE_UPDATE_PROPERTY_STRING, "PrivateUpdatePropertyString", SERVER,
        OPCODE(0x02D5, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_string)
MESSAGE(LF_MSG_PUBLIC_UPDATE_PROPERTY_STRING, "PublicUpdatePropertyString", SERVER,
        OPCODE(0x02D6, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_string)
MESSAGE(LF_MSG_PRIVATE_UPDATE_DATA_ID, "PrivateUpdateDataId", SERVER, OPCODE(0x02D7, EVENTS),
        NOTICE, SAME_BODY(update_property), lf_layout_update_id)
MESSAGE(LF_MSG_PUBLIC_UPDATE_DATA_ID, "PublicUpdateDataId", SERVER, OPCODE(0x02D8, EVENTS),
        NOTICE, SAME_BODY(update_property), lf_layout_update_id)
MESSAGE(LF_MSG_PRIVATE_UPDATE_INSTANCE_ID, "PrivateUpdateInstanceId", SERVER,
        OPCODE(0x02D9, EVENTS), NOTICE, SAME_BODY(update_property), lf_layout_update_id)
MESSAGE(LF_MSG_PUBLIC_UPDATE_INSTANCE_ID, "PublicUpdateInstanceId", SERVER, OPCODE(0x02DA, EVENTS),
        TRANSLATED_AND_NOTICE, SAME_BODY(update_property), lf_layout_update_id)
MESSAGE(LF_MSG_PRIVATE_UPDATE_POSITION, "PrivateUpdatePosition", SERVER, OPCODE(0x02DB, EVENTS),
        NOTICE, SAME_BODY(update_property), lf_layout_update_position_property)
MESSAGE(LF_MSG_PUBLIC_UPDATE_POSITION, "PublicUpdatePosition", SERVER, OPCODE(0x02DC, EVENTS),
        NOTICE, SAME_BODY(update_property), lf_layout_update_position_property)

// From the server: items.
MESSAGE(LF_MSG_INVENTORY_REMOVE_OBJECT, "InventoryRemoveObject", SERVER, OPCODE(0x0024, EVENTS),
        TRANSLATED, SAME_BODY(object), lf_layout_object)
MESSAGE(LF_MSG_ITEM_IN_CONTAINER, "ItemInContainer", SERVER, EVENT(0x0022),
        TRANSLATED_AND_NOTICE, BODY(item), lf_layout_item_in_container)
MESSAGE(LF_MSG_ITEM_WIELDED, "ItemWielded", SERVER, EVENT(0x0023),
        TRANSLATED_AND_NOTICE, SAME_BODY(item), lf_layout_wield)
MESSAGE(LF_MSG_ITEM_DROPPED, "ItemDropped", SERVER, EVENT(0x019A),
        TRANSLATED_AND_NOTICE, SAME_BODY(item), lf_layout_item)
MESSAGE(LF_MSG_ITEM_REFUSED, "ItemRefused", SERVER, EVENT(0x00A0),
        NOTICE, SAME_BODY(item), lf_layout_item_refused)
MESSAGE(LF_MSG_VIEW_CONTENTS, "ViewContents", SERVER, EVENT(0x0196),
        NOTICE, BODY(view_contents), lf_layout_view_contents)
MESSAGE(LF_MSG_SET_STACK_SIZE, "SetStackSize", SERVER, OPCODE(0x0197, EVENTS),
        NOTICE, BODY(set_stack_size), lf_layout_set_stack_size)
MESSAGE(LF_MSG_CONFIRMATION_REQUEST, "ConfirmationRequest", SERVER, EVENT(0x0274),
        NOTICE, BODY(confirmation), lf_layout_confirmation)
MESSAGE(LF_MSG_CONFIRMATION_DONE, "ConfirmationDone", SERVER, EVENT(0x0276),
        NOTICE, SAME_BODY(confirmation), lf_layout_confirmation)

// Fellowships and allegiances.
MESSAGE(LF_MSG_FELLOWSHIP_CREATE, "FellowshipCreate", CLIENT, ACTION(0x00A2),
        TO_SERVER, BODY(fellowship_create), lf_layout_fellowship_create)
MESSAGE(LF_MSG_FELLOWSHIP_QUIT, "FellowshipQuit", CLIENT, ACTION(0x00A3),
        TO_SERVER, BODY(toggle), lf_layout_fellowship_quit)
MESSAGE(LF_MSG_FELLOWSHIP_DISMISS, "FellowshipDismiss", CLIENT, ACTION(0x00A4),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_FELLOWSHIP_RECRUIT, "FellowshipRecruit", CLIENT, ACTION(0x00A5),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_FELLOWSHIP_ASSIGN_LEADER, "FellowshipAssignLeader", CLIENT, ACTION(0x0290),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_FELLOWSHIP_SET_OPEN, "FellowshipSetOpen", CLIENT, ACTION(0x0291),
        TO_SERVER, SAME_BODY(toggle), lf_layout_fellowship_set_open)
MESSAGE(LF_MSG_FELLOWSHIP_UPDATE_REQUEST, "FellowshipUpdateRequest", CLIENT, ACTION(0x00A6),
        TO_SERVER, SAME_BODY(toggle), lf_layout_update_request)
MESSAGE(LF_MSG_FELLOWSHIP_UPDATE, "FellowshipUpdate", SERVER, EVENT(0x02BE),
        NOTICE, BODY(fellowship), lf_layout_fellowship)
MESSAGE(LF_MSG_FELLOW_UPDATE, "FellowUpdate", SERVER, EVENT(0x02C0),
        NOTICE, BODY(fellow_update), lf_layout_fellow_update)
MESSAGE(LF_MSG_FELLOW_QUIT, "FellowQuit", SERVER, EVENT(0x00A3),
        NOTICE, BODY(member), lf_layout_member)
MESSAGE(LF_MSG_FELLOW_DISMISSED, "FellowDismissed", SERVER, EVENT(0x00A4),
        NOTICE, SAME_BODY(member), lf_layout_member)
MESSAGE(LF_MSG_FELLOWSHIP_DISBANDED, "FellowshipDisbanded", SERVER, EVENT(0x02BF),
        NOTICE, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_FELLOWSHIP_UPDATE_DONE, "FellowshipUpdateDone", SERVER, EVENT(0x01C9),
        NOTICE, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_SWEAR_ALLEGIANCE, "SwearAllegiance", CLIENT, ACTION(0x001D),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_BREAK_ALLEGIANCE, "BreakAllegiance", CLIENT, ACTION(0x001E),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_ALLEGIANCE_UPDATE_REQUEST, "AllegianceUpdateRequest", CLIENT, ACTION(0x001F),
        TO_SERVER, SAME_BODY(toggle), lf_layout_update_request)
MESSAGE(LF_MSG_ALLEGIANCE_UPDATE, "AllegianceUpdate", SERVER, EVENT(0x0020),
        NOTICE, BODY(allegiance), lf_layout_allegiance)
MESSAGE(LF_MSG_ALLEGIANCE_UPDATE_DONE, "AllegianceUpdateDone", SERVER, EVENT(0x01C8),
        NOTICE, SAME_BODY(error), lf_layout_error)
MESSAGE(LF_MSG_ALLEGIANCE_LOGIN, "AllegianceLogin", SERVER, EVENT(0x027A),
        NOTICE, SAME_BODY(member), lf_layout_member)

// Chat rooms, and the words that go with a gesture.
MESSAGE(LF_MSG_ROOM_CHAT, "TurbineChat", SERVER, OPCODE(0xF7DE, LOGIN),
        NOTICE, BODY(room_chat), lf_layout_room_chat)
MESSAGE(LF_MSG_CLIENT_ROOM_CHAT, "TurbineChat", CLIENT, OPCODE(0xF7DE, LOGIN),
        TO_SERVER, SAME_BODY(room_chat), lf_layout_room_chat)
MESSAGE(LF_MSG_CLIENT_SOUL_EMOTE, "SoulEmote", CLIENT, ACTION(0x01E1),
        TO_SERVER, SAME_BODY(text), lf_layout_text)

// Options, and spending experience.
MESSAGE(LF_MSG_SET_CHARACTER_OPTION, "SetCharacterOption", CLIENT, ACTION(0x0005),
        TO_SERVER, BODY(set_option), lf_layout_set_option)
MESSAGE(LF_MSG_RAISE_VITAL, "RaiseVital", CLIENT, ACTION(0x0044),
        TO_SERVER, BODY(raise), lf_layout_raise_vital)
MESSAGE(LF_MSG_RAISE_ATTRIBUTE, "RaiseAttribute", CLIENT, ACTION(0x0045),
        TO_SERVER, SAME_BODY(raise), lf_layout_raise_attribute)
MESSAGE(LF_MSG_RAISE_SKILL, "RaiseSkill", CLIENT, ACTION(0x0046),
        TO_SERVER, SAME_BODY(raise), lf_layout_raise_skill)
MESSAGE(LF_MSG_TRAIN_SKILL, "TrainSkill", CLIENT, ACTION(0x0047),
        TO_SERVER, BODY(train), lf_layout_train_skill)

// Shortcuts and spell bars.
MESSAGE(LF_MSG_ADD_SHORTCUT, "AddShortcut", CLIENT, ACTION(0x019C),
        TO_SERVER, BODY(shortcut), lf_layout_add_shortcut)
MESSAGE(LF_MSG_REMOVE_SHORTCUT, "RemoveShortcut", CLIENT, ACTION(0x019D),
        TO_SERVER, SAME_BODY(shortcut), lf_layout_remove_shortcut)
MESSAGE(LF_MSG_ADD_SPELL_FAVORITE, "AddSpellFavorite", CLIENT, ACTION(0x01E3),
        TO_SERVER, BODY(spell_favorite), lf_layout_add_spell_favorite)
MESSAGE(LF_MSG_REMOVE_SPELL_FAVORITE, "RemoveSpellFavorite", CLIENT, ACTION(0x01E4),
        TO_SERVER, SAME_BODY(spell_favorite), lf_layout_remove_spell_favorite)

// Containers, stacks, appraisal and salvage.
MESSAGE(LF_MSG_CLOSE_CONTAINER, "CloseContainer", CLIENT, ACTION(0x0195),
        TO_SERVER, SAME_BODY(item), lf_layout_container)
MESSAGE(LF_MSG_CONTAINER_CLOSED, "ContainerClosed", SERVER, EVENT(0x0052),
        TRANSLATED_AND_NOTICE, SAME_BODY(item), lf_layout_container)
MESSAGE(LF_MSG_ADD_LOOT_PERMISSION, "AddLootPermission", CLIENT, ACTION(0x0219),
        TO_SERVER, SAME_BODY(text), lf_layout_loot_permission)
MESSAGE(LF_MSG_STACK_MERGE, "StackMerge", CLIENT, ACTION(0x0054),
        TO_SERVER, SAME_BODY(item), lf_layout_merge)
MESSAGE(LF_MSG_STACK_SPLIT_TO_CONTAINER, "StackSplitToContainer", CLIENT, ACTION(0x0055),
        TO_SERVER, SAME_BODY(item), lf_layout_split_to_container)
MESSAGE(LF_MSG_STACK_SPLIT_TO_GROUND, "StackSplitToGround", CLIENT, ACTION(0x0056),
        TO_SERVER, SAME_BODY(item), lf_layout_split_to_ground)
MESSAGE(LF_MSG_STACK_SPLIT_TO_WIELD, "StackSplitToWield", CLIENT, ACTION(0x019B),
        TO_SERVER, SAME_BODY(item), lf_layout_split_to_wield)
MESSAGE(LF_MSG_IDENTIFY_OBJECT, "IdentifyObject", CLIENT, ACTION(0x00C8),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_IDENTIFY_RESPONSE, "IdentifyResponse", SERVER, EVENT(0x00C9),
        NOTICE, BODY(appraisal), lf_layout_appraisal)
MESSAGE(LF_MSG_QUERY_ITEM_MANA, "QueryItemMana", CLIENT, ACTION(0x0263),
        TO_SERVER, SAME_BODY(item), lf_layout_item)
MESSAGE(LF_MSG_ITEM_MANA, "ItemMana", SERVER, EVENT(0x0264),
        NOTICE, BODY(item_mana), lf_layout_item_mana)
MESSAGE(LF_MSG_SALVAGE, "Salvage", CLIENT, ACTION(0x027D),
        TO_SERVER, BODY(salvage), lf_layout_salvage)
MESSAGE(LF_MSG_SALVAGE_RESULT, "SalvageResult", SERVER, EVENT(0x02B4),
        NOTICE, BODY(salvage_result), lf_layout_salvage_result)

// Books.
MESSAGE(LF_MSG_BOOK, "Book", SERVER, EVENT(0x00B4),
        NOTICE, BODY(book), lf_layout_book)
MESSAGE(LF_MSG_BOOK_PAGE, "BookPage", SERVER, EVENT(0x00B8),
        NOTICE, BODY(page), lf_layout_book_page)
MESSAGE(LF_MSG_READ_BOOK, "ReadBook", CLIENT, ACTION(0x00AA),
        TO_SERVER, SAME_BODY(page), lf_layout_book_request)
MESSAGE(LF_MSG_ADD_BOOK_PAGE, "AddBookPage", CLIENT, ACTION(0x00AC),
        TO_SERVER, SAME_BODY(page), lf_layout_book_request)
MESSAGE(LF_MSG_READ_BOOK_PAGE, "ReadBookPage", CLIENT, ACTION(0x00AE),
        TO_SERVER, SAME_BODY(page), lf_layout_page_request)
MESSAGE(LF_MSG_DELETE_BOOK_PAGE, "DeleteBookPage", CLIENT, ACTION(0x00AD),
        TO_SERVER, SAME_BODY(page), lf_layout_page_request)
MESSAGE(LF_MSG_WRITE_BOOK_PAGE, "WriteBookPage", CLIENT, ACTION(0x00AB),
        TO_SERVER, SAME_BODY(page), lf_layout_write_page)
MESSAGE(LF_MSG_BOOK_PAGE_WRITTEN, "BookPageWritten", SERVER, EVENT(0x00B5),
        NOTICE, SAME_BODY(page), lf_layout_page_outcome)
MESSAGE(LF_MSG_BOOK_PAGE_ADDED, "BookPageAdded", SERVER, EVENT(0x00B6),
        NOTICE, SAME_BODY(page), lf_layout_page_outcome)
MESSAGE(LF_MSG_BOOK_PAGE_DELETED, "BookPageDeleted", SERVER, EVENT(0x00B7),
        NOTICE, SAME_BODY(page), lf_layout_page_outcome)

// Deleting and restoring a character.
MESSAGE(LF_MSG_CHARACTER_DELETE, "CharacterDelete", CLIENT, OPCODE(0xF655, LOGIN),
        TO_SERVER, BODY(character_delete), lf_layout_character_delete)
MESSAGE(LF_MSG_CHARACTER_DELETED, "CharacterDeleted", SERVER, OPCODE(0xF655, EVENTS),
        LOGIN, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHARACTER_RESTORE, "CharacterRestore", CLIENT, OPCODE(0xF7D9, LOGIN),
        TO_SERVER, SAME_BODY(enter_world), lf_layout_character_restore)

// Vendors and trade.
MESSAGE(LF_MSG_VENDOR_INFO, "VendorInfo", SERVER, EVENT(0x0062),
        TRANSLATED_AND_NOTICE, BODY(vendor_info), lf_layout_vendor_info)
MESSAGE(LF_MSG_BUY, "Buy", CLIENT, ACTION(0x005F),
        TO_SERVER, BODY(deal), lf_layout_deal)
MESSAGE(LF_MSG_SELL, "Sell", CLIENT, ACTION(0x0060),
        TO_SERVER, SAME_BODY(deal), lf_layout_deal)
MESSAGE(LF_MSG_OPEN_TRADE, "OpenTrade", CLIENT, ACTION(0x01F6),
        TO_SERVER, BODY(trade), lf_layout_open_trade)
MESSAGE(LF_MSG_CLOSE_TRADE, "CloseTrade", CLIENT, ACTION(0x01F7),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_ADD_TO_TRADE, "AddToTrade", CLIENT, ACTION(0x01F8),
        TO_SERVER, SAME_BODY(trade), lf_layout_trade_item)
MESSAGE(LF_MSG_ACCEPT_TRADE, "AcceptTrade", CLIENT, ACTION(0x01FA),
        TO_SERVER, BODY(acceptance), lf_layout_acceptance)
MESSAGE(LF_MSG_DECLINE_TRADE, "DeclineTrade", CLIENT, ACTION(0x01FB),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_RESET_TRADE, "ResetTrade", CLIENT, ACTION(0x0204),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_TRADE_OPENED, "TradeOpened", SERVER, EVENT(0x01FD),
        NOTICE, SAME_BODY(trade), lf_layout_trade_opened)
MESSAGE(LF_MSG_TRADE_CLOSED, "TradeClosed", SERVER, EVENT(0x01FF),
        TRANSLATED_AND_NOTICE, SAME_BODY(trade), lf_layout_trade_closed)
MESSAGE(LF_MSG_TRADE_ITEM_ADDED, "TradeItemAdded", SERVER, EVENT(0x0200),
        NOTICE, SAME_BODY(trade), lf_layout_trade_item)
MESSAGE(LF_MSG_TRADE_ACCEPTED, "TradeAccepted", SERVER, EVENT(0x0202),
        NOTICE, SAME_BODY(trade), lf_layout_trader)
MESSAGE(LF_MSG_TRADE_DECLINED, "TradeDeclined", SERVER, EVENT(0x0203),
        NOTICE, SAME_BODY(trade), lf_layout_trader)
MESSAGE(LF_MSG_TRADE_RESET, "TradeReset", SERVER, EVENT(0x0205),
        TRANSLATED_AND_NOTICE, SAME_BODY(trade), lf_layout_trader)
MESSAGE(LF_MSG_TRADE_FAILURE, "TradeFailure", SERVER, EVENT(0x0207),
        NOTICE, SAME_BODY(trade), lf_layout_trade_failure)
MESSAGE(LF_MSG_TRADE_ACCEPTANCE_CLEARED, "TradeAcceptanceCleared", SERVER, EVENT(0x0208),
        TRANSLATED_AND_NOTICE, NO_BODY, lf_layout_empty)

// From the server: the rest of what ACE can send. Landfall names these, and reads no field of them.
MESSAGE(LF_MSG_UPDATE_TITLE, "UpdateTitle", SERVER, EVENT(0x002B),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_START_BARBER, "StartBarber", SERVER, EVENT(0x0075),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_INSCRIPTION_RESPONSE, "InscriptionResponse", SERVER, EVENT(0x00C3),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHANNEL_LIST, "ChannelList", SERVER, EVENT(0x0148),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHANNEL_INDEX, "ChannelIndex", SERVER, EVENT(0x0149),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_AGE_RESPONSE, "AgeResponse", SERVER, EVENT(0x01C3),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_SQUELCHES, "Squelches", SERVER, EVENT(0x01F4),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_PROFILE, "HouseProfile", SERVER, EVENT(0x021D),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_DATA, "HouseData", SERVER, EVENT(0x0225),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_STATUS, "HouseStatus", SERVER, EVENT(0x0226),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_RENT_TIME, "HouseRentTime", SERVER, EVENT(0x0227),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_RENT_PAYMENT, "HouseRentPayment", SERVER, EVENT(0x0228),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_ACCESS, "HouseAccess", SERVER, EVENT(0x0257),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_HOUSE_TRANSACTION, "HouseTransaction", SERVER, EVENT(0x0259),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_AVAILABLE_HOUSES, "AvailableHouses", SERVER, EVENT(0x0271),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_ALLEGIANCE_INFO, "AllegianceInfo", SERVER, EVENT(0x027C),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHESS_JOINED, "ChessJoined", SERVER, EVENT(0x0281),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHESS_STARTED, "ChessStarted", SERVER, EVENT(0x0282),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHESS_MOVE_RESULT, "ChessMoveResult", SERVER, EVENT(0x0283),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHESS_OPPONENT_MOVE, "ChessOpponentMove", SERVER, EVENT(0x0284),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHESS_STALEMATE, "ChessStalemate", SERVER, EVENT(0x0285),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHESS_OVER, "ChessOver", SERVER, EVENT(0x028C),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_UPDATE_ENCHANTMENTS, "UpdateEnchantments", SERVER, EVENT(0x02C4),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_REMOVE_ENCHANTMENTS, "RemoveEnchantments", SERVER, EVENT(0x02C5),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PORTAL_STORM_BREWING, "PortalStormBrewing", SERVER, EVENT(0x02C9),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PORTAL_STORM_IMMINENT, "PortalStormImminent", SERVER, EVENT(0x02CA),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PORTAL_STORM, "PortalStorm", SERVER, EVENT(0x02CB),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PORTAL_STORM_SUBSIDED, "PortalStormSubsided", SERVER, EVENT(0x02CC),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CONTRACTS, "Contracts", SERVER, EVENT(0x0314),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_UPDATE_CONTRACT, "UpdateContract", SERVER, EVENT(0x0315),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PUBLIC_UPDATE_VITAL, "PublicUpdateVital", SERVER, OPCODE(0x02E8, EVENTS),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_ENVIRONMENT, "Environment", SERVER, OPCODE(0xEA60, EVENTS),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_STAFF_POSITION, "StaffPosition", SERVER, OPCODE(0xF753, OBJECTS),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_DDD_DATA, "DddData", SERVER, OPCODE(0xF7E2, DDD),
        UNUSED, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_DDD_ERROR, "DddError", SERVER, OPCODE(0xF7E4, DDD),
        UNUSED, NO_BODY, lf_layout_empty)

// From the client: actions.
MESSAGE(LF_MSG_AUTONOMOUS_POSITION, "AutonomousPosition", CLIENT, ACTION(0xF753),
        TO_SERVER, BODY(autonomous_position), lf_layout_autonomous_position)
MESSAGE(LF_MSG_MOVE_TO_STATE, "MoveToState", CLIENT, ACTION(0xF61C),
        TO_SERVER, BODY(move_to_state), lf_layout_move_to_state)
MESSAGE(LF_MSG_JUMP, "Jump", CLIENT, ACTION(0xF61B),
        TO_SERVER, BODY(jump), lf_layout_jump)
MESSAGE(LF_MSG_LOGIN_COMPLETE, "LoginComplete", CLIENT, ACTION(0x00A1),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_PING_REQUEST, "PingRequest", CLIENT, ACTION(0x01E9),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_TALK, "Talk", CLIENT, ACTION(0x0015),
        TO_SERVER, SAME_BODY(text), lf_layout_text)
MESSAGE(LF_MSG_EMOTE, "Emote", CLIENT, ACTION(0x01DF),
        TO_SERVER, SAME_BODY(text), lf_layout_text)
MESSAGE(LF_MSG_TELL, "Tell", CLIENT, ACTION(0x005D),
        TO_SERVER, BODY(tell), lf_layout_tell)
MESSAGE(LF_MSG_TALK_DIRECT, "TalkDirect", CLIENT, ACTION(0x0032),
        TO_SERVER, SAME_BODY(tell), lf_layout_talk_direct)
MESSAGE(LF_MSG_CHAT_CHANNEL, "ChatChannel", CLIENT, ACTION(0x0147),
        TO_SERVER, SAME_BODY(tell), lf_layout_chat_channel)
MESSAGE(LF_MSG_USE, "Use", CLIENT, ACTION(0x0036),
        TO_SERVER, BODY(use), lf_layout_use)
MESSAGE(LF_MSG_USE_WITH_TARGET, "UseWithTarget", CLIENT, ACTION(0x0035),
        TO_SERVER, SAME_BODY(use), lf_layout_use_with_target)
MESSAGE(LF_MSG_QUERY_HEALTH, "QueryHealth", CLIENT, ACTION(0x01BF),
        TO_SERVER, SAME_BODY(use), lf_layout_use)
MESSAGE(LF_MSG_RECALL_LIFESTONE, "RecallLifestone", CLIENT, ACTION(0x0063),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_RECALL_MARKETPLACE, "RecallMarketplace", CLIENT, ACTION(0x028D),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_RECALL_HOUSE, "RecallHouse", CLIENT, ACTION(0x0262),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_RECALL_MANSION, "RecallMansion", CLIENT, ACTION(0x0278),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_RECALL_HOMETOWN, "RecallHometown", CLIENT, ACTION(0x02AB),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_SUICIDE, "Suicide", CLIENT, ACTION(0x0279),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHANGE_COMBAT_MODE, "ChangeCombatMode", CLIENT, ACTION(0x0053),
        TO_SERVER, BODY(combat_mode), lf_layout_combat_mode)
MESSAGE(LF_MSG_CAST_TARGETED_SPELL, "CastTargetedSpell", CLIENT, ACTION(0x004A),
        TO_SERVER, BODY(cast), lf_layout_targeted_spell)
MESSAGE(LF_MSG_CAST_UNTARGETED_SPELL, "CastUntargetedSpell", CLIENT, ACTION(0x0048),
        TO_SERVER, SAME_BODY(cast), lf_layout_spell)
MESSAGE(LF_MSG_REMOVE_SPELL, "RemoveSpell", CLIENT, ACTION(0x01A8),
        TO_SERVER, SAME_BODY(cast), lf_layout_spell)
MESSAGE(LF_MSG_GET_AND_WIELD_ITEM, "GetAndWieldItem", CLIENT, ACTION(0x001A),
        TO_SERVER, SAME_BODY(item), lf_layout_wield)
MESSAGE(LF_MSG_PUT_ITEM_IN_CONTAINER, "PutItemInContainer", CLIENT, ACTION(0x0019),
        TO_SERVER, SAME_BODY(item), lf_layout_put_in_container)
MESSAGE(LF_MSG_DROP_ITEM, "DropItem", CLIENT, ACTION(0x001B),
        TO_SERVER, SAME_BODY(item), lf_layout_item)
MESSAGE(LF_MSG_GIVE_OBJECT_REQUEST, "GiveObjectRequest", CLIENT, ACTION(0x00CD),
        TO_SERVER, SAME_BODY(item), lf_layout_give)
MESSAGE(LF_MSG_CONFIRMATION_RESPONSE, "ConfirmationResponse", CLIENT, ACTION(0x0275),
        TO_SERVER, SAME_BODY(confirmation), lf_layout_confirmation)

// From the client: login, and the rest.
MESSAGE(LF_MSG_DDD_INTERROGATION_RESPONSE, "DddInterrogationResponse", CLIENT, OPCODE(0xF7E6, DDD),
        TO_SERVER, BODY(ddd_response), lf_layout_ddd_response)
MESSAGE(LF_MSG_CLIENT_DDD_END, "DddEnd", CLIENT, OPCODE(0xF7EA, DDD),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_CHARACTER_CREATE, "CharacterCreate", CLIENT, OPCODE(0xF656, LOGIN),
        TO_SERVER, BODY(character_create), lf_layout_character_create)
MESSAGE(LF_MSG_ENTER_WORLD_REQUEST, "EnterWorldRequest", CLIENT, OPCODE(0xF7C8, LOGIN),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_ENTER_WORLD, "EnterWorld", CLIENT, OPCODE(0xF657, LOGIN),
        TO_SERVER, BODY(enter_world), lf_layout_enter_world)
MESSAGE(LF_MSG_CHARACTER_LOG_OFF, "CharacterLogOff", CLIENT, OPCODE(0xF653, LOGIN),
        TO_SERVER, NO_BODY, lf_layout_empty)
MESSAGE(LF_MSG_FORCE_OBJ_DESC, "ForceObjDesc", CLIENT, OPCODE(0xF6EA, CONTROL),
        TO_SERVER, SAME_BODY(object), lf_layout_object)
