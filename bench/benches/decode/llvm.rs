//! LLVM's disassembler, through its C API.

use std::ffi::{CString, c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use rocjitsu_isa::Target;

#[link(name = "LLVM-22")]
unsafe extern "C" {
    safe fn LLVMInitializeAMDGPUTargetInfo();
    safe fn LLVMInitializeAMDGPUTargetMC();
    safe fn LLVMInitializeAMDGPUDisassembler();
    fn LLVMCreateDisasmCPU(
        triple: *const c_char,
        cpu: *const c_char,
        context: *mut c_void,
        tag_type: c_int,
        operand_callback: *const c_void,
        symbol_callback: *const c_void,
    ) -> *mut c_void;
    fn LLVMDisasmInstruction(
        disassembler: *mut c_void,
        bytes: *const u8,
        size: u64,
        pc: u64,
        text: *mut c_char,
        text_size: usize,
    ) -> usize;
    fn LLVMDisasmDispose(disassembler: *mut c_void);
}

pub struct Disassembler(*mut c_void);

impl Disassembler {
    pub fn new(target: Target) -> Self {
        LLVMInitializeAMDGPUTargetInfo();
        LLVMInitializeAMDGPUTargetMC();
        LLVMInitializeAMDGPUDisassembler();
        let triple = c"amdgcn-amd-amdhsa".as_ptr();
        let cpu = CString::new(target.name()).unwrap();
        // SAFETY: both strings end in a NUL, and the callbacks are optional.
        let made =
            unsafe { LLVMCreateDisasmCPU(triple, cpu.as_ptr(), null_mut(), 0, null(), null()) };
        assert!(!made.is_null(), "LLVM has no disassembler for {}", target.name());
        Self(made)
    }

    /// Decodes and prints each instruction, and counts them.
    pub fn print(&mut self, mut code: &[u8]) -> u64 {
        let mut text = [0; 256];
        let mut count = 0;
        while !code.is_empty() {
            let left = code.len() as u64;
            // SAFETY: each size is that of its buffer.
            let size = unsafe {
                LLVMDisasmInstruction(self.0, code.as_ptr(), left, 0, text.as_mut_ptr(), text.len())
            };
            assert_ne!(size, 0, "LLVM refuses {:x?}", &code[..4]);
            code = &code[size..];
            count += 1;
        }
        count
    }
}

impl Drop for Disassembler {
    fn drop(&mut self) {
        // SAFETY: nothing uses it after this.
        unsafe { LLVMDisasmDispose(self.0) }
    }
}
