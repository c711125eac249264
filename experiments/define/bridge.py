"""Serves one Python function over searchlab's line protocol for definitions.

    bridge.py check|describe|serve FILE FUNCTION CORES LIST

`check` only shows that this Python will do. `describe` prints the function's parameters, and runs none of its code.
`serve` adds to the file LIST, if one is named, the path of each file that the function imports or reads. An empty path
says that it has started a program. Each ends with a NUL.

The process that loads the module never calls the function. A forked copy does, so that going back to the loaded state
takes only a new copy. Where that is so, the first reply is "rewinds", and there are two more kinds of request: an empty
line asks for a new copy, and a number is the seed of the coming solve or game.
"""

import sys

if tuple(sys.version_info) < (3, 9):  # which an older one reaches only if the whole file is in its syntax
    sys.exit("searchlab needs Python 3.9 or later, and " + sys.executable + " is " + sys.version.split()[0])
if sys.path[:1] == [""]:
    del sys.path[0]  # so that a user's json.py or random.py doesn't stand in for the modules below

import _posixsubprocess
import ast
import builtins
import contextlib
import functools
import gc
import importlib.machinery
import importlib.util
import inspect
import io
import json
import os
import random
import select
import signal
import traceback
import warnings
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

Function = Callable[..., Any]
REWIND = 97  # the exit code of a copy that is to be replaced


