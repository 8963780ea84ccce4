//! The instructions that the back end uses, as Intel's manual lists them.

/// How an instruction's prefix is encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scheme {
    Legacy,
    /// VEX, with L clear or set.
    Vex0,
    Vex1,
    /// EVEX, on 512 bits.
    Evex,
    /// That with AVX-512, and [`Self::Vex1`] with AVX2.
    Either,
}

/// Which fields hold the operands, in Intel's order. V is the prefix's own register field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    RegRm,
    RmReg,
    RegVRm,
    RegRmV,
    /// The register field holds this part of the opcode, as in the next.
    Rm(u8),
    VRm(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opcode {
    pub scheme: Scheme,
    pub form: Form,
    /// None, 66, F3 or F2.
    pub prefix: u8,
    /// None, 0F, 0F38 or 0F3A.
    pub map: u8,
    pub byte: u8,
    /// Bit 0 is W, and bit 1 says that only EVEX has it.
    pub w: u8,
    /// The bytes of a memory operand, by which EVEX scales a short displacement.
    pub reach: u8,
    pub immediate_bytes: u8,
    /// With EVEX, that operand may be one element.
    pub broadcasts: bool,
}

impl Opcode {
    /// The 32-bit or the 64-bit form of an instruction whose W bit alone tells them apart.
    pub const fn sized(self, wide: bool) -> Self {
        Self { w: self.w & 2 | wide as u8, ..self }
    }

    /// The form of CMOVO or SETO for another condition.
    pub const fn when(self, condition: Condition) -> Self {
        Self { byte: self.byte | condition as u8, ..self }
    }

    /// The form on 128 bits.
    pub const fn on_xmm(self) -> Self {
        Self { scheme: Scheme::Vex0, ..self }
    }

    /// The form on doubles of an instruction on floats whose prefix tells them apart.
    pub const fn on_doubles(self, wide: bool) -> Self {
        if wide { Self { prefix: 1, w: 3, ..self } } else { self }
    }
}

/// A state of the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Below = 2,
    AboveOrEqual = 3,
    Equal = 4,
    NotEqual = 5,
    BelowOrEqual = 6,
    Above = 7,
    Less = 12,
    GreaterOrEqual = 13,
    LessOrEqual = 14,
    Greater = 15,
}

impl Condition {
    pub const fn negated(self) -> Self {
        match self {
            Self::Below => Self::AboveOrEqual,
            Self::AboveOrEqual => Self::Below,
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::BelowOrEqual => Self::Above,
            Self::Above => Self::BelowOrEqual,
            Self::Less => Self::GreaterOrEqual,
            Self::GreaterOrEqual => Self::Less,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
        }
    }
}

const fn prefix(bytes: u8) -> u8 {
    match bytes {
        0 => 0,
        0x66 => 1,
        0xf3 => 2,
        _ => 3,
    }
}

const fn map(bytes: u32) -> u8 {
    match bytes >> 8 {
        0 => 0,
        0x0f => 1,
        0x0f38 => 2,
        _ => 3,
    }
}

/// A name is the mnemonic, and after `_` whatever tells its forms apart. The text has a letter for
/// each operand's kind of register: general, vector or mask. It is in upper case if the operand may
/// be memory, `M` if it must be, `I` if that has a vector as its index, and `B` for a vector that may also be a broadcast. A second text
/// is VEX's mnemonic, where that differs.
macro_rules! opcodes {
    ($($name:ident $kinds:literal $scheme:ident $form:ident $(($digit:literal))? $prefix:literal
       $bytes:literal $w:literal $reach:literal $immediate:literal $($vex:literal)?;)*) => {
        $(pub const $name: Opcode = Opcode {
            scheme: Scheme::$scheme,
            form: Form::$form $(($digit))?,
            prefix: prefix($prefix),
            map: map($bytes),
            byte: ($bytes & 0xff) as u8,
            w: $w,
            reach: $reach,
            immediate_bytes: $immediate,
            broadcasts: matches!($kinds.as_bytes(), [.., b'B']),
        };)*

        #[cfg(test)]
        pub const ALL: &[(&[&str], &str, Opcode)] = &[$((&[stringify!($name) $(, $vex)?], $kinds, $name)),*];
    };
}

