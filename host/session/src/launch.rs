//! One launch of a kernel: its shape, and its kernarg segment.

use std::ops::ControlFlow;

use rocjitsu_isa::Target;
use rocjitsu_object::ValueKind;
use rocjitsu_sim::{Geometry, Launch, MAX_CLUSTER_SIZE, QueueStatus};

use crate::address_space::PlacedArray;
use crate::{
    ArgumentName, ArgumentProblem, Array, ClusterProblem, Error, LoadedKernel, Outcome, Parameter,
    Result, Session, Value,
};

const POINTER_BYTES: usize = 8;
/// The alignment of LDS for a pointer of a kernel with no metadata, which suits any type.
const WIDEST_ALIGNMENT: u32 = 16;

/// How many work-items a launch has, and what memory they get beyond the kernel's own.
#[derive(Clone, Copy, Debug)]
pub struct LaunchShape {
    /// The workgroups in the grid, as in HIP.
    pub grid: [u32; 3],
    /// The work-items in a workgroup.
    pub block: [u32; 3],
    /// The workgroups in a cluster. None gives what the kernel requires, or else one.
    pub cluster: Option<[u32; 3]>,
    /// Dynamic LDS for each workgroup.
    pub lds_bytes: u32,
    /// Stack for each work-item. 0 gives a default to a kernel whose stack is dynamic.
    pub stack_bytes: u32,
}

impl LaunchShape {
    /// A shape with no more LDS or stack.
    pub fn new(grid: [u32; 3], block: [u32; 3]) -> Self {
        Self { grid, block, cluster: None, lds_bytes: 0, stack_bytes: 0 }
    }

    fn cluster_size(&self, kernel: &LoadedKernel, target: Target) -> Result<[u32; 3]> {
        let size = self.cluster.or(kernel.required_cluster).unwrap_or([1; 3]);
        let workgroups = size.iter().fold(1u32, |all, &it| all.saturating_mul(it));
        if let Some(required) = kernel.required_cluster.filter(|&it| it != size) {
            return Err(Error::Cluster(ClusterProblem::Required(required)));
        }
        let counts = || self.grid.iter().zip(size).map(|(grid, size)| (grid / size, grid % size));
        Err(Error::Cluster(match workgroups {
            1 => return Ok(size),
            _ if !target.features().clusters => ClusterProblem::Unsupported(target),
            _ if !(1..=MAX_CLUSTER_SIZE).contains(&workgroups) => ClusterProblem::Size(workgroups),
            _ if counts().any(|it| it.1 != 0) => ClusterProblem::Partial { grid: self.grid, size },
            _ if counts().skip(1).any(|it| it.0 > u16::MAX.into()) => ClusterProblem::TooMany,
            _ => return Ok(size),
        }))
    }

    fn geometry(&self, kernel: &LoadedKernel, target: Target) -> Result<Geometry> {
        if self.grid.contains(&0) || self.block.contains(&0) {
            return Err(Error::EmptyShape);
        }
        let items = self.block.iter().fold(1u32, |items, &size| items.saturating_mul(size));
        if items > kernel.max_block_items {
            return Err(Error::BlockTooLarge { items, most: kernel.max_block_items });
        }
        if let Some(required) = kernel.required_block.filter(|&it| it != self.block) {
            return Err(Error::BlockRequired(required));
        }
        let mut grid_size = self.grid;
        for (size, block) in grid_size.iter_mut().zip(self.block) {
            *size = size.checked_mul(block).ok_or(Error::GridTooLarge)?;
        }
        Ok(Geometry {
            grid_size,
            workgroup_size: self.block,
            cluster_size: self.cluster_size(kernel, target)?,
            dynamic_lds_bytes: self.lds_bytes,
            stack_bytes: self.stack_bytes,
        })
    }
}

/// A launch that is being given its arguments. It borrows their arrays until it has run.
pub struct KernelLaunch<'a> {
    session: &'a Session,
    kernel: &'a LoadedKernel,
    geometry: Geometry,
    segment: Vec<u8>,
    /// The arguments that it has been given.
    count: usize,
    /// The LDS that is taken so far, from the start of a workgroup's.
    lds_bytes: u32,
    /// The arrays, each with where it will be mapped.
    arrays: Vec<(Array<'a>, PlacedArray)>,
    /// The words of the other arguments, which may be pointers too.
    words: Vec<u64>,
}

