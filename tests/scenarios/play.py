"""Plays the scenarios of this folder against the sandbox, or against an ACE server.

On a clean link, what the server sends is compared with NAME.txt, which is what ACE sent.
"""
import argparse
import json
import os
import secrets
import signal
import string
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from getpass import getpass
from pathlib import Path
from queue import Queue
from threading import Event

from transcript import differences, transcribe

FOLDER = Path(__file__).parent
SCENARIOS = sorted({path.stem for path in FOLDER.glob("*.lua")} - {"stage", "accounts"})
LONGEST_SECONDS = 400

# Level ground in the demo world, where the stock world database puts nothing.
DEMO_STAGES = ["27.9S,59.6E", "29.5S,58.2E", "27.9S,60.3E", "27.9S,58.1E", "28.9S,59.9E",
               "29.8S,58.7E", "29.5S,59.6E", "29.2S,59.1E", "29.9S,60.2E", "28.5S,58.8E"]


clients: set[subprocess.Popen[str]] = set()  # that are playing
interrupted = Event()


@dataclass
class Run:
    scenario: str
    loss: float
    name: str  # of its accounts and characters, which add the client's number

    @property
    def script(self) -> Path:
        return FOLDER / f"{self.scenario}.lua"

    @property
    def clients(self) -> range:
        return range(1, 3 if "stage.fetch_guest()" in self.script.read_text() else 2)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev scenarios", description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", default=SCENARIOS,
                        help="default: " + ", ".join(SCENARIOS))
    parser.add_argument("--program", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--server", metavar="HOST[:PORT]", help="default: the sandbox, simulated")
    parser.add_argument("--account", help="an admin's account on that server, whose password is "
                        "in LANDFALL_PASSWORD or is asked for")
    parser.add_argument("--dat", metavar="DIR", help="that server's DAT files")
    parser.add_argument("--at", metavar="COORDINATES", action="append",
                        help="open, level and empty ground, such as 27.9S,59.6E; give several, at "
                        "least 0.5 apart, to play as many at once (default: the demo world's)")
    parser.add_argument("--loss", metavar="P", type=float, action="append",
                        help="the share of datagrams to lose; may be repeated (default: 0 and 0.1)")
    parser.add_argument("--seed", type=int, default=1, help="of the simulation")
    parser.add_argument("--keep", metavar="DIR", type=Path, help="keep each run's messages there")
    parser.add_argument("--write", action="store_true", help="write NAME.txt from this server")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"no scenario is called {', '.join(sorted(unknown))}")
    if options.server and not (options.account and options.dat):
        parser.error("--server needs --account and --dat")
    if not options.server and (options.write or options.account):
        parser.error("--write and --account need --server")
    if not all(0 <= loss < 1 for loss in options.loss or ()):
        parser.error("--loss takes a share from 0 to below 1")
    for place in options.at or ():
        if subprocess.run([options.program, "where", place], stdout=subprocess.DEVNULL).returncode:
            parser.error("--at takes map coordinates")
    if options.keep:
        try:
            options.keep.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            parser.error(f"cannot make {options.keep}: {error.strerror}")
    return options


