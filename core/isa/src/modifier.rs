//! Modifiers: the fields of an instruction that are no operands.

/// A field of an instruction that is no operand. Each has the value that the encoding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the assembler's names")]
pub enum Modifier {
    Clamp,
    Omod,
    /// Bit n is for source n, and bit 3 for the destination.
    OpSel,
    OpSelHi,
    /// VOP3P's bits, one a source. Such operands leave `neg` and `abs` clear.
    NegLo,
    NegHi,
    DppCtrl,
    RowMask,
    BankMask,
    BoundCtrl,
    DstSel,
    DstUnused,
    Src0Sel,
    Src1Sel,
    Cbsz,
    Abid,
    /// Printed as `neg` for the 64-bit matrix operations of gfx942 and gfx950.
    Blgp,
    /// The truth table of `v_bitop3_*`.
    BitOp3,
    /// A byte offset, sign-extended where the hardware does so.
    Offset,
    Offset0,
    Offset1,
    /// Also spelled `sc0`.
    Glc,
    /// Also spelled `nt`.
    Slc,
    /// Also spelled `scc`.
    Sc1,
    Offen,
    Idxen,
    Lds,
    Gds,
    Tfe,
    DataFormat,
    NumberFormat,
    Dmask,
    Unorm,
    A16,
    Lwe,
    Da,
    D16,
    /// An interpolation reads the attribute's high half.
    High,
    ExportTarget,
    /// The components that an export sends.
    Enable,
    Done,
    Compr,
    Vm,
    /// A permute may fetch from inactive lanes.
    Fi,
    /// Three bits for each of eight lanes: the one that it reads.
    Dpp8,
    Dlc,
    /// The temporal hint. Its lowest bit makes an atomic return the old value.
    Th,
    Scope,
    /// A typed buffer's data and number format in one, as [`crate::buffer_format`] reads it.
    Format,
    Dim,
    R128,
    /// The byte that an 8-bit float is in.
    ByteSel,
    /// The part of a register that has a sparse matrix's indices.
    IndexKey,
    RowEn,
    WaitExp,
    WaitVdst,
    WaitVsrc,
    /// The offset in a register counts in the size of the access.
    ScaleOffset,
    /// The memory is not volatile.
    Nv,
    /// The lanes and bytes that have a conversion's scales.
    ScaleSel,
    /// FP8, BF8, FP6, BF6 or FP4, from 0 on.
    MatrixAFormat,
    MatrixBFormat,
    /// The scales are in the upper sixteen lanes.
    MatrixAScale,
    MatrixBScale,
    /// E8M0, E5M3 or E4M3, from 0 on.
    MatrixAScaleFormat,
    MatrixBScaleFormat,
    /// A hint that the next instruction has the same matrix.
    MatrixAReuse,
    MatrixBReuse,
}
