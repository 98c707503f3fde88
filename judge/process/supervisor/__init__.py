"""The process that starts and measures programs. It may import almost nothing, to stay small."""
