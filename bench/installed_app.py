"""The installed app with its server stopped: how soon it opens, how fast it answers, and its memory.

Each opening is a browser that has just been started. DevTools cannot slow a worker, so for "slowed" all the
browser's processes are stopped for three of every four slices of time.
The stock is tapped as soon as it shows, and a card is "drawn" in the first frame with the engine's answer.
"""

import argparse
import itertools
import os
import shutil
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urljoin

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.beside import add_release_option, servers
from chinchon import Game
from chinchon.bots import make_bot
from chinchon.bots.master import FULL_EFFORT, MasterBot, warm_up
from chinchon.pocket.own_actions import EFFORT
from tests.browser.installed import READY
from tests.browser.pages import PHONE, button
from tests.browser.player import by_clicking, look

PATIENCE_MS = 300_000
SLICE_SECONDS = 0.0025
TARGETS_MS = {"position": 1000, "card drawn": 4000, "person": 50, "master": 100}
MOST_MEGABYTES = 200

# An answer's time runs from the page's asking to its hearing, so it includes the write to disk.
WATCH = """{
    const chosen = {level: "master", bots: 3, speed: "fast", soloRules: {limit: 500}};
    for (const [name, value] of Object.entries(chosen))
        localStorage[`chinchon.${name}`] = JSON.stringify(value);
    window.times = {position: [], "card drawn": [], person: [], master: [], blocked: [0]};
    const once = (name) => times[name].length || times[name].push(performance.now());
    const look = () => document.querySelector(".held") && requestAnimationFrame(() => once("position"));
    new MutationObserver(look).observe(document, {childList: true, subtree: true});
    new PerformanceObserver((tasks) => times["card drawn"].length &&
        times.blocked.push(...tasks.getEntries().map((task) => task.duration))).observe({type: "longtask"});
    const onceShown = (version) => requestAnimationFrame(() =>
        document.querySelector(`.game[data-version="${version}"]`) ? once("card drawn") : onceShown(version));
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        const [asked, {path}] = [performance.now(), message.question];
        const hear = ({data}) => {
            if (data.id !== message.id) return;
            this.removeEventListener("message", hear);
            const kind = {moves: "person", due: "master"}[path.split("/").at(-1)];
            if (!data.answer?.writes.length) return;
            if (kind !== "person" || times["card drawn"].length) times[kind]?.push(performance.now() - asked);
            else onceShown(data.answer.body.version);
        };
        this.addEventListener("message", hear);
        post.call(this, message);
    };
}"""

# In the frame after the one that first shows the stock.
TAP_AT_ONCE = """new MutationObserver((_, observer) => {
    const stock = () => document.querySelector("[data-move=draw]");
    if (!stock()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => stock().click()));
}).observe(document, {childList: true, subtree: true, attributes: true})"""


def browser_processes():
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


@contextmanager
def slowed(times):
    done = threading.Event()

    def throttle():
        while not done.is_set():
            processes = browser_processes()
            for _ in range(20):
                for act, slices in ((psutil.Process.suspend, times - 1), (psutil.Process.resume, 1)):
                    for process in processes:
                        with suppress(psutil.Error):
                            act(process)
                    time.sleep(slices * SLICE_SECONDS)

    thread = threading.Thread(target=throttle)
    if times > 1:
        thread.start()
    try:
        yield
    finally:
        done.set()
        if thread.is_alive():
            thread.join()


@contextmanager
def opened(playwright, profile):
    chromium = os.environ.get("CHINCHON_CHROMIUM") or shutil.which("chromium")
    options = {"viewport": PHONE, "locale": "es-ES", "args": ["--no-proxy-server", "--disable-gpu"]}
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium, **options
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(WATCH)
        yield context.pages[0]


def play(page, moves):
    """At least so many, and on until there is a card to draw."""
    for made in itertools.count():
        while not (seen := look(page))["step"]:
            page.wait_for_timeout(100)
        if seen["step"] == "over":
            page.goto(urljoin(page.url, "/"))
            button(page, "Jugar ahora").click()
        elif seen["step"] == "draw" and made >= moves:
            # The page remembers a position just after showing it.
            page.wait_for_timeout(500)
            return
        else:
            by_clicking(page, seen)
            page.locator(f".game:not([data-version='{seen['version']}'])").wait_for()


