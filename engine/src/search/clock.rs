//! The clock. WebAssembly in a browser has none in the standard library, so there the host gives one.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub use hosted::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod hosted {
    use std::sync::OnceLock;
    use std::time::Duration;

    static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

    /// As much of `std::time::Instant` as the library uses.
    #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    pub struct Instant(Duration);

    #[expect(missing_docs, reason = "they are the standard library's")]
    impl Instant {
        /// Gives the library its clock: the time since any fixed moment. Only the first call counts.
        pub fn set_clock(clock: fn() -> Duration) {
            CLOCK.get_or_init(|| clock);
        }

        pub fn now() -> Self {
            Self(CLOCK.get().expect("the host must first call `Instant::set_clock`")())
        }

        pub fn elapsed(self) -> Duration {
            Self::now().saturating_duration_since(self)
        }

        pub fn checked_add(self, time: Duration) -> Option<Self> {
            self.0.checked_add(time).map(Self)
        }

        pub fn saturating_duration_since(self, earlier: Self) -> Duration {
            self.0.saturating_sub(earlier.0)
        }
    }
}
