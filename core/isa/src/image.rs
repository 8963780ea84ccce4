//! The operands of image instructions, whose widths depend on their modifiers.

use heapless::Vec;

use crate::table::{Field, Slot};
use crate::{Family, ImageAddress, Instruction, Modifier, Op, Role};

/// `image_gather4` returns this many texels whatever its `dmask`; other image data is listed as one.
pub(crate) const GATHERED_TEXELS: u8 = 4;

/// The first VGPR and the width of each part of an address.
pub(crate) type Address = Vec<(u8, u8), 13>;

/// The words that follow a gfx10 or gfx11 image instruction, with the numbers of more VGPRs.
pub(crate) fn extra_words(generation: u8, first_word: u32) -> u8 {
    extra_words_field(generation).get(&[first_word; _]) as u8
}

/// The field that counts them.
pub(crate) const fn extra_words_field(generation: u8) -> Field {
    match generation {
        10 => Field(1, 2),
        11 => Field(0, 1),
        _ => Field(0, 0),
    }
}

/// The lowest bit of the field for each part of an address.
pub(crate) fn address_places(
    generation: u8,
    op: Op,
    has_sampler: bool,
    first_word: u32,
) -> &'static [u8] {
    let is_multisampled =
        matches!(op.facts().family, Family::Image(ImageAddress { is_multisampled: true, .. }));
    match (generation, extra_words(generation, first_word)) {
        (12, _) if has_sampler || is_multisampled => &[64, 72, 80, 88],
        (12, _) => &[64, 72, 80, 88, 56],
        (_, words) => &[32, 64, 72, 80, 88, 96, 104, 112, 120, 128, 136, 144, 152]
            [..1 + 4 * usize::from(words % 4)],
    }
}

impl Instruction {
    /// Data has a register for each channel, and one for `tfe`. An address is its first part.
    #[cold]
    pub(crate) fn image_dwords(&self, slot: &Slot) -> u8 {
        match (slot.role, self.modifier(Modifier::Dmask)) {
            (Role::Address, _) if self.generation() > 9 => {
                self.image_address().first().map_or(1, |part| part.1)
            }
            (Role::Dst | Role::Data0, Some(dmask)) => {
                let gathers = slot.dwords == GATHERED_TEXELS;
                let channels =
                    if gathers { GATHERED_TEXELS } else { dmask.count_ones().max(1) as u8 };
                let dwords =
                    if self.is_set(Modifier::D16) { channels.div_ceil(2) } else { channels };
                dwords + u8::from(self.is_set(Modifier::Tfe))
            }
            _ => slot.dwords,
        }
    }

    /// The widths of a ray's node, extent, origin, direction and what follows.
    fn ray(&self) -> Option<[u8; 5]> {
        let Family::Ray(mut widths) = self.op().facts().family else { return None };
        // In 16 bits, the inverse direction shares the direction's registers.
        if self.is_set(Modifier::A16) && widths[4] == widths[3] {
            widths[4] = 0;
        }
        Some(widths)
    }

    fn address_words(&self) -> u8 {
        let Family::Image(address) = self.op().facts().family else { return 0 };
        let dimension = self.modifier(Modifier::Dim).unwrap_or(0) as usize % 8;
        let coordinates = u8::from(address.has_coordinates) * [1, 2, 3, 3, 2, 3, 3, 4][dimension];
        let components = coordinates + u8::from(address.has_level);
        let slopes: u8 = [1, 2, 3, 2, 1, 2, 2, 2][dimension];
        address.extra_words
            + if self.is_set(Modifier::A16) { components.div_ceil(2) } else { components }
            + 2 * (slopes * address.derivative_bits).div_ceil(32)
    }

    /// Since gfx10, an address may be in VGPRs that are not adjacent. The last has all that is left.
    pub(crate) fn image_address(&self) -> Address {
        let has_sampler = self.slot(Role::Sampler).is_some();
        let places = address_places(self.generation(), self.op(), has_sampler, self.words[0]);
        let ray = self.ray();
        let mut left = ray.map_or_else(|| self.address_words(), |widths| widths.iter().sum());
        let mut address = Address::new();
        for (index, &place) in places.iter().enumerate() {
            let width = match ray.and_then(|widths| widths.get(index).copied()) {
                // No register tuple has 13 to 15 words.
                _ if index + 1 == places.len() => {
                    if left > 12 {
                        16
                    } else {
                        left
                    }
                }
                Some(width) if self.generation() > 10 => width,
                _ => left.min(1),
            };
            left = left.saturating_sub(width);
            if width != 0 {
                _ = address.push((Field(place, 8).get(&self.words) as u8, width));
            }
        }
        address
    }
}
