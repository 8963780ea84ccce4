//! Another target's files for a library that has none with the GPU's name. Tensile then falls back on the
//! kernels that it has for any GPU, and those are translated as they load.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{CStr, CString, OsStr, c_char};
use std::fs;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rocjitsu_isa::{Target, TargetId};
use rocjitsu_session::source_rank;

use super::TARGETS;

/// The targets that each folder has files for, and the paths that have been handed out.
static FOLDERS: Mutex<BTreeMap<PathBuf, Vec<Target>>> = Mutex::new(BTreeMap::new());
static PATHS: Mutex<BTreeSet<CString>> = Mutex::new(BTreeSet::new());

fn target_in(name: &OsStr) -> Option<Target> {
    let words = name.to_str()?.split(['_', '-', '.']);
    words
        .filter(|it| it.starts_with("gfx"))
        .find_map(|it| Some(it.parse::<TargetId>().ok()?.target))
}

fn targets_in(folder: &Path) -> Vec<Target> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut targets = Vec::new();
    for target in entries.filter_map(|it| target_in(&it.file_name())) {
        targets.extend((!targets.contains(&target)).then_some(target));
    }
    targets
}

fn source_of(path: &Path) -> Option<PathBuf> {
    let (folder, name) = (path.parent()?, path.file_name()?);
    let wanted = target_in(name).filter(|&it| TARGETS.iter().any(|gpu| gpu.target == it))?;
    let mut folders = FOLDERS.lock().unwrap();
    let present = folders.entry(folder.into()).or_insert_with(|| targets_in(folder));
    let ranked =
        present.iter().filter_map(|&it| Some((source_rank(it.into(), wanted.into())?, it)));
    let (_, source) = ranked.min_by(|a, b| a.0.cmp(&b.0)).filter(|_| !present.contains(&wanted))?;
    Some(folder.join(name.to_str()?.replace(wanted.name(), source.name())))
}

/// The system library asks which file to read for one of Tensile's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rocjitsu_hip_tensile_file(path: *const c_char) -> *const c_char {
    // SAFETY: the path ends with a NUL.
    let own = Path::new(OsStr::from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes()));
    let source = source_of(own).and_then(|it| CString::new(it.into_os_string().into_vec()).ok());
    let Some(source) = source else { return path };
    let mut paths = PATHS.lock().unwrap();
    paths.insert(source.clone());
    paths.get(&source).map_or(path, |it| it.as_ptr())
}
