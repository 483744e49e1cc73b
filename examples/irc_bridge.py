#!/usr/bin/env python3
"""Joins one of the game's chat channels to a channel on IRC.

    landfall-headless run --server HOST --account NAME --unattended --control bot.sock
    python3 irc_bridge.py bot.sock irc.example.org '#my-allegiance' --game-channel allegiance

Everybody on each side can then read the other, so ask them first. Tells and private
messages never cross. A password for the IRC server is taken from IRC_PASSWORD.
"""

import argparse
import asyncio
import json
import os
import re
import ssl
import sys
import unicodedata
from collections.abc import Awaitable, Callable
from typing import Any

GAME_CHANNELS = ["allegiance", "fellowship", "general", "trade", "lfg", "roleplay"]
GAME_LINE_BYTES = 250
IRC_LINE_BYTES = 350  # of 512, since the server adds our address and the channel
WAITING_LINES = 50  # each way; further ones are dropped
IRC_SILENCE_SECONDS = 600  # a server pings well within that
LONGEST_PAUSE_SECONDS = 300

IRC_COLOURS = re.compile(r"\x03(\d\d?(,\d\d?)?)?|\x04([0-9a-fA-F]{6})?|[\x02\x0f\x11\x16\x1d-\x1f]")
IRC_LINE = re.compile(r"(?:@\S+ +)?(?::([^ !]*)\S* +)?(\S+)(.*?)(?: :(.*))?", re.DOTALL)
# The game's own client would make a link of what stands between angle brackets.
NO_MARKUP = str.maketrans("<>", "\u2039\u203a")

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def one_line(text: str, limit: int) -> str:
    """At most `limit` bytes, with nothing that could end a line, or steer a reader."""
    kept = "".join(c if unicodedata.category(c)[0] not in "CZ" else " " for c in text)
    return " ".join(kept.split()).encode()[:limit].decode(errors="ignore")


def log(text: str) -> None:
    print(one_line(text, 1000), file=sys.stderr, flush=True)


class Kicked(Exception):
    """An operator does not want the bridge, so it does not come back."""


class Outbox:
    """Lines that go out at a steady pace, so that neither side's flood gets the bridge banned."""

    def __init__(self, send: Callable[[str], Awaitable[None]], pace: float) -> None:
        self.lines: asyncio.Queue[str] = asyncio.Queue(WAITING_LINES)
        self.send = send
        self.pace = pace

    def put(self, line: str) -> None:
        if self.lines.full():
            log("too many lines are waiting, so one is dropped")
        else:
            self.lines.put_nowait(line)

    async def run(self) -> None:
        while True:
            await self.send(await self.lines.get())
            await asyncio.sleep(self.pace)


