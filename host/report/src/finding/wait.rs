//! The words for the findings of `wait`.

use rocjitsu_isa::Verb;

use super::{Description, Evidence, register_name};

pub fn describe(Evidence { found, .. }: Evidence) -> Description {
    let (problem, what, address) = match found.register {
        Some(register) => ("missing-wait", register_name(register), None),
        None => ("missing-lds-wait", format!("LDS at {:#x}", found.address), Some(found.address)),
    };
    let earlier = found.locations.get(1).and_then(|it| it.instruction?.memory());
    let (message, roles) = match earlier.map(|it| it.verb) {
        Some(Verb::Store) => {
            (format!("{what} is written before the wait for the store from it"), ["write", "store"])
        }
        _ => (format!("{what} is used before the wait for its load"), ["use", "load"]),
    };
    Description { problem, message, roles: roles.into(), address, allocation: None }
}
