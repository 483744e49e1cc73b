#include "geom/loc.h"

#include <ctype.h>
#include <locale.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

#define DIGITS "0123456789"
#define BAD_ROTATION "a rotation must be finite and not all zeros"
#define SPACES " \t\r\n"

enum {
    MAP_ZERO_CELL = 1019,
    ORIGIN_NUMBERS = 3,
    ALL_NUMBERS = ORIGIN_NUMBERS + 4,
    MIN_BARE_CELL_DIGITS = 5, // without "0x", fewer are likelier to be some other number
    MAX_NUMBER_LENGTH = 63,
};

// Copies the text, with the look-alikes that web pages and word processors use made plain.
static void to_ascii(const char *text, char *ascii)
{
    for (uint32_t character; (character = lf_utf8_next(&text)); ascii++) {
        if (character == 0x2212 || character == 0x2013) // minus sign, en dash
            *ascii = '-';
        else
            *ascii = character < 0x80 ? (char)character : ' ';
    }
    *ascii = '\0';
}

static const char *skip(const char *text, const char *characters)
{
    return text + strspn(text, characters);
}

static bool begins_word(const char *text, const char *at)
{
    return at == text || !isalnum(at[-1]);
}

// The end of digits with an optional fraction after `point`; `text` itself if there are none.
static const char *decimal_end(const char *text, char point)
{
    const char *end = skip(text, DIGITS);
    if (*end == point && isdigit(end[1]) && (point == '.' || end > text))
        return skip(end + 1, DIGITS);
    return end;
}

static double number_value(const char *begin, const char *end)
{
    char number[MAX_NUMBER_LENGTH + 1] = {0};
    if (end - begin > MAX_NUMBER_LENGTH)
        return NAN;
    for (int i = 0; begin + i < end; i++)
        number[i] = begin[i] == ',' ? '.' : begin[i];
    const locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    const double value = strtod_l(number, NULL, plain);
    freelocale(plain);
    return value;
}

// What printf() and its relatives write for a number that is not finite.
static const char *not_finite_end(const char *text)
{
    static const char *const words[] = {"infinity", "inf", "nan", "1.#INF", "1.#IND", "1.#QNAN"};
    for (size_t i = 0; i < LF_COUNT(words); i++) {
        const size_t length = strlen(words[i]);
        if (strncasecmp(text, words[i], length) == 0 && !isalpha(text[length]))
            return skip(text + length, DIGITS);
    }
    return NULL;
}

// A number that stands by itself. Gives its end, or NULL.
static const char *read_number(const char *text, char point, double *value)
{
    const char *digits = text + (*text == '-' || *text == '+');
    const char *end = not_finite_end(digits);
    if (end) {
        *value = NAN;
        return end;
    }
    end = decimal_end(digits, point);
    if (end == digits || (point == ',' && end == skip(digits, DIGITS)))
        return NULL;
    if (*end == 'e' || *end == 'E') {
        const char *exponent = end + 1 + (end[1] == '-' || end[1] == '+');
        end = isdigit(*exponent) ? skip(exponent, DIGITS) : end;
    }
    if (isalnum(*end) || ((*end == point || *end == '.' || *end == ':') && isdigit(end[1])))
        return NULL;
    *value = number_value(text, end);
    return end;
}

typedef struct numbers {
    double values[ALL_NUMBERS];
    int count; // 0 unless they begin with an origin
} numbers_t;

static numbers_t read_numbers_with(const char *text, char point)
{
    numbers_t numbers = {0};
    text = skip(text, SPACES ",:");
    const bool bracketed = *text == '[' || *text == '(';
    for (; numbers.count < ALL_NUMBERS; numbers.count++) {
        if (numbers.count == ORIGIN_NUMBERS) {
            text = skip(text, SPACES);
            if (*text == ']' || *text == ')')
                text++;
            else if (bracketed && *text)
                return (numbers_t){0};
        }
        text = skip(text, numbers.count % ORIGIN_NUMBERS ? SPACES "," : SPACES ",[(");
        text = read_number(text, point, &numbers.values[numbers.count]);
        if (!text)
            break;
    }
    return numbers.count < ORIGIN_NUMBERS ? (numbers_t){0} : numbers;
}

// A comma separates, unless every number has one in place of its point, as some servers print.
static numbers_t read_numbers(const char *text)
{
    const numbers_t numbers = read_numbers_with(text, ',');
    return numbers.count ? numbers : read_numbers_with(text, '.');
}

