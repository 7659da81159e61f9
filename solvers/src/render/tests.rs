//! What holds for laid-out pages, in any format.

use crossgrain_engine::Drawing;
use crossgrain_engine::drawing::{Board, Flow, Ground, List, Mark, Sheet, Tile};

use super::page::{Document, Page, Segment, Text};
use super::{PageSize, Paper, Renderer};

fn renderer() -> Renderer {
    Renderer::new().system_fonts(false)
}

fn lay_out(sheet: Sheet) -> Document {
    renderer().lay_out(&Drawing::new([sheet])).unwrap()
}

pub(super) fn clues(count: usize) -> List {
    let clue = |number: usize| format!("Clue{}", " that goes on".repeat(number % 4));
    (1..=count).fold(List::new("Across"), |list, number| list.item(number, clue(number)))
}

fn blank(width: usize, height: usize) -> Board {
    Board::new(width, height, |_, _| Tile::new(""))
}

fn texts(document: &Document) -> impl Iterator<Item = &str> {
    document.pages.iter().flat_map(|page| &page.texts).map(|text| text.line.text.as_str())
}

/// Left, top, right and bottom.
pub(super) fn extent(Text { line, at: (x, y), size, .. }: &Text) -> [f32; 4] {
    [*x, y - size * 0.73, x + line.width * size, y + size * 0.2]
}

fn assert_legible(page: &Page, paper: Paper) {
    const SLACK: f32 = 0.5;
    let area = PageSize::from(paper).within_margins();
    for (index, text) in page.texts.iter().enumerate() {
        let ([left, top, right, bottom], words) = (extent(text), &text.line.text);
        assert!(left + SLACK > area.left && right < area.left + area.width + SLACK, "{words}");
        assert!(top + SLACK > area.top && bottom < area.bottom + SLACK, "{words}");
        for other in &page.texts[..index] {
            let [other_left, other_top, other_right, other_bottom] = extent(other);
            let is_apart = right <= other_left
                || other_right <= left
                || bottom <= other_top
                || other_bottom <= top;
            assert!(is_apart, "'{words}' is over '{}'", other.line.text);
        }
    }
}

#[test]
fn every_item_is_printed_once_in_order_and_in_the_clear() {
    for (width, height, count) in
        [(5, 5, 10), (15, 15, 78), (21, 21, 140), (3, 60, 9), (60, 3, 700)]
    {
        for flow in [Flow::Columns, Flow::Lines, Flow::DoubleSpaced] {
            for paper in [Paper::A4, Paper::Letter] {
                let board = Board::new(width, height, |_, _| Tile::new("W"));
                let sheet = Sheet::new("Title").board(board).list(clues(count)).flow(flow);
                let document = renderer().paper(paper).lay_out(&Drawing::new([sheet])).unwrap();
                let labels: Vec<usize> = texts(&document).flat_map(str::parse).collect();
                assert_eq!(labels, Vec::from_iter(1..=count));
                document.pages.iter().for_each(|page| assert_legible(page, paper));
            }
        }
    }
}

#[test]
fn pages_are_numbered_through_the_drawing_and_clear_of_a_long_footer() {
    let sheet = Sheet::new("").footer("Small print ".repeat(30)).page_numbers(true);
    let mirrored = sheet.clone().board(blank(3, 3).right_to_left(true));
    let drawing = Drawing::new([mirrored, sheet.list(clues(80)).flow(Flow::DoubleSpaced)]);
    let pages = renderer().lay_out(&drawing).unwrap().pages;
    assert!(pages.len() > 2);
    for (page, number) in pages.iter().zip(1..) {
        let [footer, label] = &page.footer[..] else { panic!("page {number} lacks one") };
        assert_eq!(label.line.text, format!("Page {number} of {}", pages.len()));
        let (left, right) = if number == 1 { (label, footer) } else { (footer, label) };
        assert!(extent(left)[2] < extent(right)[0]);
    }
}

#[test]
fn a_daily_crossword_takes_one_page() {
    let sheet = Sheet::new("Title").subtitle("Author").board(blank(15, 15));
    assert_eq!(lay_out(sheet.list(clues(39)).list(clues(39))).pages.len(), 1);
}

