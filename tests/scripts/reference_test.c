// docs/scripting.md and the pages that its table links are the one reference: they name what there
// is, and the scripts of the first run.
#include "pilot/events.h"
#include "pilot/features/registry.h"
#include "pilot/features/scripting/definitions.h"
#include "pilot/verb.h"
#include "support/runs.h"

// A heading ends each page, and so its last section.
#define PAGE                                                                                       \
    "local function read(path) return assert(io.open(path)):read('a') .. '\\n## \\n' end\n"        \
    "local first_page = read('" LF_PROJECT "/docs/scripting.md')\n"                                \
    "local page = first_page\n"                                                                    \
    "for path in first_page:gmatch('\\n| %[[^\\n]-%]%(([%w/-]+%.md)%)') do\n"                      \
    "  page = page .. read('" LF_PROJECT "/docs/' .. path)\n"                                      \
    "end\n"                                                                                        \
    "local function sections(title) return page:gmatch('## ' .. title .. '(.-)%f[#]##') end\n"

static void it_names_every_call_and_no_other(void **folder)
{
    lf_assert_prints(
        *folder,
        PAGE "for name in pairs(bot) do assert(page:find('`bot%.' .. name .. '[(`]'), name) end\n"
             "for name in page:gmatch('`bot%.([%w_]+)') do assert(bot[name], name) end\n",
        "");
}

static const char *lua_boolean(bool value)
{
    return value ? "true" : "false";
}

static void write_verb(FILE *lua, const lf_verb_t *verb)
{
    if (verb->command.names)
        fprintf(lua,
                "for name in ('%s'):gmatch('[^,]+') do commands[name] = {users_only = %s} end\n",
                verb->command.names, lua_boolean(verb->command.users_only));
    if (!verb->name)
        return;
    fprintf(lua, "verbs['%s'] = {", verb->name);
    for (size_t i = 0; i < lf_verb_parameter_count(verb); i++)
        fprintf(lua, "'%s', ", verb->parameters[i].name);
    fprintf(lua, "takes_time = %s}\n", lua_boolean(lf_verb_takes_time(verb)));
}

static void write_event(FILE *lua, const lf_event_type_t *type)
{
    fprintf(lua, "events['%s'] = {", type->name);
    for (size_t i = 0; i < LF_EVENT_MAX_FIELDS && type->fields[i]; i++)
        fprintf(lua, "'%s', ", type->fields[i]);
    fprintf(lua, "for_scripts = %s}\n", lua_boolean(type->for_scripts));
}

// Runs `checks` with the features' rows as the Lua tables `verbs`, `commands` and `events`.
static void check_against_rows(void *folder, const char *checks)
{
    char *script;
    size_t size;
    FILE *lua = open_memstream(&script, &size);
    assert_non_null(lua);
    fputs(PAGE "local verbs, commands, events = {}, {}, {}\n", lua);
    LF_FEATURES_EACH (feature, lf_features) {
        for (size_t i = 0; i < feature->verbs.count; i++)
            write_verb(lua, &feature->verbs.rows[i]);
        for (size_t i = 0; i < feature->events.count; i++)
            write_event(lua, &feature->events.rows[i]);
    }
    fputs(checks, lua);
    fclose(lua);
    lf_assert_prints(folder, script, "");
    free(script);
}

static void it_gives_each_verbs_parameters_and_marks_those_that_take_time(void **folder)
{
    check_against_rows(
        *folder,
        "for name, verb in pairs(verbs) do\n"
        "  local named = false\n"
        "  for cell in page:gmatch('\\n| (`bot%..-) |') do\n"
        "    local list = cell:match('`bot%.' .. name .. '(%b())`')\n"
        "    if list then\n"
        "      assert((cell:find('⏳') ~= nil) == verb.takes_time, name .. ' and ⏳')\n"
        "      local words = {}\n"
        "      for word in list:gmatch('[%w_]+') do words[#words + 1] = word end\n"
        "      named = named or table.concat(words, ', ') == table.concat(verb, ', ')\n"
        "    end\n"
        "  end\n"
        "  assert(named, ('no row has bot.%s(%s)'):format(name, table.concat(verb, ', ')))\n"
        "end\n");
}

static void it_names_every_command_and_no_other_and_marks_the_users_own(void **folder)
{
    check_against_rows(
        *folder,
        "local tables = ''\n"
        "for section in sections('Commands') do tables = tables .. section end\n"
        "for cell in tables:gmatch('\\n| (`.-) |') do\n"
        "  for entry, rest in cell:gmatch('`/(.-)`([^`]*)') do\n"
        "    local name = entry:match('[%l_ ]*[%l_]')\n"
        "    if not commands[name] then name = entry:match('[%l_]+') end\n"
        "    assert(commands[name], 'there is no /' .. name)\n"
        "    assert((rest:find('†') ~= nil) == commands[name].users_only, name .. ' and †')\n"
        "    commands[name] = nil\n"
        "  end\n"
        "end\n"
        "for name in pairs(commands) do error('no row has /' .. name) end\n");
}

