//! `rocjitsu run --translate`: code for other targets is translated as it loads.
//!
//! HIP picks from a bundle, and checks the object's header, before HSA sees anything. So it is given a
//! stand-in: the same object with the GPU's name in its header. The loader then translates what that
//! stands for. Of a large library, only the objects that the program uses are translated.

mod tensile;

use std::collections::BTreeMap;
use std::ffi::{OsStr, c_void};
use std::hash::{DefaultHasher, Hasher};
use std::os::unix::ffi::OsStrExt;
use std::sync::{LazyLock, Mutex};
use std::{env, mem, slice};

use anyhow::Result;
use rocjitsu_isa::TargetId;
use rocjitsu_machine::{MachineConfig, TRANSLATE_VARIABLE, with_xnack_from_env};
use rocjitsu_object::{CodeObject, Image};
use rocjitsu_report::printable;
use rocjitsu_report::run::RunDirectory;
use rocjitsu_session::{
    BundleEntry, Translation, bundled, each_image, map_file, other_targets, source_rank, translate,
};

use crate::arguments::{Text, say};

/// Where an ELF header has its padding, and its flags.
const PADDING: std::ops::Range<usize> = 9..16;
const FLAGS: std::ops::Range<usize> = 48..52;
/// What a stand-in's padding starts with. The flags of the object that it stands for follow.
const MARK: &[u8; 3] = b"rj>";

/// The GPUs' targets, or none unless the run translates. Kernels are registered before `hsa_init`, which
/// is what reports a bad setting.
static TARGETS: LazyLock<Vec<TargetId>> = LazyLock::new(|| {
    let settings = RunDirectory::find().ok().flatten().map(|it| it.options.settings.clone());
    let settings = settings.unwrap_or_default();
    let is_on = settings.get(TRANSLATE_VARIABLE).is_some_and(|it| it != "0");
    let config = is_on.then(|| MachineConfig::from_env(&settings).ok()).flatten();
    let mut ids = Vec::new();
    for id in config.iter().flat_map(|it| &it.gpus).map(|gpu| with_xnack_from_env(gpu.id)) {
        ids.extend((!ids.contains(&id)).then_some(id));
    }
    ids
});

/// What HIP has been given, by its hash. It may read that until the program ends.
static GIVEN: Mutex<BTreeMap<u64, &'static [u8]>> = Mutex::new(BTreeMap::new());

pub fn is_on() -> bool {
    !TARGETS.is_empty()
}

/// Whether a tool sees objects on their way to the loader, and so must not be shown a stand-in.
fn has_tool_in_front() -> bool {
    let file_of = |address: *const c_void| {
        // SAFETY: the record is plain data, and a local.
        unsafe {
            let mut info: libc::Dl_info = mem::zeroed();
            libc::dladdr(address, &mut info);
            info.dli_fbase
        }
    };
    let name = c"hsa_code_object_reader_create_from_memory";
    // SAFETY: the name ends with a NUL.
    let first = unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) };
    file_of(first) != file_of(has_tool_in_front as *const c_void)
        || env::var_os("HSA_TOOLS_LIB").is_some_and(|it| !it.is_empty())
}

/// What to give HIP in place of an object, and its target.
fn substitute(object: &CodeObject, gpu: TargetId) -> Result<(TargetId, Vec<u8>)> {
    if has_tool_in_front() {
        let Translation { to, bytes, refused, .. } = translate(object, gpu.target.into(), true)?;
        refused.iter().for_each(|it| say!("cannot translate {}", printable(&it.to_string())));
        return Ok((to, bytes));
    }
    let mut bytes = object.bytes().to_vec();
    let mark = [MARK, &bytes[FLAGS]].concat();
    let id = TargetId::new(gpu.target);
    bytes[PADDING].copy_from_slice(&mark);
    bytes[FLAGS].copy_from_slice(&object.flags_for(id).to_le_bytes());
    Ok((id, bytes))
}

/// A file of one bundle or one object with code for every GPU, if it lacks some that it can be given.
fn completed(file: &[u8]) -> Result<Option<Vec<u8>>> {
    let lacking =
        TARGETS.iter().filter(|&&gpu| other_targets(file, gpu).is_ok_and(|it| it.is_some()));
    let lacking = Vec::from_iter(lacking.copied());
    if lacking.is_empty() {
        return Ok(None);
    }
    let mut entries = Vec::new();
    let mut sources = Vec::from_iter(lacking.iter().map(|_| None));
    each_image(file, None, |image: Image| -> Result<()> {
        let Some(id) = image.target_id() else { return Ok(()) };
        if !image.id.is_empty() && TARGETS.iter().any(|&gpu| id.runs_on(gpu)) {
            entries.push(BundleEntry::from(image));
        }
        for (best, &gpu) in sources.iter_mut().zip(&lacking) {
            let rank =
                source_rank(id, gpu).filter(|rank| best.as_ref().is_none_or(|(it, _)| rank < it));
            *best = rank.map(|rank| (rank, BundleEntry::from(image))).or(best.take());
        }
        Ok(())
    })?;
    let kept = entries.len();
    for ((_, source), gpu) in
        sources.into_iter().zip(lacking).filter_map(|(it, gpu)| it.zip(Some(gpu)))
    {
        // A bare object can be for one GPU only.
        if !source.id.is_empty() || TARGETS.len() == 1 {
            let (id, bytes) = substitute(&source.image().open()?, gpu)?;
            entries.push(source.sibling(id, bytes));
        }
    }
    Ok((entries.len() > kept).then(|| bundled(&entries)))
}

fn give(file: &[u8]) -> Option<&'static u8> {
    let completed =
        completed(file).inspect_err(|error| say!("{}", printable(&format!("{error:#}"))));
    let bytes = completed.ok()??;
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    GIVEN.lock().unwrap().entry(hasher.finish()).or_insert_with(|| bytes.leak()).first()
}

/// The system library asks what to give HIP in place of a bundle or an object. Null means the same.
#[unsafe(no_mangle)]
pub extern "C" fn rocjitsu_hip_image(image: *const u8) -> Option<&'static u8> {
    // SAFETY: `measure` reads no further than the image's own headers say.
    let prefix = |size| Some(unsafe { slice::from_raw_parts(image, size) });
    let size = (is_on() && !image.is_null()).then(|| rocjitsu_object::measure(prefix))?.ok()?;
    give(prefix(size)?)
}

/// The same for a file.
#[unsafe(no_mangle)]
pub extern "C" fn rocjitsu_hip_file(path: Text) -> Option<&'static u8> {
    let path = OsStr::from_bytes(path.get().ok().filter(|_| is_on())?);
    give(&map_file(path.as_ref()).ok()?)
}

/// The object that a stand-in stands for, if these bytes are one.
pub fn original(bytes: &[u8]) -> Option<Vec<u8>> {
    let flags = bytes.get(..FLAGS.end)?[PADDING].strip_prefix(MARK)?;
    let mut original = bytes.to_vec();
    original[PADDING].fill(0);
    original[FLAGS].copy_from_slice(flags);
    Some(original)
}

/// The translation to load in place of an object, unless that runs as it is or cannot be given one.
pub fn for_loading(object: &CodeObject, gpu: TargetId) -> Result<Option<Translation>> {
    let from = object.target_id();
    let is_needed = !from.runs_on(gpu) && source_rank(from, gpu).is_some() && is_on();
    Ok(is_needed.then(|| translate(object, gpu.target.into(), true)).transpose()?)
}
