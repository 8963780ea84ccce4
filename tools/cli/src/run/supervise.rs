//! Running the program as a child, when there is something to do after it has ended.

use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::{io, ptr};

use rocjitsu_host::now;

/// After the deadline, a simulator has this long to show its waves, and the program as long again to end.
const GRACE_NANOSECONDS: u64 = 1_000_000_000;
const WATCHED: [i32; 7] = [
    libc::SIGCHLD,
    libc::SIGHUP,
    libc::SIGINT,
    libc::SIGQUIT,
    libc::SIGTERM,
    libc::SIGUSR1,
    libc::SIGUSR2,
];

fn set_of(signals: &[i32]) -> libc::sigset_t {
    let mut set = MaybeUninit::uninit();
    // SAFETY: the first call fills the set.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        signals.iter().for_each(|&signal| _ = libc::sigaddset(set.as_mut_ptr(), signal));
        set.assume_init()
    }
}

/// Waits for the program, and passes on the signals that were sent to this process alone.
pub fn supervise(command: &mut Command, deadline: Option<u64>) -> io::Result<ExitStatus> {
    let (watched, mut before) = (set_of(&WATCHED), set_of(&[]));
    // SAFETY: no other thread exists, and the child only makes two system calls before it is replaced.
    unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::sigprocmask(libc::SIG_BLOCK, &watched, &mut before);
        command.pre_exec(move || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::sigprocmask(libc::SIG_SETMASK, &before, ptr::null_mut());
            Ok(())
        });
    }
    let mut child = command.spawn()?;
    let mut nudges = deadline
        .into_iter()
        .flat_map(|it| {
            [(it + GRACE_NANOSECONDS, libc::SIGTERM), (it + 2 * GRACE_NANOSECONDS, libc::SIGKILL)]
        })
        .peekable();
    loop {
        let left = nudges.peek().map_or(u32::MAX.into(), |it| it.0.saturating_sub(now()));
        let patience = libc::timespec {
            tv_sec: (left / 1_000_000_000) as i64,
            tv_nsec: (left % 1_000_000_000) as i64,
        };
        let mut facts = MaybeUninit::<libc::siginfo_t>::zeroed();
        // SAFETY: the pointers are to locals, and the child has not been reaped.
        unsafe {
            let signal = libc::sigtimedwait(&watched, facts.as_mut_ptr(), &patience);
            nudges.next_if(|it| now() >= it.0).map(|it| libc::kill(child.id() as i32, it.1));
            // The terminal's signals reach the child by themselves.
            if signal > 0
                && signal != libc::SIGCHLD
                && facts.assume_init().si_code != libc::SI_KERNEL
            {
                libc::kill(child.id() as i32, signal);
            }
        }
        if let Some(status) = child.try_wait()? {
            // SAFETY: the pointer is to a local.
            unsafe { libc::sigprocmask(libc::SIG_SETMASK, &before, ptr::null_mut()) };
            return Ok(status);
        }
    }
}

/// Ends this process as the program ended.
pub fn end_like(status: ExitStatus) -> ! {
    let signal = status.signal().unwrap_or(0);
    // SAFETY: these calls only affect how this process ends. Signal 0 does nothing.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
    process::exit(status.code().unwrap_or(128 + signal))
}
