//! The products that can be simulated, and what each says of itself.

use rocjitsu_isa::{Arch, Target};

use crate::topology::Topology;

/// A product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// The short name, in lower case.
    pub name: &'static str,
    /// The name that it is sold under.
    pub product: &'static str,
    /// Its shape.
    pub topology: Topology,
    /// Its memory, in GiB. For an APU of the Radeon line this is a usual share of the host's.
    pub memory_gib: u32,
    /// Its peak shader clock.
    pub clock_mhz: u32,
    /// Its memory clock as the driver reports it, which is a fraction of the rate of transfers.
    pub memory_mhz: u32,
    /// The width of its memory bus.
    pub bus_bits: u32,
    /// The L2 cache of one XCD.
    pub l2_kib: u32,
    /// The cache in front of memory, or 0.
    pub l3_mib: u32,
    /// Its PCI device id.
    pub device_id: u16,
    /// Its PCI revision, which tells the products of one chip apart.
    pub revision: u8,
    /// It shares its memory with the CPU.
    pub is_apu: bool,
}

/// What the products of one architecture have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    /// The vector cache of a compute unit.
    pub l1_kib: u32,
    /// A line of the L2 cache.
    pub line_bytes: u32,
    /// The shader arrays in an engine.
    pub arrays_per_engine: u32,
    /// A released version of the command processor's firmware. Libraries choose workarounds by it.
    pub firmware: u32,
    /// The same for the copy engines.
    pub sdma_firmware: u32,
}

macro_rules! presets {
    ($(
        $name:literal $target:ident $xcds:literal x $engines:literal x $cus:literal $enabled:literal
        $gib:literal $clock:literal $memory:literal $bus:literal $l2:literal $l3:literal
        $device:literal $revision:literal $kind:ident $product:literal
    )*) => {
        &[$(Preset {
            name: $name,
            product: $product,
            topology: Topology {
                target: Target::$target,
                xcds: $xcds,
                engines_per_xcd: $engines,
                cus_per_engine: $cus,
                enabled_cus: $enabled,
            },
            memory_gib: $gib,
            clock_mhz: $clock,
            memory_mhz: $memory,
            bus_bits: $bus,
            l2_kib: $l2,
            l3_mib: $l3,
            device_id: $device,
            revision: $revision,
            is_apu: $kind,
        }),*]
    };
}

const CARD: bool = false;
const APU: bool = true;

/// The products that have presets. A target's name means the first with that target. An MI250X is two
/// GPUs to software, and this is one of them.
pub const PRESETS: &[Preset] = presets! {
    //                   XCDs, engines     memory   MHz of     bus    L2   L3   PCI ids
    //                   and CUs       CUs  GiB  shader memory bits   KiB  MiB
    "mi25"      Gfx900   1 x 4 x 16    64   16   1500   945    2048  4096    0  0x6860 0x01  CARD "Radeon Instinct MI25"
    "mi50"      Gfx906   1 x 4 x 16    60   32   1725  1000    4096  4096    0  0x66a1 0x02  CARD "AMD Instinct MI50"
    "mi100"     Gfx908   1 x 8 x 16   120   32   1502  1200    4096  8192    0  0x738c 0x01  CARD "AMD Instinct MI100"
    "mi210"     Gfx90a   1 x 8 x 14   104   64   1700  1600    4096  8192    0  0x740f 0x02  CARD "AMD Instinct MI210"
    "mi250x"    Gfx90a   1 x 8 x 14   110   64   1700  1600    4096  8192    0  0x7408 0x00  CARD "AMD Instinct MI250X"
    "mi300x"    Gfx942   8 x 4 x 10   304  192   2100  1300    8192  4096  256  0x74a1 0x00  CARD "AMD Instinct MI300X"
    "mi300a"    Gfx942   6 x 4 x 10   228  128   2100  1300    8192  4096  256  0x74a0 0x00  APU  "AMD Instinct MI300A"
    "mi325x"    Gfx942   8 x 4 x 10   304  256   2100  1500    8192  4096  256  0x74a5 0x00  CARD "AMD Instinct MI325X"
    "mi350x"    Gfx950   8 x 4 x 8    256  288   2200  2000    8192  4096  256  0x75a0 0x00  CARD "AMD Instinct MI350X"
    "mi355x"    Gfx950   8 x 4 x 8    256  288   2400  2000    8192  4096  256  0x75a3 0x00  CARD "AMD Instinct MI355X"
    "rx5700xt"  Gfx1010  1 x 2 x 20    40    8   1905   875     256  4096    0  0x731f 0xc1  CARD "AMD Radeon RX 5700 XT"
    "v520"      Gfx1011  1 x 2 x 20    36    8   1600  1000    2048  4096    0  0x7360 0xc3  CARD "AMD Radeon Pro V520"
    "rx5500xt"  Gfx1012  1 x 1 x 24    22    8   1845   875     128  2048    0  0x7340 0xc5  CARD "AMD Radeon RX 5500 XT"
    "bc250"     Gfx1013  1 x 2 x 20    24   16   2000   875     256  4096    0  0x13fe 0x00  APU  "AMD BC-250"
    "rx6900xt"  Gfx1030  1 x 4 x 20    80   16   2250  1000     256  4096  128  0x73bf 0xc0  CARD "AMD Radeon RX 6900 XT"
    "rx6700xt"  Gfx1031  1 x 2 x 20    40   12   2581  1000     192  3072   96  0x73df 0xc1  CARD "AMD Radeon RX 6700 XT"
    "rx6600xt"  Gfx1032  1 x 2 x 16    32    8   2589  1000     128  2048   32  0x73ff 0xc1  CARD "AMD Radeon RX 6600 XT"
    "vangogh"   Gfx1033  1 x 1 x 8      8   16   1600   687     128  1024    0  0x163f 0xae  APU  "AMD Custom GPU 0405"
    "rx6500xt"  Gfx1034  1 x 1 x 16    16    4   2815  1124      64  1024   16  0x743f 0xc1  CARD "AMD Radeon RX 6500 XT"
    "680m"      Gfx1035  1 x 1 x 12    12   16   2200  2400     128  2048    0  0x1681 0xc8  APU  "AMD Radeon 680M"
    "raphael"   Gfx1036  1 x 1 x 2      2   16   2200  2600     128   256    0  0x164e 0xc1  APU  "AMD Radeon Graphics"
    "rx7900xtx" Gfx1100  1 x 6 x 16    96   24   2482  1249     384  6144   96  0x744c 0xc8  CARD "AMD Radeon RX 7900 XTX"
    "rx7800xt"  Gfx1101  1 x 3 x 20    60   16   2430  1218     256  4096   64  0x747e 0xc8  CARD "AMD Radeon RX 7800 XT"
    "rx7600"    Gfx1102  1 x 2 x 16    32    8   2655  1124     128  2048   32  0x7480 0xcf  CARD "AMD Radeon RX 7600"
    "780m"      Gfx1103  1 x 1 x 12    12   16   2700  2800     128  2048    0  0x15bf 0xc1  APU  "AMD Radeon 780M"
    "890m"      Gfx1150  1 x 1 x 16    16   16   2900  2800     128  2048    0  0x150e 0xc1  APU  "AMD Radeon 890M"
    "8060s"     Gfx1151  1 x 2 x 20    40   64   2900  1000     256  2048   32  0x1586 0xc1  APU  "AMD Radeon 8060S"
    "860m"      Gfx1152  1 x 1 x 8      8   16   3000  2800     128  1024    0  0x1114 0xc2  APU  "AMD Radeon 860M"
    "820m"      Gfx1153  1 x 1 x 4      2   16   2800  2800     128  1024    0  0x1902 0xc2  APU  "AMD Radeon 820M"
    "rx9060xt"  Gfx1200  1 x 2 x 16    32   16   3130  1258     128  4096   32  0x7590 0xc0  CARD "AMD Radeon RX 9060 XT"
    "rx9070xt"  Gfx1201  1 x 4 x 16    64   16   2970  1258     256  8192   64  0x7550 0xc0  CARD "AMD Radeon RX 9070 XT"
    // A compute unit is a whole WGP here. No shape of a gfx1251 is public, so it repeats the other's.
    "mi455x"    Gfx1250  8 x 2 x 16   256  432   2400  1900   24576 24576    0  0x75c1 0x00  CARD "AMD Instinct MI455X"
    "gfx1251"   Gfx1251  8 x 2 x 16   256  432   2400  1900   24576 24576    0  0x75c1 0x01  CARD "AMD Instinct gfx1251"
};

