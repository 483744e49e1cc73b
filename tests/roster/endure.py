#!/usr/bin/env python3
"""Runs examples/family.ini under --sim with faults, and checks that nothing is lost."""

import argparse
import collections
import pathlib
import re
import resource
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RINGS = 3
SETTLED_HOURS = 24  # by then each cache and table has its size
MAX_GROWTH_KIB = 1024


def start(options: argparse.Namespace, folder: pathlib.Path) -> "subprocess.Popen[str]":
    shutil.copytree(ROOT / "examples", folder, dirs_exist_ok=True)
    shutil.copy(HERE / "gremlin.lua", folder)
    with open(folder / "family.ini", "a", encoding="utf-8") as roster:
        roster.write(f"[Gremlin]\nscript = gremlin.lua\narguments = {options.hours}, ")
        roster.write(f"{options.faults}\n")
    # The outage outlasts the connections, and begins amid the first requests. The town's wandering
    # creatures would cost most of the time.
    command = [options.program, "run", "--roster", folder / "family.ini", "--quiet"]
    command += ["--sim", str(options.seed), "--loss", "0.05", "--latency", "60"]
    command += ["--outage", "100", "--outage-at", "12", "--start", "28.0S, 57.0E"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def memory_kib(pid: int) -> int:
    status = pathlib.Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    found = re.search(r"RssAnon:\s*(\d+)", status)
    return int(found[1]) if found else 0


def check(lines: list[str], exit_code: int) -> list[str]:
    """Gives what is wrong."""
    text = "".join(lines)
    calm = text.partition("Gremlin: calm")[2]
    begun = [int(n) for n in re.findall(r"Buffer: ticket (\d+) begins", text)]
    ended = sorted(int(n) for n in re.findall(r"Buffer: ticket (\d+) ends", text))
    rings = re.findall(r"rings: (\d+) here, (\d+) kept", text)
    holds = {
        "every client ends well": exit_code == 0,
        "there are faults": "fault: " in text,
        "tickets are numbered without a gap": begun == list(range(1, len(begun) + 1)),
        "each ticket ends once": ended == begun,
        "no customer is served unasked": text.count("buffs: You are buffed")
        <= text.count("ends: You are buffed"),
        "every ring is accounted for": all(int(a) + int(b) == RINGS for a, b in rings),
        "no message between clients is lost": "never taken" not in text,
    }
    for words in ("Anna: buffs: You are buffed. (3)", "Bert: buffs: You are buffed. (3)"):
        holds[f"after the faults: {words}"] = words in calm
    for words in ("trade: done", "rings: ", "Scout came", "Squire came"):
        holds[f"after the faults: {words}"] = words in calm
    return [what for what, is_so in holds.items() if not is_so]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=ROOT / "build/release/bin/landfall-headless")
    parser.add_argument("--hours", type=int, default=168)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=float, default=0.4, help="the chance of one, in a visit")
    parser.add_argument("--log", type=argparse.FileType("w"), help="gets all that is printed")
    options = parser.parse_args()

    lines, memory = [], []
    with tempfile.TemporaryDirectory() as folder, start(options, pathlib.Path(folder)) as run:
        for line in run.stdout or ():
            lines.append(line)
            hour = re.match(r"Gremlin: hour (\d+)", line)
            if hour and int(hour[1]) % SETTLED_HOURS == 0 and (kib := memory_kib(run.pid)):
                memory.append(kib)
                print(f"hour {hour[1]}: {kib} KiB", flush=True)
    if options.log:
        options.log.writelines(lines)

    tally = collections.Counter(re.sub(r"(?<!\()\b\d+", "N", line) for line in lines)
    for line, count in sorted(tally.items()):
        print(f"{count:6} {line}", end="")
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"CPU: {usage.ru_utime + usage.ru_stime:.1f} s")
    wrong = check(lines, run.returncode)
    if memory and memory[-1] - memory[0] > MAX_GROWTH_KIB:
        wrong.append("memory is flat")
    print("\n".join(f"FAILED: {what}" for what in wrong) or "nothing is lost")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
