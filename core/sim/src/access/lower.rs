//! From a memory instruction to an [`Access`]: its operands' places, and the handler to run.

use rocjitsu_isa::{
    Addressing, AtomicOp, Instruction, MemOp, Modifier, Operand, Permute, Role, Scope, Special,
    Transfer, Value, Verb, buffer_format,
};
use rocjitsu_semantics::HostBackend;
use rocjitsu_semantics::memory::{Atomic, ResourceLayout};
use rocjitsu_semantics::places::{Format, Refusal, Setting, required};
use rocjitsu_semantics::registers::{Row, Word};

use super::lane::{block, format, index, per_lane, scalar, tensor};
use super::wide::{copy, load, permute, regular, store, tiles, transpose, update};
use super::{Access, Handler};
use crate::memory::Hint;

/// An instruction with what is known of it.
struct Lowering<'l> {
    instruction: &'l Instruction,
    setting: &'l Setting,
    op: MemOp,
}

impl Access {
    /// Makes an instruction that does `op` ready to run. None means that it has nothing to do.
    pub fn lower(
        instruction: &Instruction,
        op: MemOp,
        setting: &Setting,
    ) -> Result<Option<Self>, Refusal> {
        let lowering = Lowering { instruction, setting, op };
        if instruction.op().facts().is_graphics
            || op.addressing == Addressing::Gds
            || lowering.has(Modifier::Tfe)
        {
            return Err(Refusal::Unsupported);
        }
        if op.verb == Verb::Hint {
            return Ok(None);
        }
        let mut access = lowering.operands()?;
        // One thread runs all waves of a workgroup, but not all workgroups of a cluster.
        let one_thread = if setting.features.clusters { Scope::Local } else { Scope::Workgroup };
        match op.addressing {
            _ if matches!(op.verb, Verb::Fence(_)) && op.scope <= one_thread => return Ok(None),
            _ if matches!(op.verb, Verb::Fence(_)) => {}
            Addressing::Scalar | Addressing::ScalarBuffer | Addressing::ScalarScratch => {
                lowering.scalar(&mut access)?
            }
            Addressing::Lds => lowering.lds(&mut access)?,
            Addressing::Flat | Addressing::Global | Addressing::Scratch => {
                lowering.flat(&mut access)?
            }
            Addressing::Buffer | Addressing::IndexedBuffer => lowering.buffer(&mut access)?,
            Addressing::Tensor => lowering.tensor(&mut access)?,
            Addressing::Gds | Addressing::Image => return Err(Refusal::Unsupported),
        }
        if !access.is_indexed() {
            access.address_operand = access.address;
        }
        access.has_prelude = access.polls || access.is_indexed();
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
        let Self { op, setting, .. } = *self;
        let (offset_word, offset_constant) = self.scalar_offset(Role::Offset)?;
        Ok(Access {
            handler: super::order,
            general: super::order,
            op,
            address: [Row::ZERO; 2],
            address_operand: [Row::ZERO; 2],
            scale: if op.scales_offset { op.bytes } else { 1 },
            base: self.word(Role::Base)?,
            offset_word,
            offset_constant,
            offset: self.modifier(Modifier::Offset),
            pair: [0; 2],
            is_pair: false,
            // No row that an access writes may be the row of zeros.
            destination: Row::temporary(0),
            data: [Row::ZERO; 2],
            scalar_data: Word::DISCARD,
            groups: [Word::ZERO; 4],
            keeps_other_half: !setting.features.d16_loads_clear,
            atomic: Atomic::new(op, setting),
            typed_format: None,
            resource_layout: ResourceLayout::of(setting.features),
            reach: setting.features.lds_bytes.next_power_of_two().trailing_zeros() as u8,
            polls: super::polls(op),
            has_prelude: false,
            hint: Hint::default(),
        })
    }