impl Preset {
    /// The preset for a product's or a target's name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::sold_as(name).or_else(|| Self::of(Target::from_name(name)?))
    }

    /// The preset for a product's short name, in any letter case.
    pub fn sold_as(name: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }

    /// A target's preset. The simulator runs the targets that have one.
    pub fn of(target: Target) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.topology.target == target)
    }

    /// Each target that has a preset, once.
    pub fn targets() -> impl Iterator<Item = Target> + Clone {
        let groups = PRESETS.chunk_by(|one, next| one.topology.target == next.topology.target);
        groups.filter_map(|group| Some(group.first()?.topology.target))
    }

    /// What it shares with the other products of its architecture.
    pub fn family(&self) -> Family {
        let [l1_kib, line_bytes, arrays, firmware, sdma_firmware] =
            match self.topology.target.arch() {
                Arch::EarlyGcn | Arch::Gcn5 => [16, 64, 1, 472, 145],
                Arch::Cdna1 => [16, 64, 1, 67, 18],
                Arch::Cdna2 => [16, 128, 1, 96, 9],
                Arch::Cdna3 => [32, 128, 1, 177, 24],
                Arch::Cdna4 => [32, 128, 1, 32, 12],
                Arch::Rdna1 => [16, 128, 2, 151, 35],
                Arch::Rdna2 => [16, 128, 2, 120, 83],
                Arch::Rdna3 => [32, 128, 2, 632, 27],
                Arch::Rdna3_5 => [32, 128, 2, 32, 17],
                Arch::Rdna4 => [32, 256, 2, 1012, 838],
                Arch::Gfx125 => [64, 128, 2, 1012, 838],
            };
        let arrays_per_engine = if self.topology.cus_per_engine > 8 { arrays } else { 1 };
        Family { l1_kib, line_bytes, arrays_per_engine, firmware, sdma_firmware }
    }

    /// The driver's number for the chip's family, `AMDGPU_FAMILY_*`.
    pub fn family_id(&self) -> u32 {
        match (self.topology.target, self.topology.target.arch()) {
            (Target::Gfx1033, _) => 144,
            (Target::Gfx1035, _) => 146,
            (Target::Gfx1036, _) => 149,
            (Target::Gfx1103, _) => 148,
            (_, Arch::Rdna1 | Arch::Rdna2) => 143,
            (_, Arch::Rdna3) => 145,
            (_, Arch::Rdna3_5) => 150,
            (_, Arch::Rdna4 | Arch::Gfx125) => 152,
            _ => 141,
        }
    }
}
