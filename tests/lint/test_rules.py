"""The checks of the layers and of the core must pass good code, and fail each kind of bad."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools/lint"
HEADERS = ["src/base/list.h", "src/sim/ball.h", "src/format/file.h", "include/trundle/real.h",
           "include/trundle/sim.h", "apps/cli/command.h", "tests/support/testing.h"]


def run_check(script, name, text):
    with tempfile.TemporaryDirectory() as folder:
        for path, content in [(header, "") for header in HEADERS] + [(name, text + "\n")]:
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_text(content)
        return subprocess.run([sys.executable, "-B", TOOLS / script, name], cwd=folder, text=True,
                              capture_output=True)


class Rules(unittest.TestCase):
    def passes(self, script, name, text):
        result = run_check(script, name, text)
        self.assertEqual((result.returncode, result.stdout), (0, ""), result.stderr)

    def fails(self, script, name, text, reason):
        with self.subTest(text):
            result = run_check(script, name, text)
            self.assertEqual(result.returncode, 1)
            self.assertIn(reason, result.stdout)

    def test_layers_allow_what_is_below(self):
        self.passes("check_layers.py", "src/replay/a.c",
                    '#include "sim/ball.h"\n#include <string.h>\n/* #include <math.h> */')
        self.passes("check_layers.py", "apps/game/platform/a.c", "#include <SDL.h>\nSDL_Quit();")
        self.passes("check_layers.py", "apps/cli/a.c", 'getenv("SDL_VIDEODRIVER");')

    def test_layers_refuse_the_rest(self):
        for name, text, reason in [
            ("src/base/a.c", '#include "sim/ball.h"', "a.c:1: src/base may not use"),
            ("src/base/a.c", '# include "../sim/ball.h"', "belongs to src/sim"),
            ("src/base/a.c", "#include <sim/ball.h>", "belongs to src/sim"),
            ("src/fixed/a.c", "#include <trundle/sim.h>", "belongs to src/sim"),
            ("src/sim/a.c", "#include <trundle/real.h>", "may not use"),
            ("src/sim/a.c", "#include <jansson.h>", "may not include <jansson.h>"),
            ("src/sim/a.c", "#include <time.h>", "may not include <time.h>"),
            ("src/format/a.c", '#include "cli/command.h"', "belongs to apps/cli"),
            ("apps/cli/a.c", '#include "../../tests/support/testing.h"', "may not use"),
            ("include/trundle/a.h", '#include "base/list.h"', "private"),
            ("src/extra/a.c", "", "not among the layers"),
            ("apps/game/render/a.c", "\nint a = SDL_GetTicks();", "a.c:2: only"),
            ("apps/cli/a.c", "#include <SDL2/SDL.h>", "may use SDL"),
        ]:
            self.fails("check_layers.py", name, text, reason)

    def test_core_allows_integers_and_constants(self):
        self.passes("check_core.py", "src/sim/a.c", """
            #include <stdlib.h>
            static const char *const names[] = {"double", "0.5"}; /* a float, 1.5 */
            void *tr_make(int x1e5) { return calloc(0x1E5, names[x1e5][0]); }""")
        self.passes("check_core.py", "src/format/a.c", "double counter;")

    def test_core_refuses_floats_however_they_hide(self):
        for text in [
            "struct a { float unused; };",
            "int f(void) { return (int)(1e3 * 2); }",
            "#ifdef __aarch64__\nint a = .5;\n#endif",
            "#include <math.h>\nint f(int a) { double_t b = a; return (int)(b / 3); }",
            "#include <math.h>\nstruct a { float_t *unused; };",
            "#include <float.h>\nint f(void) { return (int)DBL_EPSILON; }",
            "#define J(a, b) a##b\n#ifdef TR_PORTABLE\ntypedef J(dou, ble) wide;\n#endif",
            "#if 0\n_mm_add_ps(a, b);\n#endif",
        ]:
            self.fails("check_core.py", "src/sim/a.c", text, "floating point in the core")

    def test_mazes_have_no_floats_either(self):
        self.fails("check_core.py", "src/maze/a.c", "float share;", "floating point")

    def test_core_refuses_state_and_the_outside_world(self):
        for text, reason in [
            ("int counter;", "counter is a writable global"),
            ("int f(void) { static int calls = 1; return calls++; }", "writable global"),
            ('const char *names[] = {"a"};', "writable global"),
            ("int *const hidden = (int[]){1};", "writable global"),
            ("_Thread_local int own;", "writable global"),
            ('#include <stdio.h>\nvoid f(void) { puts("a"); }', "may not use puts"),
            ("#include <stdlib.h>\nint f(void) { return rand(); }", "may not use rand"),
            ("this is not C", "clang failed"),
        ]:
            self.fails("check_core.py", "src/sim/a.c", text, reason)


if __name__ == "__main__":
    unittest.main()
