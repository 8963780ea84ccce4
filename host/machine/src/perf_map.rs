//! The file in which Linux's `perf` looks for the names of a JIT's code.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process;
use std::sync::Mutex;

use rocjitsu_sim::{CompiledCode, Vm};

use crate::Diagnostics;

/// The file, and the number of the last code that it names.
pub struct PerfMap(Mutex<(File, u64)>);

impl PerfMap {
    pub fn open() -> io::Result<Self> {
        // `perf` looks nowhere else, whatever TMPDIR is.
        let path = format!("/tmp/perf-{}.map", process::id());
        let mut options = File::options();
        options.create(true).append(true).mode(0o600).custom_flags(libc::O_NOFOLLOW);
        let file = options.open(&path);
        let file =
            file.map_err(|error| io::Error::new(error.kind(), format!("{path}: {error}")))?;
        Ok(Self(Mutex::new((file, 0))))
    }

    /// Names the code that has been compiled since the last call.
    pub fn update(&self, vm: &Vm, diagnostics: &dyn Diagnostics) {
        let (file, last) = &mut *self.0.lock().unwrap();
        while let Some(code) = vm.compiled_after(*last) {
            let CompiledCode { number, kernel_object, address, bytes } = code;
            let name = diagnostics.kernel_name(kernel_object);
            _ = file.write_all(format!("{address:x} {bytes:x} gpu: {name}\n").as_bytes());
            *last = number;
        }
    }
}
