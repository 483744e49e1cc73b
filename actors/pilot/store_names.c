#include "pilot/store_names.h"

#include "wire/transport.h"

const char *lf_store_character_of(const lf_bot_t *bot)
{
    const bool is_away = bot->last_seen && bot->last_seen->scene.player_id && !bot->scene.player_id;
    const lf_game_model_t *model = is_away ? &bot->last_seen->model : &bot->model;
    const uint32_t id = is_away ? bot->last_seen->scene.player_id : bot->scene.player_id;
    const bool is_known = id && !bot->wants_list && lf_game_model_find(model, id);
    const char *name = is_known ? lf_game_model_name(model, id) : NULL;
    return name && name[0] ? name + (name[0] == '+') : NULL;
}

// Only the sandbox has no port.
lf_store_request_t *lf_store_request_for(const lf_bot_t *bot, const char *owner, const char *key)
{
    const lf_pilot_config_t *config = &bot->pilot->config;
    const char *server = config->members ? config->members[bot->client - 1].server : config->server;
    char *name = server && !strchr(server, ':') ? lf_format("%s:%d", server, LF_DEFAULT_PORT)
                                                : lf_strdup(server ? server : "sandbox");
    lf_store_request_t *request = lf_store_request_new(name, owner, key);
    free(name);
    return request;
}
