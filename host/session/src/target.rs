//! The GPU that a user names, or a choice of one for some code.

use rocjitsu_isa::{Setting, Target, TargetId};
use rocjitsu_sim::Preset;

/// The target id for a target's or a product's name. It need not be one that is simulated.
pub fn any_target(text: &str) -> Result<TargetId, String> {
    let text = text.trim();
    let (name, modes) = text.split_at(text.find(':').unwrap_or(text.len()));
    let name = Preset::named(name).map_or(name, |preset| preset.topology.target.name());
    format!("{name}{modes}").parse::<TargetId>().map_err(|error| error.to_string())
}

/// The GPUs that run code built for `id`. Each mode is the code's, or else the hardware's usual.
pub fn able_to_run(id: TargetId) -> impl Iterator<Item = TargetId> {
    let gpus = Preset::targets().map(move |target| {
        let open = TargetId::new(target);
        let settle = |gpu, code, usual| match (gpu, code) {
            (Setting::Unsupported, _) => gpu,
            (_, Setting::On | Setting::Off) => code,
            _ => usual,
        };
        let sramecc = settle(open.sramecc, id.sramecc, Setting::On);
        TargetId { sramecc, xnack: settle(open.xnack, id.xnack, Setting::Off), ..open }
    });
    gpus.filter(move |&gpu| id.runs_on(gpu))
}

/// How good a guess a GPU is, when several would do. Higher is better: the more releases of HIP
/// know a target the better, and XNACK is off unless it has to be on.
pub fn preference(gpu: TargetId) -> impl Ord {
    use Target::*;
    let rank = [Gfx1201, Gfx1100, Gfx1010, Gfx942, Gfx1030, Gfx900, Gfx906, Gfx908, Gfx90a]
        .iter()
        .position(|&t| t == gpu.target);
    (rank, gpu.xnack != Setting::On, gpu.sramecc != Setting::Off)
}
