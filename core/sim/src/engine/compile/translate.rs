//! Walking a region's graph, and telling the builder of its blocks.
//!
//! A block begins with the facts that hold along all edges to it. The head of a loop is first given
//! those of its way in. If the way back does not keep them, the loop is built again with fewer.

use rocjitsu_jit::{Builder, Facts, Guess, Link, Mark, Reason, Space, Target};
use rocjitsu_semantics::registers::Word;
use rocjitsu_slots::{Storage, Table};

use super::addresses::SharedWindows;
use super::counting::BlockCounts;
use super::graph::{Graph, MAX_SITES, SiteId, Source};
use super::session::Session;
use super::tallies::Formula;
use crate::engine::decode::{Covered, Step};
use crate::queues::Dispatch;

/// Once its instructions have been translated this often on average, a region's loops get no facts.
const MAX_ROUNDS: usize = 8;

/// An edge to a site that has not been translated yet.
#[derive(Clone, Copy, Default)]
struct Edge {
    link: Link,
    facts: Facts,
    to: SiteId,
    /// The one before it that leads to the same site, or 0.
    earlier: u32,
}

/// How far a site has come.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub formula: Option<Formula>,
    last_edge: u32,
    /// The position of the site whose run of blocks it is part of, once it has been translated.
    run: Option<u16>,
    /// For the head of a loop: its block and that block's facts, the most that it may be given, and
    /// how things stood before it.
    block: Option<(u32, Facts)>,
    bound: Option<Facts>,
    mark: Mark,
    edges: u32,
}

pub struct Tables<'w> {
    edges: Table<'w, Edge>,
    progress: Table<'w, Progress, SiteId>,
    steps: rocjitsu_slots::Slots<'w, Step>,
}

impl<'w> Tables<'w> {
    /// Those of the last region's instructions.
    pub fn formulas(&self) -> impl Iterator<Item = Formula> {
        self.progress.iter().filter_map(|it| it.formula)
    }

    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            edges: Table::carve(storage, 2 * MAX_SITES + 2)?,
            progress: Table::carve(storage, MAX_SITES)?,
            steps: rocjitsu_slots::Slots::carve(storage, rocjitsu_semantics::alu::MAX_STEPS)?,
        })
    }
}

/// The block that is being built.
#[derive(Default)]
pub struct OpenBlock {
    pub number: u32,
    /// Its instructions so far.
    pub retired: u32,
    /// One of them does something.
    pub has_work: bool,
    /// Waves may come to it from the interpreter.
    pub wants_entry: bool,
    pub windows: SharedWindows,
    pub counts: BlockCounts,
}

pub struct Translator<'t, 'w, 's, 'vm, 'a> {
    pub builder: &'t mut Builder<'w>,
    pub graph: &'t Graph<'w>,
    pub source: &'t mut Source<'s, 'vm, 'a>,
    /// The steps of the instruction that is being translated.
    pub steps: &'t mut rocjitsu_slots::Slots<'w, Step>,
    pub block: OpenBlock,
    pub covered: Covered,
    edges: &'t mut Table<'w, Edge>,
    pub progress: &'t mut Table<'w, Progress, SiteId>,
    /// The tally of the first site in the order, if the region is counted.
    pub first_tally: Option<u32>,
    position: u16,
    /// The site that waves are launched at.
    launched: SiteId,
    /// The earliest head whose facts have turned out not to hold.
    disproved: Option<SiteId>,
    translated: usize,
}

impl<'t, 'w, 's, 'vm, 'a> Translator<'t, 'w, 's, 'vm, 'a> {
    pub fn new(
        builder: &'t mut Builder<'w>,
        graph: &'t Graph<'w>,
        source: &'t mut Source<'s, 'vm, 'a>,
        Tables { edges, progress, steps }: &'t mut Tables<'w>,
    ) -> Self {
        edges.reset(1);
        progress.reset(graph.sites.count());
        Self {
            builder,
            graph,
            source,
            steps,
            block: OpenBlock::default(),
            covered: Covered::default(),
            edges,
            progress,
            position: 0,
            launched: 0,
            first_tally: None,
            disproved: None,
            translated: 0,
        }
    }

