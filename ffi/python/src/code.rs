//! Reading, assembling, instrumenting and translating code, with no GPU.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;

use pyo3::exceptions::PyNotImplementedError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use rocjitsu_instrument::{PatchSpec, Payload, SiteSelector, Tool, dialect};
use rocjitsu_isa::Instruction;
use rocjitsu_object::{CodeObject, Image, Kernel};
use rocjitsu_report::{DebugInfo, Listing, code_range, demangle, kernels_named};
use rocjitsu_session::{
    Error, ObjectInfo, Translation, any_target, each_image, read_file, target_name,
};

use crate::errors::{AssemblyError, CodeObjectError, invalid, raise};

/// The lines that a [`Disassembly`] gives at a time.
const BATCH: usize = 1024;

/// A file's bytes or its path.
#[derive(FromPyObject)]
pub enum Source {
    Bytes(PyBackedBytes),
    Path(PathBuf),
}

fn parse<'a>(object: &'a [u8], origin: &str) -> PyResult<CodeObject<'a>> {
    CodeObject::parse(object).map_err(|error| raise(origin, error.into()))
}

/// The kernels that a name means, of which there must be one at least.
fn chosen<'a>(object: &CodeObject<'a>, name: &str, origin: &str) -> PyResult<Vec<Kernel<'a>>> {
    let known = || object.kernels().map(|it| demangle(it.name)).collect::<BTreeSet<_>>();
    let kernels = Some(kernels_named(object, name)).filter(|it| !it.is_empty());
    kernels.ok_or_else(|| raise(origin, Error::NoSuchKernel { name: name.into(), known: known() }))
}

/// The bytes, the target and the bundle of each image that runs on a GPU, or of all.
#[pyfunction]
pub fn images<'py>(
    py: Python<'py>,
    source: Source,
    gpu: Option<&str>,
    origin: &str,
) -> PyResult<Vec<(Bound<'py, PyBytes>, String, usize)>> {
    let gpu = gpu.map(any_target).transpose().map_err(invalid)?;
    let mut images = Vec::new();
    let visit = |image: Image| {
        // A file that is no bundle is taken for a code object, so say here if it is none.
        image.id.is_empty().then(|| image.open()).transpose()?;
        images.push((PyBytes::new(py, image.bytes), target_name(&image), image.bundle));
        Ok(())
    };
    let visited = match source {
        Source::Bytes(bytes) => each_image(&bytes, gpu, visit),
        Source::Path(path) => read_file(&path).and_then(|bytes| each_image(&bytes, gpu, visit)),
    };
    visited.map(|()| images).map_err(|error| raise(origin, error))
}

/// A code object as `info --json` has it.
#[pyfunction]
pub fn describe(object: &[u8], origin: &str) -> PyResult<String> {
    let info = ObjectInfo::new(&Image { bundle: 0, id: &[], bytes: object });
    Ok(serde_json::json!(info.map_err(|error| raise(origin, error))?).to_string())
}

/// The source line of an address, and the calls through which it was inlined.
#[pyfunction]
pub fn source_lines(object: &[u8], address: u64, origin: &str) -> PyResult<Vec<(String, u32)>> {
    let lines = DebugInfo::of(&parse(object, origin)?).lines_at(address);
    Ok(lines.into_iter().map(|it| (it.file, it.line)).collect())
}

/// The address, the text and the encoding of an instruction, and where it branches to.
type LineFields = (u64, String, Vec<u8>, Option<u64>);

/// A code object's instructions, which it decodes as they are asked for.
#[pyclass(module = "rocjitsu._native")]
pub struct Disassembly {
    /// Comes first, since it borrows from the object.
    listings: Vec<Listing<'static>>,
    _object: PyBackedBytes,
    /// The ranges that are left, each with its listing's place, the next at the end.
    pending: Vec<(usize, Range<u64>)>,
}

#[pymethods]
impl Disassembly {
    #[new]
    fn new(bytes: PyBackedBytes, kernel: Option<&str>, origin: &str) -> PyResult<Self> {
        // SAFETY: the bytes never change or move, and are kept for longer than the listings.
        let object = parse(unsafe { &*std::ptr::from_ref::<[u8]>(&bytes) }, origin)?;
        if !Instruction::supported(object.target()) {
            let text = format!("{origin}: cannot disassemble {}", object.target().name());
            return Err(PyNotImplementedError::new_err(text));
        }
        let everything = 0..u64::MAX;
        let ranges = match kernel {
            None => Ok(vec![everything]),
            Some(name) => {
                chosen(&object, name, origin)?.iter().map(|it| code_range(&object, it)).collect()
            }
        };
        let ranges =
            ranges.map_err(|error| CodeObjectError::new_err(format!("{origin}: {error}")))?;
        let listings = Vec::from_iter(Listing::all(&object));
        let pending =
            (0..listings.len()).flat_map(|index| ranges.iter().map(move |it| (index, it.clone())));
        Ok(Self { listings, _object: bytes, pending: pending.rev().collect() })
    }

