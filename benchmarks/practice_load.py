"""Many students on the practice site at once: errors, and how long a check takes.

    python benchmarks/practice_load.py [--clients 200] [--rounds 5] [--pause 2]

Starts `shatterproof serve` on a free loopback port. Each client keeps one connection and, per
round, opens a variant that nobody has opened yet, checks a wrong answer, then the right one. This
runs twice: with a random pause before each request, and with none, as a worst case. A wrong
verdict counts as an error, and any error gives exit status 1.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict

import shatterproof as sp
from shatterproof.practice.menu import Item

TIMEOUT = 60


def typed(answer):
    def text(value):
        return f"[{', '.join(map(text, value))}]" if isinstance(value, list) else str(value)

    return {name: text(value) for name, value in answer.items()}


def script(exercise, seed):
    """A round's requests: kind, address, body and the status that a check must report."""
    task = Item(exercise).task(seed)
    requests = [("page", f"/{exercise.name}?seed={seed}", None, None)]
    for answer in (Item(exercise).task("other").solution(), task.solution()):
        result = task.grade(typed(answer))
        status = "invalid" if result.reading.problems else result.status
        requests.append(("check", f"/api/{exercise.name}/check?seed={seed}", typed(answer), status))
    return requests


async def exchange(reader, writer, address, answer):
    """Bare HTTP/1.1, since a full client would take more of the processor than the server."""
    body = b"" if answer is None else json.dumps(answer).encode()
    start = f"{'GET' if answer is None else 'POST'} {address} HTTP/1.1"
    writer.write(
        f"{start}\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
    )
    head = await reader.readuntil(b"\r\n\r\n")
    reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    if head.split()[1] != b"200":
        raise ValueError(f"status {head.split()[1].decode()}")
    return reply


async def client(port, requests, pause, times, errors):
    address, source = "connecting", random.Random(requests[0][1])
    try:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for kind, address, answer, status in requests:
            await asyncio.sleep(source.uniform(0, 2 * pause))
            start = time.perf_counter()
            reply = await asyncio.wait_for(exchange(reader, writer, address, answer), TIMEOUT)
            times[kind].append(1000 * (time.perf_counter() - start))
            if status and json.loads(reply)["status"] != status:
                errors.append(f"{address}: the verdict is not {status}")
        writer.close()
    except (OSError, EOFError, ValueError) as error:
        errors.append(f"{address}: {error!r}")


async def measure(port, label, scripts, pause):
    times, errors = defaultdict(list), []
    start = time.perf_counter()
    await asyncio.gather(*(client(port, one, pause, times, errors) for one in scripts))
    count, seconds = sum(map(len, times.values())), time.perf_counter() - start
    print(f"{label}: {count} requests, {count / seconds:.0f} a second, {len(errors)} errors")
    for kind, values in times.items():
        slow = sorted(values)[int(0.95 * len(values))]
        print(
            f"  {kind:5}  median {statistics.median(values):.1f} ms, 95th percentile {slow:.1f} ms"
        )
    for error in errors[:10]:
        print(f"  {error}")
    return len(errors)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--clients", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--pause", type=float, default=2, help="mean seconds, at most 10")
    options = parser.parse_args()
    if not (
        1 <= options.clients <= 1000 and 1 <= options.rounds <= 50 and 0 <= options.pause <= 10
    ):
        parser.error("choose 1 to 1000 clients, 1 to 50 rounds and a pause of 0 to 10 seconds")
    exercises = sp.catalogue()

    def scripts(run):
        return [
            [
                request
                for turn in range(options.rounds)
                for request in script(exercises[(i + turn) % len(exercises)], f"{run}-{i}-{turn}")
            ]
            for i in range(options.clients)
        ]

    many = f"{options.clients} clients"
    runs = [
        ("1 client, first visits", [[r for one in exercises for r in script(one, "first")]], 0),
        (f"{many}, pausing {options.pause:g} s on average", scripts("paced"), options.pause),
        (f"{many}, never pausing", scripts("rush"), 0),
    ]
    command = [sys.executable, "-m", "shatterproof", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
            errors = sum(asyncio.run(measure(port, *run)) for run in runs)
        finally:
            server.terminate()
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
