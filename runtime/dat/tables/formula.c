#include "dat/tables/formula.h"

#include <string.h>

enum {
    FIRST_TAPER = 63,
    TAPERS = 12,
    CHORIZITE = 111,
    PRISMATIC_TAPER = 188,
    SEED_MODULUS = 0x13D573,
};

// From 1 to 10; 0 for any other component.
static uint32_t scarab_power(uint32_t key)
{
    static const uint32_t scarabs[] = {1, 2, 3, 4, 5, 6, 110, 112, 192, 193};
    for (uint32_t i = 0; i < sizeof scarabs / sizeof *scarabs; i++) {
        if (scarabs[i] == key)
            return i + 1;
    }
    return 0;
}

static size_t length_of(const lf_dat_spell_t *spell)
{
    size_t count = 0;
    while (count < LF_DAT_FORMULA_SLOTS && spell->formula[count])
        count++;
    return count;
}

// ---- An account's tapers. The arithmetic wraps at 32 bits, as the game's does.

static uint32_t taper(uint32_t number)
{
    return FIRST_TAPER + number % TAPERS;
}

static uint32_t quotient(uint32_t dividend, uint32_t divisor)
{
    return divisor ? dividend / divisor : 0;
}

// A formula of five has no taper, and each further component is one.
static void choose_tapers_1(uint32_t *f, size_t count, uint32_t seed)
{
    if (count <= 5)
        return;
    const size_t second = count > 6, third = count > 7;
    const uint32_t a = f[0], b = f[2], c = f[3 + second], d = f[4 + second],
                   e = f[5 + second + third];
    f[1] = taper(a + 2 * b + c + d + e);
    if (second)
        f[3] = taper((a + b + 2 * (c + d) + e) * quotient(seed, a + c + d));
    if (third)
        f[6] = taper((a + b + c + d + 2 * e) * quotient(seed, a + e));
}

static void choose_tapers_2(uint32_t *f, uint32_t seed)
{
    f[3] = taper(3 * f[0] + f[1] + f[2] + 2 * f[4] * f[5] + f[7]);
    f[6] =
        taper((3 * f[0] * f[2] + f[4] + 2 * f[5] + f[7]) * quotient(seed, f[1] * f[7] + 2 * f[4]));
}

static void choose_tapers_3(uint32_t *f, uint32_t hash)
{
    const uint32_t a = (hash % SEED_MODULUS + f[0]) % TAPERS, b = (hash % 0x4AEFD + f[1]) % TAPERS,
                   c = (hash % 0x96A7F + f[2]) % TAPERS, d = (hash % 0x100A03 + f[4]) % TAPERS,
                   e = (hash % 0xEB2EF + f[5]) % TAPERS, g = (hash % 0x121E7D + f[7]) % TAPERS;
    const uint32_t sum = a + b + c + d + e;
    f[3] = taper(sum + a * b + c * e + g * (d + 1));
    f[6] = taper(sum + hash % 0x65039 + 5 * a * b + 11 * c * e + g * (d * (a * b * c * e + 7) + 1));
}

size_t lf_formula_for_account(const lf_dat_spell_t *spell, uint32_t account_hash,
                              uint32_t keys[LF_FORMULA_MAX_COMPONENTS])
{
    const size_t count = length_of(spell);
    memcpy(keys, spell->formula, sizeof spell->formula);
    if (spell->formula_version == 1)
        choose_tapers_1(keys, count, account_hash % SEED_MODULUS);
    else if (spell->formula_version == 2)
        choose_tapers_2(keys, account_hash % SEED_MODULUS);
    else if (spell->formula_version == 3)
        choose_tapers_3(keys, account_hash);
    return count;
}

// ---- The rest

size_t lf_formula_with_focus(const lf_dat_spell_t *spell, uint32_t keys[LF_FORMULA_MAX_COMPONENTS])
{
    static const uint8_t tapers_by_power[] = {0, 1, 2, 3, 3, 4, 4, 3, 4, 4, 4};
    size_t count = 0;
    for (size_t i = 0; i < length_of(spell); i++) {
        if (scarab_power(spell->formula[i]) || spell->formula[i] == CHORIZITE)
            keys[count++] = spell->formula[i];
    }
    for (size_t i = 0; i < tapers_by_power[scarab_power(spell->formula[0])]; i++)
        keys[count++] = PRISMATIC_TAPER;
    return count;
}

static void take_reagents(const lf_dat_spell_t *spell, uint32_t keys[LF_DAT_FORMULA_SLOTS])
{
    for (size_t i = 0; i < length_of(spell); i++) {
        const uint32_t key = spell->formula[i];
        if (!scarab_power(key) && (key < FIRST_TAPER || key >= FIRST_TAPER + TAPERS))
            *keys++ = key;
    }
}

bool lf_formulas_are_akin(const lf_dat_spell_t *one, const lf_dat_spell_t *other)
{
    uint32_t ones[LF_DAT_FORMULA_SLOTS] = {0}, others[LF_DAT_FORMULA_SLOTS] = {0};
    take_reagents(one, ones);
    take_reagents(other, others);
    return memcmp(ones, others, sizeof ones) == 0;
}
