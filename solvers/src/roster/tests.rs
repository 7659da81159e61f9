use proptest::prelude::*;

use super::*;
use crate::text::fold;

fn read(content: &str) -> Result<Roster, String> {
    Roster::from_input(&Input::new("list", content)).map_err(|error| error.to_string())
}

/// `spelling` or `spelling=clue` for each entry, parted by slashes.
fn entries(roster: &Roster) -> String {
    let describe = |entry: &Entry| match entry.clue() {
        Some(clue) => format!("{}={clue}", entry.spelling()),
        None => entry.spelling().to_owned(),
    };
    roster.entries().iter().map(describe).collect::<Vec<_>>().join("/")
}

fn assert_read_quietly(content: &str, expected: &str) {
    let roster = read(content).unwrap();
    assert_eq!((&*entries(&roster), roster.warnings()), (expected, &[][..]), "{content:?}");
}

#[test]
fn words_may_be_listed_in_any_usual_way() {
    let forms = [
        "\u{feff}cat\r\n\r\n polar\u{a0} bear \r\nT-Rex",
        "# Week 3\ncat\n// hard\npolar bear\nT-Rex\n,,\n",
        "cat, polar bear, T-Rex",
        "cat,polar bear,\nT-Rex,",
        "cat, polar bear, and T-Rex.",
        "\"cat\",\"polar bear\",\"T-Rex\"",
        "cat; polar bear; T-Rex;",
        "cat，polar bear、T-Rex",
        "cat\tpolar bear\tT-Rex",
        "cat     polar bear     T-Rex",
        "\tcat\t\n\tpolar bear\t\n\tT-Rex\t",
        ";cat;\n;polar bear;\n;T-Rex;",
        "1. cat\n2.polar bear\n10) T-Rex",
        "(1) cat\n#2 polar bear\n3.- T-Rex",
        "1 cat\n2 polar bear\n4 T-Rex",
        "1-cat\n2 - polar bear\n3\tT-Rex",
        "1,cat\n2,polar bear\n3,T-Rex",
        "1.1. cat\n２．polar bear\n③T-Rex",
        "a. cat\nb. polar bear\nc) T-Rex",
        "III. cat\nIV. polar bear\nV. T-Rex",
        "1. cat 2. polar bear, 3. T-Rex",
        "1.\tcat\t2.\tpolar bear\n3.\tT-Rex",
        "• cat\n-polar bear\n* **T-Rex**",
        "\u{f0b7}\tcat\no\tpolar bear\n- [ ] T-Rex",
        "✔\u{fe0f} cat • polar bear • T-Rex",
    ];
    for form in forms {
        assert_read_quietly(form, "cat/polar bear/T-Rex");
    }
}

#[test]
fn clues_may_follow_in_any_usual_way() {
    let forms = [
        "cat;Purrs, naps; hunts\nhen\nsea lion ; It barks: \"Arf\"",
        "1. cat\tPurrs, naps; hunts\n2. hen\t\n3. sea lion\t\"It barks: \"\"Arf\"\"\"",
        "cat - Purrs, naps; hunts\nhen\nsea lion - It barks: \"Arf\"",
        "cat: Purrs, naps; hunts\nhen:\nsea lion: It barks: \"Arf\"",
        "cat;\"Purrs,\nnaps; hunts\"\nhen;\nsea lion = It barks: \"Arf\"",
        "| cat | Purrs, naps; hunts |\n| hen | |\n| sea lion | It barks: \"Arf\" |",
    ];
    for form in forms {
        assert_read_quietly(form, "cat=Purrs, naps; hunts/hen/sea lion=It barks: \"Arf\"");
    }
}

#[test]
fn what_only_looks_like_a_mark_is_kept() {
    let lists = [
        "word/score/clue",
        "7 Up/3-D/101 Dalmatians/1.5 litres/10:30/1,000/1984",
        "E. coli/T. rex/'tis/¿qué?/o'clock",
        "ёж/ΓΆΤΑ/熊猫/قطة/हिन्दी",
    ];
    for list in lists {
        assert_read_quietly(&list.replace('/', "\n"), list);
    }
    assert_read_quietly("word, clue, answer\nletter, page", "word/clue/answer/letter/page");
    assert_read_quietly("word;Part of a line\ncat;Pet", "word=Part of a line/cat=Pet");
    assert_read_quietly("well, well;Fancy that", "well, well=Fancy that");
    assert_read_quietly("douze;12\ntreize;13", "douze=12/treize=13");
    assert_read_quietly("1. war;Over in 1945. Or 18", "war=Over in 1945. Or 18");
    assert_read_quietly("run (v, n)\ncat (n.);Pet", "run=v, n/cat=(n.) Pet");
}

