// A client's model agrees with the server on the player's items, its open container, its trade, its
// vitals and its enchantments.
//
// The end of a run would show few faults, since the next update or login repairs most. So whenever
// the server's side has changed and then held still, the checker copies it and has the server send
// a marker. Messages arrive in order however bad the link is, so when the marker comes the model
// must equal the copy.
#include "checker.h"
#include "model/stats.h"

// Messages keep their order only within one queue, so the changes must have been sent first.
#define STILL_SECONDS 0.09

// Nothing else in the lab makes the server send this to a player that is in the world.
#define MARKER LF_MSG_PING_RESPONSE

enum {
    MAX_ITEMS = 128,
    MAX_OFFERED = 16,
    MAX_ENCHANTMENTS = 16,
};

// It has no padding, and what is not used is zero, so two can be compared as bytes.
typedef struct player {
    uint32_t vitals[LF_VITALS], max_vitals[LF_VITALS];
    uint32_t item_count, enchantment_count;
    uint32_t container, content_count;
    lf_sandbox_item_view_t items[MAX_ITEMS], contents[MAX_ITEMS];
    uint32_t partner, offer_counts[2]; // its own offer, and the partner's
    lf_sandbox_item_view_t offers[2][MAX_OFFERED];
    uint32_t is_jilted; // the partner trades with another, to whom its offer is made
    uint32_t resized;   // a bit for each of the partner's stacks that has changed while offered
    lf_wire_spell_layer_t enchantments[MAX_ENCHANTMENTS];
} player_t;

typedef struct notes {
    player_t server; // as last seen; it is kept while a marker is on its way
    double changed_seconds;
    enum {
        CHANGED,
        MARKED,
        COMPARED
    } stage;
    player_t latest;                                  // even while a marker is on its way
    uint32_t withdrawn;                               // the last item that was excused
    lf_sandbox_item_view_t partners_items[MAX_ITEMS]; // as last seen, up to an id of 0
} notes_t;

static bool copy_server(const lf_seat_t *seat, player_t *player)
{
    const lf_sandbox_t *sandbox = seat->lab->sandbox;
    lf_sandbox_view_t view;
    if (!lf_sandbox_view(sandbox, seat->player, &view))
        return false;
    *player = (player_t){0};
    memcpy(player->vitals, view.vitals, sizeof view.vitals);
    memcpy(player->max_vitals, view.max_vitals, sizeof view.max_vitals);
    while (lf_sandbox_view_item(sandbox, view.id, player->item_count,
                                &player->items[player->item_count]))
        player->item_count++;
    player->container = lf_sandbox_open_container(sandbox, view.id);
    while (lf_sandbox_view_content(sandbox, view.id, player->content_count,
                                   &player->contents[player->content_count]))
        player->content_count++;
    player->partner = lf_sandbox_trade_partner(sandbox, view.id);
    const uint32_t partners_partner =
        player->partner ? lf_sandbox_trade_partner(sandbox, player->partner) : 0;
    player->is_jilted = partners_partner && partners_partner != view.id;
    for (size_t side = 0; side < (player->is_jilted ? 1 : 2); side++) {
        uint32_t *count = &player->offer_counts[side];
        while (*count < MAX_OFFERED &&
               lf_sandbox_view_offered(sandbox, side ? player->partner : view.id, *count,
                                       &player->offers[side][*count]))
            ++*count;
    }
    while (lf_sandbox_view_enchantment(sandbox, view.id, player->enchantment_count,
                                       &player->enchantments[player->enchantment_count]))
        player->enchantment_count++;
    LF_ASSERT(player->content_count < MAX_ITEMS);
    LF_ASSERT(player->item_count < MAX_ITEMS && player->enchantment_count < MAX_ENCHANTMENTS);
    return true;
}

// A split or a merge that was under way can do that, and ACE tells only the owner.
static void note_resized(player_t *now, const player_t *before)
{
    for (uint32_t i = 0; i < now->offer_counts[1]; i++) {
        for (uint32_t k = 0; k < before->offer_counts[1]; k++) {
            const lf_sandbox_item_view_t *is = &now->offers[1][i], *was = &before->offers[1][k];
            if (is->id == was->id && (is->count != was->count || before->resized >> k & 1))
                now->resized |= 1u << i;
        }
    }
}

