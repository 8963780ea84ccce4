//! A GPU as the model computes with it: its constants and its topology, worked out once.

use rocjitsu_isa::{Arch, Target};
use rocjitsu_sim::{Topology, banks};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::parameters::{Parameter, Parameters};
use crate::totals::{Bound, Level, Precision};

/// Addresses are counted in sectors, each of which is what one write carries.
pub const SECTOR_BYTES: u32 = 64;

/// The most that a GPU can do in a nanosecond, or 0 where it lacks the unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Peaks {
    /// For each [`Precision`], the operations of the vector ALUs.
    pub vector_operations: [f64; Precision::COUNT],
    /// The same for matrix instructions.
    pub matrix_operations: [f64; Precision::COUNT],
    /// For each [`Level`], the bytes that a stream reaches.
    pub bytes: [f64; Level::COUNT],
    /// The same for LDS.
    pub lds_bytes: f64,
}

#[derive(Clone, Copy)]
pub struct Hardware {
    pub parameters: Parameters,
    pub topology: Topology,
    pub target: Target,
    pub is_rdna: bool,
    pub xcds: u32,
    /// The most that an XCD has, rounded up to whole pairs.
    pub cus_per_xcd: u32,
    pub simds_per_cu: u32,
    pub arrays_per_xcd: u32,
    pub channels_per_xcd: u32,
    /// The logarithm of the sectors in a line of L1, and the same for L2.
    pub l1_shift: u32,
    pub l2_shift: u32,
    /// The cycles of one pass over the banks of L1.
    pub l1_pass_cycles: f64,
}

impl Hardware {
    pub fn new(topology: &Topology, parameters: &Parameters) -> Self {
        let xcds = topology.xcds.max(1);
        let shift = |line| (parameters.get(line) as u32 / SECTOR_BYTES).max(1).ilog2();
        let arrays = topology.engines_per_xcd * parameters.preset().family().arrays_per_engine;
        let is_rdna = topology.target.generation() > 9;
        let l1_width = if is_rdna { 128.0 } else { 64.0 };
        Self {
            parameters: *parameters,
            topology: *topology,
            target: topology.target,
            is_rdna,
            xcds,
            cus_per_xcd: (topology.enabled_cus.div_ceil(xcds) + 1) & !1,
            simds_per_cu: topology.target.features().simds_per_cu.into(),
            arrays_per_xcd: arrays.max(1),
            channels_per_xcd: (parameters.get(Parameter::L2Channels) as u32).max(1),
            l1_shift: shift(Parameter::L1LineBytes),
            l2_shift: shift(Parameter::L2LineBytes),
            l1_pass_cycles: l1_width / parameters.get(Parameter::L1BytesPerCycle),
        }
    }

    #[inline]
    pub fn get(&self, parameter: Parameter) -> f64 {
        self.parameters.get(parameter)
    }

    pub fn cycles_per_ns(&self) -> f64 {
        self.get(Parameter::ClockMhz) / 1e3
    }

    /// The compute units that the model has room for, which may be more than are enabled.
    pub fn cu_places(&self) -> usize {
        (self.xcds * self.cus_per_xcd) as usize
    }

    pub fn wave_slots_per_cu(&self) -> u32 {
        self.simds_per_cu * u32::from(self.target.features().waves_per_simd)
    }

    /// The bytes of one pass over the banks of LDS.
    pub fn lds_pass_bytes(&self) -> f64 {
        4.0 * banks(self.target) as f64
    }

    pub fn l1_line_bytes(&self) -> u32 {
        SECTOR_BYTES << (self.l1_shift % 4)
    }

    pub fn l2_line_bytes(&self) -> u32 {
        SECTOR_BYTES << (self.l2_shift % 4)
    }

    pub fn has_array_cache(&self) -> bool {
        self.get(Parameter::ArrayKib) >= 1.0
    }

    pub fn has_last_level(&self) -> bool {
        self.get(Parameter::LastLevelMib) >= 1.0
    }

    /// Each lane of a SIMD has a second ALU for floats.
    pub fn issues_twice(&self) -> bool {
        self.target.generation() >= 11
    }

    /// How many of a kind of unit work side by side.
    pub fn count_of(&self, unit: Bound) -> f64 {
        let cus = self.topology.enabled_cus;
        f64::from(match unit {
            Bound::VectorAlu | Bound::ScalarAlu | Bound::Matrix => cus * self.simds_per_cu,
            Bound::Lds | Bound::L1 => cus,
            Bound::L2 => self.xcds * self.channels_per_xcd,
            Bound::LastLevel => self.xcds,
            Bound::Launch => self.xcds * self.topology.engines_per_xcd,
            Bound::Latency | Bound::Memory => 1,
        })
    }

    /// The rate of the link from an XCD to the last level, in bytes a cycle.
    pub fn last_level_rate(&self) -> f64 {
        self.get(Parameter::LastLevelBytesPerCycle).max(1.0) * f64::from(self.channels_per_xcd)
    }

