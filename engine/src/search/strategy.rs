//! The strategies of the portfolio: each is a variable order, a value order and a restart schedule.
//! No one of them wins everywhere.

use crate::propagation::Network;

/// How the next crossing (a cell in two slots) is chosen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum VariableOrder {
    /// In the slot with fewest words for its failure weight: dom/wdeg, on slots.
    Slot,
    /// Where fixing a letter is estimated to prune most, leaning to cells with a high failure weight.
    Information,
    /// The same without weights, and looking as far as the slots that cross the cell's own.
    Listing,
}

/// How much of a saved assignment a restart frees: on average a third, a half or two thirds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Near,
    Even,
    Far,
}

/// How letters are ordered by belief propagation.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct ValueOrder {
    /// The most words of a slot that are looked at.
    pub(super) sample: usize,
    /// The fraction of its weight that a word loses for each percent of score below the best.
    pub(super) score_pull: f32,
    /// A letter's merit is raised at random by up to this fraction.
    pub(super) noise: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Strategy {
    pub(super) variable_order: VariableOrder,
    /// Without it, values are tried from the least.
    pub(super) value_order: Option<ValueOrder>,
    /// Whether a branch's fraction of the tree goes by its value's merit, rather than being equal.
    pub(super) weighs_branches: bool,
    /// Whether a restart puts back the values of the regions that were going well.
    saves_phases: bool,
    pub(super) reach: Reach,
    /// A slot is not revised while its words times the changed cell's values exceed this.
    pub(super) revision_threshold: u64,
    /// A slot is not revised for a crossing that keeps more than this percentage of its values.
    pub(super) most_kept: u32,
    /// What is left of a failure's weight after each later one.
    pub(super) decay: f32,
    /// Failures before the first restart, and the factor by which that grows.
    pub(super) first_run: f64,
    pub(super) growth: f64,
}

impl Strategy {
    /// For going through a whole tree, where the order of values is of no account.
    pub(super) const LIST: Self = Self {
        variable_order: VariableOrder::Listing,
        value_order: None,
        weighs_branches: false,
        saves_phases: false,
        reach: Reach::Near,
        revision_threshold: u64::MAX,
        most_kept: 80,
        decay: 0.999,
        first_run: f64::INFINITY,
        growth: 1.0,
    };

    /// For listing the likeliest part of a tree first.
    pub(super) const DIVE: Self = Self {
        value_order: Some(ValueOrder { sample: 256, score_pull: 0.0, noise: 0.0 }),
        weighs_branches: true,
        ..Self::LIST
    };

    /// Cheap, and eager for high scores. It opens the portfolio alone.
    const GREEDY: Self = Self {
        variable_order: VariableOrder::Slot,
        value_order: Some(ValueOrder { sample: 64, score_pull: 0.1, noise: 0.6 }),
        weighs_branches: false,
        saves_phases: true,
        reach: Reach::Near,
        revision_threshold: 20_000,
        most_kept: 100,
        decay: 0.999,
        first_run: 100.0,
        growth: 1.04,
    };

    /// Spends more on each letter, and cares less for scores.
    pub(super) const CAREFUL: Self = Self {
        variable_order: VariableOrder::Information,
        value_order: Some(ValueOrder { sample: 128, score_pull: 0.02, noise: 0.7 }),
        reach: Reach::Far,
        revision_threshold: 40_000,
        first_run: 400.0,
        growth: 1.01,
        ..Self::GREEDY
    };

    /// Suits large, densely crossed regions, which must be combed for their few solutions.
    const THOROUGH: Self = Self {
        reach: Reach::Even,
        revision_threshold: 80_000,
        decay: 0.9999,
        first_run: 1500.0,
        growth: 1.02,
        ..Self::CAREFUL
    };

    /// Slowly fading weights and long runs suit proving that there is no solution.
    const PROVER: Self = Self {
        variable_order: VariableOrder::Slot,
        revision_threshold: 200_000,
        most_kept: 100,
        decay: 0.9999,
        first_run: 1000.0,
        growth: 2.0,
        ..Self::LIST
    };

    /// Further threads repeat these with other random choices.
    pub(super) const PORTFOLIO: [Self; 4] =
        [Self::GREEDY, Self::THOROUGH, Self::CAREFUL, Self::PROVER];

    /// Whether a search of `network` saves phases. It is of use only among slots.
    #[inline]
    pub(super) fn saves_phases_in(&self, network: &Network) -> bool {
        self.saves_phases && !network.slots.is_empty()
    }

    pub(super) fn for_worker(number: usize) -> Self {
        match Self::PORTFOLIO.get(number) {
            Some(&strategy) => strategy,
            // The last strategy tries values in a fixed order, so a second copy would only repeat
            // it.
            None => Self::PORTFOLIO[number % (Self::PORTFOLIO.len() - 1)],
        }
    }
}
