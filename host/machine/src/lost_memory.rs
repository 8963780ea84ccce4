//! Catching accesses to pages that have gone from under the simulator.
//!
//! A program may free memory that it has locked for the GPU, and a file of results may find its disk
//! full. A write may also meet pages that are being moved into a file. Every other SIGSEGV and
//! SIGBUS goes to whoever handled it before.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use crate::sharing::wait_for_move;

const SIGNALS: [c_int; 2] = [libc::SIGSEGV, libc::SIGBUS];
const SEGV_MAPERR: c_int = 1;
const SEGV_ACCERR: c_int = 2;

/// An access that the host has refused.
#[derive(Clone, Copy)]
pub struct LostAccess {
    /// Where it went.
    pub address: usize,
    /// It was a write, as far as the CPU tells.
    pub is_write: bool,
    /// The page is a file's, and the file has no such page.
    pub is_in_file: bool,
    /// No page was mapped there at all.
    pub is_unmapped: bool,
}

/// Hears of an access in a signal's handler, and tells whether it can be tried again.
type Rescue<'r> = dyn Fn(LostAccess) -> bool + 'r;

thread_local! {
    static RESCUE: Cell<Option<*const Rescue<'static>>> = const { Cell::new(None) };
}
/// The actions that each installation of the handler has replaced.
static EARLIER: [OnceLock<[libc::sigaction; 2]>; 2] = [const { OnceLock::new() }; _];

/// Installs the handlers, once.
pub fn start_catching() {
    install::<0>();
}

/// The same for the first move. Frameworks may have put handlers of their own in front by then, which
/// end the process.
pub(crate) fn start_holding_writes() {
    install::<1>();
}

fn install<const LAYER: usize>() {
    // SAFETY: an action is plain data.
    EARLIER[LAYER].get_or_init(|| unsafe {
        let (mut action, mut earlier): (libc::sigaction, [libc::sigaction; 2]) = mem::zeroed();
        action.sa_sigaction = on_signal::<LAYER> as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        for (signal, earlier) in SIGNALS.into_iter().zip(&mut earlier) {
            libc::sigaction(signal, &action, earlier);
        }
        earlier
    });
}

/// Does work whose refused accesses go to `rescue`. The work must hold no lock that `rescue` takes
/// while it makes them.
pub fn guarded<T>(rescue: &Rescue, work: impl FnOnce() -> T) -> T {
    // SAFETY: only the lifetime changes, and the pointer is taken back before that ends.
    let outer = RESCUE.replace(Some(unsafe { mem::transmute::<&Rescue, *const Rescue>(rescue) }));
    let result = work();
    RESCUE.set(outer);
    result
}

#[cfg(target_arch = "x86_64")]
fn is_write(context: &libc::ucontext_t) -> bool {
    context.uc_mcontext.gregs[libc::REG_ERR as usize] & 2 != 0
}

#[cfg(not(target_arch = "x86_64"))]
fn is_write(_: &libc::ucontext_t) -> bool {
    false
}

unsafe extern "C" fn on_signal<const LAYER: usize>(
    signal: c_int,
    info: *mut libc::siginfo_t,
    context: *mut c_void,
) {
    // SAFETY: the kernel passes both records, `guarded` keeps its rescue alive, and an earlier
    // handler has the type that its flags say.
    unsafe {
        let is_sent = (*info).si_code <= 0;
        let access = || LostAccess {
            address: (*info).si_addr().addr(),
            is_write: is_write(&*context.cast()),
            is_in_file: signal == libc::SIGBUS,
            is_unmapped: (signal, (*info).si_code) == (libc::SIGSEGV, SEGV_MAPERR),
        };
        if (signal, (*info).si_code) == (libc::SIGSEGV, SEGV_ACCERR) && wait_for_move() {
            return;
        }
        if !is_sent && RESCUE.get().is_some_and(|rescue| (*rescue)(access())) {
            return;
        }
        let earlier = &EARLIER[LAYER].wait()[usize::from(signal == libc::SIGBUS)];
        match earlier.sa_sigaction {
            libc::SIG_DFL | libc::SIG_IGN => {
                // An access is made again, and meets the old action.
                libc::sigaction(signal, earlier, ptr::null_mut());
                _ = is_sent && libc::raise(signal) == 0;
            }
            handler => {
                if earlier.sa_flags & libc::SA_RESETHAND != 0 {
                    libc::signal(signal, libc::SIG_DFL);
                }
                // A handler that takes only the signal ignores the rest.
                type Handler = unsafe extern "C" fn(c_int, *mut libc::siginfo_t, *mut c_void);
                mem::transmute::<usize, Handler>(handler)(signal, info, context);
            }
        }
    }
}
