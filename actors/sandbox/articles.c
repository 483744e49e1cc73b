#include "sandbox/articles.h"

#include "game/state.h"

enum {
    ARTICLE_STATE = LF_STATE_ETHEREAL | LF_STATE_IGNORE_COLLISIONS | LF_STATE_GRAVITY,
    STARTING_COINS = 100,

    ARROWS = 1,
    QUARRELS = 2,
};

// The demo world has no models of weapons or clothes, so they borrow the wand's and the coins'.
// clang-format off
static const lf_item_template_t templates[] = {
    {LF_CLASS_WAND,      "Training Wand",       LF_BREED_WAND,  LF_ITEM_TYPE_CASTER,         LF_LOCATION_HELD,       0,      0,        1,     50},
    {LF_CLASS_COINS,     "Pyreal",              LF_BREED_COINS, LF_ITEM_TYPE_MONEY,          0,                      0,      0,        25000, 0},
    {LF_CLASS_APPLE,     "Apple",               LF_BREED_APPLE, LF_ITEM_TYPE_FOOD,           0,                      0,      0,        1,     50},
    {LF_CLASS_IRON_RING, "Iron Ring",           LF_BREED_RING,  LF_ITEM_TYPE_JEWELRY,        LF_LOCATION_FINGERS,    0,      0,        1,     15},
    {297,                "Ring",                LF_BREED_RING,  LF_ITEM_TYPE_JEWELRY,        LF_LOCATION_FINGERS,    0,      0,        1,     15},
    {351,                "Long Sword",          LF_BREED_WAND,  LF_ITEM_TYPE_MELEE_WEAPON,   LF_LOCATION_MELEE,      0,      0,        1,     450},
    {29975,              "Spadone",             LF_BREED_WAND,  LF_ITEM_TYPE_MELEE_WEAPON,   LF_LOCATION_TWO_HANDED, 0,      0,        1,     450},
    {44,                 "Buckler",             LF_BREED_COINS, LF_ITEM_TYPE_ARMOR,          LF_LOCATION_SHIELD,     0,      0,        1,     420},
    {307,                "Shortbow",            LF_BREED_WAND,  LF_ITEM_TYPE_MISSILE_WEAPON, LF_LOCATION_MISSILE,    0,      ARROWS,   1,     450},
    {300,                "Arrow",               LF_BREED_WAND,  LF_ITEM_TYPE_MISSILE_WEAPON, LF_LOCATION_AMMUNITION, 0,      ARROWS,   1000,  5},
    {305,                "Quarrel",             LF_BREED_WAND,  LF_ITEM_TYPE_MISSILE_WEAPON, LF_LOCATION_AMMUNITION, 0,      QUARRELS, 1000,  5},
    {130,                "Shirt",               LF_BREED_COINS, LF_ITEM_TYPE_CLOTHING,       0x1E,                   0x68,   0,        1,     75},
    {134,                "Tunic",               LF_BREED_COINS, LF_ITEM_TYPE_CLOTHING,       0x0E,                   0x28,   0,        1,     57},
    {127,                "Pants",               LF_BREED_COINS, LF_ITEM_TYPE_CLOTHING,       0xC4,                   0x16,   0,        1,     135},
    {39,                 "Leather Breastplate", LF_BREED_COINS, LF_ITEM_TYPE_ARMOR,          0x200,                  0x400,  0,        1,     420},
    {71,                 "Chainmail Hauberk",   LF_BREED_COINS, LF_ITEM_TYPE_ARMOR,          0x1E00,                 0x3C00, 0,        1,     1515},
};
// clang-format on

const lf_item_template_t *lf_item_template(uint32_t class_id)
{
    for (size_t i = 0; i < LF_COUNT(templates); i++) {
        if (templates[i].class_id == class_id)
            return &templates[i];
    }
    return NULL;
}

