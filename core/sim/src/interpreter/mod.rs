//! The interpreter.

mod access;
mod context;
mod resource;

use rocjitsu_isa::Target;
use rocjitsu_semantics::BackendKind;

pub use resource::BufferResource;

use crate::dispatch::Dispatch;
use crate::fault::{Cause, Site, Violation};
use crate::host::Host;
use crate::memory::View;
use crate::slots::Storage;
use crate::workgroup::Workgroup;

pub enum Outcome {
    Finished,
    Waiting,
    Yielded,
    Faulted(Violation, Site),
}

pub struct Turn<'t, 'vm, 'a> {
    pub dispatch: &'t Dispatch,
    pub memory: &'t mut View<'vm, 'a>,
    pub host: &'t Host<'t>,
    pub elapsed: u64,
    pub limit: u64,
}

pub struct CodeCache<'w>(Storage<'w>);

impl<'w> CodeCache<'w> {
    pub fn new(storage: Storage<'w>, _: Target, _: BackendKind) -> Option<Self> {
        Some(Self(storage))
    }

    pub fn clear(&mut self) {}

    pub fn run(&mut self, workgroup: &mut Workgroup, turn: Turn) -> (Outcome, u64) {
        workgroup.start(turn.dispatch);
        let workgroup_id = turn.dispatch.workgroup_id(workgroup.index);
        let site = Site {
            pc: turn.dispatch.entry,
            instruction: None,
            workgroup: workgroup_id,
            wave: 0,
            lane: None,
        };
        (Outcome::Faulted(Cause::UnsupportedInstruction.into(), site), 0)
    }
}
