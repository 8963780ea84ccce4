//! The rules. `docs/reference/hazards.md` lists them for users, and says which are left out.
//!
//! They are from the manuals' tables of wait states, and from what LLVM inserts. Where the two
//! differ the one that asks for less holds, since shipped code follows either.

use super::kinds::*;
use super::operands::*;
use super::remedy::{Dependencies, Remedy};
use super::rule::{Gap, Link, Rule, Side};
use crate::Arch::{self, *};

const GFX9: &[Arch] = &[Gcn5, Cdna1, Cdna2, Cdna3, Cdna4];
const UP_TO_CDNA2: &[Arch] = &[Gcn5, Cdna1, Cdna2];
const FROM_CDNA2: &[Arch] = &[Cdna2, Cdna3, Cdna4];
const FROM_CDNA3: &[Arch] = &[Cdna3, Cdna4];
const GFX10: &[Arch] = &[Rdna1, Rdna2];
const GFX11: &[Arch] = &[Rdna3, Rdna3_5];
const FROM_RDNA3: &[Arch] = &[Rdna3, Rdna3_5, Rdna4];

const fn any(kinds: Kinds) -> Side {
    Side::new(kinds, 0, 0..0)
}

const fn writes(kinds: Kinds, file: File) -> Side {
    Side::new(kinds, WRITTEN, file)
}

const fn uses(kinds: Kinds, ports: Ports, file: File) -> Side {
    Side::new(kinds, ports, file)
}

const fn states(count: u8) -> Gap {
    Gap::WaitStates([count; 4])
}

/// After a matrix instruction of 2, 4, 8 and 16 passes.
const fn by_passes(counts: [u8; 4]) -> Gap {
    Gap::WaitStates(counts)
}

const fn valus(count: u8) -> Gap {
    Gap::Valus([count; 4])
}

const fn until(fields: Dependencies) -> Gap {
    Gap::Unlimited(Remedy::Wait(fields))
}

/// A name and a description.
type Words = (&'static str, &'static str);

const fn rule(words: Words, archs: &'static [Arch], first: Side, second: Side, gap: Gap) -> Rule {
    Rule {
        name: words.0,
        description: words.1,
        archs,
        is_for_wave64: false,
        first,
        via: None,
        second,
        link: Link::Overlap,
        gap,
        cured_by: NONE,
        forgotten_by: NONE,
    }
}

impl Rule {
    const fn via(self, via: Side, forgotten_by: Kinds) -> Self {
        Self { via: Some(via), forgotten_by, ..self }
    }

    const fn link(self, link: Link) -> Self {
        Self { link, ..self }
    }

    const fn cured_by(self, cured_by: Kinds) -> Self {
        Self { cured_by, ..self }
    }

    const fn in_wave64(self) -> Self {
        Self { is_for_wave64: true, ..self }
    }
}

#[rustfmt::skip]
mod words {
    use super::Words;