// That can also happen between two looks, the first of which came before the offer.
static void note_resized_at_once(notes_t *notes, const lf_seat_t *seat, player_t *now)
{
    lf_sandbox_item_view_t *items = notes->partners_items;
    for (uint32_t i = 0; i < now->offer_counts[1]; i++) {
        const lf_sandbox_item_view_t *is = &now->offers[1][i];
        for (const lf_sandbox_item_view_t *was = items; was->id; was++)
            now->resized |= (uint32_t)(was->id == is->id && was->count != is->count) << i;
    }
    size_t count = 0;
    while (now->partner && count + 1 < MAX_ITEMS &&
           lf_sandbox_view_item(seat->lab->sandbox, now->partner, count, &items[count]))
        count++;
    items[count].id = 0;
}

static void cover(lf_seat_t *seat, lf_covered_t kind, bool happened)
{
    seat->lab->counts.covered[kind] += happened;
}

// ---- Comparing

static void compare_item(lf_seat_t *seat, const lf_game_object_t *item,
                         const lf_sandbox_item_view_t *wanted)
{
    LF_REQUIRE(seat, item, "it lacks the item 0x%08X", wanted->id);
    LF_REQUIRE(seat, lf_game_object_count(item) == wanted->count,
               "it has %u of the item %s 0x%08X, not %u", lf_game_object_count(item), item->name,
               item->id, wanted->count);
    LF_REQUIRE(seat, item->location == wanted->location,
               "it wields the item %s 0x%08X at 0x%X, not 0x%X", item->name, item->id,
               item->location, wanted->location);
    LF_REQUIRE(seat, item->holder == (wanted->container ? wanted->container : seat->player),
               "it has the item %s 0x%08X in the wrong place, 0x%08X", item->name, item->id,
               item->holder);
    LF_REQUIRE(seat, item->value == wanted->value, "it values the item %s 0x%08X at %u, not %u",
               item->name, item->id, item->value, wanted->value);
}

// One that the client saw on the ground, and out of which an item has been offered since.
static bool is_a_partners_pack(const lf_seat_t *seat, const lf_game_object_t *pack)
{
    const lf_scene_object_t *object = pack ? lf_scene_find(&seat->scene, pack->id) : NULL;
    return seat->model.trade.is_open && object && !object->shown && !pack->holder &&
           pack->id != seat->model.container.id;
}

// It is with a partner who has gone out of sight, or in a side pack that the client has never seen.
static bool is_offered_from_afar(notes_t *notes, lf_seat_t *seat, const lf_game_object_t *item)
{
    if (!seat->model.trade.is_open || lf_game_model_find(&seat->model, item->holder))
        return false;
    if (!lf_offer_find(&seat->model.trade.theirs, item->id) && item->id != notes->withdrawn) {
        notes->withdrawn = item->id;
        lf_excuse(seat, LF_EXCUSED_LATE_OFFER);
    }
    return true;
}

// What is in any other container must have been forgotten.
static void compare_container(notes_t *notes, lf_seat_t *seat, const player_t *server)
{
    const lf_game_model_t *model = &seat->model;
    LF_REQUIRE(seat, model->container.id == server->container, "it has 0x%08X open, not 0x%08X",
               model->container.id, server->container);
    LF_REQUIRE(seat, lf_container_is_complete(&model->container), "it still awaits an item");
    for (uint32_t i = 0; i < server->content_count; i++) {
        compare_item(seat, lf_game_model_find(model, server->contents[i].id), &server->contents[i]);
        cover(seat, LF_COVERED_CONTENT, true);
    }
    uint32_t listed = 0, elsewhere = 0;
    for (size_t i = 0; i < model->container.listed.count; i++)
        listed += lf_container_item(&model->container, &model->objects, i) != NULL;
    LF_MAP_EACH (const lf_game_object_t, item, &model->inventory.items) {
        const lf_game_object_t *holder = lf_game_model_find(model, item->holder);
        elsewhere += item->holder && !lf_inventory_find(&model->inventory, item->id) &&
                     !is_a_partners_pack(seat, holder) &&
                     !is_offered_from_afar(notes, seat, item) &&
                     !(holder && holder->type & LF_ITEM_TYPE_CREATURE); // as a gift or an offer
    }
    LF_REQUIRE(seat, listed == server->content_count && elsewhere == listed,
               "it lists %u items in containers and knows %u, not %u", listed, elsewhere,
               server->content_count);
}

