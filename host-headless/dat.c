// landfall-headless dat: lists, shows, verifies and exports records, and writes the demo world.
#include <string.h>

#include "base/destination.h"
#include "base/log.h"
#include "base/options.h"
#include "base/text.h"
#include "dat/image.h"
#include "dat/record_json.h"
#include "dat/tables/table.h"
#include "demo/open.h"
#include "demo/publish.h"
#include "host-headless/commands.h"

#define COMMAND "landfall-headless dat"

enum {
    MAX_FAULTS_SHOWN = 20, // a file that is cut short has thousands, all alike
};

typedef struct tool {
    lf_dat_t *dat;
    bool json;
    uint32_t *ids; // of the operands; none means all
    size_t id_count;
    const char *output_path;
    uint32_t records, undecoded, damaged; // counted by verify
    lf_error_t first_fault;
} tool_t;

static lf_status_t visit_id(tool_t *tool, uint32_t id, lf_dat_visit_t *visit, lf_error_t *error)
{
    bool found = false;
    for (lf_dat_file_t file = 0; file < LF_DAT_FILE_COUNT; file++) {
        lf_dat_entry_t entry;
        lf_status_t status = lf_dat_find(tool->dat, file, id, &entry, error);
        if (status == LF_NOT_FOUND)
            continue;
        if (status == LF_OK)
            status = visit(tool, &entry, error);
        if (status != LF_OK)
            return status;
        found = true;
    }
    if (found)
        return LF_OK;
    return lf_fail(error, LF_NOT_FOUND, "no DAT file has a record 0x%08X; 'dat ls' lists them", id);
}

static lf_status_t visit_records(tool_t *tool, lf_dat_visit_t *visit, lf_error_t *error)
{
    lf_status_t status = LF_OK;
    for (size_t i = 0; i < tool->id_count && status == LF_OK; i++)
        status = visit_id(tool, tool->ids[i], visit, error);
    for (int file = 0; !tool->id_count && file < LF_DAT_FILE_COUNT && status == LF_OK; file++)
        status = lf_dat_each(tool->dat, file, 0, UINT32_MAX, visit, tool, error);
    return status;
}

static void print_entry(const lf_dat_entry_t *entry)
{
    printf("%-8s 0x%08X  %-20s %8u bytes\n", lf_dat_file_name(entry->file), entry->id,
           lf_dat_type_name(entry->file, entry->id), entry->size);
}

static lf_status_t list_record(void *context, const lf_dat_entry_t *entry,
                               LF_UNUSED lf_error_t *error)
{
    const tool_t *tool = context;
    if (tool->json)
        lf_json_print_line(stdout, lf_dat_entry_json(entry), LF_JSON_FLOAT_DIGITS);
    else
        print_entry(entry);
    return LF_OK;
}

static bool is_table(const lf_dat_entry_t *entry)
{
    return lf_dat_table_name(lf_dat_record_kind(entry->file, entry->id)) != NULL;
}

static void print_field(const char *key, const json_t *value)
{
    printf("    %-26s", key);
    json_dumpf(value, stdout,
               JSON_ENCODE_ANY | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(LF_JSON_READABLE_DIGITS));
    putchar('\n');
}

// The record's JSON, a field to a line, below the line that `ls` gives. Each row of a rule table
// has a line of its own, for grep.
static void print_fields(const lf_dat_entry_t *entry, json_t *record)
{
    json_t *heading = lf_dat_entry_json(entry);
    const char *key;
    json_t *value;
    print_entry(entry);
    json_object_foreach (record, key, value) {
        if (json_object_get(heading, key))
            continue;
        if (is_table(entry) && json_is_object(json_array_get(value, 0))) {
            for (size_t i = 0; i < json_array_size(value); i++)
                print_field(key, json_array_get(value, i));
        } else {
            print_field(key, value);
        }
    }
    json_decref(heading);
    json_decref(record);
}

