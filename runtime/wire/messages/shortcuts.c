#include "wire/messages/layouts.h"

void lf_layout_add_shortcut(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->shortcut, index);
    LF_ID(codec, &message->shortcut, object);
    LF_FIELD(codec, &message->shortcut, spell);
}

void lf_layout_remove_shortcut(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->shortcut, index);
}

void lf_layout_add_spell_favorite(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->spell_favorite, spell);
    LF_FIELD(codec, &message->spell_favorite, position);
    LF_FIELD(codec, &message->spell_favorite, bar);
}

void lf_layout_remove_spell_favorite(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->spell_favorite, spell);
    LF_FIELD(codec, &message->spell_favorite, bar);
}