#[test]
fn whatever_is_dropped_merged_or_guessed_is_told() {
    let cases = [
        ("its\nit's;It is", "its=It is", "list:2: 'it's' is merged with 'its' on line 1"),
        ("cat;Pet\nCAT;Tom", "cat=Pet", "the first clue stands"),
        ("cat\n-----\ndog", "cat/dog", "list:2: '-----' is left out"),
        ("1. cat\n2.\n", "cat", "list:2: '2.' is left out"),
        ("cat, ?, dog", "cat/dog", "list:1: '?' is left out"),
        ("cat;Pet\n;Barks", "cat=Pet", "list:2: 'Barks' is left out"),
        ("Week 3:\ncat", "cat", "list:1: 'Week 3:' is left out, as it is a heading"),
        ("Farm: cow, pig, hen", "cow/pig/hen", "list:1: 'Farm' is left out"),
        ("Word;Clue\ncat;Pet; tom", "cat=Pet; tom", "it names the columns"),
        ("Pets\n#,Clue,Answer\n1,\"Pet, tom\",cat", "cat=Pet, tom", "list:1: 'Pets' is left out"),
        ("Word,Score\ncat,50\ndog,60", "cat/dog", "it names the columns"),
        ("cat;50\ndog;50\nhen;7;Layer", "cat/dog/hen=Layer", "taken for scores"),
        ("cat;50\ndog;50\nTotal;100", "cat/dog", "it is the total of a column"),
        ("cat,50\ndog,50", "cat/dog", "taken for scores"),
        ("cat\tA small furry pet\tnoun", "cat=A small furry pet", "list:1: 'noun' is left out"),
        (
            "cat,a small pet\ndog,\"It barks, loudly\"",
            "cat=a small pet/dog=It barks, loudly",
            "clue",
        ),
        ("cat\tgato\ndog\tperro", "cat=gato/dog=perro", "'gato' is read as the clue of 'cat'"),
        ("cat;dog;hen\ncow;pig;ewe", "cat=dog;hen/cow=pig;ewe", "put one on each line"),
        ("Pets\n1. cat\n2. dog", "Pets/cat/dog", "if it is a heading"),
        ("My pets\n\ncat\ndog", "My pets/cat/dog", "if it is a heading"),
        ("It purrs;cat\nIt barks;dog", "It purrs=cat/It barks=dog", "if the clues come first"),
        ("cat dog hen", "cat dog hen", "put commas between words"),
    ];
    for (content, expected, warning) in cases {
        let roster = read(content).unwrap();
        assert_eq!(entries(&roster), expected, "{content:?}");
        assert!(roster.warnings().join("\n").contains(warning), "{:?}", roster.warnings());
    }
}

#[test]
fn errors_name_the_file() {
    assert_eq!(read("# none\n--\n").unwrap_err(), "list: the list has no words");
    let error = read(&format!("cat\n{}", "a".repeat(1001))).unwrap_err();
    assert!(error.starts_with("list:2: a word has more than 1000 letters"), "{error}");
}

#[test]
fn collected_words_are_not_parsed() {
    let roster = Roster::from_iter(["1. a;b", "?", "año", "AN\u{303}O"]);
    assert_eq!(entries(&roster), "1. a;b/año");
    assert_eq!((roster.entries()[1].letters(), roster.entries()[1].line()), ("AÑO", 3));
    assert_eq!(roster.warnings().len(), 2);
}

proptest! {
    #[test]
    fn no_line_is_lost_in_silence(content in "([ab12é\"();,:、|•\t \n.-]|word|clue|cat){0,30}") {
        let Ok(roster) = read(&content) else { return Ok(()) };
        // A quoted cell may take up several lines.
        for (line, text) in (1..).zip(content.lines()).filter(|_| !content.contains('"')) {
            let is_kept = roster.entries().iter().any(|entry| entry.line() == line);
            let is_told = roster.warnings().iter().any(|note| note.starts_with(&format!("list:{line}:")));
            prop_assert!(is_kept || is_told || fold(text).is_empty(), "line {line}");
        }
    }
}

#[test]
fn phrases_with_short_clues_are_not_taken_for_clues() {
    let roster = read("piece of cake;Easy task\ncherry on top;Final touch").unwrap();
    assert!(roster.warnings().is_empty(), "{:?}", roster.warnings());
}
