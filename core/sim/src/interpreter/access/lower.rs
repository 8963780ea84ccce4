//! From a memory instruction to an [`Access`]: its operands' places, and the handler to run.

use rocjitsu_isa::{Encoding, Instruction, Modifier, Operand, Role, buffer_format};
use rocjitsu_semantics::BackendKind;
use rocjitsu_semantics::places::{Format, Refusal, Setting, required};
use rocjitsu_semantics::registers::{Row, Word};

use super::atomic::{Atomic, Operation};
use super::format::{self, Formatting};
use super::mnemonic::{Meaning, Verb};
use super::{Access, Handler, Motion, Narrow, Space};
use super::{block, load, per_lane, permute, regular, scalar, store, transpose, update};
use crate::memory::Hint;

/// An instruction with what is known of it.
struct Lowering<'l> {
    instruction: &'l Instruction,
    setting: &'l Setting,
    meaning: Meaning,
}

impl Access {
    /// Makes a memory instruction ready to run. None means that it has nothing to do.
    pub fn lower(instruction: &Instruction, setting: &Setting) -> Result<Option<Self>, Refusal> {
        let meaning = Meaning::of(instruction.op().name()).ok_or(Refusal::Unsupported)?;
        let mut lowering = Lowering { instruction, setting, meaning };
        lowering.meaning.lds |= lowering.has(Modifier::Lds);
        if lowering.has(Modifier::Gds) || lowering.has(Modifier::Tfe) {
            return Err(Refusal::Unsupported);
        }
        if meaning.verb == Verb::Nothing {
            return Ok(None);
        }
        let mut access = lowering.operands()?;
        match instruction.encoding() {
            _ if meaning.verb == Verb::Fence => {}
            Encoding::Smem => lowering.scalar(&mut access)?,
            Encoding::Ds => lowering.lds(&mut access)?,
            Encoding::Flat | Encoding::Global | Encoding::Scratch => lowering.flat(&mut access)?,
            Encoding::Mubuf | Encoding::Mtbuf => lowering.buffer(&mut access)?,
            _ => return Err(Refusal::Unsupported),
        }
        access.motion = lowering.motion(&access);
        if let Some(shortcut) = lowering.shortcut(&access) {
            access.general = core::mem::replace(&mut access.handler, shortcut);
        }
        Ok(Some(access))
    }
}

