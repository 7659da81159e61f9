//! What must hold of every explanation. `EXPLAIN_CASES` sets the number of random cases.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::case::{Case, Slot, letters, texts};
use super::generate::{self, SYMMETRIES, image};

const CASES: u64 = 1_000;

/// How often each kind of conflict, remedy and cause was met.
#[derive(Debug, Default)]
pub(super) struct Tally(BTreeMap<String, usize>);

impl Tally {
    fn add(&mut self, kind: &str, is_met: bool) {
        *self.0.entry(kind.to_owned()).or_default() += usize::from(is_met);
    }
}

#[test]
fn explanations_agree_with_brute_force() {
    let cases = std::env::var("EXPLAIN_CASES").map_or(CASES, |count| count.parse().unwrap());
    let mut tally = Tally::default();
    (0..cases).for_each(|seed| _ = check(&generate::case(seed), &mut tally));
    (0..cases / 2).for_each(|seed| _ = check(&generate::case_for_blocks(seed), &mut tally));
    println!("{tally:?}");
    assert!(tally.0.values().all(|&count| count >= 2), "some kinds are too rare: {tally:#?}");
}

#[test]
fn a_conflict_is_true_under_any_work_limit() {
    let (mut not_minimal, mut lacking_remedies) = (0, 0);
    for seed in 0..CASES / 4 {
        let case = generate::case(seed);
        let (lines, _) = case.run("explain", json!({"work_limit": seed % 16 + 1}));
        if let Some(conflict) = lines.iter().find(|line| line["type"] == "conflict") {
            check_slots(&case.edited(), conflict);
            not_minimal += usize::from(conflict["minimal"] == false);
            if lines.len() < case.run("explain", json!({})).0.len() {
                assert_eq!(conflict["cut_short"], true, "{case:?}");
                lacking_remedies += 1;
            }
        }
    }
    assert!(not_minimal >= 20 && lacking_remedies >= 5, "{not_minimal}, {lacking_remedies}");
}

/// Checks all that `explain` and `solve` say of a case. Gives the lines of `explain`.
pub(super) fn check(case: &Case, tally: &mut Tally) -> Vec<Value> {
    let (edited, (lines, _)) = (case.edited(), case.run("explain", json!({})));
    let fills = edited.fills_alone(&edited.slots());
    assert_eq!(lines[0]["type"], if fills { "solution" } else { "conflict" }, "{case:?}");
    if fills {
        return lines;
    }
    assert_eq!(lines[0]["minimal"], true, "{case:?}");
    assert_eq!(lines[0].get("cut_short"), None, "{case:?}");
    let slots = check_slots(&edited, &lines[0]);
    check_rules_are_needed(&edited, &slots, &lines[0], tally);
    let has_cell = |mark| {
        slots.iter().flat_map(|slot| &slot.cells).any(|&at| edited.cells[at].starts_with(mark))
    };
    tally.add("conflict with a set of letters", has_cell('['));
    tally.add("conflict with a rebus", has_cell('{'));
    tally.add("conflict with an open cell", has_cell('*'));
    tally.add(
        "conflict with a typed entry",
        slots.iter().any(|slot| edited.typed_word(slot).is_some()),
    );
    tally.add(
        "conflict outside the slots asked for",
        !case.only.is_empty() && slots.iter().any(|slot| !case.only.contains(&slot.name)),
    );
    // The check that the manual gives. An excluded entry would be cleared afresh, so has none.
    if edited
        .slots()
        .iter()
        .filter_map(|slot| edited.typed_word(slot))
        .all(|word| !case.excluded.contains(&word))
    {
        let names = texts(&lines[0]["slots"]);
        assert!(!Case { keep: names.clone(), only: names, ..edited.clone() }.solves(), "{case:?}");
    }
    for remedy in lines.iter().filter(|line| line["type"] == "remedy") {
        let changed = follow(case, remedy, tally);
        assert!(changed.solves(), "{remedy}: {case:?}");
        let changed = changed.edited();
        assert!(changed.fills_alone(&changed.slots()), "{remedy}: {case:?}");
    }
    let (_, notes) = case.run("solve", json!({}));
    let cause = notes.iter().find_map(|note| note.strip_prefix("No solution: ")).unwrap();
    assert!(is_true(&edited, cause, tally), "{cause} {case:?}");
    lines
}

/// The slots have no fill, even under just the rules that are named, and each is needed.
fn check_slots(case: &Case, conflict: &Value) -> Vec<Slot> {
    let slots: Vec<Slot> =
        texts(&conflict["slots"]).iter().map(|name| case.slot(name).unwrap()).collect();
    assert!(!case.fills_alone(&slots), "{conflict}: {case:?}");
    assert!(!with_named_rules(case, conflict).fills_alone(&slots), "{conflict}: {case:?}");
    for dropped in (0..slots.len()).filter(|_| conflict["minimal"] == true) {
        let rest = [&slots[..dropped], &slots[dropped + 1..]].concat();
        assert!(case.fills_alone(&rest), "{conflict}: {case:?}");
    }
    slots
}