    pub const SETREG_USE: Words = ("setreg", "a hardware register is used too soon after it was set");
    pub const VSKIP: Words = ("vskip", "a vector instruction comes too soon after VSKIP was set");
    pub const ZERO_FLAG_SOURCE: Words = ("zero-flag", "VCCZ or EXECZ is a source too soon after a VALU wrote {}");
    pub const LANE_SELECT: Words = ("lane-select", "{} selects a lane too soon after a VALU wrote it");
    pub const FMAS_VCC: Words = ("div-fmas", "v_div_fmas comes too soon after a VALU wrote {}");
    pub const STORE_DATA: Words = ("store-data", "{} is overwritten before a wide store has read it");
    pub const VMEM_SGPR: Words = ("vmem-sgpr", "vector memory reads {} too soon after a VALU wrote it");
    pub const M0_USE: Words = ("m0", "{} is used too soon after the SALU wrote it");
    pub const DPP_SOURCE: Words = ("dpp-source", "DPP reads {} too soon after a VALU wrote it");
    pub const DPP_EXEC: Words = ("dpp-exec", "DPP comes too soon after a VALU wrote EXEC");
    pub const VALU_SGPR: Words = ("valu-sgpr", "a VALU reads {} too soon after a VALU wrote it");
    pub const LANE_EXEC: Words = ("lane-exec", "a lane is read or written too soon after a VALU wrote EXEC");
    pub const LANE_SOURCE: Words = ("lane-source", "a lane of {} is read too soon after a VALU wrote it");
    pub const PARTIAL_RESULT: Words = ("partial-result", "{} is used too soon after SDWA or op_sel placed a result in it");
    pub const TRANS_USE: Words = ("trans-use", "{} is read too soon after a transcendental instruction wrote it");
    pub const PERMLANE_SOURCE: Words = ("permlane-source", "v_permlane reads {} too soon after a VALU wrote it");
    pub const PERMLANE_EXEC: Words = ("permlane-exec", "v_permlane comes too soon after a VALU wrote EXEC");
    pub const DOT_RESULT: Words = ("dot-result", "{} is used too soon after a dot product wrote it");
    pub const MFMA_SOURCE: Words = ("mfma-source", "the matrix unit reads {} too soon after a VALU wrote it");
    pub const MFMA_EXEC: Words = ("mfma-exec", "the matrix unit is used too soon after a VALU wrote EXEC");
    pub const MFMA_ACCUMULATE: Words = ("mfma-accumulate", "an MFMA adds to {} too soon after an MFMA wrote it");
    pub const MFMA_READ: Words = ("mfma-read", "{} is read too soon after an MFMA wrote it");
    pub const MFMA_OVERWRITE: Words = ("mfma-overwrite", "{} is overwritten before an MFMA has written it");
    pub const MFMA_ADDEND: Words = ("mfma-addend", "{} is overwritten before an MFMA has read it");
    pub const MFMA_FMA: Words = ("mfma-fma", "an f64 multiply-add comes too soon after an f64 MFMA");
    pub const AGPR_USE: Words = ("agpr-move", "{} is read too soon after a v_accvgpr move wrote it");
    pub const MFMA_BETWEEN: Words = ("mfma-between", "a memory instruction reads {} too soon after a VALU wrote it, with the matrix unit between them");
    pub const DENORM: Words = ("denorm-mode", "s_denorm_mode comes too soon after a float atomic");
    pub const VMEM_OVERWRITE: Words = ("vmem-overwrite", "{} is overwritten before a vector memory or LDS instruction has read it");
    pub const SMEM_OVERWRITE: Words = ("smem-overwrite", "a VALU overwrites {} before a scalar load has read it");
    pub const EXEC_OVERWRITE: Words = ("exec-overwrite", "a VALU overwrites EXEC before an earlier instruction has read it");
    pub const LDS_BRANCH: Words = ("lds-branch-vmem", "a branch stands between accesses to LDS and to vector memory");
    pub const WMMA_RESULT: Words = ("wmma-result", "a WMMA multiplies {} too soon after a WMMA wrote it");
    pub const WMMA_READ: Words = ("wmma-read", "a VALU reads {} too soon after a WMMA wrote it");
    pub const WMMA_OVERWRITE: Words = ("wmma-overwrite", "a VALU overwrites {} while a WMMA still uses it");
    pub const TRANS_OVERWRITE: Words = ("trans-overwrite", "{} is overwritten before a transcendental instruction has read it");
    pub const VGPR_MSB: Words = ("vgpr-msb", "s_set_vgpr_msb comes right after MODE was set");
    pub const GETREG_IDLE: Words = ("getreg-idle", "s_getreg reads the wave's status before the ALUs have finished");
    pub const SCRATCH_BASE_USE: Words = ("scratch-base", "the scratch base is read too soon after a write of {}, which may take its place");
    pub const ARRIVE: Words = ("async-arrive", "an asynchronous arrival at a barrier and another memory instruction read their registers at once");
    pub const FORWARDING: Words = ("partial-forwarding", "a VALU reads {}, from before a change of EXEC, together with a result from after it");
    pub const MASK_OVERWRITE: Words = ("mask-overwrite", "{} is read after the SALU overwrote it, just after its use as a lane mask");
    pub const SGPR_REUSE: Words = ("sgpr-reuse", "{} is read without a wait for its write, after a VALU has read its pair");
}
use words::*;