static void compare_items(lf_seat_t *seat, const player_t *server)
{
    const lf_inventory_t *inventory = &seat->model.inventory;
    for (uint32_t i = 0; i < server->item_count; i++) {
        const lf_sandbox_item_view_t *wanted = &server->items[i];
        compare_item(seat, lf_inventory_find(inventory, wanted->id), wanted);
        cover(seat, LF_COVERED_SIDE_PACK_ITEM, wanted->container != 0);
        cover(seat, LF_COVERED_ITEM, true);
        cover(seat, LF_COVERED_STACK, wanted->count > 1);
        cover(seat, LF_COVERED_WIELDED_ITEM, wanted->location != 0);
    }
    uint32_t count = 0;
    LF_MAP_EACH (const lf_game_object_t, item, &inventory->items)
        count += lf_inventory_find(inventory, item->id) != NULL;
    LF_REQUIRE(seat, count == server->item_count, "it has %u items, not %u", count,
               server->item_count);
}

// ACE can show a trade that it has not opened, and an item of the partner's that it has taken out.
// What it does have, the client must know; and above all, all that the player would give.
static void compare_trade(lf_seat_t *seat, const player_t *server)
{
    const lf_trade_t *trade = &seat->model.trade;
    LF_REQUIRE(seat, !server->partner || (trade->is_open && trade->partner == server->partner),
               "it does not know that it trades with 0x%08X", server->partner);
    for (size_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < server->offer_counts[side]; i++) {
            const lf_sandbox_item_view_t *wanted = &server->offers[side][i];
            const lf_game_object_t *item =
                lf_offer_find(side ? &trade->theirs : &trade->mine, wanted->id);
            const bool is_untold = side && server->resized >> i & 1;
            LF_REQUIRE(seat, item && (is_untold || lf_game_object_count(item) == wanted->count),
                       "it does not know that %u of 0x%08X are offered", wanted->count, wanted->id);
            cover(seat, LF_COVERED_OFFER, true);
        }
    }
    LF_ARRAY_EACH (const lf_game_object_t, item, &trade->mine.items) {
        bool is_offered = !lf_inventory_find(&seat->model.inventory, item->id) || item->capacity;
        for (uint32_t i = 0; i < server->offer_counts[0]; i++)
            is_offered |= server->offers[0][i].id == item->id;
        LF_REQUIRE(seat, is_offered, "it thinks that it offers 0x%08X", item->id);
    }
}

static void compare_vitals(lf_seat_t *seat, const player_t *server)
{
    const lf_vitals_t vitals = lf_stats_vitals(&seat->model.character, &seat->lab->tables);
    const struct {
        const char *name;
        uint32_t current, max;
    } own[LF_VITALS] = {
        {"health", vitals.health, vitals.max_health},
        {"stamina", vitals.stamina, vitals.max_stamina},
        {"mana", vitals.mana, vitals.max_mana},
    };
    for (size_t i = 0; i < LF_VITALS; i++) {
        LF_REQUIRE(seat, own[i].current == server->vitals[i] && own[i].max == server->max_vitals[i],
                   "its %s is %u of %u, not %u of %u", own[i].name, own[i].current, own[i].max,
                   server->vitals[i], server->max_vitals[i]);
        cover(seat, LF_COVERED_VITAL, true);
        cover(seat, LF_COVERED_SPENT_VITAL, own[i].current < own[i].max);
    }
}

static void compare_enchantments(lf_seat_t *seat, const player_t *server)
{
    const lf_character_t *character = &seat->model.character;
    for (uint32_t i = 0; i < server->enchantment_count; i++) {
        const lf_wire_spell_layer_t wanted = server->enchantments[i];
        bool found = false;
        LF_ARRAY_EACH (const lf_enchantment_t, held, &character->enchantments)
            found |= held->spell == wanted.spell && held->layer == wanted.layer;
        LF_REQUIRE(seat, found, "it lacks the enchantment %u in layer %u", wanted.spell,
                   wanted.layer);
        cover(seat, LF_COVERED_ENCHANTMENT, true);
    }
    LF_REQUIRE(seat, character->enchantments.count == server->enchantment_count,
               "it has %zu enchantments, not %u", character->enchantments.count,
               server->enchantment_count);
}

static void compare(notes_t *notes, lf_seat_t *seat)
{
    const player_t *server = &notes->server;
    compare_items(seat, server);
    compare_container(notes, seat, server);
    compare_trade(seat, server);
    compare_enchantments(seat, server);
    compare_vitals(seat, server);
}

// ---- Watching

