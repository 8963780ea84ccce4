//! Writing offload bundles, for commands that change the code in a file.

use rocjitsu_isa::TargetId;
use rocjitsu_object::Image;

/// What clang aligns the code objects of a bundle to.
const ALIGNMENT: usize = 4096;
const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const HOST_ID: &[u8] = b"host-x86_64-unknown-linux-gnu-";

/// An [`Image`] that owns its bytes.
#[allow(missing_docs, reason = "as in `Image`")]
pub struct BundleEntry {
    pub bundle: usize,
    pub id: Vec<u8>,
    pub bytes: Vec<u8>,
}

impl From<Image<'_>> for BundleEntry {
    fn from(image: Image) -> Self {
        Self { bundle: image.bundle, id: image.id.into(), bytes: image.bytes.into() }
    }
}

impl BundleEntry {
    /// The image that it is.
    pub fn image(&self) -> Image<'_> {
        Image { bundle: self.bundle, id: &self.id, bytes: &self.bytes }
    }

    /// An entry of the same bundle and kind, with code for another target.
    pub fn sibling(&self, target: TargetId, bytes: Vec<u8>) -> Self {
        let kind = self.id.split(|&it| it == b'-').next().filter(|it| !it.is_empty());
        let triple = format!("-amdgcn-amd-amdhsa--{target}");
        let id = kind.map_or(Vec::new(), |kind| [kind, triple.as_bytes()].concat());
        Self { bundle: self.bundle, id, bytes }
    }
}

/// Whether [`bundled`] can make a file like the one that has this image: a code object, or bundles.
pub fn is_rewritable(file: &[u8], image: &Image) -> bool {
    file.starts_with(MAGIC) || file.starts_with(b"CCOB") || image.bytes.len() == file.len()
}

/// A file with uncompressed bundles of these entries, or the bare code object that has no id.
pub fn bundled(entries: &[BundleEntry]) -> Vec<u8> {
    let mut file = Vec::new();
    for bundle in entries.chunk_by(|a, b| a.bundle == b.bundle) {
        match bundle {
            [bare] if bare.id.is_empty() => file.extend(&bare.bytes),
            _ => push_bundle(&mut file, bundle),
        }
    }
    file
}

fn push_bundle(file: &mut Vec<u8>, entries: &[BundleEntry]) {
    let host = BundleEntry { bundle: 0, id: HOST_ID.into(), bytes: Vec::new() };
    let entries: Vec<_> = [&host].into_iter().chain(entries).collect();
    let align = |file: &mut Vec<u8>| file.resize(file.len().next_multiple_of(ALIGNMENT), 0);
    let mut offset = 32 + entries.iter().map(|entry| 24 + entry.id.len()).sum::<usize>();
    align(file);
    file.extend(MAGIC);
    file.extend(entries.len().to_le_bytes());
    for BundleEntry { id, bytes, .. } in &entries {
        offset = offset.next_multiple_of(ALIGNMENT);
        file.extend([offset, bytes.len(), id.len()].map(usize::to_le_bytes).as_flattened());
        file.extend(id);
        offset += bytes.len();
    }
    for entry in entries {
        align(file);
        file.extend(&entry.bytes);
    }
}
