#include "wire/messages/layouts.h"

static void unused_words(lf_codec_t *codec, size_t count)
{
    while (count--)
        lf_codec_constant(codec, 0);
}

void lf_layout_update_request(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->toggle, on);
}

void lf_layout_member(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->member, player);
    if (message->type == LF_MSG_ALLEGIANCE_LOGIN)
        LF_FIELD(codec, &message->member, online);
}

// ---- Fellowships

void lf_layout_fellowship_create(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->fellowship_create, name);
    LF_FIELD(codec, &message->fellowship_create, share_xp);
}

void lf_layout_fellowship_quit(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_bool(codec, "disband", &message->toggle.on);
}

void lf_layout_fellowship_set_open(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_bool(codec, "open", &message->toggle.on);
}

static void fellow(lf_codec_t *codec, const char *key, lf_wire_fellow_t *fellow)
{
    lf_codec_open(codec, key);
    LF_ID(codec, fellow, id);
    unused_words(codec, 2);
    LF_FIELD(codec, fellow, level);
    LF_FIELD(codec, fellow, max_health);
    LF_FIELD(codec, fellow, max_stamina);
    LF_FIELD(codec, fellow, max_mana);
    LF_FIELD(codec, fellow, health);
    LF_FIELD(codec, fellow, stamina);
    LF_FIELD(codec, fellow, mana);
    lf_codec_u32(codec, LF_HIDDEN, &fellow->loot_flags);
    LF_FIELD(codec, fellow, name);
    lf_codec_close(codec);
}

static void departed(lf_codec_t *codec, const char *key, lf_wire_departed_t *departed)
{
    lf_codec_open(codec, key);
    LF_ID(codec, departed, id);
    LF_FIELD(codec, departed, time);
    lf_codec_close(codec);
}

static void lock(lf_codec_t *codec, const char *key, lf_wire_fellowship_lock_t *lock)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, lock, name);
    for (size_t i = 0; i < LF_COUNT(lock->details); i++)
        lf_codec_u32(codec, LF_HIDDEN, &lock->details[i]);
    lf_codec_close(codec);
}

void lf_layout_fellowship(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_fellowship_t *body = &message->fellowship;
    LF_TABLE(codec, body, members, lf_codec_open_array, fellow);
    LF_FIELD(codec, body, name);
    LF_ID(codec, body, leader);
    LF_FIELD(codec, body, share_xp);
    LF_FIELD(codec, body, even_share);
    LF_FIELD(codec, body, open);
    LF_FIELD(codec, body, locked);
    LF_TABLE(codec, body, departed, lf_codec_open_array, departed);
    LF_TABLE(codec, body, locks, lf_codec_open_array, lock);
}

void lf_layout_fellow_update(lf_codec_t *codec, lf_msg_t *message)
{
    fellow(codec, "fellow", &message->fellow_update.fellow);
    LF_FIELD(codec, &message->fellow_update, kind);
}

// ---- Allegiances

enum {
    ALLEGIANCE_VERSION = 11,
};

static void officer(lf_codec_t *codec, const char *key, lf_wire_officer_t *officer)
{
    lf_codec_open(codec, key);
    LF_ID(codec, officer, id);
    LF_FIELD(codec, officer, level);
    lf_codec_close(codec);
}

static void member(lf_codec_t *codec, lf_wire_member_t *member, bool has_patron)
{
    lf_codec_open(codec, LF_ITEM);
    if (has_patron)
        LF_ID(codec, member, patron);
    LF_ID(codec, member, id);
    LF_FIELD(codec, member, xp_cached);
    LF_FIELD(codec, member, xp_tithed);
    LF_FIELD(codec, member, flags);
    LF_FIELD(codec, member, gender);
    LF_FIELD(codec, member, heritage);
    LF_FIELD(codec, member, rank);
    LF_FIELD(codec, member, level);
    LF_FIELD(codec, member, loyalty);
    LF_FIELD(codec, member, leadership);
    unused_words(codec, 2);
    LF_FIELD(codec, member, name);
    lf_codec_close(codec);
}

static void members(lf_codec_t *codec, lf_msg_allegiance_t *body)
{
    if (lf_codec_reads(codec) && body->members.count)
        body->members.items =
            lf_codec_allocate(codec, &body->members.count, sizeof *body->members.items);
    lf_codec_open_array(codec, "members");
    for (uint32_t i = 0; i < body->members.count; i++)
        member(codec, &body->members.items[i], i > 0);
    lf_codec_close(codec);
}

void lf_layout_allegiance(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_allegiance_t *body = &message->allegiance;
    LF_FIELD(codec, body, rank);
    LF_FIELD(codec, body, total_members);
    LF_FIELD(codec, body, total_vassals);
    lf_codec_count(codec, &body->members.count, 2);
    lf_codec_u16(codec, LF_HIDDEN, &(uint16_t){ALLEGIANCE_VERSION});
    LF_TABLE(codec, body, officers, lf_codec_open_array, officer);
    LF_LIST(codec, body, titles, lf_codec_text);
    unused_words(codec, 4);
    LF_FIELD(codec, body, motd);
    LF_FIELD(codec, body, motd_by);
    LF_FIELD(codec, body, room);
    LF_FIELD(codec, body, bind_point);
    LF_FIELD(codec, body, name);
    unused_words(codec, 1);
    LF_FIELD(codec, body, locked);
    unused_words(codec, 1);
    members(codec, body);
}
