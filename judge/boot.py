"""The process's entry point: what shortens a run but must happen before the command line is imported."""

import gc
import sys


def main() -> int:
    try:
        if sys.argv[1:2] == ["run"]:
            from judge.process.supervisor import start as supervisor_start

            supervisor_start.start_early(2)  # they boot on other cores while this one imports
        gc.disable()  # importing makes many objects and no garbage
        from judge import cli

        gc.freeze()
        gc.enable()
    except KeyboardInterrupt:
        return 130
    status = cli.main()
    gc.freeze()  # or Python walks every object once more as it exits
    return status