def play(run: Run, place: str, options: argparse.Namespace, password: str, folder: Path) -> str:
    """Gives what went wrong, or nothing."""
    log = folder / f"{run.scenario}-{run.loss}.jsonl"
    server = (["--server", options.server, "--account", run.name + "%d"] if options.server
              else ["--sim", str(options.seed)])
    printed: list[str] = []
    faults: list[str] = []
    with tempfile.TemporaryFile("w+") as progress, subprocess.Popen(
        [options.program, "run", *server, *(["--dat", options.dat] if options.dat else []),
         "--clients", str(len(run.clients)), "--character", run.name + "%d", "--json",
         "--no-reconnect", "--seconds", str(LONGEST_SECONDS), "--loss", str(run.loss),
         "--messages", log, "--script", run.script, "--", place, run.name + "1", run.name + "2"],
        env={**os.environ, "LANDFALL_PASSWORD": password},
        stdout=subprocess.PIPE, stderr=progress, text=True,
    ) as process:
        clients.add(process)
        if interrupted.is_set():
            process.terminate()
        for event in map(json.loads, process.stdout or []):
            if event["event"] == "print":
                printed.append(event["text"])
            elif event["event"] in ("error", "warning"):
                faults.append(event["text"])
                process.terminate()  # The other client would wait for its cue.
        if process.wait() or faults or "end" not in printed:
            progress.seek(0)
            stops = [f"after the {line}" for line in printed if line.startswith("stop ")]
            return "\n".join([*stops[-1:], *(faults or [progress.read() or "it did not end"])])
    if run.loss:  # A late message changes what a server does next.
        return ""
    got = transcribe([json.loads(line) for line in log.read_text().splitlines()], printed)
    expected = run.script.with_suffix(".txt")
    if options.write:
        expected.write_text("".join(f"{line}\n" for line in got))
    return "\n".join(differences(expected.read_text().splitlines(), got, bool(options.server)))


def play_all(runs: list[Run], options: argparse.Namespace, password: str, folder: Path) -> int:
    """Plays one on each stage at a time, and gives the number that failed."""
    stages: Queue[str] = Queue()
    for place in options.at or DEMO_STAGES:
        stages.put(place.replace(" ", ""))

    def fails(run: Run) -> bool:
        place = stages.get()
        try:
            fault = "" if interrupted.is_set() else play(run, place, options, password, folder)
        finally:
            stages.put(place)
        if interrupted.is_set():
            return True
        print(f"{'FAILED' if fault else 'passed'} {run.scenario}, with {run.loss:.0%} loss\n"
              + (fault and fault + "\n"), end="", flush=True)
        return bool(fault)

    with ThreadPoolExecutor(stages.qsize()) as pool:
        return sum(pool.map(fails, runs))


def as_admin(options: argparse.Namespace, password: str, commands: list[str]) -> int:
    """Gives how many were answered. In a session of its own, Ctrl-C does not cut it short."""
    return subprocess.run(
        [options.program, "run", "--server", options.server, "--account", options.account,
         "--dat", options.dat, "--quiet", "--script", FOLDER / "accounts.lua"],
        env={**os.environ, "LANDFALL_PASSWORD": password, "LANDFALL_COMMANDS": "\n".join(commands)},
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, start_new_session=True,
    ).stdout.count(b"Account ")


def interrupt(*_: object) -> None:
    interrupted.set()
    for client in list(clients):
        client.terminate()


def play_on_ace(runs: list[Run], options: argparse.Namespace, own_password: str,
                folder: Path) -> int:
    """Each run gets new accounts, so it begins with new characters and harms none of the user's."""
    password = secrets.token_hex(12)
    creations = [f"@accountcreate {run.name}{client} {password} "
                 + ("developer" if client == 1 else "player")
                 for run in runs for client in run.clients]
    demotions = [f"@set-accountaccess {run.name}1 player" for run in runs]
    created = as_admin(options, own_password, creations)
    if not created:
        sys.exit(1)
    try:
        return play_all(runs, options, password, folder) if created == len(creations) else len(runs)
    finally:
        if as_admin(options, own_password, demotions) < len(demotions):
            sys.exit("\n".join(["error: some accounts may keep staff rights; type:", *demotions]))


def new_name() -> str:
    """Without vowels it spells no word that a server forbids."""
    consonants = sorted(set(string.ascii_lowercase) - set("aeiouy"))
    return "Landfall" + "".join(secrets.choice(consonants) for _ in range(8))


def main() -> int:
    options = read_options()
    runs = [Run(scenario, loss, new_name() if options.server else "Player")
            for loss in options.loss or (0, 0.1) for scenario in options.scenarios]
    own_password = options.server and (os.environ.get("LANDFALL_PASSWORD") or getpass())
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, interrupt)
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        failed = (play_on_ace(runs, options, own_password, folder) if options.server
                  else play_all(runs, options, "", folder))
    if interrupted.is_set():
        sys.exit("interrupted")
    print(f"{len(runs) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