// Scripts get those of a section's first table.
static void it_names_every_event_and_no_other_with_its_fields(void **folder)
{
    check_against_rows(
        *folder,
        "for section in sections('Events') do\n"
        "  local json_only = section:find('With `--json`', 1, true) or math.huge\n"
        "  for at, cell, value in section:gmatch('()\\n| (`.-) | (.-) |') do\n"
        "    for name in cell:gmatch('[%w_]+') do\n"
        "      local event = assert(events[name], 'there is no event ' .. name)\n"
        "      assert((at < json_only) == event.for_scripts, name)\n"
        "      for _, field in ipairs(event) do\n"
        "        assert(value:find('%f[%w_]' .. field .. '%f[^%w_]'), name .. ' has ' .. field)\n"
        "      end\n"
        "      events[name] = nil\n"
        "    end\n"
        "  end\n"
        "end\n"
        "for name in pairs(events) do error('no row has the event ' .. name) end\n");
}

// Each row's call, with its brackets and braces, is held to what the definitions say of it.
static void it_and_the_definitions_agree_on_every_call_and_argument(void **folder)
{
    const char *path = lf_scratch_path(*folder, "landfall.lua");
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    lf_definitions_write(file, lf_features);
    assert_int_equal(fclose(file), 0);
    char *checks = lf_format(
        "local text, defined = read('%s'), {setmetatable = setmetatable}\n"
        "assert(loadfile('%s', 't', defined))()\n"
        "local function compare(real, told, prefix)\n"
        "  for name in pairs(told) do assert(real[name], 'there is no ' .. prefix .. name) end\n"
        "  for name, value in pairs(real) do\n"
        "    if type(value) == 'table' then compare(value, told[name], prefix .. name .. '.')\n"
        "    else assert(told[name] or text:find('@field ' .. name .. ' '), prefix .. name) end\n"
        "  end\n"
        "end\n"
        "compare(bot, defined.bot, 'bot.')\n"
        "for name, event in pairs(events) do\n"
        "  assert((text:find('| \"' .. name .. '\"\\n') ~= nil) == event.for_scripts, name)\n"
        "end\n"
        // Of each call: its arguments, and how many of them some row shows to be needed.
        "local calls = {}\n"
        "for notes, name in text:gmatch('\\n(\\n%%-%%-%%-.-)function ([%%w_.]+)%%(') do\n"
        "  local call = {needed = 0, fewest = math.huge, most = -1}\n"
        "  for word, mark, kind in notes:gmatch('@param ([%%w_]+)([?]*) ([^\\n]*)') do\n"
        "    call[#call + 1] = kind:find('^{') and kind:gsub('%%?:[^,}]*', '') or word\n"
        "    if mark == '' then call.needed = #call end\n"
        "  end\n"
        "  calls[name:gsub('^store', 'bot.store')] = call\n"
        "end\n"
        "for cell in page:gmatch('\\n| (`bot%%..-) |') do\n"
        "  for name, list in cell:gmatch('`([%%w_.]+)%%((.-)%%)`') do\n"
        "    local call, given = assert(calls[name], name), {}\n"
        "    for word in list:gsub('%%b{}', function(it) return (it:gsub(', ', ';')) end)\n"
        "                    :gmatch('[%%w_{};]+') do\n"
        "      given[#given + 1] = word:gsub(';', ', ')\n"
        "      assert(given[#given] == call[#given], name .. ' has no ' .. word .. ' there')\n"
        "    end\n"
        "    local needed = select(2, list:match('[^[]*'):gsub('[%%w_]+', ''))\n"
        "    call.fewest, call.most = math.min(call.fewest, needed), math.max(call.most, #given)\n"
        "  end\n"
        "end\n"
        "for name, call in pairs(calls) do\n"
        "  assert(call.most == #call, 'no row has all the arguments of ' .. name)\n"
        "  assert(call.fewest == call.needed, 'the brackets of ' .. name .. ' are wrong')\n"
        "end\n",
        path, path);
    check_against_rows(*folder, checks);
    free(checks);
}

// The first script needs a customer. The second plays its own.
static void its_scripts_run(void **folder)
{
    const char *script = lf_scratch_text(
        *folder, "bot.lua",
        PAGE "local first, second = first_page:match('```lua(.-)```.*```lua(.-)```')\n"
             "if table.remove(arg) == 'second' then\n"
             "  if bot.client == 1 then print = function() end end\n"
             "  load((second:gsub('examples/', '" LF_PROJECT "/%0')))() return print('served')\n"
             "end\n"
             "if bot.client == 1 then load(first)() end\n"
             "bot.wait(1) bot.tell('Wanderer1', 'please') print(bot.wait_for('tell').text)\n");
    static const char *const cases[][2] = {{"first", "client 2: There you are.\n"},
                                           {"second", "client 2: served\n"}};
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_process_t run = LF_RUN("--sim", "1", "--clients", "2", "--seconds", "60", "--script",
                                  script, "--", cases[i][0]);
        assert_exit_code(&run, 0);
        assert_string_equal(run.out, cases[i][1]);
        lf_process_free(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(it_names_every_call_and_no_other),
        lf_scratch_test(it_gives_each_verbs_parameters_and_marks_those_that_take_time),
        lf_scratch_test(it_names_every_command_and_no_other_and_marks_the_users_own),
        lf_scratch_test(it_names_every_event_and_no_other_with_its_fields),
        lf_scratch_test(it_and_the_definitions_agree_on_every_call_and_argument),
        lf_scratch_test(its_scripts_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
