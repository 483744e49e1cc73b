#include "sandbox/core/player.h"

#include "base/text.h"

static void release(lf_sb_entity_t *entity)
{
    lf_sb_player_t *player = lf_sb_as_player(entity);
    LF_ARRAY_EACH (const lf_sb_registered_t, registered, &entity->sandbox->registry.features) {
        if (registered->feature->free_player_state)
            registered->feature->free_player_state(player->feature_states +
                                                   registered->player_word);
    }
    if (player->connection) {
        player->connection->player = NULL;
        player->connection->player_id = 0;
    }
    lf_timer_cancel(&player->log_off_timer);
    lf_timer_cancel(&player->portal_space_timer);
    lf_timer_cancel(&player->busy_timer);
}

static const lf_sb_kind_t player_kind = {
    .sent_class_id = 1,
    .item_type = LF_ITEM_TYPE_CREATURE,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_PLAYER | LF_DESCRIPTION_ATTACKABLE,
    .item_capacity = LF_SANDBOX_MAX_CARRIED,
    .use_radius = 0.6f,
    .is_player = true,
    .blocks_creatures = true,
    .release = release,
};

static void on_busy_over(void *context, LF_UNUSED uint32_t client)
{
    lf_sb_player_t *player = context;
    if (player->next_step)
        player->next_step(player);
}

lf_sb_player_t *lf_sb_player_new(lf_sb_connection_t *connection, lf_sb_character_t *character,
                                 const lf_position_t *position)
{
    lf_sandbox_t *sandbox = connection->sandbox;
    lf_sb_player_t *player =
        lf_alloc(sizeof *player + sandbox->registry.player_words * sizeof(lf_sb_state_word_t));
    *player = (lf_sb_player_t){
        .entity = {.sandbox = sandbox,
                   .kind = &player_kind,
                   .id = character->id,
                   .name = character->name,
                   .model = LF_SB_MODEL_HUMAN,
                   .looks = character->looks,
                   .state = LF_SB_PLAYER_HIDDEN,
                   .position = *position,
                   .movement = lf_sb_plain_movement(LF_COMMAND_READY),
                   .stamps.instance_seq = ++character->logins},
        .connection = connection,
        .character = character,
        .stance = LF_STYLE_NON_COMBAT,
        .busy_timer = lf_timer(sandbox->actor, on_busy_over, player, 0),
    };
    connection->player = player;
    connection->player_id = character->id;
    return player;
}

void *lf_sb_player_state(const lf_sb_player_t *player, const lf_sb_feature_t *feature)
{
    const lf_sb_registry_t *registry = &player->entity.sandbox->registry;
    return lf_unconst(player->feature_states + lf_sb_registry_find(registry, feature)->player_word);
}

void *lf_sb_character_state(const lf_sb_player_t *player, const lf_sb_feature_t *feature)
{
    const lf_sb_registry_t *registry = &player->entity.sandbox->registry;
    return player->character->feature_states +
           lf_sb_registry_find(registry, feature)->character_word;
}

lf_sb_player_t *lf_sb_player_find(const lf_sandbox_t *sandbox, uint32_t id)
{
    lf_sb_entity_t *entity = lf_sb_entity_find(sandbox, id);
    return entity && entity->kind->is_player ? lf_sb_as_player(entity) : NULL;
}

lf_sb_player_t *lf_sb_player_named(const lf_sandbox_t *sandbox, const char *name)
{
    char *copy = lf_strdup(name);
    char *staff_name = lf_format("+%s", lf_text_trim(copy));
    const char *const spellings[] = {staff_name + 1, staff_name};
    lf_sb_player_t *player = NULL;
    for (size_t i = 0; i < LF_COUNT(spellings) && !player; i++) {
        const lf_sb_character_t *character =
            lf_sb_accounts_find_character(&sandbox->accounts, spellings[i]);
        player = character ? lf_sb_player_find(sandbox, character->id) : NULL;
    }
    free(staff_name);
    free(copy);
    return player;
}

lf_wire_movement_t lf_sb_player_movement(const lf_sb_player_t *player, uint32_t forward_command)
{
    return lf_sb_stance_movement(player->stance, forward_command, 0);
}

void lf_sb_player_send_int(lf_sb_player_t *player, uint32_t property, int32_t value)
{
    const lf_msg_update_property_t update = {player->property_seq++,
                                             .property = {property, .integer = value}};
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PRIVATE_UPDATE_PROPERTY_INT, .update_property = update});
}

// ---- Being busy

void lf_sb_player_busy_for(lf_sb_player_t *player, uint64_t duration_ns, lf_sb_step_t *then)
{
    player->next_step = then;
    lf_timer_after(&player->busy_timer, duration_ns);
}

void lf_sb_player_cancel_busy(lf_sb_player_t *player)
{
    lf_timer_cancel(&player->busy_timer);
}

bool lf_sb_player_is_busy(const lf_sb_player_t *player)
{
    LF_ARRAY_EACH (const lf_sb_registered_t, registered,
                   &player->entity.sandbox->registry.features) {
        if (registered->feature->is_busy && registered->feature->is_busy(player))
            return true;
    }
    return lf_timer_is_set(&player->busy_timer) || lf_timer_is_set(&player->log_off_timer);
}

void lf_sb_player_interrupt(lf_sb_player_t *player)
{
    LF_SB_NOTIFY(&player->entity.sandbox->registry, on_interrupt, player);
}
