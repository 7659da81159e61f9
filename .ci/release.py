"""Runs the release workflow's own steps for Linux on x86-64, in a fresh clone of what is committed.

It builds unoptimised and beside the tests' build, so that the dependencies are not compiled again.
"""

import os
import subprocess
import tempfile
import venv
from pathlib import Path
from typing import Any

import yaml

CHECKOUT = Path(__file__).resolve().parents[1]
TARGET = "x86_64-unknown-linux-gnu"

# `.ci/run` has a step of its own for this.
DONE_ELSEWHERE = "Test the crates"
# These only fetch the code and Python, and keep the results.
PLUMBING = ("actions/checkout@", "actions/setup-python@", "actions/upload-artifact@")


def script(step: dict[str, Any]) -> str:
    """What a step runs. On GitHub, maturin's action runs the same command in a container."""
    if step.get("name") == DONE_ELSEWHERE or step.get("uses", "").startswith(PLUMBING):
        return ""
    if "run" in step:
        return str(step["run"])
    if not step["uses"].startswith("PyO3/maturin-action@"):
        raise SystemExit(f"There is no way to run {step['uses']} here.")
    version, arguments = (
        step["with"]["maturin-version"].removeprefix("v"),
        step["with"]["args"],
    )
    return f"pip install maturin=={version}\nmaturin build {arguments.replace('${{ env.PROFILE }}', '$PROFILE')}"


def main() -> None:
    """Fail at the first step that does."""
    with tempfile.TemporaryDirectory() as scratch:
        clone, tools = Path(scratch, "clone"), Path(scratch, "venv")
        subprocess.run(["git", "clone", "--quiet", CHECKOUT, clone], check=True)
        # Some of the package's tests use published puzzles, if these are beside the checkout.
        Path(scratch, "shared").symlink_to(CHECKOUT.parent / "shared")
        # The workspace optimises the engine even for this profile. Only `cargo install --path cli` reads this file.
        (config := clone / "cli/.cargo/config.toml").parent.mkdir()
        config.write_text("profile.dev.package.crossgrain-engine.opt-level = 0\n")
        venv.create(tools, with_pip=True)
        environment = os.environ | {
            "PATH": f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "NAME": f"crossgrain-{TARGET}",
            "TARGET": TARGET,
            "RUNNER_OS": "Linux",
            "PROFILE": "dev",
            "CARGO_TARGET_DIR": str(CHECKOUT / "target"),
            "PIP_CONSTRAINT": str(clone / ".ci/requirements.txt"),
            "PIP_QUIET": "1",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }
        workflow = yaml.safe_load((clone / ".github/workflows/release.yml").read_text())
        for step in workflow["jobs"]["build"]["steps"]:
            if commands := script(step):
                print(f"-- {step['name']}", flush=True)
                subprocess.run(
                    ["bash", "-eo", "pipefail", "-c", commands],
                    cwd=clone,
                    env=environment,
                    check=True,
                )


if __name__ == "__main__":
    main()
