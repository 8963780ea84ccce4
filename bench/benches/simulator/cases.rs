//! The kernels of `bench/kernels`, their sizes and their inputs.

/// The length of each of a kernel's three buffers.
pub const BUFFER_WORDS: usize = 1 << 20;

type Baseline = unsafe extern "C" fn(*const u32, *const u32, *mut u32, u32);

/// One kernel, with the launch that does the same work as its baseline.
pub struct Case {
    pub name: &'static str,
    pub stresses: &'static str,
    pub code_object: &'static [u8],
    pub items: u32,
    pub group_size: u16,
    pub count: u32,
    baseline: Baseline,
    word: fn(u32) -> u32,
}

macro_rules! case {
    ($name:ident, $items:expr, $group_size:expr, $count:expr, $word:expr, $stresses:expr) => {{
        unsafe extern "C" {
            fn $name(left: *const u32, right: *const u32, out: *mut u32, count: u32);
        }
        Case {
            name: stringify!($name),
            stresses: $stresses,
            code_object: include_bytes!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".hsaco")),
            items: $items,
            group_size: $group_size,
            count: $count,
            baseline: $name,
            word: $word,
        }
    }};
}

pub const CASES: [Case; 12] = [
    case!(vector_add, 1 << 20, 64, 0, float, "Wave launch"),
    case!(matmul, 1 << 16, 64, 256, float, "Loads and FMAs"),
    case!(hash, 1 << 14, 64, 1024, integer, "Integer arithmetic"),
    case!(collatz, 1 << 16, 256, 0, integer, "Divergent loops, 64-bit integers"),
    case!(gather, 1 << 16, 256, 32, integer, "Scattered loads"),
    case!(lds_matmul, 1 << 16, 256, 256, float, "LDS and barriers"),
    case!(histogram, 1 << 16, 256, 16, integer, "Atomics"),
    case!(mfma_gemm, 1 << 14, 64, 512, two_halves, "Matrix instructions"),
    case!(stencil, 1 << 19, 256, 0, float, "Many adjacent loads"),
    case!(mandelbrot, 1 << 16, 256, 256, integer, "Divergent loops, floats"),
    case!(nbody, 1 << 11, 256, 2048, float, "Division and square roots"),
    case!(bitonic, 1 << 16, 256, 0, integer, "Sorting in LDS, against `qsort`"),
];

fn integer(random: u32) -> u32 {
    random
}

/// Quarters from -4 to 4. Sums of their products are exact, so the order of additions is free.
fn float(random: u32) -> u32 {
    (((random % 33) as f32 - 16.0) * 0.25).to_bits()
}

/// Each half is 1, 1.25, 1.5 or 1.75 with either sign, which also keeps sums exact.
fn two_halves(random: u32) -> u32 {
    random & 0x8300_8300 | 0x3c00_3c00
}

impl Case {
    /// Whether OpenCL can compile it, which has no matrix instructions.
    pub fn is_portable(&self) -> bool {
        self.name != "mfma_gemm"
    }

    /// An input buffer. The seed must not be zero.
    pub fn input(&self, seed: u64) -> Vec<u32> {
        let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut next = || {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            (state >> 32) as u32
        };
        (0..BUFFER_WORDS).map(|_| (self.word)(next())).collect()
    }

    /// Runs the native C.
    pub fn run_baseline(&self, left: &[u32], right: &[u32], out: &mut [u32]) {
        assert_eq!([left.len(), right.len(), out.len()], [BUFFER_WORDS; 3]);
        // SAFETY: every baseline stays within buffers of that length.
        unsafe { (self.baseline)(left.as_ptr(), right.as_ptr(), out.as_mut_ptr(), self.count) }
    }
}
