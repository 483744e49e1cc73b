#include "script/library/pattern.h"

#include <ctype.h>
#include <string.h>

// Lua's own limits.
enum {
    MAX_CAPTURES = 32,
    MAX_DEPTH = 200,
};

typedef struct trial {
    const lf_pattern_search_t *search;
    const char *text_end, *pattern_end;
    int64_t steps_left;
    bool is_malformed;
    struct {
        const char *start, *end; // `start` is NULL for a position, which equals no text
    } captures[MAX_CAPTURES];
} trial_t;

// What backtracking restores. A capture needs no restoring: it is set again before it is read.
typedef struct cursor {
    const char *text, *pattern;
    uint32_t opened;   // the number of captures so far
    uint32_t unclosed; // a bit for each
    uint32_t depth;
} cursor_t;

static bool goes_on(const trial_t *trial)
{
    return trial->steps_left >= 0 && !trial->is_malformed;
}

static bool reject(trial_t *trial)
{
    trial->is_malformed = true;
    return false;
}

// ---- One character

// After a %.
static bool is_in_class(char name, unsigned char character)
{
    static const char names[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *found = name ? strchr(names, tolower((unsigned char)name)) : NULL;
    if (!found)
        return (unsigned char)name == character;
    return (tests[found - names](character) != 0) == (*found == name);
}

// From its [ to its ].
static bool is_in_set(const char *first, const char *last, unsigned char character)
{
    const bool is_negated = first[1] == '^';
    bool found = false;
    for (const char *at = first + 1 + is_negated; at < last && !found; at++) {
        if (at[0] == '%') {
            found = is_in_class(*++at, character);
        } else if (at[1] == '-' && at + 2 < last) {
            found = (unsigned char)at[0] <= character && character <= (unsigned char)at[2];
            at += 2;
        } else {
            found = (unsigned char)at[0] == character;
        }
    }
    return found != is_negated;
}

// Of the item that matches one character. NULL if the pattern ends inside it.
static const char *end_of_item(const trial_t *trial, const char *item)
{
    const char *last = item + (item[0] == '%');
    if (item[0] == '[') {
        last += 1 + (item[1] == '^');
        do
            last += last[0] == '%' ? 2 : 1;
        while (last < trial->pattern_end && last[0] != ']');
    }
    return last < trial->pattern_end ? last + 1 : NULL;
}

static bool fits(trial_t *trial, const char *text, const char *item, const char *item_end)
{
    trial->steps_left -= item_end - item;
    if (text >= trial->text_end)
        return false;
    if (item[0] == '%')
        return is_in_class(item[1], (unsigned char)*text);
    if (item[0] == '[')
        return is_in_set(item, item_end - 1, (unsigned char)*text);
    return item[0] == '.' || item[0] == *text;
}

// ---- Each of these moves the cursor past one element of the pattern, or gives false

static bool pass_bracket(trial_t *trial, cursor_t *at)
{
    const bool opens = *at->pattern++ == '(';
    if (opens ? at->opened == MAX_CAPTURES : !at->unclosed)
        return reject(trial);
    const uint32_t index =
        opens ? at->opened++ : MAX_CAPTURES - 1 - (uint32_t)__builtin_clz(at->unclosed);
    at->unclosed ^= UINT32_C(1) << index;
    if (opens)
        trial->captures[index].start = *at->pattern == ')' ? NULL : at->text;
    trial->captures[index].end = at->text;
    return true;
}

static bool pass_literal(trial_t *trial, cursor_t *at, const char *literal, const char *end)
{
    while (literal < end && at->text < trial->text_end && *literal == *at->text) {
        literal++;
        at->text++;
        trial->steps_left--;
    }
    return literal == end;
}

static bool pass_back_reference(trial_t *trial, cursor_t *at)
{
    const uint32_t index = (uint32_t)(at->pattern[1] - '1');
    if (index >= at->opened || at->unclosed >> index & 1)
        return reject(trial);
    at->pattern += strlen("%1");
    const char *start = trial->captures[index].start;
    return start && pass_literal(trial, at, start, trial->captures[index].end);
}

static bool pass_balance(trial_t *trial, cursor_t *at)
{
    if ((size_t)(trial->pattern_end - at->pattern) < strlen("%b()"))
        return reject(trial);
    const char opener = at->pattern[2], closer = at->pattern[3];
    at->pattern += strlen("%b()");
    if (at->text == trial->text_end || *at->text++ != opener)
        return false;
    size_t open = 1;
    for (; open && at->text < trial->text_end; at->text++, trial->steps_left--)
        open = *at->text == closer ? open - 1 : open + (*at->text == opener);
    return !open;
}

static bool pass_frontier(trial_t *trial, cursor_t *at)
{
    const char *set = at->pattern + strlen("%f");
    at->pattern = set[0] == '[' ? end_of_item(trial, set) : NULL;
    if (!at->pattern)
        return reject(trial);
    trial->steps_left -= at->pattern - set;
    const unsigned char before = at->text == trial->search->text ? 0 : (unsigned char)at->text[-1];
    return !is_in_set(set, at->pattern - 1, before) &&
           is_in_set(set, at->pattern - 1, (unsigned char)*at->text);
}

static bool pass_rest(trial_t *trial, cursor_t *at);

// Passes the rest of the pattern from `text` on, or leaves the cursor as it is.
static bool pass_rest_from(trial_t *trial, cursor_t *at, const char *text)
{
    cursor_t further = *at;
    further.text = text;
    if (++further.depth > MAX_DEPTH)
        return reject(trial);
    if (!pass_rest(trial, &further))
        return false;
    *at = further;
    return true;
}

// One that is repeated passes the rest of the pattern too, for each count in turn.
static bool pass_item(trial_t *trial, cursor_t *at)
{
    const char *item = at->pattern, *item_end = end_of_item(trial, item);
    if (!item_end)
        return reject(trial);
    const char repeat = *item_end;
    const bool is_repeated = repeat && strchr("*+-?", repeat);
    at->pattern = item_end + is_repeated;
    if (!is_repeated)
        return fits(trial, at->text++, item, item_end);
    if (!fits(trial, at->text, item, item_end))
        return repeat != '+';

    const char *text = at->text;
    if (repeat == '?')
        return pass_rest_from(trial, at, text + 1) || goes_on(trial);
    if (repeat == '-') {
        while (!pass_rest_from(trial, at, text)) {
            if (!goes_on(trial) || !fits(trial, text++, item, item_end))
                return false;
        }
        return true;
    }
    while (goes_on(trial) && fits(trial, text, item, item_end))
        text++;
    while (!pass_rest_from(trial, at, text)) {
        if (!goes_on(trial) || text-- == at->text + (repeat == '+'))
            return false;
    }
    return true;
}

static bool pass_element(trial_t *trial, cursor_t *at)
{
    const char *element = at->pattern;
    if (trial->search->is_plain) {
        at->pattern = trial->pattern_end;
        return pass_literal(trial, at, element, trial->pattern_end);
    }
    if (element[0] == '(' || element[0] == ')')
        return pass_bracket(trial, at);
    if (element[0] == '$' && element + 1 == trial->pattern_end) {
        at->pattern++;
        return at->text == trial->text_end;
    }
    if (element[0] == '%' && element[1] == 'b')
        return pass_balance(trial, at);
    if (element[0] == '%' && element[1] == 'f')
        return pass_frontier(trial, at);
    if (element[0] == '%' && isdigit((unsigned char)element[1]))
        return pass_back_reference(trial, at);
    return pass_item(trial, at);
}

static bool pass_rest(trial_t *trial, cursor_t *at)
{
    while (at->pattern < trial->pattern_end) {
        trial->steps_left--;
        if (!goes_on(trial) || !pass_element(trial, at))
            return false;
    }
    return true;
}

// ---- The search

// Each element that can match texts of many lengths may multiply the work by the text's size.
static double worst_steps(const lf_pattern_search_t *search)
{
    const double size = (double)search->text_size + 2;
    double steps = (double)search->pattern_size * (search->is_anchored ? 1 : size);
    for (const char *at = search->pattern; at < search->pattern + search->pattern_size; at++) {
        if (strchr("*+-?", at[0]) || (at[0] == '%' && strchr("b123456789", at[1])))
            steps *= size;
    }
    return steps;
}

bool lf_pattern_is_affordable(const lf_pattern_search_t *search, uint64_t steps)
{
    if (worst_steps(search) <= (double)steps)
        return true;
    trial_t trial = {.search = search,
                     .text_end = search->text + search->text_size,
                     .pattern_end = search->pattern + search->pattern_size,
                     .steps_left = (int64_t)steps};
    uint64_t matches = 0;
    size_t start = search->start;
    while (start <= search->text_size && matches < search->matches && goes_on(&trial)) {
        cursor_t at = {.text = search->text + start, .pattern = search->pattern};
        const bool matched = pass_rest(&trial, &at);
        const size_t end = matched ? (size_t)(at.text - search->text) : start;
        matches += matched;
        start = end > start ? end : start + 1;
        if (search->is_anchored)
            break;
    }
    return trial.steps_left >= 0;
}
