"""Boils a run's server messages down to what must be the same on every server: their types and
their order, part by part, for each client and each of the protocol's queues.

Order is kept only within a queue, since a server sends a tick's messages queue by queue.
"""
import difflib
from dataclasses import dataclass, field
from typing import Any

Message = dict[str, Any]

ROLES = {1: "hero", 2: "guest"}
QUEUES = {4: "rooms", 5: "files", 9: "events", 10: "objects"}
MOVEMENTS = {6: "move_to_object", 7: "move_to_position", 8: "turn_to_object", 9: "turn_to_heading"}
READY = 3
TWITCHES = range(0x51, 0x55)
HIDDEN, ETHEREAL = 0x4000, 0x4
AGE = 125  # a property that ACE sends every 7 s
FELLOWS_VITALS = 3  # a kind of FellowUpdate
STAFF_CHANNELS = range(1, 0x800)

# The keys that name the object that a message is about, and those that tell its kinds apart.
SUBJECT_KEYS = ("item", "sender", "victim")
DETAIL_KEYS = {"property": "property {}", "error": "error 0x{:X}", "chat_type": "chat {}",
               "sound": "sound 0x{:X}", "vital": "vital {}"}


@dataclass
class Part:
    """What one client got between two stops."""
    queues: dict[str, list[str]] = field(default_factory=dict)
    # Positions and keys, whose number and order depend on timing.
    echoes: set[str] = field(default_factory=set)

    def add(self, queue: str, line: str) -> None:
        lines = self.queues.setdefault(queue, [])
        # How many gestures a spell has, and what a new character carries, is the world's matter.
        if not (lines and lines[-1] == line and line.endswith((" gesture", " item"))):
            lines.append(line)

    def lines(self, role: str, with_echoes: bool) -> list[str]:
        ordered = [f"{role} {queue}: {line}" for queue in sorted(self.queues)
                   for line in self.queues[queue]]
        return ordered + [f"{role} echoes: {line}" for line in sorted(self.echoes) if with_echoes]


@dataclass
class Listener:
    """One client, which has to remember a little in order to tell news from routine."""
    role: str
    names: dict[str, str]
    items: set[str] = field(default_factory=set)
    held_by_other: set[str] = field(default_factory=set)
    vitals: dict[int, int] = field(default_factory=dict)
    healths: dict[str, float] = field(default_factory=dict)
    teleports: dict[str, int] = field(default_factory=dict)
    twitching: set[str] = field(default_factory=set)
    has_left: bool = False  # How much it hears of its own log-off depends on timing.

    def subject(self, message: Message) -> str | None:
        """Empty for a message about no object, and None for one about a stranger."""
        is_event = "event" in message
        keys = SUBJECT_KEYS if is_event else ("object", *SUBJECT_KEYS)
        found = next((message[key] for key in keys if key in message), None)
        if message.get("type") == "CreateObject":
            holder = message["weenie"].get("container") or message["weenie"].get("wielder")
            if self.names.get(holder or "") in ROLES.values():
                self.items.add(message["object"])
                if self.names[holder] != self.role:
                    self.held_by_other.add(message["object"])
        if message.get("type") == "ItemInContainer":
            self.items.add(message["item"])
        if not isinstance(found, str):
            return ""
        return self.names.get(found) or ("item" if found in self.items else None)

    def is_routine(self, message: Message) -> bool:
        kind = message.get("type")
        if kind == "PrivateUpdateVitalCurrent":  # Vitals return on the server's own heartbeat.
            before = self.vitals.get(message["vital"])
            self.vitals[message["vital"]] = message["current"]
            return before is not None and message["current"] >= before
        if kind == "UpdateHealth":  # So does the health of the selected creature.
            same = self.healths.get(message["target"]) == message["health"]
            self.healths[message["target"]] = message["health"]
            return bool(same)
        if kind == "UpdateMotion":  # An idle creature twitches by chance, and then stands again.
            command = message["movement"].get("forward_command")
            had_twitched = message["object"] in self.twitching
            self.twitching.discard(message["object"])
            if command in TWITCHES:
                self.twitching.add(message["object"])
            return command in TWITCHES or had_twitched and command == READY
        if kind == "PrivateUpdateVital":
            self.vitals[message["vital"] + 1] = message["current"]
        return (kind == "PingResponse" or "#cue " in message.get("text", "")
                or kind == "PrivateUpdatePropertyInt" and message["property"] == AGE
                or kind == "FellowUpdate" and message["kind"] == FELLOWS_VITALS
                or kind == "ChannelBroadcast" and message["channel"] in STAFF_CHANNELS)

    def is_echo(self, message: Message, subject: str) -> bool:
        if message.get("type") == "UpdatePosition" and subject in ROLES.values():
            stamp = message["teleport_seq"]
            same = self.teleports.get(subject, stamp) == stamp
            self.teleports[subject] = stamp
            return bool(same)
        return message.get("type") == "UpdateMotion" and message["autonomous"]

    def lane(self, message: Message) -> str:
        """What another player holds comes and goes a tick later than the rest."""
        if (message.get("type") in ("CreateObject", "DeleteObject")
                and message["object"] in self.held_by_other):
            return "held"
        return QUEUES.get(message["queue"], str(message["queue"]))

    def hear(self, message: Message, part: Part) -> None:
        subject = self.subject(message)
        self.has_left |= self.role == "guest" and message.get("text") == "#cue leave"
        if subject is None or self.has_left or self.is_routine(message):
            return
        if self.is_echo(message, subject):
            part.echoes.add(f"{message['type']} {subject}")
        else:
            words = [name_of(message), subject, *details(message)]
            part.add(self.lane(message), " ".join(word for word in words if word))


