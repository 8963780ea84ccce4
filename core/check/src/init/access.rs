//! Loads and stores: between the shadows of registers and of memory.

use rocjitsu_isa::{Addressing, Transfer, Verb};
use rocjitsu_semantics::registers::{MAX_LANES, Row, Word, lanes_of};
use rocjitsu_sim::{AccessStep, Part, Places, Wave, vectorised};

use super::memory::Value;
use super::origin::Shadow;
use super::{Tracker, Use};

/// The registers that have each lane's value. A scalar access has one lane.
#[derive(Clone, Copy)]
pub struct Holder {
    row: Row,
    /// If it is scalar.
    word: Option<Word>,
    count: u16,
}

impl Holder {
    #[inline(always)]
    pub fn new(wave: &Wave, step: &AccessStep, row: Row) -> Self {
        let word = step.op().is_scalar().then(|| step.scalar_data());
        // An operand that an instruction lacks is the one row of zeros.
        let count = if word.is_none() && row == Row::ZERO { 0 } else { step.words(wave) };
        Self { row, word, count }
    }

    /// The operand after a scalar one.
    pub fn next(self) -> Self {
        Self { word: self.word.map(|word| word.plus(self.count as u8)), ..self }
    }
}

impl Tracker<'_> {
    pub fn access(&mut self, wave: &mut Wave, step: &mut AccessStep) {
        let op = step.op();
        if let Verb::Permute(kind) = op.verb {
            return self.permute(wave, step, kind);
        }
        if op.addressing == Addressing::Tensor {
            return self.tile(wave, step);
        }
        let lanes = if op.is_scalar() { 1 } else { wave.exec() };
        if !op.is_access() || lanes == 0 {
            return;
        }
        self.use_words(wave, Use::Address, step.address_words());
        for row in step.address_rows() {
            self.use_lanes(wave, Use::Address, row, step.lanes(wave) & lanes);
        }
        if op.is_async {
            self.use_lanes(wave, Use::Address, step.data()[0], lanes);
        }
        vectorised(
            #[inline(always)]
            || {
                let mut places = Places::NONE;
                for part in step.parts(wave) {
                    step.locate(wave, part, &mut places);
                    match op.verb {
                        Verb::Load => self.load(wave, step, part, &places, lanes),
                        Verb::Store => self.store(wave, step, part, &places),
                        _ => {
                            let doubtful = self.doubtful_lanes(wave, &places);
                            self.atomic(wave, step, part, &places, doubtful);
                        }
                    }
                }
            },
        );
    }

    /// The lanes in which some registers have unwritten bits.
    #[inline(always)]
    pub fn unwritten_in(&self, holder: Holder) -> u64 {
        match holder.word {
            Some(first) => {
                let words = (0..holder.count as u8).map(|index| first.plus(index));
                words.fold(0, |any, word| any | u64::from(self.registers.word_bits(word) != 0))
            }
            None => self.registers.lanes_of_run(holder.row, holder.count),
        }
    }

    /// Notes that some lanes of them are written.
    #[inline(always)]
    pub fn clear(&mut self, holder: Holder, lanes: u64) {
        match holder.word {
            Some(_) if lanes == 0 => {}
            Some(first) => (0..holder.count as u8)
                .for_each(|index| self.registers.clear_word(first.plus(index))),
            None => self.registers.clear_run(holder.row, holder.count, lanes),
        }
    }

    pub fn get(&self, holder: Holder, lane: usize) -> Value {
        let mut value = Value::WRITTEN;
        for (index, shadow) in (0..holder.count).zip(&mut value.0) {
            *shadow = match holder.word {
                Some(first) => self.registers.word(first.plus(index as u8)),
                None => self.registers.lane(holder.row.plus(index), lane),
            };
        }
        value
    }

    pub fn set(&mut self, holder: Holder, lane: usize, value: &Value) {
        for (index, &shadow) in (0..holder.count).zip(&value.0) {
            match holder.word {
                Some(first) => self.registers.set_word(first.plus(index as u8), shadow),
                None => self.registers.set_lane(holder.row.plus(index), lane, shadow),
            }
        }
    }

    #[inline(always)]
    fn load(
        &mut self,
        wave: &mut Wave,
        step: &mut AccessStep,
        part: Part,
        places: &Places,
        lanes: u64,
    ) {
        let op = step.op();
        let mut doubtful = self.doubtful_lanes(wave, places);
        if doubtful & places.global != 0 && op.transfer != Transfer::Block {
            // Another thread may be storing there. It marks first, so what this gets of its bytes has
            // their marks by the time that they are read.
            step.run(wave);
        }
        if op.via_lds {
            return self.load_to_lds(wave, step, places, doubtful);
        }
        let holder = Holder::new(wave, step, part.destination);
        if let (Transfer::Transposed(bits), 1..) = (op.transfer, doubtful) {
            return self.load_transposed(wave, step, holder, places, bits.into());
        }
        if op.half.is_some() {
            doubtful |= self.unwritten_in(holder) & lanes;
        }
        self.clear(holder, lanes & !doubtful);
        for lane in lanes_of(doubtful) {
            let value = self.loaded(wave, step, places, lane, self.get(holder, lane).0[0]);
            self.set(holder, lane, &value);
        }
    }

    /// The shadow of a lane's registers after a load, where the first has been `old`.
    #[inline(never)]
    fn loaded(
        &mut self,
        wave: &mut Wave,
        step: &AccessStep,
        places: &Places,
        lane: usize,
        old: Shadow,
    ) -> Value {
        let mut value = self.read(wave, places, lane);
        let bytes = usize::from(places.bytes);
        if let Transfer::Formatted(_) = step.op().transfer {
            let whole = Shadow::whole(value.any(bytes).origin);
            return if value.is_unwritten(bytes) { Value([whole; _]) } else { Value::WRITTEN };
        }
        if bytes < 4 {
            let narrow = step.narrow();
            let Shadow { bits, origin } = value.0[0];
            let origin =
                origin.with_is_extended(narrow.half.is_none() && value.is_unwritten(bytes));
            let kept = old.with_bits(old.bits & narrow.masks()[1]);
            value.0[0] = Shadow { bits: narrow.loaded(bits, bytes, 0), origin }.or(kept);
        }
        value
    }

    #[inline(never)]
    fn load_to_lds(&mut self, wave: &mut Wave, step: &AccessStep, places: &Places, doubtful: u64) {
        let mut slots = Places::NONE;
        step.locate_in_lds(wave, &mut slots);
        self.set_written(wave, &slots, !doubtful);
        for lane in lanes_of(doubtful) {
            let value = self.loaded(wave, step, places, lane, Shadow::WRITTEN);
            self.write(wave, &slots, lane, &value);
        }
    }

    #[inline(never)]
    fn load_transposed(
        &mut self,
        wave: &mut Wave,
        step: &AccessStep,
        holder: Holder,
        places: &Places,
        bits: usize,
    ) {
        let mut read = [(0u128, Shadow::WRITTEN); MAX_LANES];
        for lane in lanes_of(step.lanes(wave)) {
            let value = self.read(wave, places, lane);
            let words = value.0.iter().take(4).rev();
            read[lane] = (words.fold(0, |all, it| all << 32 | u128::from(it.bits)), value.any(16));
        }
        let elements = 32 * usize::from(holder.count) / bits.max(1);
        for lane in lanes_of(wave.exec()) {
            let mut column = 0u128;
            let mut any = Shadow::WRITTEN;
            for element in 0..elements {
                let (from, index) = step.transposed_source(bits, lane, element);
                let (row, shadow) = read[from % MAX_LANES];
                let field = row.unbounded_shr((index * bits) as u32) & !(u128::MAX << (bits % 128));
                column |= field.unbounded_shl((element * bits) as u32);
                any = any.or(shadow.with_bits(field as u32));
            }
            let word = |index| any.with_bits(column.unbounded_shr(32 * index as u32) as u32);
            self.set(holder, lane, &Value(core::array::from_fn(word)));
        }
    }

    #[inline(always)]
    fn store(&mut self, wave: &mut Wave, step: &mut AccessStep, part: Part, places: &Places) {
        let holder = Holder::new(wave, step, part.data);
        let lanes = places.global | places.lds | places.scratch;
        let doubtful = if step.op().via_lds { lanes } else { self.unwritten_in(holder) & lanes };
        self.set_written(wave, places, !doubtful | places.global);
        if doubtful & places.global != 0 {
            // The marks of unwritten bytes depend on their values.
            step.run(wave);
        }
        if doubtful != 0 {
            self.store_unwritten(wave, step, holder, places, doubtful);
        }
    }

    #[inline(never)]
    fn store_unwritten(
        &mut self,
        wave: &mut Wave,
        step: &AccessStep,
        holder: Holder,
        places: &Places,
        lanes: u64,
    ) {
        let op = step.op();
        let mut slots = Places::NONE;
        if op.via_lds {
            step.locate_in_lds(wave, &mut slots);
        }
        let mut found = 0;
        for lane in lanes_of(lanes) {
            let mut value =
                if op.via_lds { self.read(wave, &slots, lane) } else { self.get(holder, lane) };
            value.0[0].bits >>= step.narrow().shift();
            let bytes = match op.transfer {
                Transfer::Formatted(count) => {
                    usize::from(count) * if op.half.is_some() { 2 } else { 4 }
                }
                _ => places.pieces(lane).last().map_or(0, |piece| piece.1.end),
            };
            let is_used = self.use_stored(wave, step, (places, lane), &value, bytes, &mut found);
            if is_used || matches!(op.transfer, Transfer::Formatted(_)) {
                value = Value::WRITTEN;
            }
            self.write(wave, places, lane, &value);
        }
        self.clear(holder, found);
    }
}