    fn scalar(&self, access: &mut Access) -> Result<(), Refusal> {
        let data = if self.op.verb == Verb::Load { Role::Dst } else { Role::Data0 };
        access.scalar_data = self.setting.word(required(self.instruction, data)?)?;
        access.handler = match (self.op.verb, access.words()) {
            (Verb::Load, _) if access.op.bytes < 4 => scalar::load_checked,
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
        let first = if self.op.is_async { Role::LdsAddress } else { Role::Data0 };
        access.data = [self.row(first)?, self.row(Role::Data1)?];
        let compares =
            matches!(access.atomic.operation, AtomicOp::CompareSwap | AtomicOp::FloatCompareSwap);
        if compares && access.op.addressing != Addressing::Lds {
            access.data[1] = access.data[0].plus(access.words());
        }
        Ok(())
    }

    fn flat(&self, access: &mut Access) -> Result<(), Refusal> {
        let address = self.row(Role::Address)?;
        let is_wide = self.instruction.operand(Role::Address).is_some_and(|it| it.dwords == 2);
        access.address = [address, if is_wide { address.plus(1) } else { Row::ZERO }];
        match self.op.addressing {
            Addressing::Flat => access.offset &= self.setting.features.flat_offset_mask,
            Addressing::Scratch => access.offset_word = access.base,
            _ => {}
        }
        let is_indexed = match self.op.addressing {
            _ if address == Row::ZERO || !self.setting.features.wide_addresses => false,
            Addressing::Global => !is_wide,
            Addressing::Scratch => self.op.scales_offset,
            _ => true,
        };
        if is_indexed {
            access.address_operand = core::mem::replace(&mut access.address, index::WORKED_OUT);
            if self.op.addressing == Addressing::Scratch {
                access.address[1] = Row::ZERO;
            }
        }
        if self.op.transfer == Transfer::Block {
            return self.block(access);
        }
        self.vector_data(access)?;
        access.handler = match self.op.transfer {
            Transfer::Transposed(_) if self.setting.features.wide_addresses => self.tile_load()?,
            Transfer::Transposed(_) => transpose::load_global,
            _ => self.handler(access)?,
        };
        Ok(())
    }

    fn tile_load(&self) -> Result<Handler, Refusal> {
        let for_backend: fn(HostBackend) -> Handler = match (self.op.transfer, self.op.bytes) {
            (Transfer::Transposed(4), 8) => tiles::load::<4, 8>,
            (Transfer::Transposed(6), 12) => tiles::load::<6, 12>,
            (Transfer::Transposed(8), 8) => tiles::load::<8, 8>,
            (Transfer::Transposed(16), 16) => tiles::load::<16, 16>,
            _ => return Err(Refusal::Unsupported),
        };
        Ok(for_backend(self.setting.backend))
    }

    fn tensor(&self, access: &mut Access) -> Result<(), Refusal> {
        let roles = [Role::Group0, Role::Group1, Role::Group2, Role::Group3];
        for (group, role) in access.groups.iter_mut().zip(roles) {
            let operand = self.instruction.operand(role);
            if operand.is_some_and(|it| it.value != Value::Special(Special::Null)) {
                *group = self.word(role)?;
            }
        }
        access.handler = tensor::copy;
        Ok(())
    }

    /// Only the registers that M0 chooses have to exist.
    fn block(&self, access: &mut Access) -> Result<(), Refusal> {
        // No manual says what a block's offset would be scaled by.
        if self.op.scales_offset {
            return Err(Refusal::Unsupported);
        }
        let stores = self.op.verb == Verb::Store;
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
        access.address = match (self.op.addressing, self.has(Modifier::Offen)) {
            (Addressing::IndexedBuffer, true) => [first.plus(1), first],
            (Addressing::IndexedBuffer, false) => [Row::ZERO, first],
            _ => [first, Row::ZERO],
        };
        if access.resource_layout.is_wide() {
            // No sum wraps there, so the instruction's offset may as well be part of the scalar one.
            let offset = core::mem::take(&mut access.offset) as u32 & 0xff_ffff;
            access.offset_constant = access.offset_constant.wrapping_add(offset);
        }
        self.vector_data(access)?;
        if let Some(format) = self.instruction.modifier(Modifier::Format) {
            let formats = buffer_format(self.setting.features.generation, format as u8);
            access.typed_format = Some(formats.ok_or(Refusal::Unsupported)?);
        } else if let Some(data) = self.instruction.modifier(Modifier::DataFormat) {
            access.typed_format = Some([data as u8, self.modifier(Modifier::NumberFormat) as u8]);
        }
        access.handler = self.handler(access)?;
        Ok(())
    }

    fn lds(&self, access: &mut Access) -> Result<(), Refusal> {
        let MemOp { verb, transfer, bytes, .. } = self.op;
        let backend = self.setting.backend;
        access.address[0] = self.row(Role::Address)?;
        self.vector_data(access)?;
        if let Transfer::Pair(values) = transfer {
            let step = u32::from(values) * u32::from(bytes);
            let offsets =
                [Modifier::Offset0, Modifier::Offset1].map(|it| self.modifier(it) as u32 * step);
            let lower = offsets[0].min(offsets[1]);
            access.offset = lower as i32;
            // A store to one address twice writes only its first value.
            let is_single = verb == Verb::Store && offsets[0] == offsets[1];
            access.is_pair = !is_single;
            access.pair = offsets.map(|offset| offset - lower);
        } else if transfer == Transfer::ComparandFirst {
            access.data.reverse();
        }
        access.handler = match (verb, transfer, bytes) {
            (_, Transfer::Transposed(_), _) if self.setting.features.wide_addresses => {
                self.tile_load()?
            }
            (Verb::Atomic(AtomicOp::BarrierArrive), ..) => per_lane::arrive_at_barrier,
            (Verb::Load, Transfer::Transposed(4), 8) => transpose::load::<4, 8>(backend),
            (Verb::Load, Transfer::Transposed(6), 12) => transpose::load::<6, 12>(backend),
            (Verb::Load, Transfer::Transposed(8), 8) => transpose::load::<8, 8>(backend),
            (Verb::Load, Transfer::Transposed(16), 8) => transpose::load::<16, 8>(backend),
            (Verb::Load, Transfer::Pair(_), 4) => load::load::<4, 2>(backend),
            (Verb::Load, Transfer::Pair(_), 8) => load::load::<8, 2>(backend),
            (Verb::Atomic(_), Transfer::Pair(_), _) => per_lane::atomic,
            (_, Transfer::WithinLds, _) => per_lane::atomic_within_lds,
            (_, Transfer::LaneCount, _) => per_lane::count_lanes,
            (Verb::Permute(kind), ..) => self.permute(access, kind),
            _ => self.handler(access)?,
        };
        Ok(())
    }

    fn permute(&self, access: &mut Access, kind: Permute) -> Handler {
        let Setting { backend, features, lanes, .. } = *self.setting;
        access.reach = features.permute_lanes.min(lanes).wrapping_sub(1);
        // LLVM calls a swizzle's one source its address.
        if access.data[0] == Row::ZERO {
            access.data[0] = access.address[0];
        }
        match kind {
            Permute::Swizzle => permute::swizzle(backend),
            Permute::Forward => permute::forward,
            Permute::Backward => permute::backward::<false>(backend),
            Permute::BackwardFromAll => permute::backward::<true>(backend),
        }
    }

    /// The [`regular`] handler to try first, if there is one.
    fn shortcut(&self, access: &Access) -> Option<Handler> {
        let is_direct = matches!(self.op.addressing, Addressing::Global | Addressing::Lds);
        let for_backend: fn(HostBackend) -> Handler = match (self.op.verb, self.op.bytes) {
            _ if !is_direct || !access.is_plain_move() || access.is_pair => return None,
            (Verb::Load, 1) => regular::load::<1>,
            (Verb::Load, 2) => regular::load::<2>,
            (Verb::Load, 4) => regular::load::<4>,
            (Verb::Load, 8) => regular::load::<8>,
            (Verb::Load, 16) => regular::load::<16>,
            (Verb::Store, 1) => regular::store::<1>,
            (Verb::Store, 2) => regular::store::<2>,
            (Verb::Store, 4) => regular::store::<4>,
            (Verb::Store, 8) => regular::store::<8>,
            (Verb::Store, 16) => regular::store::<16>,
            _ => return None,
        };
        Some(for_backend(self.setting.backend))
    }

    /// The handler of a transfer that more than one space has.
    fn handler(&self, access: &mut Access) -> Result<Handler, Refusal> {
        if self.op.transfer == Transfer::ByLaneNumber {
            access.address[0] = Row::temporary(0);
        }
        Ok(match (self.op.transfer, self.op.verb) {
            (Transfer::Formatted(_), Verb::Load) => format::load,
            (Transfer::Formatted(_), Verb::Store) => format::store,
            (Transfer::ByLaneNumber, Verb::Load) => per_lane::by_lane_number::<false>,
            (Transfer::ByLaneNumber, Verb::Store) => per_lane::by_lane_number::<true>,
            (Transfer::Plain | Transfer::ComparandFirst, _) | (Transfer::Pair(_), Verb::Store) => {
                self.plain_handler().ok_or(Refusal::Unsupported)?
            }
            _ => return Err(Refusal::Unsupported),
        })
    }

    /// The handler of a load, a store or an atomic, in any space.
    fn plain_handler(&self) -> Option<Handler> {
        let for_backend: fn(HostBackend) -> Handler =
            match (self.op.verb, self.op.via_lds, self.op.bytes) {
                (Verb::Load, false, 1) => load::load::<1, 1>,
                (Verb::Load, false, 2) => load::load::<2, 1>,
                (Verb::Load, false, 4) => load::load::<4, 1>,
                (Verb::Load, false, 8) => load::load::<8, 1>,
                (Verb::Load, false, 12) => load::load::<12, 1>,
                (Verb::Load, false, 16) => load::load::<16, 1>,
                (Verb::Load, true, 1) if self.op.is_async => copy::copy::<1, true>,
                (Verb::Load, true, 4) if self.op.is_async => copy::copy::<4, true>,
                (Verb::Load, true, 8) if self.op.is_async => copy::copy::<8, true>,
                (Verb::Load, true, 16) if self.op.is_async => copy::copy::<16, true>,
                (Verb::Store, true, 1) if self.op.is_async => copy::copy::<1, false>,
                (Verb::Store, true, 4) if self.op.is_async => copy::copy::<4, false>,
                (Verb::Store, true, 8) if self.op.is_async => copy::copy::<8, false>,
                (Verb::Store, true, 16) if self.op.is_async => copy::copy::<16, false>,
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
