"""Uses the downloads of `cargo xtask dist` as their users would, with nothing on the PATH.

python3 packaging/check.py target/dist
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

PROGRAMS = ["ninefold", "ninefold-gui", "ninefold-arena", "ninefold-server"]
NOTICES = "LICENSE-THIRD-PARTY.txt"
ENVIRONMENT = os.environ | {"PATH": ""}

PLAY_IN_PYTHON = f"""
import importlib.metadata, ninefold
assert any(file.name == "{NOTICES}" for file in importlib.metadata.files("ninefold"))
print(ninefold.rate(ninefold.Ai("easy", seed=1).choose, rules="standard", games=2))
"""


def run(*command: str | Path) -> str:
    return subprocess.check_output(
        command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, encoding="utf-8"
    )


def fetch(url: str, body: dict[str, Any] | None = None, token: str = "") -> bytes:
    data = json.dumps(body).encode() if body else None
    request = Request(url, data, {"Authorization": f"Bearer {token}"} if token else {})
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        return bytes(response.read())


def unpack(archive: Path, into: Path) -> Path:
    shutil.unpack_archive(archive, into)
    [folder] = into.iterdir()
    return folder


def check_programs(folder: Path) -> None:
    for name in PROGRAMS:
        assert run(folder / name, "--version").startswith(name)
        assert (folder / f"man/man1/{name}.1").is_file()
        assert (folder / f"completions/{name}.bash").is_file()
    assert (folder / "manual/docs/playing.md").is_file()
    assert "SIL OPEN FONT LICENSE" in (folder / "licenses" / NOTICES).read_text("utf-8")
    game = run(folder / "ninefold", "play", "ultimate", "-x", "max", "-o", "easy", "--time", "10ms")
    assert "Max 1, Easy 0" in game


def check_server(url: str, site: Path) -> None:
    """It serves the site's files, and referees a game to its end."""
    assert fetch(url) == (site / "index.html").read_bytes()
    for file in site.rglob("*.*"):
        if file.name != "has-server.json":
            assert fetch(url + file.relative_to(site).as_posix()) == file.read_bytes(), file
    x = json.loads(fetch(url + "api/games", {"game": "ultimate", "side": "X", "name": "X"}))
    url += f"api/games/{x['id']}"
    tokens = {"X": x["token"], "O": json.loads(fetch(url + "/join", {"name": "O"}))["token"]}
    game = json.loads(fetch(url))
    while game["status"] == "playing":
        move = {"ply": len(game["moves"]), "move": game["legal"][0]}
        game = json.loads(fetch(url + "/moves", move, tokens[game["to_move"]]))
    assert game["cause"] == "played"


def check_wheel(wheel: Path, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", wheel)
    assert run(python, "-c", PLAY_IN_PYTHON).startswith("Elo")
    if sys.platform == "linux":
        # With another unwinder, an exit during a search crashes now and then.
        [library] = folder.glob("lib/*/site-packages/ninefold/_core*.so")
        assert b"libgcc_s.so" in library.read_bytes()


def check(dist: Path, work: Path) -> None:
    sums = dict(line.split()[::-1] for line in (dist / "SHA256SUMS").read_text().splitlines())
    for name, expected in sums.items():
        assert hashlib.sha256((dist / name).read_bytes()).hexdigest() == expected, name
    [wheel], [site] = dist.glob("*-abi3-*.whl"), dist.glob("*-site.zip")
    [archive] = {dist / name for name in sums} - {wheel, site}

    programs, site = unpack(archive, work / "archive"), unpack(site, work / "site")
    assert (site / NOTICES).is_file()
    check_programs(programs)
    command = [str(programs / "ninefold-server"), "--listen=127.0.0.1:0", f"--data={work}/server"]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            greeting = server.stdout.readline().decode().split()
            check_server(next(word for word in greeting if word.startswith("http")), site)
        finally:
            server.terminate()
    check_wheel(wheel, work / "python")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(sys.argv[1]).resolve(), Path(temporary))
    print("The downloads work.")
