#include "render/panels/second_thought.h"

bool lf_second_thought(bool *is_asking, const char *question, const char *agreement)
{
    lf_ui_align_text();
    lf_ui_text((lf_pen_t){LF_STYLE_BODY, LF_INK_GOLD, .max_width = LF_UI_FILL}, question);
    const bool agrees = lf_ui_button(agreement, (lf_ui_room().width - LF_UI_GAP) / 2, LF_UI_DANGER);
    lf_ui_beside();
    *is_asking = !lf_ui_button("Cancel", LF_UI_FILL, LF_UI_PLAIN) && !agrees;
    return agrees;
}
