//! The targets between which there are rules.

use rocjitsu_isa::{Arch, Setting, Target, TargetId};

use crate::{Error, Result};

fn has_rules(from: Target, to: Target) -> bool {
    use Arch::*;
    let is_gpu = !to.is_generic() && !matches!(to, Target::Gfx940 | Target::Gfx941);
    is_gpu
        && matches!(
            (from.arch(), to.arch()),
            (Cdna2, Cdna2)
                | (Cdna2 | Cdna3 | Cdna4, Cdna3 | Cdna4)
                | (Rdna1, Rdna1)
                | (Rdna2, Rdna2)
                | (Rdna3 | Rdna3_5, Rdna3 | Rdna3_5)
                | (Rdna4, Rdna4)
        )
}

/// The id of the code that is made of code for `from`. A mode that either id states is kept: code that
/// was built with one cannot be made to run with the other.
pub fn translated_id(from: TargetId, to: TargetId) -> Result<TargetId> {
    let mode = |own, asked| match (own, asked) {
        (Setting::On, Setting::Off) | (Setting::Off, Setting::On) => Err(Error::OtherMode),
        (Setting::On | Setting::Off, Setting::Any) => Ok(own),
        _ => Ok(asked),
    };
    has_rules(from.target, to.target).then_some(()).ok_or(Error::UnsupportedPair)?;
    Ok(TargetId {
        target: to.target,
        sramecc: mode(from.sramecc, to.sramecc)?,
        xnack: mode(from.xnack, to.xnack)?,
    })
}
