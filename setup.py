"""Compiles the engine with mypyc and the translations with Babel."""

import os
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from mypyc.build import mypycify
from setuptools import Extension, setup

ENGINE = Path("engine")
INLINING = ["-fvisibility=hidden", "-finline-limit=400", "--param=inline-unit-growth=200"]
"""The rules are many small functions, which their error paths make look large. Clang ignores the limits."""
ERROR_PATHS = """
struct _object;
__attribute__((cold, noinline)) void CPy_AddTraceback(const char *, const char *, int, struct _object *);
__attribute__((cold, noinline)) void CPy_TypeErrorTraceback(
    const char *, const char *, int, struct _object *, const char *, struct _object *);
__attribute__((cold)) struct _object *PyErr_Occurred(void);
__attribute__((cold)) void _Py_Dealloc(struct _object *);
"""
"""Marks rare calls, so that the code around them is moved out of the way. Two are the pinned mypyc's own."""


def compile_translations() -> None:
    for source in Path("config/locale").rglob("*.po"):
        with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
            write_mo(mo, read_po(po))


def gains_from_compiling(module: Path) -> bool:
    """The modules that games run through count in machine integers. The rest is left as it is."""
    return "from mypy_extensions import" in module.read_text(encoding="utf-8")


def remove_compiled_modules() -> None:
    for stale in [*ENGINE.rglob("*.so"), *ENGINE.rglob("*.pyd")]:
        stale.unlink()


def engine_extensions() -> list[Extension]:
    if os.environ.get("DOJO_COMPILE") == "0":
        return []
    sources = sorted(str(path) for path in ENGINE.rglob("*.py") if gains_from_compiling(path))
    extensions = mypycify(["--config-file=", *sources], debug_level="0", group_name="engine.native")
    header = Path("build/error_paths.h")
    header.write_text(ERROR_PATHS, encoding="utf-8")
    for extension in extensions:
        # Without a C compiler, the same source runs uncompiled.
        extension.optional = True
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *INLINING, "-include", str(header)]
    return extensions


# Only this build replaces the checkout's own modules. Building a wheel must leave them working.
if "editable_wheel" in sys.argv:
    remove_compiled_modules()
compile_translations()
setup(ext_modules=engine_extensions())
