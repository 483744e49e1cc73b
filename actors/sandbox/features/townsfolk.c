#include "sandbox/features/townsfolk.h"

#include "sandbox/content/creatures.h"
#include "sandbox/core/use.h"
#include "sandbox/core/world.h"

typedef struct townsperson {
    lf_sb_entity_t entity;
    const lf_sb_townsperson_template_t *template;
} townsperson_t;

static const lf_sb_kind_t townsperson_kind;

static const lf_sb_townsperson_template_t *template_of(const lf_sb_entity_t *entity)
{
    LF_ASSERT(entity->kind == &townsperson_kind);
    return ((const townsperson_t *)entity)->template;
}

static void tell(const lf_sb_entity_t *townsperson, const lf_sb_player_t *player, const char *text)
{
    const lf_msg_hear_t words = {text, townsperson->name, townsperson->id, LF_CHAT_TELL,
                                 .target = player->entity.id};
    lf_sb_send(player->connection, (lf_msg_t){LF_MSG_HEAR_TELL, .hear = words});
}

static void use(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    tell(entity, player, template_of(entity)->greeting);
    lf_sb_use_finish(player);
}

bool lf_sb_townsperson_wants(const lf_sb_entity_t *entity, uint32_t class_id)
{
    return entity->kind == &townsperson_kind && template_of(entity)->wanted_class_id == class_id;
}

void lf_sb_townsperson_thank(const lf_sb_entity_t *entity, const lf_sb_player_t *player)
{
    tell(entity, player, template_of(entity)->thanks);
}

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              LF_UNUSED uint32_t count, const lf_position_t *position)
{
    townsperson_t *townsperson = lf_alloc(sizeof *townsperson);
    townsperson->entity = lf_sb_entity_make(sandbox, &townsperson_kind, template, LF_SB_STATIC_ID);
    townsperson->entity.state = LF_STATE_REPORT_COLLISIONS | LF_STATE_GRAVITY;
    townsperson->entity.position = *position;
    townsperson->entity.movement = lf_sb_plain_movement(LF_COMMAND_READY);
    townsperson->template = (const lf_sb_townsperson_template_t *)template;
    lf_sb_world_add(&townsperson->entity);
    return &townsperson->entity;
}

static const lf_sb_kind_t townsperson_kind = {
    .sent_class_id = 6,
    .item_type = LF_ITEM_TYPE_CREATURE,
    .description_flags = LF_DESCRIPTION_STUCK,
    .use_radius = 3.0f,
    .blocks_creatures = true,
    .templates = &lf_sb_townsperson_templates,
    .create = create,
    .use = use,
};

static const lf_sb_kind_t *const kinds[] = {&townsperson_kind};

const lf_sb_feature_t lf_sb_townsfolk_feature = {.kinds = LF_SB_ALL(kinds)};
