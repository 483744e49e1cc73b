#include "render/overlay/chat_log.h"

#include "base/text.h"

static lf_chat_tab_t own_tab(Lf__ChatLine__Kind kind)
{
    switch (kind) {
    case LF__CHAT_LINE__KIND__SPEECH:
    case LF__CHAT_LINE__KIND__EMOTE:
        return LF_CHAT_LOCAL;
    case LF__CHAT_LINE__KIND__TELL:
        return LF_CHAT_TELLS;
    case LF__CHAT_LINE__KIND__CHANNEL:
        return LF_CHAT_ROOMS;
    case LF__CHAT_LINE__KIND__OUTPUT:
    case LF__CHAT_LINE__KIND__FAILURE:
        return LF_CHAT_ALL;
    default:
        return LF_CHAT_GAME;
    }
}

bool lf_chat_tab_shows(lf_chat_tab_t tab, Lf__ChatLine__Kind kind)
{
    return tab == LF_CHAT_ALL || own_tab(kind) == tab || own_tab(kind) == LF_CHAT_ALL;
}

void lf_chat_log_clear(lf_chat_log_t *log)
{
    LF_ARRAY_EACH (lf_chat_line_t, line, &log->lines)
        free(line->text);
    LF_ARRAY_FREE(&log->lines);
    memset(log->counts, 0, sizeof log->counts);
}

void lf_chat_log_free(lf_chat_log_t *log)
{
    lf_chat_log_clear(log);
    LF_ARRAY_FREE(&log->history);
}

// So a long fight pushes out no tell.
static void forget_oldest(lf_chat_log_t *log, lf_chat_tab_t tab)
{
    size_t index = 0;
    while (own_tab(log->lines.items[index].kind) != tab)
        index++;
    free(log->lines.items[index].text);
    LF_ARRAY_REMOVE(&log->lines, index, 1);
    log->counts[tab]--;
}

static char *copy_line(const char *text)
{
    char line[LF_CHAT_MAX_LINE_BYTES + 4];
    size_t length = 0;
    for (uint32_t character; (character = lf_utf8_next(&text));) {
        const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        const size_t size =
            lf_utf8_put(is_control ? LF_REPLACEMENT_CHARACTER : character, line + length);
        if (length + size > LF_CHAT_MAX_LINE_BYTES)
            break;
        length += size;
    }
    return lf_format("%.*s", (int)length, line);
}

void lf_chat_log_add(lf_chat_log_t *log, Lf__ChatLine__Kind kind, const char *text, uint64_t now_ns)
{
    const lf_chat_tab_t tab = own_tab(kind);
    if (log->counts[tab] == LF_CHAT_MAX_LINES)
        forget_oldest(log, tab);
    log->counts[tab]++;
    log->latest[tab] = ++log->latest[LF_CHAT_ALL];
    LF_ARRAY_PUSH(&log->lines, (lf_chat_line_t){copy_line(text), kind, log->latest[tab], now_ns});
}

const char *lf_chat_log_recall(lf_chat_log_t *log, int back, const char *typed)
{
    if (!log->recalled)
        snprintf(log->draft.text, sizeof log->draft.text, "%s", typed);
    const int wanted = (int)log->recalled + back;
    log->recalled = (size_t)LF_CLAMP(wanted, 0, (int)log->history.count);
    return log->recalled ? log->history.items[log->history.count - log->recalled].text
                         : log->draft.text;
}

lf_chat_entry_t lf_chat_log_enter(lf_chat_log_t *log, const char *typed)
{
    lf_chat_entry_t entry;
    snprintf(entry.text, sizeof entry.text, "%s", typed + strspn(typed, LF_BLANKS));
    lf_text_trim(entry.text);
    log->recalled = 0;
    const size_t count = log->history.count;
    if (!*entry.text || (count && strcmp(log->history.items[count - 1].text, entry.text) == 0))
        return entry;
    if (count == LF_CHAT_MAX_HISTORY)
        LF_ARRAY_REMOVE(&log->history, 0, 1);
    LF_ARRAY_PUSH(&log->history, entry);
    return entry;
}
