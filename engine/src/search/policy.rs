//! The ways in which a walker can choose.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Focus {
    /// The tightest cell of the slot with fewest words for its failure weight.
    Slot,
    /// The crossing with fewest words for its failure weight.
    Crossing,
    /// The crossing whose letters leave fewest pairs of words.
    Pairs,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Policy {
    pub(super) focus: Focus,
    pub(super) decay: f32,
    pub(super) first_run: f64,
    pub(super) growth: f64,
    pub(super) noise: f32,
    pub(super) keep_letters: bool,
    pub(super) depth: u8,
    pub(super) sample: usize,
    pub(super) score_pull: f32,
}

fn k(i: usize, d: f64) -> f64 {
    let v = super::knobs()[i];
    if v == 0.0 { d } else if v < 0.0 { 0.0 } else { v }
}

impl Policy {
    pub(super) const LIST: Self = Self { focus: Focus::Pairs, decay: 0.999, first_run: f64::INFINITY, growth: 1.0, noise: 0.0, keep_letters: false, depth: 0, sample: 0, score_pull: 0.0 };
    pub(super) const RACE: [Self; 1] = [Self::LIST];

    pub(super) fn racer(_number: usize) -> Self {
        Self {
            focus: [Focus::Slot, Focus::Crossing, Focus::Pairs][k(10, 0.) as usize],
            decay: k(11, 0.99) as f32,
            first_run: k(12, 100.),
            growth: k(13, 1.1),
            noise: k(14, 1.) as f32,
            keep_letters: k(15, 0.) > 0.,
            depth: k(16, 2.) as u8,
            sample: k(17, 128.) as usize,
            score_pull: k(18, 0.05) as f32,
        }
    }
}
