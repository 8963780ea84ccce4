//! What to put into a code object and where.

use std::collections::BTreeSet;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use rocjitsu_isa::{Dialect, RegisterSet, Target};
use rocjitsu_object::{CodeObject, Kernel};
use rocjitsu_patch::{Argument, InsertId, Options, Patcher, ProbeCall, Selection, Site};
use serde::{Deserialize, Serialize};

use crate::{Tool, assemble};

/// The code of an assembly, for all wave sizes together.
const MAX_INLINE_WORDS: u32 = 1 << 16;

/// A kind of site.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs, reason = "as in `Selection`")]
pub enum SiteSelector {
    All,
    Entry,
    Exit,
    Blocks,
    Memory,
    Mnemonic(String),
    Address(u64),
}

impl FromStr for SiteSelector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_ascii_lowercase();
        let address =
            text.strip_prefix("0x").map_or(text.parse(), |hex| u64::from_str_radix(hex, 16));
        Ok(match (text.as_str(), address) {
            ("all", _) => Self::All,
            ("entry", _) => Self::Entry,
            ("exit", _) => Self::Exit,
            ("blocks", _) => Self::Blocks,
            ("memory", _) => Self::Memory,
            (_, Ok(address)) => Self::Address(address),
            _ if text.contains(['_', '*', '?']) || text == "exp" => Self::Mnemonic(text),
            _ => return Err("use all, entry, exit, blocks, memory, a mnemonic such as 'ds_*', or an address such as 0x1a00".into()),
        })
    }
}

impl SiteSelector {
    fn selection(&self) -> Selection<'_> {
        match self {
            Self::All => Selection::All,
            Self::Entry => Selection::Entry,
            Self::Exit => Selection::Exit,
            Self::Blocks => Selection::Blocks,
            Self::Memory => Selection::Memory,
            Self::Mnemonic(pattern) => Selection::Mnemonic(pattern.as_bytes()),
            Self::Address(address) => Selection::Address(*address),
        }
    }
}

/// What goes to each site.
#[derive(Serialize, Deserialize)]
pub enum Payload {
    /// `s_nop 0`.
    Nop,
    /// Instructions in LLVM's syntax.
    Assembly(String),
    /// Nothing, in place of the instruction.
    Deletion,
    /// The call of a user's function.
    Probe {
        /// Its builds, for any targets and wave sizes.
        objects: Vec<Vec<u8>>,
        /// Its name.
        symbol: String,
    },
    /// The call of one of ours.
    Tool(Tool),
}

/// A patch for any object.
#[derive(Serialize, Deserialize)]
pub struct PatchSpec {
    /// What goes in.
    pub payload: Payload,
    /// Where it goes.
    pub selectors: Vec<SiteSelector>,
    /// It goes in place of those instructions, and not before them.
    pub replaces: bool,
}

/// A code object with a patch in it.
pub struct PatchedObject {
    /// The code object.
    pub bytes: Vec<u8>,
    /// The sites, in the order of their numbers.
    pub sites: Vec<Site>,
    /// How many instructions are replaced or deleted.
    pub removed: u32,
    /// The addresses of the descriptors of the kernels that were chosen.
    pub kernels: Vec<u64>,
    /// The most scratch that any kernel's work-items have gained.
    pub added_scratch_bytes: u32,
}

impl PatchSpec {
    /// Gives the patcher the payload, in its build for a target and a wave size.
    fn define<'a>(
        &'a self,
        patcher: &mut Patcher<'a, '_>,
        target: Target,
        lanes: u32,
    ) -> Result<Option<InsertId>> {
        let (builds, symbol): (Vec<&[u8]>, _) = match &self.payload {
            Payload::Nop => return Ok(Some(patcher.nop()?)),
            Payload::Deletion => return Ok(None),
            Payload::Assembly(text) => {
                let code = assemble(Dialect { target, lanes: lanes as u8 }, text);
                let code = code.map_err(|error| anyhow!("in the assembly, at {error}"))?;
                return Ok(Some(patcher.inline(&code, RegisterSet::NONE)?));
            }
            Payload::Probe { objects, symbol } => {
                (objects.iter().map(Vec::as_slice).collect(), symbol.as_str())
            }
            Payload::Tool(tool) => (Tool::BUILDS.to_vec(), tool.symbol()),
        };
        let mut found = BTreeSet::new();
        for bytes in builds {
            let object = CodeObject::parse(bytes)?;
            let probe_target = object.target();
            let probe_lanes = u32::from(rocjitsu_patch::probe_wave_size(&object));
            if probe_lanes == lanes && probe_target.runs_on(target) {
                let has_all_lanes = matches!(self.payload, Payload::Tool(_));
                let call = ProbeCall {
                    object,
                    name: symbol.as_bytes(),
                    arguments: &Argument::STANDARD,
                    has_all_lanes,
                    stack_bytes: 0,
                };
                return patcher.probe(&call).map(Some).with_context(|| format!("probe {symbol}"));
            }
            found.insert(format!("{} in wave{probe_lanes}", probe_target.name()));
        }
        bail!(
            "the code is for {} in wave{lanes}, and the probe for {}",
            target.name(),
            Vec::from_iter(found).join(", ")
        )
    }

    /// Patches all of an object, or `only` these kernels and what they call. There is no result if
    /// no site is selected.
    pub fn apply<'a>(
        &self,
        object: &CodeObject<'a>,
        only: Option<Vec<Kernel<'a>>>,
    ) -> Result<Option<PatchedObject>> {
        let arch = object.target().arch();
        let widest = object.wave_size(arch);
        let lanes = |kernel: &Kernel| kernel.descriptor.map_or(widest, |it| it.wave_size(arch));
        let is_partial = only.is_some();
        let kernels = only.unwrap_or_else(|| object.kernels().collect());
        let sizes: BTreeSet<_> = kernels.iter().map(lanes).collect();
        if sizes.is_empty() {
            return Ok(None);
        }
        let mut options = Options::for_object(object)?;
        // An entry is a site of its own, beside the one before the first instruction.
        options.max_sites += kernels.len() as u32;
        options.max_words = MAX_INLINE_WORDS;
        let mut storage = Box::new_uninit_slice(Patcher::storage_bytes(object, &options)?);
        let mut patcher = Patcher::new(object, &options, &mut storage)?;
        let mut removed = 0;
        for &size in &sizes {
            let insert = self.define(&mut patcher, object.target(), size)?;
            let names: Vec<_> =
                kernels.iter().filter(|it| lanes(it) == size).map(|it| it.name).collect();
            let names = (is_partial || sizes.len() > 1).then_some(&names[..]);
            for selection in self.selectors.iter().map(SiteSelector::selection) {
                match insert.filter(|_| !self.replaces) {
                    Some(insert) => _ = patcher.add_sites(selection, names, insert)?,
                    None => removed += patcher.replace_all(selection, names, insert)?,
                }
            }
        }
        if patcher.site_count() + removed == 0 {
            return Ok(None);
        }
        let mut bytes = vec![0; patcher.measure()?];
        patcher.write(&mut bytes)?;
        let added = kernels
            .iter()
            .filter_map(|kernel| Some(patcher.growth(kernel).ok()?.added_scratch_bytes));
        let added_scratch_bytes = added.max().unwrap_or(0);
        Ok(Some(PatchedObject {
            bytes,
            sites: (0..).map_while(|number| patcher.site(number)).collect(),
            removed,
            kernels: kernels.iter().map(|kernel| kernel.symbol.address).collect(),
            added_scratch_bytes,
        }))
    }
}
