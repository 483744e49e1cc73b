-- Says a numbered line every five to fifteen seconds.
for line = 1, math.maxinteger do
    bot.wait(5 + 10 * math.random())
    bot.say(("Line %d from client %d."):format(line, bot.client))
end
