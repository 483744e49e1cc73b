// landfall-headless where: a place in both of its spellings.
#include <string.h>

#include "base/options.h"
#include "base/writer.h"
#include "geom/loc.h"
#include "geom/position_json.h"
#include "host-headless/commands.h"

#define COMMAND "landfall-headless where"

// Unquoted text arrives as several operands.
static lf_status_t parse_operands(lf_operands_t operands, lf_loc_t *loc, lf_error_t *error)
{
    lf_writer_t text = {0};
    for (size_t i = 0; i < operands.count; i++) {
        lf_write_bytes(&text, operands.items[i], strlen(operands.items[i]));
        lf_write_u8(&text, i + 1 < operands.count ? ' ' : '\0');
    }
    const lf_status_t status = lf_loc_parse((const char *)text.bytes, 0, loc, error);
    lf_writer_free(&text);
    return status;
}

static void print_json(const lf_position_t *position)
{
    json_t *json = lf_json_position(position);
    json_object_set_new(json, "loc", json_string(lf_loc_format(position).text));
    if (lf_cell_is_land(position->cell))
        json_object_set_new(json, "map", json_string(lf_loc_format_map(position->cell).text));
    lf_json_print_line(stdout, json, LF_JSON_FLOAT_DIGITS);
}

static void print_text(const lf_loc_t *loc)
{
    const lf_position_t *position = &loc->position;
    puts(lf_loc_format(position).text);
    printf("%s", lf_cell_is_land(position->cell) ? lf_loc_format_map(position->cell).text
                                                 : "Indoors, where there are no map coordinates");
    if (loc->has_rotation)
        printf(" (heading %.1f)", (double)lf_quat_heading(position->rotation));
    putchar('\n');
}

int lf_command_where(int argc, char **argv)
{
    bool json = false;
    const lf_option_t options[] = {
        {"json", NULL, "print cell, origin, rotation, loc and map as JSON", .flag = &json},
    };
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "TEXT [OPTION...]",
        .about = "Finds /loc text or map coordinates in TEXT, and prints the place in both\n"
                 "spellings. Map coordinates have no height, so theirs is printed as 0, which\n"
                 "Landfall reads as the ground.",
        .examples = "  " COMMAND " '42.1N, 33.6E'\n"
                    "  " COMMAND " 'Your location is: 0xA9B40019 [84 7.1 94] 1 0 0 0' --json\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .min_operands = 1,
        .max_operands = SIZE_MAX,
    };
    lf_operands_t operands;
    int exit_code;
    if (!lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        return exit_code;

    lf_loc_t loc;
    lf_error_t error;
    if (parse_operands(operands, &loc, &error) != LF_OK)
        return lf_usage_error(COMMAND, "%s", error.text);
    if (json)
        print_json(&loc.position);
    else
        print_text(&loc);
    return LF_EXIT_OK;
}
