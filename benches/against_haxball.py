"""Times Critterball beside haxball-core, in simulated seconds per CPU second.

    python3.12 -m venv target/peer && target/peer/bin/pip install haxball-core==1.0.0 numpy
    cargo build --release
    target/peer/bin/python benches/against_haxball.py target/release/critterball

Each figure is the best of several alternating rounds, since other work only ever slows a round.
"""

import os
import resource
import subprocess
import sys
import time

os.environ["RAYON_NUM_THREADS"] = "1"
from haxball_core import VecEnv

ROUNDS = 5
PEER_MATCHES = 64
PEER_TICKS = 6000
SECONDS = 180
# Players a side, level and matches.
CASES = [(5, "park", 60), (5, "fives", 60), (11, "stadium", 30)]


def peer_speed(size):
    matches = VecEnv(PEER_MATCHES, size, size, tick_skip=1)
    matches.reset_all()
    start = time.process_time()
    matches.rollout_bench(PEER_TICKS)
    return PEER_MATCHES * PEER_TICKS / 60 / (time.process_time() - start)


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def our_speed(program, size, level, matches):
    """Counts live play only, and the whole process's time."""
    command = [program, "sim", level, "--size", str(size), "--matches", str(matches)]
    start = children_cpu()
    subprocess.run(command + ["--seconds", str(SECONDS), "--jobs", "1"], check=True, capture_output=True)
    return matches * SECONDS / (children_cpu() - start)


def main(program):
    print("| Size | Level | Critterball | haxball-core | Ratio |\n|---|---|---|---|---|")
    for size, level, matches in CASES:
        rounds = [(our_speed(program, size, level, matches), peer_speed(size)) for _ in range(ROUNDS)]
        ours, peer = map(max, zip(*rounds))
        print(f"| {size}v{size} | `{level}` | {ours:,.0f} | {peer:,.0f} | {ours / peer:.0%} |")


if __name__ == "__main__":
    main(sys.argv[1])