static lf_status_t set_rotation(lf_loc_t *loc, const numbers_t *numbers, lf_error_t *error)
{
    loc->position.rotation = LF_QUAT_IDENTITY;
    if (numbers->count == ORIGIN_NUMBERS)
        return LF_OK;
    if (numbers->count < ALL_NUMBERS)
        return lf_fail(error, LF_INVALID, "a rotation has four numbers, w x y z, not %d",
                       numbers->count - ORIGIN_NUMBERS);
    const double *q = numbers->values + ORIGIN_NUMBERS;
    const double length = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    if (!isfinite(length))
        return lf_fail(error, LF_INVALID, BAD_ROTATION);
    loc->written_rotation = (lf_quat_t){(float)q[0], (float)q[1], (float)q[2], (float)q[3]};
    loc->has_rotation = true;
    if (length == 0)
        return LF_OK;
    // One that is exact to /loc's six decimals stays as it is, so that it prints as it was read.
    const double divisor = fabs(length - 1) < 1e-6 ? 1 : length;
    loc->position.rotation = (lf_quat_t){(float)(q[0] / divisor), (float)(q[1] / divisor),
                                         (float)(q[2] / divisor), (float)(q[3] / divisor)};
    return LF_OK;
}

static lf_status_t make_loc(uint32_t cell, const numbers_t *numbers, lf_loc_t *loc,
                            lf_error_t *error)
{
    const double *origin = numbers->values;
    for (int i = 0; i < ORIGIN_NUMBERS; i++) {
        if (!(fabs(origin[i]) <= LF_LOC_MAX_METRES))
            return lf_fail(error, LF_INVALID, "an origin must be finite, and within %d m",
                           LF_LOC_MAX_METRES);
    }
    // Cell 0 of a landblock asks for the land cell under the origin.
    lf_position_t *position = &loc->position;
    position->cell = lf_cell_index(cell) ? cell : cell + 1;
    position->origin = lf_vec3((float)origin[0], (float)origin[1], (float)origin[2]);
    loc->has_height = true;
    if (!lf_cell_is_valid(position->cell))
        return lf_fail(error, LF_INVALID, "there is no cell 0x%08X", cell);
    if (!lf_cell_is_indoors(cell) && !lf_position_normalize(position))
        return lf_fail(error, LF_INVALID, "that origin in 0x%08X lies off the map", cell);
    return set_rotation(loc, numbers, error);
}

// Gives the end of a cell id, or NULL.
static const char *read_cell(const char *text, uint32_t *cell)
{
    const bool prefixed = strncasecmp(text, "0x", 2) == 0;
    const char *digits = prefixed ? text + 2 : text;
    const char *end = skip(digits, DIGITS "abcdefABCDEF");
    const ptrdiff_t count = end - digits;
    if (count < (prefixed ? 1 : MIN_BARE_CELL_DIGITS) || count > 8 || isalnum(*end) || *end == '.')
        return NULL;
    *cell = (uint32_t)strtoul(digits, NULL, 16);
    return end;
}

// Each of the three parsers gives LF_NOT_FOUND if the text has nothing of its form.
static lf_status_t parse_cell_and_origin(const char *text, lf_loc_t *loc, lf_error_t *error)
{
    for (const char *at = text; *at; at++) {
        uint32_t cell = 0;
        const bool in_fraction = at - text >= 2 && at[-1] == '.' && isdigit(at[-2]);
        const char *end = begins_word(text, at) && !in_fraction ? read_cell(at, &cell) : NULL;
        const numbers_t numbers = end ? read_numbers(end) : (numbers_t){0};
        if (numbers.count)
            return make_loc(cell, &numbers, loc, error);
    }
    return LF_NOT_FOUND;
}

static lf_status_t parse_origin(const char *text, uint32_t current_cell, lf_loc_t *loc,
                                lf_error_t *error)
{
    // After a mistyped cell id, the player's own landblock is not what was meant.
    if (strcasestr(text, "0x"))
        return LF_NOT_FOUND;
    for (const char *at = text; (at = strchr(at, '[')); at++) {
        const numbers_t numbers = read_numbers(at);
        if (numbers.count && !current_cell)
            return lf_fail(error, LF_INVALID, "an origin needs its cell: 0xA9B40019 [84 7 94]");
        if (numbers.count)
            return make_loc(current_cell, &numbers, loc, error);
    }
    return LF_NOT_FOUND;
}

// A number and one of two letters, the positive one first. Gives its end, or NULL.
static const char *read_coordinate(const char *text, const char letters[2], double *metres)
{
    const char *end = LF_MAX(decimal_end(text, '.'), decimal_end(text, ','));
    const char *letter = skip(end, SPACES);
    const bool positive = toupper(*letter) == letters[0];
    if (end == text || (!positive && toupper(*letter) != letters[1]) || isalpha(letter[1]))
        return NULL;
    *metres =
        LF_MAP_ZERO_METRES + LF_MAP_UNIT_METRES * (positive ? 1 : -1) * number_value(text, end);
    return letter + 1;
}

