-- Where later releases differ: a door out of view in a dungeon, and a force that cannot be placed.
bot.say("@door 0x00070100 [72 -60 0]")
bot.wait(1)
bot.say("@teleloc 0x0007010F [20 -60 -5.995]")
bot.wait(40)
assert(bot.find("Door"))
bot.say("@force 0x10100001 [10 10 0]")
assert(bot.wait_for("unplaceable", 30))