impl Lowering<'_> {
    fn modifier(&self, modifier: Modifier) -> i32 {
        self.instruction.modifier(modifier).unwrap_or(0)
    }

    fn has(&self, modifier: Modifier) -> bool {
        self.modifier(modifier) != 0
    }

    /// A vector operand's first row, or the row of zeros if there is none.
    fn row(&self, role: Role) -> Result<Row, Refusal> {
        self.instruction.operand(role).map_or(Ok(Row::ZERO), |operand| self.setting.row(operand))
    }

    fn word(&self, role: Role) -> Result<Word, Refusal> {
        self.instruction.operand(role).map_or(Ok(Word::ZERO), |operand| self.setting.word(operand))
    }

    fn scalar_offset(&self, role: Role) -> Result<(Word, u32), Refusal> {
        let Some(operand) = self.instruction.operand(role) else { return Ok((Word::ZERO, 0)) };
        let [source, _] = self.setting.source(operand, Format::U32)?;
        Ok((source.word, source.constant))
    }

    /// What all encodings have in common. As it stands, this is a fence.
    fn operands(&self) -> Result<Access, Refusal> {
        let Self { meaning, setting, .. } = *self;
        let returns = self.instruction.operand(Role::Dst).is_some();
        let is_flat = self.instruction.encoding() == Encoding::Flat;
        let (operation, polls) = match meaning.verb {
            Verb::Atomic(operation) | Verb::Count(operation) => {
                (operation, returns && self.instruction.encoding() != Encoding::Ds)
            }
            Verb::Load => (
                Operation::Swap,
                [Modifier::Glc, Modifier::Sc1, Modifier::Scope].into_iter().any(|it| self.has(it)),
            ),
            _ => (Operation::Swap, false),
        };
        Ok(Access {
            handler: super::order,
            general: super::order,
            space: Space::Global,
            motion: Motion::Other,
            bytes: meaning.bytes,
            address: [Row::ZERO; 2],
            base: self.word(Role::Base)?,
            scalar_offset: self.scalar_offset(Role::Offset)?,
            offset: self.modifier(Modifier::Offset),
            pair: None,
            // No row that an access writes may be the row of zeros.
            destination: Row::temporary(0),
            data: [Row::ZERO; 2],
            scalar_data: Word::DISCARD,
            narrow: Narrow { merges: !setting.features.d16_loads_clear, ..meaning.narrow },
            atomic: Atomic::new(operation, returns, meaning.bytes == 8, is_flat, setting),
            formatting: Formatting::default(),
            generation: setting.features.generation,
            reach: setting.features.lds_bytes.next_power_of_two().trailing_zeros() as u8,
            polls,
            hint: Hint::default(),
        })
    }

    fn scalar(&self, access: &mut Access) -> Result<(), Refusal> {
        access.space = match self.instruction.op().name().split('_').nth(1) {
            Some("buffer") => Space::ScalarBuffer,
            Some("scratch") => Space::ScalarScratch,
            _ => Space::Scalar,
        };
        let data = if self.meaning.verb == Verb::Load { Role::Dst } else { Role::Data0 };
        access.scalar_data = self.setting.word(required(self.instruction, data)?)?;
        access.handler = match (self.meaning.verb, access.words()) {
            (Verb::Load, _) if access.bytes < 4 => scalar::load_checked,
            (Verb::Load, 1) => scalar::load::<1>,
            (Verb::Load, 2) => scalar::load::<2>,
            (Verb::Load, 3) => scalar::load::<3>,
            (Verb::Load, 4) => scalar::load::<4>,
            (Verb::Load, 8) => scalar::load::<8>,
            (Verb::Load, 16) => scalar::load::<16>,
            (Verb::Store, _) => scalar::store,
            (Verb::Atomic(_), _) => scalar::atomic,
            _ => return Err(Refusal::Unsupported),
        };
        Ok(())
    }

    /// Sets the data and the destination of a vector access.
    fn vector_data(&self, access: &mut Access) -> Result<(), Refusal> {
        if let Some(destination) = self.instruction.operand(Role::Dst) {
            access.destination = self.setting.row(destination)?;
        }
        access.data = [self.row(Role::Data0)?, self.row(Role::Data1)?];
        let compares =
            matches!(access.atomic.operation, Operation::CompareSwap | Operation::FloatCompareSwap);
        if compares && access.space != Space::Lds {
            access.data[1] = access.data[0].plus(access.words());
        }
        Ok(())
    }

    fn flat(&self, access: &mut Access) -> Result<(), Refusal> {
        let address = self.row(Role::Address)?;
        let is_wide = self.instruction.operand(Role::Address).is_some_and(|it| it.dwords == 2);
        access.address = [address, if is_wide { address.plus(1) } else { Row::ZERO }];
        match self.instruction.encoding() {
            Encoding::Flat => {
                (access.space, access.offset) =
                    (Space::Flat, access.offset & self.setting.features.flat_offset_mask)
            }
            Encoding::Scratch => {
                (access.space, access.scalar_offset) = (Space::Scratch, (access.base, 0));
            }
            _ => access.space = Space::Global,
        }
        if self.meaning.block {
            return self.block(access);
        }
        self.vector_data(access)?;
        if self.meaning.addtid {
            access.address[0] = Row::temporary(0);
        }
        access.handler = match self.meaning {
            Meaning { transposed: Some(_), .. } => transpose::load_global,
            Meaning { addtid: true, verb: Verb::Load, .. } => per_lane::by_lane_number::<false>,
            Meaning { addtid: true, .. } => per_lane::by_lane_number::<true>,
            _ => self.plain_handler().ok_or(Refusal::Unsupported)?,
        };
        Ok(())
    }

    /// Only the registers that M0 chooses have to exist.
    fn block(&self, access: &mut Access) -> Result<(), Refusal> {
        let stores = self.meaning.verb == Verb::Store;
        let operand = required(self.instruction, if stores { Role::Data0 } else { Role::Dst })?;
        let fitting =
            |dwords| Some((dwords, self.setting.row(Operand { dwords, ..operand }).ok()?));
        (access.reach, access.destination) =
            (1..=32).rev().find_map(fitting).ok_or(Refusal::Register)?;
        access.data[0] = access.destination;
        access.handler = if stores { block::run::<true> } else { block::run::<false> };
        Ok(())
    }

    fn buffer(&self, access: &mut Access) -> Result<(), Refusal> {
        let first = self.row(Role::Address)?;
        (access.space, access.address) =
            match (self.has(Modifier::Idxen), self.has(Modifier::Offen)) {
                (true, true) => (Space::IndexedBuffer, [first.plus(1), first]),
                (true, false) => (Space::IndexedBuffer, [Row::ZERO, first]),
                (false, _) => (Space::Buffer, [first, Row::ZERO]),
            };
        self.vector_data(access)?;
        let typed = match self.instruction.modifier(Modifier::Format) {
            Some(format) => {
                buffer_format(access.generation, format as u8).ok_or(Refusal::Unsupported)?
            }
            None => {
                [Modifier::DataFormat, Modifier::NumberFormat].map(|it| self.modifier(it) as u8)
            }
        };
        access.formatting = Formatting {
            components: self.meaning.components,
            typed: (self.instruction.encoding() == Encoding::Mtbuf).then_some(typed),
            to_lds: self.meaning.lds,
        };
        access.handler = match (self.meaning.verb, self.meaning.components) {
            (Verb::Load, 1..) => format::load,
            (Verb::Store, 1..) => format::store,
            _ => self.plain_handler().ok_or(Refusal::Unsupported)?,
        };
        Ok(())
    }

    fn lds(&self, access: &mut Access) -> Result<(), Refusal> {
        let (meaning, backend) = (self.meaning, self.setting.backend);
        (access.space, access.address[0]) = (Space::Lds, self.row(Role::Address)?);
        self.vector_data(access)?;
        if let Some(step) = meaning.pair_step {
            let offsets = [Modifier::Offset0, Modifier::Offset1]
                .map(|offset| self.modifier(offset) as u32 * step * u32::from(meaning.bytes));
            let lower = offsets[0].min(offsets[1]);
            access.offset = lower as i32;
            // A store to one address twice writes only its first value.
            let is_single = meaning.verb == Verb::Store && offsets[0] == offsets[1];
            access.pair = (!is_single).then_some(offsets.map(|offset| offset - lower));
        }
        // `ds_cmpstore` has the order of the other spaces.
        if self.instruction.op().name().starts_with("ds_cmpst_") {
            access.data.reverse();
        }
        if let Verb::Permute | Verb::BackwardPermute = meaning.verb {
            access.reach =
                self.setting.features.permute_lanes.min(self.setting.lanes).wrapping_sub(1);
        }
        if meaning.addtid {
            access.address[0] = Row::temporary(0);
        }
        // LLVM calls a swizzle's one source its address.
        if meaning.verb == Verb::Swizzle && access.data[0] == Row::ZERO {
            access.data[0] = access.address[0];
        }
        access.handler = match (meaning.verb, meaning.transposed, access.pair, meaning.bytes) {
            (Verb::Load, Some(4), _, 8) => transpose::load::<4, 8>(backend),
            (Verb::Load, Some(6), _, 12) => transpose::load::<6, 12>(backend),
            (Verb::Load, Some(8), _, 8) => transpose::load::<8, 8>(backend),
            (Verb::Load, Some(16), _, 8) => transpose::load::<16, 8>(backend),
            (_, Some(_), ..) => return Err(Refusal::Unsupported),
            (Verb::Load, _, Some(_), 4) => load::load::<4, 2>(backend),
            (Verb::Load, _, Some(_), _) => load::load::<8, 2>(backend),
            (Verb::Load, ..) if meaning.addtid => per_lane::by_lane_number::<false>,
            (Verb::Store, ..) if meaning.addtid => per_lane::by_lane_number::<true>,
            (Verb::Atomic(_), _, Some(_), _) => per_lane::atomic,
            (Verb::Atomic(_), ..) if meaning.src2 => per_lane::atomic_within_lds,
            (Verb::Count(_), ..) => per_lane::count_lanes,
            (Verb::Swizzle, ..) => permute::swizzle(backend),
            (Verb::Permute, ..) => permute::forward,
            (Verb::BackwardPermute, ..) if meaning.fi => permute::backward::<true>(backend),
            (Verb::BackwardPermute, ..) => permute::backward::<false>(backend),
            _ => self.plain_handler().ok_or(Refusal::Unsupported)?,
        };
        Ok(())
    }

    fn motion(&self, access: &Access) -> Motion {
        let Meaning { verb, lds: false, addtid: false, block: false, transposed: None, .. } =
            self.meaning
        else {
            return Motion::Other;
        };
        match (verb, access.space) {
            (Verb::Load, Space::Scalar) if access.bytes >= 4 => Motion::Load,
            (Verb::Load, Space::Global | Space::Flat | Space::Lds) => Motion::Load,
            (Verb::Store, Space::Global | Space::Flat | Space::Lds) => Motion::Store,
            _ => Motion::Other,
        }
    }

    /// The [`regular`] handler to try first, if there is one.
    fn shortcut(&self, access: &Access) -> Option<Handler> {
        let for_backend: fn(BackendKind) -> Handler = match (access.motion, access.bytes) {
            _ if !matches!(access.space, Space::Global | Space::Lds) || access.pair.is_some() => {
                return None;
            }
            (Motion::Load, 1) => regular::load::<1>,
            (Motion::Load, 2) => regular::load::<2>,
            (Motion::Load, 4) => regular::load::<4>,
            (Motion::Load, 8) => regular::load::<8>,
            (Motion::Load, 16) => regular::load::<16>,
            (Motion::Store, 1) => regular::store::<1>,
            (Motion::Store, 2) => regular::store::<2>,
            (Motion::Store, 4) => regular::store::<4>,
            (Motion::Store, 8) => regular::store::<8>,
            (Motion::Store, 16) => regular::store::<16>,
            _ => return None,
        };
        Some(for_backend(self.setting.backend))
    }

    /// The handler of a load, a store or an atomic, in any space.
    fn plain_handler(&self) -> Option<Handler> {
        let for_backend: fn(BackendKind) -> Handler =
            match (self.meaning.verb, self.meaning.lds, self.meaning.bytes) {
                (Verb::Load, false, 1) => load::load::<1, 1>,
                (Verb::Load, false, 2) => load::load::<2, 1>,
                (Verb::Load, false, 4) => load::load::<4, 1>,
                (Verb::Load, false, 8) => load::load::<8, 1>,
                (Verb::Load, false, 12) => load::load::<12, 1>,
                (Verb::Load, false, 16) => load::load::<16, 1>,
                (Verb::Load, true, 4) => load::load_to_lds::<4>,
                (Verb::Load, true, 12) => load::load_to_lds::<12>,
                (Verb::Load, true, 16) => load::load_to_lds::<16>,
                (Verb::Load, true, _) => |_| per_lane::load_to_lds,
                (Verb::Store, false, 1) => store::store::<1>,
                (Verb::Store, false, 2) => store::store::<2>,
                (Verb::Store, false, 4) => store::store::<4>,
                (Verb::Store, false, 8) => store::store::<8>,
                (Verb::Store, false, 12) => store::store::<12>,
                (Verb::Store, false, 16) => store::store::<16>,
                (Verb::Store, true, _) => |_| per_lane::store_from_lds,
                (Verb::Atomic(_), false, 4 | 8) => update::atomic,
                _ => return None,
            };
        Some(for_backend(self.setting.backend))
    }
}
