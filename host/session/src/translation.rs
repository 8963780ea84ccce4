//! Translating code objects, and choosing which of a bundle's to translate.

use std::cmp::Reverse;
use std::fmt;

use rocjitsu_isa::TargetId;
use rocjitsu_object::CodeObject;
use rocjitsu_report::demangle;
use rocjitsu_translate::{Options, Translator, translated_id};

use crate::{Error, Result, listing};

/// A kernel that is not translated.
#[derive(Clone, Debug)]
pub struct RefusedKernel {
    /// Its symbol.
    pub name: Vec<u8>,
    /// The instruction, if one is to blame, and the reason.
    pub cause: String,
}

impl fmt::Display for RefusedKernel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", demangle(&self.name), self.cause)
    }
}

/// A code object for another target.
pub struct Translation {
    /// The input's target.
    pub from: TargetId,
    /// The output's.
    pub to: TargetId,
    /// The code object.
    pub bytes: Vec<u8>,
    /// How many kernels it has.
    pub kernels: usize,
    /// Those that it lacks.
    pub refused: Vec<RefusedKernel>,
}

/// Why a code object has no translation.
#[derive(Debug)]
pub struct Untranslated {
    /// The input's target.
    pub from: TargetId,
    /// The one that was asked for.
    pub to: TargetId,
    /// The cause.
    pub error: rocjitsu_translate::Error,
    /// The kernels to blame, if any are.
    pub refused: Vec<RefusedKernel>,
}

impl fmt::Display for Untranslated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cannot translate {} to {}: ", self.from, self.to)?;
        match &self.refused[..] {
            [] => self.error.fmt(f),
            [only] => only.fmt(f),
            [first, others @ ..] => {
                let names = listing(others.iter().map(|it| demangle(&it.name)));
                write!(f, "{first}. Also refused: {names}")
            }
        }
    }
}

/// Translates a code object. If it `is_partial`, the kernels that are refused are left out.
pub fn translate(object: &CodeObject, to: TargetId, is_partial: bool) -> Result<Translation> {
    let from = object.target_id();
    let fail = |error, refused| Error::Untranslated(Untranslated { from, to, error, refused });
    let whole = |error| fail(error, Vec::new());
    translated_id(from, to).map_err(whole)?;
    let mut storage = Box::new_uninit_slice(Translator::storage_bytes(object).map_err(whole)?);
    let mut translator =
        Translator::new(object, Options { to, is_partial }, &mut storage).map_err(whole)?;
    let refusals = translator.refusals();
    let refused =
        refusals.map(|it| RefusedKernel { name: it.kernel.name.into(), cause: it.to_string() });
    let refused = Vec::from_iter(refused);
    let mut bytes = match translator.measure() {
        Ok(size) => vec![0; size],
        Err(error) => return Err(fail(error, refused)),
    };
    translator.write(&mut bytes).map_err(whole)?;
    let kernels = object.kernels().count() - refused.len();
    Ok(Translation { from, to: translator.target_id(), bytes, kernels, refused })
}

/// How good a source code for `from` is, if it can be translated at all. Lower is better.
///
/// Code for a target with no more LDS or VGPRs fits the new one. Beyond that, the nearer the better.
pub fn source_rank(from: TargetId, to: TargetId) -> Option<impl Ord + use<>> {
    let id = translated_id(from, to).ok()?;
    let [old, new] = [from, id].map(|it| it.target.features());
    let is_larger = old.lds_bytes > new.lds_bytes || old.vgprs_per_simd > new.vgprs_per_simd;
    let [old, new] = [from, id].map(|it| it.target.arch() as u8);
    Some((is_larger, old.abs_diff(new), from.target.is_generic(), Reverse(from.target.name())))
}
