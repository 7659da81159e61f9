use super::{Less, Prune, panic_message, warnings};
use crate::problem::Domain;
use crate::testing::check_propagator;

fn check_less(prune: Prune) {
    let digits = Domain::from_iter(1..=5);
    check_propagator(&[digits.clone(), digits], |_, cells| Less([cells[0], cells[1]], prune));
}

#[test]
fn a_sound_propagator_passes_however_little_it_prunes() {
    check_less(|_, _| Ok(()));
    check_less(|store, [low, high]| store.remove(low, store.max(high)));
}

#[test]
fn a_propagator_that_prunes_too_much_is_shown_with_a_small_case() {
    let message = panic_message(|| {
        check_less(|store, [low, high]| match store.value(high) {
            Some(4) => store.remove(low, 2),
            _ => Ok(()),
        });
    });
    let expected = "Less prunes [2, 4], which its `holds` accepts, when the domains are [[2], [4]]";
    assert_eq!(message, expected);
}

#[test]
fn a_fault_that_needs_a_hole_in_a_domain_is_found() {
    let message = panic_message(|| {
        check_less(|store, [_, high]| {
            let top = store.min(high) + store.size(high);
            store.retain(high, |value| value < top)
        });
    });
    assert!(message.starts_with("Less prunes"), "{message}");
}

#[test]
fn a_reason_must_be_true_and_force_its_conclusion() {
    check_less(|store, [low, high]| {
        let least = store.min(low);
        store.deduce([high.at_least(least + 1)], |_| vec![low.at_least(least)])
    });
    let too_short = panic_message(|| {
        check_less(|store, [low, high]| {
            store.deduce([high.at_least(store.min(low) + 1)], |_| vec![])
        });
    });
    assert!(too_short.starts_with("Less concludes cell 1 > "), "{too_short}");
    assert!(too_short.contains(" from [], but its `holds` accepts ["), "{too_short}");
    let circular = panic_message(|| {
        check_less(|store, [low, high]| {
            let conclusion = high.at_least(store.min(low) + 1);
            store.deduce([conclusion], |_| vec![conclusion])
        });
    });
    assert!(circular.contains("as a reason before that is true"), "{circular}");
    let false_alarm = panic_message(|| {
        check_less(|store, [low, high]| match store.value(low) {
            Some(value) if store.max(high) <= value => Err(store.fail(|_| vec![low.is(value)])),
            _ => Ok(()),
        });
    });
    assert!(false_alarm.starts_with("Less concludes a dead end from [cell 0 = "), "{false_alarm}");
}

#[test]
fn a_propagator_may_lean_on_other_constraints() {
    let digits = [Domain::from_iter(1..=5), Domain::from_iter(1..=5)];
    let check = |has_company: bool| {
        check_propagator(&digits, |model, cells| {
            if has_company {
                model.sum(cells).equals(6);
            }
            Less([cells[0], cells[1]], |store, [low, _]| store.enforce(low.at_most(2)))
        });
    };
    check(true);
    assert!(panic_message(|| check(false)).starts_with("Less prunes"));
}

#[test]
fn domains_with_no_solution_do_not_pass_silently() {
    let domains = [Domain::from_iter(3..=4), Domain::from_iter(1..=2)];
    let check = || check_propagator(&domains, |_, cells| Less([cells[0], cells[1]], |_, _| Ok(())));
    assert!(warnings(check)[0].contains("compared nothing"));
    assert!(warnings(|| check_less(|_, _| Ok(()))).is_empty());
}