const VALU_EXEC: Side = writes(VALU, EXEC);
/// Everything that reads a matrix unit's result, but for an MFMA that adds to it.
const READS_RESULT: Side = uses(VALU | MEMORY, SOURCE | ADDEND | DATA, VECTORS);
const OVERWRITES: Side = writes(VALU | MEMORY, VECTORS).but(MFMA);
const SCALAR_READER: Kinds = VALU | SALU | BRANCH;
/// The VALU finishes its work before these issue. LLVM takes a call or a return for as good.
const DRAINS_VALU: Kinds = MEMORY | WAITS_VA_VDST | JUMP;
/// Buffers and scalar memory wait for the writes of scalar registers.
const DRAINS_SCALARS: Kinds = BUFFER | SMEM;
/// What LLVM 22 lets follow a WMMA of gfx125x without waiting for its slots.
const NOT_IN_SLOTS: Kinds = WMMA | TRANSCENDENTAL;
/// The VALU instructions that may start while it runs, and one more.
const WMMA_SLOTS: Gap = Gap::Valus([1, 2, 4, 8]);
const PAST_WMMA_SLOTS: Gap = Gap::Valus([2, 3, 5, 9]);

const fn result_of(kinds: Kinds) -> Side {
    writes(kinds, VECTORS)
}

const fn adds_to(kinds: Kinds) -> Side {
    uses(kinds, ACCUMULATOR, VECTORS)
}

