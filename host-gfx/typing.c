#include "host-gfx/typing.h"

static const struct {
    SDL_Keycode key;
    bool control;
    lf_chat_state_edit_t edit;
} edits[] = {
    {SDLK_LEFT, false, LF_CHAT_STATE_LEFT},
    {SDLK_RIGHT, false, LF_CHAT_STATE_RIGHT},
    {SDLK_LEFT, true, LF_CHAT_STATE_WORD_LEFT},
    {SDLK_RIGHT, true, LF_CHAT_STATE_WORD_RIGHT},
    {SDLK_HOME, false, LF_CHAT_STATE_HOME},
    {SDLK_END, false, LF_CHAT_STATE_END},
    {SDLK_BACKSPACE, false, LF_CHAT_STATE_ERASE_LEFT},
    {SDLK_DELETE, false, LF_CHAT_STATE_ERASE_RIGHT},
    {SDLK_BACKSPACE, true, LF_CHAT_STATE_ERASE_WORD},
    {SDLK_w, true, LF_CHAT_STATE_ERASE_WORD},
    {SDLK_u, true, LF_CHAT_STATE_ERASE_TO_HOME},
    {SDLK_UP, false, LF_CHAT_STATE_OLDER},
    {SDLK_DOWN, false, LF_CHAT_STATE_NEWER},
};

static bool edit(lf_chat_state_t *chat, SDL_Keycode key, bool control)
{
    for (size_t i = 0; i < LF_COUNT(edits); i++) {
        if (edits[i].key == key && edits[i].control == control) {
            lf_chat_state_edit(chat, edits[i].edit);
            return true;
        }
    }
    return false;
}

static void paste(lf_chat_state_t *chat)
{
    char *text = SDL_GetClipboardText();
    lf_chat_state_insert(chat, text);
    SDL_free(text);
}

bool lf_typing_take_key(lf_overlay_t *overlay, const SDL_KeyboardEvent *event)
{
    lf_chat_state_t *chat = lf_overlay_chat(overlay);
    const SDL_Keycode key = event->keysym.sym;
    const bool control = event->keysym.mod & KMOD_CTRL, shift = event->keysym.mod & KMOD_SHIFT;
    if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !event->repeat)
        lf_overlay_send_line(overlay);
    else if (key == SDLK_ESCAPE)
        lf_chat_state_cancel(chat);
    else if ((control && key == SDLK_v) || (shift && key == SDLK_INSERT))
        paste(chat);
    else if (control && key == SDLK_c)
        SDL_SetClipboardText(chat->entry.text);
    else
        return edit(chat, key, control);
    return true;
}
