//! When each node of a block is computed, and where vectors wait in between.
//!
//! A block runs in *stages*. Each has scalar code with the guards, then calls, and then a loop that
//! computes vectors a chunk at a time. So a vector that is used within one loop takes one register,
//! however wide the wave is. Another stage begins only where something needs all chunks of a vector.
//! Guards come as early as they can, and everything else as late.

use rocjitsu_semantics::lanes::{Id, Primitive};
use rocjitsu_semantics::registers::Row;
use rocjitsu_slots::{Storage, Table};

use crate::ir::{BLOCK_NODES, Block, Chunks, Class, Nodes, Op, Order, Patterns, Words};
use crate::live::MAX_REGISTERS;
use crate::runner::ARRAYS;

/// Three times a stage, plus the [`Part`].
pub type Time = u16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Guards = 0,
    Calls = 1,
    Loop = 2,
}

pub fn is_loop(time: Time) -> bool {
    time % 3 == Part::Loop as Time
}

impl Part {
    fn at_or_after(self, time: Time) -> Time {
        time + (self as Time + 3 - time % 3) % 3
    }

    fn at_or_before(self, time: Time) -> Time {
        self.at_or_after(time.saturating_sub(2))
    }
}

/// Where all chunks of a vector are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Home {
    #[default]
    None,
    /// In the file, at this offset.
    Row(u32),
    /// In the frame's array with this number. 64-bit lanes have the next one too.
    Array(u16),
}

/// What is known of a node beside what it computes.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub time: Time,
    /// The time of its last user.
    pub last_time: Time,
    /// Where in the order a scalar is needed for the last time.
    pub last_use: u16,
    pub uses: u16,
    pub home: Home,
    /// It has no place in the order: whatever uses it makes it.
    pub is_implied: bool,
    /// Something needs all its chunks in memory.
    is_spread: bool,
    /// It is a permutation that keeps each word in its chunk.
    pub is_local: bool,
    /// It is used as more than a condition.
    is_number: bool,
    /// For a row, its put. For a put, the row that it replaces.
    pub counterpart: Id,
    /// The first of the puts of its value, or for a put the next.
    next_put: Id,
    position: u16,
}

pub struct Schedule<'w> {
    pub plans: Table<'w, Plan, Id>,
    pub order: Table<'w, Id, u16>,
    /// For each time, a place in the order.
    starts: Table<'w, u16, Time>,
    /// The node that reads each register's row.
    rows: Table<'w, Id, u16>,
    arrays: u16,
    /// The frame has had no room.
    pub is_full: bool,
}

fn register_at(offset: u64) -> u16 {
    ((offset as usize).saturating_sub(Row::register(0).offset()) / size_of::<Words>()) as u16
}

