//! Estimating the fills of a set of cells, as if their crossings were independent.
//!
//! Each slot offers some number of *runs* of letters for the cells that it has in the set, and at each cell
//! the slots must agree. The estimate is the product of the slots' runs and the cells' chances of agreeing.
//! It uses no logarithm, so it is the same on every machine.

use super::root::Root;
use crate::search::limits::{Stop, Watch};

/// Crossings agree more often than chance says, as words alternate vowels and consonants alike. This
/// factor brings the estimates for stacks and squares of English words to their true counts.
const CORRELATION: f64 = 1.1;

/// The bits of the hash by which runs are told apart.
const HASH_BITS: u32 = 19;

pub(super) struct Estimate {
    /// By slot: the factor by which its runs grow with the first, second and further of its open cells.
    growth: Vec<Vec<f64>>,
    /// By cell: the chance that its slots agree.
    agreement: Vec<f64>,
    /// By cell: its slots, if it is open.
    pub(super) slots: Vec<Vec<usize>>,
}

/// An open cell of a slot.
struct Column {
    cell: usize,
    /// By live row.
    letters: Vec<u16>,
    /// By letter: the part of the rows that have it.
    shares: Vec<f64>,
}

impl Estimate {
    pub(super) fn new(root: &Root, watch: &Watch) -> Result<Self, Stop> {
        let slots_of = |cell| root.slots_on(cell).filter(|_| root.is_open(cell)).collect();
        let slots: Vec<Vec<usize>> = (0..root.domains.len() as u32).map(slots_of).collect();
        // By cell and letter: the chance that all its slots have that letter there.
        let mut chances: Vec<Vec<f64>> = vec![Vec::new(); slots.len()];
        for slot in 0..root.network.slots.len() {
            watch.check()?;
            for Column { cell, mut shares, .. } in open_columns(root, slot) {
                shares.iter_mut().zip(&chances[cell]).for_each(|(share, chance)| *share *= chance);
                chances[cell] = shares;
            }
        }
        // The columns are read again, as all of them at once could take much memory.
        let growth = (0..root.network.slots.len())
            .map(|slot| watch.check().map(|()| growth(&open_columns(root, slot), &chances)));
        let agreement = chances.iter().zip(&slots).map(|(chances, slots)| {
            if slots.len() > 1 { CORRELATION * chances.iter().sum::<f64>() } else { 1.0 }
        });
        Ok(Self {
            growth: growth.collect::<Result<_, _>>()?,
            agreement: agreement.collect(),
            slots,
        })
    }

    /// The factor by which `cell` changes the fills of a set that has `covered` cells of each slot.
    pub(super) fn factor(&self, cell: u32, covered: &[usize]) -> f64 {
        let slots = self.slots[cell as usize].iter();
        slots.fold(self.agreement[cell as usize], |all, &slot| {
            all * self.growth[slot][covered[slot]]
        })
    }
}

/// From the middle of the slot outwards, so that the first few are a typical run.
fn open_columns(root: &Root, index: usize) -> Vec<Column> {
    let (slot, rows) = (&root.network.slots[index], root.live_rows(index));
    let mut positions = Vec::from_iter(0..slot.cells.len());
    let is_first = |at: usize| !slot.cells[..at].contains(&slot.cells[at]);
    positions.retain(|&at| !rows.is_empty() && root.is_open(slot.cells[at]) && is_first(at));
    positions.sort_by_key(|&at| at.abs_diff(slot.cells.len() / 2));
    let column = |at: usize| {
        let letters = Vec::from_iter(rows.iter().map(|&row| slot.table.letter(row, at) as u16));
        let mut counts = vec![0u32; slot.table.alphabet_size()];
        letters.iter().for_each(|&letter| counts[usize::from(letter)] += 1);
        let shares = counts.iter().map(|&count| f64::from(count) / rows.len() as f64).collect();
        Column { cell: slot.cells[at] as usize, letters, shares }
    };
    positions.into_iter().map(column).collect()
}

/// How the number of different runs grows with each column. A run counts by how well its letters suit
/// the crossing slots, and an average letter as one.
fn growth(columns: &[Column], chances: &[Vec<f64>]) -> Vec<f64> {
    let mut runs = vec![(0u64, 1.0); columns.first().map_or(0, |first| first.letters.len())];
    let mut before = 1.0;
    let grow = |Column { cell, letters, shares }: &Column| {
        let total: f64 = chances[*cell].iter().sum();
        let suits = |(letter, share): (usize, &f64)| {
            chances[*cell].get(letter).map_or(0.0, |it| it / share / total)
        };
        let suits = Vec::from_iter(shares.iter().enumerate().map(suits));
        let (mut seen, mut count) = (vec![0u64; 1 << HASH_BITS >> 6], 0.0);
        for ((hash, weight), &letter) in runs.iter_mut().zip(letters) {
            *hash = (hash.rotate_left(29) ^ (u64::from(letter) + 1))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            *weight *= suits[usize::from(letter)];
            let bit = (*hash >> (u64::BITS - HASH_BITS)) as usize;
            count += *weight * f64::from(seen[bit / 64] >> (bit % 64) & 1 == 0);
            seen[bit / 64] |= 1 << (bit % 64);
        }
        count / std::mem::replace(&mut before, count)
    };
    columns.iter().map(grow).collect()
}