class Fields(dict[str, Any]):
    """As Kaggle's agents expect, a key is an attribute too."""

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        raise AttributeError(name)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def top_level(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            yield from top_level(child)


def default_text(value: ast.expr) -> str:
    return ast.unparse(value).strip("'\"").lower()


def describe(path: str, name: str) -> dict[str, Any]:
    try:
        with open(path, "rb") as file:
            nodes = list(top_level(ast.parse(file.read(), path)))
    except (SyntaxError, ValueError) as error:
        return {"error": f"{type(error).__name__}: {getattr(error, 'msg', error)}", "line": getattr(error, "lineno", 0)}
    functions = {node.name: node.args for node in nodes if isinstance(node, ast.FunctionDef)}
    others = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    others |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    others |= {node.name for node in nodes if isinstance(node, ast.ClassDef)}
    if name not in functions:
        return {"open": True} if others & {name, "*"} else {"functions": list(functions)}
    signature = functions[name]
    defaults = list(zip(signature.args[::-1], signature.defaults[::-1]))[::-1]
    defaults += [(argument, value) for argument, value in zip(signature.kwonlyargs, signature.kw_defaults) if value]
    return {
        "parameters": [[argument.arg.lower(), default_text(value)] for argument, value in defaults],
        "open": signature.kwarg is not None,
    }


class Sources:
    """Lists what the function consists of. An audit hook would see more, but it slows each id(), and so deepcopy."""

    def __init__(self, path: str) -> None:
        self.list = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self.seen: set[bytes] = set()
        self.note(sys.executable)
        for loader in importlib.machinery.SourceFileLoader, importlib.machinery.ExtensionFileLoader:
            self.before(loader, "exec_module", lambda own, *_: self.note(own.path))
        for module in builtins, io:
            self.before(module, "open", lambda file, mode="r", *_, **__: self.note(file, "r" in mode))
        self.before(os, "open", lambda path, flags, *_, **__: self.note(path, not flags & (os.O_CREAT | os.O_WRONLY)))
        for module, name in (os, "system"), (os, "posix_spawn"), (_posixsubprocess, "fork_exec"):
            self.before(module, name, lambda *_, **__: os.write(self.list, b"\0"))

    @staticmethod
    def before(owner: object, name: str, first: Function) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def both(*arguments: Any, **keywords: Any) -> Any:
            with contextlib.suppress(TypeError, OSError):
                first(*arguments, **keywords)
            return original(*arguments, **keywords)

        setattr(owner, name, both if isinstance(owner, type) else functools.partial(both))  # which no class binds

    def note(self, file: Any, is_read: bool = True) -> None:
        """A file that it has written first is no source."""
        path = os.path.abspath(os.fsencode(file))
        if is_read and path not in self.seen:
            os.write(self.list, path + b"\0")
        self.seen.add(path)


def load(path: str, name: str) -> Function:
    path = os.path.abspath(path)
    sys.path.insert(0, os.path.dirname(path))
    sys.argv = [path]
    loader = importlib.machinery.SourceFileLoader(os.path.splitext(os.path.basename(path))[0], path)
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    function: Function = getattr(module, name)
    return function


def keywords_for(function: Function, first: dict[str, Any]) -> dict[str, Any]:
    spelling = {name.lower(): name for name in inspect.signature(function).parameters}
    shared = {name: value for name, value in first["shared"].items() if name in spelling}
    return {spelling.get(name, name): value for name, value in (shared | first["parameters"]).items()}


def with_fewer_arguments(call: Function, function: Function) -> Function:
    """As Kaggle does, this leaves out the arguments that a solver has no parameter for."""
    parameters = inspect.signature(function).parameters.values()
    if any(parameter.kind == parameter.VAR_POSITIONAL for parameter in parameters):
        return call
    count = sum(parameter.kind <= parameter.POSITIONAL_OR_KEYWORD for parameter in parameters)
    return lambda *arguments: call(*arguments[:count])


def plain(value: Any) -> Any:
    """For what JSON lacks: NumPy's values, a Fraction, a deque, an Enum."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__float__"):
        return float(value)
    if hasattr(value, "__iter__"):
        return list(value)
    return getattr(value, "name", repr(value))


def failure(error: BaseException) -> bytes:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith("<")]
    own = [frame for frame in frames if frame.filename.startswith(sys.path[0])] or frames
    place = f" at {os.path.basename(own[-1].filename)}:{own[-1].lineno}" if own else ""
    traceback.print_exception(type(error), error, error.__traceback__, limit=-20)
    python = f" in {sys.executable}" if isinstance(error, ModuleNotFoundError) else ""
    return f"! {type(error).__name__}{place}: {error}{python}".replace("\n", " ").encode(errors="replace") + b"\n"


class Generators:
    """The global random generators. One that the module has seeded starts each solve as the module left it. Any other
    would then give every game the same numbers, so it gets the seed of the solve."""

    def __init__(self, before_loading: object) -> None:
        self.loaded = random.getstate()
        self.is_untouched = self.loaded == before_loading

    def reset(self, seed: int) -> None:
        if self.is_untouched:
            random.seed(seed)
        else:
            random.setstate(self.loaded)  # which a fork has changed
        numpy = sys.modules.get("numpy.random")
        if numpy and numpy.get_state()[1][0] == 1 << 31:  # the first word, unless a number was the seed
            numpy.seed(divmod(seed, 1 << 32))


def can_fork() -> bool:
    """A copy has only one thread. Some libraries stop theirs for a fork, so this counts those left after one."""
    if len(os.listdir("/proc/self/task")) > 1:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            os.waitpid(os.fork() or os._exit(0), 0)
    return len(os.listdir("/proc/self/task")) == 1


def become_copy() -> None:
    """Returns in each new copy. The original ends as the first copy does that isn't to be replaced."""
    gc.freeze()  # or a collection would write to every page, and so copy it
    for copy in iter(os.fork, 0):
        status = os.waitpid(copy, 0)[1]
        with contextlib.suppress(ProcessLookupError):
            os.killpg(copy, signal.SIGKILL)  # what it has left running
        if os.WIFSIGNALED(status):
            with contextlib.suppress(OSError):
                signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
            os.kill(os.getpid(), os.WTERMSIG(status))
        if os.WEXITSTATUS(status) != REWIND:
            os._exit(os.WEXITSTATUS(status))
    os.setpgid(0, 0)


def answer(requests: BinaryIO, replies: int, call: Function, reseed: Function, cores: int) -> None:
    decode = json.JSONDecoder(object_hook=Fields).raw_decode
    pending = select.poll()
    pending.register(requests, select.POLLIN)
    stay_awake = range(20 if cores > 1 else 0)
    for request in requests:
        if request == b"\n":
            os._exit(REWIND)
        try:
            arguments = decode(request.decode())[0]
            value = reseed(arguments) if type(arguments) is int else call(*arguments)
            reply = b"= %d\n" % value if type(value) is int else f"= {json.dumps(value, default=plain)}\n".encode()
        except BaseException as error:
            reply = failure(error)
        while reply:
            reply = reply[os.write(replies, reply):]
        for _ in stay_awake:  # the next request may come sooner than a sleeper would wake
            if pending.poll(0):
                break
            os.sched_yield()


def serve(path: str, name: str, cores: int, opened: str) -> None:
    requests, replies = open(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    first = json.loads(requests.readline())
    before_loading = random.getstate()
    if opened:
        Sources(opened)
    try:
        function = load(path, name)
        call: Function = functools.partial(function, **keywords_for(function, first))
        if first["use"] == "solver":
            call = with_fewer_arguments(call, function)
    except BaseException as error:
        os.write(replies, failure(error))
        return
    generators = Generators(before_loading)
    rewinds = can_fork()
    if rewinds:
        become_copy()
    os.write(replies, b'= "rewinds"\n' if rewinds else b"= null\n")
    answer(requests, replies, call, generators.reset, cores)


if __name__ == "__main__":
    if sys.argv[1] == "check":
        print("{}")
    elif sys.argv[1] == "describe":
        print(json.dumps(describe(sys.argv[2], sys.argv[3])))
    else:
        serve(sys.argv[2], sys.argv[3], int(sys.argv[4]), sys.argv[5])
