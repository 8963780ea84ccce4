//! Finding a kernel or a variable by its name.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rocjitsu_isa::TargetId;
use rocjitsu_object::elf::STT_OBJECT;
use rocjitsu_object::{CodeObject, Image, Symbol};
use rocjitsu_report::{demangle, is_named};

use crate::{Error, Result, able_to_run, each_image, preference, target_name};

/// A kernel that a name means.
pub struct KernelMatch {
    /// The code object that has it.
    pub object: Vec<u8>,
    /// Its symbol.
    pub symbol: Vec<u8>,
    /// The GPU to run it on.
    pub gpu: TargetId,
    /// How closely the code object's target matches the GPU.
    fit: Option<u8>,
}

/// A global variable, by its symbol or its C++ name.
pub fn find_variable<'a>(object: &CodeObject<'a>, name: &str) -> Option<Symbol<'a>> {
    let mut variables = object.symbols().filter(|it| it.kind == STT_OBJECT && it.is_defined());
    variables.find(|it| it.name == name.as_bytes() || demangle(it.name) == name)
}

/// Finds a kernel in some files by its symbol, or by its C++ name with or without parameters. Of several builds
/// it takes the best for `gpu`, or else for the GPU of the highest [`preference`].
pub fn find_kernel(files: &[&[u8]], name: &str, gpu: Option<TargetId>) -> Result<KernelMatch> {
    let mut matches = Vec::new();
    let mut known = BTreeSet::new();
    let mut not_simulated = BTreeSet::new();
    let mut search = |image: Image| -> Result<()> {
        let id =
            if image.id.is_empty() { Some(image.open()?.target_id()) } else { image.target_id() };
        let gpu = gpu.or_else(|| able_to_run(id?).max_by_key(|&gpu| preference(gpu)));
        let Some((id, gpu)) = id.zip(gpu) else {
            not_simulated.insert(target_name(&image));
            return Ok(());
        };
        for kernel in image.open()?.kernels() {
            if is_named(&kernel, name) {
                matches.push(KernelMatch {
                    object: image.bytes.into(),
                    symbol: kernel.name.into(),
                    gpu,
                    fit: id.fit(gpu),
                });
            } else {
                known.insert(demangle(kernel.name));
            }
        }
        Ok(())
    };
    files.iter().try_for_each(|file| each_image(file, gpu, &mut search))?;
    if matches.iter().any(|it| it.symbol == name.as_bytes()) {
        matches.retain(|it| it.symbol == name.as_bytes());
    }
    let meanings: BTreeSet<_> = matches.iter().map(|it| demangle(&it.symbol)).collect();
    if meanings.len() > 1 {
        return Err(Error::AmbiguousKernel { name: name.into(), meanings });
    }
    match matches.into_iter().min_by_key(|it| Reverse((preference(it.gpu), it.fit))) {
        Some(best) => Ok(best),
        None if known.is_empty() && !not_simulated.is_empty() => {
            Err(Error::NotSimulated(not_simulated))
        }
        None => Err(Error::NoSuchKernel { name: name.into(), known }),
    }
}
