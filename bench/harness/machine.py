"""Describes the computer."""

import os
import platform
import subprocess
from pathlib import Path


def cpu_info(name: str) -> str:
    """A field of Linux's description of the processor, or nothing."""
    path = Path("/proc/cpuinfo")
    for line in path.read_text().splitlines() if path.exists() else []:
        key, _, value = line.partition(":")
        if key.strip() == name:
            return value.strip()
    return ""


def describe() -> str:
    """The processor, its cores and the system. Stored results are reused only where this is the same."""
    if platform.system() == "Darwin":
        processor = subprocess.check_output(["sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
    else:
        processor = cpu_info("model name") or platform.processor() or "unknown processor"
        if family := cpu_info("cpu family"):
            processor += f" (family {family}, model {cpu_info('model')})"
    for flag, name in [("avx512f", "AVX-512"), ("avx2", "AVX2")]:
        if flag in cpu_info("flags").split():
            processor += f" with {name}"
            break
    if back_end := os.environ.get("CROSSGRAIN_SIMD"):
        processor += f" (Crossgrain held to {back_end})"
    return f"{processor}, {os.cpu_count()} logical cores, {platform.system()} {platform.machine()}"


def has_avx2() -> bool:
    """Whether the AVX2 back end can run here."""
    return "avx2" in cpu_info("flags").split()
