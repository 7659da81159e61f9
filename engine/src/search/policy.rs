//! The ways in which a walker can search. No one way wins everywhere, so several race.

/// How the next crossing is chosen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Focus {
    /// In the slot with fewest words for its failure weight.
    Slot,
    /// Where a letter settles most.
    Information,
    /// Where a letter settles most, leaning to where failures were.
    WeightedInformation,
}

/// How letters are ordered by belief propagation.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Foresight {
    /// The most words of a slot that are looked at.
    pub(super) sample: usize,
    /// The share of its weight that a word loses for each point of score below the best.
    pub(super) score_pull: f32,
    /// A letter's merit is raised at random by up to this share.
    pub(super) noise: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Policy {
    pub(super) focus: Focus,
    /// Without it, values are tried from the least.
    pub(super) foresight: Option<Foresight>,
    /// Whether a restart keeps the regions that were going well.
    pub(super) salvages: bool,
    /// How loose a slot may be and still be revised: see the store's field of this name.
    pub(super) patience: u64,
    /// What is left of a failure's weight after each later one.
    pub(super) decay: f32,
    /// Failures before the first restart, and the factor by which that grows.
    pub(super) first_run: f64,
    pub(super) growth: f64,
}

impl Policy {
    /// For walking a whole tree, where the order of values is of no account.
    pub(super) const LIST: Self = Self {
        focus: Focus::Information,
        foresight: None,
        salvages: false,
        patience: u64::MAX,
        decay: 0.999,
        first_run: f64::INFINITY,
        growth: 1.0,
    };

    /// Cheap, and eager for high scores. It opens every race alone.
    const GREEDY: Self = Self {
        focus: Focus::Slot,
        foresight: Some(Foresight { sample: 64, score_pull: 0.1, noise: 0.6 }),
        salvages: true,
        patience: 20_000,
        decay: 0.999,
        first_run: 100.0,
        growth: 1.04,
    };

    /// Spends more on each letter, and cares less for scores.
    const CAREFUL: Self = Self {
        focus: Focus::WeightedInformation,
        foresight: Some(Foresight { sample: 128, score_pull: 0.02, noise: 0.7 }),
        patience: 40_000,
        first_run: 400.0,
        growth: 1.01,
        ..Self::GREEDY
    };

    /// Suits wide-open corners, which must be combed for their few fills.
    const THOROUGH: Self =
        Self { patience: 80_000, decay: 0.9999, first_run: 1500.0, growth: 1.02, ..Self::CAREFUL };

    /// Long memory and long runs prove that there is no solution.
    const PROVER: Self = Self {
        focus: Focus::Slot,
        patience: 200_000,
        decay: 0.9999,
        first_run: 1000.0,
        growth: 2.0,
        ..Self::LIST
    };

    /// Further threads repeat these with other random choices.
    pub(super) const RACE: [Self; 4] = [Self::GREEDY, Self::THOROUGH, Self::CAREFUL, Self::PROVER];

    pub(super) fn racer(number: usize) -> Self {
        match Self::RACE.get(number) {
            Some(&policy) => policy,
            // A second prover would do just what the first does.
            None => Self::RACE[number % (Self::RACE.len() - 1)],
        }
    }
}
