"""The shipped stages: a folder for each course, whose modules register theirs with `design`."""