/// Every rule of every architecture.
#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Vega and CDNA.
    rule(SETREG_USE, GFX9, writes(SETREG, HARDWARE), uses(SETREG | GETREG, SOURCE | RESULT, HARDWARE), states(2)),
    rule(SETREG_USE, GFX9, writes(SETREG, TRAP_STATUS), any(RFE), states(1)),
    rule(VSKIP, GFX9, any(SET_VSKIP), any(VALU | MEMORY), states(2)),
    rule(ZERO_FLAG_SOURCE, GFX9, writes(VALU, SCALARS), uses(VALU, ZERO_FLAG, SCALARS), states(5)),
    rule(LANE_SELECT, GFX9, writes(VALU, SCALARS), uses(VALU, LANE, SCALARS), states(4)),
    rule(FMAS_VCC, GFX9, writes(VALU, VCC), any(DIV_FMAS), states(4)),
    rule(STORE_DATA, UP_TO_CDNA2, uses(WIDE_STORE, DATA, VECTORS), result_of(VALU), states(1)),
    rule(STORE_DATA, FROM_CDNA3, uses(WIDE_STORE, DATA, VECTORS), result_of(VALU), states(2)),
    rule(VMEM_SGPR, GFX9, writes(VALU, SCALARS), uses(VMEM | FLAT, INPUT, SCALARS), states(5)),
    rule(M0_USE, GFX9, writes(SALU, M0), any(READS_M0_EARLY), states(1)),
    rule(DPP_SOURCE, GFX9, writes(VALU, VGPRS), uses(DPP, INPUT, VGPRS), states(2)),
    rule(DPP_EXEC, GFX9, VALU_EXEC, any(DPP), states(5)),

    // gfx942 forwards fewer results. LLVM takes a call or a return for the wait of each short rule.
    rule(VALU_SGPR, FROM_CDNA3, writes(VALU, SCALARS), uses(VALU, SOURCE | ADDEND, SCALARS), states(2)).cured_by(JUMP),
    rule(LANE_EXEC, FROM_CDNA3, VALU_EXEC, any(LANE_READ | LANE_WRITE), states(4)),
    rule(LANE_SOURCE, FROM_CDNA3, writes(VALU, VGPRS), uses(LANE_READ, SOURCE, VGPRS), states(1)),
    rule(PARTIAL_RESULT, FROM_CDNA3, writes(SHIFTS_RESULT, VGPRS), uses(VALU, INPUT | KEPT, VGPRS), states(1)),
    rule(TRANS_USE, FROM_CDNA3, writes(TRANSCENDENTAL, VGPRS), uses(VALU, INPUT, VGPRS).but(TRANSCENDENTAL), states(1)),
    rule(PERMLANE_SOURCE, &[Cdna4], writes(VALU, VGPRS), uses(PERMLANE, SOURCE, VGPRS), states(2)).cured_by(JUMP),
    rule(PERMLANE_EXEC, &[Cdna4], VALU_EXEC, any(PERMLANE), states(4)),

    // gfx908 reaches its AGPRs only by moves.
    rule(MFMA_EXEC, &[Cdna1], VALU_EXEC, any(MFMA | AGPR_WRITE), states(4)),
    rule(MFMA_SOURCE, &[Cdna1], writes(VALU, VGPRS), uses(MFMA | AGPR_WRITE, INPUT, VGPRS), states(2)).cured_by(JUMP),
    rule(MFMA_ACCUMULATE, &[Cdna1], result_of(MFMA), adds_to(MFMA), states(2)).link(Link::Shifted),
    rule(MFMA_READ, &[Cdna1], result_of(MFMA), uses(MFMA, SOURCE, AGPRS), states(4)),
    rule(MFMA_READ, &[Cdna1], result_of(MFMA), uses(AGPR_READ, SOURCE, AGPRS), by_passes([4, 0, 10, 18])),
    rule(MFMA_OVERWRITE, &[Cdna1], result_of(MFMA), result_of(AGPR_WRITE), by_passes([1, 0, 7, 15])),
    rule(MFMA_ADDEND, &[Cdna1], adds_to(MFMA), result_of(AGPR_WRITE), by_passes([0, 0, 5, 13])),
    rule(AGPR_USE, &[Cdna1], result_of(AGPR_WRITE), adds_to(MFMA), states(1)),
    rule(AGPR_USE, &[Cdna1], result_of(AGPR_WRITE), uses(MFMA | AGPR_READ, SOURCE, AGPRS), states(3)),
    rule(AGPR_USE, &[Cdna1], result_of(AGPR_READ), uses(MEMORY, INPUT, VGPRS).but(FILLS_LDS), states(2)),
    rule(MFMA_BETWEEN, &[Cdna1], result_of(VALU).but(MFMA | AGPR_READ), uses(MEMORY, INPUT, VGPRS).but(FILLS_LDS), states(2)).via(any(AGPR_READ | AGPR_WRITE), NONE),

    // From gfx90a on, dot products and matrices share the vector registers with all else.
    rule(DOT_RESULT, FROM_CDNA2, result_of(DOT), uses(VALU | MEMORY, SOURCE | DATA, VECTORS).but(MFMA), states(3)).cured_by(JUMP),
    rule(DOT_RESULT, FROM_CDNA2, result_of(DOT), uses(VALU | MEMORY, ADDEND | RESULT, VECTORS).but(MFMA), states(3)).link(Link::OtherOperation).cured_by(JUMP),
    rule(MFMA_EXEC, FROM_CDNA2, VALU_EXEC, any(MFMA), states(4)),
    rule(MFMA_SOURCE, FROM_CDNA2, result_of(VALU).but(MFMA | DOT), uses(MFMA, INPUT, VECTORS), states(2)).cured_by(JUMP),

    rule(MFMA_ACCUMULATE, &[Cdna2], result_of(XDL), adds_to(XDL), by_passes([2, 0, 8, 16])).link(Link::Shifted),
    rule(MFMA_ACCUMULATE, &[Cdna2], result_of(XDL), adds_to(DGEMM), by_passes([3, 0, 9, 17])).link(Link::Shifted),
    rule(MFMA_READ, &[Cdna2], result_of(XDL), READS_RESULT, by_passes([5, 0, 11, 19])),
    rule(MFMA_OVERWRITE, &[Cdna2], result_of(XDL), OVERWRITES, by_passes([5, 0, 11, 19])),
    rule(MFMA_BETWEEN, &[Cdna2], result_of(VALU), uses(MEMORY, INPUT, VECTORS), states(2)).via(any(DGEMM), NONE),

    rule(MFMA_ACCUMULATE, FROM_CDNA3, result_of(XDL | SGEMM), adds_to(MFMA), by_passes([2, 0, 0, 0])).link(Link::Same),
    rule(MFMA_ACCUMULATE, &[Cdna3], result_of(XDL), adds_to(MFMA), by_passes([3, 5, 9, 17])).link(Link::Shifted),
    rule(MFMA_ACCUMULATE, &[Cdna4], result_of(XDL), adds_to(XDL), by_passes([4, 6, 10, 18])).link(Link::Shifted),
    rule(MFMA_ACCUMULATE, &[Cdna4], result_of(XDL), adds_to(SGEMM | DGEMM), by_passes([3, 6, 10, 18])).link(Link::Shifted),
    rule(MFMA_READ, &[Cdna3], result_of(XDL), READS_RESULT, by_passes([5, 7, 11, 19])),
    rule(MFMA_READ, &[Cdna4], result_of(XDL), READS_RESULT, by_passes([5, 8, 12, 20])),
    rule(MFMA_OVERWRITE, &[Cdna3], result_of(XDL), OVERWRITES, by_passes([5, 7, 11, 19])),
    rule(MFMA_OVERWRITE, &[Cdna4], result_of(XDL), OVERWRITES, by_passes([5, 8, 12, 20])),
    rule(MFMA_ADDEND, FROM_CDNA2, adds_to(XDL), OVERWRITES, by_passes([1, 3, 7, 15])),

    rule(MFMA_ACCUMULATE, FROM_CDNA3, result_of(SGEMM), adds_to(SGEMM | DGEMM), by_passes([2, 4, 8, 16])).link(Link::Shifted),
    rule(MFMA_READ, FROM_CDNA3, result_of(SGEMM), READS_RESULT, by_passes([4, 6, 10, 18])),
    rule(MFMA_OVERWRITE, FROM_CDNA3, result_of(SGEMM), OVERWRITES, by_passes([4, 6, 10, 18])),

    rule(MFMA_ACCUMULATE, FROM_CDNA2, result_of(DGEMM), adds_to(DGEMM), by_passes([0, 4, 0, 0])).link(Link::Same),
    rule(MFMA_ACCUMULATE, FROM_CDNA2, result_of(DGEMM), adds_to(SGEMM | DGEMM), by_passes([0, 4, 9, 17])).link(Link::Shifted),
    rule(MFMA_READ, FROM_CDNA2, result_of(DGEMM), uses(VALU, SOURCE | ADDEND, VECTORS), by_passes([0, 6, 11, 19])),
    rule(MFMA_READ, FROM_CDNA2, result_of(DGEMM), uses(MEMORY, INPUT, VECTORS), by_passes([0, 9, 18, 18])),
    rule(MFMA_OVERWRITE, FROM_CDNA2, result_of(DGEMM), OVERWRITES, by_passes([0, 6, 11, 11])),
    rule(MFMA_FMA, FROM_CDNA2, any(DGEMM), any(FMA_F64), states(2)),

    // gfx10. All but the first are faults of gfx101x, which LLVM does not follow through calls.
    rule(DENORM, GFX10, any(FLOAT_ATOMIC), any(DENORM_MODE), states(3)).cured_by(VALU | WAITS_MEMORY | JUMP),
    rule(PERMLANE_EXEC, &[Rdna1], VALU_EXEC, any(PERMLANE), Gap::Unlimited(Remedy::VectorMove)).cured_by(WORKING_VALU | JUMP),
    rule(VMEM_OVERWRITE, &[Rdna1], uses(VMEM | FLAT | LDS, READ, SCALARS), uses(SALU | SMEM, RESULT, SCALARS), until(Dependencies::VM_VSRC)).cured_by(VALU | WAITS_ALL | WAITS_VM_VSRC | JUMP),
    rule(SMEM_OVERWRITE, &[Rdna1], uses(SMEM, READ, SCALARS), writes(VALU, SCALARS), Gap::Unlimited(Remedy::ScalarAlu)).cured_by(SALU_IN_ORDER | WAITS_SCALAR_LOADS),
    rule(EXEC_OVERWRITE, &[Rdna1], uses(ANY, READ, EXEC).but(VALU), VALU_EXEC, until(Dependencies::SA_SDST)).cured_by(GIVES_SCALAR | WAITS_SA_SDST | JUMP),
    rule(LDS_BRANCH, &[Rdna1], any(LDS), any(VMEM), Gap::Unlimited(Remedy::WaitForStores)).via(any(BRANCH), VMEM | FLAT | WAITS_STORES | JUMP).cured_by(MEMORY | WAITS_STORES | JUMP),
    rule(LDS_BRANCH, &[Rdna1], any(VMEM), any(LDS), Gap::Unlimited(Remedy::WaitForStores)).via(any(BRANCH), LDS | WAITS_STORES | JUMP).cured_by(MEMORY | WAITS_STORES | JUMP),

    // gfx11 and gfx120x.
    rule(PERMLANE_EXEC, FROM_RDNA3, VALU_EXEC, any(PERMLANE), Gap::Unlimited(Remedy::VectorNops(1))).cured_by(VALU | JUMP),
    rule(WMMA_RESULT, FROM_RDNA3, result_of(WMMA), uses(WMMA, SOURCE, VGPRS), valus(1)),
    rule(TRANS_USE, &[Rdna3], writes(TRANSCENDENTAL, VGPRS), uses(VALU, INPUT, VGPRS), Gap::ValusOrWait { any: 6, transcendental: 2 }).cured_by(DRAINS_VALU),
    rule(FORWARDING, GFX11, writes(VALU, VGPRS), uses(VALU, INPUT, VGPRS), Gap::ValusOrWait { any: 8, transcendental: 8 }).via(writes(SALU, EXEC), NONE).link(Link::SecondSource([3, 5])).cured_by(DRAINS_VALU).in_wave64(),
    rule(MASK_OVERWRITE, GFX11, uses(VALU, MASK, SGPRS_AND_VCC), uses(SCALAR_READER, READ, SGPRS_AND_VCC), until(Dependencies::SA_SDST)).via(writes(SALU, SGPRS_AND_VCC).but(JUMP), TAKES_SCALAR | WAITS_SA_SDST | WAITS_VA_SDST | WAITS_VA_VCC | JUMP).cured_by(WAITS_SA_SDST).in_wave64(),
    rule(SETREG_USE, &[Rdna4, Gfx125], writes(SET_STATUS, HARDWARE), uses(GETREG, SOURCE, HARDWARE), states(1)),
    rule(SGPR_REUSE, &[Rdna4], uses(VALU, READ, SGPRS), uses(SCALAR_READER, READ, SGPRS), until(Dependencies::SA_SDST)).via(writes(SALU, SGPRS).but(JUMP), DS_NOP).cured_by(WAITS_SA_SDST | DRAINS_SCALARS),
    rule(SGPR_REUSE, &[Rdna4], uses(VALU, READ, SGPRS), uses(VALU, READ, SGPRS), until(Dependencies::VA_SDST)).via(writes(VALU, SGPRS), DS_NOP).cured_by(WAITS_VA_SDST | DRAINS_SCALARS | SALU_READER),
    rule(SGPR_REUSE, &[Rdna4], uses(VALU, READ, VCC), uses(SCALAR_READER, READ, VCC), until(Dependencies::SA_SDST)).via(writes(SALU, VCC), DS_NOP).cured_by(WAITS_SA_SDST | DRAINS_SCALARS | WRITES_VCC),
    rule(SGPR_REUSE, &[Rdna4], uses(VALU, READ, VCC), uses(VALU, READ, VCC), until(Dependencies::VA_VCC)).via(writes(VALU, VCC), DS_NOP).cured_by(WAITS_VA_VCC | DRAINS_SCALARS | WRITES_VCC | SALU_READER),

    // gfx125x runs other VALU instructions beside a transcendental one or a WMMA, and does not check
    // their registers. LLVM 22 overlooks what a VOPD pair or a swap overwrites, and what a call leaves.
    rule(TRANS_USE, &[Gfx125], writes(TRANSCENDENTAL, SCALARS_AND_VGPRS).but(DOUBLE), uses(VALU, INPUT | MASK, SCALARS_AND_VGPRS).but(TRANSCENDENTAL), valus(1)).cured_by(JUMP),
    rule(TRANS_OVERWRITE, &[Gfx125], uses(TRANSCENDENTAL, INPUT, VGPRS).but(DOUBLE), result_of(VALU).but(TRANSCENDENTAL | TWO_RESULTS), valus(1)).cured_by(JUMP),
    rule(WMMA_RESULT, &[Gfx125], result_of(WMMA), uses(WMMA, SOURCE, VGPRS), valus(1)).cured_by(JUMP),
    rule(WMMA_RESULT, &[Gfx125], result_of(XDL_WMMA), uses(XDL_WMMA, SOURCE, VGPRS), PAST_WMMA_SLOTS).cured_by(JUMP),
    rule(WMMA_READ, &[Gfx125], result_of(XDL_WMMA), uses(VALU, INPUT, VGPRS).but(NOT_IN_SLOTS), WMMA_SLOTS).cured_by(JUMP),
    rule(WMMA_OVERWRITE, &[Gfx125], uses(XDL_WMMA, RESULT | SOURCE, VGPRS), result_of(VALU).but(NOT_IN_SLOTS | TWO_RESULTS), WMMA_SLOTS).cured_by(JUMP),

    rule(PERMLANE_EXEC, &[Gfx125], VALU_EXEC, any(PERMLANE), Gap::Unlimited(Remedy::VectorNops(1))).cured_by(VALU | ASYNC_COPY | JUMP),
    rule(VGPR_MSB, &[Gfx125], writes(SETREG, MODE), any(SET_VGPR_MSB), states(1)),
    rule(GETREG_IDLE, &[Gfx125], any(WORKING_VALU | SALU).but(GETREG), any(GET_STATUS), until(Dependencies::ALL)).cured_by(WAITS_ALUS),
    rule(SCRATCH_BASE_USE, &[Gfx125], writes(SALU | VALU, SCRATCH_BASE_ALIAS), uses(SALU | VALU, SCRATCH_BASE, SCALARS), Gap::ScalarWritesOrWait(10)).cured_by(WAITS_SDSTS | JUMP),
    rule(ARRIVE, &[Gfx125], any(MEMORY), any(ASYNC_ARRIVE), until(Dependencies::VM_VSRC)).cured_by(WAITS_VM_VSRC),
    rule(ARRIVE, &[Gfx125], any(ASYNC_ARRIVE), any(MEMORY), until(Dependencies::VM_VSRC)).cured_by(WAITS_VM_VSRC),
];
