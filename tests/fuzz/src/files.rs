//! Code objects and what holds them.

use std::hint::black_box;

use rocjitsu_instrument::{PatchSpec, Payload, SiteSelector, Tool};
use rocjitsu_isa::TargetId;
use rocjitsu_object::elf::STT_FUNC;
use rocjitsu_object::metadata::{KernelMetadata, Reader};
use rocjitsu_object::{CodeObject, Executable, Member, Symbol};
use rocjitsu_patch::{Cause, Error, Program};
use rocjitsu_session::source_rank;
use rocjitsu_sim::Preset;

const MAX_IMAGE_BYTES: u64 = 1 << 20;

/// Reads all of a code object, and loads it.
pub fn elf(bytes: &[u8]) {
    let Ok(object) = CodeObject::parse(bytes) else { return };
    let arch = object.target().arch();
    black_box((
        object.target_id().to_string(),
        object.min_sgpr_count(arch),
        object.wave_size(arch),
    ));
    for section in object.sections() {
        assert!(object.find_section(section.name).is_some());
    }
    for symbol in object.symbols() {
        black_box((object.find_symbol(symbol.name), object.bytes_at(symbol.address, symbol.size)));
    }
    for kernel in object.kernels() {
        black_box((
            kernel.entry(),
            object.kernel_code(&kernel),
            object.find_metadata(&kernel).is_ok(),
        ));
    }
    object.kernel_metadata().flatten().for_each(|kernel| _ = black_box(kernel.arguments().count()));
    black_box(object.printf_formats().count());
    if let Ok(size @ ..=MAX_IMAGE_BYTES) = object.image_size() {
        let mut image = vec![7; size as usize];
        let is_loaded = object.load(&mut image, 1 << 32).is_ok();
        assert!(is_loaded || image.iter().all(|&byte| byte == 7), "a failed load wrote");
    }
}

/// Lists the members of a bundle or a host file.
pub fn bundle(bytes: &[u8]) {
    black_box(rocjitsu_object::measure(|size| bytes.get(..size)).ok());
    let Ok(executable) = Executable::parse(bytes) else { return };
    for member in executable.members() {
        match member {
            Member::Image(image) => _ = black_box((image.target_id(), image.open().is_ok())),
            Member::Compressed(bundle) => assert!(bundle.payload.len() <= bytes.len()),
        }
    }
}

/// Reads MessagePack as a note, and as one kernel's entry.
pub fn metadata(bytes: &[u8]) {
    if let Ok(value) = Reader::new(bytes).skip() {
        assert_eq!(Reader::new(value).skip(), Ok(value));
    }
    let mut reader = Reader::new(bytes);
    if let Ok(Some(kernels)) = reader.find(b"amdhsa.kernels") {
        reader = kernels;
        _ = reader.array();
    }
    while let Ok(kernel) = KernelMetadata::read(&mut reader) {
        assert!(kernel.arguments().count() <= bytes.len());
    }
}

/// Patches an object, in a way that its length chooses. The result must open again.
pub fn patch(bytes: &[u8]) {
    let Ok(object) = CodeObject::parse(bytes) else { return };
    let (payload, selector) = match bytes.len() / 8 % 6 {
        4 => (Payload::Deletion, SiteSelector::Mnemonic("v_*".into())),
        5 => (Payload::Assembly("v_mov_b32 v1, v0".into()), SiteSelector::Memory),
        0 => (Payload::Nop, SiteSelector::All),
        1 => (Payload::Nop, SiteSelector::Exit),
        turn => (Payload::Tool(Tool::ALL[turn % 2]), Tool::ALL[turn % 2].default_sites()),
    };
    let replaces = matches!(payload, Payload::Assembly(_));
    if let Ok(Some(patched)) =
        (PatchSpec { payload, selectors: vec![selector], replaces }).apply(&object, None)
    {
        let result = CodeObject::parse(&patched.bytes).expect("the result opens");
        assert_eq!(result.kernels().count(), object.kernels().count());
    }
}

fn fault(object: &CodeObject) -> Option<Error> {
    let mut storage = Box::new_uninit_slice(Program::storage_bytes(object).unwrap_or(0));
    Program::new(object, &mut &mut storage[..]).err()
}

/// Translates an object for one of the targets that it can be. If its code can be followed, all of the
/// result's must decode.
pub fn translate(bytes: &[u8]) {
    let Ok(object) = CodeObject::parse(bytes) else { return };
    let targets = Preset::targets().map(TargetId::new);
    let targets = targets.filter(|&to| source_rank(object.target_id(), to).is_some());
    let Some(to) = Vec::from_iter(targets).into_iter().cycle().nth(bytes.len() / 8 % 8) else {
        return;
    };
    match rocjitsu_session::translate(&object, to, true) {
        Ok(translation) => {
            let result = CodeObject::parse(&translation.bytes).expect("the result opens");
            assert_eq!(
                (result.target(), result.kernels().count()),
                (to.target, translation.kernels)
            );
            // A function's size tells where its code ends, and moves only with a symbol of the code.
            let is_code =
                |it: Symbol| object.section(it.section.into()).is_some_and(|it| it.is_text());
            let is_sound = object.symbols().filter(|it| it.kind == STT_FUNC).all(is_code);
            let error = fault(&result).filter(|_| is_sound && fault(&object).is_none());
            assert!(
                error.is_none_or(|it| it.cause != Cause::Undecodable),
                "{}: {error:x?}",
                to.target.name()
            );
        }
        Err(error) => _ = black_box(error.to_string()),
    }
}
