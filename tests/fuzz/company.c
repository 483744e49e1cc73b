#include "company.h"

#include "game/option.h"

static void sow(lf_seeds_t *seeds, lf_sender_t sender, const lf_msg_t *messages, size_t count)
{
    lf_writer_t *seed = lf_seed(seeds);
    for (size_t i = 0; i < count; i++) {
        lf_writer_t bytes = {0};
        lf_msg_encode(&messages[i], &bytes);
        lf_fuzz_step_write(seed, (uint8_t)sender, 10, bytes.bytes, bytes.size);
        lf_writer_free(&bytes);
    }
}

static void sow_servers(lf_seeds_t *seeds, uint32_t self, uint32_t other)
{
    lf_wire_fellow_t fellows[] = {{self, .name = "Ann"}, {other, .name = "Bob"}};
    lf_wire_member_t members[] = {{0, other, .name = "Bob"}, {other, self, .name = "Ann"}};
    const char *titles[] = {"Speaker"};
    const lf_msg_t messages[] = {
        {LF_MSG_CONFIRMATION_REQUEST, .confirmation = {LF_QUESTION_FELLOWSHIP, 1, "Bob"}},
        {LF_MSG_CONFIRMATION_REQUEST, .confirmation = {LF_QUESTION_CRAFTING, 2, "Sure?"}},
        {LF_MSG_CONFIRMATION_DONE, .confirmation = {LF_QUESTION_CRAFTING, 2}},
        {LF_MSG_FELLOWSHIP_UPDATE,
         .fellowship = {{fellows, 2, 16},
                        "Ring",
                        other,
                        .departed = {&(lf_wire_departed_t){3, 4}, 1, 32},
                        .locks = {&(lf_wire_fellowship_lock_t){.name = "Quest"}, 1, 32}}},
        {LF_MSG_FELLOW_UPDATE, .fellow_update = {fellows[1], LF_FELLOW_VITALS}},
        {LF_MSG_FELLOW_QUIT, .member = {other}},
        {.type = LF_MSG_FELLOWSHIP_DISBANDED},
        {LF_MSG_ALLEGIANCE_UPDATE,
         .allegiance = {.officers = {&(lf_wire_officer_t){other, 1}, 1, 256},
                        .titles = {titles, 1},
                        .room = 99,
                        .members = {members, 2}}},
        {LF_MSG_ALLEGIANCE_LOGIN, .member = {other, true}},
        {LF_MSG_ROOM_CHAT, .room_chat = {LF_ROOM_LINE, .room = 99, "Bob", "caf\u00E9 \U0001F600"}},
        {LF_MSG_ROOM_CHAT, .room_chat = {LF_ROOM_RECEIPT, .context = 1}},
        {.type = LF_MSG_ALLEGIANCE_UPDATE},
    };
    sow(seeds, LF_FROM_SERVER, messages, LF_COUNT(messages));
}

static void sow_clients(lf_seeds_t *seeds, uint32_t other)
{
    const lf_msg_t messages[] = {
        {LF_MSG_SET_CHARACTER_OPTION, .set_option = {LF_CHARACTER_OPTION_HEAR_ROLEPLAY, true}},
        {LF_MSG_FELLOWSHIP_CREATE, .fellowship_create = {"Ring", true}},
        {LF_MSG_FELLOWSHIP_UPDATE_REQUEST, .toggle = {true}},
        {LF_MSG_FELLOWSHIP_RECRUIT, .use = {.target = other}},
        {LF_MSG_FELLOWSHIP_SET_OPEN, .toggle = {true}},
        {LF_MSG_FELLOWSHIP_ASSIGN_LEADER, .use = {.target = other}},
        {LF_MSG_FELLOWSHIP_DISMISS, .use = {.target = other}},
        {LF_MSG_TALK, .text = {"@grantxp 999999"}},
        {LF_MSG_RAISE_ATTRIBUTE, .raise = {LF_ATTRIBUTE_SELF, 500}},
        {LF_MSG_RAISE_VITAL, .raise = {LF_VITAL_MANA, 500}},
        {LF_MSG_RAISE_SKILL, .raise = {LF_SKILL_RUN, 500}},
        {LF_MSG_TRAIN_SKILL, .train = {LF_SKILL_SHIELD, 2}},
        {LF_MSG_FELLOWSHIP_QUIT, .toggle = {true}},
        {LF_MSG_SWEAR_ALLEGIANCE, .use = {.target = other}},
        {LF_MSG_BREAK_ALLEGIANCE, .use = {.target = other}},
        {LF_MSG_ALLEGIANCE_UPDATE_REQUEST, .toggle = {true}},
        {LF_MSG_TALK, .text = {"@ask Sure?"}},
        {LF_MSG_CONFIRMATION_RESPONSE, .confirmation = {LF_QUESTION_CRAFTING, 1, .accepted = true}},
        {LF_MSG_CLIENT_ROOM_CHAT,
         .room_chat = {LF_ROOM_REQUEST, LF_ROOM_BY_ID, .room = LF_ROOM_GENERAL, .text = "Hello"}},
    };
    sow(seeds, LF_FROM_CLIENT, messages, LF_COUNT(messages));
}

void lf_seed_company(lf_seeds_t *seeds, lf_sender_t sender, uint32_t self, uint32_t other)
{
    if (sender == LF_FROM_SERVER)
        sow_servers(seeds, self, other);
    else
        sow_clients(seeds, other);
}
