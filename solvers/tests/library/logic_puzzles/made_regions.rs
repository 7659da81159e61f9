//! Making, grading and hinting at Star Battle, Nurikabe and killer sudoku.

use std::collections::HashSet;
use std::ops::ControlFlow;

use crossgrain::Difficulty::{Easy, Expert, Hard, Medium};
use crossgrain::unstable::{KillerSolver, NurikabeSolver, StarBattleSolver};
use crossgrain::{Advice, Brief, Error, FileSystem, Generator, Made, Options, Tutor};

use super::{count, input, parse};

const STAR_BATTLE: &str = "ABBBB\nAACCB\nACCCD\nCCCEE\nCCCEE";
const NURIKABE: &str = ". 1 . . .\n. . 5 . .\n. . . . .\n2 . . . .\n. . . . 1";
const KILLER: &str = "9 . . 4\n5 . 7 .\n6 4 . .\n. . 5 .\n\nAAAB\nCCDB\nEFDD\nEFGG";

fn make<G: Generator>(kind: &G, brief: Brief, copies: usize) -> Result<Vec<Made<G>>, Error> {
    let mut all = Vec::new();
    brief.make(kind, copies, &Options::new().threads(1), |made| {
        all.push(made);
        ControlFlow::Continue(())
    })?;
    Ok(all)
}

fn assert_makes<G: Generator>(kind: &G, brief: Brief) {
    let mut texts = HashSet::new();
    for made in make(kind, brief, 2).unwrap() {
        let text = kind.write_puzzle(&made.puzzle);
        let puzzle = parse(kind, &text);
        assert_eq!(kind.warnings(&puzzle), [""; 0], "{text}");
        assert_eq!(count(&kind.plan(&puzzle).unwrap()), 1, "{text}");
        kind.verify(&puzzle, &made.answer).unwrap();
        assert_eq!(kind.grade(&puzzle, &Options::new()).unwrap(), Ok(made.grade), "{text}");
        assert_eq!(made.grade.level, brief.difficulty);
        texts.insert(text);
    }
    assert_eq!(texts.len(), 2);
}

/// Each piece of advice, as the cells that it fills or finds wrong, and the names of its rules.
fn advice<T: Tutor>(
    kind: &T,
    text: &str,
    progress: Option<&str>,
) -> Vec<(Vec<String>, Vec<String>)> {
    let (puzzle, mut all) = (parse(kind, text), Vec::new());
    let progress = progress.map(|it| kind.read_progress(&puzzle, &input(it)).unwrap());
    let ended =
        kind.advise(&puzzle, &progress.unwrap_or_default(), &Options::new(), |advice, sheet| {
            assert!(kind.draw_worksheet(&puzzle, sheet).is_some());
            let (cells, prefix) = match advice {
                Advice::Mistakes(cells) => (cells, "wrong: "),
                Advice::Next(hint) => (&hint.conclusions, ""),
                _ => unreachable!(),
            };
            let facts =
                cells.iter().map(|&(cell, value)| kind.describe(&puzzle, cell.index(), value));
            let facts = facts.map(|fact| format!("{prefix}{}", fact.unwrap())).collect();
            all.push((facts, sheet.rules().map(|(name, _)| name.to_owned()).collect()));
            ControlFlow::Continue(())
        });
    ended.unwrap().unwrap();
    all
}

#[test]
fn star_battles_are_made() {
    for (side, level) in [(5, Easy), (6, Medium), (9, Hard)] {
        assert_makes(&StarBattleSolver::default(), Brief::new(side, side).difficulty(level));
    }
}

#[test]
fn nurikabes_are_made() {
    for level in [Easy, Medium, Hard] {
        assert_makes(&NurikabeSolver, Brief::new(6, 5).difficulty(level));
    }
}

#[test]
fn killers_are_made() {
    for (side, level) in [(4, Easy), (6, Medium), (6, Hard), (6, Expert)] {
        assert_makes(&KillerSolver, Brief::new(side, side).difficulty(level));
    }
}

#[test]
fn the_setting_gives_the_number_of_stars() {
    let (usual, brief) = (StarBattleSolver::default(), Brief::new(9, 9).difficulty(Easy));
    let with_stars = |stars: usize| {
        let settings = serde_json::from_value(serde_json::json!({ "stars": stars })).unwrap();
        usual.prepare(&settings, &FileSystem).unwrap().unwrap()
    };
    assert_eq!(make(&usual, brief, 1).unwrap()[0].puzzle.stars(), 2);
    assert_eq!(make(&with_stars(1), brief, 1).unwrap()[0].puzzle.stars(), 1);
    assert_cannot_make(&with_stars(3), brief, "at most 2 stars");
}

