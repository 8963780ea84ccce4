//! Tools, which are given the tables of functions and may put their own in them.
//!
//! `HSA_TOOLS_LIB` names libraries to load. Those that are loaded already count too, after these, if they
//! have a variable `HSA_AMD_TOOL_PRIORITY`.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::unix::ffi::OsStringExt;
use std::sync::Mutex;
use std::{env, mem, ptr};

use rocjitsu_report::printable;

use crate::arguments::say;
use crate::exports::{self, ApiTable};

/// Gets the tables, their version, and the number and the names of the tools that have failed.
type OnLoad = extern "C" fn(&ApiTable, u64, u64, *const *const c_char) -> bool;

/// A library that is never unloaded, since the program may still hold its functions.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Library(usize);

static LOADED: Mutex<Vec<Library>> = Mutex::new(Vec::new());

impl Library {
    fn open(name: &CStr, flags: c_int) -> Result<Self, String> {
        // SAFETY: the name ends with a NUL, and so does the text of an error.
        unsafe {
            match libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | flags) as usize {
                0 => Err(libc::dlerror()
                    .as_ref()
                    .map_or(c"", |it| CStr::from_ptr(it))
                    .to_string_lossy()
                    .into()),
                handle => Ok(Self(handle)),
            }
        }
    }

    fn symbol(self, name: &CStr) -> *mut c_void {
        // SAFETY: the library is open. The last call forgets that a name was not found.
        unsafe { (libc::dlsym(self.0 as *mut c_void, name.as_ptr()), libc::dlerror()).0 }
    }
}

/// The names in the variable: spaces part them, unless within quotes or after a backslash.
fn listed_names() -> Vec<CString> {
    let list = env::var_os("HSA_TOOLS_LIB").unwrap_or_default().into_vec();
    let names = shlex::bytes::split(&list).unwrap_or(vec![list]);
    names.into_iter().filter_map(|name| CString::new(name).ok()).collect()
}

/// The libraries in the process that say that they are tools, in their order.
fn declared_names() -> Vec<CString> {
    unsafe extern "C" fn note(
        library: *mut libc::dl_phdr_info,
        _: usize,
        names: *mut c_void,
    ) -> c_int {
        // SAFETY: the linker describes a loaded library, and `names` is what the caller below passed.
        unsafe {
            (*names.cast::<Vec<CString>>()).push(CStr::from_ptr((*library).dlpi_name).into())
        };
        0
    }
    let mut names = Vec::<CString>::new();
    // SAFETY: the callback uses `names` only during the call.
    unsafe { libc::dl_iterate_phdr(Some(note), ptr::from_mut(&mut names).cast()) };
    let declared = names.into_iter().filter(|name| !name.is_empty()).filter_map(|name| {
        let library = Library::open(&name, libc::RTLD_NOLOAD).ok()?;
        let variable = library.symbol(c"HSA_AMD_TOOL_PRIORITY");
        // SAFETY: the variable is a number. A search also covers what a library depends on, so
        // this asks whose it is. The library stays loaded, as it was before it was opened here.
        unsafe {
            let mut owner = mem::zeroed();
            let is_own = libc::dladdr(variable, &mut owner) != 0
                && CStr::from_ptr(owner.dli_fname) == &*name;
            let priority = is_own.then(|| variable.cast::<u32>().read());
            libc::dlclose(library.0 as *mut c_void);
            priority.zip(Some(name))
        }
    });
    let mut declared: Vec<_> = declared.collect();
    declared.sort_by_key(|(priority, _)| *priority);
    declared.into_iter().map(|(_, name)| name).collect()
}

fn start(name: &CStr, failed: &[*const c_char]) -> Result<(), String> {
    let library = Library::open(name, 0)?;
    if LOADED.lock().unwrap().contains(&library) {
        return Ok(());
    }
    // SAFETY: a tool's function of this name has this type.
    let on_load =
        unsafe { mem::transmute::<*mut c_void, Option<OnLoad>>(library.symbol(c"OnLoad")) };
    let table = &exports::API_TABLE;
    let on_load = on_load.ok_or("it has no function OnLoad")?;
    if !on_load(table, table.version.major.into(), failed.len() as u64, failed.as_ptr()) {
        return Err("its OnLoad failed".into());
    }
    LOADED.lock().unwrap().push(library);
    Ok(())
}

pub fn load() {
    let names = [listed_names(), declared_names()].concat();
    let mut failed = Vec::new();
    for name in &names {
        if let Err(cause) = start(name, &failed) {
            say!(
                "{}",
                printable(&format!("cannot load the tool {}: {cause}", name.to_string_lossy()))
            );
            failed.push(name.as_ptr());
        }
    }
}

pub fn are_loaded() -> bool {
    !LOADED.lock().unwrap().is_empty()
}

/// Tells the tools, the last first, and takes their functions out of the tables.
pub fn unload() {
    let loaded = mem::take(&mut *LOADED.lock().unwrap());
    for library in loaded.into_iter().rev() {
        // SAFETY: a tool's function of this name has this type.
        let on_unload = unsafe {
            mem::transmute::<*mut c_void, Option<extern "C" fn()>>(library.symbol(c"OnUnload"))
        };
        on_unload.inspect(|on_unload| on_unload());
    }
    exports::reset();
}
