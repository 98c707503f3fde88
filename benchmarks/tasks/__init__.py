"""Small tasks with one planted bug each, on which searching and shrinking are measured.

Each stands for a kind of input format. The sample never shows the bug.
"""

from benchmarks.tasks import arrays, graphs, queries, texts
from benchmarks.tasks.task import Task

TASKS: dict[str, Task] = {
    type(task).__name__: task for module in (arrays, graphs, queries, texts) for task in module.TASKS
}
