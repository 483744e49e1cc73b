#include "sandbox/core/commands.h"

#include <strings.h>

#include "base/text.h"

char *lf_sb_commands_list(const lf_sb_feature_list_t *list)
{
    size_t left = 0;
    for (size_t i = 0; i < list->features.count; i++)
        left += list->features.items[i]->commands.count;

    char *text = lf_strdup("");
    for (size_t i = 0; i < list->features.count; i++) {
        const lf_sb_feature_t *feature = list->features.items[i];
        for (size_t j = 0; j < feature->commands.count; j++) {
            left--;
            const char *separator = !*text ? "" : left ? ", " : " and ";
            char *longer = lf_format("%s%s@%s", text, separator, feature->commands.items[j].usage);
            free(text);
            text = longer;
        }
    }
    return text;
}

// ACE drops the first character, whatever it is, then any spaces, and then one more @ or slash.
static const char *skip_to_name(const char *text)
{
    lf_utf8_next(&text);
    text += strspn(text, " ");
    return text + (text[0] == '@' || text[0] == '/');
}

lf_sb_result_t lf_sb_commands_run(lf_sb_player_t *player, const char *text)
{
    const char *line = skip_to_name(text);
    const lf_sb_registry_t *registry = &player->entity.sandbox->registry;
    const size_t length = strcspn(line, " ");
    LF_ARRAY_EACH (const lf_sb_registered_t, registered, &registry->features) {
        for (size_t i = 0; i < registered->feature->commands.count; i++) {
            const lf_sb_command_t *command = &registered->feature->commands.items[i];
            if (strcspn(command->usage, " ") == length &&
                strncasecmp(line, command->usage, length) == 0)
                return command->run(player, line + length);
        }
    }
    char *known = lf_sb_commands_list(registry->list);
    lf_sb_send_chat(player->connection, LF_CHAT_HELP,
                    "Unknown command: %.*s. The sandbox knows %s.", (int)length, line, known);
    free(known);
    return LF_SB_DONE;
}

lf_sb_result_t lf_sb_commands_at_place(lf_sb_player_t *player, const char *text,
                                       lf_sb_at_place_t *act)
{
    lf_loc_t loc;
    lf_error_t error;
    if (lf_loc_parse_leniently(text, player->entity.position.cell, &loc, &error) != LF_OK) {
        lf_sb_send_chat(player->connection, LF_CHAT_SYSTEM, "That is no place: %s", error.text);
        return LF_SB_DONE;
    }
    lf_position_t position;
    const lf_sb_ground_t ground =
        lf_sb_geometry_locate(&player->entity.sandbox->geometry, &loc, &position);
    if (ground == LF_SB_GROUND_FOUND)
        act(player, &position, &loc);
    else if (ground == LF_SB_GROUND_NONE)
        lf_sb_send_chat(player->connection, LF_CHAT_SYSTEM, "There is no land at %s.",
                        lf_loc_format_map(loc.position.cell).text);
    return ground == LF_SB_GROUND_LOADING ? LF_SB_WAIT : LF_SB_DONE;
}
