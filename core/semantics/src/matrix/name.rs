//! What the name of a matrix instruction says.

/// The parts of a name such as `v_mfma_f32_16x16x4_4b_f16`.
#[derive(Clone, Copy)]
pub struct Name {
    /// It is RDNA's.
    pub is_wmma: bool,
    pub sparse: bool,
    pub size: u8,
    pub depth: u8,
    pub blocks: u8,
    /// The type of D.
    pub result: &'static str,
    /// The types of A and of B.
    pub types: [&'static str; 2],
}

impl Name {
    pub fn parse(name: &'static str) -> Option<Self> {
        let mut parts = name.split('_').skip(1).filter(|&part| part != "scale").peekable();
        let (is_wmma, sparse) = match parts.next()? {
            "mfma" => (false, false),
            "smfmac" => (false, true),
            "wmma" => (true, false),
            "swmmac" => (true, true),
            _ => return None,
        };
        let (result, mut shape) = (parts.next()?, parts.next()?.split('x'));
        let (size, depth) = (shape.next()?.parse().ok()?, shape.nth(1)?.parse().ok()?);
        let blocks = match parts.next_if(|part| part.ends_with('b')) {
            Some(part) => part.strip_suffix('b')?.parse().ok()?,
            None => 1,
        };
        let a = parts.next()?;
        let types = [a, parts.next().unwrap_or(a)];
        Some(Self { is_wmma, sparse, size, depth, blocks, result, types })
    }
}