/// The number that follows `before`.
fn number_after<N: std::str::FromStr>(text: &str, before: &str) -> Option<N> {
    text.split_once(before)?.1.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok()
}

fn with_named_rules(case: &Case, conflict: &Value) -> Case {
    let (message, mut named) = (conflict["message"].as_str().unwrap(), case.clone());
    let clauses = message.split_once(", with ").map_or("", |(_, clauses)| clauses);
    let floor = number_after(message, "scoring ").unwrap_or(0);
    named.floor = Some(floor);
    named.allow_repeats = !clauses.contains("no word repeated");
    named.max_shared = case.max_shared.filter(|_| clauses.contains("shared runs"));
    named.excluded.retain(|word| clauses.split([' ', ',']).any(|named| named == word));
    named.endings.retain(|(slot, end)| clauses.contains(&format!("pattern '{end}$' for {slot}")));
    // Only a slot's last floor counts, and one that is no higher than the general one is no bar.
    let own_floors = BTreeMap::from_iter(case.own_floors.clone()).into_iter();
    let is_named = |(slot, own): &(String, u16)| {
        *own <= floor || clauses.contains(&format!("floor of {own} for {slot}"))
    };
    named.own_floors = own_floors.filter(is_named).collect();
    named
}

/// Without any one of the rules that are named, the slots fill.
fn check_rules_are_needed(case: &Case, slots: &[Slot], conflict: &Value, tally: &mut Tally) {
    let named = with_named_rules(case, conflict);
    let mut needs = |rule: &str, is_named: bool, lift: &dyn Fn(&mut Case)| {
        let mut lifted = named.clone();
        lift(&mut lifted);
        assert!(!is_named || lifted.fills_alone(slots), "{rule} in {conflict}: {case:?}");
        tally.add(&format!("conflict with {rule}"), is_named);
    };
    needs("the floor", named.floor > Some(0), &|case| case.floor = Some(0));
    needs("no repeats", !named.allow_repeats, &|case| case.allow_repeats = true);
    needs("shared runs", named.max_shared.is_some(), &|case| case.max_shared = None);
    for word in &case.excluded {
        needs("an excluded word", named.excluded.contains(word), &|case| {
            case.excluded.retain(|other| other != word)
        });
    }
    for slot in slots {
        let has_pattern = named.endings.iter().any(|rule| rule.0 == slot.name);
        needs("a pattern", has_pattern, &|case| case.endings.retain(|rule| rule.0 != slot.name));
        let has_floor = Some(named.floor_of(slot)) > named.floor;
        needs("a slot's floor", has_floor, &|case| {
            case.own_floors.retain(|rule| rule.0 != slot.name)
        });
    }
}

/// The case as a user would change it.
fn follow(case: &Case, remedy: &Value, tally: &mut Tally) -> Case {
    let mut changed = case.clone();
    for field in ["min_score", "drop_patterns", "drop_min_scores", "clear", "blocks", "move_blocks"]
    {
        tally.add(&format!("remedy {field}"), remedy.get(field).is_some());
    }
    if let Some(floor) = remedy["min_score"].as_u64() {
        changed.floor = Some(floor.try_into().unwrap());
    } else if let Some(slots) = remedy.get("drop_patterns").map(texts) {
        changed.endings.retain(|rule| !slots.contains(&rule.0));
        tally.add("remedy that drops several patterns", slots.len() > 1);
    } else if let Some(slots) = remedy.get("drop_min_scores").map(texts) {
        changed.own_floors.retain(|rule| !slots.contains(&rule.0));
    } else if let Some(slot) = remedy["clear"].as_str() {
        changed.clear.push(slot.to_owned());
        changed.set.retain(|entry| entry.0 != slot);
        tally.add("remedy that takes out a set entry", changed.set.len() < case.set.len());
    } else if let Some(moved) = remedy.get("move_blocks") {
        for (side, mark) in [("from", "."), ("to", "#")] {
            let cells: Vec<(usize, usize)> = serde_json::from_value(moved[side].clone()).unwrap();
            for (row, column) in cells {
                changed.cells[row * case.width + column] = mark.to_owned();
            }
        }
        let blocks = |case: &Case| case.cells.iter().filter(|cell| *cell == "#").count();
        assert_eq!(blocks(&changed), blocks(case));
        assert!(
            SYMMETRIES.iter().any(|it| has(&changed, it))
                || !SYMMETRIES.iter().any(|it| has(case, it))
        );
    } else {
        let blocks: Vec<(usize, usize)> = serde_json::from_value(remedy["blocks"].clone()).unwrap();
        for &(row, column) in &blocks {
            changed.cells[row * case.width + column] = "#".to_owned();
        }
        check_blocks(case, &changed, blocks.len(), tally);
    }
    changed
}

