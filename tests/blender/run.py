"""Runs this folder's tests in one headless Blender, with settings of its own.

    python3 tests/blender/run.py TRUNDLE PROBE [PATTERN]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent


def start_blender(trundle, probe, pattern="test"):
    blender = shutil.which("blender") or sys.exit("blender is not installed")
    with tempfile.TemporaryDirectory() as home:
        subprocess.run([sys.executable, "-B", HERE.parents[1] / "tools/blender/make_zip.py",
                        f"{home}/addon.zip"], check=True)
        # Blender takes its library from the first Python on the PATH, which must be the system's.
        environment = os.environ | {
            "PATH": os.defpath, "HOME": home, "XDG_CONFIG_HOME": home, "TRUNDLE_HOME": home,
            "BLENDER_USER_SCRIPTS": home, "BLENDER_USER_CONFIG": home, "TMPDIR": home,
            "TRUNDLE": os.path.abspath(trundle), "PROBE": os.path.abspath(probe)}
        return subprocess.run([blender, "--background", "--factory-startup", "-noaudio",
                               "--threads", "1", "--python-exit-code", "1", "--python", __file__,
                               "--", pattern], env=environment).returncode


def run_inside(pattern):
    import bpy
    sys.dont_write_bytecode = True
    bpy.ops.preferences.addon_install(filepath=os.environ["HOME"] + "/addon.zip")
    bpy.ops.preferences.addon_enable(module="trundle")
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{pattern}*"]
    result = unittest.TextTestRunner().run(loader.discover(str(HERE)))
    sys.exit(0 if result.wasSuccessful() and result.testsRun else 1)


if "--" in sys.argv:
    run_inside(sys.argv[-1])
else:
    sys.exit(start_blender(*sys.argv[1:]))
