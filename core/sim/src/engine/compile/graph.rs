//! The control-flow graph of a region: the instructions that have run, and those that they may lead to.
//!
//! Only the first are compiled. The others are there for their uses of registers.

use core::ops::Range;

use rocjitsu_isa::{Class, Dialect, Instruction, Op, VgprMsbs};
use rocjitsu_jit::{Guess, Live};
use rocjitsu_semantics::Mode;
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::{Storage, Table};

use super::liveness::Usage;
use super::notes::{Note, Profile, Seen};
use crate::engine::decode::{Action, Block, BranchCondition, CodeCache};
use crate::memory::MemoryView;
use crate::wave::{Control, Course, MemoryUse};

pub const MAX_SITES: usize = 8192;
/// The most bytes from a region's first instruction to its last.
pub const MAX_EXTENT: u64 = 128 << 10;
/// A branch that skips no more than this while no lane is active costs more than running them.
const MAX_PREDICATED: u8 = 12;

/// The number of an instruction. 0 stands for one that the graph does not have.
pub type SiteId = u16;

/// Where an instruction leads.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Next,
    Jump,
    Branch,
    Control(Course),
}

/// An instruction.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub pc: u64,
    pub size: u8,
    pub kind: Kind,
    pub note: Note,
    /// The high bits that its registers are numbered with, and those that it leaves, if that is known.
    /// A wave that has others is never in compiled code here, and may need any register.
    msbs: VgprMsbs,
    msbs_after: Option<VgprMsbs>,
    /// The addresses of the next instruction and of a branch's target, and their sites.
    pub ways: [Option<(u64, SiteId)>; 2],
    /// For a branch on EXEC that is never taken in compiled code, the instructions that it would skip.
    pub skipped: u8,
    skips_if_idle: bool,
    /// How many compiled edges lead here, up to a limit.
    pub predecessors: u8,
    /// Waves come here from outside the region.
    pub is_root: bool,
    /// It is the head of a loop.
    pub is_head: bool,
    /// Its place in the order, and before that how far the search for that has come.
    pub position: u16,
    search: Search,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Search {
    #[default]
    Unseen,
    /// So many of its ways have been followed.
    Open(u8),
    Closed,
}

impl Site {
    pub fn is_compiled(&self) -> bool {
        self.note.profile.seen.is_reached()
    }

    /// What MODE is afterwards, unless a register decides that.
    fn mode_after(&self, mode: Mode) -> Mode {
        if let Kind::Control(course) = self.kind { course.mode_after(mode) } else { mode }
    }
}

pub struct Graph<'w> {
    pub sites: Table<'w, Site, SiteId>,
    pub usages: Table<'w, Usage, SiteId>,
    /// What is live before each instruction.
    pub live: Table<'w, Live, SiteId>,
    /// The compiled instructions. Each comes after those that lead to it, except along a loop.
    pub order: Table<'w, SiteId, u16>,
    /// All instructions, from the lowest address up.
    pub by_address: Table<'w, SiteId, u16>,
    stack: Table<'w, SiteId, u16>,
    /// The site at each word of the window.
    index: Table<'w, SiteId>,
    pub window: Range<u64>,
    /// An instruction that has run had no room.
    pub is_full: bool,
}

/// Where a graph's instructions come from.
pub struct Source<'s, 'vm, 'a> {
    pub memory: &'s mut MemoryView<'vm, 'a>,
    pub dialect: Dialect,
    pub setting: Setting,
    pub lds_bytes: u64,
    /// A debugger may look at any register, wherever a wave stops.
    pub is_debugged: bool,
}

impl Source<'_, '_, '_> {
    /// There is none at a breakpoint, so regions leave that to the interpreter.
    pub fn fetch(&mut self, pc: u64, msbs: VgprMsbs) -> Option<Instruction> {
        (!self.memory.has_breakpoint(pc)).then_some(())?;
        Some(self.memory.fetch(pc, self.dialect).ok()?.with_vgpr_msbs(msbs))
    }

    /// Whether code can be compiled for a setting, in the same region as for this one's.
    pub fn suits(&self, other: &Setting) -> bool {
        Setting { mode: self.setting.mode, ..*other }.key() == self.setting.key()
            && !other.mode.index_vgprs()
            && !other.mode.skip_vector()
    }
}

