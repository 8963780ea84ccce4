//! The program's process, and waiting for its machines to stop.

use std::os::fd::AsRawFd;
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rocjitsu_report::run::remote::{Channel, Halt, with_socket_path};
use rocjitsu_report::run::write_temporary;
use tempfile::TempDir;

use crate::link::{Library, Link};

/// How often to look whether the program has ended, or the user wants it to stop.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How long a program has to end by itself before it is killed.
const GRACE: Duration = Duration::from_secs(2);

/// Makes the command that runs the program, given the directory of the debugger's socket.
pub type Starter = Box<dyn FnMut(&Path) -> Result<Command>>;

pub enum News {
    Halt(Rc<Link>, Box<Halt>),
    Exit(ExitStatus),
    /// Nothing, for a short while.
    Silence,
}

pub struct Program {
    child: Child,
    listener: UnixListener,
    pub links: Vec<Rc<Link>>,
    library: Library,
    _directory: TempDir,
}

impl Program {
    pub fn start(starter: &mut Starter, library: Library) -> Result<Self> {
        let directory =
            write_temporary(None, |parent| Ok(TempDir::with_prefix_in("rocjitsu.", parent)?))?;
        let listener = with_socket_path(directory.path(), UnixListener::bind)
            .context("cannot make a socket")?;
        let mut command = starter(directory.path())?;
        // SAFETY: the child only makes system calls before it is replaced.
        unsafe {
            command.pre_exec(|| {
                // Ctrl-C is for the debugger.
                libc::signal(libc::SIGINT, libc::SIG_IGN);
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
                Ok(())
            });
        }
        let child = command.spawn().context("cannot start the program")?;
        Ok(Self { child, listener, links: Vec::new(), library, _directory: directory })
    }

    /// Waits briefly for a machine to stop, or `only` for one of them.
    pub fn wait(&mut self, only: Option<&Rc<Link>>) -> Result<News> {
        let links = only.map_or_else(|| self.links.clone(), |it| vec![it.clone()]);
        let sockets = links.iter().map(|it| it.as_raw_fd()).chain([self.listener.as_raw_fd()]);
        let mut polled =
            Vec::from_iter(sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 }));
        // SAFETY: the pointer is to so many.
        unsafe {
            libc::poll(polled.as_mut_ptr(), polled.len() as _, POLL_INTERVAL.as_millis() as _)
        };
        if polled.pop().is_some_and(|it| it.revents != 0) {
            let channel = Channel::new(self.listener.accept()?.0);
            self.links.push(Link::new(channel, self.library.clone()).into());
        }
        if let Some((link, _)) = links.into_iter().zip(polled).find(|it| it.1.revents != 0) {
            // The machine that has been heard goes last, so that each has its turn.
            self.links.retain(|it| !Rc::ptr_eq(it, &link));
            match link.receive() {
                Ok(halt) => {
                    self.links.push(link.clone());
                    return Ok(News::Halt(link, halt.into()));
                }
                Err(error) if only.is_some() => return Err(error),
                Err(_) => {}
            }
        }
        Ok(self.child.try_wait()?.map_or(News::Silence, News::Exit))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // SAFETY: the process is this one's child. It passes the signal on, and clears up.
            unsafe { libc::kill(self.child.id() as _, libc::SIGTERM) };
            let deadline = Instant::now() + GRACE;
            while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
                sleep(POLL_INTERVAL / 10);
            }
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
