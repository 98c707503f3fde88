"""The process's entry point: what shortens a run but must happen before the command line is imported."""

import gc
import os
import sys


def main() -> int:
    if sys.stdout is None:
        print("judge: stdout is closed, so nothing could be shown; redirect it to /dev/null", file=sys.stderr)
        return 2
    # A closed stream's number would go to the next file that is opened.
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    try:
        if sys.argv[1:2] == ["run"]:
            from judge.process.supervisor import start as supervisor_start

            supervisor_start.start_early(2)  # they boot on other cores while this one imports
        gc.disable()  # importing makes many objects and no garbage
        from judge import cli, signals

        gc.freeze()
        gc.enable()
    except KeyboardInterrupt:
        return 130
    signals.stop_as_on_ctrl_c()
    status = cli.main()
    gc.freeze()  # or Python walks every object once more as it exits
    return status
