// The server's yes-or-no questions, by scripts against the sandbox.
#include "troupe.h"

#define ASK                                                                                        \
    "bot.on('chat', function(line) print(line.text) end)\n"                                        \
    "local function ask(text) bot.command('@ask ' .. text) return bot.wait_for('question', 20) "   \
    "end\n"

static void an_unanswered_question_is_declined_so_that_the_next_is_asked(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        ASK
        "local first = ask('Dye it?') print(first.kind, first.text, first.name, #bot.questions())\n"
        "print(bot.wait_for('question_expired').id == first.id, #bot.questions()) bot.wait(10)\n"
        "local second = ask('Again?')\n"
        "print(bot.answer(first, true)) print(bot.answer(second, true), bot.answer(second, "
        "false))\n",
        "crafting\tDye it?\tnil\t1\n"
        "true\t0\n"
        "Your time to answer is up.\n"
        "You said no.\n"
        "false\tthe question is no longer open\n"
        "true\tfalse\tthe question is no longer open\n"
        "You said yes.\n");
}

static void only_true_is_a_yes(void **folder)
{
    lf_assert_troupe_prints(*folder, 1,
                            ASK "local question = ask('Sure?')\n"
                                "for _, reply in ipairs{'no', 0, {}, print} do assert(not "
                                "pcall(bot.answer, question, reply)) end\n"
                                "assert(not pcall(bot.answer, question))\n"
                                "print(bot.command('/yes')) print(bot.command('/no'))\n",
                            "false\t/yes can only be typed by the user\n"
                            "true\n"
                            "You said no.\n");
}

static void a_question_from_before_a_lost_connection_answers_no_new_one(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "bot.command('@ask Old?') local old = bot.wait_for('question')\n"
        "bot.command('@disconnect') bot.wait_for('entered') print(#bot.questions())\n"
        "bot.command('@ask New?') bot.wait_for('question')\n"
        "print(bot.answer(old, true)) print(bot.questions()[1].text)\n",
        "0\n"
        "false\tthe question is no longer open\n"
        "New?\n");
}

static void a_typed_answer_must_say_which_of_several_it_is_for(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 2,
        "turn(2, function() assert(bot.set_option('ignore_fellowships', false)) end)\n"
        "if bot.client == 1 then bot.create_fellowship('Ring') bot.recruit('Wanderer2') end\n"
        "turn(2, function() bot.command('@ask Sure?') repeat bot.wait(1) until #bot.questions() == "
        "2\n"
        "  print(bot.command('/no')) assert(bot.create_fellowship('Mine'))\n"
        "  print(bot.answer(bot.questions()[1], true))\n"
        "  print(bot.command('/no fellowship'), bot.questions()[1].kind) end)\n",
        "client 2: false\tseveral questions are open; add a kind from /questions\n"
        "client 2: false\tyou are in a fellowship already\n"
        "client 2: true\tcrafting\n");
}

static void a_craft_that_is_asked_about_ends_with_its_outcome(void **folder)
{
    lf_assert_troupe_prints(
        *folder, 1,
        "for _, class in ipairs{4746, 4761} do\n"
        "  bot.command('@ci ' .. class .. ' 9') bot.wait_for('item_added') end\n"
        "local function craft() local done, why = bot.use('Flour', 'Water') local made = 0\n"
        "  for _, item in ipairs(bot.inventory()) do\n"
        "    if item.name == 'Dough' then made = made + item.count end end\n"
        "  print(made, done, why) end\n"
        "craft() print(bot.use('Flour', 'Pyreal'))\n"
        "assert(bot.set_option('ask_before_crafting', true)) local reply, delay\n"
        "bot.on('question', function(question) if delay then bot.wait(delay) end\n"
        "  bot.answer(question, reply) end)\n"
        "reply = true craft() delay = 25 craft() delay = 40 craft()\n"
        "reply, delay = false, nil craft() reply = true craft()\n",
        "1\ttrue\tnil\n"
        "false\tit cannot be used on that\n"
        "2\ttrue\tnil\n"
        "3\ttrue\tnil\n"
        "3\tfalse\tthe server's question was declined\n"
        "3\tfalse\tthe server's question was declined\n"
        "4\ttrue\tnil\n");
}

static void a_piped_answer_does_not_wait_for_the_use_that_waits_for_it(void **folder)
{
    const char *lines = lf_scratch_text(*folder, "lines",
                                        "@ci 4746\n@ci 4761\n/option ask_before_crafting, on\n"
                                        "/apply Flour, Water\n/yes\n/inventory\n");
    char *command = lf_format("'%s' run --sim 1 --console <'%s'", LF_HEADLESS, lines);
    lf_process_t run = lf_process_run(LF_ARGS("sh", "-c", command));
    assert_exit_code(&run, 0);
    assert_null(strstr(run.err, "warning"));
    assert_contains(run.out, "Dough");
    lf_process_free(&run);
    free(command);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(an_unanswered_question_is_declined_so_that_the_next_is_asked),
        lf_scratch_test(a_craft_that_is_asked_about_ends_with_its_outcome),
        lf_scratch_test(a_piped_answer_does_not_wait_for_the_use_that_waits_for_it),
        lf_scratch_test(only_true_is_a_yes),
        lf_scratch_test(a_question_from_before_a_lost_connection_answers_no_new_one),
        lf_scratch_test(a_typed_answer_must_say_which_of_several_it_is_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
