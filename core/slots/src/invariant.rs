//! Assertions that cost a release nothing.
//!
//! No input may make the core panic, so code that relies on an invariant still says what happens
//! without it. These make a broken one fail the tests and the fuzzers, which have debug assertions.

/// For a result that is only missing if the core has a bug.
pub trait Asserted: Sized {
    /// Gives it back. A build with debug assertions panics if it is `None` or an error.
    fn asserted(self) -> Self;
}

impl<T> Asserted for Option<T> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn asserted(self) -> Self {
        debug_assert!(self.is_some(), "broken invariant: a value is missing");
        self
    }
}

impl<T, E> Asserted for Result<T, E> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn asserted(self) -> Self {
        debug_assert!(self.is_ok(), "broken invariant: a step that cannot fail did");
        self
    }
}

/// An index that is below `END`, in a form that spares the compiler a bounds check.
#[inline(always)]
#[cfg_attr(debug_assertions, track_caller)]
pub fn bounded<const END: usize>(index: usize) -> usize {
    debug_assert!(index < END, "broken invariant: an index is out of range");
    index % END
}
