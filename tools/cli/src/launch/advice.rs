//! A session's errors, with what to write on the command line instead.

use anyhow::anyhow;
use rocjitsu_session::{ArgumentProblem, Error};

/// Why a value does not suit an argument, and what would.
pub fn advise_on_value(problem: ArgumentProblem) -> anyhow::Error {
    match &problem {
        ArgumentProblem::NeedsPointer => anyhow!("{problem}; give a buffer or null"),
        ArgumentProblem::NeedsLds => anyhow!("{problem}; give lds:BYTES"),
        ArgumentProblem::NeedsData => anyhow!("{problem}; give a scalar or a struct"),
        ArgumentProblem::ScalarType { wanted, .. } => anyhow!("{problem}; give {wanted}"),
        ArgumentProblem::ArrayType { wanted, .. } => {
            anyhow!("{problem}; convert it to {wanted}, or use a raw file")
        }
        _ => problem.into(),
    }
}

/// An error in launching a kernel. The kernel's name goes before one that is about it.
pub fn advise(error: Error, kernel: &str) -> anyhow::Error {
    let about_kernel = match error {
        Error::BlockTooLarge { items, most } => {
            return anyhow!("--block has {items} work-items, and the kernel allows {most}");
        }
        Error::BlockRequired([x, y, z]) => {
            return anyhow!("the kernel requires --block {x},{y},{z}");
        }
        Error::GridTooLarge | Error::Object(_) | Error::Vm(_) => return error.into(),
        Error::ArgumentCount { .. } => anyhow!("{error}; `rocjitsu info` lists them"),
        _ => error.into(),
    };
    about_kernel.context(kernel.to_owned())
}
