"""The judge in a terminal of its own, as a person would have it."""

import fcntl
import os
import select
import termios
import time


class InTerminal:
    def __init__(self, judge, *args):
        self.ours, theirs = os.openpty()
        self.unread = ""
        self.process = judge.start(
            *args,
            env={"TERM": "xterm", "NO_COLOR": "1"},
            **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)

    def type(self, text):
        os.write(self.ours, text.encode())

    def until(self, text):
        """All that is shown up to the next `text`."""
        deadline = time.monotonic() + 120
        while text not in self.unread:
            assert select.select([self.ours], [], [], max(0, deadline - time.monotonic()))[0], self.unread
            try:
                self.unread += os.read(self.ours, 1 << 16).decode(errors="replace").replace("\r", "")
            except OSError:
                raise AssertionError(f"it ended after {self.unread!r}") from None
        shown, _, self.unread = self.unread.partition(text)
        return shown + text
