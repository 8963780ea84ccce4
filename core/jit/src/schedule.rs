//! Which nodes to emit, and in what order.
//!
//! Nodes form groups. A group's uniform nodes come first, and then its others for one chunk after
//! another, so that a value which lives within a group takes one register and not four.

use core::ops::Range;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table};

use crate::graph::node::Op;
use crate::graph::{Graph, MAX_NODES};

/// A group ends at the first step after this many nodes. The CPU must see several chunks at once
/// to overlap them.
const GROUP_NODES: u16 = 12;

/// A node's place in the order. The first is 1.
pub type Position = u16;
/// Later than any.
const END: Position = Position::MAX;

/// How long the register file needs a write, or what it held at first.
#[derive(Clone, Copy, Default)]
pub struct Need {
    /// The last guard whose exit needs it.
    pub until: Id,
    /// It is needed after the graph, too.
    pub is_final: bool,
}

/// What is known of a node beside what it computes.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub need: Need,
    /// A guard has checked this truth.
    pub holds: bool,
    pub is_live: bool,
    /// It is a row that a loop keeps in registers.
    pub is_carried: bool,
    pub position: Position,
    /// The position where its group starts.
    pub group: Position,
    /// Where its value is needed for the last time, or 0.
    pub last_use: Position,
    pub first_user: Id,
    /// For each input, the next node that uses it, or 0.
    pub next_users: [Id; 4],
}

pub struct Schedule<'w> {
    pub plans: Table<'w, Plan, u16>,
    pub order: Table<'w, Id, u16>,
}

impl<'w> Schedule<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            plans: Table::carve(storage, MAX_NODES)?,
            order: Table::carve(storage, MAX_NODES)?,
        })
    }

    /// The plan of a node, while the graph still grows.
    pub fn plan(&mut self, id: Id) -> &mut Plan {
        while self.plans.count() <= id && self.plans.push(Plan::default()).is_some() {}
        &mut self.plans[id]
    }

    /// Says that a loop's `last` value of a row is the `first` of its next round.
    pub fn carry(&mut self, first: Id, last: Id) {
        self.plan(first).is_carried = true;
        let plan = self.plan(last);
        plan.is_live = true;
        plan.last_use = END;
    }

    pub fn arrange(&mut self, graph: &Graph) {
        self.plan(graph.len());
        self.find_live(graph);
        self.order.reset(1);
        let mut start = 1;
        let mut size = 0;
        let mut has_effect = false;
        for id in 1..graph.len() {
            let node = &graph[id];
            let awaits = |&input: &Id| input >= start && graph[input].is_reduction();
            let ends_group = match node.op {
                _ if size >= GROUP_NODES && graph[id - 1].op == Op::PutRow => true,
                _ if !self.plans[id].is_live => false,
                Op::Fence => true,
                Op::Guard(_) | Op::Safepoint if has_effect => true,
                _ => node.inputs.iter().any(awaits),
            };
            if ends_group {
                self.add_group(graph, start..id);
                start = id;
                size = 0;
                has_effect = false;
            }
            if self.plans[id].is_live && node.runs_per_chunk() {
                size += 1;
                has_effect |= matches!(node.op, Op::PutRow | Op::Store(_));
            }
        }
        self.add_group(graph, start..graph.len());
        self.find_uses(graph);
    }

    fn find_live(&mut self, graph: &Graph) {
        for id in (1..graph.len()).rev() {
            let plan = &mut self.plans[id];
            plan.is_live |= match graph[id].op {
                Op::PutWord | Op::PutRow => plan.need.is_final || plan.need.until > id,
                op => matches!(op, Op::Guard(_) | Op::Safepoint | Op::Store(_) | Op::Fence),
            };
            if plan.is_live {
                graph[id].inputs.iter().for_each(|&input| self.plans[input].is_live = true);
            }
        }
    }

    fn add_group(&mut self, graph: &Graph, ids: Range<Id>) {
        let group = self.order.count();
        for per_chunk in [false, true] {
            for id in ids.clone() {
                let plan = &mut self.plans[id];
                if plan.is_live && graph[id].runs_per_chunk() == per_chunk {
                    plan.position = self.order.count();
                    plan.group = group;
                    self.order.push(id);
                }
            }
        }
    }

    fn find_uses(&mut self, graph: &Graph) {
        for position in (1..self.order.count()).rev() {
            let id = self.order[position];
            let node = &graph[id];
            let need = self.plans[id].need;
            self.plans[id].next_users = node.inputs.map(|input| self.plans[input].first_user);
            // A write that only exits need is left to them, so its value has to last.
            let is_deferred = node.op == Op::PutRow && !need.is_final;
            let last_use = if is_deferred { self.plans[need.until].position } else { position };
            for input in node.inputs.into_iter().filter(|&input| input != 0) {
                let plan = &mut self.plans[input];
                (plan.first_user, plan.last_use) = (id, plan.last_use.max(last_use));
            }
        }
    }

    /// Makes a carried row live for as long as exits need it, once the nodes are arranged.
    pub fn extend(&mut self, id: Id) {
        let guard = self.plans[id].need.until;
        self.plans[id].last_use = self.plans[id].last_use.max(self.plans[guard].position);
    }
}
