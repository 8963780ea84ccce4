use rocjitsu_object::{CodeObject, Error};

use crate::toolchain::*;
use object::{Object, ObjectSection, ObjectSymbol};

const BASE: u64 = 0x7654_3210_0000;

fn load(object: &CodeObject<'_>) -> Vec<u8> {
    let mut image = vec![0xaa; object.image_size().unwrap() as usize];
    object
        .load_with(&mut image, BASE, |symbol| (symbol.name == b"outside").then_some(0x1234))
        .unwrap();
    image
}

fn read(image: &[u8], address: u64) -> u64 {
    u64::from_le_bytes(*image[address as usize..].first_chunk().unwrap())
}

#[test]
fn a_shared_object_gets_its_code_pointers_and_zeros() {
    for file in
        [SHARED.clone(), link("--emit-relocs", &RELOCATABLE), link("-Bsymbolic", &RELOCATABLE)]
    {
        let image = load(&CodeObject::parse(&file).unwrap());
        let reference = object::File::parse(&*file).unwrap();
        let address = |name| reference.symbol_by_name(name).unwrap().address();
        for section in [".text", ".rodata"].map(|name| reference.section_by_name(name).unwrap()) {
            assert!(image[section.address() as usize..].starts_with(section.data().unwrap()));
        }
        assert_eq!(read(&image, address("pointers")), BASE + address("counter"));
        assert_eq!(read(&image, address("pointers") + 8), BASE + address("zeroed") + 12);
        assert_eq!(image[address("counter") as usize], 7);
        assert_eq!(image[address("zeroed") as usize..][..400], [0; 400]);
    }
}

#[test]
fn a_relocatable_object_loads_as_lld_links_it() {
    let source = "
        s_add_u32 s0, s0, datum@rel32@lo+4
        s_addc_u32 s1, s1, datum@rel32@hi+12
        s_branch far
        .section .text.far,\"ax\"\n .p2align 8\n s_nop 0\n far: s_endpgm
        .data\n .quad first + 3, second, far - ., outside, absent\n .long far - ., outside\n datum: .byte 1
        .weak absent
        .section .bss.a,\"aw\",@nobits\n first: .zero 5
        .section .bss.b,\"aw\",@nobits\n .p2align 6\n second: .zero 9";
    let file = assemble("-mcpu=gfx950", source);
    let object = CodeObject::parse(&file).unwrap();
    let loaded = || object.sections().filter(|section| section.header.is_allocated());
    let places: String = loaded()
        .map(|s| format!("{0} {1} : {{ *({0}) }}\n", s.name.escape_ascii(), BASE + s.address))
        .collect();
    let script = format!("outside = 0x1234; SECTIONS {{ {places} }}");
    let linked =
        run("ld.lld-22 -T script in -o out", &[("in", &file), ("script", script.as_bytes())]);
    let image = load(&object);
    let linked = object::File::parse(&*linked).unwrap();
    assert_eq!(loaded().count(), 5);
    for section in loaded() {
        let mut expected =
            linked.section_by_name_bytes(section.name).unwrap().data().unwrap().to_vec();
        expected.resize(section.header.sh_size.get() as usize, 0);
        assert_eq!(image[section.address as usize..][..expected.len()], expected);
    }
}

#[test]
fn a_relocatable_object_gets_the_got_that_it_uses() {
    let source =
        "s_add_u32 s0, s0, outside@gotpcrel32@lo+4\n s_addc_u32 s1, s1, outside@gotpcrel32@hi+12";
    let file = assemble("-mcpu=gfx950", source);
    let object = CodeObject::parse(&file).unwrap();
    let image = load(&object);
    let pc = object.find_section(b".text").unwrap().address;
    let distance = read(&image, pc) >> 32 | read(&image, pc + 8) >> 32 << 32;
    assert_eq!(read(&image, pc + distance), 0x1234);
}

#[test]
fn a_failed_load_writes_nothing() {
    let data = |text: &str| {
        assemble("-mcpu=gfx950", &format!(".data\n.p2align 4\nhere: .quad here\n{text}"))
    };
    for (file, base, missing, error) in [
        (link("", &data(".quad outside")), BASE, 0, Error::UndefinedSymbol),
        (data(".long here"), BASE, 0, Error::InvalidRelocation),
        (data(""), BASE, 1, Error::BufferTooSmall),
        (data(""), BASE + 8, 0, Error::InvalidBase),
        (data(""), u64::MAX - 15, 0, Error::InvalidBase),
    ] {
        let object = CodeObject::parse(&file).unwrap();
        let mut image = vec![0xaa; object.image_size().unwrap() as usize - missing];
        assert_eq!(object.load(&mut image, base), Err(error));
        assert!(image.iter().all(|&byte| byte == 0xaa));
    }
}

/// lld does not know these two relocations.
#[test]
fn an_absolute_address_can_be_split_in_halves() {
    let source = "here: s_mov_b32 s0, here@abs32@lo\n s_mov_b32 s1, here@abs32@hi";
    let file = assemble("-mcpu=gfx950", source);
    let object = CodeObject::parse(&file).unwrap();
    let image = load(&object);
    let here = object.find_symbol(b"here").unwrap().address;
    assert_eq!(read(&image, here) >> 32 | read(&image, here + 8) >> 32 << 32, BASE + here);
}

#[test]
fn packed_relocations_are_refused() {
    let file = link("-z pack-relative-relocs -Bsymbolic", &RELOCATABLE);
    let loaded = CodeObject::parse(&file).unwrap().load(&mut vec![0; 1 << 20], BASE);
    assert_eq!(loaded, Err(Error::UnsupportedRelocationFormat));
}