static bool place_on_map(double east, double north, lf_position_t *position)
{
    const double side = LF_MAP_LANDBLOCKS * LF_LANDBLOCK_METRES;
    if (!(east >= 0 && east < side && north >= 0 && north < side))
        return false;
    const int x = (int)(east / LF_LANDBLOCK_METRES), y = (int)(north / LF_LANDBLOCK_METRES);
    *position = (lf_position_t){
        .cell = lf_cell_id(lf_landblock_id(x, y), 1),
        .origin = {(float)fmod(east, LF_LANDBLOCK_METRES), (float)fmod(north, LF_LANDBLOCK_METRES)},
        .rotation = LF_QUAT_IDENTITY,
    };
    return lf_position_normalize(position);
}

static lf_status_t parse_map(const char *text, lf_loc_t *loc, lf_error_t *error)
{
    for (const char *at = text; *at; at++) {
        double north, east;
        const char *end = read_coordinate(at, "NS", &north);
        end = end ? read_coordinate(skip(end, SPACES ",;/"), "EW", &east) : NULL;
        if (!end)
            continue;
        if (place_on_map(east, north, &loc->position))
            return LF_OK;
        return lf_fail(error, LF_INVALID,
                       "%.*s lies off the map, which runs from 101.9S, 101.9W to 102.0N, 102.0E",
                       (int)LF_MIN(end - at, 40), at);
    }
    return LF_NOT_FOUND;
}

lf_status_t lf_loc_parse_leniently(const char *text, uint32_t current_cell, lf_loc_t *loc,
                                   lf_error_t *error)
{
    if (strlen(text) > LF_LOC_MAX_TEXT_BYTES)
        return lf_fail(error, LF_INVALID, "a place takes at most %d bytes", LF_LOC_MAX_TEXT_BYTES);
    char ascii[LF_LOC_MAX_TEXT_BYTES + 1] = {0};
    to_ascii(text, ascii);

    lf_loc_t found = {0};
    lf_status_t status = parse_cell_and_origin(ascii, &found, error);
    if (status == LF_NOT_FOUND)
        status = parse_map(ascii, &found, error);
    if (status == LF_NOT_FOUND)
        status = parse_origin(ascii, current_cell, &found, error);
    if (status == LF_NOT_FOUND)
        return lf_fail(error, LF_INVALID,
                       "'%.100s' is not a place like '0xA9B40019 [84 7.1 94]' or '42.1N, 33.6E'",
                       ascii);
    if (status == LF_OK)
        *loc = found;
    return status;
}

lf_status_t lf_loc_parse(const char *text, uint32_t current_cell, lf_loc_t *loc, lf_error_t *error)
{
    lf_loc_t found;
    const lf_status_t status = lf_loc_parse_leniently(text, current_cell, &found, error);
    if (status != LF_OK)
        return status;
    const lf_quat_t q = found.written_rotation;
    if (found.has_rotation && q.w == 0 && q.x == 0 && q.y == 0 && q.z == 0)
        return lf_fail(error, LF_INVALID, BAD_ROTATION);
    found.has_height &= lf_loc_is_a_height(found.position.cell, found.position.origin.z);
    *loc = found;
    return LF_OK;
}

lf_loc_text_t lf_loc_format(const lf_position_t *position)
{
    const lf_vec3_t at = position->origin;
    const lf_quat_t q = position->rotation;
    const locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    const locale_t before = uselocale(plain);
    lf_loc_text_t loc;
    snprintf(loc.text, sizeof loc.text, "0x%08X [%f %f %f] %f %f %f %f", position->cell, at.x, at.y,
             at.z, q.w, q.x, q.y, q.z);
    uselocale(before);
    freelocale(plain);
    return loc;
}

lf_loc_text_t lf_loc_format_map(uint32_t cell)
{
    lf_loc_text_t map = {{0}};
    if (!lf_cell_is_land(cell))
        return map;
    const int north = lf_land_cell_y(cell) - MAP_ZERO_CELL; // in tenths
    const int east = lf_land_cell_x(cell) - MAP_ZERO_CELL;
    snprintf(map.text, sizeof map.text, "%d.%d%c, %d.%d%c", abs(north) / 10, abs(north) % 10,
             north > 0 ? 'N' : 'S', abs(east) / 10, abs(east) % 10, east > 0 ? 'E' : 'W');
    return map;
}