impl<'w> Schedule<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            plans: Table::carve(storage, BLOCK_NODES)?,
            order: Table::carve(storage, BLOCK_NODES)?,
            starts: Table::carve(storage, 3 * BLOCK_NODES + 16)?,
            rows: Table::carve(storage, MAX_REGISTERS.into())?,
            arrays: 0,
            is_full: false,
        })
    }

    pub fn arrange(&mut self, block: &Block, nodes: Nodes, patterns: &Patterns, chunks: Chunks) {
        self.plans.reset(nodes.ids().end);
        self.arrays = 0;
        self.find_uses(block, nodes, patterns, chunks);
        let (commit, last_loop) = self.find_earliest(nodes);
        let end = self.find_latest(block, nodes, last_loop);
        self.find_homes(nodes, commit);
        self.sort(nodes, end);
        self.find_last_uses(block, nodes);
    }

    /// Whether a node needs all chunks of its first input at once.
    fn reads_spread(&self, nodes: Nodes, id: Id) -> bool {
        let node = &nodes[id];
        nodes[node.inputs[0]].class == Class::Vector
            && match node.op {
                Op::Permute => !self.plans[id].is_local,
                op => matches!(op, Op::List | Op::ReadLane),
            }
    }

    fn find_uses(&mut self, block: &Block, nodes: Nodes, patterns: &Patterns, chunks: Chunks) {
        if self.rows.is_empty() {
            self.rows.reset(MAX_REGISTERS);
        }
        self.plans[block.span].is_number = true;
        for id in nodes.ids() {
            let node = &nodes[id];
            let [first, second, _] = node.inputs;
            match node.op {
                Op::Row => self.rows[register_at(node.bits)] = id,
                Op::PutRow { .. } => {
                    // The table may be of an earlier block.
                    let old = self.rows[register_at(node.bits)];
                    if old < id && nodes[old].op == Op::Row && nodes[old].bits == node.bits {
                        self.plans[old].counterpart = id;
                        self.plans[id].counterpart = old;
                    }
                }
                Op::Permute if nodes[second].op == Op::Shaped => {
                    let base = nodes.constant(nodes[second].inputs[0]);
                    let lanes = patterns[nodes[second].pattern()].words.iter().take(chunks.lanes);
                    let stays = |base: u64| {
                        lanes
                            .zip(0..)
                            .all(|(&from, to)| (base + u64::from(from)) ^ to < chunks.width as u64)
                    };
                    self.plans[id].is_local = base.is_some_and(stays);
                }
                _ => {}
            }
            if matches!(node.op, Op::Put(_) | Op::PutRow { .. }) {
                self.plans[id].next_put = core::mem::replace(&mut self.plans[first].next_put, id);
            }
            self.plans[first].is_spread |= self.reads_spread(nodes, id);
            let takes_condition = matches!(node.op, Op::Guard | Op::Apply(Primitive::Select));
            for (index, input) in node.inputs.into_iter().enumerate() {
                let plan = &mut self.plans[input];
                plan.uses = plan.uses.saturating_add(1);
                plan.is_number |= index != 0 || !takes_condition;
            }
        }
        for id in nodes.ids() {
            let node = &nodes[id];
            let plan = &mut self.plans[id];
            plan.is_implied = match node.op {
                Op::Constant | Op::Get(_) | Op::Address(_) | Op::List | Op::Output | Op::Unpack => {
                    true
                }
                Op::Shaped => !plan.is_spread || nodes.constant(node.inputs[0]).is_some(),
                Op::Row | Op::Fill => true,
                Op::Compare(order, _) => {
                    node.class == Class::Scalar && order != Order::Float && !plan.is_number
                }
                _ => false,
            };
        }
        // A row that is needed whole while it is being replaced, or after that, is copied first.
        for id in nodes.ids() {
            let [first, second, _] = nodes[id].inputs;
            let needed = match nodes[id].op {
                Op::Permute if !self.plans[id].is_local => {
                    Some(first).into_iter().chain(nodes.members(0))
                }
                Op::Store { .. } => None.into_iter().chain(nodes.members(second)),
                Op::Effect => None.into_iter().chain(nodes.members(first)),
                _ => continue,
            };
            for row in needed.filter(|&it| nodes[it].op == Op::Row) {
                self.plans[row].is_implied = self.plans[row].counterpart == 0;
            }
        }
    }

    /// The part that a node has to be in, if it has to be in one.
    fn part(&self, nodes: Nodes, id: Id) -> Option<Part> {
        match nodes[id].op {
            _ if self.plans[id].is_implied => None,
            Op::Guard | Op::ReadLane | Op::Prefetch => Some(Part::Guards),
            Op::Call { .. } | Op::Effect => Some(Part::Calls),
            Op::Pack => Some(Part::Loop),
            _ => (nodes[id].class != Class::Scalar).then_some(Part::Loop),
        }
    }

    /// How much earlier than a node one of its inputs has to be, at least.
    fn lead(&self, nodes: Nodes, id: Id, index: usize) -> Time {
        let input = nodes[id].inputs[index % 3];
        let is_computed = self.part(nodes, input) == Some(Part::Loop);
        let is_whole = nodes[input].op == Op::Pack || (index == 0 && self.reads_spread(nodes, id));
        (is_computed && is_whole).into()
    }

    /// Gives the time of the last guard, and that of the loop that writes the rows.
    fn find_earliest(&mut self, nodes: Nodes) -> (Time, Time) {
        let mut commit = 0;
        let mut last = 0;
        for id in nodes.ids() {
            let node = &nodes[id];
            let ready =
                |index: usize| self.plans[node.inputs[index]].time + self.lead(nodes, id, index);
            let time = ready(0).max(ready(1)).max(ready(2));
            let part = self.part(nodes, id);
            let time = part.map_or(time, |part| part.at_or_after(time));
            self.plans[id].time = time;
            match node.op {
                Op::Guard => commit = commit.max(time),
                Op::Store { .. } | Op::Effect => {}
                _ if part.is_some() => last = last.max(time),
                _ => {}
            }
        }
        (commit, Part::Loop.at_or_after(last.max(commit)))
    }

    /// Gives the time of the block's end.
    fn find_latest(&mut self, block: &Block, nodes: Nodes, last_loop: Time) -> Time {
        let mut end = last_loop + 1;
        for id in nodes.ids() {
            self.plans[id].time = match nodes[id].op {
                Op::Guard | Op::ReadLane | Op::Prefetch => continue,
                Op::Store { .. } | Op::Effect => {
                    end = self.part(nodes, id).map_or(end, |part| part.at_or_after(end)) + 1;
                    end - 1
                }
                Op::Put(_) | Op::Spend | Op::Read | Op::Fuel => last_loop + 1,
                _ if self.part(nodes, id).is_some() => last_loop,
                _ => Time::MAX,
            };
        }
        end = Part::Guards.at_or_after(end);
        for (id, time) in [(block.condition, end), (block.span, Part::Calls as Time)] {
            self.plans[id].time = self.plans[id].time.min(time);
        }
        for id in nodes.ids().rev() {
            let Plan { time, last_time, is_implied, .. } = self.plans[id];
            let time = match self.part(nodes, id) {
                Some(part) => part.at_or_before(time),
                None => time - Time::from(!is_implied && is_loop(time)),
            };
            self.plans[id].time = time;
            for (index, input) in nodes[id].inputs.into_iter().enumerate() {
                let bound = time.saturating_sub(self.lead(nodes, id, index));
                let plan = &mut self.plans[input];
                plan.time = plan.time.min(bound);
                plan.last_time = plan.last_time.max(if is_implied { last_time } else { time });
            }
        }
        end
    }

    fn puts_of(&self, id: Id) -> impl Iterator<Item = Id> {
        let first = self.plans[id].next_put;
        core::iter::successors(Some(first), |&put| Some(self.plans[put].next_put))
            .take_while(|&put| put != 0)
    }

    fn find_homes(&mut self, nodes: Nodes, commit: Time) {
        let mut call_time = 0;
        for id in nodes.ids() {
            let node = &nodes[id];
            let Plan { time, last_time, is_implied, .. } = self.plans[id];
            let time = match node.op {
                Op::Call { .. } => {
                    call_time = time;
                    continue;
                }
                Op::Output => call_time,
                Op::Row if is_implied => {
                    self.plans[id].home = Home::Row(node.bits as u32);
                    continue;
                }
                _ if is_implied || node.class == Class::Scalar || last_time <= time => continue,
                _ => time,
            };
            // Its row is as good as any array, if nothing needs what is there.
            let is_ready = |&put: &Id| {
                let Plan { is_implied, time: copied, last_time, .. } =
                    self.plans[self.plans[put].counterpart];
                let needed = if is_implied { last_time } else { copied };
                (time > commit || nodes[put].op == Op::PutRow { is_free: true })
                    && (self.plans[put].counterpart == 0
                        || needed < time + Time::from(is_loop(time)))
            };
            let put = self.puts_of(id).find(is_ready);
            self.plans[id].home = match put {
                Some(put) => {
                    self.plans[put].time = time;
                    self.plans[put].is_implied = node.op == Op::Output;
                    Home::Row(nodes[put].bits as u32)
                }
                None => {
                    let first = self.arrays;
                    self.arrays += 1 + u16::from(node.wide);
                    self.is_full |= usize::from(self.arrays) > ARRAYS;
                    Home::Array(first)
                }
            };
        }
    }

    /// Whether a put can come just after the node of its value.
    fn follows_value(&self, nodes: Nodes, put: Id) -> bool {
        let value = &self.plans[nodes[put].inputs[0]];
        matches!(nodes[put].op, Op::Put(_) | Op::PutRow { .. })
            && !value.is_implied
            && value.time == self.plans[put].time
    }

    fn sort(&mut self, nodes: Nodes, end: Time) {
        self.starts.reset(end + 2);
        for id in nodes.ids() {
            let Plan { time, is_implied, .. } = self.plans[id];
            if !is_implied {
                self.starts[time + 1] += 1;
            }
        }
        (0..=end).for_each(|time| self.starts[time + 1] += self.starts[time]);
        self.order.reset(self.starts[end + 1]);
        for id in nodes.ids() {
            if self.plans[id].is_implied || self.follows_value(nodes, id) {
                continue;
            }
            self.append(id);
            let mut put = if nodes[id].is_root() && nodes[id].op != Op::Effect {
                0
            } else {
                self.plans[id].next_put
            };
            while put != 0 {
                if self.follows_value(nodes, put) {
                    self.append(put);
                }
                put = self.plans[put].next_put;
            }
        }
    }

    fn append(&mut self, id: Id) {
        let plan = &mut self.plans[id];
        plan.position = self.starts[plan.time];
        self.starts[plan.time] += 1;
        self.order[plan.position] = id;
    }

    /// Whether the block has one loop over the chunks, and nothing else that uses vector registers
    /// beyond the first three.
    pub fn is_one_loop(&self, nodes: Nodes) -> bool {
        let mut times = self.order.iter().map(|&id| self.plans[id].time).filter(|&it| is_loop(it));
        times.next().is_some_and(|first| times.all(|time| time == first))
            && !self.order.iter().any(|&id| matches!(nodes[id].op, Op::Call { .. } | Op::Effect))
    }

    /// The place in the order after the nodes of a time.
    pub fn end_of(&self, time: Time) -> u16 {
        self.starts[time]
    }

    fn find_last_uses(&mut self, block: &Block, nodes: Nodes) {
        let last_loop = self.order.iter().rposition(|&id| is_loop(self.plans[id].time));
        self.plans[block.span].last_use = last_loop.unwrap_or(0) as u16;
        self.plans[block.condition].last_use = self.order.count();
        for id in nodes.ids().rev() {
            let plan = self.plans[id];
            let until = match plan {
                Plan { is_implied: true, .. } => plan.last_use,
                Plan { time, .. } if is_loop(time) => self.end_of(time) - 1,
                _ => plan.position,
            };
            self.plans[id].last_use = plan.last_use.max(until);
            for input in nodes[id].inputs {
                self.plans[input].last_use = self.plans[input].last_use.max(until);
            }
        }
    }
}