static void count_action(lf_seat_t *seat, const lf_msg_t *message)
{
    const char *line = message->type == LF_MSG_SERVER_MESSAGE ? message->hear.text : "";
    const lf_scene_object_t *packed = message->type == LF_MSG_ITEM_IN_CONTAINER
                                          ? lf_scene_find(&seat->scene, message->item.item)
                                          : NULL;
    cover(seat, LF_COVERED_PICK_UP, packed && packed->shown && !packed->parent);
    cover(seat, LF_COVERED_LOOT,
          message->type == LF_MSG_PUBLIC_UPDATE_INSTANCE_ID &&
              lf_container_holds(&seat->model.container, &seat->model.objects,
                                 message->update_property.object));
    cover(seat, LF_COVERED_SALE,
          message->type == LF_MSG_ITEM_IN_CONTAINER &&
              message->item.container == seat->model.shop.vendor);
    cover(seat, LF_COVERED_EXCHANGE,
          message->type == LF_MSG_WEENIE_ERROR &&
              message->error.error == LF_WEENIE_ERROR_TRADE_DONE);
    cover(seat, LF_COVERED_SALVAGE, message->type == LF_MSG_SALVAGE_RESULT);
    cover(seat, LF_COVERED_DROP, message->type == LF_MSG_ITEM_DROPPED);
    cover(seat, LF_COVERED_GIVE, strstr(line, "You give ") != NULL);
    cover(seat, LF_COVERED_SPLIT, message->type == LF_MSG_SET_STACK_SIZE);
    cover(seat, LF_COVERED_WIELD, message->type == LF_MSG_ITEM_WIELDED);
    cover(seat, LF_COVERED_EAT, strstr(line, "The Apple gives you ") != NULL);
    cover(seat, LF_COVERED_CAST, strstr(line, "You cast ") != NULL);
    cover(seat, LF_COVERED_KILL, message->type == LF_MSG_KILLER_NOTIFICATION);
    cover(seat, LF_COVERED_LAST_ARROW,
          message->type == LF_MSG_TRANSIENT_STRING && strstr(message->text.text, "ammunition"));
    cover(seat, LF_COVERED_DEATH, message->type == LF_MSG_VICTIM_NOTIFICATION);
    cover(seat, LF_COVERED_LOST_COINS, strstr(line, "You've lost ") != NULL);
}

static void see_notice(notes_t *notes, lf_seat_t *seat, const Lf__Notice *notice)
{
    lf_msg_t message;
    if (lf_msg_decode(LF_FROM_SERVER, notice->message.data, notice->message.len,
                      &seat->lab->scratch, &message, NULL) != LF_OK)
        return;
    count_action(seat, &message);
    if (message.type == MARKER && notes->stage == MARKED) {
        notes->stage = COMPARED;
        compare(notes, seat);
    }
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    if (post == LF_AT_VIEWER && lf_as_notice(message))
        see_notice(notes, seat, lf_as_notice(message));
    else if (post == LF_AT_VIEWER && lf_ends_stay(message))
        *notes = (notes_t){0};
}

static void when_idle(void *state, lf_seat_t *seat)
{
    notes_t *notes = state;
    player_t server;
    if (seat->stage != LF_SEAT_IN || !seat->scene.player_id || !copy_server(seat, &server))
        return;
    note_resized(&server, &notes->latest);
    note_resized_at_once(notes, seat, &server);
    if (server.is_jilted && !notes->latest.is_jilted)
        lf_excuse(seat, LF_EXCUSED_JILTED);
    notes->latest = server;
    if (notes->stage == MARKED)
        return;
    const double now = lf_lab_seconds(seat->lab);
    if (memcmp(&server, &notes->server, sizeof server) != 0) {
        notes->server = server;
        notes->changed_seconds = now;
        notes->stage = CHANGED;
    } else if (notes->stage == CHANGED && now - notes->changed_seconds >= STILL_SECONDS) {
        notes->stage = MARKED;
        lf_sandbox_send(seat->lab->sandbox, seat->player, &(lf_msg_t){.type = MARKER});
    }
}

static void at_end(void *state, lf_seat_t *seat)
{
    notes_t *notes = state;
    if (seat->stage != LF_SEAT_IN)
        return;
    LF_REQUIRE(seat, notes->stage == COMPARED, "the server's last change never reaches it");
    compare(notes, seat);
}

const lf_checker_t lf_model_checker = {"model", sizeof(notes_t), see, when_idle, .at_end = at_end};
