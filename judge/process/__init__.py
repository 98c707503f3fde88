"""Running programs: a pool of workers, each with a supervisor process that reports facts."""
