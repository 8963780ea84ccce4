//! How to run a GPU: on how many threads, and with which engine. Neither changes a result.

use std::num::NonZero;
use std::thread::available_parallelism;

use rocjitsu_sim::Engine;

use crate::Settings;

const THREADS_VARIABLE: &str = "ROCJITSU_THREADS";
const ENGINE_VARIABLE: &str = "ROCJITSU_ENGINE";
/// The most simulator threads.
pub const MAX_THREADS: usize = 1024;
/// The engines, by name.
pub const ENGINES: [(&str, Engine); 3] =
    [("auto", Engine::Auto), ("interpreter", Engine::Interpreter), ("jit", Engine::Jit)];

/// How to run a GPU.
#[derive(Clone, Copy, Debug)]
pub struct Execution {
    /// The most threads to use.
    pub threads: usize,
    /// What runs their waves.
    pub engine: Engine,
}

impl Execution {
    /// What is given, or else what the environment asks for, or else a thread for each core that
    /// the process may use and [`Engine::Auto`].
    pub fn choose(
        threads: Option<usize>,
        engine: Option<Engine>,
        settings: &Settings,
    ) -> Result<Self, String> {
        let cores = || available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
        Ok(Self {
            threads: or_variable(threads, settings, THREADS_VARIABLE, threads_numbered)?
                .unwrap_or_else(cores),
            engine: or_variable(engine, settings, ENGINE_VARIABLE, engine_named)?
                .unwrap_or_default(),
        })
    }

    /// The environment that makes another process choose the same.
    pub fn variables(self) -> [(&'static str, String); 2] {
        let engine = ENGINES.into_iter().find(|it| it.1 == self.engine).map_or("", |it| it.0);
        [(THREADS_VARIABLE, self.threads.to_string()), (ENGINE_VARIABLE, engine.into())]
    }
}

fn or_variable<T>(
    given: Option<T>,
    settings: &Settings,
    name: &str,
    read: fn(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let from_variable =
        || settings.get(name).map(|text| read(&text).map_err(|cause| format!("{name}: {cause}")));
    given.map(Ok).or_else(from_variable).transpose()
}

fn threads_numbered(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
    threads.ok_or(format!("{text:?} is not a number from 1 to {MAX_THREADS}"))
}

/// The engine with a name, in any letter case.
pub fn engine_named(text: &str) -> Result<Engine, String> {
    let engine = ENGINES.into_iter().find(|it| it.0.eq_ignore_ascii_case(text.trim()));
    engine.map(|it| it.1).ok_or(format!("{text:?} is not auto, interpreter or jit"))
}
