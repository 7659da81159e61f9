//! The rules of filling, on grids small enough to list every fill. Rows are parted by `/`.

use std::ops::ControlFlow;

use crossgrain::{Crossword, CrosswordSolver, Filler, Input, Options, Order, Solver, WordList};

const RING: &str = ".../.#./...";
const NONE: [&str; 0] = [];

/// `list` has a space for each line end.
fn filler(grid: &str, list: &str) -> Filler {
    let words = WordList::from_input(&Input::new("list", list.replace(' ', "\n"))).unwrap();
    Crossword::parse(&grid.replace('/', "\n")).unwrap().filler(&words)
}

/// Every fill, sorted. Both orders must list, count and start with the same ones, all valid.
#[track_caller]
fn fills(filler: &Filler) -> Vec<String> {
    let [auto, overlap] = [Order::Auto, Order::Overlap].map(|order| {
        let options = Options::new().order(order);
        let mut all = Vec::new();
        let listing = filler.for_each(&options, |fill| {
            all.push(fill);
            ControlFlow::Continue(())
        });
        assert!(listing.unwrap().complete);
        assert_eq!(filler.count(&options).unwrap().count, all.len() as u64);
        let first = filler.fill(&options).unwrap().solved();
        assert!(first.map_or(all.is_empty(), |first| all.contains(&first)));
        all.iter().for_each(|fill| assert_eq!(filler.check(fill), Ok(())));
        let mut all: Vec<String> = all.iter().map(|fill| fill.rows().join("/")).collect();
        all.sort();
        all
    });
    assert_eq!(auto, overlap);
    auto
}

fn slot_names(filler: &Filler) -> Vec<String> {
    filler.crossword().slots().iter().map(|slot| slot.name().to_string()).collect()
}

#[test]
fn crossing_entries_may_be_the_same_word_only_if_allowed() {
    let square = filler(".../.../...", "bit ice ten");
    assert_eq!(fills(&square), NONE);
    assert_eq!(fills(&square.allow_repeats(true)), ["BIT/ICE/TEN"]);
}

#[test]
fn a_typed_entry_is_used_up() {
    assert_eq!(fills(&filler("CAT/###/...", "cat")), NONE);
    assert_eq!(fills(&filler("CAT/###/...", "cat dog")), ["CAT/###/DOG"]);
    assert_eq!(fills(&filler("CAT/###/...", "cat").allow_repeats(true)), ["CAT/###/CAT"]);
    assert_eq!(fills(&filler("{CA}T#/###/...", "cat")), NONE);
}

#[test]
fn unchecked_cells_are_not_slots() {
    let ring = filler(RING, "cat cow ten win");
    assert_eq!(slot_names(&ring), ["1A", "1D", "2D", "3A"]);
    assert_eq!(fills(&ring), ["CAT/O#E/WIN", "COW/A#I/TEN"]);
}

#[test]
fn width_and_height_may_differ() {
    assert_eq!(fills(&filler("..../###./###.", "cats sun")), ["CATS/###U/###N"]);
}

#[test]
fn two_cells_make_a_slot() {
    let square = filler("../..", "at no an to");
    assert_eq!(slot_names(&square), ["1A", "1D", "2D", "3A"]);
    assert_eq!(fills(&square), ["AN/TO", "AT/NO"]);
}

#[test]
fn only_a_fully_typed_entry_stands_outside_the_list() {
    assert_eq!(fills(&filler("QZX/###/...", "cat")), ["QZX/###/CAT"]);
    assert_eq!(fills(&filler("QZ./###/...", "cat")), NONE);
    assert_eq!(fills(&filler("DOG/###/...", "cat dog;0").min_score(50)), ["DOG/###/CAT"]);
}

#[test]
fn repeats_among_typed_entries_are_only_a_warning() {
    let twice = filler("CAT/###/CAT/###/...", "cat dog");
    assert_eq!(fills(&twice), ["CAT/###/CAT/###/DOG"]);
    assert_eq!(twice.warnings(), ["grid: CAT is typed in both 1A and 2A"]);
    assert_eq!(twice.allow_repeats(true).warnings(), NONE);
}

#[test]
fn a_rebus_is_its_letters_in_both_slots() {
    let rebus = filler("{ST}../.#./..{CH}", "star stem much rich scar");
    assert_eq!(fills(&rebus), ["{ST}AR/E#I/MU{CH}", "{ST}EM/A#U/RI{CH}"]);
}

#[test]
fn a_letter_set_limits_its_cell() {
    assert_eq!(fills(&filler("[bcq][AEIOU].", "bat cot cry mat")), ["BAT", "COT"]);
    assert_eq!(fills(&filler("[Q]..", "bat")), NONE);
}