impl Session {
    /// Starts a launch, for which `argument_count` values will be [pushed](KernelLaunch::push).
    pub fn launch<'a>(
        &'a self,
        kernel: &'a LoadedKernel,
        shape: LaunchShape,
        argument_count: usize,
    ) -> Result<KernelLaunch<'a>> {
        if !self.has_loaded(&kernel.module) {
            return Err(Error::ForeignKernel);
        }
        let geometry = shape.geometry(kernel, self.vm().topology().target)?;
        check_count(kernel, argument_count)?;
        Ok(KernelLaunch {
            session: self,
            kernel,
            geometry,
            segment: vec![0; kernel.kernarg_bytes],
            count: 0,
            lds_bytes: kernel
                .descriptor
                .group_segment_fixed_size
                .get()
                .saturating_add(shape.lds_bytes),
            arrays: Vec::new(),
            words: Vec::new(),
        })
    }
}

fn check_count(kernel: &LoadedKernel, given: usize) -> Result<()> {
    match kernel.parameters().map(<[_]>::len) {
        Some(wanted) if wanted != given => Err(Error::ArgumentCount { wanted, given }),
        _ => Ok(()),
    }
}

/// Appends a field to a struct, as C lays it out.
fn append(bytes: &mut Vec<u8>, field: &[u8], alignment: usize) {
    bytes.resize(bytes.len().next_multiple_of(alignment), 0);
    bytes.extend(field);
}

