"""The `sudoku` crate has no command, and is under the AGPL: a program around it is made outside the project."""

from pathlib import Path

VERSION = "0.8.0"
NAME = "prove-sudoku"

MANIFEST = f"""\
[package]
name = "{NAME}"
edition = "2021"

[dependencies]
sudoku = "={VERSION}"

[workspace]
"""

MAIN = """\
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("name a file")?)?;
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    for line in text.lines() {
        let mut found = [[0; 81]; 2];
        let count = sudoku::Sudoku::from_str_line(line)?.solutions_up_to_buffer(&mut found, 2);
        writeln!(out, "{count} {}", std::str::from_utf8(&found[0].map(|digit| b'0' + digit))?)?;
    }
    Ok(out.flush()?)
}
"""


def write(folder: Path) -> None:
    """Leave files that are already right alone, so that Cargo builds nothing again."""
    for path, text in [(folder / "Cargo.toml", MANIFEST), (folder / "src" / "main.rs", MAIN)]:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_text() != text:
            path.write_text(text)
