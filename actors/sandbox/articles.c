#include "sandbox/articles.h"

#include "game/state.h"

enum {
    ARTICLE_STATE = LF_STATE_ETHEREAL | LF_STATE_IGNORE_COLLISIONS | LF_STATE_GRAVITY,
    FIRST_CLASS_ID = 100,
    STARTING_COINS = 100,
};

static const struct {
    const char *name;
    uint32_t item_type, locations;
    uint16_t max_stack_size;
} wares[LF_BREEDS] = {
    [LF_BREED_WAND] = {"Training Wand", LF_ITEM_TYPE_CASTER, LF_LOCATION_HELD, 1},
    [LF_BREED_COINS] = {"Pyreal", LF_ITEM_TYPE_MONEY, 0, 25000},
    [LF_BREED_RING] = {"Iron Ring", LF_ITEM_TYPE_JEWELRY, LF_LOCATION_FINGERS, 1},
    [LF_BREED_APPLE] = {"Apple", LF_ITEM_TYPE_FOOD, 0, 1},
};

lf_article_t *lf_article_new(lf_sandbox_t *sandbox, lf_breed_t breed, uint32_t count)
{
    lf_article_t *article = lf_alloc(sizeof *article);
    article->entity = (lf_entity_t){
        .sandbox = sandbox,
        .kind = LF_ENTITY_ITEM,
        .id = lf_entity_next_id(sandbox, false),
        .name = wares[breed].name,
        .breed = breed,
        .state = ARTICLE_STATE,
    };
    article->count = count;
    return article;
}

void lf_article_lay(lf_article_t *article, const lf_position_t *position)
{
    article->entity.position = *position;
    article->entity.stamps.position_seq++;
    lf_entity_add(&article->entity);
}

uint32_t lf_article_locations(const lf_article_t *article)
{
    return wares[article->entity.breed].locations;
}

static lf_wire_physics_t physics_of(const lf_article_t *article)
{
    const lf_entity_t *entity = &article->entity;
    const bool in_hand = article->location == LF_LOCATION_HELD;
    return (lf_wire_physics_t){
        .flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_PLACEMENT |
                 (in_hand ? LF_WIRE_PHYSICS_PARENT : 0) |
                 (article->owner ? 0 : LF_WIRE_PHYSICS_POSITION),
        .state = entity->state,
        .placement = in_hand ? LF_RIGHT_HAND : LF_RESTING_PLACEMENT,
        .position = entity->position,
        .setup = entity->sandbox->geometry.moulds[entity->breed].setup,
        .parent = article->owner,
        .parent_location = LF_RIGHT_HAND,
        .stamps = entity->stamps,
    };
}

static lf_wire_weenie_t weenie_of(const lf_article_t *article)
{
    const lf_breed_t breed = article->entity.breed;
    uint32_t flags = LF_WEENIE_USE_RADIUS;
    if (wares[breed].max_stack_size > 1)
        flags |= LF_WEENIE_STACK_SIZE | LF_WEENIE_MAX_STACK_SIZE;
    if (wares[breed].locations)
        flags |= LF_WEENIE_VALID_LOCATIONS;
    if (article->owner)
        flags |= article->location ? LF_WEENIE_WIELDER | LF_WEENIE_WIELDED_LOCATION
                                   : LF_WEENIE_CONTAINER;
    return (lf_wire_weenie_t){
        .flags = flags,
        .name = article->entity.name,
        .class_id = FIRST_CLASS_ID + breed,
        .item_type = wares[breed].item_type,
        .use_radius = lf_entity_use_radius(&article->entity),
        .stack_size = (uint16_t)article->count,
        .max_stack_size = wares[breed].max_stack_size,
        .container = article->owner,
        .wielder = article->owner,
        .valid_locations = wares[breed].locations,
        .wielded_location = article->location,
    };
}

lf_msg_t lf_article_creation(const lf_article_t *article)
{
    const lf_msg_create_object_t create = {
        .object = article->entity.id, .physics = physics_of(article), .weenie = weenie_of(article)};
    return (lf_msg_t){LF_MSG_CREATE_OBJECT, .create_object = create};
}

void lf_article_tell_holder(lf_article_t *article, const lf_avatar_t *avatar, uint32_t property,
                            uint32_t holder)
{
    const lf_msg_update_instance_id_t update = {article->update_seq++, article->entity.id, property,
                                                holder};
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PUBLIC_UPDATE_INSTANCE_ID, .update_instance_id = update});
}

// ---- A player's

static void hand(lf_saved_character_t *character, lf_article_t *article)
{
    article->owner = character->id;
    LF_ARRAY_PUSH(&character->articles, article);
}

void lf_articles_issue(lf_sandbox_t *sandbox, lf_saved_character_t *character)
{
    hand(character, lf_article_new(sandbox, LF_BREED_WAND, 1));
    hand(character, lf_article_new(sandbox, LF_BREED_COINS, STARTING_COINS));
}

lf_article_t *lf_articles_find(const lf_avatar_t *avatar, uint32_t id)
{
    LF_ARRAY_EACH (lf_article_t *, article, &avatar->character->articles) {
        if ((*article)->entity.id == id)
            return *article;
    }
    return NULL;
}

lf_article_t *lf_articles_wielded(const lf_avatar_t *avatar, uint32_t locations)
{
    LF_ARRAY_EACH (lf_article_t *, article, &avatar->character->articles) {
        if ((*article)->location & locations)
            return *article;
    }
    return NULL;
}

void lf_articles_add(lf_avatar_t *avatar, lf_article_t *article)
{
    hand(avatar->character, article);
}

void lf_articles_remove(lf_avatar_t *avatar, lf_article_t *article)
{
    for (size_t i = 0; i < avatar->character->articles.count; i++) {
        if (avatar->character->articles.items[i] == article)
            LF_ARRAY_REMOVE(&avatar->character->articles, i, 1);
    }
    article->owner = 0;
}