fn assert_cannot_make<G: Generator>(kind: &G, brief: Brief, cause: &str) {
    let message = make(kind, brief, 1).err().expect("it is refused").to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn what_cannot_be_made_is_refused() {
    let stars = StarBattleSolver::default();
    assert_cannot_make(&stars, Brief::new(6, 7), "a square of 5 to 14");
    assert_cannot_make(&stars, Brief::new(5, 5).difficulty(Hard), "medium at most");
    assert_cannot_make(&stars, stars.usual().symmetric(true), "no symmetry");
    assert_cannot_make(&NurikabeSolver, Brief::new(2, 9), "cells a side");
    assert_cannot_make(&NurikabeSolver, Brief::new(6, 6).symmetric(true), "no symmetry");
    assert_cannot_make(&KillerSolver, Brief::new(7, 7), "4x4, 6x6, 8x8 or 9x9");
    assert_cannot_make(&KillerSolver, Brief::new(4, 4).difficulty(Medium), "always easy");
    assert_cannot_make(&KillerSolver, Brief::new(6, 6).symmetric(true), "no symmetry");
}

#[test]
fn hints_fill_each_open_cell_once() {
    let filled = |all: Vec<(Vec<String>, _)>| all.iter().map(|it| it.0.len()).sum::<usize>();
    assert_eq!(filled(advice(&StarBattleSolver::default(), STAR_BATTLE, None)), 25);
    assert_eq!(filled(advice(&KillerSolver, KILLER, None)), 16);
    for made in make(&NurikabeSolver, Brief::new(6, 6).difficulty(Hard), 4).unwrap() {
        let open = made.puzzle.clues().cells().iter().filter(|it| it.is_none()).count();
        assert_eq!(filled(advice(&NurikabeSolver, &made.puzzle.to_string(), None)), open);
    }
}

#[test]
fn a_nurikabes_hints_go_on_past_a_step_that_takes_a_search() {
    let text = "7 7\n\
                . . . 4 . . .\n\
                . . . . 1 . .\n\
                . . . 5 . . 3\n\
                . . . . . . .\n\
                . . . . . . .\n\
                . . . . . 3 .\n\
                . 2 . . . . .";
    let (puzzle, mut filled, mut searches) = (parse(&NurikabeSolver, text), 0, 0);
    let ended = NurikabeSolver.advise(&puzzle, &[], &Options::new(), |advice, _| {
        let Advice::Next(hint) = advice else { panic!("{advice:?}") };
        filled += hint.conclusions.len();
        searches += usize::from(hint.needs_search);
        ControlFlow::Continue(())
    });
    assert_eq!((ended, filled), (Ok(Ok(())), text.matches('.').count()));
    assert!(searches > 0);
}

#[test]
fn a_nurikabe_hint_names_its_island() {
    let (facts, rules) = advice(&NurikabeSolver, NURIKABE, None).swap_remove(0);
    assert_eq!(rules, ["the island of 1 at row 1, column 2"]);
    assert_eq!(
        facts,
        ["1, column 1", "1, column 3", "2, column 2"].map(|it| format!("row {it} is sea"))
    );
}

#[test]
fn mistakes_in_progress_are_found() {
    let stars = advice(
        &StarBattleSolver::default(),
        STAR_BATTLE,
        Some(".....\n.....\n....o\n.....\n....."),
    );
    assert_eq!(stars[0].0, ["wrong: row 3, column 5 has no star"]);
    let sea = advice(&NurikabeSolver, NURIKABE, Some(&NURIKABE.replacen(". 1 .", "o 1 x", 1)));
    assert_eq!(sea[0].0, ["wrong: row 1, column 1 is land"]);
    let digits = advice(&KillerSolver, KILLER, Some("1...\n....\n....\n...."));
    assert_eq!(digits[0].0, ["wrong: row 1, column 1 is 1"]);
    let killer = parse(&KillerSolver, KILLER);
    for progress in ["5...\n....\n....\n....", "...\n...\n..."] {
        assert!(KillerSolver.read_progress(&killer, &input(progress)).is_err());
    }
}