#[test]
fn text_longer_than_a_line_or_a_page_loses_nothing() {
    let (word, prose) = ("x".repeat(400), "xx xxx ".repeat(2000));
    let list = List::new("").answered(1, &prose, &word);
    let document = lay_out(Sheet::new(&word).notes(&prose).board(blank(9, 9)).list(list));
    assert_eq!(texts(&document).collect::<String>().matches('x').count(), 20_800);
    document.pages.iter().for_each(|page| assert_legible(page, Paper::A4));
}

#[test]
fn a_rebus_and_split_sums_stay_inside_their_tiles() {
    let split = Tile::new("").ground(Ground::Block).halves(45, 17);
    let tiles = [Tile::new("HEARTBREAK").number(120), Tile::new("W"), split];
    let document = lay_out(Sheet::new("").board(Board::new(3, 1, |_, col| tiles[col].clone())));
    assert_eq!(texts(&document).collect::<Vec<_>>(), ["120", "HEARTBREAK", "W", "45", "17"]);
    assert_legible(&document.pages[0], Paper::A4);
}

#[test]
fn latin_greek_and_cyrillic_need_no_other_font() {
    let title = "Œuvre Ñandú Ğışß Việt – Σταυρόλεξο – Кроссворд ЁЙЇЂ";
    assert!(renderer().svg(&Drawing::new([Sheet::new(title).notes(title)])).is_ok());
}

#[test]
fn right_to_left_words_are_reversed_within_a_line() {
    let document = lay_out(Sheet::new("a אב"));
    let hebrew = document.pages[0].texts[0].line.runs.last().unwrap();
    let shown = hebrew.glyphs.iter().map(|glyph| &hebrew.text[glyph.cluster.clone()]);
    assert_eq!(shown.collect::<Vec<_>>(), ["ב", "א"]);
}

#[test]
fn what_cannot_be_drawn_is_an_error() {
    let error = |sheet| renderer().svg(&Drawing::new([sheet])).unwrap_err().to_string();
    assert!(error(Sheet::new("a 字")).starts_with("no font has '字' (U+5B57)"));
    assert!(error(Sheet::new("").board(blank(501, 500))).contains("501x500 is too large"));
    assert!(error(Sheet::new("").board(blank(0, 3))).contains("tiles missing"));
}

#[test]
fn markup_stays_text_in_svg() {
    let svg = renderer().svg(&Drawing::new([Sheet::new("<b>&\"'\u{1}]]>")])).unwrap();
    let parsed = roxmltree::Document::parse(&svg).unwrap();
    for tag in ["title", "text"] {
        let element = parsed.descendants().find(|node| node.has_tag_name(tag)).unwrap();
        assert_eq!(element.text(), Some("<b>&\"' ]]>"));
    }
}

/// The number of separate lines and figures in each shape of the board, in the order of painting.
fn strokes(board: Board) -> Vec<usize> {
    let is_start = |segment: &&Segment| matches!(segment, Segment::Move(_));
    let shapes = &lay_out(Sheet::new("").board(board)).pages[0].shapes;
    shapes.iter().map(|shape| shape.path.0.iter().filter(is_start).count()).collect()
}

#[test]
fn regions_dots_lines_and_marks_are_painted() {
    // Four rules and eight sides of the outline, and then eight sides round an L.
    assert_eq!(strokes(blank(2, 2).regions([vec![(0, 0), (0, 1), (1, 0), (7, 7)]])), [4, 8, 8]);
    let lined = blank(2, 2).dotted().lines_along([[(0, 0), (0, 2)]]);
    assert_eq!(strokes(lined.lines_through([[(0, 0), (1, 0)]])), [9, 2]);
    let marks = [Mark::Star, Mark::Dot, Mark::Disc, Mark::Circle, Mark::Cross];
    let marked = Board::new(5, 1, |_, col| Tile::default().mark(marks[col]));
    // After the rules and the outline: three solid marks, a hollow one, and a ring and two strokes.
    assert_eq!(strokes(marked), [4, 12, 3, 1, 3]);
}

#[test]
fn the_label_of_a_cage_is_clear_of_the_digit_in_its_tile() {
    let board = Board::new(25, 25, |_, _| Tile::new(25)).cage(vec![(1, 0), (0, 0)], 325);
    let document = lay_out(Sheet::new("").board(board.cage(Vec::new(), "none")));
    assert_eq!(texts(&document).filter(|&text| text != "25").collect::<Vec<_>>(), ["325"]);
    assert_legible(&document.pages[0], Paper::A4);
}
