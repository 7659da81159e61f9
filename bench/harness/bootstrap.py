"""Moves the process into a virtual environment that holds the harness's packages."""

import os
import subprocess
import sys
import venv
from pathlib import Path

from .paths import BENCH, OUTPUT


def enter_environment() -> None:
    """Return if already inside the environment; otherwise bring it up to date and start again there."""
    folder = OUTPUT / "venv"
    if Path(sys.prefix).resolve() == folder.resolve():
        return
    python = folder / "bin" / "python"
    wanted, installed = BENCH / "requirements.txt", folder / "requirements.txt"
    if not python.exists():
        venv.create(folder, with_pip=True, clear=True)
    if not installed.exists() or installed.read_text() != wanted.read_text():
        if subprocess.run([python, "-m", "pip", "install", "--quiet", "-r", wanted], stdout=sys.stderr).returncode:
            sys.exit(f"Could not install the packages in {wanted}")
        installed.write_text(wanted.read_text())
    os.execv(python, [str(python), *sys.argv])
