"""Has typeguard check the whole package, but only on the first calls of each function.

Checking every call makes parsing 30 times slower, and even a check that returns at once makes it
several times slower. So a function that has had its share of checks gets its plain code back.
"""

import inspect
import sys
from collections import Counter
from functools import cache, cached_property
from pathlib import Path
from types import CodeType

import typeguard
import typeguard._functions

CHECKS_AT_ONE_PLACE = 20
"""How many values of each class are checked at one place in the code."""
CHECKS_IN_ONE_FUNCTION = 300

_places, _functions = Counter(), Counter()
_relieved = {}
_check = typeguard._functions.check_type_internal


def install(package):
    typeguard._functions.check_type_internal = _check_a_sample
    # A recursive alias names itself in a string, which other modules cannot resolve.
    typeguard.config.forward_ref_policy = typeguard.ForwardRefPolicy.IGNORE
    typeguard.install_import_hook(package)


def start_afresh():
    _places.clear()
    _functions.clear()
    while _relieved:
        function, code = _relieved.popitem()
        function.__code__ = code


def _check_a_sample(value, annotation, memo, **options):
    frame = sys._getframe(2)
    code = id(frame.f_code)
    _functions[code] += 1
    if _functions[code] == CHECKS_IN_ONE_FUNCTION:
        _relieve(frame)
    place = code, frame.f_lasti, type(value)
    if _places[place] < CHECKS_AT_ONE_PLACE:
        _places[place] += 1
        _check(value, annotation, memo, **options)


def _relieve(frame):
    code = frame.f_code
    function = sys.modules.get(frame.f_globals.get("__name__"))
    for name in code.co_qualname.split("."):
        function = inspect.getattr_static(function, name, None)
    if isinstance(function, property | cached_property):
        function = getattr(function, "fget", None) or function.func
    function = inspect.unwrap(function)
    if getattr(function, "__code__", None) is code:
        plain = _plain_code(code.co_filename).get(code.co_qualname)
        if plain is not None and plain.co_freevars == code.co_freevars:
            _relieved[function] = code
            function.__code__ = plain


@cache
def _plain_code(path):
    """The code of each function in a file, by its qualified name."""
    found, stack = {}, [compile(Path(path).read_bytes(), path, "exec")]
    while stack:
        code = stack.pop()
        found.setdefault(code.co_qualname, code)
        stack += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return found