static lf_status_t show_record(void *context, const lf_dat_entry_t *entry, lf_error_t *error)
{
    const tool_t *tool = context;
    json_t *record;
    const lf_status_t status = lf_dat_record_json(tool->dat, entry, &record, error);
    if (status != LF_OK)
        return status;
    if (tool->json)
        lf_json_print_line(stdout, record,
                           is_table(entry) ? LF_JSON_DOUBLE_DIGITS : LF_JSON_FLOAT_DIGITS);
    else
        print_fields(entry, record);
    return LF_OK;
}

static lf_status_t check_record(const lf_dat_t *dat, const lf_dat_entry_t *entry, lf_error_t *error)
{
    lf_arena_t arena = {0};
    lf_dat_record_t record;
    lf_status_t status = lf_dat_load_entry(dat, entry, &arena, &record, error);
    if (status == LF_OK && record.kind == LF_DAT_TEXTURE) {
        lf_image_t image;
        status =
            lf_dat_texture_image(&record.texture, &(lf_dat_palette_t){0}, &arena, &image, error);
        if (status != LF_OK)
            lf_error_prefix(error, "%s", lf_dat_path(dat, entry->file));
    }
    lf_arena_free(&arena);
    return status;
}

static lf_status_t verify_record(void *context, const lf_dat_entry_t *entry,
                                 LF_UNUSED lf_error_t *error)
{
    tool_t *tool = context;
    tool->records++;
    tool->undecoded += lf_dat_record_kind(entry->file, entry->id) == LF_DAT_OTHER;
    lf_error_t fault;
    if (check_record(tool->dat, entry, &fault) == LF_OK)
        return LF_OK;

    if (++tool->damaged == 1)
        tool->first_fault = fault;
    if (tool->json) {
        json_t *line = lf_dat_entry_json(entry);
        json_object_set_new(line, "error", lf_json_text(fault.text));
        lf_json_print_line(stdout, line, LF_JSON_FLOAT_DIGITS);
    } else if (tool->damaged <= MAX_FAULTS_SHOWN) {
        lf_text_print(stdout, fault.text);
        putchar('\n');
    }
    return LF_OK;
}

static lf_status_t list(tool_t *tool, lf_error_t *error)
{
    return visit_records(tool, list_record, error);
}

static lf_status_t show(tool_t *tool, lf_error_t *error)
{
    return visit_records(tool, show_record, error);
}

static lf_status_t verify(tool_t *tool, lf_error_t *error)
{
    const lf_status_t status = visit_records(tool, verify_record, error);
    if (status != LF_OK)
        return status;
    const uint32_t portal = lf_dat_iteration(tool->dat, LF_DAT_PORTAL);
    const uint32_t cell = lf_dat_iteration(tool->dat, LF_DAT_CELL);
    if (tool->json)
        printf("{\"records\":%u,\"damaged\":%u,\"undecoded\":%u,\"portal_iteration\":%u,"
               "\"cell_iteration\":%u}\n",
               tool->records, tool->damaged, tool->undecoded, portal, cell);
    else
        printf("%u records: %u damaged, %u read but not decoded. Iterations: portal %u, cell %u.\n",
               tool->records, tool->damaged, tool->undecoded, portal, cell);
    if (!tool->damaged)
        return LF_OK;
    return lf_fail(error, LF_CORRUPT, "%.400s (%u damaged in all)", tool->first_fault.text,
                   tool->damaged);
}

static lf_status_t export(tool_t *tool, lf_error_t *error)
{
    const uint32_t id = tool->ids[0];
    if (lf_dat_kind(id) != LF_DAT_TEXTURE && lf_dat_kind(id) != LF_DAT_SURFACE_TEXTURE)
        return lf_fail(error, LF_INVALID, "0x%08X is no texture; their ids begin 0x05 or 0x06", id);
    lf_arena_t arena = {0};
    lf_image_t image;
    lf_writer_t png = {0};
    lf_status_t status = lf_dat_load_image(tool->dat, id, &arena, &image, error);
    if (status == LF_OK)
        status = lf_image_encode_png(&image, &png, error);
    if (status == LF_OK)
        status = lf_destination_save(tool->output_path, 0, png.bytes, png.size, error);
    if (status == LF_OK)
        lf_log("Wrote %s, %u by %u.", tool->output_path, image.width, image.height);
    lf_writer_free(&png);
    lf_arena_free(&arena);
    return status;
}