    /// The next lines, or none at the end.
    fn read(&mut self) -> Vec<LineFields> {
        let mut batch = Vec::new();
        while batch.is_empty()
            && let Some((index, range)) = self.pending.pop()
        {
            let listing = &self.listings[index];
            let mut lines = listing.lines(range.clone());
            batch.extend(lines.by_ref().take(BATCH).map(|line| {
                let target = line.branch_target();
                let text = line.text(target.and_then(|it| listing.labels.get(&it)));
                (line.address, text, line.bytes.into(), target)
            }));
            self.pending.extend(lines.next().map(|next| (index, next.address..range.end)));
        }
        batch
    }
}

/// The bytes of a patched object, and each site's old address and its new one.
type PatchFields = (Vec<u8>, Vec<(u64, u64)>);

/// What `instrument` puts in, of which at most one is given.
#[derive(FromPyObject)]
pub struct Inserts(Option<String>, Option<(Vec<PyBackedBytes>, String)>, Option<String>);

/// Puts a tool, a probe, assembly or else nops into a code object.
#[pyfunction]
pub fn instrument(
    object: &[u8],
    at: Vec<String>,
    inserts: Inserts,
    replaces: bool,
    kernel: Option<&str>,
    origin: &str,
) -> PyResult<PatchFields> {
    let Inserts(tool, probe, assembly) = inserts;
    let tool = tool.map(|name| {
        let names = Tool::ALL.map(Tool::name);
        let found = Tool::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            invalid(format!("no tool is named {name:?}; choose from {}", names.join(", ")))
        })
    });
    let tool = tool.transpose()?;
    let selector =
        |text: &String| text.parse().map_err(|advice| invalid(format!("at={text:?}: {advice}")));
    let mut selectors = at.iter().map(selector).collect::<PyResult<Vec<SiteSelector>>>()?;
    if selectors.is_empty() {
        let sites = tool.ok_or_else(|| invalid("only a tool chooses its own sites; give `at`"))?;
        selectors.push(sites.default_sites());
    }
    let payload = match (tool, probe, assembly) {
        (None, None, None) => Payload::Nop,
        (Some(tool), None, None) => Payload::Tool(tool),
        (None, Some((objects, symbol)), None) => {
            Payload::Probe { objects: objects.iter().map(|it| it.to_vec()).collect(), symbol }
        }
        (None, None, Some(text)) if replaces && text.trim().is_empty() => Payload::Deletion,
        (None, None, Some(text)) => Payload::Assembly(text),
        _ => return Err(invalid("give one of a tool, a probe and assembly")),
    };
    let object = parse(object, origin)?;
    let only = kernel.map(|name| chosen(&object, name, origin)).transpose()?;
    let patched = PatchSpec { payload, selectors, replaces }.apply(&object, only);
    let patched =
        patched.map_err(|error| CodeObjectError::new_err(format!("{origin}: {error:#}")))?;
    let patched =
        patched.ok_or_else(|| invalid(format!("{origin}: no instruction is such a site")))?;
    Ok((patched.bytes, patched.sites.iter().map(|it| (it.address, it.new_address)).collect()))
}

/// The bytes and the target of a translation, and the symbol of each kernel left out with the cause.
type TranslationFields = (Vec<u8>, String, Vec<(String, String)>);

/// Rewrites a code object for another target.
#[pyfunction]
pub fn translate(
    object: &[u8],
    to: &str,
    is_partial: bool,
    origin: &str,
) -> PyResult<TranslationFields> {
    let to = any_target(to).map_err(invalid)?;
    let translation = rocjitsu_session::translate(&parse(object, origin)?, to, is_partial);
    let Translation { bytes, to, refused, .. } =
        translation.map_err(|error| raise(origin, error))?;
    let refused =
        refused.into_iter().map(|it| (String::from_utf8_lossy(&it.name).into(), it.cause));
    Ok((bytes, to.to_string(), refused.collect()))
}

/// The raw code of a text.
#[pyfunction]
pub fn assemble(text: &str, gpu: &str, wave_size: Option<u8>) -> PyResult<Vec<u8>> {
    let dialect = dialect(any_target(gpu).map_err(invalid)?.target, wave_size).map_err(invalid)?;
    rocjitsu_instrument::assemble(dialect, text)
        .map_err(|error| AssemblyError::new_err((error.to_string(), error.line, error.column)))
}