lf_article_t *lf_article_new(lf_sandbox_t *sandbox, uint32_t class_id, uint32_t count)
{
    lf_article_t *article = lf_alloc(sizeof *article);
    article->template = lf_item_template(class_id);
    article->entity = (lf_entity_t){
        .sandbox = sandbox,
        .kind = LF_ENTITY_ITEM,
        .id = lf_entity_next_id(sandbox, false),
        .name = article->template->name,
        .breed = article->template->breed,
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

lf_grip_t lf_article_grip(const lf_article_t *article)
{
    static const lf_grip_t none = {0, 0}, right_hand = {1, 1}, left_hand = {2, 3}, shield = {3, 6},
                           second_weapon = {8, 2};
    if (article->location == LF_LOCATION_SHIELD)
        return article->template->item_type == LF_ITEM_TYPE_ARMOR ? shield : second_weapon;
    if (article->location == LF_LOCATION_MISSILE)
        return left_hand;
    return article->location & LF_LOCATION_MAIN_HAND ? right_hand : none;
}

lf_msg_t lf_article_next_pickup(lf_article_t *article)
{
    lf_wire_stamps_t *stamps = &article->entity.stamps;
    return (lf_msg_t){
        LF_MSG_PICKUP_EVENT,
        .pickup_event = {article->entity.id, stamps->instance_seq, ++stamps->position_seq}};
}

static lf_wire_physics_t physics_of(const lf_article_t *article)
{
    const lf_entity_t *entity = &article->entity;
    const lf_grip_t grip = lf_article_grip(article);
    return (lf_wire_physics_t){
        .flags = LF_WIRE_PHYSICS_SETUP | LF_WIRE_PHYSICS_PLACEMENT |
                 (grip.location ? LF_WIRE_PHYSICS_PARENT : 0) |
                 (article->owner ? 0 : LF_WIRE_PHYSICS_POSITION),
        .state = entity->state,
        .placement = grip.location ? grip.placement : LF_RESTING_PLACEMENT,
        .position = entity->position,
        .setup = entity->sandbox->geometry.moulds[entity->breed].setup,
        .parent = article->owner,
        .parent_location = grip.location,
        .stamps = entity->stamps,
    };
}

static lf_wire_weenie_t weenie_of(const lf_article_t *article)
{
    const lf_item_template_t *template = article->template;
    uint32_t flags = LF_WEENIE_USE_RADIUS;
    if (template->max_stack_size > 1)
        flags |= LF_WEENIE_STACK_SIZE | LF_WEENIE_MAX_STACK_SIZE;
    if (template->locations)
        flags |= LF_WEENIE_VALID_LOCATIONS;
    if (template->coverage)
        flags |= LF_WEENIE_PRIORITY;
    if (template->ammo_type)
        flags |= LF_WEENIE_AMMO_TYPE;
    if (article->owner)
        flags |= article->location ? LF_WEENIE_WIELDER | LF_WEENIE_WIELDED_LOCATION
                                   : LF_WEENIE_CONTAINER;
    return (lf_wire_weenie_t){
        .flags = flags,
        .name = article->entity.name,
        .class_id = template->class_id,
        .item_type = template->item_type,
        .use_radius = lf_entity_use_radius(&article->entity),
        .stack_size = (uint16_t)article->count,
        .max_stack_size = template->max_stack_size,
        .container = article->owner,
        .wielder = article->owner,
        .valid_locations = template->locations,
        .priority = template->coverage,
        .ammo_type = template->ammo_type,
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
    const lf_msg_update_property_t update = {
        article->update_seq++, article->entity.id, {property, .id = holder}};
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_PUBLIC_UPDATE_INSTANCE_ID, .update_property = update});
}

// ---- A player's

static int32_t burden_of(const lf_article_t *article, uint32_t count)
{
    return (int32_t)(article->template->burden * count);
}

static void hand(lf_saved_character_t *character, lf_article_t *article)
{
    article->owner = character->id;
    character->load += burden_of(article, article->count);
    LF_ARRAY_PUSH(&character->articles, article);
}

void lf_articles_issue(lf_sandbox_t *sandbox, lf_saved_character_t *character)
{
    hand(character, lf_article_new(sandbox, LF_CLASS_WAND, 1));
    hand(character, lf_article_new(sandbox, LF_CLASS_COINS, STARTING_COINS));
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

bool lf_articles_have_room(const lf_avatar_t *avatar)
{
    size_t packed = 0;
    LF_ARRAY_EACH (lf_article_t *, article, &avatar->character->articles)
        packed += !(*article)->location;
    return packed < LF_SANDBOX_MAX_CARRIED;
}

void lf_articles_receive(lf_avatar_t *avatar, lf_article_t *article)
{
    hand(avatar->character, article);
    const lf_msg_item_t event = {.item = article->entity.id, .container = avatar->entity.id};
    lf_peer_send(avatar->peer, lf_article_creation(article));
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_ITEM_IN_CONTAINER, .item = event});
    lf_articles_tell_totals(avatar, article);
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
    avatar->character->load -= burden_of(article, article->count);
}

lf_article_t *lf_articles_split(lf_avatar_t *avatar, lf_article_t *stack, uint32_t count)
{
    stack->count -= count;
    avatar->character->load -= burden_of(stack, count);
    const lf_msg_set_stack_size_t rest = {stack->update_seq++, stack->entity.id, stack->count,
                                          stack->count};
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_SET_STACK_SIZE, .set_stack_size = rest});
    return lf_article_new(avatar->entity.sandbox, stack->template->class_id, count);
}

int32_t lf_articles_coins(const lf_avatar_t *avatar)
{
    uint32_t coins = 0;
    LF_ARRAY_EACH (lf_article_t *, article, &avatar->character->articles)
        coins += (*article)->template->class_id == LF_CLASS_COINS ? (*article)->count : 0;
    return (int32_t)coins;
}

void lf_articles_tell_totals(lf_avatar_t *avatar, const lf_article_t *moved)
{
    lf_avatar_tell_int(avatar, LF_INT_BURDEN, avatar->character->load);
    if (moved->template->class_id == LF_CLASS_COINS)
        lf_avatar_tell_int(avatar, LF_INT_COINS, lf_articles_coins(avatar));
}
