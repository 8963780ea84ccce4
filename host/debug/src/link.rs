//! The connection to one of the program's machines, with what has been learnt through it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::os::fd::{AsRawFd, RawFd};
use std::rc::Rc;

use anyhow::{Context, Error, Result, anyhow, ensure};
use rocjitsu_isa::Register;
use rocjitsu_report::run::remote::{
    Address, Channel, DispatchState, Halt, ImageKey, Request, Steps, Watch, WaveKey,
};
use serde::de::DeserializeOwned;

use crate::symbols::Symbols;

/// The most that one read asks for.
pub const MAX_READ_BYTES: u64 = 16 << 20;
/// Up to so many bytes of scratch are read for all lanes at once, since a condition will ask for them.
const MAX_BYTES_OF_EACH_LANE: usize = 64;

/// The code objects that have been read, by their bytes. GPUs and runs share them.
#[derive(Clone, Default)]
pub struct Library(Rc<RefCell<Shelves>>);

#[derive(Default)]
struct Shelves {
    objects: HashMap<&'static [u8], Rc<Symbols>>,
    /// What is wrong with their DWARF, until the user has been told.
    damage: Vec<String>,
}

impl Library {
    pub fn read(&self, object: &[u8]) -> Result<Rc<Symbols>> {
        let shelves = &mut *self.0.borrow_mut();
        if let Some(known) = shelves.objects.get(object) {
            return Ok(known.clone());
        }
        // Each is kept for as long as the debugger runs.
        let object = &*object.to_vec().leak();
        let symbols = Rc::new(Symbols::read(object)?);
        shelves.damage.extend(symbols.damage.iter().map(|it| format!("In a code object, {it}.")));
        shelves.objects.insert(object, symbols.clone());
        Ok(symbols)
    }

    pub fn all(&self) -> Vec<Rc<Symbols>> {
        self.0.borrow().objects.values().cloned().collect()
    }

    pub fn take_damage(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().damage)
    }
}

/// A code object in a GPU's memory.
#[derive(Clone)]
pub struct Image {
    pub key: ImageKey,
    pub gpu: usize,
    pub range: Range<u64>,
    pub symbols: Rc<Symbols>,
}

/// What has been read since the machine last ran.
#[derive(Default)]
struct Cache {
    registers: HashMap<(WaveKey, u16), Rc<[u32]>>,
    bytes: HashMap<(usize, Address, usize), Rc<[u8]>>,
}

/// What the machine has been told to stop for.
#[derive(Default)]
struct Armed {
    breakpoints: HashMap<usize, Vec<u64>>,
    watchpoints: HashMap<usize, Vec<Watch>>,
    steps: Option<Steps>,
}

pub struct Link {
    channel: RefCell<Channel>,
    library: Library,
    images: RefCell<Vec<Image>>,
    cache: RefCell<Cache>,
    armed: RefCell<Armed>,
}

fn ended(_: std::io::Error) -> Error {
    anyhow!("the program has ended")
}

impl AsRawFd for Link {
    fn as_raw_fd(&self) -> RawFd {
        self.channel.borrow().as_raw_fd()
    }
}

impl Link {
    pub fn new(channel: Channel, library: Library) -> Self {
        Self {
            channel: channel.into(),
            library,
            images: RefCell::default(),
            cache: RefCell::default(),
            armed: RefCell::default(),
        }
    }

    /// Sends a request that has no answer. A machine that has gone is noticed when it is waited for.
    pub fn tell(&self, request: &Request) {
        _ = self.channel.borrow_mut().send(request);
    }

    /// Sends one to a machine that has stopped, and gives the answer.
    pub fn ask<T: DeserializeOwned>(&self, request: &Request) -> Result<T> {
        self.try_ask(request)?.map_err(Error::msg)
    }

    /// The same, with the machine's refusal apart from its end.
    pub fn try_ask<T: DeserializeOwned>(&self, request: &Request) -> Result<Result<T, String>> {
        if matches!(request, Request::BeginReplay(_) | Request::EndReplay) {
            self.cache.take();
        }
        let mut channel = self.channel.borrow_mut();
        channel.send(request).and_then(|()| channel.receive()).map_err(ended)
    }

