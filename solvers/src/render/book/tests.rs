//! What holds for the pages of a book.

use crossgrain_engine::Drawing;
use crossgrain_engine::drawing::{Board, Ground, Layout, List, Sheet, Tile};

use super::Book;
use crate::render::page::{Colour, Document, Page, Paint, Text};
use crate::render::tests::{clues, extent};
use crate::render::{Length, PageSize, Renderer};

fn puzzle(side: usize, list: List) -> Drawing {
    let board = |text| Board::new(side, side, |_, _| Tile::new(text));
    let sheet = Sheet::new("Toy").list(list);
    let mut key = board("K").ring((0, 0), (1, 1));
    key.tiles[0].ground = Ground::Shaded;
    Drawing::new([sheet.clone().board(board("P")), sheet.notes("Solution").board(key)])
        .rules("Fill it.")
}

fn filled(mut book: Book, count: usize, drawing: &Drawing) -> Book {
    (0..count).for_each(|_| book.add("", drawing.clone()));
    book
}

fn renderer(paper: &str) -> Renderer {
    Renderer::new().system_fonts(false).page_size(paper.parse().unwrap())
}

fn lay_out(book: &Book, paper: &str) -> Document {
    renderer(paper).lay_out_book(book).unwrap()
}

fn refusal(book: &Book, paper: &str) -> String {
    renderer(paper).book_svg(book).unwrap_err().to_string()
}

/// All but the letters of the boards.
fn prose(page: &Page) -> String {
    let texts = page.texts.iter().map(|text| text.line.text.as_str());
    texts.filter(|text| !["P", "K"].contains(text)).collect::<Vec<_>>().join("|")
}

#[test]
fn puzzles_are_numbered_through_their_sections_and_refer_to_their_keys() {
    let mut book = Book::new().per_page(2).keys_per_page(3);
    for level in ["Easy", "Easy", "Easy", "Hard"] {
        book.add("", puzzle(4, List::new("").words(["word"])).section(level));
    }
    let pages: Vec<_> = lay_out(&book, "6x9").pages.iter().map(prose).collect();
    let expected = [
        "Toy|How to solve|Fill it.|Contents|Easy|2|Hard|4|Answers|5",
        "Easy|Toy 1|word|Toy 2|word|Answer p. 5|Answer p. 5|2",
        "Easy|Toy 3|word|Answer p. 5|3",
        "Hard|Toy 4|word|Answer p. 6|4",
        "Answers|Toy 1|Toy 2|Toy 3|Puzzle p. 2|Puzzle p. 2|Puzzle p. 3|5",
        "Answers|Toy 4|Puzzle p. 4|6",
    ];
    assert_eq!(pages, expected);

    let bare = |layout| lay_out(&book.clone().layout(layout).page_numbers(false), "6x9").pages;
    assert_eq!(prose(bare(Layout::Puzzle).last().unwrap()), "Hard|Toy 4|word");
    assert_eq!(prose(&bare(Layout::Solution)[1]), "Answers|Toy 1|Toy 2|Toy 3");
}

#[test]
fn a_makers_numbers_give_way_to_the_books_but_own_titles_stay() {
    let mut book = Book::new().per_page(2).page_numbers(false);
    for (heading, title) in [
        ("A", "Pets 1"),
        ("A", "Pets 2"),
        ("B", "Pets 1"),
        ("B", "Pets 2"),
        ("C", "Ebb"),
        ("C", "Flow"),
    ] {
        book.add(heading, Drawing::new([Sheet::new(title)]));
    }
    let pages: Vec<_> = lay_out(&book, "a5").pages.iter().map(prose).collect();
    assert_eq!(pages, ["Puzzles", "A|Pets 1|Pets 2", "B|Pets 3|Pets 4", "C|5. Ebb|6. Flow"]);
}

#[test]
fn text_never_overlaps_and_keeps_clear_of_the_edges_and_the_spine() {
    let words = List::new("Words").words(["hippopotamus", "cat", "polar bear", "yak", "emu"]);
    let hebrew = List::new("").words(["שלום", "עולם"]);
    let cases =
        [("6x9", 2, words), ("a5", 1, clues(90)), ("8.5x11", 4, clues(8)), ("4x6", 1, hebrew)];
    for (paper, per_page, list) in cases {
        let book = Book::new().per_page(per_page).gutter("0.5in".parse().unwrap());
        let document = lay_out(&filled(book, 5, &puzzle(6, list)), paper);
        let (width, height) = document.paper.size();
        for (index, page) in document.pages.iter().enumerate() {
            let (left, right) = if index % 2 == 0 { (72.0, 36.0) } else { (36.0, 72.0) };
            let boxes: Vec<_> = page.texts.iter().map(extent).collect();
            for (at, it) in boxes.iter().enumerate() {
                let context = (paper, index, &page.texts[at].line.text);
                assert!(it[0] > left - 0.5 && it[2] < width - right + 0.5, "{context:?}");
                assert!(it[1] > 35.0 && it[3] < height - 30.0, "{context:?}");
                let meets = |other: &[f32; 4]| {
                    it[0] < other[2] && other[0] < it[2] && it[1] < other[3] && other[1] < it[3]
                };
                assert!(!boxes[..at].iter().any(meets), "{context:?}");
            }
        }
    }
}