opcodes! {
    // name, operands, scheme, form, prefix, opcode, W, memory bytes, immediate bytes
    ADD "gG" Legacy RegRm 0 0x03 0 1 0;
    OR "gG" Legacy RegRm 0 0x0b 0 1 0;
    OR_STORE "Gg" Legacy RmReg 0 0x09 0 1 0;
    AND "gG" Legacy RegRm 0 0x23 0 1 0;
    SUB "gG" Legacy RegRm 0 0x2b 0 1 0;
    XOR "gG" Legacy RegRm 0 0x33 0 1 0;
    CMP "gG" Legacy RegRm 0 0x3b 0 1 0;
    TEST "Gg" Legacy RmReg 0 0x85 0 1 0;
    IMUL "gG" Legacy RegRm 0 0x0faf 0 1 0;
    IMUL_CONSTANT "gG" Legacy RegRm 0 0x69 0 1 4;
    ADD_CONSTANT "G" Legacy Rm(0) 0 0x81 0 1 4;
    OR_CONSTANT "G" Legacy Rm(1) 0 0x81 0 1 4;
    AND_CONSTANT "G" Legacy Rm(4) 0 0x81 0 1 4;
    SUB_CONSTANT "G" Legacy Rm(5) 0 0x81 0 1 4;
    XOR_CONSTANT "G" Legacy Rm(6) 0 0x81 0 1 4;
    CMP_CONSTANT "G" Legacy Rm(7) 0 0x81 0 1 4;
    SHL "G" Legacy Rm(4) 0 0xc1 0 1 1;
    SHR "G" Legacy Rm(5) 0 0xc1 0 1 1;
    SAR "G" Legacy Rm(7) 0 0xc1 0 1 1;
    MOV "gG" Legacy RegRm 0 0x8b 0 1 0;
    MOV_STORE "Gg" Legacy RmReg 0 0x89 0 1 0;
    MOV_CONSTANT "G" Legacy Rm(0) 0 0xc7 0 1 4;
    MOVZX_BYTE "gG" Legacy RegRm 0 0x0fb6 0 1 0;
    MOVZX_WORD "gM" Legacy RegRm 0 0x0fb7 0 1 0;
    MOVSXD "gG" Legacy RegRm 0 0x63 1 1 0;
    LEA "gM" Legacy RegRm 0 0x8d 0 1 0;
    BSR "gG" Legacy RegRm 0 0x0fbd 0 1 0;
    LZCNT "gG" Legacy RegRm 0xf3 0x0fbd 0 1 0;
    POPCNT "gG" Legacy RegRm 0xf3 0x0fb8 0 1 0;
    TZCNT "gG" Legacy RegRm 0xf3 0x0fbc 0 1 0;
    CMOVO "gG" Legacy RegRm 0 0x0f40 0 1 0;
    SETO "G" Legacy Rm(0) 0 0x0f90 0 1 0;
    PREFETCHT0 "M" Legacy Rm(1) 0 0x0f18 0 1 0;
    CALL "G" Legacy Rm(2) 0 0xff 0 1 0;
    JMP "G" Legacy Rm(4) 0 0xff 0 1 0;

    SHLX "gGg" Vex0 RegRmV 0x66 0x0f38f7 0 1 0;
    SHRX "gGg" Vex0 RegRmV 0xf2 0x0f38f7 0 1 0;
    SARX "gGg" Vex0 RegRmV 0xf3 0x0f38f7 0 1 0;
    VMOVD "vG" Vex0 RegRm 0x66 0x0f6e 0 4 0;
    VMOVD_STORE "Gv" Vex0 RmReg 0x66 0x0f7e 0 4 0;
    VMOVQ_STORE "Mv" Vex0 RmReg 0x66 0x0fd6 0 8 0;

    KMOVW "kK" Vex0 RegRm 0 0x0f90 0 1 0;
    KMOVW_STORE "Mk" Vex0 RmReg 0 0x0f91 0 1 0;
    KMOVW_FROM_GENERAL "kg" Vex0 RegRm 0 0x0f92 0 1 0;
    KMOVW_TO_GENERAL "gk" Vex0 RegRm 0 0x0f93 0 1 0;
    KANDW "kkk" Vex1 RegVRm 0 0x0f41 0 1 0;
    KANDNW "kkk" Vex1 RegVRm 0 0x0f42 0 1 0;
    KORW "kkk" Vex1 RegVRm 0 0x0f45 0 1 0;
    KXORW "kkk" Vex1 RegVRm 0 0x0f47 0 1 0;
    KNOTW "kk" Vex0 RegRm 0 0x0f44 0 1 0;
    KUNPCKBW "kkk" Vex1 RegVRm 0x66 0x0f4b 0 1 0;
    KSHIFTRW "kk" Vex0 RegRm 0x66 0x0f3a30 1 1 1;

    VMOVDQU32 "vV" Either RegRm 0xf3 0x0f6f 0 64 0 "vmovdqu";
    VMOVDQU32_STORE "Mv" Either RmReg 0xf3 0x0f7f 0 64 0 "vmovdqu";
    VPBROADCASTB "vV" Either RegRm 0x66 0x0f3878 0 1 0;
    VPBROADCASTW "vV" Either RegRm 0x66 0x0f3879 0 2 0;
    VPBROADCASTD "vV" Either RegRm 0x66 0x0f3858 0 4 0;
    VPBROADCASTQ "vV" Either RegRm 0x66 0x0f3859 3 8 0;
    VPMOVZXBD "vV" Either RegRm 0x66 0x0f3831 0 16 0;
    VPMOVSXBD "vV" Either RegRm 0x66 0x0f3821 0 16 0;
    VPMOVZXWD "vV" Either RegRm 0x66 0x0f3833 0 32 0;
    VPERMD "vvB" Either RegVRm 0x66 0x0f3836 0 64 0;
    VBROADCASTI32X4 "vM" Either RegRm 0x66 0x0f385a 0 16 0 "vbroadcasti128";
    VINSERTI32X4 "vvV" Either RegVRm 0x66 0x0f3a38 0 16 1 "vinserti128";
    VPSHUFB "vvV" Either RegVRm 0x66 0x0f3800 0 64 0;
    VSHUFPS "vvB" Either RegVRm 0 0x0fc6 0 64 1;
    VPUNPCKLDQ "vvB" Either RegVRm 0x66 0x0f62 0 64 0;
    VPUNPCKHDQ "vvB" Either RegVRm 0x66 0x0f6a 0 64 0;
    VPSHUFD "vB" Either RegRm 0x66 0x0f70 0 64 1;

    VPANDD "vvB" Either RegVRm 0x66 0x0fdb 2 64 0 "vpand";
    VPANDND "vvB" Either RegVRm 0x66 0x0fdf 2 64 0 "vpandn";
    VPORD "vvB" Either RegVRm 0x66 0x0feb 2 64 0 "vpor";
    VPXORD "vvB" Either RegVRm 0x66 0x0fef 2 64 0 "vpxor";
    VPADDD "vvB" Either RegVRm 0x66 0x0ffe 0 64 0;
    VPADDQ "vvB" Either RegVRm 0x66 0x0fd4 3 64 0;
    VPSUBD "vvB" Either RegVRm 0x66 0x0ffa 0 64 0;
    VPSUBQ "vvB" Either RegVRm 0x66 0x0ffb 3 64 0;
    VPMULLD "vvB" Either RegVRm 0x66 0x0f3840 0 64 0;
    VPMULUDQ "vvB" Either RegVRm 0x66 0x0ff4 3 64 0;
    VPMULDQ "vvB" Either RegVRm 0x66 0x0f3828 3 64 0;
    VPMADDWD "vvV" Either RegVRm 0x66 0x0ff5 0 64 0;
    VPMINUD "vvB" Either RegVRm 0x66 0x0f383b 0 64 0;
    VPMINSD "vvB" Either RegVRm 0x66 0x0f3839 0 64 0;
    VPMAXUD "vvB" Either RegVRm 0x66 0x0f383f 0 64 0;
    VPMAXSD "vvB" Either RegVRm 0x66 0x0f383d 0 64 0;
    VPSLLVD "vvB" Either RegVRm 0x66 0x0f3847 0 64 0;
    VPSRLVD "vvB" Either RegVRm 0x66 0x0f3845 0 64 0;
    VPSRAVD "vvB" Either RegVRm 0x66 0x0f3846 0 64 0;
    VPSLLW "vv" Either VRm(6) 0x66 0x0f71 0 64 1;
    VPSRLW "vv" Either VRm(2) 0x66 0x0f71 0 64 1;
    VPSRAW "vv" Either VRm(4) 0x66 0x0f71 0 64 1;
    VPSLLD "vv" Either VRm(6) 0x66 0x0f72 0 64 1;
    VPSLLQ "vv" Either VRm(6) 0x66 0x0f73 3 64 1;
    VPSRLD "vv" Either VRm(2) 0x66 0x0f72 0 64 1;
    VPSRLQ "vv" Either VRm(2) 0x66 0x0f73 3 64 1;
    VPSRAD "vv" Either VRm(4) 0x66 0x0f72 0 64 1;

    VADDPS "vvB" Either RegVRm 0 0x0f58 0 64 0;
    VSUBPS "vvB" Either RegVRm 0 0x0f5c 0 64 0;
    VMULPS "vvB" Either RegVRm 0 0x0f59 0 64 0;
    VDIVPS "vvB" Either RegVRm 0 0x0f5e 0 64 0;
    VMINPS "vvB" Either RegVRm 0 0x0f5d 0 64 0;
    VMAXPS "vvB" Either RegVRm 0 0x0f5f 0 64 0;
    VSQRTPS "vB" Either RegRm 0 0x0f51 0 64 0;
    VFMADD231PS "vvB" Either RegVRm 0x66 0x0f38b8 0 64 0;
    VRNDSCALEPS "vB" Either RegRm 0x66 0x0f3a08 0 64 1 "vroundps";
    VRNDSCALEPD "vB" Either RegRm 0x66 0x0f3a09 3 64 1 "vroundpd";
    VCVTDQ2PS "vB" Either RegRm 0 0x0f5b 0 64 0;
    VCVTDQ2PD "vV" Either RegRm 0xf3 0x0fe6 0 32 0;
    VCVTTPS2DQ "vB" Either RegRm 0xf3 0x0f5b 0 64 0;
    VCVTTPD2DQ "vB" Either RegRm 0x66 0x0fe6 3 64 0;
    VCVTPS2PD "vV" Either RegRm 0 0x0f5a 0 32 0;
    VCVTPD2PS "vB" Either RegRm 0x66 0x0f5a 3 64 0;
    VCVTPH2PS "vV" Either RegRm 0x66 0x0f3813 0 32 0;
    VCVTPS2PH "Vv" Either RmReg 0x66 0x0f3a1d 0 32 1;

    VCMPPS "kvB" Evex RegVRm 0 0x0fc2 0 64 1;
    VPCMPUD "kvB" Evex RegVRm 0x66 0x0f3a1e 0 64 1;
    VPCMPD "kvB" Evex RegVRm 0x66 0x0f3a1f 0 64 1;
    VPTESTMD "kvB" Evex RegVRm 0x66 0x0f3827 0 64 0;
    VPTESTNMD "kvB" Evex RegVRm 0xf3 0x0f3827 0 64 0;
    VPBLENDMD "vvB" Evex RegVRm 0x66 0x0f3864 0 64 0;
    VPTERNLOGD "vvB" Evex RegVRm 0x66 0x0f3a25 0 64 1;
    VPLZCNTD "vB" Evex RegRm 0x66 0x0f3844 0 64 0;
    VPERMT2D "vvB" Evex RegVRm 0x66 0x0f387e 0 64 0;
    VPERMI2D "vvB" Evex RegVRm 0x66 0x0f3876 0 64 0;
    VBROADCASTI32X8 "vM" Evex RegRm 0x66 0x0f385b 0 32 0;
    VPGATHERDD "vI" Evex RegRm 0x66 0x0f3890 0 4 0;
    VPMOVDB "Vv" Evex RmReg 0xf3 0x0f3831 0 16 0;
    VPMOVDW "Vv" Evex RmReg 0xf3 0x0f3833 0 32 0;
    VEXTRACTI64X4 "Vv" Evex RmReg 0x66 0x0f3a3b 1 32 1;
    VINSERTI64X4 "vvV" Evex RegVRm 0x66 0x0f3a3a 1 32 1;

    VCMPPS_VECTOR "vvV" Vex1 RegVRm 0 0x0fc2 0 32 1;
    VPCMPEQD "vvV" Vex1 RegVRm 0x66 0x0f76 0 32 0;
    VPCMPEQQ "vvV" Vex1 RegVRm 0x66 0x0f3829 0 32 0;
    VPCMPGTD "vvV" Vex1 RegVRm 0x66 0x0f66 0 32 0;
    VPCMPGTQ "vvV" Vex1 RegVRm 0x66 0x0f3837 0 32 0;
    VBLENDVPS "vvV" Vex1 RegVRm 0x66 0x0f3a4a 0 32 1;
    VPBLENDD "vvV" Vex1 RegVRm 0x66 0x0f3a02 0 32 1;
    VMOVMSKPS "gv" Vex1 RegRm 0 0x0f50 0 32 0;
    VPSUBUSW "vvV" Vex1 RegVRm 0x66 0x0fd9 0 32 0;
    VPERMQ "vV" Vex1 RegRm 0x66 0x0f3a00 1 32 1;
    VPERM2I128 "vvV" Vex1 RegVRm 0x66 0x0f3a46 0 32 1;
    VEXTRACTI128 "Vv" Vex1 RmReg 0x66 0x0f3a39 0 16 1;
}
