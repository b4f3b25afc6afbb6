import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playouts import random_game

import ninefold

PACKAGE = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["../../docs/python.md", "README.md"])
def test_the_examples_of_a_page_run(
    page: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    """They run in order, as one program. A block of text right after one is what it prints."""
    text = (PACKAGE / page).read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", text, re.DOTALL)
    assert examples
    monkeypatch.chdir(tmp_path)
    names: dict[str, object] = {}
    for code, output in examples:
        exec(code, names)  # noqa: S102 - the page is ours
        printed = capsys.readouterr().out
        assert not output or printed == output


def test_the_example_of_the_docstring_runs() -> None:
    failed, attempted = doctest.testmod(ninefold)
    assert failed == 0 < attempted


def test_dask_gives_the_labels_of_one_process(tmp_path: Path) -> None:
    positions = [p for r in ninefold.RULES for p in random_game(ninefold.Ultimate(r), 0).positions]
    (tmp_path / "positions.txt").write_text("".join(f"{it.text()}\n" for it in positions))
    script = PACKAGE / "examples" / "label_with_dask.py"
    arguments = ["positions.txt", "labels", "--nodes=2000", "--workers=2", "--block=1KiB"]
    subprocess.run([sys.executable, script, *arguments], cwd=tmp_path, check=True)

    parts = sorted((tmp_path / "labels").iterdir())
    assert len(parts) > 10
    rows = [json.loads(line) for part in parts for line in part.read_text().splitlines()]
    assert [(row["position"], row["best_move"], row["chance"]) for row in rows] == [
        (it.position.text(), it.best_move and str(it.best_move), it.score.chance)
        for it in ninefold.search_many(positions, nodes=2_000)
    ]
