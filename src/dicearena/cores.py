"""Using the processor's cores: how many there are, and processes to keep them busy."""

import os
import signal
import threading


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def use_one_blas_thread() -> None:
    """Call before numpy is imported. Our matrices are small: more threads only wait and spin."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def prepare_worker() -> None:
    """Make a spawned process leave Ctrl-C to its parent, and end when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    use_one_blas_thread()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
