#include "host-gfx/typing.h"

static const struct {
    SDL_Keycode key;
    bool control;
    lf_talk_edit_t edit;
} edits[] = {
    {SDLK_LEFT, false, LF_TALK_LEFT},
    {SDLK_RIGHT, false, LF_TALK_RIGHT},
    {SDLK_LEFT, true, LF_TALK_WORD_LEFT},
    {SDLK_RIGHT, true, LF_TALK_WORD_RIGHT},
    {SDLK_HOME, false, LF_TALK_HOME},
    {SDLK_END, false, LF_TALK_END},
    {SDLK_BACKSPACE, false, LF_TALK_ERASE_LEFT},
    {SDLK_DELETE, false, LF_TALK_ERASE_RIGHT},
    {SDLK_BACKSPACE, true, LF_TALK_ERASE_WORD},
    {SDLK_w, true, LF_TALK_ERASE_WORD},
    {SDLK_u, true, LF_TALK_ERASE_TO_HOME},
    {SDLK_UP, false, LF_TALK_OLDER},
    {SDLK_DOWN, false, LF_TALK_NEWER},
};

static bool edit(lf_talk_t *talk, SDL_Keycode key, bool control)
{
    for (size_t i = 0; i < LF_COUNT(edits); i++) {
        if (edits[i].key == key && edits[i].control == control) {
            lf_talk_edit(talk, edits[i].edit);
            return true;
        }
    }
    return false;
}

static void paste(lf_talk_t *talk)
{
    char *text = SDL_GetClipboardText();
    lf_talk_insert(talk, text);
    SDL_free(text);
}

bool lf_typing_take_key(lf_overlay_t *overlay, const SDL_KeyboardEvent *event)
{
    lf_talk_t *talk = lf_overlay_talk(overlay);
    const SDL_Keycode key = event->keysym.sym;
    const bool control = event->keysym.mod & KMOD_CTRL, shift = event->keysym.mod & KMOD_SHIFT;
    if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !event->repeat)
        lf_overlay_send_line(overlay);
    else if (key == SDLK_ESCAPE)
        lf_talk_cancel(talk);
    else if ((control && key == SDLK_v) || (shift && key == SDLK_INSERT))
        paste(talk);
    else if (control && key == SDLK_c)
        SDL_SetClipboardText(talk->entry.text);
    else
        return edit(talk, key, control);
    return true;
}