/// The settings still mean the same slots, and the grid keeps its symmetry.
fn check_blocks(before: &Case, after: &Case, blocks: usize, tally: &mut Tally) {
    let ruled = before.endings.iter().chain(&before.set).map(|rule| &rule.0);
    let listed = before.only.iter().chain(&before.keep).chain(&before.clear);
    let named =
        Vec::from_iter(ruled.chain(listed).chain(before.own_floors.iter().map(|rule| &rule.0)));
    assert!(named.iter().all(|name| before.slot(name) == after.slot(name)), "{before:?} {after:?}");
    tally.add("block beside named slots", !named.is_empty());
    tally.add("block in a barred grid", !before.bars.is_empty());

    let own = match Vec::from_iter(SYMMETRIES.into_iter().filter(|it| has(before, it)))[..] {
        ["half turn", "quarter turn"] => Some("quarter turn"),
        [first, ..] => Some(first),
        [] => None,
    };
    assert!(own.map_or(blocks == 1, |own| has(after, own)), "{before:?} {after:?}");
    for symmetry in SYMMETRIES {
        tally.add(
            &format!("block with partners by {symmetry}"),
            own == Some(symmetry) && blocks > 1,
        );
    }
    tally.add("block with no symmetry", own.is_none());
}

fn has(case: &Case, symmetry: &str) -> bool {
    let cells = || 0..case.cells.len();
    let Some(images) = cells().map(|at| image(case, symmetry, at)).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    cells().all(|at| {
        (case.cells[at] == "#") == (case.cells[images[at]] == "#")
            && cells().all(|other| {
                case.are_joined(at, other) == case.are_joined(images[at], images[other])
            })
    })
}

/// Whether the cause that `solve` gives for having no fill is so.
fn is_true(case: &Case, cause: &str, tally: &mut Tally) -> bool {
    static SLOT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\d+[AD]) \(row").unwrap());
    let kinds = [
        "-letter word for",
        "list has no word",
        "matches",
        "is excluded",
        "in the grid already",
        "shares",
        "list can give",
        "rules leave",
    ];
    kinds.iter().for_each(|kind| tally.add(&format!("cause '{kind}'"), cause.contains(kind)));
    let floor = number_after(cause, "scoring ").unwrap_or(0);
    let typed: Vec<String> = case.slots().iter().filter_map(|slot| case.typed_word(slot)).collect();
    let shares = |word: &str| typed.iter().any(|entry| case.share_a_run(word, entry));
    let of_length = |length| {
        case.words.iter().filter(move |(word, score)| word.len() == length && *score >= floor)
    };

    if let Some(needed) = number_after::<usize>(cause, "the grid needs ") {
        let (length, to_fill) = (number_after(cause, "different ").unwrap(), case.to_fill());
        let needs_one = |slot: &&Slot| {
            case.places(slot).len() == length
                && case.floor_of(slot) >= floor
                && case.is_completed(slot, &to_fill)
                && slot.cells.iter().any(|&at| letters(&case.cells[at]).is_none())
        };
        let is_left =
            |word: &String| !case.excluded.contains(word) && !typed.contains(word) && !shares(word);
        let (listed, left) =
            (of_length(length).count(), of_length(length).filter(|word| is_left(&word.0)).count());
        return !case.allow_repeats
            && case.slots().iter().filter(needs_one).count() >= needed
            && left < needed
            && number_after(cause, "only ") == Some(left)
            && number_after(cause, "the list's ").unwrap_or(left) == listed;
    }
    let Some(name) = SLOT.captures(cause) else { return cause.contains("`explain`") };
    let slot = case.slot(&name[1]).unwrap();
    if cause.contains("-letter word") {
        let length = case.places(&slot).len();
        return number_after(cause, "has no ") == Some(length)
            && floor <= case.floor_of(&slot)
            && of_length(length).count() == 0;
    }
    let is_ruled_out = |(word, score): &(String, u16)| {
        *score < floor
            || cause.contains("matches") && !case.ends_rightly(&slot, word)
            || cause.contains("is excluded") && case.excluded.contains(word)
            || cause.contains("in the grid already") && typed.contains(word)
            || cause.contains("shares") && shares(word)
    };
    floor <= case.floor_of(&slot) && case.fitting(&slot).iter().all(is_ruled_out)
}
