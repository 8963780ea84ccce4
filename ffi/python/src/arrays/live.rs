//! All arrays of the process, for kernels that follow pointers to some of them.

use std::mem;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use rocjitsu_session::{Array, LiveArrays};

use super::{Bounds, HostArray, Owner};

/// Lists them, and keeps them alive for the launch that has asked.
#[derive(Clone, Default)]
pub struct ProcessArrays(Arc<Mutex<Vec<Owner>>>);

impl ProcessArrays {
    /// Lets go of them, after a launch.
    pub fn take_owners(&self) -> Vec<Owner> {
        mem::take(&mut self.0.lock().unwrap())
    }
}

impl LiveArrays for ProcessArrays {
    fn list(&self, is_thorough: bool) -> Vec<Array<'static>> {
        let mut owners = Vec::new();
        let mut arrays = Vec::new();
        Python::attach(|py| {
            let objects = py
                .import("rocjitsu._live")
                .and_then(|it| it.call_method1("arrays", (is_thorough,))?.try_iter());
            let objects = objects.map_err(|error| error.write_unraisable(py, None));
            // One that no kernel could be given, such as a sparse tensor, is passed over.
            for object in objects.into_iter().flatten().flatten() {
                if let Ok(Some(array)) = HostArray::of(&object, Bounds::Allocation) {
                    // SAFETY: the owners are kept until the launch has ended.
                    arrays.push(unsafe { array.lend(&mut owners) });
                }
            }
        });
        self.0.lock().unwrap().append(&mut owners);
        arrays
    }
}
