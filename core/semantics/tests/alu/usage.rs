//! The registers that an instruction is said to read and write, against what running it does.
//! Liveness rests on these, and LLVM does not mark every write that keeps a part.

use rocjitsu_isa::{Instruction, Register};

use crate::wave::{EXEC, SCC, VGPRS, Wave};

/// A register's words, in the lanes of a mask.
fn words(wave: &mut Wave, register: Register, lanes: u64) -> Vec<&mut u32> {
    let row = match usize::from(register.0) {
        _ if register == Register::SCC => return vec![&mut wave.s[SCC]],
        number @ ..128 => return vec![&mut wave.s[number]],
        number if register < Register::A0 => Some(number - 128).filter(|&row| row < VGPRS),
        _ => Some(usize::from(register.0 - Register::A0.0) + VGPRS),
    };
    let words = row.and_then(|row| wave.v.get_mut(row)).into_iter().flatten();
    words.zip(0..).filter(|(_, lane)| lanes >> lane & 1 != 0).map(|it| it.0).collect()
}

pub fn fault(instruction: &Instruction, before: &Wave, after: &Wave) -> Option<String> {
    // M0 chooses the registers of these, and liveness takes them to use any.
    if instruction.op().name().contains("rel") {
        return None;
    }
    let usage = instruction.usage();
    let exec = before.mask(EXEC);
    let mut other = before.clone();
    let mut explained = after.clone();
    for register in (usage.writes - usage.reads).iter() {
        words(&mut other, register, exec)
            .into_iter()
            .for_each(|word| *word ^= if register == Register::SCC { 1 } else { !0 });
    }
    if !instruction.crosses_lanes() && other.after(&[*instruction]).ok().as_ref() != Some(after) {
        return Some(format!("{instruction} keeps a part of what it is said to replace"));
    }
    other = before.clone();
    for register in usage.writes.iter() {
        [&mut other, &mut explained]
            .into_iter()
            .flat_map(|it| words(it, register, !0))
            .for_each(|word| *word = 0);
    }
    (other != explained).then(|| format!("{instruction} changes more than it is said to"))
}
