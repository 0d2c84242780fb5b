"""Compiles the parser's inner loops with mypyc, where it can. pyproject.toml has all the rest.

The same source runs uncompiled in an editable install, without a C compiler, or with LFDSL_PURE=1.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

# Compiled code never raises RecursionError, so nothing here may recurse through a meaning. The
# forest recurses through a derivation, whose chart would fill memory before that filled the stack.
NATIVE = [
    *[f"lfdsl/compiler/combining/{name}.py" for name in ("rule_index", "tables")],
    *[f"lfdsl/runtime/parsing/{name}.py" for name in ("lookup", "lattice", "neighbours")],
    *[f"lfdsl/runtime/parsing/{name}.py" for name in ("chart", "forest", "meanings")],
]
PURE = bool(os.environ.get("LFDSL_PURE")) or sys.implementation.name != "cpython"

_COMPILE = """
import sys
from pathlib import Path
from mypyc.build import mypycify
from setuptools import Extension, setup

# Without a compiler or Python's headers, this fails before mypyc has spent its time.
Path("probe.c").write_text("#include <Python.h>\\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }")
setup(name="probe", ext_modules=[Extension("probe", ["probe.c"])], script_args=["build_ext"])

arguments = ["--ignore-missing-imports", "--follow-imports=silent", *sys.argv[1:]]
modules = mypycify(arguments, opt_level="2", debug_level="0", group_name="lfdsl.native")
setup(name="native", packages=[], ext_modules=modules, script_args=["build_ext", "--inplace"])
"""


def extensions(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.name.endswith(tuple(EXTENSION_SUFFIXES))]


class BuildNative(build_py):
    def run(self) -> None:
        super().run()
        package = Path(self.build_lib, "lfdsl")
        for stale in extensions(package):
            stale.unlink()
        if not PURE and not self.editable_mode:
            with tempfile.TemporaryDirectory() as folder:
                self.compile_copy(package, Path(folder, "lfdsl"))

    def compile_copy(self, package: Path, copy: Path) -> None:
        """In another process and folder, so that a failure of any kind leaves the plain build."""
        shutil.copytree(package, copy)
        if subprocess.call([sys.executable, "-c", _COMPILE, *NATIVE], cwd=copy.parent):
            self.warn("the parser could not be compiled, so it will run as plain Python")
        else:
            for built in extensions(copy):
                shutil.copy(built, package / built.relative_to(copy))


class PlatformDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return not PURE


setup(cmdclass={"build_py": BuildNative}, distclass=PlatformDistribution)
