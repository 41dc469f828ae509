"""Machine code kept between runs. Whatever is wrong with a file, it is only a miss."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import llvmlite.binding as llvm
from platformdirs import user_cache_path

_KERNEL = Path(__file__).parent.parent
_SEAL = sha256().digest_size


def _path(module: str) -> Path:
    """Named after all that the code depends on."""
    parts = {"backend", "engine", "network", "search", module.split(".")[-2]}
    sources = sorted(path for path in _KERNEL.glob("*/*.py") if path.parent.name in parts)
    machine = (
        module,
        llvm.llvm_version_info,
        llvm.get_process_triple(),
        llvm.get_host_cpu_features().flatten(),
    )
    key = sha256(b"".join([repr(machine).encode(), *map(Path.read_bytes, sources)])).hexdigest()
    folder = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("chinchon", appauthor=False)
    return Path(folder, f"master-{key[:20]}.o")


def read(module: str) -> bytes | None:
    with suppress(OSError):
        sealed = _path(module).read_bytes()
        if sha256(sealed[_SEAL:]).digest() == sealed[:_SEAL]:
            return sealed[_SEAL:]
    return None


def write(module: str, code: bytes) -> None:
    with suppress(OSError):
        path = _path(module)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(sha256(code).digest() + code)
