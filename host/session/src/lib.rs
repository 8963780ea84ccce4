//! Running a kernel with no host program: open a file, load its code, and launch it on arrays.
//!
//! This is a library for front ends, the command and Python. It prints nothing, and errors, faults and
//! findings are values.
//!
//! ```
//! use std::ops::ControlFlow;
//! use rocjitsu_machine::{Execution, GpuConfig, MachineOptions};
//! use rocjitsu_session::{Array, LaunchShape, Outcome, Session, Value, find_kernel, read_file};
//!
//! let file = read_file("../../examples/kernels/saxpy.hsaco".as_ref())?;
//! let found = find_kernel(&[&file], "saxpy", None)?;
//! let execution = Execution::default();
//! let options = MachineOptions { execution, seed: None, deadline: None };
//! let mut session = Session::new(&GpuConfig::named("gfx950")?, options)?;
//! let kernel = session.load(&found.object)?.kernel(&found.symbol)?;
//!
//! let x = [1f32; 64];
//! let mut y = [2f32; 64];
//! let mut launch = session.launch(&kernel, LaunchShape::new([1, 1, 1], [64, 1, 1]), 3)?;
//! launch.push(Value::Array(Array::from_ref(&x)))?;
//! launch.push(Value::Array(Array::from_mut(&mut y)))?;
//! launch.push(Value::Float(0.5))?;
//! assert!(matches!(launch.run(|_| ControlFlow::Continue(()))?, Outcome::Completed));
//! assert_eq!(y, [2.5; 64]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address_space;
mod array;
mod bundle;
mod declared;
mod element;
mod error;
mod file;
mod hostcall;
mod info;
mod launch;
mod module;
mod observations;
mod outcome;
mod parameter;
mod pointees;
mod search;
mod session;
mod target;
mod translation;
mod value;
mod word_atomics;

pub use array::{Array, DeviceBuffer};
pub use bundle::{BundleEntry, bundled, is_rewritable};
pub use declared::{DeclaredType, parameter_types};
pub use element::{Element, ElementKind, ElementType};
pub use error::{ArgumentProblem, ClusterProblem, Error, Result, listing};
pub use file::{
    FileBytes, each_image, map_file, other_targets, read_file, target_ids, target_name,
};
pub use hostcall::Printed;
pub use info::{ArgumentInfo, KernelInfo, ObjectInfo};
pub use launch::{KernelLaunch, LaunchShape};
pub use module::{LoadedKernel, Module};
pub use observations::{Findings, Observations, Profiling};
pub use outcome::{FaultReport, Outcome};
pub use parameter::{ArgumentName, Parameter};
pub use pointees::LiveArrays;
pub use search::{KernelMatch, find_kernel, find_variable};
pub use session::Session;
pub use target::{able_to_run, any_target, preference};
pub use translation::{RefusedKernel, Translation, Untranslated, source_rank, translate};
pub use value::{Value, ValueForm};
