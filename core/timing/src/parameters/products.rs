//! Each product's constants. A table has what differs from the one that it builds on.

use rocjitsu_isa::{Arch, Target};
use rocjitsu_sim::Preset;

use super::Parameter::{self, *};
use super::Source::{self, *};

struct Table {
    /// The products that its measurements are of.
    measured: &'static [&'static str],
    groups: &'static [(Source, &'static [(Parameter, f64)])],
}

macro_rules! table {
    ($($product:literal)* $(, $source:ident: $($parameter:ident $value:literal)*)*) => {
        Table { measured: &[$($product),*], groups: &[$(($source, &[$(($parameter, $value as f64)),*])),*] }
    };
}

const MI100: Table = table! {
    "mi100",
    Specification: IssueCycles 4 AluLatency 4 DoubleSlowdown 2 MultiplySlowdown 4 TranscendentalSlowdown 4
        LdsBytesPerCycle 128 WgpLdsSlowdown 1 ScalarKib 16 L1FillBytesPerCycle 64,
    MatrixCalculator: MatrixF32 32 MatrixF16 128 MatrixBf16 64 Matrix8Bit 128,
    Counters: L1LineBytes 64 L2LineBytes 64,
    GpuBenches: WaveStartCycles 130 L1Latency 133 L1BytesPerCycle 54 L2Latency 265 L2BytesPerCycle 57
        MemoryLatency 542 MemoryReadPercent 73 MemoryWritePercent 65 MemoryTurnaroundPercent 16
        MemoryQueueCycles 300 TlbMib 64 TlbMissCycles 95,
    Borrowed: LaunchNs 1200 LaunchIntervalNs 2100 MarkerNs 1400 BranchCycles 20 LdsLatency 58
        ScalarLatency 68 CopyNs 11000,
    Guess: WaveLaunchCycles 4 BarrierCycles 16 L1PendingKib 16 AtomicCycles 4
        HostLinkGbs 26 PeerLinkGbs 36
};

const VEGA: Table = table! {
    , Specification: MatrixF32 0 MatrixF16 0 MatrixBf16 0 Matrix8Bit 0
};

const MI25: Table = table! {
    , Specification: DoubleSlowdown 16,
    Guess: HostLinkGbs 13 PeerLinkGbs 13
};

const MI210: Table = table! {
    "mi210",
    Specification: DoubleSlowdown 1 L1BytesPerCycle 64,
    Llvm: MultiplySlowdown 1,
    MatrixCalculator: MatrixF64 32 MatrixBf16 128,
    Counters: L1LineBytes 64 L2LineBytes 128,
    GpuBenches: LaunchNs 1200 LaunchIntervalNs 2100 WaveStartCycles 130 L1Latency 125 L2Latency 252
        L2BytesPerCycle 84 MemoryLatency 587 MemoryReadPercent 83 MemoryWritePercent 90
        MemoryTurnaroundPercent 9 MemoryQueueCycles 450 TlbMib 64 TlbMissCycles 115
};

const CDNA3: Table = table! {
    "mi300a" "mi300x",
    Specification: L2BytesPerCycle 128,
    MatrixCalculator: MatrixF16 256 MatrixBf16 256 Matrix8Bit 512,
    Counters: L1LineBytes 128 L2LineBytes 128,
    ThreadTraces: IssueCycles 4 MultiplySlowdown 1 TranscendentalSlowdown 4 BranchCycles 20,
    GpuBenches: WaveLaunchCycles 7 L1Latency 118 L1FillBytesPerCycle 44 L2Latency 213
        LastLevelLatency 450 TlbMib 64 TlbMissCycles 115,
    Guess: L1PendingKib 32 HostLinkGbs 55 PeerLinkGbs 48
};

const MI300X: Table = table! {
    "mi300x",
    KernelTimes: LdsLatency 58 ScalarLatency 68,
    GpuBenches: WaveStartCycles 130 LastLevelBytesPerCycle 22.5 MemoryLatency 770
        MemoryReadPercent 77 MemoryWritePercent 88 MemoryTurnaroundPercent 4 MemoryQueueCycles 1500,
    Borrowed: LaunchNs 1400 LaunchIntervalNs 2800
};

const MI300A: Table = table! {
    "mi300a",
    KernelTimes: LaunchNs 1400 LaunchIntervalNs 2800 MarkerNs 1400
        LastLevelBytesPerCycle 22 CopyNs 11000 HostLinkGbs 58,
    GpuBenches: WaveStartCycles 130 MemoryLatency 700 MemoryReadPercent 60 MemoryWritePercent 58
        MemoryTurnaroundPercent 2 MemoryQueueCycles 2600
};

const CDNA4: Table = table! {
    , Specification: LdsBytesPerCycle 256,
    MatrixCalculator: MatrixF64 16 MatrixF16 512 MatrixBf16 512 Matrix8Bit 1024,
    Guess: LastLevelBytesPerCycle 30 PeerLinkGbs 58
};