    /// Lets waves be launched at a site with these facts. Gives the exit that they resume from.
    pub fn launch(&mut self, id: SiteId, facts: Facts, dispatch: &Dispatch) -> u32 {
        let site = &self.graph.sites[id];
        let exit = self.builder.exit(site.pc, Reason::Leave(0), facts);
        let block = self.builder.begin_block(site.pc, facts, &self.graph.live[id]);
        // A pair is slow to load just after a store of half of it, such as an id.
        let apart = dispatch.user_sgpr_count() & !1..Word::M0.0;
        // Under a debugger a wave has all its registers from the start.
        if !self.source.is_debugged {
            self.builder.copy_live_words(Space::Session, Session::FIRST_FILE_OFFSET, apart);
        }
        self.builder.end_block(None, 0);
        self.builder.link(Link::Resume(exit), Target::Block(block), site.note.holds.bits());
        self.add_edge(Link::Taken(block), facts, id);
        self.launched = id;
        exit
    }

    pub fn translate(&mut self) {
        while let Some(&id) = self.graph.order.get(usize::from(self.position)) {
            if self.progress[id].run.is_none() && self.begin_at(id) {
                self.covered = Covered::new(self.source.is_debugged);
                let mut next = Some(id);
                while let Some(id) = next.filter(|_| !self.builder.is_full()) {
                    self.progress[id].run = Some(self.position);
                    self.translated += 1;
                    next = self.instruction(id);
                }
            }
            match self.disproved.take() {
                _ if self.builder.is_full() => return,
                Some(head) => self.rewind(head),
                None => self.position += 1,
            }
        }
    }

    /// What holds for any wave that the interpreter brings to a site.
    fn least_facts(&mut self, id: SiteId) -> Facts {
        self.builder.first_facts(&[(Word::MODE, self.graph.sites[id].note.mode.into_bits())], &[])
    }

    fn edges_to(&self, id: SiteId) -> impl FnMut(&Table<Edge>) -> Option<(u32, Edge)> + use<> {
        let mut next = self.progress[id].last_edge;
        move |edges| {
            let number = next;
            next = edges[number].earlier;
            (number != 0).then(|| (number, edges[number]))
        }
    }

    /// Begins a block at a site, unless nothing leads there.
    fn begin_at(&mut self, id: SiteId) -> bool {
        let site = &self.graph.sites[id];
        let live = &self.graph.live[id];
        let progress = &mut self.progress[id];
        progress.mark = self.builder.mark();
        progress.edges = self.edges.count();
        progress.block = None;
        let mut facts = progress.bound;
        if site.is_root && !self.is_launched(id) {
            facts = Some(self.least_facts(id));
        }
        let mut edges = self.edges_to(id);
        while let Some((_, edge)) = edges(self.edges) {
            facts = Some(self.builder.meet(facts.unwrap_or(edge.facts), edge.facts, live, false));
        }
        let Some(facts) = facts else { return false };
        let facts = if self.progress[id].last_edge == 0 {
            self.builder.meet(facts, facts, live, false)
        } else {
            facts
        };

        // The blocks that adapt come first, so that the site's own has a number that is known.
        let label = site.note.holds.bits();
        let first_adapter = self.builder.next_block();
        let mut edges = self.edges_to(id);
        while let Some((_, edge)) = edges(self.edges) {
            self.builder.adapt(edge.facts, facts, live);
        }
        let own = self.builder.next_block();
        let mut adapter = first_adapter;
        let mut edges = self.edges_to(id);
        while let Some((_, edge)) = edges(self.edges) {
            let mut link = edge.link;
            if self.builder.needs_adapting(edge.facts, facts, live) {
                self.builder.link(link, Target::Block(adapter), label);
                link = Link::Taken(adapter);
                adapter += 1;
            }
            self.builder.link(link, Target::Block(own), label);
        }
        self.begin_block(id, facts, true);
        if site.is_head {
            self.progress[id].block = Some((own, facts));
            self.builder.safepoint(label);
        }
        true
    }

