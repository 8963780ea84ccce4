//! AMD's loader extension, by which tools find what is loaded where.

use hsa_sys::{Result, SegmentDescriptor, Status, loaded_info as info, loaded_kind, storage_type};
use rocjitsu_object::CodeObject;
use rocjitsu_object::elf::PT_LOAD;

use super::readers::{Origin, create_from_part};
use super::{LoadedImage, with_loader};
use crate::arguments::{AttributeOut, CArray, Out, Visitor, give, require, required, visit};

/// `hsa_ven_amd_loader_1_03_pfn_t`. Each earlier version is a prefix of it.
pub fn extension_table() -> [usize; 7] {
    [
        query_host_address as *const (),
        query_segment_descriptors as *const (),
        query_executable as *const (),
        iterate_loaded_code_objects as *const (),
        loaded_code_object_get_info as *const (),
        create_from_part as *const (),
        iterate_executables as *const (),
    ]
    .map(|function| function as usize)
}

extern "C" fn query_host_address(address: u64, host: Out<u64>) -> Result {
    with_loader(|loader| required(loader.image_at(address)).and_then(|_| give(host, address)))
}

extern "C" fn query_executable(address: u64, executable: Out<u64>) -> Result {
    with_loader(|loader| give(executable, required(loader.image_at(address))?.executable))
}

/// Each segment's bytes are given as the reader's copy of the file, which lives as long as the image.
fn segments(image: &LoadedImage) -> impl Iterator<Item = SegmentDescriptor> {
    let bytes = &image.source.bytes;
    let headers = CodeObject::parse(bytes).map_or(&[][..], |object| object.elf().segments());
    headers.iter().filter(|header| header.p_type == PT_LOAD).map(|header| SegmentDescriptor {
        agent: image.agent.handle(),
        executable: image.executable,
        code_object_storage_type: storage_type::MEMORY,
        code_object_storage_base: bytes.as_ptr() as u64,
        code_object_storage_size: bytes.len() as u64,
        code_object_storage_offset: header.p_offset.get(),
        segment_base: image.base + header.p_vaddr.get(),
        segment_size: header.p_memsz.get(),
    })
}

extern "C" fn query_segment_descriptors(
    mut descriptors: CArray<SegmentDescriptor>,
    count: Option<&mut usize>,
) -> Result {
    with_loader(|loader| {
        let count = required(count)?;
        let all = loader.images.values().flat_map(segments);
        require(descriptors.is_null() == (*count == 0))?;
        let all: Vec<_> = all.collect();
        if *count == 0 {
            *count = all.len();
        } else if *count == all.len() {
            descriptors.get_mut(*count)?.iter_mut().zip(all).for_each(|(to, from)| *to = from);
        } else {
            return Err(Status::INCOMPATIBLE_ARGUMENTS);
        }
        Ok(())
    })
}

extern "C" fn iterate_loaded_code_objects(
    executable: u64,
    visitor: Option<extern "C" fn(u64, u64, u64) -> Result>,
    data: u64,
) -> Result {
    let handles: Vec<_> = with_loader(|loader| {
        let bases = loader.executable(executable)?.images.clone();
        Ok(bases.iter().map(|base| loader.images[base].handle).collect())
    })?;
    let visitor = required(visitor)?;
    handles.into_iter().try_for_each(|handle| visitor(executable, handle, data))
}

extern "C" fn iterate_executables(visitor: Visitor, data: u64) -> Result {
    let handles: Vec<_> = with_loader(|loader| Ok(loader.executables.keys().copied().collect()))?;
    visit(handles, visitor, data)
}

extern "C" fn loaded_code_object_get_info(
    handle: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    with_loader(|loader| {
        let image = loader.images.values().find(|image| image.handle == handle);
        let LoadedImage { executable, agent, base, size, source, .. } =
            image.ok_or(Status::INVALID_CODE_OBJECT)?;
        match (attribute, source.origin) {
            (info::EXECUTABLE, _) => answer.put(*executable),
            (info::KIND, _) => answer.put(loaded_kind::AGENT),
            (info::AGENT, _) => answer.put(agent.handle()),
            (info::CODE_OBJECT_STORAGE_TYPE, Origin::File { .. }) => answer.put(storage_type::FILE),
            (info::CODE_OBJECT_STORAGE_TYPE, _) => answer.put(storage_type::MEMORY),
            (info::CODE_OBJECT_STORAGE_MEMORY_BASE, Origin::Memory { address }) => {
                answer.put(address)
            }
            (info::CODE_OBJECT_STORAGE_MEMORY_BASE, _) => answer.put(source.bytes.as_ptr()),
            (info::CODE_OBJECT_STORAGE_MEMORY_SIZE, _) => answer.put(source.bytes.len()),
            (info::CODE_OBJECT_STORAGE_FILE, Origin::File { descriptor }) => answer.put(descriptor),
            (info::LOAD_DELTA | info::LOAD_BASE, _) => answer.put(*base),
            (info::LOAD_SIZE, _) => answer.put(*size),
            (info::URI_LENGTH, _) => answer.put(source.uri.len() as u32),
            (info::URI, _) => answer.bytes(source.uri.as_bytes()),
            _ => require(false),
        }
    })
}
