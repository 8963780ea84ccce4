//! The 32 bytes that stand for a file in another process, and the socket that redeems them.

use std::collections::HashMap;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use hsa_sys::{Result, Status};
use rocjitsu_machine::spawn;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, Shutdown, recvmsg, sendmsg, sockopt::socket_peercred,
};
use rustix::process::geteuid;
use rustix::rand::{GetRandomFlags, getrandom};

use super::{Contents, SharedFile};
use crate::arguments::say;

/// The last byte is the version of the format.
const TAG: [u8; 8] = *b"rocjits1";
/// How long either side waits for the other, which may be stopped in a debugger.
const PATIENCE: Duration = Duration::from_secs(10);

/// The descriptor of this process's socket, or -1.
static LISTENER: AtomicI32 = AtomicI32::new(-1);

type Secret = [u8; 16];
/// By the secret that redeems each.
type Files = Mutex<HashMap<Secret, Arc<SharedFile>>>;

/// `hsa_amd_ipc_memory_t`, which is also `hsa_amd_ipc_signal_t`. All but its tag is random.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct IpcHandle {
    tag: [u8; 8],
    /// Names the exporter's socket.
    socket: [u8; 8],
    secret: Secret,
}

struct Server {
    name: [u8; 8],
    listener: Arc<UnixListener>,
    thread: JoinHandle<()>,
    files: Arc<Files>,
    /// By the address that each was exported for.
    secrets: HashMap<u64, Secret>,
}

/// What this process offers to others. Its socket and its thread come with the first export.
#[derive(Default)]
pub struct Exports(Mutex<Option<Server>>);

fn random<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom(&mut bytes, GetRandomFlags::empty())?;
    Ok(bytes)
}

fn address(name: [u8; 8]) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("rocjitsu-ipc-{:016x}", u64::from_le_bytes(name)))
}

/// Checks who is at the other end.
fn greet(stream: &UnixStream) -> io::Result<()> {
    if socket_peercred(stream)?.uid != geteuid() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    stream.set_read_timeout(Some(PATIENCE))
}

fn answer(mut stream: UnixStream, files: &Files) -> io::Result<()> {
    greet(&stream)?;
    let mut secret = Secret::default();
    stream.read_exact(&mut secret)?;
    // Locked while it is sent, so that a file is closed by the time that it has been withdrawn.
    let files = files.lock().unwrap();
    let shared = files.get(&secret).ok_or(io::ErrorKind::NotFound)?;
    let descriptors = [shared.file.as_fd()];
    let mut room = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = SendAncillaryBuffer::new(&mut room);
    control.push(SendAncillaryMessage::ScmRights(&descriptors));
    sendmsg(&stream, &[IoSlice::new(&[0])], &mut control, SendFlags::NOSIGNAL)?;
    Ok(())
}

fn serve(listener: &UnixListener, files: &Files) {
    for stream in listener.incoming() {
        match stream {
            Ok(stream) => _ = answer(stream, files),
            // The socket has been shut down.
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => return,
            // The process may be out of descriptors for a while.
            Err(_) => thread::sleep(PATIENCE / 100),
        }
    }
}

impl Server {
    fn start() -> io::Result<Self> {
        let name = random()?;
        let listener = Arc::new(UnixListener::bind_addr(&address(name)?)?);
        let files = Arc::<Files>::default();
        let shared = (listener.clone(), files.clone());
        let thread = spawn("rocjitsu-ipc", move || serve(&shared.0, &shared.1))?;
        LISTENER.store(listener.as_raw_fd(), SeqCst);
        Ok(Self { name, listener, thread, files, secrets: HashMap::new() })
    }
}

impl Exports {
    /// Offers the file that is mapped at an address, until that is withdrawn.
    pub fn offer(&self, address: u64, file: &Arc<SharedFile>) -> Result<IpcHandle> {
        let offer = || {
            let mut server = self.0.lock().unwrap();
            let server = match &mut *server {
                Some(server) => server,
                none => none.insert(Server::start()?),
            };
            let secret = *server.secrets.entry(address).or_insert(random()?);
            server.files.lock().unwrap().insert(secret, file.clone());
            io::Result::Ok(IpcHandle { tag: TAG, socket: server.name, secret })
        };
        offer().map_err(|error| {
            say!("cannot offer memory to other processes: {error}");
            Status::OUT_OF_RESOURCES
        })
    }

    /// Makes the handle for an address stale. Those who have attached it keep the memory.
    pub fn withdraw(&self, address: u64) {
        if let Some(server) = &mut *self.0.lock().unwrap()
            && let Some(secret) = server.secrets.remove(&address)
        {
            server.files.lock().unwrap().remove(&secret);
        }
    }

    /// Makes all handles stale.
    pub fn stop(&self) {
        let Some(server) = self.0.lock().unwrap().take() else { return };
        LISTENER.store(-1, SeqCst);
        _ = rustix::net::shutdown(&server.listener, Shutdown::Both);
        _ = server.thread.join();
    }
}

/// A forked child has no thread to answer with, and must not keep the socket open after its parent's death.
pub fn close_in_child() {
    // SAFETY: the child forgets its parent's runtime, so nothing else closes the descriptor.
    unsafe { libc::close(LISTENER.swap(-1, SeqCst)) };
}

fn redeem(handle: &IpcHandle) -> io::Result<Option<SharedFile>> {
    let mut stream = UnixStream::connect_addr(&address(handle.socket)?)?;
    greet(&stream)?;
    stream.write_all(&handle.secret)?;
    let mut room = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut room);
    rustix::io::retry_on_intr(|| {
        recvmsg(&stream, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::CMSG_CLOEXEC)
    })?;
    Ok(control.drain().find_map(|message| match message {
        RecvAncillaryMessage::ScmRights(mut files) => SharedFile::adopt(files.next()?.into()),
        _ => None,
    }))
}

/// The file that a handle stands for, which must hold these contents.
pub fn import(handle: &IpcHandle, contents: Contents) -> Result<SharedFile> {
    let cause = match (handle.tag == TAG).then(|| redeem(handle)) {
        Some(Ok(Some(file))) if file.contents == contents => return Ok(file),
        None => "no runtime of this release has made it".into(),
        Some(Ok(Some(_))) => "it is a signal's where memory is wanted, or the reverse".into(),
        Some(Ok(None)) => "what it stood for has been freed".into(),
        Some(Err(error)) => match error.kind() {
            io::ErrorKind::ConnectionRefused
            | io::ErrorKind::ConnectionReset
            | io::ErrorKind::BrokenPipe => "its process has ended, or is on another host".into(),
            io::ErrorKind::PermissionDenied => "its process is another user's".into(),
            io::ErrorKind::WouldBlock => "its process does not answer".into(),
            _ => error.to_string(),
        },
    };
    say!("cannot attach an IPC handle: {cause}");
    Err(Status::INVALID_ARGUMENT)
}
