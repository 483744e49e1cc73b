-- Run by the user's own staff account: types each line of LANDFALL_COMMANDS, and prints the answer.
-- They come by the environment, since some hold a password.
for line in os.getenv("LANDFALL_COMMANDS"):gmatch("[^\n]+") do
    bot.command(line)
    local deadline, answer = bot.time() + 15
    repeat
        answer = bot.wait_for("chat", math.max(deadline - bot.time(), 0))
    until not answer or answer.text:find("^Account ")
    if not answer then
        error("the server ignores " .. line:match("%S+") .. "; the account must be an admin's", 0)
    end
    print(answer.text)
end