def name_of(message: Message) -> str:
    if "type" in message:
        return str(message["type"])
    return f"event 0x{message['event']:04X}" if "event" in message else f"0x{message['opcode']:04X}"


def motion_of(movement: Message) -> str:
    if movement["movement_type"] in MOVEMENTS:
        return MOVEMENTS[movement["movement_type"]]
    if movement["actions"]:
        return "action"
    return "ready" if movement.get("forward_command", READY) == READY else "gesture"


def details(message: Message) -> list[str]:
    if message.get("type") == "UpdateMotion":
        return [motion_of(message["movement"])]
    if message.get("type") == "SetState":
        state = message["state"]
        return ["hidden" if state & HIDDEN else "ethereal" if state & ETHEREAL else "solid"]
    return [form.format(message[key]) for key, form in DETAIL_KEYS.items()
            if isinstance(message.get(key), int)]


def transcribe(messages: list[Message], printed: list[str]) -> list[str]:
    """`printed` is what the hero's script printed, by way of stage.lua."""
    names = {m["object"]: ROLES[m["client"]] for m in messages if m.get("type") == "PlayerCreate"}
    titles = []
    for word, _, rest in (line.partition(" ") for line in printed):
        if word == "watch":
            names[rest[:10]] = rest[11:].lower().replace(" ", "_")
        elif word in ("stop", "ready"):
            titles.append(rest)

    listeners = {client: Listener(role, names) for client, role in ROLES.items()}
    parts = {client: Part() for client in ROLES}
    lines = []
    for message in messages:
        # Each stop asks for @myloc, to which ACE's answer is three lines.
        answer = message["text"].split(" ")[0] if message.get("type") == "ServerMessage" else ""
        if answer not in ("CurrentLandblock:", "Location:", "Physics"):
            listeners[message["client"]].hear(message, parts[message["client"]])
        elif answer == "Location:":
            title = titles.pop(0)
            if title:
                lines.append(f"== {title}")
                for client, role in ROLES.items():
                    lines += parts[client].lines(role, "echoes" in printed)
            parts = {client: Part() for client in ROLES}
    return lines


def parts_of(lines: list[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for line in lines:
        if line.startswith("== "):
            parts.append([])
        parts[-1].append(line)
    return parts


def differences(expected: list[str], got: list[str], on_ace: bool) -> list[str]:
    """An expected line may end in a remark. After "  ~" its place in the part varies on ACE, after
    "  #" the sandbox does not send it, and after "  ?" only ACE does, now and then."""
    wanted = parts_of([line.split("  #")[0] for line in expected if on_ace or "  #" not in line])
    came = parts_of(got)
    for wanted_part, came_part in zip(wanted, came):
        for line in [line for line in wanted_part if "  ?" in line]:
            wanted_part.remove(line)
            extra = line.split("  ?")[0]
            if on_ace and came_part.count(extra) > wanted_part.count(extra):
                del came_part[-1 - came_part[::-1].index(extra)]
        for line in [line for line in wanted_part if "  ~" in line]:
            if line.split("  ~")[0] in came_part:
                came_part.remove(line.split("  ~")[0])
                wanted_part.remove(line)
    return list(difflib.unified_diff(sum(wanted, []), sum(came, []), "expected", "sent", n=4,
                                     lineterm=""))