def megabytes():
    """Of the process that holds the page and its worker."""
    renderers = [each for each in browser_processes() if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().pss for each in renderers) / 1e6


def saved_game(playwright, server, profile):
    """Installs the app and begins a game. Gives its address."""
    with server, opened(playwright, profile) as page:
        page.goto(server.url)
        page.get_by_text(READY).wait_for()
        button(page, "Jugar ahora").click()
        play(page, 1)
        return page.url


def opening(playwright, profile, game, slowdown, moves):
    with opened(playwright, profile) as page, slowed(slowdown):
        page.add_init_script(TAP_AT_ONCE)
        page.goto(game)
        page.wait_for_function("() => times['card drawn'].length", polling=250)
        play(page, moves)
        figures = page.evaluate("times") | {"memory": [megabytes()]}
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(1000)  # it is given back to the system in the background
        return page.url, figures | {"collected": [megabytes()]}


def report(slowdown, runs):
    """Whether the present release misses a target."""
    print(f"CPU slowed {slowdown} times; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    medians, memory = {}, {}
    for release, own in runs.items():
        every = {name: [each for run in own for each in run[name]] for name in own[0]}
        medians[release] = {name: statistics.median(every[name]) for name in TARGETS_MS}
        memory[release] = max(every["memory"])
        sizes = f"{min(every['memory']):.0f} to {memory[release]:.0f} MB"
        print(
            f"  {release}: memory {sizes}, and up to {max(every['collected']):.0f} without the page's garbage"
        )
        print(f"    longest task {max(every['blocked']):.0f} ms")
        for name, median in medians[release].items():
            print(
                f"    {name:11} median {median:5.0f} ms, worst {max(every[name]):.0f} of {len(every[name])}"
            )
    missed = [name for name, most in TARGETS_MS.items() if slowdown == 1 and medians["present"][name] > most]
    missed += ["memory"] * (memory["present"] >= MOST_MEGABYTES)
    if "earlier" in runs:
        share = medians["present"]["card drawn"] / medians["earlier"]["card drawn"]
        print(f"  a card is drawn in {share:.0%} of the earlier time (target 50%)")
        missed += ["half the time"] * (share > 0.5)
    print(f"  targets missed: {', '.join(missed) or 'none'}", flush=True)
    return bool(missed)


def speed(openings, moves, beside):
    missed = False
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        games = {
            release: saved_game(playwright, server, Path(folder, release))
            for release, server in servers(beside, folder).items()
        }
        for slowdown in (1, 4):
            runs = {release: [] for release in games}
            for _, release in itertools.product(range(openings), games):
                profile = Path(folder, release)
                games[release], run = opening(playwright, profile, games[release], slowdown, moves)
                runs[release].append(run)
            missed |= report(slowdown, runs)
    return missed


def wins(effort, number):
    """Each deal is played from both seats."""
    game, seat = Game(2, seed=2027_000_000 + number // 2), number % 2
    bots = {seat: MasterBot(effort), 1 - seat: make_bot("greedy")}
    while game.winner is None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game.winner == seat


def strength(games):
    """Both run as machine code, which the tests hold to the same moves as the plain Python of a device."""
    warm_up()
    device, server = ([wins(effort, number) for number in range(games)] for effort in (EFFORT, FULL_EFFORT))
    gaps = [there - here for here, there in zip(device, server, strict=True)]
    gap, margin = statistics.mean(gaps), 1.96 * statistics.stdev(gaps) / games**0.5
    print(
        f"{games} games against greedy: device {sum(device) / games:.1%}, "
        f"server {sum(server) / games:.1%}; {100 * gap:.1f} ± {100 * margin:.1f} points apart (target 2)"
    )
    return gap > 0.02


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("speed", "strength"))
    parser.add_argument("--openings", type=int, default=3)
    parser.add_argument("--moves", type=int, default=5, help="of the person, at each opening")
    parser.add_argument("--games", type=int, default=4000)
    add_release_option(parser)
    args = parser.parse_args()
    slow = args.only != "strength" and speed(args.openings, args.moves, args.beside)
    weak = args.only != "speed" and strength(args.games)
    return slow or weak


if __name__ == "__main__":
    raise SystemExit(main())
