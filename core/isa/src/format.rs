//! The formats of typed buffers.

/// For each data format from 1 on, a bit for each number format that gfx10 has with it.
const GFX10: [u8; 14] =
    [0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0xbf, 0xbf, 0x3f, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];
const GFX11: [u8; 14] =
    [0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0x80, 0x80, 0x33, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];

/// gfx9's data format and number format for one of RDNA's, which count through the pairs that exist.
pub fn buffer_format(generation: u8, format: u8) -> Option<[u8; 2]> {
    let table = if generation == 10 { GFX10 } else { GFX11 };
    let pairs = (1..).zip(table).flat_map(|(data, numbers)| {
        (0..8).filter(move |number| numbers >> number & 1 == 1).map(move |number| [data, number])
    });
    [[0, 0]].into_iter().chain(pairs).nth(format.into())
}
