//! The instructions that the compiler uses, as Intel's manual lists them.

/// How an instruction's prefix is encoded, and for VEX and EVEX its vector length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scheme {
    Legacy,
    Vex0,
    Vex1,
    Evex128,
    Evex512,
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
    pub w: bool,
    pub byte: u8,
    /// The bytes of a memory operand, by which EVEX scales a short displacement.
    pub reach: u8,
    pub immediate_bytes: u8,
}

impl Opcode {
    /// The 32-bit or the 64-bit form of an instruction whose W bit alone tells them apart.
    pub const fn sized(self, wide: bool) -> Self {
        Self { w: wide, ..self }
    }

    /// The form of CMOVO or SETO for another condition.
    pub const fn when(self, condition: Condition) -> Self {
        Self { byte: self.byte | condition as u8, ..self }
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
/// each operand's kind of register (general, vector or mask), in upper case if it may be memory.
macro_rules! opcodes {
    ($($name:ident $kinds:literal $scheme:ident $form:ident $(($digit:literal))? $prefix:literal
       $bytes:literal $w:literal $reach:literal $immediate:literal;)*) => {
        $(pub const $name: Opcode = Opcode {
            scheme: Scheme::$scheme,
            form: Form::$form $(($digit))?,
            prefix: prefix($prefix),
            map: map($bytes),
            w: $w == 1,
            byte: ($bytes & 0xff) as u8,
            reach: $reach,
            immediate_bytes: $immediate,
        };)*

        #[cfg(test)]
        pub const ALL: &[(&str, &str, Opcode)] = &[$((stringify!($name), $kinds, $name)),*];
    };
}

opcodes! {
    // name, operands, scheme, form, prefix, opcode, W, memory bytes, immediate bytes
    ADD "gG" Legacy RegRm 0 0x03 0 1 0;
    OR "gG" Legacy RegRm 0 0x0b 0 1 0;
    AND "gG" Legacy RegRm 0 0x23 0 1 0;
    SUB "gG" Legacy RegRm 0 0x2b 0 1 0;
    XOR "gG" Legacy RegRm 0 0x33 0 1 0;
    CMP "gG" Legacy RegRm 0 0x3b 0 1 0;
    TEST "Gg" Legacy RmReg 0 0x85 0 1 0;
    IMUL "gG" Legacy RegRm 0 0x0faf 0 1 0;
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
    LEA "gM" Legacy RegRm 0 0x8d 0 1 0;
    LZCNT "gG" Legacy RegRm 0xf3 0x0fbd 0 1 0;
    CMOVO "gG" Legacy RegRm 0 0x0f40 0 1 0;
    SETO "G" Legacy Rm(0) 0 0x0f90 0 1 0;
    CALL "G" Legacy Rm(2) 0 0xff 0 1 0;
    JMP "G" Legacy Rm(4) 0 0xff 0 1 0;
    PUSH "G" Legacy Rm(6) 0 0xff 0 1 0;
    POP "G" Legacy Rm(0) 0 0x8f 0 1 0;

    SHLX "gGg" Vex0 RegRmV 0x66 0x0f38f7 0 1 0;
    SHRX "gGg" Vex0 RegRmV 0xf2 0x0f38f7 0 1 0;
    SARX "gGg" Vex0 RegRmV 0xf3 0x0f38f7 0 1 0;
    RORX "gG" Vex0 RegRm 0xf2 0x0f3af0 1 1 1;
    KMOVW "kK" Vex0 RegRm 0 0x0f90 0 1 0;
    KMOVW_STORE "Mk" Vex0 RmReg 0 0x0f91 0 1 0;
    KMOVW_FROM_GENERAL "kg" Vex0 RegRm 0 0x0f92 0 1 0;
    KMOVW_TO_GENERAL "gk" Vex0 RegRm 0 0x0f93 0 1 0;
    KANDW "kkk" Vex1 RegVRm 0 0x0f41 0 1 0;
    KORW "kkk" Vex1 RegVRm 0 0x0f45 0 1 0;
    KXORW "kkk" Vex1 RegVRm 0 0x0f47 0 1 0;
    KNOTW "kk" Vex0 RegRm 0 0x0f44 0 1 0;
    KUNPCKBW "kkk" Vex1 RegVRm 0x66 0x0f4b 0 1 0;
    KSHIFTRW "kk" Vex0 RegRm 0x66 0x0f3a30 1 1 1;

    VMOVD "Gv" Evex128 RmReg 0x66 0x0f7e 0 4 0;
    VMOVDQU32 "vV" Evex512 RegRm 0xf3 0x0f6f 0 64 0;
    VMOVDQU32_STORE "Vv" Evex512 RmReg 0xf3 0x0f7f 0 64 0;
    VPBROADCASTB "vV" Evex512 RegRm 0x66 0x0f3878 0 1 0;
    VPBROADCASTW "vV" Evex512 RegRm 0x66 0x0f3879 0 2 0;
    VPBROADCASTD "vV" Evex512 RegRm 0x66 0x0f3858 0 4 0;
    VPBROADCASTQ "vV" Evex512 RegRm 0x66 0x0f3859 1 8 0;
    VPBROADCASTD_GENERAL "vg" Evex512 RegRm 0x66 0x0f387c 0 4 0;
    VPMOVZXBD "vV" Evex512 RegRm 0x66 0x0f3831 0 16 0;
    VPMOVZXWD "vV" Evex512 RegRm 0x66 0x0f3833 0 32 0;
    VPMOVDB "Vv" Evex512 RmReg 0xf3 0x0f3831 0 16 0;
    VPMOVDW "Vv" Evex512 RmReg 0xf3 0x0f3833 0 32 0;
    VPGATHERDD "vI" Evex512 RegRm 0x66 0x0f3890 0 4 0;
    VEXTRACTI64X4 "Vv" Evex512 RmReg 0x66 0x0f3a3b 1 32 1;
    VINSERTI64X4 "vvV" Evex512 RegVRm 0x66 0x0f3a3a 1 32 1;
    VPSHUFD "vV" Evex512 RegRm 0x66 0x0f70 0 64 1;
    VPERMT2D "vvV" Evex512 RegVRm 0x66 0x0f387e 0 64 0;
    VPBLENDMD "vvV" Evex512 RegVRm 0x66 0x0f3864 0 64 0;

    VPANDD "vvV" Evex512 RegVRm 0x66 0x0fdb 0 64 0;
    VPORD "vvV" Evex512 RegVRm 0x66 0x0feb 0 64 0;
    VPXORD "vvV" Evex512 RegVRm 0x66 0x0fef 0 64 0;
    VPTERNLOGD "vvV" Evex512 RegVRm 0x66 0x0f3a25 0 64 1;
    VPADDD "vvV" Evex512 RegVRm 0x66 0x0ffe 0 64 0;
    VPADDQ "vvV" Evex512 RegVRm 0x66 0x0fd4 1 64 0;
    VPSUBD "vvV" Evex512 RegVRm 0x66 0x0ffa 0 64 0;
    VPSUBQ "vvV" Evex512 RegVRm 0x66 0x0ffb 1 64 0;
    VPMULLD "vvV" Evex512 RegVRm 0x66 0x0f3840 0 64 0;
    VPMULUDQ "vvV" Evex512 RegVRm 0x66 0x0ff4 1 64 0;
    VPMULDQ "vvV" Evex512 RegVRm 0x66 0x0f3828 1 64 0;
    VPMINUD "vvV" Evex512 RegVRm 0x66 0x0f383b 0 64 0;
    VPMINSD "vvV" Evex512 RegVRm 0x66 0x0f3839 0 64 0;
    VPMAXUD "vvV" Evex512 RegVRm 0x66 0x0f383f 0 64 0;
    VPMAXSD "vvV" Evex512 RegVRm 0x66 0x0f383d 0 64 0;
    VPLZCNTD "vV" Evex512 RegRm 0x66 0x0f3844 0 64 0;
    VPSLLVD "vvV" Evex512 RegVRm 0x66 0x0f3847 0 64 0;
    VPSRLVD "vvV" Evex512 RegVRm 0x66 0x0f3845 0 64 0;
    VPSRAVD "vvV" Evex512 RegVRm 0x66 0x0f3846 0 64 0;
    VPSLLD "vV" Evex512 VRm(6) 0x66 0x0f72 0 64 1;
    VPSLLQ "vV" Evex512 VRm(6) 0x66 0x0f73 1 64 1;
    VPSRLD "vV" Evex512 VRm(2) 0x66 0x0f72 0 64 1;
    VPSRLQ "vV" Evex512 VRm(2) 0x66 0x0f73 1 64 1;
    VPSRAD "vV" Evex512 VRm(4) 0x66 0x0f72 0 64 1;

    VPCMPUD "kvV" Evex512 RegVRm 0x66 0x0f3a1e 0 64 1;
    VPCMPD "kvV" Evex512 RegVRm 0x66 0x0f3a1f 0 64 1;
    VPTESTMD "kvV" Evex512 RegVRm 0x66 0x0f3827 0 64 0;
    VPTESTNMD "kvV" Evex512 RegVRm 0xf3 0x0f3827 0 64 0;
    VCMPPS "kvV" Evex512 RegVRm 0 0x0fc2 0 64 1;
    VCMPPD "kvV" Evex512 RegVRm 0x66 0x0fc2 1 64 1;

    VADDPS "vvV" Evex512 RegVRm 0 0x0f58 0 64 0;
    VADDPD "vvV" Evex512 RegVRm 0x66 0x0f58 1 64 0;
    VSUBPS "vvV" Evex512 RegVRm 0 0x0f5c 0 64 0;
    VSUBPD "vvV" Evex512 RegVRm 0x66 0x0f5c 1 64 0;
    VMULPS "vvV" Evex512 RegVRm 0 0x0f59 0 64 0;
    VMULPD "vvV" Evex512 RegVRm 0x66 0x0f59 1 64 0;
    VDIVPS "vvV" Evex512 RegVRm 0 0x0f5e 0 64 0;
    VDIVPD "vvV" Evex512 RegVRm 0x66 0x0f5e 1 64 0;
    VMINPS "vvV" Evex512 RegVRm 0 0x0f5d 0 64 0;
    VMAXPS "vvV" Evex512 RegVRm 0 0x0f5f 0 64 0;
    VFMADD231PS "vvV" Evex512 RegVRm 0x66 0x0f38b8 0 64 0;
    VFMADD231PD "vvV" Evex512 RegVRm 0x66 0x0f38b8 1 64 0;
    VSQRTPS "vV" Evex512 RegRm 0 0x0f51 0 64 0;
    VSQRTPD "vV" Evex512 RegRm 0x66 0x0f51 1 64 0;
    VRNDSCALEPS "vV" Evex512 RegRm 0x66 0x0f3a08 0 64 1;
    VRNDSCALEPD "vV" Evex512 RegRm 0x66 0x0f3a09 1 64 1;
    VCVTDQ2PS "vV" Evex512 RegRm 0 0x0f5b 0 64 0;
    VCVTDQ2PD "vV" Evex512 RegRm 0xf3 0x0fe6 0 32 0;
    VCVTTPS2DQ "vV" Evex512 RegRm 0xf3 0x0f5b 0 64 0;
    VCVTTPD2DQ "vV" Evex512 RegRm 0x66 0x0fe6 1 64 0;
    VCVTPS2PD "vV" Evex512 RegRm 0 0x0f5a 0 32 0;
    VCVTPD2PS "vV" Evex512 RegRm 0x66 0x0f5a 1 64 0;
    VCVTPH2PS "vV" Evex512 RegRm 0x66 0x0f3813 0 32 0;
    VCVTPS2PH "Vv" Evex512 RmReg 0x66 0x0f3a1d 0 32 1;
}