class Bridge:
    """One connection to each side."""

    def __init__(self, options: argparse.Namespace, game: Streams, irc: Streams) -> None:
        self.options = options
        self.game_reader, self.game_writer = game
        self.irc_reader, self.irc_writer = irc
        self.to_game = Outbox(self.say_in_game, options.pace)
        self.to_irc = Outbox(self.say_on_irc, options.pace)
        self.nick: str = options.nick
        self.own_name = ""
        self.has_joined = asyncio.Event()

    # The game

    async def call(self, method: str, *args: object) -> None:
        """The answer comes to hear_game(), with the method as its id."""
        params = {"client": self.options.client, "args": args}
        request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
        self.game_writer.write(json.dumps(request).encode() + b"\n")
        await self.game_writer.drain()

    async def say_in_game(self, line: str) -> None:
        await self.call("say", line, self.options.game_channel)

    def on_chat(self, chat: dict[str, Any]) -> None:
        name = chat.get("name")
        # What the character itself says has come from IRC.
        if chat.get("channel") == self.options.game_channel and name not in (None, self.own_name):
            self.to_irc.put(one_line(f"<{name}> {chat['text']}", IRC_LINE_BYTES))

    async def hear_game(self) -> None:
        await self.call("rpc.subscribe", ["chat", "entered"])
        await self.call("player")
        while line := await self.game_reader.readline():
            message = json.loads(line)
            if "error" in message and message["id"] == "say":
                log(f"not said in the game: {message['error']['message']}")
            elif "error" in message:
                raise ConnectionError(message["error"]["message"])
            elif message.get("id") == "player" or message.get("method") == "entered":
                self.own_name = (message.get("result") or message.get("params", {})).get("name", "")
                log(f"speaking in the game as {self.own_name}")
            elif message.get("method") == "chat" and self.own_name:
                self.on_chat(message["params"])
        raise ConnectionError("the run has ended")

    # IRC

    async def send_irc(self, line: str) -> None:
        self.irc_writer.write(line.encode() + b"\r\n")
        await self.irc_writer.drain()

    async def say_on_irc(self, line: str) -> None:
        await self.has_joined.wait()
        await self.send_irc(f"PRIVMSG {self.options.channel} :{line}")

    def on_privmsg(self, nick: str, text: str) -> None:
        is_action = text.startswith("\x01ACTION ")
        if text.startswith("\x01") and not is_action:
            return  # a request to a client program
        text = IRC_COLOURS.sub("", text.removeprefix("\x01ACTION "))
        # The nick comes first, so no line passes for a command, or for the character's own words.
        line = f"* {nick} {text}" if is_action else f"[{nick}] {text}"
        if self.options.game_channel == "fellowship":  # Only the rooms carry every character.
            line = line.encode("cp1252", errors="replace").decode("cp1252")
        self.to_game.put(one_line(line.translate(NO_MARKUP), GAME_LINE_BYTES))

    async def on_irc_line(self, nick: str, command: str, params: list[str]) -> None:
        first, last = (params[0], params[-1]) if params else ("", "")
        is_here = first.lower() == self.options.channel.lower()
        is_own = nick.lower() == self.nick.lower()
        if command == "PING":
            await self.send_irc(f"PONG :{one_line(last, IRC_LINE_BYTES)}")
        elif command == "001":
            self.nick = first
            await self.send_irc(f"JOIN {self.options.channel}")
        elif command == "433" and len(self.nick) < len(self.options.nick) + 3:  # It is taken.
            self.nick += "_"
            await self.send_irc(f"NICK {self.nick}")
        elif command == "NICK" and is_own:
            self.nick = first
        elif command == "JOIN" and is_here and is_own:
            self.has_joined.set()
            log(f"speaking in {first} as {self.nick}")
        elif command == "PRIVMSG" and is_here and not is_own and len(params) == 2:
            self.on_privmsg(nick, last)
        elif command == "KICK" and is_here and params[1:2] == [self.nick]:
            raise Kicked(f"kicked from {self.options.channel}, so the bridge ends")
        elif command in ("ERROR", "432", "433", "464", "471", "473", "474", "475", "477"):
            raise ConnectionError(f"the IRC server says: {last}")

    async def hear_irc(self) -> None:
        if password := os.environ.get("IRC_PASSWORD"):
            await self.send_irc(f"PASS :{password}")
        await self.send_irc(f"NICK {self.nick}")
        await self.send_irc("USER landfall 0 * :Landfall chat bridge")
        while line := await asyncio.wait_for(self.irc_reader.readline(), IRC_SILENCE_SECONDS):
            if match := IRC_LINE.fullmatch(line.decode(errors="replace").rstrip("\r\n")):
                nick, command, middle, trailing = match.groups()
                params = middle.split() + ([] if trailing is None else [trailing])
                await self.on_irc_line(nick or "", command, params)
        raise ConnectionError("the IRC server has closed the connection")

    async def run(self) -> None:
        """Ends only by an exception."""
        jobs = [self.hear_game(), self.hear_irc(), self.to_game.run(), self.to_irc.run()]
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()


async def connect_and_run(options: argparse.Namespace) -> None:
    game = await asyncio.open_unix_connection(options.socket, limit=1 << 20)
    try:
        tls = None if options.plain else ssl.create_default_context()
        port = options.port or (6667 if options.plain else 6697)
        irc = await asyncio.open_connection(options.host, port, ssl=tls)
        try:
            await Bridge(options, game, irc).run()
        finally:
            irc[1].close()
    finally:
        game[1].close()


async def stay_up(options: argparse.Namespace) -> None:
    clock = asyncio.get_running_loop().time
    pause = 1
    while True:
        began = clock()
        try:
            await connect_and_run(options)
        except (OSError, ValueError, asyncio.TimeoutError) as error:
            if clock() - began > LONGEST_PAUSE_SECONDS:
                pause = 1
            log(f"{str(error) or 'the IRC server is silent'}; trying again in {pause} s")
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("socket", help="the run's --control")
    parser.add_argument("host", help="the IRC server")
    parser.add_argument("channel", help="the channel there, with its #")
    parser.add_argument("--game-channel", choices=GAME_CHANNELS, required=True)
    parser.add_argument(
        "--client",
        type=lambda text: int(text) if text.isdigit() else text,
        default=1,
        help="its number, or its name in the roster (default: 1)",
    )
    parser.add_argument("--nick", default="landfall")
    parser.add_argument("--port", type=int, help="default: 6697, or 6667 with --plain")
    parser.add_argument("--plain", action="store_true", help="use no TLS")
    parser.add_argument("--pace", type=float, default=2, help="seconds a line (default: 2)")
    options = parser.parse_args()
    if not re.fullmatch(r"[#&][^\s,\x00-\x1f]+", options.channel):
        parser.error("a channel begins with # or &, and has no blank or comma")
    if not re.fullmatch(r"[^\s\x00-\x1f]+", options.nick):
        parser.error("a nick is one word")
    if options.plain and os.environ.get("IRC_PASSWORD"):
        parser.error("--plain would send IRC_PASSWORD unencrypted")
    try:
        asyncio.run(stay_up(options))
    except Kicked as kicked:
        sys.exit(str(kicked))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
