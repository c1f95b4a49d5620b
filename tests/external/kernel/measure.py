"""Round trips beside ipykernel's, and a class's memory. It prints figures and asserts none."""

import contextlib
import statistics
import time

from driver import Kernel, start_class

WARM_UP, ROUNDS = 50, 1000


def milliseconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def round_trips():
    with contextlib.closing(Kernel()) as ours, contextlib.closing(Kernel("python3")) as python:
        cells = {"move 0 2": ours.ready(), "1+1": python.ready()}
        times = {code: [] for code in cells}
        for _ in range(WARM_UP + ROUNDS):
            for code, kernel in cells.items():
                times[code].append(milliseconds(kernel.run, code))
        for code, kernel in cells.items():
            median = statistics.median(times[code][WARM_UP:])
            name = kernel.manager.kernel_name
            print(f"{name}: `{code}` median {median:.2f} ms, {kernel.megabytes():.1f} MB")


def a_class():
    with contextlib.ExitStack() as stack:
        kernels = start_class(stack)

        def everyone(code):
            requests = [kernel.client.execute(code) for kernel in kernels]
            for kernel, request in zip(kernels, requests, strict=True):
                assert kernel.collect(request).reply["status"] == "ok"

        for code in ("move 0 2", "lesson 3; bfs all; solve; plot best; graph", "move 0 2"):
            print(f"{len(kernels)} kernels at once: `{code}` {milliseconds(everyone, code):.0f} ms")
        print(f"largest of them: {max(kernel.megabytes() for kernel in kernels):.1f} MB")


if __name__ == "__main__":
    round_trips()
    a_class()
