"""A kernel on loopback, as a front end sees it."""

import subprocess
from dataclasses import dataclass

import zmq
from jupyter_client import KernelManager

TIMEOUT = 60
CLASS_SIZE = 100


@dataclass
class Cell:
    reply: dict
    outputs: list

    @property
    def kinds(self):
        return [output["msg_type"] for output in self.outputs]

    @property
    def text(self):
        parts = (output["content"].get("data", {}).get("text/plain", "") for output in self.outputs)
        return " ".join(" ".join(parts).split())


class Kernel:
    def __init__(self, name="rivercross", **options):
        self.manager = KernelManager(kernel_name=name, ip="127.0.0.1", **options)
        self.manager.start_kernel()
        self.client = self.manager.client()
        self.client.start_channels(hb=False, stdin=False)

    def ready(self):
        self.client.wait_for_ready(timeout=TIMEOUT)
        return self

    @property
    def process(self):
        return self.manager.provisioner.process

    def run(self, code, **options):
        return self.collect(self.client.execute(code, **options))

    def collect(self, request):
        """Waits for a request's reply and for the idle status that ends its outputs."""
        outputs = []
        while True:
            message = self.client.get_iopub_msg(timeout=TIMEOUT)
            if message["parent_header"].get("msg_id") != request:
                continue
            if message["content"].get("execution_state") == "idle":
                return Cell(self.reply(request), outputs)
            if message["msg_type"] not in ("status", "execute_input"):
                outputs.append(message)

    def reply(self, request):
        while True:
            message = self.client.get_shell_msg(timeout=TIMEOUT)
            if message["parent_header"]["msg_id"] == request:
                return message["content"]

    def socket(self, kind, port):
        socket = zmq.Context.instance().socket(kind)
        socket.linger = 0
        socket.rcvtimeo = TIMEOUT * 1000
        socket.connect(f"tcp://127.0.0.1:{port}")
        return socket

    def megabytes(self):
        """Resident memory, pages shared with other kernels included."""
        kib = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(kib) * 1024 / 1e6

    def close(self):
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel(now=True)


def start_class(stack):
    """Starts a class's kernels, which `stack` closes."""
    kernels = []
    for _ in range(CLASS_SIZE):
        # One at a time, or a later socket could take a port that a kernel has yet to bind.
        kernels.append(Kernel())
        stack.callback(kernels[-1].close)
        kernels[-1].ready()
    return kernels