    /// Waits for the machine to stop.
    pub fn receive(&self) -> Result<Halt> {
        let halt: Halt = self.channel.borrow_mut().receive().map_err(ended)?;
        self.cache.take();
        let DispatchState { queue, image, kernel_object, .. } = halt.dispatch;
        let is_stale = |it: &Image| {
            it.gpu == queue.gpu && it.range.contains(&kernel_object) && Some(it.key) != image
        };
        self.images.borrow_mut().retain(|it| !is_stale(it));
        Ok(halt)
    }

    /// Replaces a GPU's breakpoints and watchpoints.
    pub fn arm(&self, gpu: usize, breakpoints: Vec<u64>, watchpoints: Vec<Watch>) -> Result<()> {
        let armed = &mut *self.armed.borrow_mut();
        if *armed.breakpoints.entry(gpu).or_default() != breakpoints {
            self.ask::<()>(&Request::Breakpoints(gpu, breakpoints.clone()))?;
            armed.breakpoints.insert(gpu, breakpoints);
        }
        if *armed.watchpoints.entry(gpu).or_default() != watchpoints {
            self.ask::<()>(&Request::Watchpoints(gpu, watchpoints.clone()))?;
            armed.watchpoints.insert(gpu, watchpoints);
        }
        Ok(())
    }

    /// Has one wave stop at its instructions, or none.
    pub fn set_steps(&self, steps: Option<Steps>) -> Result<()> {
        let is_same = std::mem::replace(&mut self.armed.borrow_mut().steps, steps.clone()) == steps;
        if is_same { Ok(()) } else { self.ask(&Request::Steps(steps)) }
    }

    /// Those that have been asked for.
    pub fn images(&self) -> Vec<Image> {
        self.images.borrow().clone()
    }

    /// The code object at an address.
    pub fn image_at(&self, gpu: usize, address: u64) -> Option<Image> {
        let known = self
            .images
            .borrow()
            .iter()
            .find(|it| it.gpu == gpu && it.range.contains(&address))
            .cloned();
        known.or_else(|| {
            let key = self.ask(&Request::ImageAt(gpu, address)).ok()?;
            let symbols =
                self.library.read(&self.ask::<Vec<u8>>(&Request::Object(key)).ok()?).ok()?;
            let range = key.base..key.base + symbols.object.image_size().ok()?;
            let mut images = self.images.borrow_mut();
            images.retain(|it| {
                it.gpu != gpu || it.range.end <= range.start || range.end <= it.range.start
            });
            images.push(Image { key, gpu, range, symbols });
            images.last().cloned()
        })
    }

    /// The word of a scalar register, or a word for each lane. A register that the wave lacks has none.
    pub fn register(&self, wave: WaveKey, register: Register) -> Result<Rc<[u32]>> {
        if let Some(known) = self.cache.borrow().registers.get(&(wave, register.0)) {
            return Ok(known.clone());
        }
        let words = Rc::from(self.ask::<Vec<u32>>(&Request::Register(wave, register.0))?);
        Ok(self.cache.borrow_mut().registers.entry((wave, register.0)).or_insert(words).clone())
    }

    pub fn read(&self, gpu: usize, address: Address, count: u64) -> Result<Vec<u8>> {
        ensure!(
            count <= MAX_READ_BYTES,
            "the value has {count} bytes, and the limit is {MAX_READ_BYTES}"
        );
        let count = count as usize;
        let (key, request, lane) = match address {
            Address::Scratch(wave, lane, offset) if count <= MAX_BYTES_OF_EACH_LANE => (
                Address::Scratch(wave, 0, offset),
                Request::ReadLanes(wave, offset, count),
                lane as usize,
            ),
            _ => (address, Request::Read(gpu, address, count), 0),
        };
        let known = self.cache.borrow().bytes.get(&(gpu, key, count)).cloned();
        let bytes = match known {
            None => self.try_ask::<Vec<u8>>(&request)?.ok().map(Rc::from),
            known => known,
        };
        let own = bytes.and_then(|bytes| {
            self.cache.borrow_mut().bytes.insert((gpu, key, count), bytes.clone());
            Some(bytes.get(lane * count..)?.get(..count)?.to_vec())
        });
        own.with_context(|| {
            format!("cannot read {count} bytes at {}", crate::values::show_address(address))
        })
    }
}
