//! puzz.link addresses. Each was encoded for these tests, from the grid beside it.

use crossgrain::Solver;
use crossgrain::unstable::{NurikabeSolver, SlitherlinkSolver, StarBattleSolver, SudokuSolver};

use super::{assert_refused, input, parse, solve};

fn link(query: &str) -> String {
    format!("https://puzz.link/p?{query}")
}

#[test]
fn each_kind_decodes_its_cells() {
    let slitherlink = parse(&SlitherlinkSolver, &link("slither/4/3/27d.hb"));
    assert_eq!(slitherlink.to_string(), "3 4\n2 2 . 3\n. . . .\n. 1 . .");
    let nurikabe = parse(&NurikabeSolver, &link("nurikabe/11/2/-10gay"));
    assert_eq!(nurikabe.clues().cells()[..4], [Some(16), None, Some(10), None]);
    let star_battle = parse(&StarBattleSolver::default(), &link("starbattle/4/4/2/augca8"));
    assert_eq!(star_battle.to_string(), "4 4 2\n1 1 2 2\n1 3 3 2\n1 3 4 2\n3 3 4 4");
    let sudoku = parse(&SudokuSolver, &link("sudoku/4/4/1h4.41h14g4h1"));
    assert_eq!(sudoku.givens().to_string(), "1004\n0410\n0140\n4001");
}

#[test]
fn an_address_is_read_from_any_site_and_as_it_is_pasted() {
    for text in [
        "http://pzv.jp/p.html?nurikabe/3/2/2j1",
        "puzz.link/p?nurikabe_edit/3/2/2j1/",
        "# From a friend\n <https://pzprxs.vercel.app/p?nurikabe/3/2/2j1>\r\n",
        "https://puzzles.example/p?type=player&nurikabe/3/2/2j1&source=mail",
        "https://puzz.link/p?nurikabe%2F3%2F2%2F2j1",
    ] {
        assert_eq!(parse(&NurikabeSolver, text).to_string(), "2 3\n2 . .\n. . 1", "{text}");
    }
}

#[test]
fn several_sudoku_addresses_are_a_batch() {
    let address = link("sudoku/4/4/1h4g41h14g4h1");
    assert!(SudokuSolver.split(&input(&address)).is_none());
    let parts = SudokuSolver.split(&input(&format!("{address}\n\n{address}"))).unwrap();
    let answers = parts.iter().map(|it| solve(&SudokuSolver, str::from_utf8(it.bytes()).unwrap()));
    assert!(answers.map(|answer| answer.len()).eq([17, 17]));
}

#[test]
fn a_damaged_address_or_a_variant_is_refused() {
    let cases = [
        ("nurikabe/3/2/2i", "the address ends before its grid does"),
        ("nurikabe/3/2/2j11", "the address goes on after its grid is full"),
        ("nurikabe/3/2/2j!", "the cells of the address are damaged at '!'"),
        ("nurikabe/3/2/2j-1", "the cells of the address are damaged at '-'"),
        ("nurikabe/3/2/2j.", "row 2, column 3 has ?, but every island needs its size"),
        ("nurikabe/3/99999/2", "a side is from 1 to 500 cells, not '99999'"),
        ("nurikabe/v:/3/2/2j1", "the address is of a variant"),
        ("nurikabe", "expected an address that ends in ?KIND/COLUMNS/ROWS/CELLS"),
        ("lits/3/2/00", "the address is of the kind 'lits', not nurikabe"),
        ("pzprv3/nurikabe/3/2/2", "the address holds a saved game"),
    ];
    for (query, cause) in cases {
        assert_refused(&NurikabeSolver, &[(&link(query), &format!("f:1: {cause}"))]);
    }
    let two = [link("slither/1/1/g"), link("slither/1/1/g")].join("\n");
    let full = link("slither/f/1/1/g");
    let cases =
        [(&*two, "f: it has 2 addresses, not one"), (&full, "f:1: the address is of a variant")];
    assert_refused(&SlitherlinkSolver, &cases);
    assert_refused(
        &StarBattleSolver::default(),
        &[(&link("starbattle/4/4/1/94"), "f:1: the address ends")],
    );
    assert_refused(&SudokuSolver, &[(&link("sudoku/4/4/5u"), "f:1: row 1, column 1 has 5")]);
}