impl<'a> KernelLaunch<'a> {
    /// The argument that the next value is for, unless the kernel has no metadata or no more.
    pub fn next_parameter(&self) -> Option<&'a Parameter> {
        self.kernel.parameters()?.get(self.count)
    }

    /// Checks the next argument's value against the metadata, and passes it. Without metadata, the
    /// values are laid out as the fields of a C struct.
    pub fn push(&mut self, value: Value<'a>) -> Result<()> {
        let parameter = self.next_parameter();
        if parameter.is_none() {
            check_count(self.kernel, self.count + 1)?;
        }
        let placed = self.place(parameter, value);
        placed.map_err(|problem| Error::Argument { name: self.next_name(), problem })?;
        self.count += 1;
        Ok(())
    }

    fn next_name(&self) -> ArgumentName {
        let unnamed = ArgumentName { number: self.count + 1, name: None };
        self.next_parameter().map_or(unnamed, |it| it.name.clone())
    }

    fn place(
        &mut self,
        parameter: Option<&Parameter>,
        value: Value<'a>,
    ) -> Result<(), ArgumentProblem> {
        let Some(parameter) = parameter else {
            let (bytes, alignment) = self.encode(value, WIDEST_ALIGNMENT)?;
            append(&mut self.segment, &bytes, alignment);
            return Ok(());
        };
        let (bytes, _) = self.encode(parameter.accept(value)?, parameter.pointee_align)?;
        parameter.check_size(bytes.len())?;
        self.segment[parameter.offset..][..bytes.len()].copy_from_slice(&bytes);
        Ok(())
    }

    /// A value's bytes and alignment. This chooses the addresses of its arrays and its LDS.
    fn encode(
        &mut self,
        value: Value<'a>,
        lds_alignment: u32,
    ) -> Result<(Vec<u8>, usize), ArgumentProblem> {
        if let Value::Scalar(bytes, _) | Value::Bytes(bytes) = &value {
            self.words.extend(bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)));
        }
        Ok(match value {
            Value::Integer(_) | Value::Float(_) => return Err(ArgumentProblem::UnknownType),
            Value::Scalar(bytes, _) => {
                let alignment = bytes.len().max(1);
                (bytes, alignment)
            }
            Value::Null => (vec![0; POINTER_BYTES], POINTER_BYTES),
            Value::Address(address) => {
                self.words.push(address);
                (address.to_le_bytes().into(), POINTER_BYTES)
            }
            Value::Array(array) => (self.add_array(array).to_le_bytes().into(), POINTER_BYTES),
            Value::Struct(fields) => {
                let mut bytes = Vec::new();
                let mut alignment = 1;
                for field in fields {
                    let (field, field_alignment) = self.encode(field, WIDEST_ALIGNMENT)?;
                    append(&mut bytes, &field, field_alignment);
                    alignment = alignment.max(field_alignment);
                }
                append(&mut bytes, &[], alignment);
                (bytes, alignment)
            }
            Value::Bytes(bytes) => (bytes, 1),
            Value::Lds(size) => {
                let start = self
                    .lds_bytes
                    .checked_next_multiple_of(lds_alignment.max(1))
                    .unwrap_or(u32::MAX);
                self.lds_bytes = start.saturating_add(size);
                (start.to_le_bytes().into(), size_of::<u32>())
            }
        })
    }

    /// Gives an array its place, and gives the kernel's pointer.
    fn add_array(&mut self, array: Array<'a>) -> u64 {
        let end = self.arrays.last().map_or(self.session.end_of_code, |it| it.1.addresses().end);
        let exact = array.extent();
        let whole = Some(exact.in_whole_words())
            .filter(|&it| it != exact && self.kernel.needs_whole_words());
        let extent = whole.unwrap_or(exact);
        let address = self.session.space.placement.array_address(extent, end);
        let pointer = address + (exact.start - extent.start + array.pointer_offset) as u64;
        self.arrays.push((array, PlacedArray { extent, address, argument: self.next_name() }));
        pointer
    }

    /// Runs the kernel to its end. The first launch from a module runs its constructors before that.
    ///
    /// About ten times a second, `poll` hears how far the kernel has got, and may cancel it. However
    /// this returns, the GPU has let go of the arrays.
    pub fn run(self, mut poll: impl FnMut(&QueueStatus) -> ControlFlow<()>) -> Result<Outcome> {
        let Self { session, kernel, .. } = self;
        let segment = self.finish()?;
        for constructor in kernel.module.pending_constructors()? {
            let launch = session.launch(&constructor, LaunchShape::new([1; 3], [1; 3]), 0)?;
            match launch.dispatch(&launch.finish()?, &mut poll)? {
                Outcome::Completed => {}
                unfinished => return Ok(unfinished),
            }
        }
        kernel.module.set_constructed();
        self.dispatch(&segment, &mut poll)
    }

    /// The geometry, with the LDS that the arguments take.
    fn full_geometry(&self) -> Geometry {
        let static_lds = self.kernel.descriptor.group_segment_fixed_size.get();
        Geometry { dynamic_lds_bytes: self.lds_bytes - static_lds, ..self.geometry }
    }

    /// Checks that the launch is complete and fits the GPU. Gives the segment with the hidden arguments.
    fn finish(&self) -> Result<Vec<u8>> {
        check_count(self.kernel, self.count)?;
        let wanted = self.kernel.descriptor.kernarg_size.get();
        let given = self.segment.len();
        if self.kernel.parameters().is_none()
            && given.next_multiple_of(POINTER_BYTES) < wanted as usize
        {
            return Err(Error::ArgumentBytes { wanted, given });
        }
        let most = self.session.vm().topology().target.features().lds_bytes;
        if self.lds_bytes > most {
            return Err(Error::TooMuchLds { bytes: self.lds_bytes, most });
        }
        let geometry = self.full_geometry();
        let mut segment = self.segment.clone();
        for (kind, place) in &self.kernel.hidden {
            let value = match kind {
                ValueKind::HiddenHostcallBuffer => self.session.hostcall_buffer()?,
                _ => geometry.hidden_argument(*kind).into(),
            };
            segment[place.clone()]
                .iter_mut()
                .zip(value.to_le_bytes())
                .for_each(|(to, byte)| *to = byte);
        }
        Ok(segment)
    }

    fn dispatch(
        &self,
        segment: &[u8],
        poll: &mut dyn FnMut(&QueueStatus) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let launch =
            self.full_geometry().launch(self.kernel.kernel_object, &self.kernel.descriptor);
        let launch = Launch { arguments: segment, ..launch };
        let arrays = self.arrays.iter().map(|it| it.1.clone()).collect();
        // SAFETY: `self.arrays` keeps their memory, with the access that each allows.
        unsafe { self.session.dispatch(self.kernel, &launch, arrays, self.words.clone(), poll) }
    }
}