typedef struct action {
    const char *name;
    lf_status_t (*run)(tool_t *tool, lf_error_t *error);
} action_t;

static const action_t *find_action(const char *name)
{
    static const action_t actions[] = {
        {"ls", list}, {"show", show}, {"verify", verify}, {"export", export}};
    for (size_t i = 0; i < LF_COUNT(actions); i++) {
        if (strcmp(name, actions[i].name) == 0)
            return &actions[i];
    }
    return NULL;
}

static int write_demo(const char *given, lf_operands_t operands)
{
    if (operands.count != 2 || !operands.items[1][0] || given)
        return lf_usage_error(COMMAND, "demo takes a DIR to write to, and no --dat");
    lf_error_t error;
    const lf_status_t status = lf_demo_publish(operands.items[1], &error);
    if (status == LF_INVALID)
        return lf_usage_error(COMMAND, "%s", error.text);
    if (status == LF_OK)
        lf_log("The demo world's DAT files are in %s.", operands.items[1]);
    return lf_exit_code(status, &error);
}

static int run(tool_t *tool, const char *folder, lf_operands_t operands)
{
    if (strcmp(operands.items[0], "demo") == 0)
        return write_demo(folder, operands);
    const action_t *action = find_action(operands.items[0]);
    if (!action)
        return lf_usage_error(COMMAND, "'%s' is not ls, show, verify, export or demo",
                              operands.items[0]);
    if (action->run == export) {
        if (operands.count != 3)
            return lf_usage_error(COMMAND, "export takes an ID and a FILE.png");
        tool->output_path = operands.items[--operands.count];
        const int exit_code = lf_check_output(COMMAND, tool->output_path);
        if (exit_code != LF_EXIT_OK)
            return exit_code;
    }
    for (size_t i = 1; i < operands.count; i++) {
        if (!lf_text_read_hex(operands.items[i], &tool->ids[tool->id_count++]))
            return lf_usage_error(COMMAND, "'%s' is not an id like 0x02000001", operands.items[i]);
    }

    lf_error_t error;
    lf_status_t status = lf_demo_open_unless(folder, &tool->dat, &error);
    if (status == LF_OK)
        status = action->run(tool, &error);
    lf_dat_close(tool->dat);
    return lf_exit_code(status, &error);
}

int lf_command_dat(int argc, char **argv)
{
    tool_t tool = {0};
    const char *folder = NULL;
    const lf_option_t options[] = {
        lf_dat_option(&folder),
        {"json", NULL, "print a line of JSON for each record", .flag = &tool.json},
    };
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "(ls|show|verify [ID...] | export ID FILE.png | demo DIR) [OPTION...]",
        .about = "Reads the records of DAT files; without ids, all of them.\n\n"
                 "  ls      their ids, types and sizes\n"
                 "  show    their fields\n"
                 "  verify  decode each one, and name those that are damaged\n"
                 "  export  write a texture as a PNG\n"
                 "  demo    write the demo world's files into a folder, for a server to use",
        .examples = "  " COMMAND " verify --dat ~/ac\n"
                    "  " COMMAND " show 0x02000001\n"
                    "  " COMMAND " export 0x06000001 wall.png\n"
                    "  " COMMAND " demo ~/demo-dats\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .min_operands = 1,
        .max_operands = SIZE_MAX,
    };
    lf_operands_t operands;
    int exit_code;
    if (!lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        return exit_code;
    tool.ids = lf_alloc_array(operands.count, sizeof *tool.ids);
    exit_code = run(&tool, folder, operands);
    free(tool.ids);
    return exit_code;
}
