use rocjitsu_object::{CodeObject, Error};

use crate::toolchain::*;
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};

#[test]
fn sections_and_symbols_are_those_that_the_object_crate_reads() {
    for file in [&*SHARED, &*RELOCATABLE] {
        let ours = CodeObject::parse(file).unwrap();
        let theirs = object::File::parse(&**file).unwrap();
        assert_eq!(ours.sections().count(), theirs.sections().count() + 1);
        for expected in theirs.sections() {
            let section = ours.section(expected.index().0).unwrap();
            assert_eq!(section.name, expected.name_bytes().unwrap());
            assert_eq!(section.data, expected.data().unwrap());
            assert_eq!(section.is_text(), expected.kind() == object::SectionKind::Text);
            assert!(ours.is_relocatable() || section.address == expected.address());
        }
        assert_eq!(ours.symbols().count(), theirs.symbols().count() + 1);
        for expected in theirs.symbols() {
            let symbol = ours.symbol(expected.index().0).unwrap();
            let section = expected.section_index().filter(|_| ours.is_relocatable());
            let origin = section.map_or(0, |index| ours.section(index.0).unwrap().address);
            assert_eq!(symbol.name, expected.name_bytes().unwrap());
            assert_eq!(
                (symbol.address - origin, symbol.size),
                (expected.address(), expected.size())
            );
            assert_eq!(symbol.binding != 0, expected.is_global());
            if expected.kind() != SymbolKind::Section {
                assert_eq!(ours.find_symbol(symbol.name).unwrap().address, symbol.address);
            }
        }
        assert_eq!(ours.find_symbol(b"count"), None);
    }
}

#[test]
fn kernels_are_found_however_the_file_was_linked() {
    let split =
        opencl("-cl-std=CL2.0 -mcpu=gfx90a -g -ffunction-sections -fdata-sections -c", SAMPLE);
    let linked =
        ["-s", "--hash-style=sysv", "--emit-relocs"].map(|flags| link(flags, &RELOCATABLE));
    let reference = object::File::parse(&**SHARED).unwrap();
    for file in [&*SHARED, &*RELOCATABLE, &split].into_iter().chain(&linked) {
        let object = CodeObject::parse(file).unwrap();
        let mut names: Vec<_> = object.kernels().map(|kernel| kernel.name).collect();
        names.sort();
        assert_eq!(names, [&b"first"[..], b"second", b"third"]);
        for kernel in object.kernels() {
            assert_eq!(object.find_kernel(kernel.name), Some(kernel));
            assert_eq!(object.find_kernel(kernel.symbol.name), Some(kernel));
            assert_eq!(kernel.entry(), Some(object.find_symbol(kernel.name).unwrap().address));
            let size = reference.symbol_by_name_bytes(kernel.name).unwrap().size();
            assert_eq!(object.kernel_code(&kernel).unwrap().len() as u64, size);
        }
        assert_eq!(object.find_kernel(b"counter"), None);
    }
}

#[test]
fn code_without_a_size_ends_at_the_next_function() {
    let source =
        "k: s_nop 0\n s_endpgm\n .type f,@function\n f: s_nop 1\n .rodata\n .amdhsa_kernel k
        .amdhsa_next_free_vgpr 1\n .amdhsa_next_free_sgpr 1\n .end_amdhsa_kernel";
    let file = link("", &assemble("-mcpu=gfx900", source));
    let object = CodeObject::parse(&file).unwrap();
    let code = object.kernel_code(&object.find_kernel(b"k").unwrap());
    assert_eq!(code.unwrap(), [0, 0, 0x80, 0xbf, 0, 0, 0x81, 0xbf]);
}

#[test]
fn other_elf_files_are_refused_by_cause() {
    assert_eq!(CodeObject::parse(&HOST).err(), Some(Error::NotAmdgpu));
    let bare = run("llvm-objcopy-22 --strip-sections in out", &[("in", &SHARED)]);
    assert_eq!(CodeObject::parse(&bare).err(), Some(Error::NoSections));
    for (offset, byte, error) in [
        (4, 1, Error::UnsupportedElf),
        (5, 2, Error::UnsupportedElf),
        (16, 4, Error::UnsupportedFileType(4)),
        (48, 0xee, Error::UnknownMachine(0xee)),
        (54, 1, Error::InvalidSegment),
        (58, 1, Error::InvalidSection),
    ] {
        let mut file = SHARED.clone();
        file[offset] = byte;
        assert_eq!(CodeObject::parse(&file).err(), Some(error));
    }
}

#[test]
fn either_hash_table_finds_names_without_a_search() {
    let names: Vec<_> = (0..300).map(|index| format!("_Z{index}a_rather_long_name")).collect();
    let source: String =
        names.iter().map(|name| format!(".globl {name}\n{name}: s_nop 0\n")).collect();
    let relocatable = assemble("-mcpu=gfx950", &source);
    for style in ["gnu", "sysv"] {
        // With the names gone from `.symtab`, only the hash table can find them.
        let linked = link(&format!("--hash-style={style}"), &relocatable);
        let file = run("llvm-objcopy-22 --prefix-symbols=x in out", &[("in", &linked)]);
        let object = CodeObject::parse(&file).unwrap();
        let text = object.find_section(b".text").unwrap().address;
        for (index, name) in (0..).zip(&names) {
            assert_eq!(object.find_symbol(name.as_bytes()).unwrap().address, text + 4 * index);
        }
    }
}
