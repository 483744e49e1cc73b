#include "sandbox/features/options.h"

#define NEW_CHARACTERS_OPTIONS UINT64_C(0x0294870050C4A54A) // as on ACE

extern const lf_sb_feature_t lf_sb_options_feature;

static lf_character_options_t *options_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_options_feature);
}

bool lf_sb_options_have(const lf_sb_player_t *player, lf_character_option_t option)
{
    return lf_character_options_have(*options_of(player), option);
}

static lf_sb_result_t on_set(lf_sb_player_t *player, const lf_msg_t *message)
{
    const lf_msg_set_option_t *wish = &message->set_option;
    lf_character_options_set(options_of(player), wish->option, wish->value);
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_option, player, wish->option, wish->value);
    return LF_SB_DONE;
}

static void on_first_enter(lf_sb_player_t *player)
{
    *options_of(player) = NEW_CHARACTERS_OPTIONS;
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    description->options.flags |= LF_OPTIONS_OPTIONS2;
    description->options.options1 = (uint32_t)*options_of(player);
    description->options.options2 = (uint32_t)(*options_of(player) >> 32);
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_SET_CHARACTER_OPTION, .in_world = on_set}};

const lf_sb_feature_t lf_sb_options_feature = {
    .handlers = LF_SB_ALL(handlers),
    .character_state_size = sizeof(lf_character_options_t),
    .on_first_enter = on_first_enter,
    .on_describe = on_describe,
};
