//! The element constraint: one cell picks, from a list of cells, the one that another must equal
//! (Van Hentenryck and Carillon, "Generality versus specificity", 1988). If no cell is named twice, it
//! reaches generalised arc consistency.

use super::encode::{Encode, Encoding};
use crate::problem::Cell;
use crate::sat::{Encoder, Lit};
use crate::store::{Conflict, Propagator, Store};

/// The index, the result, and then the options.
pub(crate) struct Element(Vec<Cell>);

impl Element {
    pub(crate) fn new(index: Cell, options: &[Cell], result: Cell) -> Self {
        Self([&[index, result], options].concat())
    }

    fn parts(&self) -> (Cell, &[Cell], Cell) {
        (self.0[0], &self.0[2..], self.0[1])
    }
}

impl Propagator for Element {
    fn scope(&self) -> &[Cell] {
        &self.0
    }

    fn holds(&self, values: &[usize]) -> bool {
        values[2..].get(values[0]) == Some(&values[1])
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let (index, options, result) = self.parts();
        let wanted = store.bits(result).to_vec();
        let mut offered = vec![0; wanted.len()];
        for at in Vec::from_iter(store.values(index)) {
            let bits = options.get(at).map_or(&[][..], |&option| store.bits(option));
            offered.iter_mut().zip(bits).for_each(|(offered, bits)| *offered |= bits);
            if bits.iter().zip(&wanted).all(|(bits, wanted)| bits & wanted == 0) {
                store.remove(index, at)?;
            }
        }
        store.retain_bits(result, &offered)?;
        store.value(index).map_or(Ok(()), |at| store.retain_bits(options[at], &wanted))
    }

    fn gives_reasons(&self) -> bool {
        true
    }
}

impl Encode for Element {
    fn encode(&self, encoder: &mut Encoder<'_>) -> Encoding {
        let ((index, options, result), store) = (self.parts(), encoder.store);
        if !encoder.has_room(store.size(index).saturating_mul(7 * store.size(result))) {
            return Encoding::Part;
        }
        // The root's propagation has left the index only places in the list.
        let picks = encoder.dictionary.entries(index).to_vec();
        for wanted in encoder.dictionary.entries(result).to_vec() {
            let mut supports = vec![!wanted.is];
            for pick in &picks {
                let offers = encoder.lit(options[pick.value].is(wanted.value));
                if offers != Lit::FALSE {
                    encoder.clause([!pick.is, !offers, wanted.is]);
                    supports.push(pick.is);
                }
                // For a constant, the clause above and the result's own say as much.
                if store.size(options[pick.value]) > 1 {
                    encoder.clause([!pick.is, offers, !wanted.is]);
                }
            }
            encoder.clause(supports);
        }
        Encoding::Whole
    }
}
