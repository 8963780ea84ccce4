//! `ROCR_VISIBLE_DEVICES`

use std::env;

use rocjitsu_machine::identity::Identity;

/// A GPU's name in that variable, and its UUID attribute.
pub fn uuid(gpu: usize) -> String {
    format!("GPU-{:016x}", Identity::of(gpu).unique_id)
}

/// The GPU that an entry names, by its index or by a start of its UUID that no other has.
fn named(entry: &str, count: usize) -> Option<usize> {
    let has_start = |&gpu: &usize| uuid(gpu).to_uppercase().starts_with(entry);
    match Vec::from_iter((0..count).filter(has_start))[..] {
        [gpu] if entry.len() > "GPU-".len() => Some(gpu),
        _ => entry.parse().ok().filter(|&gpu| gpu < count),
    }
}

/// Those of so many GPUs that the program sees, in its order. The first entry that names no new GPU
/// ends the list.
pub fn visible_gpus(count: usize) -> Vec<usize> {
    let Some(list) = env::var_os("ROCR_VISIBLE_DEVICES") else { return (0..count).collect() };
    let mut gpus = Vec::new();
    for entry in list.to_string_lossy().to_uppercase().split(',') {
        match named(entry.trim(), count).filter(|gpu| !gpus.contains(gpu)) {
            Some(gpu) => gpus.push(gpu),
            None => break,
        }
    }
    gpus
}
