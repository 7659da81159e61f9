//! Telling a file of several puzzles from one puzzle with blank lines in it.

use std::sync::Arc;

use crossgrain::unstable::CodewordSolver;
use crossgrain::{CodewordSettings, InMemory, Input, Solver, registry};
use serde_json::Map;

/// The line of each puzzle, or none if the file is read as one puzzle.
fn starts(kind: &str, text: &str) -> Result<Vec<usize>, String> {
    let (registry, input) = (registry(), Input::new("f", text));
    let kind = registry.get(kind).unwrap();
    let lines = kind.load_batch(&input, Map::new()).and_then(|batch| match batch {
        Some(batch) => Ok(batch.puzzles().map(|(line, _)| line).collect()),
        None => kind.load(&input, Map::new()).map(|_| Vec::new()),
    });
    lines.map_err(|error| error.to_string())
}

#[test]
fn kakuros_are_parted_only_where_no_run_crosses() {
    let one = "# 4\\ 3\\\n\\3 . .\n\\4 . .\n";
    let starts = |text: &str| starts("kakuro", text);
    assert_eq!(starts(&format!("// First\n\n{one}\n\n# The second\n{one}")), Ok(vec![3, 9]));
    for text in [
        one.replace('\n', "\n\n"),
        format!("{one}{one}"),
        format!("{one}\n\\5 . .\n\\9 . .\n"),
        format!("{one}\n# # #\n# # #\n"),
    ] {
        assert_eq!(starts(&text), Ok(vec![]), "{text}");
    }
    let error = starts(&format!("{one}\n{}", one.replace("\\4 .", "\\4 ?"))).unwrap_err();
    assert!(error.starts_with("f:7: cell 2"), "{error}");
}

#[test]
fn a_nonogram_ends_with_its_clues_or_its_goal() {
    let one = "width 1\nheight 1\n\nrows\n1\n\ncolumns\n1\n";
    let starts = |text: &str| starts("nonogram", text);
    assert_eq!(
        starts(&format!("{one}goal \"1\"\ntitle \"Dot\"\n{one}\n{one}")),
        Ok(vec![1, 10, 20])
    );
    assert_eq!(starts("rows\n1\n\ncolumns\n1\n\nwidth 1\nheight 1\n"), Ok(vec![]));
    let error = starts(&format!("{one}title \"Dot\"\n").repeat(2)).unwrap_err();
    assert!(error.starts_with("f:13: 'rows' is here again"), "{error}");
    let error = starts(&format!("{one}rows\n1\n")).unwrap_err();
    assert!(error.starts_with("f:9: it has no line 'columns'"), "{error}");
}

#[test]
fn a_codeword_ends_with_its_letters_unless_it_is_large() {
    let small = "1 2 1\n# # 3\n# # 4\n";
    let grid = |rows, columns| ("1 ".repeat(columns) + "\n").repeat(rows);
    let starts = |text: &str| starts("codeword", text);
    assert_eq!(starts(&format!("{small}\n3=I\n\n{small}3=O\n")), Ok(vec![1, 7]));
    assert_eq!(starts(&(grid(13, 15) + "\n").repeat(2)), Ok(vec![1, 15]));
    for text in [
        format!("{small}\n3=I\n\n1=D\n"),
        format!("3=I\n\n{small}"),
        format!("{small}\n{small}\n3=I\n"),
        format!("{small}\n3=I\n\n{small}"),
        "1 2 1\n1=D\n\n# # 3\n3=I\n".to_owned(),
        (grid(13, 26) + "\n").repeat(2),
    ] {
        assert_eq!(starts(&text), Ok(vec![]), "{text}");
    }
}

#[test]
fn a_comment_may_stand_apart_from_sized_grids() {
    assert_eq!(
        starts("slitherlink", "// Two loops\n\n2 2\n3 3\n. .\n\n2 2\n. .\n3 3\n"),
        Ok(vec![3, 7])
    );
}

#[test]
fn a_codewords_settings_keep_their_list_until_they_are_changed() {
    let mut settings = CodewordSettings::default();
    for (name, content, found) in [("a", "dad", "DAD"), ("a", "eye", "DAD"), ("b", "pop", "POP")] {
        let files = InMemory::new().with(name, Input::new(name, content));
        let input = Input::new("f", "1 2 1").with_resolver(Arc::new(files));
        settings.words = vec![name.to_owned()];
        let puzzle = CodewordSolver.parse(&input, &settings).unwrap();
        assert_eq!(super::first(&CodewordSolver, &puzzle).unwrap().to_string(), found);
    }
}
