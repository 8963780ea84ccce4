//! When to compile.
//!
//! A kernel runs up a *debt* of interpreted instructions, and is compiled once that has cost about as
//! much as compiling will. Half of what the rest of its grid is likely to add counts already.
//! Compiled instructions pay a little of it off, so a rare wrong guess is
//! put up with. A frequent one has the kernel compiled again, without the guesses that were to blame.
//!
//! A kernel that is too large for one region is compiled piece by piece. What it runs outside its
//! regions is its *backlog*, which pays for new pieces where the blocks are hot.

use rocjitsu_jit::Guess;
use rocjitsu_semantics::BackendKind;
use rocjitsu_slots::{Storage, Table};

use super::graph::MAX_SITES;

/// Compiling an instruction costs about as much as interpreting it this many times.
const COST: u64 = 250;
/// And a region as much as interpreting so many instructions, beside that.
const FIXED_COST: u64 = 4000;
/// What leaving compiled code and coming back costs.
pub const EXIT_COST: u64 = 32;
/// So many compiled instructions pay for one that is interpreted.
const REPAYMENT: u64 = 512;
/// A block has to have begun this often for the code around it to be compiled.
const HOT: u8 = 16;
/// The rest of a grid counts for no more than so many times the part that has run.
const FARTHEST_OUTLOOK: u64 = 15;

const ACCOUNTS: u32 = 1024;
const BLAMES: u32 = 512;

/// What runs a worker's waves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// The interpreter, and the compiler for code that has run a few hundred times.
    #[default]
    Auto,
    /// The interpreter alone.
    Interpreter,
    /// The compiler, from the first instruction.
    Jit,
}

impl Engine {
    /// Whether it compiles for a back end. The portable one only evaluates what has been compiled,
    /// which is slower than interpreting.
    pub fn compiles_for(self, backend: BackendKind) -> bool {
        self == Self::Jit || (self == Self::Auto && backend != BackendKind::Portable)
    }
}

/// How a kernel has fared on one worker.
#[derive(Clone, Copy, Default)]
pub struct Account {
    /// The generation of the decoded code, and the kernel's version there.
    kernel: (u64, u32),
    /// In parts of an instruction: [`REPAYMENT`] make one.
    debt: u64,
    backlog: u64,
    /// How many different instructions have been interpreted, or a few more.
    size: u64,
    /// How often it has been compiled in vain, or again.
    setbacks: u8,
    /// The blames that are of the present debt have this number.
    period: u32,
}

/// What one guess has cost.
#[derive(Clone, Copy, Default)]
struct Blame {
    guess: Option<(u64, Guess)>,
    period: u32,
    instructions: u64,
}

pub struct Policy<'w> {
    accounts: Table<'w, Account>,
    blames: Table<'w, Blame>,
    /// The running kernel's.
    account: Account,
    last_period: u32,
    /// The running dispatch's serial number, its first workgroup here, and the debt before it.
    dispatch: u64,
    first_workgroup: u64,
    earlier_debt: u64,
    /// How many times its debt so far it is likely to add.
    outlook: u64,
    pub is_eager: bool,
}

