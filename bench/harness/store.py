"""Keeps results in a JSON file."""

import json
import os
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from .model import Result, Status


class Store:
    """Results by key, saved as each arrives, so that an interrupted run loses nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._records = self._read()

    def get(self, key: str) -> tuple[Result, str] | None:
        """A result, and when it was measured."""
        if not (record := self._records.get(key)):
            return None
        return Result(**{**record["result"], "status": Status(record["result"]["status"])}), record["measured"]

    def put(self, key: str, result: Result, measured: str | None = None) -> None:
        """Add or replace a result, keeping any that another run has saved meanwhile."""
        measured = measured or f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        self._records = self._read() | {key: {"measured": measured, "result": asdict(result)}}
        temporary = self._path.with_suffix(f".{os.getpid()}.tmp")
        temporary.write_text(json.dumps(self._records))
        temporary.replace(self._path)

    def _read(self) -> dict[str, Any]:
        return dict(json.loads(self._path.read_text())) if self._path.exists() else {}
