// A verb's parameters, and the one reader that checks a value against one. Lua, a typed line and
// the window each turn what they are given into values, and word the reader's faults their own way.
#pragma once

#include "geom/loc.h"
#include "pilot/bot.h"
#include "pilot/value.h"

enum {
    LF_MAX_PARAMETERS = 4,
    LF_MAX_TABLE_VALUES = 200,     // in a table that stands for text
    LF_MAX_SPELL_NAME_BYTES = 127, // a longer one is read as "", which no spell has
    LF_VALUE_MAX_DEPTH = 32,       // of the tables in an LF_PARAMETER_VALUE
    LF_VALUE_MAX_ENTRIES = 100000, // in all of them
};

#define LF_MAX_DEGREES 1e6

// In place of an object's id.
#define LF_OBJECT_NOT_FOUND UINT32_MAX  // a name that nothing has
#define LF_OBJECT_NONE (UINT32_MAX - 1) // `false`, where a parameter allows it

// Each comment says what it takes, and then which members of lf_argument_t it fills.
typedef enum lf_parameter_type {
    LF_PARAMETER_OBJECT,    // an object, an id or a name, sought in sight first: `id`, `name`
    LF_PARAMETER_ITEM,      // the same, sought among the player's items first
    LF_PARAMETER_RECIPIENT, // the same, but a name is not sought: `id`, `name` or both
    LF_PARAMETER_PLACE,     // a position, an object or text: `place`, and an object's `id`
    LF_PARAMETER_SPELL,     // a name: `text`; or else a whole number: `integer`
    LF_PARAMETER_TEXT,      // `text`
    LF_PARAMETER_FILE,      // `text`. In a typed line it may be quoted, or begin with "~/".
    LF_PARAMETER_NUMBER,    // `number`
    LF_PARAMETER_INTEGER,   // `integer`
    LF_PARAMETER_BOOLEAN,   // `boolean`. It is typed as on, off, yes or no.
    LF_PARAMETER_CHOICE,    // the name of one of `choices`: its value in `integer`
    // A boolean, a number, text, or tables of them: `value`. Not for a verb that takes time.
    LF_PARAMETER_VALUE,
} lf_parameter_type_t;

typedef struct lf_choice {
    const char *name;
    uint32_t value;
} lf_choice_t;

struct lf_argument;

typedef struct lf_parameter {
    const char *name; // as docs/scripting.md has it; NULL past a verb's last parameter
    lf_parameter_type_t type;
    // It may be left out. But nil is an error, since it is mostly a look-up that has failed, and
    // the default, such as a whole stack, cannot be taken back.
    bool optional;
    bool may_be_nil;   // for an optional one whose default can do no harm
    bool is_sent;      // text for the server: the call fails unless it can go as it is
    bool may_be_false; // an object: it gives LF_OBJECT_NONE
    bool may_be_list;  // an object: Lua may give a list of them; see lf_argument_ids()
    // Text: Lua may give a table in its place. {a = 1, b = {2, 3}} reads as "a 1, b 2, b 3".
    bool may_be_table;
    double least, most;         // of any number. With both 0 it has no range.
    const lf_choice_t *choices; // the last has no name
    const char *complaint;      // optional: the words for a wrong choice
    // Optional: whether something has this name, which in a typed line may then hold commas.
    bool (*is_a_name)(const lf_bot_t *bot, const char *text);
    // Optional: whether the window's selection stands for it when a typed line leaves it out. The
    // arguments before it have been read. Without this, it does for an object or a place.
    bool (*takes_selection)(const lf_bot_t *bot, const struct lf_argument *arguments);
    // Lua gives it by name, in one table after the other arguments: bot.attack(it, {power = 1}).
    // All later parameters are so too.
    bool is_option;
} lf_parameter_t;

// One that was left out is zeroed. `name` and `text` point into the value that was read.
typedef struct lf_argument {
    bool given, boolean;
    uint32_t id;
    int64_t integer;
    double number;
    const char *name, *text;
    lf_loc_t place;
    const uint32_t *list; // of ids, in place of `id`; NULL unless a list was given
    size_t list_count;
    lf_value_t value;
} lf_argument_t;

// For `takes_selection`.
static inline bool lf_always(LF_UNUSED const lf_bot_t *bot,
                             LF_UNUSED const lf_argument_t *arguments)
{
    return true;
}

// The ids of an argument that may be one object or a list.
static inline const uint32_t *lf_argument_ids(const lf_argument_t *argument, size_t *count)
{
    *count = argument->list ? argument->list_count : 1;
    return argument->list ? argument->list : &argument->id;
}

typedef enum lf_argument_fault {
    LF_ARGUMENT_OK,
    LF_ARGUMENT_WRONG_TYPE, // the error's text names the type that was expected
    LF_ARGUMENT_BAD_VALUE,
    LF_ARGUMENT_NO_SUCH_PLACE, // not in sight: a call that takes time only fails
} lf_argument_fault_t;

// `argument` must be zeroed. An object or a position is a record, with the fields that scripts see.
lf_argument_fault_t lf_argument_read(const lf_bot_t *bot, const lf_parameter_t *parameter,
                                     lf_value_t value, lf_argument_t *argument, lf_error_t *error);

// For a call that outlasts what was read. The copies own their `text` and `list`, and have no
// `name`.
void lf_arguments_copy(lf_argument_t copies[LF_MAX_PARAMETERS],
                       const lf_argument_t arguments[LF_MAX_PARAMETERS]);
void lf_arguments_free(lf_argument_t copies[LF_MAX_PARAMETERS]);

// The id of an item of that name in the open container, else of the nearest object, else of an item
// that the player has, else of the player, else of what a partner offers or the shop sells, else
// LF_OBJECT_NOT_FOUND. With `own_first`, the player's items come first.
uint32_t lf_object_named(const lf_bot_t *bot, const char *name, bool own_first);
