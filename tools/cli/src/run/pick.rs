//! Which GPU a program would want, when the user names none.

use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, iter};

use anyhow::{Context, Result};
use rocjitsu_isa::TargetId;
use rocjitsu_machine::{GpuConfig, with_xnack_from_env};
use rocjitsu_object::elf::Elf;
use rocjitsu_session::{able_to_run, listing, map_file, preference, target_ids};

/// The libraries that the program's own dynamic linker would load, without running the program.
fn libraries(program: &Path) -> Option<Vec<PathBuf>> {
    let bytes = map_file(program).ok()?;
    let segments = Elf::parse(&bytes).ok()?.segments();
    let segment = segments.iter().find(|segment| segment.p_type == libc::PT_INTERP)?;
    let linker = CStr::from_bytes_until_nul(bytes.get(segment.p_offset.get() as usize..)?).ok()?;
    // Unlike `--list`, this goes on past a library that is missing, as the HSA runtime is.
    let mut command = Command::new(OsStr::from_bytes(linker.to_bytes()));
    command.env("LD_TRACE_LOADED_OBJECTS", "1").arg(fs::canonicalize(program).ok()?);
    let output = command.stdin(Stdio::null()).output().ok()?;
    let path = |line: &str| {
        let (found, _) = line.trim_start().rsplit_once(" (0x")?;
        Some(found.split_once(" => ").map_or(found, |(_, path)| path).into())
    };
    Some(String::from_utf8_lossy(&output.stdout).lines().filter_map(path).collect())
}

/// The file that a program's name means.
pub fn locate(name: &Path) -> Result<PathBuf> {
    let program = if name.components().count() > 1 || name.is_absolute() {
        fs::metadata(name).map(|_| name.to_owned()).map_err(anyhow::Error::from)
    } else {
        which::which(name).ok().context("no such program in PATH")
    };
    program.with_context(|| name.display().to_string())
}

/// The GPU, and why.
pub fn for_program(name: &Path) -> Result<(TargetId, String)> {
    let program = locate(name)?;
    let files = iter::once(program.clone()).chain(libraries(&program).unwrap_or_default());
    let ids_in = |path: &Path| target_ids(&map_file(path).ok()?).ok().filter(|ids| !ids.is_empty());
    let files: Vec<_> = files.filter_map(|path| Some((ids_in(&path)?, path))).collect();

    let runs = |gpu| files.iter().map(move |(ids, _)| ids.iter().any(|id| id.runs_on(gpu)));
    let candidates = files.iter().flat_map(|(ids, _)| ids).flat_map(|&id| able_to_run(id));
    let candidates = candidates.map(with_xnack_from_env);
    // The program's own code counts most, then each library's in the order of loading.
    let best = candidates.max_by_key(|&gpu| (runs(gpu).collect::<Vec<_>>(), preference(gpu)));
    let suited = best.and_then(|gpu| files.get(runs(gpu).position(|runs| runs)?));
    Ok(match (best.zip(suited), files.first()) {
        (Some((gpu, (_, path))), _) => (gpu, format!("for the code in {}", path.display())),
        (None, Some((ids, path))) => {
            let ids = listing(ids);
            (
                GpuConfig::default().id,
                format!("since the code in {} is only for {ids}", path.display()),
            )
        }
        (None, None) => (GpuConfig::default().id, "the default; --gpu chooses another".into()),
    })
}
