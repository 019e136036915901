"""Turns a scene into the files of a stage. `stage.gather` is the way in."""
