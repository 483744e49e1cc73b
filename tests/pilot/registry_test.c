// What the features declare: every notice is accounted for, and every row is whole.
#include "pilot/commands.h"
#include "pilot/events.h"
#include "pilot/features/registry.h"
#include "support/test.h"

static lf_pilot_t pilot = {.features = lf_features};
static const lf_bot_t bot = {.pilot = &pilot};

static bool is_read(lf_msg_type_t type)
{
    bool found = lf_game_model_handles(type);
    LF_FEATURES_EACH (feature, lf_features) {
        for (size_t i = 0; i < feature->notices.count; i++)
            found |= feature->notices.rows[i].type == type;
    }
    return found;
}

static bool is_ignored(lf_msg_type_t type)
{
    const lf_msg_type_t *ignored = lf_ignored_notices;
    while (*ignored != LF_MSG_UNKNOWN && *ignored != type)
        ignored++;
    return *ignored == type;
}

static void each_notice_is_read_or_listed_as_ignored(LF_UNUSED void **state)
{
    for (lf_msg_type_t type = LF_MSG_UNKNOWN + 1; type < LF_MSG_TYPES; type++) {
        const bool is_notice = lf_msg_route(type) == LF_MSG_ROUTE_NOTICE ||
                               lf_msg_route(type) == LF_MSG_ROUTE_TRANSLATED_AND_NOTICE;
        if (is_notice && !is_read(type) && !is_ignored(type))
            fail_msg("nothing reads %s, and lf_ignored_notices lacks it", lf_msg_name(type));
        if (is_read(type) && is_ignored(type))
            fail_msg("%s is read: take it out of lf_ignored_notices", lf_msg_name(type));
        if (!is_notice && (is_read(type) || is_ignored(type)))
            fail_msg("%s never comes as a notice", lf_msg_name(type));
    }
}

static void check_command(const lf_verb_t *row)
{
    const lf_command_t *command = &row->command;
    const lf_verb_t *verb = row->alias_of ? lf_verb_find(&bot, row->alias_of) : row;
    assert_non_null(verb);
    assert_non_null(command->usage);
    assert_true(command->users_only || !(row->needs | verb->needs));
    assert_false(command->works_offline && lf_verb_takes_time(verb));

    size_t given = (command->usage[0] != '\0') + (command->preset != NULL);
    for (const char *letter = command->usage; *letter; letter++)
        given += *letter == ',';
    assert_in_range(given, 0, lf_verb_parameter_count(verb));
    for (size_t i = given; i < lf_verb_parameter_count(verb); i++)
        assert_true(verb->parameters[i].optional);

    char *names = lf_strdup(command->names);
    for (char *rest = names, *name; (name = strsep(&rest, ","));) {
        char *line = lf_format("/%s", name);
        if (lf_commands_read(lf_features, line).command != command)
            fail_msg("two rows have %s", line);
        free(line);
    }
    free(names);
}

static void each_verb_does_something_under_names_of_its_own(LF_UNUSED void **state)
{
    LF_FEATURES_EACH (feature, lf_features) {
        for (size_t i = 0; i < feature->verbs.count; i++) {
            const lf_verb_t *row = &feature->verbs.rows[i];
            assert_true(row->name || row->command.names);
            assert_true(row->alias_of ? !row->name : row->run || row->action || row->query);
            assert_true(!row->action || (row->action->check && row->action->request));
            if (row->name && lf_verb_find(&bot, row->name) != row)
                fail_msg("two verbs are called %s", row->name);
            if (row->command.names)
                check_command(row);
        }
    }
}

static void check_wording(const lf_event_type_t *type)
{
    lf_value_t values[LF_EVENT_MAX_FIELDS];
    for (size_t i = 0; i < LF_EVENT_MAX_FIELDS; i++)
        values[i] = LF_NULL;
    lf_field_t fields[LF_EVENT_MAX_FIELDS];
    const lf_value_t record = lf_event_record(type, values, fields);
    for (const char *brace = type->wording; (brace = strchr(brace, '{')); brace++) {
        char *name = lf_format("%.*s", (int)strcspn(brace + 1, "}"), brace + 1);
        if (!strchr(brace, '}') || lf_value_field(record, name).type == LF_VALUE_ABSENT)
            fail_msg("the event %s has no field %s", type->name, name);
        free(name);
    }
}

static void each_event_has_its_own_name_and_words_of_its_fields(LF_UNUSED void **state)
{
    LF_FEATURES_EACH (feature, lf_features) {
        for (size_t i = 0; i < feature->events.count; i++) {
            const lf_event_type_t *type = &feature->events.rows[i];
            assert_ptr_equal(lf_event_find(&bot, type->name), type);
            assert_int_equal(type->wording == NULL, type->level == LF_LEVEL_SILENT);
            assert_true(!type->if_missed || lf_verb_find(&bot, type->if_missed));
            if (type->wording)
                check_wording(type);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_notice_is_read_or_listed_as_ignored),
        cmocka_unit_test(each_verb_does_something_under_names_of_its_own),
        cmocka_unit_test(each_event_has_its_own_name_and_words_of_its_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
