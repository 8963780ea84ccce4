//! `ROCR_VISIBLE_DEVICES`

use std::env;

use rocjitsu_machine::identity::UNIQUE_ID;

/// The GPU's name in that variable, and its UUID attribute.
pub fn uuid() -> String {
    format!("GPU-{UNIQUE_ID:016x}")
}

/// The variable lists indices and starts of UUIDs. The first entry that names no GPU ends the list.
pub fn is_gpu_visible() -> bool {
    let Some(list) = env::var_os("ROCR_VISIBLE_DEVICES") else { return true };
    let list = list.to_string_lossy().to_uppercase();
    let first = list.split(',').next().unwrap_or_default().trim();
    first.parse() == Ok(0)
        || (first.len() > "GPU-".len() && uuid().to_uppercase().starts_with(first))
}
