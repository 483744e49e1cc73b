#include "sandbox/features/allegiances.h"

#include "sandbox/core/broadcast.h"
#include "sandbox/core/welcome.h"
#include "sandbox/features/options.h"

#define ROOM_BIT 0x80000000u // which makes a room's id of its monarch's

enum {
    GREATEST_RANK = 10,
};

extern const lf_sb_feature_t lf_sb_allegiances_feature;

// Of lf_sb_member_t, by id: whoever has ever been in one.
static lf_map_t *members_of(const lf_sandbox_t *sandbox)
{
    return lf_sb_world_state(sandbox, &lf_sb_allegiances_feature);
}

lf_sb_member_t *lf_sb_member_of(const lf_sb_player_t *player)
{
    lf_sb_member_t *member = lf_map_get(members_of(player->entity.sandbox), player->entity.id);
    return member && member->monarch ? member : NULL;
}

lf_sb_members_t lf_sb_member_tree(lf_sb_member_t *root)
{
    lf_sb_members_t tree = {0};
    LF_ARRAY_PUSH(&tree, root);
    for (size_t i = 0; i < tree.count; i++) {
        const lf_sb_member_t *member = tree.items[i];
        LF_ARRAY_EACH (lf_sb_member_t *, vassal, &member->vassals)
            LF_ARRAY_PUSH(&tree, *vassal);
    }
    return tree;
}

uint32_t lf_sb_allegiance_room(const lf_sb_player_t *player)
{
    const lf_sb_member_t *member = lf_sb_member_of(player);
    return member ? member->monarch->id | ROOM_BIT : 0;
}

// ---- The roster

static lf_wire_member_t describe(const lf_sandbox_t *sandbox, const lf_sb_member_t *member,
                                 const lf_sb_member_t *patron)
{
    const lf_sb_player_t *player = lf_sb_player_find(sandbox, member->id);
    return (lf_wire_member_t){
        .patron = patron ? patron->id : 0,
        .id = member->id,
        .flags = LF_MEMBER_USUAL_FLAGS | (player ? LF_MEMBER_ONLINE : 0),
        .gender = 1,
        .heritage = 1,
        .rank = (uint16_t)member->rank,
        .level = player ? player->character->level : member->level,
        .name = member->name,
    };
}

static void fill_roster(lf_sandbox_t *sandbox, const lf_sb_member_t *self,
                        lf_msg_allegiance_t *roster)
{
    const lf_sb_member_t *monarch = self->monarch;
    lf_wire_member_t *listed =
        LF_ARENA_NEW(&sandbox->arena, lf_wire_member_t, self->vassals.count + 3);
    uint32_t count = 0;
    listed[count++] = describe(sandbox, monarch, NULL);
    if (self->patron && self->patron != monarch)
        listed[count++] = describe(sandbox, self->patron, monarch); // whoever its own patron is
    if (self->patron)
        listed[count++] = describe(sandbox, self, self->patron);
    LF_ARRAY_EACH (lf_sb_member_t *, vassal, &self->vassals)
        listed[count++] = describe(sandbox, *vassal, self);

    roster->members.items = listed;
    roster->members.count = count;
    roster->rank = self->rank;
    roster->total_members = monarch->followers + 1;
    roster->total_vassals = self->followers;
    roster->name = monarch->name;
}

void lf_sb_allegiance_send_roster(const lf_sb_player_t *player)
{
    lf_msg_allegiance_t roster = {.officers.buckets = 256,
                                  .room = lf_sb_allegiance_room(player),
                                  .bind_point.rotation = lf_quat_from_heading(0)};
    if (lf_sb_member_of(player))
        fill_roster(player->entity.sandbox, lf_sb_member_of(player), &roster);
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_ALLEGIANCE_UPDATE, .allegiance = roster});
    lf_sb_send(player->connection, (lf_msg_t){.type = LF_MSG_ALLEGIANCE_UPDATE_DONE});
}

static lf_sb_result_t on_update_request(lf_sb_player_t *player, LF_UNUSED const lf_msg_t *message)
{
    lf_sb_allegiance_send_roster(player);
    return LF_SB_DONE;
}

// ---- Changing the tree

// One more than its second vassal's, and no less than its first's.
static uint32_t rank_by_vassals(const lf_sb_member_t *member)
{
    uint32_t first = 0, second = 0;
    LF_ARRAY_EACH (lf_sb_member_t *, vassal, &member->vassals) {
        second = LF_MAX(second, LF_MIN(first, (*vassal)->rank));
        first = LF_MAX(first, (*vassal)->rank);
    }
    return LF_MIN(LF_MAX(first, second + 1), (uint32_t)GREATEST_RANK);
}

static lf_sb_members_t whole_tree(lf_sb_member_t *member)
{
    while (member->patron)
        member = member->patron;
    return lf_sb_member_tree(member);
}

// From the bottom up, since a patron's figures follow from its vassals'.
static void rebuild(lf_sb_member_t *any)
{
    lf_sb_members_t tree = whole_tree(any);
    for (size_t i = tree.count; i-- > 0;) {
        lf_sb_member_t *member = tree.items[i];
        member->monarch = tree.count > 1 ? tree.items[0] : NULL;
        member->rank = member->monarch ? rank_by_vassals(member) : 0;
        member->followers = 0;
        LF_ARRAY_EACH (lf_sb_member_t *, vassal, &member->vassals)
            member->followers += (*vassal)->followers + 1;
    }
    LF_ARRAY_FREE(&tree);
}

