// Vendors, by scripts against the sandbox.
#include "troupe.h"

#define HELPERS                                                                                    \
    "local function count(name) local n = 0 for _, item in ipairs(bot.inventory()) do\n"           \
    "  n = n + (item.name == name and item.count or 0) end return n end\n"                         \
    "local function issue(class, n) bot.wait(0.1)\n"                                               \
    "  bot.command(('@ci %d %d'):format(class, n or 1)) return bot.wait_for('item_added') end\n"   \
    "local function visit(command, name) bot.command(command)\n"                                   \
    "  repeat bot.wait(0.2) until bot.find(name) return assert(bot.shop(name)) end\n"

static void the_stock_is_given_though_it_comes_after_the_use_is_done(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "print(bot.stock(), bot.vendor(), bot.buy('Bread')) print(bot.shop('Life Stone'))\n"
                "local bread = visit('@vendor', 'Trader')[1]\n"
                "print(bread.name, bread.price, bread.supply, bot.distance('Trader') < 5)\n"
                "print(bot.appraise('Bread').name, bot.appraise(bread).value)\n"
                "print(bot.buy('bread'), bot.sell('Bread'), count('Pyreal'))\n"
                "assert(bot.walk_to('0xA9B40019 84 -5 94')) print(bot.stock(), bot.buy(bread))\n"
                "print(#bot.shop('Trader'), bot.buy(bread))\n",
        "nil\tnil\tfalse\tno shop is open\n"
        "false\tthat is not a vendor\n"
        "Bread\t8\tnil\ttrue\n"
        "Bread\t5\n"
        "true\ttrue\t96\n"
        "nil\tfalse\tno shop is open\n"
        "5\ttrue\n");
}

static void a_stack_is_priced_as_a_whole_and_a_lack_of_money_changes_nothing(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "bot.on('bought', function(b) print(b.count, b.name, b.price, b.currency) end)\n"
                "local apple = visit('@vendor', 'Trader')[2] assert(bot.drop('Pyreal', 37))\n"
                "print(apple.price, bot.price(apple, 3), bot.price(apple, 101))\n"
                "print(bot.buy(apple, 3), count('Pyreal'), count('Apple'))\n"
                "for _, item in ipairs(bot.inventory()) do assert(item.id ~= apple.id) end\n"
                "print(bot.buy(apple, 3)) print(count('Pyreal'), count('Apple'))\n"
                "print(bot.buy('Long Sword')) print((pcall(bot.buy, apple, nil)))\n",
        "11\t32\t1061\n"
        "3\tApple\t32\tPyreals\n"
        "true\t31\t3\n"
        "false\tyou have too little money\n"
        "31\t3\n"
        "false\tthat is not for sale\n"
        "false\n");
}

static void part_of_a_stack_is_split_off_and_a_refusal_names_its_item(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "visit('@create 42807', 'Barkeeper Rafaele') issue(258, 20) issue(259)\n"
                "print(bot.worth('Apple'), bot.worth('Apple', 5), bot.sell('Apple', 5))\n"
                "print(count('Apple'), count('Pyreal')) print(bot.sell('Apple', 16))\n"
                "print(bot.sell('Bread')) print(bot.sell('Training Wand'))\n"
                "print(count('Apple'), count('Bread'), count('Pyreal'))\n",
        "126\t31\ttrue\n"
        "15\t131\n"
        "false\tyou do not have so many\n"
        "false\tThe Bread is unsellable.\n"
        "false\tBarkeeper Rafaele does not buy the Training Wand\n"
        "15\t1\t131\n");
}

static void another_currency_is_counted_from_the_packs(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS
        "issue(43747, 70) local token = visit('@create 43752', 'Kaneth al-Evv')[1]\n"
        "print(bot.vendor().currency, bot.vendor().money, token.price)\n"
        "print(bot.buy(token), bot.vendor().money, count('Pyreal')) print(bot.buy(token))\n",
        "Mutated Olthoi Glands\t70\t50\n"
        "true\t20\t100\n"
        "false\tyou have too little money\n");
}

static void full_packs_refuse_a_purchase_and_a_sale_in_words(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        HELPERS "visit('@vendor', 'Trader') issue(258, 9)\n"
                "for _ = 1, bot.room() do bot.command('@ci 297') end\n"
                "while bot.room() > 0 do bot.wait(1) end\n"
                "print(bot.buy('Bread')) print(bot.sell('Ring')) print(bot.sell('Apple', 2))\n"
                "print(count('Pyreal'), count('Ring'), count('Apple'))\n",
        "false\tYou do not have enough pack space to buy that!\n"
        "false\tYou do not have enough free pack space to sell that!\n"
        "false\tyour packs are full\n"
        "100\t99\t9\n");
}

static void an_item_that_another_has_bought_meanwhile_is_not_called_bought(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        HELPERS "turn(1, function() visit('@vendor', 'Trader')\n"
                "  print(bot.sell('Training Wand'), bot.stock()[6].supply) end)\n"
                "turn(2, function() print(bot.shop('Trader')[6].name, bot.buy(bot.stock()[6], 2))\n"
                "  print(bot.buy('Training Wand'), count('Training Wand')) end)\n"
                "turn(1, function() print(bot.buy('Training Wand')) print(count('Pyreal')) end)\n",
        "client 1: true\t1\n"
        "client 2: Training Wand\tfalse\tso many are not for sale\n"
        "client 2: true\t2\n"
        "client 1: false\tthat is not for sale\n"
        "client 1: 122\n");
}

static void a_newcomer_can_arm_itself_in_town(void **folder)
{
    const char *script =
        "assert(bot.shop('Outfitter'))\n"
        "print(bot.command('/buy Bronze Sword')) print(bot.command('/sell Pyreal'))\n"
        "for _, name in ipairs{'Bronze Sword', 'Padded Vest', 'Handy Healing Kit',\n"
        "  'Bread'} do assert(bot.buy(name)) end\n"
        "print(bot.wield('Bronze Sword'), bot.price('Hunting Bow'))\n"
        "bot.command('/price Arrow, 30') bot.command('/worth Training Wand')\n";
    lf_assert_troupe_prints(*folder, 1, script,
                            "false\t/buy can only be typed by the user\n"
                            "false\t/sell can only be typed by the user\n"
                            "true\t40\n"
                            "That costs 30 Pyreals.\n"
                            "That fetches 12 Pyreals.\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(the_stock_is_given_though_it_comes_after_the_use_is_done),
        lf_scratch_test(a_stack_is_priced_as_a_whole_and_a_lack_of_money_changes_nothing),
        lf_scratch_test(part_of_a_stack_is_split_off_and_a_refusal_names_its_item),
        lf_scratch_test(another_currency_is_counted_from_the_packs),
        lf_scratch_test(full_packs_refuse_a_purchase_and_a_sale_in_words),
        lf_scratch_test(an_item_that_another_has_bought_meanwhile_is_not_called_bought),
        lf_scratch_test(a_newcomer_can_arm_itself_in_town),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
