#include "sandbox/wielding.h"

#include "sandbox/handling.h"
#include "sandbox/magic.h"
#include "sandbox/visibility.h"

lf_combat_mode_t lf_wielding_combat_mode(const lf_avatar_t *avatar)
{
    if (lf_articles_wielded(avatar, LF_LOCATION_HELD))
        return LF_COMBAT_MAGIC;
    return lf_articles_wielded(avatar, LF_LOCATION_MISSILE) ? LF_COMBAT_MISSILE : LF_COMBAT_MELEE;
}

// ---- What is in the way

static bool has_other_ammo_type(const lf_article_t *other, const lf_article_t *article)
{
    return other && other->template->ammo_type &&
           other->template->ammo_type != article->template->ammo_type;
}

// Such a clash is refused with no reason. Every missile weapon here is a bow.
static bool weapons_clash(const lf_avatar_t *avatar, const lf_article_t *article, uint32_t location)
{
    const lf_article_t *main_hand = lf_articles_wielded(avatar, LF_LOCATION_MAIN_HAND);
    const bool off_hand_is_full = lf_articles_wielded(avatar, LF_LOCATION_SHIELD);
    const bool both_are_taken = main_hand && main_hand->location != LF_LOCATION_MELEE;
    switch (location) {
    case LF_LOCATION_MELEE:
        return both_are_taken;
    case LF_LOCATION_SHIELD:
        return both_are_taken || off_hand_is_full;
    case LF_LOCATION_HELD:
    case LF_LOCATION_TWO_HANDED:
        return main_hand || off_hand_is_full;
    case LF_LOCATION_MISSILE:
        return main_hand || off_hand_is_full ||
               has_other_ammo_type(lf_articles_wielded(avatar, LF_LOCATION_AMMUNITION), article);
    case LF_LOCATION_AMMUNITION:
        return has_other_ammo_type(main_hand, article);
    default:
        return false;
    }
}

static bool fits(const lf_article_t *article, uint32_t location)
{
    const uint32_t locations = article->template->locations;
    const bool is_one_place = !(location & (location - 1));
    if (locations == LF_LOCATION_MELEE && location == LF_LOCATION_SHIELD)
        return true;
    return location & locations && (is_one_place || !(location & LF_LOCATION_HANDS));
}

// Clothes may share a location, as a shirt and pants do, but not a layer of it.
static const lf_article_t *occupant(const lf_avatar_t *avatar, const lf_article_t *article,
                                    uint32_t location)
{
    if (!article->template->coverage)
        return lf_articles_wielded(avatar, location);
    LF_ARRAY_EACH (lf_article_t *, other, &avatar->character->articles) {
        if ((*other)->location && (*other)->template->coverage & article->template->coverage)
            return *other;
    }
    return NULL;
}

// False, having refused the request, if the item cannot go there now.
static bool allows(lf_avatar_t *avatar, const lf_article_t *article, uint32_t location)
{
    if (!article->template->locations) {
        lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_WRONG_LOCATION);
    } else if (fits(article, location) && !weapons_clash(avatar, article, location)) {
        const lf_article_t *other = occupant(avatar, article, location);
        if (!other)
            return true;
        char *words = lf_format("You must remove your %s to wield %s", other->entity.name,
                                article->entity.name);
        lf_peer_send_warning(avatar->peer, words);
        free(words);
    }
    lf_handling_refuse(avatar, article->entity.id, LF_WEENIE_ERROR_NONE);
    return false;
}

// ---- Putting on and taking off

// ACE zeroes these both when it wields and when it unwields.
static void tell_zeros(lf_avatar_t *avatar, lf_article_t *article)
{
    lf_entity_tell_appearance(&avatar->entity);
    lf_article_tell_holder(article, avatar, LF_INSTANCE_WIELDER, 0);
    const lf_msg_update_property_t update = {
        article->update_seq++, article->entity.id, {LF_INT_WIELDED_LOCATION, .integer = 0}};
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PUBLIC_UPDATE_PROPERTY_INT, .update_property = update});
}

static void show_in_hand(lf_avatar_t *avatar, lf_article_t *article)
{
    const lf_grip_t grip = lf_article_grip(article);
    const lf_msg_parent_event_t event = {
        .parent = avatar->entity.id,
        .object = article->entity.id,
        .location = grip.location,
        .placement = grip.placement,
        .parent_instance_seq = avatar->entity.stamps.instance_seq,
        .position_seq = ++article->entity.stamps.position_seq,
    };
    lf_visibility_tell(&avatar->entity, &(lf_msg_t){LF_MSG_PARENT_EVENT, .parent_event = event});
}

void lf_wielding_equip(lf_avatar_t *avatar, lf_article_t *article, uint32_t location)
{
    if (!allows(avatar, article, location))
        return;
    article->location = article->template->coverage ? article->template->locations : location;
    const bool in_hand = article->location & LF_LOCATION_HANDS;
    const lf_msg_t sound = lf_entity_sound(&avatar->entity, LF_SOUND_WIELD);
    if (in_hand) {
        lf_visibility_tell_others(&avatar->entity, &sound);
        show_in_hand(avatar, article);
    }
    tell_zeros(avatar, article);
    const lf_msg_item_t event = {.item = article->entity.id, .location = article->location};
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_ITEM_WIELDED, .item = event});
    lf_peer_send(avatar->peer, sound);
    if (!in_hand)
        return;
    if (avatar->combat_mode != LF_COMBAT_PEACE)
        lf_magic_change_mode(avatar, lf_wielding_combat_mode(avatar));
    // Others learn of the item only after the ParentEvent that names it.
    const lf_msg_t creation = lf_article_creation(article);
    lf_visibility_tell_others(&avatar->entity, &creation);
}

void lf_wielding_remove(lf_avatar_t *avatar, lf_article_t *article)
{
    const uint32_t location = article->location;
    if (!location)
        return;
    article->location = 0;
    const lf_msg_t sound = lf_entity_sound(&avatar->entity, LF_SOUND_UNWIELD);
    if (location & LF_LOCATION_HANDS)
        lf_visibility_tell_others(&avatar->entity, &sound);
    tell_zeros(avatar, article);
    lf_peer_send(avatar->peer, lf_article_next_pickup(article));
    lf_peer_send(avatar->peer, sound);
    if (location & LF_LOCATION_HANDS)
        lf_entity_tell_gone(&article->entity, &avatar->entity);

    if (location & LF_LOCATION_HANDS && avatar->combat_mode != LF_COMBAT_PEACE)
        lf_magic_change_mode(avatar, LF_COMBAT_MELEE);
    else if (location == LF_LOCATION_AMMUNITION && avatar->combat_mode == LF_COMBAT_MISSILE)
        lf_magic_change_mode(avatar, LF_COMBAT_PEACE);
}
