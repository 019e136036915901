"""./dev on a machine that lacks packages. Its PATH holds only stand-ins, which log their calls."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

DEV = Path(__file__).resolve().parents[2] / "dev"
LACKS_TWO = 'case $3 in gcc | libjansson-dev) exit 1 ;; *) printf "installed " ;; esac'


def dev_build(**stand_ins):
    with tempfile.TemporaryDirectory() as folder:
        for tool in ["bash", "dirname", "readlink", "getconf", "env"]:
            Path(folder, tool).symlink_to(shutil.which(tool))
        for name, script in ({"cmake": "", "id": "echo 0"} | stand_ins).items():
            path = Path(folder, name.replace("_", "-"))
            path.write_text(f'#!/bin/sh\necho "{path.name} $*" >>"{folder}/log"\n{script}\n')
            path.chmod(0o755)
        Path(folder, "log").touch()
        result = subprocess.run([DEV, "build"], env={"PATH": folder}, text=True,
                                capture_output=True)
        return result.returncode, result.stderr, Path(folder, "log").read_text()


class Packages(unittest.TestCase):
    def test_root_updates_and_then_installs_only_what_is_missing(self):
        status, said, log = dev_build(dpkg_query=LACKS_TWO, apt_get="")
        self.assertEqual(status, 0)
        self.assertIn("installing gcc libjansson-dev\n", said)
        self.assertRegex(log, r"apt-get update.*\napt-get install.*recommends gcc libjansson-dev\n")
        self.assertNotIn("cmocka", log)

    def test_nothing_is_installed_when_nothing_is_missing(self):
        status, _, log = dev_build(dpkg_query='printf "installed "', apt_get="")
        self.assertEqual((status, "apt-get" in log, "cmake --build" in log), (0, False, True))

    def test_others_use_sudo_or_are_told_what_to_run(self):
        status, _, log = dev_build(dpkg_query=LACKS_TWO, apt_get="", id="echo 1000", sudo="")
        self.assertEqual(status, 0)
        self.assertRegex(log, "sudo .*apt-get install")
        status, said, _ = dev_build(dpkg_query=LACKS_TWO, apt_get="", id="echo 1000")
        self.assertEqual(status, 1)
        self.assertIn("apt-get install gcc libjansson-dev", said)

    def test_a_failed_install_stops_the_build(self):
        status, _, log = dev_build(dpkg_query=LACKS_TWO, apt_get="exit 100")
        self.assertEqual((status, "cmake --build" in log), (100, False))

    def test_other_systems_get_a_list(self):
        status, said, _ = dev_build(cc="", pkg_config='[ "$2" != jansson ]')
        self.assertEqual(status, 1)
        self.assertIn("packages: ninja-build python3 libjansson-dev\n", said)


if __name__ == "__main__":
    unittest.main()
