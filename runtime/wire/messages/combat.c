#include "wire/messages/layouts.h"

void lf_layout_attack(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_attack_t *body = &message->attack;
    LF_ID(codec, body, target);
    LF_FIELD(codec, body, height);
    LF_FIELD(codec, body, power);
}

void lf_layout_blow(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_blow_t *body = &message->blow;
    LF_FIELD(codec, body, name);
    LF_FIELD(codec, body, damage_type);
    LF_FIELD(codec, body, fraction);
    LF_FIELD(codec, body, damage);
    if (message->type == LF_MSG_DEFENDER_NOTIFICATION)
        LF_FIELD(codec, body, location);
    LF_FIELD(codec, body, critical);
    LF_FIELD(codec, body, conditions);
    lf_codec_constant(codec, 0);
}

void lf_layout_evasion(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->blow, name);
}
