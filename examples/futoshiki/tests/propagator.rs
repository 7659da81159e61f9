use crossgrain::{Cell, Conflict, Domain, Event, Literal, Propagator, Register, Store, testing};

/// An odd number of these Booleans are 1.
struct Odd {
    cells: Vec<Cell>,
    /// How many of them are fixed.
    fixed: Register,
}

impl Propagator for Odd {
    fn scope(&self) -> &[Cell] {
        &self.cells
    }

    fn holds(&self, values: &[usize]) -> bool {
        values.iter().sum::<usize>() % 2 == 1
    }

    /// The last open cell takes the value that makes the sum odd.
    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let newly = store.changed().iter().filter(|&&at| store.size(self.cells[at]) == 1).count();
        let fixed = store.get(self.fixed) + newly as u64;
        store.set(self.fixed, fixed);
        if fixed + 1 != self.cells.len() as u64 {
            return Ok(());
        }
        let last = self.cells.iter().find(|&&cell| store.size(cell) > 1).expect("one is open");
        let ones: usize = self.cells.iter().filter_map(|&cell| store.value(cell)).sum();
        let others = |store: &Store| -> Vec<Literal> {
            self.cells.iter().filter_map(|&cell| Some(cell.is(store.value(cell)?))).collect()
        };
        store.deduce([last.is(1 - ones % 2)], others)
    }

    fn wakes_on(&self) -> Event {
        Event::Fixed
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}

#[test]
fn odd_prunes_only_what_it_may() {
    testing::check_propagator(&vec![Domain::from_iter(0..=1); 5], |model, cells| Odd {
        cells: cells.to_vec(),
        fixed: model.register(0),
    });
}