impl<'w> Graph<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            sites: Table::carve(storage, MAX_SITES)?,
            usages: Table::carve(storage, MAX_SITES)?,
            live: Table::carve(storage, MAX_SITES)?,
            order: Table::carve(storage, MAX_SITES)?,
            by_address: Table::carve(storage, MAX_SITES)?,
            stack: Table::carve(storage, MAX_SITES)?,
            index: Table::carve(storage, MAX_EXTENT as usize / 4)?,
            window: 0..0,
            is_full: false,
        })
    }

    /// Starts a graph of the instructions in a window of no more than [`MAX_EXTENT`] bytes.
    pub fn begin(&mut self, window: Range<u64>) {
        if self.index.is_empty() {
            self.index.reset(MAX_EXTENT as u32 / 4);
        }
        for site in self.sites.iter().skip(1) {
            self.index[((site.pc - self.window.start) / 4) as u32] = 0;
        }
        self.window = window;
        self.sites.reset(1);
        self.usages.reset(1);
        self.is_full = false;
    }

    pub fn find(&self, pc: u64) -> SiteId {
        let is_inside = self.window.contains(&pc) && pc.is_multiple_of(4);
        if is_inside { self.index[((pc - self.window.start) / 4) as u32] } else { 0 }
    }

    /// Whether all of an extent is in the window.
    pub fn covers(&self, extent: &Range<u64>) -> bool {
        self.window.start <= extent.start && extent.end <= self.window.end
    }

    /// Keeps a guess from being made at an address.
    pub fn avoid(&mut self, pc: u64, guess: Guess) {
        let id = self.find(pc);
        let wrong = &mut self.sites[id].note.wrong;
        *wrong = wrong.with(guess, id != 0);
    }

    /// The site at an address, for waves with these high bits. It is added if it can be.
    fn site(&mut self, pc: u64, msbs: VgprMsbs, source: &mut Source) -> Option<SiteId> {
        let has_msbs = source.setting.features.has_vgpr_msbs();
        if let known @ 1.. = self.find(pc) {
            return Some(known).filter(|_| !has_msbs || self.sites[known].msbs == msbs);
        }
        let instruction = self.window.contains(&pc).then(|| source.fetch(pc, msbs))??;
        let kind = match Control::lower(&instruction, pc, &source.setting) {
            _ if Control::is_idle(&instruction) => Kind::Next,
            _ if instruction.class() == Class::Branch => Kind::Jump,
            _ if BranchCondition::of(&instruction, &source.setting).is_some() => Kind::Branch,
            Ok(None) => Kind::Next,
            Ok(Some(control)) => Kind::Control(control.course()),
            Err(_) => Kind::Control(Course::Unknown),
        };
        let goes_on = !matches!(
            kind,
            Kind::Jump
                | Kind::Control(
                    Course::End | Course::Unknown | Course::Link { target: Some(_), .. }
                )
        );
        let size = instruction.size() as u8;
        let target =
            instruction.branch_target(pc).filter(|_| matches!(kind, Kind::Jump | Kind::Branch));
        let ways =
            [goes_on.then_some(pc.wrapping_add(size.into())), target].map(|way| Some((way?, 0)));
        let skips_if_idle = instruction.op() == Op::SCbranchExecz;
        let msbs_after = msbs.after(&instruction);
        let site =
            Site { pc, size, kind, msbs, msbs_after, ways, skips_if_idle, ..Site::default() };
        let id = self.sites.push(site)?;
        self.usages.push(Usage::of(&instruction, kind, &source.setting));
        self.index[((pc - self.window.start) / 4) as u32] = id;
        Some(id)
    }

    /// Adds a note about an instruction that has run.
    pub fn note(&mut self, pc: u64, note: &Note, source: &mut Source) -> Option<SiteId> {
        let id = self.site(pc, note.mode.vgpr_msbs(), source);
        self.is_full |= id.is_none() && self.sites.spare() == 0 && self.window.contains(&pc);
        self.sites[id?].note.merge(note);
        id
    }

    /// Adds what the interpreter has seen of the running kernel. Only the block at `hot` is cut by the
    /// window, since the interpreter would have to decode all that follows such a cut again.
    pub fn add_blocks(
        &mut self,
        code: &CodeCache,
        profiles: &[Profile],
        hot: u64,
        source: &mut Source,
    ) {
        let Range { start, end } = self.window;
        let is_wanted = |it: Range<u64>| it.start == hot || (start <= it.start && it.end <= end);
        for Block { mut pc, setting, holds, steps } in code.blocks(is_wanted) {
            let steps = code.steps.get(steps.clone()).zip(profiles.get(steps));
            let Some((steps, profiles)) = steps.filter(|_| source.suits(setting)) else { continue };
            let Some(last) = profiles.iter().rposition(|it| it.seen.is_reached()) else { continue };
            // The step that leads to the next block has that block's address.
            let end = steps.get(last).map_or(0, |step| {
                let leads_on = matches!(step.action, Action::Branch { is_instruction: false, .. });
                step.pc.saturating_sub(leads_on.into())
            });
            let mut steps = steps.iter().zip(profiles).zip(0..=last).peekable();
            let mut mode = setting.mode;
            let mut seen = Seen::new()
                .with_is_start(true)
                .with_follows_exit(profiles.first().is_some_and(|it| it.seen.follows_exit()));
            while pc <= end {
                let mut profile = Profile::default();
                profile.seen = core::mem::take(&mut seen).with_is_reached(true);
                let mut is_first = true;
                while let Some(((step, own), index)) = steps.next_if(|it| it.0.0.pc <= pc) {
                    match step.action {
                        _ if step.pc != pc => continue,
                        Action::Branch { is_instruction: false, .. } => continue,
                        Action::Branch { .. } if index < last => profile.seen.set_is_passed(true),
                        _ => {}
                    }
                    profile.merge(&if is_first { *own } else { own.without_words() });
                    is_first &= !matches!(step.action, Action::Alu(_) | Action::Access(_));
                }
                let note = Note { profile, mode, holds, ..Note::default() };
                let Some(id) = self.note(pc, &note, source) else { break };
                pc = pc.saturating_add(self.sites[id].size.into());
                mode = self.sites[id].mode_after(mode);
            }
        }
    }

    /// Adds the instructions that the others lead to. If the compiler `is_eager`, they count as run.
    pub fn close(&mut self, is_eager: bool, source: &mut Source) {
        let mut id = 1;
        while id < self.sites.count() {
            let site @ Site { ways, note, msbs_after, .. } = self.sites[id];
            let mut site_at = |pc| self.site(pc, msbs_after?, source);
            self.sites[id].ways = ways.map(|way| way.map(|(pc, _)| (pc, site_at(pc).unwrap_or(0))));
            if is_eager {
                let seen = &mut self.sites[id].note.profile.seen;
                *seen = seen.with_is_taken(true).with_is_passed(true);
                let mut reached = Note { mode: site.mode_after(note.mode), ..Note::default() };
                reached.profile.seen.set_is_reached(true);
                for (_, next) in self.sites[id].ways.into_iter().flatten().filter(|it| it.1 != 0) {
                    self.sites[next].note.merge(&reached);
                }
            }
            id += 1;
        }
        let words = self.sites.iter().skip(1).map(|site| (site.pc - self.window.start) as u32 / 4);
        self.by_address.truncate(0);
        for word in words.clone().min().unwrap_or(1)..=words.max().unwrap_or(0) {
            if self.index[word] != 0 {
                self.by_address.push(self.index[word]);
            }
        }
    }

    /// The site that compiled code goes on to by one of an instruction's ways, or 0.
    pub fn successor(&self, id: SiteId, way: usize) -> SiteId {
        let site = &self.sites[id];
        let Some((_, next)) = site.ways[way % 2] else { return 0 };
        let seen = site.note.profile.seen;
        let is_followed = match site.kind {
            Kind::Branch if site.skipped != 0 => way == 0,
            Kind::Branch => {
                [seen.is_passed(), seen.is_taken()][way % 2]
                    || self.sites[next].note.profile.seen.follows_exit()
            }
            Kind::Control(Course::SetRegister) => {
                let is_steady = !self.sites[next].note.wrong.contains(Guess::Mode);
                return if is_steady && self.sites[next].is_compiled() { next } else { 0 };
            }
            _ => true,
        };
        let other = &self.sites[next];
        if is_followed && other.is_compiled() && other.note.mode == site.mode_after(site.note.mode)
        {
            next
        } else {
            0
        }
    }

    /// How many instructions a branch on EXEC skips, if running them with no lanes changes nothing.
    fn harmless_run(&self, branch: SiteId) -> Option<u8> {
        let Site { skips_if_idle, ways: [_, Some((_, target))], note, .. } = self.sites[branch]
        else {
            return None;
        };
        let mut id = self.successor(branch, 0);
        (skips_if_idle && target != 0 && note.profile.seen.has_partial_exec()).then_some(())?;
        for count in 1..=MAX_PREDICATED {
            (id != 0 && self.usages[id].is_harmless_before(&self.live[target])).then_some(())?;
            id = match self.sites[id].kind {
                Kind::Next => self.successor(id, 0),
                Kind::Jump => self.successor(id, 1),
                _ => return None,
            };
            if id == target {
                return Some(count);
            }
        }
        None
    }

    /// Decides which branches are compiled as none.
    pub fn predicate(&mut self) {
        for id in 1..self.sites.count() {
            let Some(count) = self.harmless_run(id) else { continue };
            self.sites[id].skipped = count;
            let mut next = id;
            for _ in 0..=count {
                next = self.successor(next, 0).max(self.successor(next, 1));
                self.sites[next].note.profile.seen.set_has_partial_exec(true);
            }
        }
    }

    /// Finds the roots, the loops and the order, starting from the kernel's first instruction.
    pub fn arrange(&mut self, first: SiteId) {
        self.order.truncate(0);
        self.search(first);
        // The others are searched by their addresses, since code mostly leads onward.
        for position in 0..self.by_address.count() {
            let id = self.by_address[position];
            if self.sites[id].note.profile.seen.is_start() {
                self.search(id);
            }
        }
        self.order.reverse();
        for position in 0..self.order.count() {
            let site = &mut self.sites[self.order[position]];
            site.position = position;
            site.is_root |= site.note.wrong.contains(Guess::Facts);
        }
        self.spread_holds();
    }

    fn search(&mut self, root: SiteId) {
        if !self.sites[root].is_compiled() || self.sites[root].search != Search::Unseen {
            return;
        }
        self.sites[root].is_root = true;
        self.sites[root].search = Search::Open(0);
        self.stack.truncate(0);
        self.stack.push(root);
        while let Some(&id) = self.stack.last() {
            let Search::Open(followed @ 0..2) = self.sites[id].search else {
                self.sites[id].search = Search::Closed;
                self.stack.truncate(self.stack.count() - 1);
                self.order.push(id);
                continue;
            };
            self.sites[id].search = Search::Open(followed + 1);
            // What is followed last comes first in the order, and that should be the lower address.
            let [next, target] = self.sites[id].ways.map(|way| way.map_or(0, |it| it.0));
            let next = self.successor(id, usize::from((followed == 0) == (target > next)));
            if next != 0 {
                let site = &mut self.sites[next];
                site.predecessors = site.predecessors.saturating_add(1);
                site.is_head |= matches!(site.search, Search::Open(_));
                if site.search == Search::Unseen {
                    site.search = Search::Open(0);
                    self.stack.push(next);
                }
            }
        }
    }

    /// Gives all that a wave may run before its next barrier the holds that it has been seen with.
    fn spread_holds(&mut self) {
        let mut has_changed = true;
        while core::mem::take(&mut has_changed) {
            for position in 0..self.order.count() {
                let id = self.order[position];
                let Site { note: Note { holds, .. }, kind, .. } = self.sites[id];
                if holds == MemoryUse::NONE || kind == Kind::Control(Course::Pause) {
                    continue;
                }
                for next in
                    [0, 1].map(|way| self.successor(id, way)).into_iter().filter(|&it| it != 0)
                {
                    let own = &mut self.sites[next].note.holds;
                    has_changed |= *own | holds != *own;
                    *own = *own | holds;
                }
            }
        }
    }

    /// How many instructions and ways of branches have been seen to run.
    pub fn coverage(&self) -> u32 {
        let seen = self.sites.iter().map(|site| site.note.profile.seen);
        seen.map(|it| {
            u32::from(it.is_reached())
                + u32::from(it.is_taken())
                + u32::from(it.is_passed())
                + u32::from(it.follows_exit())
        })
        .sum()
    }

    /// The stretches of memory that its instructions are in.
    pub fn extents(&self) -> impl Iterator<Item = Range<u64>> {
        let own = |&id: &SiteId| {
            self.sites[id].pc..self.sites[id].pc.saturating_add(self.sites[id].size.into())
        };
        let mut all = self.by_address.iter().map(own).peekable();
        core::iter::from_fn(move || {
            let mut extent = all.next()?;
            while let Some(next) = all.next_if(|next| next.start <= extent.end) {
                extent.end = extent.end.max(next.end);
            }
            Some(extent)
        })
    }
}
