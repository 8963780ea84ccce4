//! What the simulator needs from its host: a clock, a way to wake it, and IEEE arithmetic.

use core::ffi::c_void;
use core::ptr;

/// Something that a sleeping host thread may be waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Event {
    /// A packet finished. The value is its completion signal, or 0.
    Completion = 0,
    /// There are workgroups for more workers. The value is their number.
    Work = 1,
    /// A wave sent an interrupt. The value is its M0.
    Interrupt = 2,
}

/// The host's functions. Any worker's thread may call them, and several at once.
#[derive(Clone, Copy, Debug)]
pub struct Callbacks {
    /// The first argument of each.
    pub context: *mut c_void,
    /// Gives nanoseconds, and must not call the VM. Without it, an instruction takes one.
    pub clock: Option<unsafe extern "C" fn(context: *mut c_void) -> u64>,
    /// Is told of each [`Event`]. It may call the VM, but not wait for it.
    pub notify: Option<unsafe extern "C" fn(context: *mut c_void, event: u32, value: u64)>,
}

impl Default for Callbacks {
    fn default() -> Self {
        Self { context: ptr::null_mut(), clock: None, notify: None }
    }
}

/// `s_memrealtime` counts at 100 MHz.
pub const NANOSECONDS_PER_TICK: u64 = 10;

/// How the GPU's counters follow the host's clock.
#[derive(Clone, Copy, Debug)]
pub struct Clocks {
    /// The rate of `s_memtime` and `SHADER_CYCLES`.
    pub shader_mhz: u32,
    /// Packets' timestamps count the ticks of `s_memrealtime`, as on hardware, and not nanoseconds.
    pub stamps_ticks: bool,
}

impl Default for Clocks {
    fn default() -> Self {
        Self { shader_mhz: 1000, stamps_ticks: false }
    }
}

/// What a wave's clocks show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    /// The time.
    pub nanoseconds: u64,
    /// The same on the shader clock.
    pub cycles: u64,
}

impl ClockReading {
    /// The same on the clock of constant rate.
    pub fn ticks(self) -> u64 {
        self.nanoseconds / NANOSECONDS_PER_TICK
    }
}

/// The host, for the length of one work call.
///
/// A program linked with `-ffast-math` flushes denormals, so the float control register is set to
/// its default meanwhile, and put back for callbacks and at the end.
pub struct Host<'a> {
    callbacks: &'a Callbacks,
    clocks: Clocks,
    callers_control: u64,
}

impl<'a> Host<'a> {
    pub fn enter(callbacks: &'a Callbacks, clocks: Clocks) -> Self {
        Self { callbacks, clocks, callers_control: swap_float_control(DEFAULT_CONTROL) }
    }

    /// The time in nanoseconds, given the instructions that the VM has executed.
    pub fn now(&self, instructions: u64) -> u64 {
        // SAFETY: whoever made the VM vouched for its callbacks.
        let read = |clock: unsafe extern "C" fn(_) -> _| unsafe { clock(self.callbacks.context) };
        self.callbacks.clock.map_or(instructions, |clock| self.outside(|| read(clock)))
    }

    /// A time as a wave reads it.
    pub fn clocks_at(&self, nanoseconds: u64) -> ClockReading {
        let cycles = u128::from(nanoseconds) * u128::from(self.clocks.shader_mhz) / 1000;
        ClockReading { nanoseconds, cycles: cycles as u64 }
    }

    /// A time as a packet's completion signal has it.
    pub fn timestamp(&self, nanoseconds: u64) -> u64 {
        if self.clocks.stamps_ticks { nanoseconds / NANOSECONDS_PER_TICK } else { nanoseconds }
    }

    pub fn notify(&self, event: Event, value: u64) {
        if let Some(notify) = self.callbacks.notify {
            // SAFETY: as in `now`.
            self.outside(|| unsafe { notify(self.callbacks.context, event as u32, value) });
        }
    }

    pub fn outside<T>(&self, call: impl FnOnce() -> T) -> T {
        swap_float_control(self.callers_control);
        let result = call();
        swap_float_control(DEFAULT_CONTROL);
        result
    }
}

impl Drop for Host<'_> {
    fn drop(&mut self) {
        swap_float_control(self.callers_control);
    }
}

/// Round to nearest, keep denormals, trap on nothing.
const DEFAULT_CONTROL: u64 = if cfg!(target_arch = "x86_64") { 0x1f80 } else { 0 };

#[cfg(target_arch = "x86_64")]
fn swap_float_control(new: u64) -> u64 {
    let mut old = 0u64;
    // SAFETY: both pointers are to locals, and `new` is the default or a value read from MXCSR.
    unsafe { core::arch::asm!("stmxcsr [{}]", "ldmxcsr [{}]", in(reg) &mut old, in(reg) &new) };
    old
}

#[cfg(target_arch = "aarch64")]
fn swap_float_control(new: u64) -> u64 {
    let old;
    // SAFETY: `new` is the default or a value read from FPCR.
    unsafe { core::arch::asm!("mrs {}, fpcr", "msr fpcr, {}", out(reg) old, in(reg) new) };
    old
}
