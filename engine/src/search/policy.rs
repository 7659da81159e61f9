//! The ways in which a walker can choose.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Focus {
    Slot,
    Crossing,
    Blend,
    Information,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Policy {
    pub(super) focus: Focus,
    pub(super) finish_cells: bool,
    pub(super) patience: u64,
    pub(super) decay: f32,
    pub(super) first_run: f64,
    pub(super) growth: f64,
    pub(super) noise: f32,
    pub(super) keep_letters: bool,
    pub(super) depth: u8,
    pub(super) sample: usize,
    pub(super) score_pull: f32,
}

impl Policy {
    pub(super) const LIST: Self = Self { focus: Focus::Information, finish_cells: true, patience: u64::MAX, decay: 0.999, first_run: f64::INFINITY, growth: 1.0, noise: 0.0, keep_letters: false, depth: 0, sample: 0, score_pull: 0.0 };
    pub(super) const RACE: [Self; 1] = [Self::LIST];

    pub(super) fn racer(_number: usize) -> Self {
        let k = super::knobs();
        Self {
            focus: [Focus::Slot, Focus::Crossing, Focus::Blend, Focus::Information][k[10] as usize],
            finish_cells: k[2] > 0.0,
            patience: k[0] as u64,
            decay: k[11] as f32,
            first_run: k[12],
            growth: k[13],
            noise: k[14] as f32,
            keep_letters: k[15] > 0.,
            depth: k[16] as u8,
            sample: k[17] as usize,
            score_pull: k[18] as f32,
        }
    }
}
