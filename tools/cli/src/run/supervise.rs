//! Running the program as a child, so that there can be a report after it has ended.

use std::collections::HashSet;
use std::ffi::CString;
use std::mem::MaybeUninit;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command, ExitStatus};
use std::{io, ptr};

use rocjitsu_machine::now;
use rocjitsu_report::run::{COMMAND_NAME, ProcessInfo};

const SECOND: u64 = 1_000_000_000;
/// After the deadline, simulators have this long to show their waves, and programs as long again to end.
const GRACE: u64 = SECOND;
/// How often to check, past the deadline, whether all processes have ended.
const LATE_INTERVAL: u64 = SECOND / 50;

/// All signals but those that stop a job, which this process does with the program.
fn watched() -> libc::sigset_t {
    let mut set = MaybeUninit::uninit();
    // SAFETY: the first call fills the set.
    unsafe {
        libc::sigfillset(set.as_mut_ptr());
        for signal in [libc::SIGTSTP, libc::SIGTTIN, libc::SIGTTOU] {
            libc::sigdelset(set.as_mut_ptr(), signal);
        }
        set.assume_init()
    }
}

fn send(process: u32, signal: i32) {
    // SAFETY: the process is one that this one has started, or a descendant of that.
    unsafe { libc::kill(process as i32, signal) };
}

/// Waits for a signal that is to be passed on. The program gets the terminal's directly.
fn next_signal(nanoseconds: u64) -> Option<i32> {
    let patience = libc::timespec {
        tv_sec: (nanoseconds / SECOND) as i64,
        tv_nsec: (nanoseconds % SECOND) as i64,
    };
    let mut facts = MaybeUninit::<libc::siginfo_t>::zeroed();
    // SAFETY: the pointers are to locals.
    unsafe {
        let signal = libc::sigtimedwait(&watched(), facts.as_mut_ptr(), &patience);
        (signal > 0 && signal != libc::SIGCHLD && facts.assume_init().si_code != libc::SI_KERNEL)
            .then_some(signal)
    }
}

/// Collects the children that have ended, adopted ones too. Gives the status of `program` if it has.
fn reap(program: u32) -> Option<ExitStatus> {
    let mut found = None;
    let mut status = 0;
    // SAFETY: the pointer is to a local.
    while let ended @ 1.. = unsafe { libc::waitpid(-1, &mut status, libc::WNOHANG) } {
        found = found.or((ended as u32 == program).then(|| ExitStatus::from_raw(status)));
    }
    found
}

/// Waits for the program, and passes on the signals that were sent to this process alone. Past the
/// deadline it ends all that the program has started too.
pub fn supervise(command: &mut Command, deadline: Option<u64>) -> io::Result<ExitStatus> {
    let mut before = watched();
    // SAFETY: no other thread exists, and the child only makes system calls before it is replaced.
    unsafe {
        libc::prctl(libc::PR_SET_NAME, CString::new(COMMAND_NAME)?.as_ptr());
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
        let on_child = libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::sigprocmask(libc::SIG_BLOCK, &watched(), &mut before);
        command.pre_exec(move || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::signal(libc::SIGCHLD, on_child);
            libc::sigprocmask(libc::SIG_SETMASK, &before, ptr::null_mut());
            Ok(())
        });
    }
    // A shell may have left children of its own to this process, as for `2> >(tee log)`.
    let others =
        HashSet::from_iter(deadline.iter().flat_map(|_| ProcessInfo::descendants(&HashSet::new())));
    let deadline = deadline.unwrap_or(u64::MAX);
    let program = command.spawn()?.id();
    let mut status = None;
    let mut has_asked = false;
    let status = loop {
        let left = deadline.saturating_sub(now()).clamp(LATE_INTERVAL, u32::MAX.into());
        next_signal(left).filter(|_| status.is_none()).inspect(|&signal| send(program, signal));
        status = status.or(reap(program));
        let late = now().checked_sub(deadline);
        let tree = late.map(|_| ProcessInfo::descendants(&others)).unwrap_or_default();
        // A process that outlasts SIGKILL for so long belongs to another user, so stop waiting.
        if let Some(status) = status.filter(|_| tree.is_empty() || late > Some(4 * GRACE)) {
            break status;
        } else if late >= Some(2 * GRACE) {
            tree.into_iter()
                .chain(status.is_none().then_some(program))
                .for_each(|it| send(it, libc::SIGKILL));
        } else if late >= Some(GRACE) && !std::mem::replace(&mut has_asked, true) {
            tree.into_iter().for_each(|it| send(it, libc::SIGTERM));
        }
    };
    // SAFETY: the pointer is to a local.
    unsafe { libc::sigprocmask(libc::SIG_SETMASK, &before, ptr::null_mut()) };
    Ok(status)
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
