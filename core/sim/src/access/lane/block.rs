//! Loads and stores of up to 32 registers, which the bits of M0 choose.

use rocjitsu_semantics::registers::{Row, Word, lanes_of};

use super::per_lane;
use crate::access::Access;
use crate::fault::{Cause, Violation};
use crate::wave::Context;

pub fn run<const STORES: bool>(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let chosen = u64::from(context.registers.get(Word::M0));
    if chosen >> access.reach.min(32) != 0 {
        return Err(Cause::Register.into());
    }
    // A load may replace its own addresses.
    let copies = [0, 1].map(Row::temporary);
    for (copy, address) in copies.into_iter().zip(access.address) {
        let lanes = context.registers.row(copy).iter().zip(context.registers.row(address));
        lanes.for_each(|(to, from)| to.set(from.get()));
    }
    lanes_of(chosen).try_for_each(|index| {
        let word = Access {
            address: copies,
            offset: access.offset + 4 * index as i32,
            destination: access.destination.plus(index as u16),
            data: access.data.map(|row| row.plus(index as u16)),
            ..access.clone()
        };
        if STORES { per_lane::store(&word, context) } else { per_lane::load(&word, context) }
    })
}
