//! Boolean literals.

use std::ops::Not;

/// A Boolean variable or its negation: twice the variable's number, plus 1 if it is negated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lit(pub(super) u32);

impl Lit {
    /// Variable 0 is always true.
    pub(crate) const TRUE: Self = Self(0);
    pub(crate) const FALSE: Self = Self(1);

    #[inline]
    pub(super) fn new(variable: usize, is_positive: bool) -> Self {
        Self((2 * variable + usize::from(!is_positive)) as u32)
    }

    #[inline]
    pub(crate) fn variable(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub(crate) fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