const RX6900XT: Table = table! {
    "rx6900xt",
    Specification: IssueCycles 1 DoubleSlowdown 16 MultiplySlowdown 4 TranscendentalSlowdown 4
        LdsBytesPerCycle 128 ScalarKib 16 L1LineBytes 128 L1BytesPerCycle 128 L1FillBytesPerCycle 128
        ArrayKib 128 L2LineBytes 128,
    Llvm: AluLatency 5,
    GpuBenches: LaunchNs 2400 LaunchIntervalNs 3300 WaveStartCycles 130 L1Latency 73 ArrayLatency 123
        ArrayBytesPerCycle 512 L2Latency 222 L2BytesPerCycle 117 LastLevelLatency 423
        LastLevelBytesPerCycle 47.5 MemoryLatency 560 MemoryReadPercent 97 MemoryWritePercent 97
        MemoryTurnaroundPercent 12 MemoryQueueCycles 100,
    Borrowed: MarkerNs 1400 WgpLdsSlowdown 1.8 CopyNs 11000,
    Guess: WaveLaunchCycles 2 BranchCycles 12 BarrierCycles 16 LdsLatency 48 ScalarLatency 40
        L1PendingKib 16 AtomicCycles 4 TlbMib 1024 TlbMissCycles 100 HostLinkGbs 26
        PeerLinkGbs 26
};

const RDNA3: Table = table! {
    "rx7900xtx",
    Specification: DoubleSlowdown 32 ArrayKib 256,
    Sgemms: WgpLdsSlowdown 1.8,
    MatrixCalculator: MatrixF16 128 MatrixBf16 128 Matrix8Bit 128,
    Guess: LastLevelBytesPerCycle 56
};

const RDNA4: Table = table! {
    , Specification: ArrayKib 0,
    MatrixCalculator: MatrixF16 256 MatrixBf16 256 Matrix8Bit 512,
    Guess: L2Channels 16
};

const CDNA5: Table = table! {
    , Specification: LdsBytesPerCycle 256 MatrixF16 1024 MatrixBf16 1024 Matrix8Bit 4096,
    Llvm: MatrixF32 64,
    Borrowed: LaunchNs 1400 LaunchIntervalNs 2800 MemoryLatency 770 MemoryReadPercent 77
        MemoryWritePercent 88 MemoryTurnaroundPercent 4 MemoryQueueCycles 1500,
    Guess: MultiplySlowdown 1 L2Channels 16 L2BytesPerCycle 128 L1PendingKib 64 WgpLdsSlowdown 1
        HostLinkGbs 110 PeerLinkGbs 150
};

fn lineage(preset: &Preset) -> &'static [Table] {
    match preset.topology.target.arch() {
        _ if preset.topology.target == Target::Gfx900 => &[MI100, VEGA, MI25],
        Arch::EarlyGcn | Arch::Gcn5 => &[MI100, VEGA],
        Arch::Cdna1 => &[MI100],
        Arch::Cdna2 => &[MI100, MI210],
        Arch::Cdna3 if preset.is_apu => &[MI100, MI210, CDNA3, MI300X, MI300A],
        Arch::Cdna3 => &[MI100, MI210, CDNA3, MI300X],
        Arch::Cdna4 => &[MI100, MI210, CDNA3, MI300X, CDNA4],
        Arch::Rdna1 | Arch::Rdna2 => &[RX6900XT],
        Arch::Rdna3 | Arch::Rdna3_5 => &[RX6900XT, RDNA3],
        Arch::Rdna4 => &[RX6900XT, RDNA3, RDNA4],
        Arch::Gfx125 => &[RX6900XT, RDNA3, RDNA4, CDNA5],
    }
}

/// The transfers in a cycle of the memory clock that the driver reports.
fn transfers_per_clock(preset: &Preset) -> f64 {
    match preset.topology.target.arch() {
        // HBM3 or HBM4, and then HBM2 or DDR5.
        Arch::Cdna3 | Arch::Cdna4 | Arch::Gfx125 => 4.0,
        _ if preset.bus_bits >= 2048 || preset.memory_mhz >= 2000 => 2.0,
        // LPDDR5, and then GDDR6.
        _ if preset.is_apu && preset.topology.target != Target::Gfx1013 => 8.0,
        _ => 16.0,
    }
}

/// Gives a product's constants, of which a later one replaces an earlier. The others are 0.
pub fn list(preset: &Preset, mut give: impl FnMut(Parameter, f64, Source)) {
    let bus_bytes = f64::from(preset.bus_bits / 8);
    let memory_gbs = bus_bytes * f64::from(preset.memory_mhz) * transfers_per_clock(preset) / 1e3;
    give(ClockMhz, preset.clock_mhz.into(), Specification);
    give(L1Kib, preset.family().l1_kib.into(), Specification);
    give(L2Kib, preset.l2_kib.into(), Specification);
    give(L2Channels, (preset.l2_kib / 256).max(2).into(), Specification);
    give(LastLevelMib, preset.l3_mib.into(), Specification);
    give(MemoryGbs, memory_gbs, Specification);
    for table in lineage(preset) {
        for &(source, values) in table.groups {
            let is_borrowed = source.is_measurement() && !table.measured.contains(&preset.name);
            for &(parameter, value) in values {
                give(parameter, value, if is_borrowed { Borrowed } else { source });
            }
        }
    }
}
