//! What compiled code reads of its worker, and how it calls the interpreter.

use core::ffi::c_void;
use core::mem::offset_of;
use core::ptr::{NonNull, with_exposed_provenance, with_exposed_provenance_mut};
use core::slice;

use rocjitsu_isa::{Addressing, Verb};
use rocjitsu_jit::Arguments;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Registers, lanes_of};

use super::tallies::Tallies;
use crate::access::{Access, Start, wave_scratch};
use crate::engine::decode::{Action, Step};
use crate::memory::{Hint, Permission, Region, SCRATCH_BASE, SHARED_APERTURE};
use crate::wave::Context;

const WINDOWS: usize = 4096;
const HINTS: usize = 256;
/// A window reaches so far to each side of the address that it was made for, so that an offset in it
/// fits a word with room to spare.
const WINDOW_REACH: u64 = (1 << 31) - (1 << 16);
/// A flat address whose instruction's offset takes it below this was in no aperture.
const END_OF_FLAT: u64 = SHARED_APERTURE - (1 << 24);

/// Guest addresses that compiled code may access without asking.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Window {
    pub start: u64,
    pub host: usize,
    /// The bytes that can be read, and that can be written too.
    pub sizes: [u64; 2],
}

impl Window {
    fn of(region: &Region, start: u64, end: u64) -> Self {
        let size = |permission| if region.permission.allows(permission) { end - start } else { 0 };
        let host = region.host.plus((start - region.address) as usize).as_ptr().expose_provenance();
        Self { start, host, sizes: [size(Permission::READ), size(Permission::DATA)] }
    }
}

/// The scalar registers that the next wave is launched with.
#[repr(align(64))]
struct FirstFile(
    #[expect(dead_code, reason = "it is viewed as registers")] [u8; Registers::bytes(1)],
);

/// A worker's own part of what its compiled code works with. It is valid once it starts
/// with [`Self::ZEROED_BYTES`] zeros.
#[repr(C)]
pub struct Session {
    /// The [`MemoryUse`](crate::wave::MemoryUse) before which the running wave may have to wait.
    pub holds: u32,
    /// How many windows have been opened since they were all closed.
    opened: u32,
    /// The running wave has signalled its barrier, which its workgroup has yet to hear.
    pub has_signalled: u32,
    /// Where a jump to an address in registers goes.
    pub target: u64,
    pub lds: Window,
    /// The running wave's.
    pub scratch: Window,
    /// While compiled code runs, for the steps that it calls: the [`Context`], the setting, and the
    /// count of instructions at which the fuel is gone.
    pub context: *mut c_void,
    pub setting: *const Setting,
    pub until: u64,
    first_file: FirstFile,
    hints: [Hint; HINTS],
    /// Those windows, unless there are more.
    open: [u16; 128],
    /// For each access, by its address, the region that it has been seen to use.
    windows: [Window; WINDOWS],
    pub tallies: Tallies,
}

/// No memory instruction is shorter than 8 bytes.
fn slot_of(pc: u64) -> usize {
    (pc / 8) as usize
}

impl Session {
    /// The offset of the window of the access at `pc`.
    pub fn window_offset(pc: u64) -> usize {
        offset_of!(Self, windows) + size_of::<Window>() * (slot_of(pc) % WINDOWS)
    }

    pub const ZEROED_BYTES: usize = offset_of!(Self, tallies) + Tallies::ZEROED_BYTES;
    pub const FIRST_FILE_OFFSET: usize = offset_of!(Self, first_file);