    /// Whether a root's waves all come by the way that [`Self::launch`] has made.
    fn is_launched(&self, id: SiteId) -> bool {
        id == self.launched && !self.graph.sites[id].note.wrong.contains(Guess::Facts)
    }

    pub fn begin_block(&mut self, id: SiteId, facts: Facts, wants_entry: bool) {
        let number = self.builder.begin_block(self.graph.sites[id].pc, facts, &self.graph.live[id]);
        self.block = OpenBlock { number, wants_entry, ..OpenBlock::default() };
    }

    /// The site that an instruction goes on to in the same block, if nothing else leads there.
    pub fn sole_successor(&self, id: SiteId, way: usize) -> Option<SiteId> {
        let next = self.graph.successor(id, way);
        let site = &self.graph.sites[next];
        (next != 0 && site.predecessors == 1 && !site.is_root && !site.is_head).then_some(next)
    }

    /// Has a link, along which these facts hold, go on by one of an instruction's ways.
    pub fn follow(&mut self, link: Link, facts: Facts, id: SiteId, way: usize) {
        let site = &self.graph.sites[id];
        let next = self.graph.successor(id, way);
        if next == 0 {
            let pc = site.ways[way % 2].map_or(0, |it| it.0);
            let from = if way == 0 { 0 } else { site.pc.wrapping_sub(pc) as i32 };
            let exit = self.builder.exit(pc, Reason::Leave(from), facts);
            self.builder.link(link, Target::Exit(exit), 0);
        } else if self.graph.sites[next].position > self.position {
            self.add_edge(link, facts, next);
        } else {
            self.go_back(link, facts, next);
        }
    }

    fn add_edge(&mut self, link: Link, facts: Facts, to: SiteId) {
        let earlier = self.progress[to].last_edge;
        self.progress[to].last_edge =
            self.edges.push(Edge { link, facts, to, earlier }).unwrap_or(earlier);
    }

    fn go_back(&mut self, mut link: Link, facts: Facts, head: SiteId) {
        let site = &self.graph.sites[head];
        let live = &self.graph.live[head];
        let known = self.progress[head].block;
        let bound = self.builder.meet(known.map_or(facts, |it| it.1), facts, live, true);
        if let Some((block, _)) = known.filter(|it| it.1 == bound) {
            let label = site.note.holds.bits();
            if let Some(adapter) = self.builder.adapt(facts, bound, live) {
                self.builder.link(link, Target::Block(adapter), label);
                link = Link::Taken(adapter);
            }
            return self.builder.link(link, Target::Block(block), label);
        }
        let is_exhausted = self.translated > MAX_ROUNDS * (self.graph.order.len() + 256);
        self.progress[head].bound = Some(if is_exhausted { self.least_facts(head) } else { bound });
        let earlier =
            self.disproved.filter(|&other| self.graph.sites[other].position < site.position);
        self.disproved = earlier.or(Some(head));
    }

    /// Forgets all that has been built since the head of a loop.
    fn rewind(&mut self, head: SiteId) {
        let Progress { mark, edges, .. } = self.progress[head];
        self.builder.rewind(mark);
        for number in (edges..self.edges.count()).rev() {
            let Edge { to, earlier, .. } = self.edges[number];
            self.progress[to].last_edge = earlier;
        }
        self.edges.truncate(edges);
        self.position = self.graph.sites[head].position;
        for &id in self.graph.order.iter().skip(self.position.into()) {
            let Progress { run, formula, .. } = &mut self.progress[id];
            *run = run.filter(|&run| run < self.position);
            *formula = formula.filter(|_| run.is_some());
        }
    }
}