// False if that is no news.
static bool tell_monarch(const lf_sandbox_t *sandbox, lf_sb_member_t *member)
{
    const uint32_t monarch = member->monarch ? member->monarch->id : 0;
    const bool is_news = member->told_monarch != monarch;
    member->told_monarch = monarch;
    lf_sb_player_t *player = lf_sb_player_find(sandbox, member->id);
    if (player && is_news) {
        const lf_msg_update_property_t update = {
            player->property_seq++, member->id, {LF_INSTANCE_MONARCH, .id = monarch}};
        lf_sb_broadcast(&player->entity,
                        &(lf_msg_t){LF_MSG_PUBLIC_UPDATE_INSTANCE_ID, .update_property = update});
    }
    return is_news;
}

static void move_followers(const lf_sandbox_t *sandbox, lf_sb_member_t *vassal)
{
    rebuild(vassal);
    lf_sb_members_t moved = lf_sb_member_tree(vassal);
    LF_ARRAY_EACH (lf_sb_member_t *, member, &moved)
        tell_monarch(sandbox, *member);
    LF_ARRAY_FREE(&moved);
}

void lf_sb_allegiance_tell_changes(const lf_sandbox_t *sandbox, lf_sb_member_t *member)
{
    lf_sb_members_t tree = whole_tree(member);
    for (size_t i = 0; i < tree.count; i++) {
        lf_sb_member_t *each = tree.items[i];
        const bool has_new_monarch = tell_monarch(sandbox, each);
        const bool has_new_rank = each->told_rank != each->rank;
        each->told_rank = each->rank;
        lf_sb_player_t *player = lf_sb_player_find(sandbox, each->id);
        if (player && has_new_rank)
            lf_sb_player_send_int(player, LF_INT_ALLEGIANCE_RANK, (int32_t)each->rank);
        if (player && (has_new_monarch || has_new_rank))
            lf_sb_allegiance_send_roster(player);
    }
    LF_ARRAY_FREE(&tree);
}

static lf_sb_member_t *enrol(const lf_sb_player_t *player)
{
    lf_map_t *members = members_of(player->entity.sandbox);
    lf_sb_member_t *member = lf_map_get(members, player->entity.id);
    if (!member) {
        member = lf_alloc(sizeof *member);
        *member = (lf_sb_member_t){player->entity.id, lf_strdup(player->entity.name),
                                   .level = player->character->level};
        lf_map_put(members, member->id, member);
    }
    return member;
}

void lf_sb_allegiance_bind(lf_sb_player_t *vassal, lf_sb_player_t *patron)
{
    lf_sb_member_t *member = enrol(vassal);
    member->patron = enrol(patron);
    LF_ARRAY_PUSH(&member->patron->vassals, member);
    move_followers(vassal->entity.sandbox, member);
}

void lf_sb_allegiance_release(lf_sandbox_t *sandbox, lf_sb_member_t *vassal)
{
    lf_sb_member_t *patron = vassal->patron;
    size_t index = 0;
    while (patron->vassals.items[index] != vassal)
        index++;
    LF_ARRAY_REMOVE(&patron->vassals, index, 1);
    vassal->patron = NULL;
    rebuild(patron);
    move_followers(sandbox, vassal);
}

// ---- Coming and going

static void announce(const lf_sb_player_t *player, bool online)
{
    lf_sb_member_t *self = lf_sb_member_of(player);
    if (!self)
        return;
    self->level = player->character->level;
    lf_sb_members_t all = lf_sb_member_tree(self->monarch);
    LF_ARRAY_EACH (lf_sb_member_t *, member, &all) {
        const lf_sb_player_t *other = lf_sb_player_find(player->entity.sandbox, (*member)->id);
        if (other && other != player &&
            lf_sb_options_have(other, LF_CHARACTER_OPTION_ALLEGIANCE_LOGINS))
            lf_sb_send(other->connection,
                       (lf_msg_t){LF_MSG_ALLEGIANCE_LOGIN, .member = {self->id, online}});
    }
    LF_ARRAY_FREE(&all);
}

static void on_welcome(lf_sb_player_t *player)
{
    announce(player, true);
}

static void on_leave(lf_sb_player_t *player)
{
    announce(player, false);
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    const lf_sb_member_t *member = lf_sb_member_of(player);
    if (member)
        lf_sb_welcome_add_int(player, description, LF_INT_ALLEGIANCE_RANK, (int32_t)member->rank);
}

static void free_members(void *members)
{
    LF_MAP_EACH (lf_sb_member_t, member, (lf_map_t *)members) {
        LF_ARRAY_FREE(&member->vassals);
        free(member->name);
        free(member);
    }
    lf_map_free(members);
}

static const lf_sb_handler_t handlers[] = {
    {LF_MSG_ALLEGIANCE_UPDATE_REQUEST, .in_world = on_update_request},
};

const lf_sb_feature_t lf_sb_allegiances_feature = {
    .handlers = LF_SB_ALL(handlers),
    .world_state_size = sizeof(lf_map_t),
    .free_world_state = free_members,
    .on_describe = on_describe,
    .on_welcome = on_welcome,
    .on_leave = on_leave,
};