#[test]
fn the_floor_leaves_out_lower_scores() {
    let floor =
        |score| filler("CAT/.#./...", "COW;50 TEN;60 WIN;60 TOY;70 WHY;20").min_score(score);
    assert_eq!(fills(&floor(20)), ["CAT/O#E/WIN", "CAT/O#O/WHY"]);
    assert_eq!(fills(&floor(50)), ["CAT/O#E/WIN"]);
    assert_eq!(fills(&floor(51)), NONE);
    assert_eq!(floor(50).fill(&Options::new()).unwrap().solved().unwrap().score(), 170);
}

#[test]
fn a_score_of_zero_bans_a_word() {
    let row = filler("...", "cat;0 dog;1");
    assert_eq!(fills(&row), ["DOG"]);
    assert_eq!(fills(&row.min_score(0)), ["CAT", "DOG"]);
}

#[test]
fn an_untidy_list_gives_the_same_fills() {
    let list = "\u{feff}cat;60\r\n# mine\r\n\r\nCow\r\nT-en;55;a number\r\nw in;50\r\n";
    let words = WordList::from_input(&Input::new("list", list)).unwrap();
    assert_eq!(words.lexicon().find("COW").unwrap().score(), 50);
    let ring = Crossword::parse("...\n.#.\n...").unwrap().filler(&words);
    assert_eq!(fills(&ring), ["CAT/O#E/WIN", "COW/A#I/TEN"]);
}

#[test]
fn an_accent_makes_another_letter_however_it_is_encoded() {
    for list in ["año ano", "an\u{303}o ano"] {
        assert_eq!(fills(&filler(".Ñ.", list)), ["AÑO"]);
        assert_eq!(fills(&filler(".n\u{303}.", list)), ["AÑO"]);
        assert_eq!(fills(&filler(".N.", list)), ["ANO"]);
    }
}

#[test]
fn words_that_differ_only_in_an_open_cell_are_one_fill() {
    assert_eq!(fills(&filler("C.*", "cat cab cow")), ["CA*", "CO*"]);
    assert_eq!(fills(&filler("CU*", "cat cab cow")), NONE);
}

#[test]
fn a_slot_with_an_open_cell_has_no_score_and_repeats_nothing() {
    let open = filler("..*/###/.../###/..*", "cat");
    assert_eq!(fills(&open), ["CA*/###/CAT/###/CA*"]);
    assert_eq!(open.fill(&Options::new()).unwrap().solved().unwrap().score(), 50);
}

#[test]
fn a_crossing_at_an_open_cell_is_not_enforced() {
    assert_eq!(fills(&filler("C.*/##./##G", "cat dog")), ["CA*/##O/##G"]);
    assert_eq!(fills(&filler("C../##./##G", "cat dog")), NONE);
}

#[test]
fn a_run_of_open_cells_is_ignored() {
    assert_eq!(fills(&filler("****/####/...#", "cat")), ["****/####/CAT#"]);
}

#[test]
fn a_cell_in_no_slot_stays_as_it_is() {
    let lone = filler("...#.", "cat");
    assert_eq!(fills(&lone), ["CAT#."]);
    assert_eq!(
        lone.warnings(),
        ["grid: the cell at row 1, column 5 is in no slot, so it stays as it is"]
    );
}

#[test]
fn the_check_names_what_is_wrong() {
    let cases = [
        (RING, "CAT/O#E", "the answer is 3 wide and 2 high, but the puzzle is 3 wide and 3 high"),
        (RING, "CAT/O#E/W.N", "row 3, column 2 is not filled"),
        (RING, "CAT/OXE/WIN", "row 2, column 2 has X where the puzzle has #"),
        (RING, "CUT/O#E/WIN", "1A CUT is not in the word list"),
        (RING, "CAT/A#E/TEN", "CAT is in both 1A and 1D"),
        ("W..", "CAT", "row 1, column 1 has C where the puzzle has W"),
        ("[TW]..", "CAT", "row 1, column 1 has C where the puzzle has [TW]"),
        ("..", "{CA}T", "row 1, column 1 has {CA} where the puzzle has ."),
        ("...", "BAN", "1A BAN scores 0, below the floor of 1"),
        ("..*", "BA*", "no word matches 1A BA*"),
    ];
    for (grid, answer, message) in cases {
        let filler = filler(grid, "cat cow ten win ban;0");
        let fill = CrosswordSolver.read(&filler, &Input::new("answer", answer.replace('/', "\n")));
        assert_eq!(filler.check(&fill.unwrap()).unwrap_err().to_string(), message);
    }
}
