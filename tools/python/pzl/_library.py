"""libpzl, through ctypes. Trees cross as JSON, and all calls share one context."""

from __future__ import annotations

import ctypes
import json
import os
import pathlib
import shutil
import threading
from ctypes import c_char_p, c_size_t, c_void_p
from typing import Any, Callable, Iterator, Mapping, Sequence

SONAME = "libpzl.so.1"
OPTIONS = ctypes.POINTER(c_char_p)

# The result type, and then those of the arguments.
SIGNATURES: dict[str, list[Any]] = {
    "pzl_version": [c_char_p],
    "pzl_context_new": [c_void_p],
    "pzl_job_new": [c_void_p, c_void_p, c_void_p],
    "pzl_job_free": [None, c_void_p],
    "pzl_job_interrupt": [None, c_void_p],
    "pzl_job_read": [c_void_p, c_void_p, c_char_p, c_char_p, c_size_t, OPTIONS],
    "pzl_job_generate": [c_void_p, c_void_p, c_char_p, OPTIONS],
    "pzl_job_solve": [c_void_p, c_void_p, c_void_p, OPTIONS],
    "pzl_job_verify": [c_void_p, c_void_p, c_void_p, OPTIONS],
    "pzl_job_edit": [c_void_p, c_void_p, c_void_p, OPTIONS, OPTIONS],
    "pzl_job_diff": [c_void_p, c_void_p, c_void_p, c_void_p, OPTIONS],
    "pzl_job_draw": [c_void_p, c_void_p, c_void_p, OPTIONS],
    "pzl_job_write": [c_void_p, c_void_p, c_void_p, c_void_p, OPTIONS],
    "pzl_out_of_memory": [ctypes.c_bool, c_void_p],
    "pzl_document": [c_void_p, c_void_p],
    "pzl_put_json": [c_void_p, c_void_p, c_char_p, c_char_p, c_size_t, c_size_t, c_size_t],
    "pzl_buffer_new": [c_void_p, c_void_p],
    "pzl_append_json": [None, c_void_p, c_void_p],
    "pzl_buffer_text": [c_void_p, c_void_p],
    "pzl_buffer_length": [c_size_t, c_void_p],
}


def prefixes() -> Iterator[pathlib.Path]:
    """The installation that this package lies in, and the one whose program is on PATH."""
    for folder in pathlib.Path(os.path.abspath(__file__)).parents:
        if folder.parts[-3:] == ("share", "pzl", "python"):
            yield folder.parents[2]
    program = shutil.which("pzl")
    if program:
        yield pathlib.Path(program).resolve().parents[1]


def load() -> ctypes.CDLL:
    found = (str(path) for prefix in prefixes() for folder in ("lib", "lib64", "lib/*")
             for path in prefix.glob(f"{folder}/{SONAME}"))
    try:
        library = ctypes.CDLL(os.environ.get("PZL_LIBRARY") or next(found, SONAME))
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(library, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as error:
        raise ImportError(f"{error}; put pzl 1.1 or later on PATH, or name its {SONAME} in PZL_LIBRARY") from error
    return library


lib = load()
context = lib.pzl_context_new()
to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
from_json = json.JSONDecoder().raw_decode
buffer_text = ctypes.PYFUNCTYPE(c_char_p, c_void_p)(("pzl_buffer_text", lib))  # as far as the first zero byte


def encode(text: str | os.PathLike[str]) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise ValueError(f"embedded null character in {text!r}")
    return encoded


def encode_words(words: Sequence[str]) -> Any:
    return (c_char_p * (len(words) + 1))(*map(encode, words))


def encode_options(options: Mapping[str, object]) -> Any:
    """Keywords as the library takes them: max_length=9 is "max-length=9", and a list repeats its option."""
    if not options:
        return None
    words = []
    for keyword, given in options.items():
        name = keyword.rstrip("_").replace("_", "-")
        for value in given if isinstance(given, (list, tuple)) else [given]:
            if value is not None and value is not False:
                words.append(name if value is True else f"{name}={value}")
    return encode_words(words)


class Job:
    """The memory of one call."""

    def __enter__(self) -> Job:
        self.handle = lib.pzl_job_new(context, None)
        return self

    def __exit__(self, *_: object) -> None:
        lib.pzl_job_free(self.handle)

    def tree(self, value: object) -> Any:
        text = to_json(value).encode()
        return lib.pzl_put_json(lib.pzl_document(self.handle), b"value", text, len(text), 0, 0)

    def buffer(self) -> Any:
        return lib.pzl_buffer_new(self.handle)

    def contents(self, buffer: Any) -> bytes:
        return ctypes.string_at(lib.pzl_buffer_text(buffer), lib.pzl_buffer_length(buffer))

    def call(self, operation: Callable[..., Any], *arguments: object, slow: bool = False) -> dict[str, Any] | None:
        """The operation's result, or None if memory ran out. Ctrl-C stops a slow one."""
        if slow and threading.current_thread() is threading.main_thread():
            result = self.call_aside(operation, arguments)
        else:
            result = operation(self.handle, *arguments)
        buffer = self.buffer()
        lib.pzl_append_json(buffer, result)
        if not result or lib.pzl_out_of_memory(self.handle):
            return None
        tree: dict[str, Any] = from_json(buffer_text(buffer).decode())[0]
        return tree

    def call_aside(self, operation: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        """Python handles signals only on its main thread and between calls, so that thread just waits."""
        results = []
        done = threading.Event()

        def work() -> None:
            try:
                results.append(operation(handle, *arguments))
            finally:
                done.set()

        # Until the worker is known to be done, the job must not be freed, whatever is raised here.
        handle, self.handle = self.handle, None
        threading.Thread(target=work, daemon=True).start()
        try:
            done.wait()
        finally:
            lib.pzl_job_interrupt(handle)
            done.wait()
            self.handle = handle
        return results[0]
