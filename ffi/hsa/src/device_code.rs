//! Saying that a program or a library has no code for the GPU. HIP crashes on that, or fails at the first
//! launch without telling which targets there are.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rocjitsu_isa::TargetId;
use rocjitsu_report::printable;
use rocjitsu_session::{map_file, other_targets, source_rank};

use crate::arguments::{Text, say};
use crate::runtime::{Runtime, runtime};
use crate::translation;

/// The files that have given HIP their kernels, and whether each has been checked.
static FILES: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());

fn check(gpu: TargetId, path: &Path) -> Option<()> {
    let others = other_targets(&map_file(path).ok()?, gpu).ok()??;
    let is_source = |name: &String| name.parse().is_ok_and(|id| source_rank(id, gpu).is_some());
    let advice = match others.iter().any(is_source) {
        true if translation::is_on() => return None,
        true => ", and --translate translates the code",
        false => "",
    };
    let name = path.canonicalize().ok()?;
    say!(
        "{} has no code for {gpu}, so its kernels cannot run. It has code for {}; --gpu chooses another GPU{advice}",
        printable(&name.to_string_lossy()),
        printable(&Vec::from_iter(others).join(", ")),
    );
    Some(())
}

/// Checks the files that have not been.
pub fn check_pending(runtime: &Runtime) {
    let mut files = FILES.lock().unwrap();
    let mut ids = Vec::new();
    for id in runtime.visible_gpus().iter().map(|gpu| runtime.config.gpus[gpu].id) {
        ids.extend((!ids.contains(&id)).then_some(id));
    }
    for (path, is_checked) in files.iter_mut().filter(|(_, it)| !**it && !ids.is_empty()) {
        *is_checked = true;
        ids.iter().for_each(|&id| _ = check(id, path));
    }
}

/// The system library calls this as a file gives HIP its kernels, which may be before `hsa_init`.
#[unsafe(no_mangle)]
pub extern "C" fn rocjitsu_kernels_registered(path: Text) {
    let Ok(path) = path.get().map(OsStr::from_bytes) else { return };
    FILES.lock().unwrap().entry(path.into()).or_insert(false);
    _ = runtime().map(|runtime| check_pending(&runtime));
}