    /// The registers that a compiled launch copies.
    #[inline(always)]
    pub fn first_file(&mut self) -> Registers<'_> {
        // SAFETY: it has the size and the alignment, and is borrowed.
        unsafe { Registers::new(NonNull::from(&mut self.first_file).cast(), 1) }
    }

    /// Gets ready for the workgroups of one block.
    #[inline(always)]
    pub fn begin_batch(&mut self, context: &Context) {
        let host = context.lds.host.as_ptr().expose_provenance();
        self.lds = Window { start: 0, host, sizes: [context.lds.size; 2] };
        self.scratch.sizes = [0; 2];
    }

    /// Gets ready for the running wave.
    #[inline(always)]
    pub fn begin_wave(&mut self, context: &Context) {
        self.holds = context.waves.pace.holds().bits().into();
        if context.scratch_bytes != 0 {
            let own = wave_scratch(context);
            self.scratch = Window::of(context.memory.scratch(), own.start, own.end);
        }
    }

    /// Passes on a signal that compiled code has left.
    #[inline(always)]
    pub fn pass_signal(&mut self, context: &mut Context) {
        if self.has_signalled != 0 {
            self.has_signalled = 0;
            context.waves.signalled |= 1 << (context.wave % 32);
        }
    }

    /// Opens the window of an access that is about to run. Tells whether that has changed it.
    pub fn open_window(&mut self, access: &Access, pc: u64, context: &mut Context) -> bool {
        let exec =
            if access.op.addressing == Addressing::Scalar { 1 } else { context.registers.exec() };
        let mut places = lanes_of(exec).map(|lane| access.lane_address(context, lane));
        let Some(Start::Memory(address)) = places.find(|it| it.room != 0).map(|it| it.start) else {
            return false;
        };
        let slot = slot_of(pc) % WINDOWS;
        let old = self.windows[slot];
        let writes = access.op.verb != Verb::Load;
        let permission = if writes { Permission::DATA } else { Permission::READ };
        let region = context.memory.region(address, permission, &access.hint);
        // Scratch is another workgroup's next time.
        let region = region.filter(|it| it.address != SCRATCH_BASE && it.end() < END_OF_FLAT);
        let is_open = address.wrapping_sub(old.start) < old.sizes[usize::from(writes)];
        let Some(region) = region.filter(|_| !is_open) else {
            return false;
        };
        let start = (address.saturating_sub(WINDOW_REACH) & !7).max(region.address);
        self.windows[slot] = Window::of(region, start, region.end().min(address + WINDOW_REACH));
        if old == Window::default() {
            self.open.get_mut(self.opened as usize).into_iter().for_each(|it| *it = slot as u16);
            self.opened += 1;
        }
        true
    }

    /// Closes all windows, since their regions may be unmapped.
    pub fn close_windows(&mut self) {
        match self.open.get(..core::mem::take(&mut self.opened) as usize) {
            Some(open) => open
                .iter()
                .for_each(|&it| self.windows[usize::from(it) % WINDOWS] = Window::default()),
            None => self.windows.fill(Window::default()),
        }
    }
}

/// Interprets the steps of an instruction, and gives 1 unless one has failed or a debugger has to look first.
/// The arguments are the session, the steps, their number, and the fuel when their block began.
pub unsafe extern "C" fn run_steps(&[session, steps, count, fuel, ..]: &Arguments) -> u32 {
    // SAFETY: compiled code passes its own session, whose pointers are set, and steps that it has kept.
    let (session, context, setting, steps) = unsafe {
        let session = &mut *with_exposed_provenance_mut::<Session>(session);
        let steps = slice::from_raw_parts(with_exposed_provenance::<Step>(steps), count);
        let (context, setting) = (&mut *session.context.cast::<Context>(), &*session.setting);
        (session, context, setting, steps)
    };
    let mut result = Ok(());
    for step in steps {
        match &step.action {
            // SAFETY: the step was made for the wave's layout, and for this CPU.
            Action::Alu(alu) => unsafe { alu.run(context.registers) },
            Action::Matrix(matrix) => matrix.run(context.registers),
            Action::Access(access) if access.polls && context.is_stuck() => {
                context.yields = true;
                return 0;
            }
            // Other workers read the region, so the hint that changes is this worker's own.
            Action::Access(access) => {
                let hint = &session.hints[slot_of(step.pc) % HINTS];
                let mut access = access.clone();
                access.hint = hint.clone();
                context.pc = step.pc;
                result = access.run(context);
                hint.follow(&access.hint);
            }
            Action::Control(control) => {
                context.elapsed =
                    session.until.wrapping_sub(fuel as u64).wrapping_add(step.retired.into());
                session.pass_signal(context);
                result = control.run(context, setting).map(drop);
            }
            _ => {}
        }
    }
    result.map_err(|violation| context.violation = violation).is_ok().into()
}

/// The same for an access, whose traffic it first adds to the tallies that a fifth argument names.
pub unsafe extern "C" fn run_counted_steps(
    arguments @ &[session, steps, _, _, tally, ..]: &Arguments,
) -> u32 {
    // SAFETY: as in `run_steps`.
    unsafe {
        let session = &mut *with_exposed_provenance_mut::<Session>(session);
        if let Some(access) = (*with_exposed_provenance::<Step>(steps)).access() {
            session.tallies.add_traffic(tally as u32, access.traffic(&*session.context.cast()));
        }
        run_steps(arguments)
    }
}