    /// The multiply-adds of a SIMD's matrix instructions in a cycle.
    pub fn matrix_rate(&self, precision: Precision) -> f64 {
        let has_f8 =
            matches!(self.target.arch(), Arch::Cdna3 | Arch::Cdna4 | Arch::Rdna4 | Arch::Gfx125);
        match precision {
            Precision::F64 => self.get(Parameter::MatrixF64),
            Precision::F32 => self.get(Parameter::MatrixF32),
            Precision::F16 => self.get(Parameter::MatrixF16),
            Precision::Bf16 => self.get(Parameter::MatrixBf16),
            Precision::F8 if !has_f8 => 0.0,
            Precision::F8 | Precision::Integer => self.get(Parameter::Matrix8Bit),
        }
    }

    /// The multiply-adds of a lane's ALUs in one issue, by the best instruction for the type.
    fn vector_rate(&self, precision: Precision) -> f64 {
        let arch = self.target.arch();
        let packs_floats = matches!(arch, Arch::Cdna2 | Arch::Cdna3 | Arch::Cdna4);
        let has_dots = !matches!(self.target, Target::Gfx900 | Target::Gfx1010 | Target::Gfx1013);
        let alus = if self.issues_twice() { 2.0 } else { 1.0 };
        match precision {
            Precision::F64 => 1.0 / self.get(Parameter::DoubleSlowdown),
            Precision::F32 if packs_floats => 2.0,
            Precision::F32 => alus,
            Precision::F16 => 2.0 * alus,
            Precision::Bf16 if self.issues_twice() || arch == Arch::Cdna4 => 2.0 * alus,
            Precision::F8 if arch == Arch::Rdna4 => 4.0,
            Precision::Integer if has_dots => 4.0,
            Precision::Bf16 | Precision::F8 | Precision::Integer => 0.0,
        }
    }

    pub fn peaks(&self) -> Peaks {
        let clock = self.cycles_per_ns();
        let all = |unit| self.count_of(unit) * clock;
        let lanes = if self.is_rdna { 32.0 } else { 64.0 } / self.get(Parameter::IssueCycles);
        let bytes = |level| match level {
            // It gives 16 bytes a cycle to a pair of compute units.
            Level::Scalar => all(Bound::L1) * 8.0,
            Level::L1 => all(Bound::L1) * self.get(Parameter::L1BytesPerCycle),
            Level::Array if self.has_array_cache() => {
                let arrays = f64::from(self.xcds * self.arrays_per_xcd);
                arrays * clock * self.get(Parameter::ArrayBytesPerCycle)
            }
            Level::L2 => all(Bound::L2) * self.get(Parameter::L2BytesPerCycle),
            Level::LastLevel if self.has_last_level() => {
                all(Bound::LastLevel) * self.last_level_rate()
            }
            Level::Array | Level::LastLevel => 0.0,
            Level::Memory => {
                let percent = self
                    .get(Parameter::MemoryReadPercent)
                    .max(self.get(Parameter::MemoryWritePercent));
                self.get(Parameter::MemoryGbs) * percent / 100.0
            }
        };
        let operations = 2.0 * all(Bound::VectorAlu);
        Peaks {
            vector_operations: Precision::ALL.map(|it| operations * lanes * self.vector_rate(it)),
            matrix_operations: Precision::ALL.map(|it| operations * self.matrix_rate(it)),
            bytes: Level::ALL.map(bytes),
            lds_bytes: all(Bound::Lds) * self.get(Parameter::LdsBytesPerCycle),
        }
    }
}

#[cfg(test)]
mod tests {
    use rocjitsu_sim::Preset;

    use super::*;

    #[test]
    fn peaks_are_those_of_the_data_sheets() {
        use Precision::*;
        // In tera-operations a second, of the vector ALUs and of the matrix units.
        let sheets = [
            ("mi100", F32, 23.1, 46.1),
            ("mi100", F16, 46.1, 184.6),
            ("mi210", F64, 22.6, 45.3),
            ("mi300x", F64, 81.7, 163.4),
            ("mi300x", F32, 163.4, 163.4),
            ("mi300x", F8, 0.0, 2614.9),
            ("mi355x", F16, 157.3, 2516.6),
            ("mi455x", F8, 0.0, 20100.0),
            ("rx6900xt", F32, 23.04, 0.0),
            ("rx7900xtx", F32, 61.0, 0.0),
            ("rx9070xt", F16, 97.3, 194.6),
        ];
        for (name, precision, vector, matrix) in sheets {
            let preset = Preset::named(name).unwrap();
            let peaks = Hardware::new(&preset.topology, &Parameters::of(preset)).peaks();
            let ours = [peaks.vector_operations, peaks.matrix_operations];
            for (ours, theirs) in ours.into_iter().zip([vector, matrix]) {
                let ours = ours[precision as usize] / 1e3;
                assert!((ours - theirs).abs() <= 0.01 * theirs, "{name} {precision:?}: {ours}");
            }
        }
    }
}
