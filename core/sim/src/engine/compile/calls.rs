//! How a trace calls the interpreter for a step that it has not compiled.

use core::ffi::c_void;

use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::Asserted;

use crate::engine::decode::{Action, Step};
use crate::fault::Violation;
use crate::memory::Region;
use crate::wave::{Context, Flow};

/// What traces read, and what the steps that they call need.
pub struct TraceContext<'s, 'c, 'vm, 'a> {
    pub lds: Region,
    /// The regions that hints choose from.
    pub regions: *const Region,
    pub context: &'s mut Context<'c, 'vm, 'a>,
    pub steps: &'s [Step],
    pub setting: &'s Setting,
    /// The count of instructions at which the fuel is gone.
    pub until: u64,
    /// Why a step has stopped the wave.
    pub stop: Result<Flow, Violation>,
}

/// Interprets a step, and tells whether it has stopped the wave instead of going on to the next.
pub unsafe extern "C" fn run_step(session: *mut c_void, step: u32, fuel: i64) -> u32 {
    // SAFETY: traces pass on the session that they were given.
    let session = unsafe { &mut *session.cast::<TraceContext>() };
    let (Some(step), context) =
        (session.steps.get(step as usize).asserted(), &mut *session.context)
    else {
        return 1;
    };
    let result = match &step.action {
        Action::Alu(alu) => {
            // SAFETY: the trace was made for this setting, as the block was.
            unsafe { alu.run(context.registers) };
            Ok(())
        }
        Action::Matrix(matrix) => {
            matrix.run(context.registers);
            Ok(())
        }
        Action::Access(access) => {
            context.pc = step.pc;
            access.run(context)
        }
        Action::Control(control) => {
            context.elapsed =
                session.until.wrapping_sub(fuel as u64).wrapping_add(step.retired.into());
            control.run(context, session.setting).map(drop)
        }
        Action::Hold(hold) if hold.stops(context) => {
            session.stop = Ok(Flow::Hold);
            return 1;
        }
        _ => Ok(()),
    };
    result.map_err(|violation| session.stop = Err(violation)).is_err().into()
}
