//! The choice of a back end.

/// The host instructions that lanes are computed with. All give the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackendKind {
    /// Plain Rust, a lane at a time.
    Portable,
    /// AVX2, FMA and F16C: 8 lanes at a time.
    Avx2,
    /// AVX-512 F, BW, CD, DQ and VL: 16 lanes at a time.
    Avx512,
}

#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx2, "avx2", "fma", "bmi1", "bmi2", "popcnt");
#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx512, "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl");

impl BackendKind {
    /// Every back end, the fastest first.
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    /// Whether this CPU can run the back end.
    pub fn is_available(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => has_avx2::get(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => has_avx2::get() && has_avx512::get(),
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        }
    }

    /// The fastest back end that this CPU can run.
    pub fn fastest() -> Self {
        Self::ALL.into_iter().find(|kind| kind.is_available()).unwrap_or(Self::Portable)
    }
}
