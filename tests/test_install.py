"""A plain install, outside the checkout, on this Python and beside Rasa."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from conftest import ROOT, museum_bot

UV = [sys.executable, "-m", "uv"]
CLEAN = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}


def run(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, env=CLEAN, **options)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """The working tree as a git repository, and as a wheel."""
    folder = tmp_path_factory.mktemp("sources")
    copy = folder / "copy"
    shutil.copytree(
        ROOT / "rasa_pal_nlg", copy / "rasa_pal_nlg", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *step, cwd=copy)
    run(*UV, "build", "--wheel", "--quiet", "--out-dir", folder, copy)
    return {"wheel": next(folder.glob("*.whl")), "git": f"git+{copy.as_uri()}"}


@pytest.mark.slow
def test_the_wheel_names_and_ships_the_licence(sources):
    with zipfile.ZipFile(sources["wheel"]) as wheel:
        files = {name.rpartition("/")[2]: name for name in wheel.namelist() if "dist-info" in name}
        assert "License: Apache-2.0" in wheel.read(files["METADATA"]).decode().splitlines()
        assert wheel.read(files["LICENSE"]) == (ROOT / "LICENSE").read_bytes()


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("beside_rasa", [False, True])
@pytest.mark.slow
def test_a_plain_install_generates_without_torch(
    request, sources, tmp_path, engine, source, beside_rasa
):
    python = request.getfixturevalue("rasa").with_name("python") if beside_rasa else sys.executable
    run(*UV, "venv", "--quiet", "--seed", "--python", python, tmp_path / "env")
    pip = [tmp_path / "env/bin/python", "-m", "pip"]
    if beside_rasa:
        run(*UV, "pip", "install", "--quiet", "--python", pip[0], "rasa==3.6.21")
    before = set(run(*pip, "freeze").splitlines())
    run(*pip, "install", "--quiet", "--no-compile", sources[source], cwd=tmp_path)
    after = set(run(*pip, "freeze").splitlines())
    assert before <= after
    assert not [line for line in after if line.startswith(("torch", "transformers"))]
    assert "No broken requirements" in run(*pip, "check")
    top = next(tmp_path.glob("env/lib/*/site-packages/rasa_pal_nlg-*/top_level.txt"))
    assert top.read_text().split() == ["rasa_pal_nlg"]
    museum_bot(tmp_path / "bot")
    said = run(
        tmp_path / "env/bin/rasa-pal",
        "say",
        "bot",
        "--json",
        "--seed",
        "0",
        "--act",
        "inform",
        "--sentiment",
        "positive",  # with no tone, the fact would go out as written
        "When does the whale room close?",
        cwd=tmp_path,
    )
    assert '"source": "pal"' in said
    assert "5 pm" in said
    shutil.rmtree(tmp_path / "env")
