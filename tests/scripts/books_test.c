// Reading books and signs, and changing pages.
#include "support/runs.h"

#define TOOLS                                                                                      \
    "local function issue(class)\n"                                                                \
    "  local before = #bot.inventory() bot.command('@ci ' .. class)\n"                             \
    "  repeat bot.wait(0.1) until #bot.inventory() > before\n"                                     \
    "end\n"                                                                                        \
    "local function show(book)\n"                                                                  \
    "  for _, page in ipairs(assert(bot.read(book)).pages) do print(page.author, page.text) end\n" \
    "end\n"

static void pages_are_added_written_and_deleted(void **folder)
{
    static const char *const losses[] = {"0", "0.2"};
    for (size_t i = 0; i < LF_COUNT(losses); i++) {
        lf_process_t run = LF_RUN(
            "--sim", "1", "--loss", losses[i], "--script",
            lf_scratch_text(
                *folder, "bot.lua",
                TOOLS "issue(364) print(bot.add_page('Book'), bot.add_page('Book'))\n"
                      "assert(bot.write_page('Book', 1, 'first'))\n"
                      "assert(bot.write_page('Book', 2, 'café, then\\nmore'))\n"
                      "assert(bot.delete_page('Book', 1)) assert(bot.drop('Book')) show('Book')\n"
                      "print(bot.add_page('Book'))"));
        assert_exit_code(&run, 0);
        assert_string_equal(run.out,
                            "1\t2\nWanderer\tcafé, then\nmore\nfalse\tyou do not have that item\n");
        lf_process_free(&run);
    }
}

static void no_success_is_claimed_for_what_did_not_happen(void **folder)
{
    lf_assert_prints(
        *folder,
        TOOLS
        "issue(492) issue(258) local book = 'Directions to Bandit Castle'\n"
        "print(bot.write_page(book, 2, 'mine')) print(bot.delete_page(book, 2))\n"
        "print(bot.write_page(book, 4, 'mine')) print(bot.add_page(book))\n"
        "print(bot.read('Apple')) print(bot.add_page('Apple')) print(bot.read(book).pages[2].text)",
        "false\tthat page is someone else's\nfalse\tthat page is someone else's\n"
        "false\tthere is no such page\nfalse\tthe book is full\n"
        "false\tthere is nothing to read on it\nfalse\tthat is not a book\nCross the river.\n");
}

static void a_carried_book_is_read_while_the_player_rises_from_a_pick_up(void **folder)
{
    lf_assert_prints(*folder,
                     TOOLS "issue(492) assert(bot.pick_up('Apple'))\n"
                           "print(bot.read('Directions to Bandit Castle').pages[2].text)",
                     "Cross the river.\n");
}

static void the_notice_in_town_says_what_there_is_to_do(void **folder)
{
    lf_process_t run =
        lf_simulate(*folder, "bot.on('book', function(book) print(book.name, #book.pages) end)\n"
                             "bot.command('/read Notice') bot.wait(10)");
    assert_exit_code(&run, 0);
    assert_contains(run.out, "Notice\t1\nNotice, page 1 of 1, by Warden Maud:\n  Wanted:");
    assert_contains(run.out, "\n  Buy a sword");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(pages_are_added_written_and_deleted),
        lf_scratch_test(no_success_is_claimed_for_what_did_not_happen),
        lf_scratch_test(a_carried_book_is_read_while_the_player_rises_from_a_pick_up),
        lf_scratch_test(the_notice_in_town_says_what_there_is_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