#[test]
fn clues_that_run_on_are_all_there_and_face_their_grid() {
    let mut book = Book::new();
    for count in [2, 70] {
        book.add("", puzzle(15, clues(count)));
    }
    let pages: Vec<_> = lay_out(&book, "6x9").pages.iter().map(prose).collect();
    assert_eq!(pages[2], "3");
    assert!(pages[3].starts_with("Toy 2|"), "{}", pages[3]);
    assert_eq!(pages[3..5].concat().matches("Clue").count(), 70);
}

#[test]
fn large_print_has_no_text_under_16_points_before_the_keys() {
    let book = Book::new().large_print(true).layout(Layout::Puzzle);
    let document = lay_out(&filled(book, 1, &puzzle(15, List::new("").words(["cat"; 9]))), "6x9");
    let sizes = document.pages.iter().flat_map(|page| &page.texts).map(|&Text { size, .. }| size);
    assert_eq!(sizes.reduce(f32::min), Some(16.0));
}

#[test]
fn black_and_white_has_black_rings_and_grey_tints() {
    let book = filled(Book::new(), 1, &puzzle(4, List::default()));
    let inks = |is_grey| {
        let document = renderer("a5").black_and_white(is_grey).lay_out_book(&book).unwrap();
        let ink = |paint| match paint {
            Paint::Fill(Colour(red, green, blue)) | Paint::Stroke(Colour(red, green, blue), _) => {
                [red, green, blue]
            }
        };
        let mut inks: Vec<_> = document.pages[2].shapes.iter().map(|it| ink(it.paint)).collect();
        inks.sort_unstable();
        inks.dedup();
        inks
    };
    assert_eq!(inks(false), [[0; 3], [200, 40, 40], [255, 214, 170]]);
    assert_eq!(inks(true), [[0; 3], [221; 3]]);
}

#[test]
fn what_does_not_fit_is_refused_with_what_to_change() {
    let with = |book, side| filled(book, 1, &puzzle(side, List::default()));
    for (book, advice) in [
        (
            with(Book::new().per_page(12), 15),
            "12 of these puzzles; lower the setting `per_page` to 6",
        ),
        (
            with(Book::new().keys_per_page(30), 15),
            "30 of these keys; lower the setting `keys_per_page` to 6",
        ),
        (
            with(Book::new(), 60),
            "even one of these puzzles; make smaller puzzles, or choose a larger",
        ),
        (with(Book::new().large_print(true), 20), "leave out the setting `large_print`"),
        (with(Book::new().gutter("6".parse().unwrap()), 4), "the gutter leaves too little"),
        (with(Book::new().per_page(0), 4), "`per_page` must be from 1 to 36"),
        (with(Book::new().layout(Layout::Submission), 4), "`layout=submission`"),
        (filled(Book::new(), 1, &puzzle(60, List::default()).section("Big")), "puzzles of 'Big'"),
        (Book::new(), "the book has no puzzles"),
    ] {
        let message = refusal(&book, "6x9");
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn sizes_are_read_as_people_write_them() {
    let size = |text: &str| {
        let (width, height) = text.parse::<PageSize>().ok()?.size();
        Some((width.round(), height.round()))
    };
    for text in ["6x9", "6 X 9 in", "6\"x9\"", "6×9", "152.4x228.6mm", "15.24cmx9in", "432x648pt"]
    {
        assert_eq!(size(text), Some((432.0, 648.0)), "{text}");
    }
    assert_eq!(size("A5"), Some((420.0, 595.0)));
    for text in ["", "6", "6x", "170x240", "1x1", "-6x9", "nanxinf", "6x9x2", "legal"] {
        assert_eq!(size(text), None, "{text}");
    }
    assert!(["-1", "inf", "mm"].iter().all(|text| text.parse::<Length>().is_err()));
}