impl<'w> Policy<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            accounts: Table::carve(storage, ACCOUNTS as usize)?,
            blames: Table::carve(storage, BLAMES as usize)?,
            account: Account::default(),
            last_period: 0,
            dispatch: 0,
            first_workgroup: 0,
            earlier_debt: 0,
            outlook: 0,
            is_eager: false,
        })
    }

    /// Makes a kernel the running one.
    #[inline(always)]
    pub fn switch(&mut self, kernel: (u64, u32)) {
        if self.account.kernel == kernel {
            return;
        }
        let [old, new] = [self.account.kernel.1, kernel.1].map(|version| version % ACCOUNTS);
        while self.accounts.count() <= old.max(new)
            && self.accounts.push(Account::default()).is_some()
        {}
        self.accounts[old] = self.account;
        self.account = self.accounts[new];
        if self.account.kernel != kernel {
            self.account = Account { kernel, ..Account::default() };
        }
    }

    /// Whether code needs a region beside those that the kernel has. `compiled` is the size of the one around it.
    #[inline(always)]
    fn is_new_piece(&self, compiled: Option<u32>) -> bool {
        compiled.is_none() && self.account.size > MAX_SITES as u64 && !self.is_eager
    }

    /// Counts instructions that have been interpreted, of which some may have been for the first time.
    #[inline(always)]
    pub fn borrow(&mut self, instructions: u64, new: u64, compiled: Option<u32>) {
        self.account.size += new;
        if self.is_new_piece(compiled) {
            self.account.backlog += instructions;
            return;
        }
        if self.account.debt == 0 {
            self.last_period = self.last_period.wrapping_add(1);
            self.account.period = self.last_period;
        }
        self.account.debt += REPAYMENT * instructions;
    }

    /// Counts instructions that have run compiled.
    #[inline(always)]
    pub fn repay(&mut self, instructions: u64) {
        self.account.debt = self.account.debt.saturating_sub(instructions);
    }

    /// Puts instructions that have been borrowed down to a guess about the one at `pc`.
    pub fn blame(&mut self, pc: u64, guess: Guess, instructions: u64) {
        if self.blames.is_empty() {
            self.blames.reset(BLAMES);
        }
        let period = self.account.period;
        let blame = &mut self.blames[((pc / 4) as u32).wrapping_add(61 * guess as u32) % BLAMES];
        if (blame.guess, blame.period) != (Some((pc, guess)), period) {
            *blame = Blame { guess: Some((pc, guess)), period, instructions: 0 };
        }
        blame.instructions += instructions;
    }

    /// The guesses that have a fair share in the debt.
    pub fn culprits(&self) -> impl Iterator<Item = (u64, Guess)> {
        let own = self.blames.iter().filter(|it| it.period == self.account.period);
        own.filter(|it| 32 * REPAYMENT * it.instructions >= self.account.debt)
            .filter_map(|it| it.guess)
    }

    /// The debt at which the kernel is compiled. `compiled` is the size of the region that it would replace.
    #[inline(always)]
    fn limit(&self, compiled: Option<u32>) -> u64 {
        let size = self.account.size.max(compiled.unwrap_or(0).into()).min(MAX_SITES as u64);
        let instructions = match (self.is_eager, compiled) {
            (true, None) if self.account.setbacks == 0 => 0,
            (true, _) => 2 * EXIT_COST + size / 4,
            (false, _) => COST * size + FIXED_COST,
        };
        (REPAYMENT * instructions) << self.doublings()
    }

    /// How often setbacks have doubled the price of compiling.
    #[inline(always)]
    fn doublings(&self) -> u8 {
        (self.account.setbacks / 3).min(20)
    }

    /// Says that a workgroup of a dispatch is about to be interpreted.
    #[inline(always)]
    pub fn look_ahead(&mut self, serial: u64, workgroup: u64, workgroups: u64) {
        if core::mem::replace(&mut self.dispatch, serial) != serial {
            self.first_workgroup = workgroup;
            self.earlier_debt = self.account.debt;
        }
        // Until one has finished, much of the code may not have been seen.
        let to_come = if workgroup == self.first_workgroup { 0 } else { workgroups - workgroup };
        self.outlook = (to_come / workgroup.saturating_mul(2).max(1)).min(FARTHEST_OUTLOOK);
    }

    /// Whether so many eighths of the cost of compiling have been spent, on code whose block has this heat.
    #[inline(always)]
    fn has_spent(&self, eighths: u64, heat: u8, compiled: Option<u32>) -> bool {
        let Account { debt, backlog, .. } = self.account;
        if self.is_new_piece(compiled) {
            let runs = u64::from(heat).min((backlog >> self.doublings()) / MAX_SITES as u64);
            return 8 * runs * (1 + self.outlook) >= eighths * COST;
        }
        let expected = debt + self.outlook * debt.saturating_sub(self.earlier_debt);
        8 * expected >= eighths * self.limit(compiled)
    }

    /// Whether it is time to look closely at a block that has begun so often.
    #[inline(always)]
    pub fn is_warm(&self, heat: u8, compiled: Option<u32>) -> bool {
        self.is_eager || self.has_spent(7, heat, compiled)
    }

    /// Whether it is time to compile the code around it.
    #[inline(always)]
    pub fn is_due(&self, heat: u8, compiled: Option<u32>) -> bool {
        (self.is_eager || heat >= HOT) && self.has_spent(8, heat, compiled)
    }

    /// Says that the code around a block has been compiled, or that this has been tried.
    pub fn settle(&mut self, compiled: Option<u32>, has_failed: bool) {
        if self.is_new_piece(compiled) {
            let cost = COST * MAX_SITES as u64 / (1 + self.outlook);
            let rest = self.account.backlog.saturating_sub(cost);
            self.account.backlog = if has_failed { 0 } else { rest };
        }
        self.account.debt = 0;
        self.earlier_debt = 0;
        let is_setback = has_failed || compiled.is_some();
        self.account.setbacks = self.account.setbacks.saturating_add(is_setback.into());
    }
}
