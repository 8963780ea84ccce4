//! The files by which Linux shows GPUs: those of their PCI devices, of DRM and of the compute driver.
//!
//! They are written into a folder that stands for `/`. Links are relative, as in sysfs, so they lead to
//! places in the same folder.

mod metrics;
mod pci;
mod topology;

use std::fmt::Display;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::MachineConfig;
use crate::identity::Identity;

/// Names the folder for the library that shows it to programs.
pub const FOLDER_VARIABLE: &str = "ROCJITSU_SYSTEM_DIR";

/// A folder of the tree, by the path at which programs see it.
struct Folder<'r> {
    root: &'r Path,
    path: PathBuf,
}

impl<'r> Folder<'r> {
    /// Makes the folder at a path from this one.
    fn at(&self, path: impl AsRef<Path>) -> io::Result<Folder<'r>> {
        let folder = Folder { root: self.root, path: self.path.join(path) };
        fs::create_dir_all(folder.place(""))?;
        Ok(folder)
    }

    fn place(&self, name: &str) -> PathBuf {
        self.root.join(self.path.strip_prefix("/").unwrap_or(&self.path)).join(name)
    }

    fn bytes(&self, name: &str, bytes: &[u8], mode: u32) -> io::Result<()> {
        fs::write(self.place(name), bytes)?;
        fs::set_permissions(self.place(name), fs::Permissions::from_mode(mode))
    }

    /// Files of a value each.
    fn values(&self, files: &[(&str, &dyn Display)]) -> io::Result<()> {
        files
            .iter()
            .try_for_each(|(name, value)| self.bytes(name, format!("{value}\n").as_bytes(), 0o444))
    }

    /// A file with a name and a number on each line.
    fn properties(&self, name: &str, lines: &[(&str, u64)]) -> io::Result<()> {
        let lines: Vec<_> = lines.iter().map(|(key, value)| format!("{key} {value}")).collect();
        self.values(&[(name, &lines.join("\n"))])
    }

    /// A link to another folder of sysfs.
    fn link(&self, name: &str, target: &Folder) -> io::Result<()> {
        let up = self.path.components().skip(2).map(|_| "..");
        let down = target.path.iter().skip(2).map(|part| part.to_str().unwrap_or_default());
        symlink(PathBuf::from_iter(up.chain(down)), self.place(name))
    }

    /// Makes this folder a device of a class, with its numbers and its file in `/dev`.
    fn make_device(&self, class: &str, [major, minor]: [u32; 2], file: &str) -> io::Result<()> {
        let numbers = format!("{major}:{minor}");
        let event = format!("MAJOR={major}\nMINOR={minor}\nDEVNAME={file}");
        self.values(&[("dev", &numbers), ("uevent", &event)])?;
        let class = self.at(format!("/sys/class/{class}"))?;
        let (parent, name) = file.rsplit_once('/').unwrap_or(("", file));
        self.link("subsystem", &class)?;
        class.link(name, self)?;
        self.at("/sys/dev/char")?.link(&numbers, self)?;
        self.at(format!("/dev/{parent}"))?.bytes(name, &[], 0o666)
    }
}

/// The numbers of cards or of render nodes, from `first` on, that the real machine does not use.
fn free_minors(kind: &str, first: u32) -> impl Iterator<Item = u32> {
    (first..).filter(move |minor| {
        let is_in = |folder: &&str| Path::new(&format!("{folder}/{kind}{minor}")).exists();
        !["/sys/class/drm", "/dev/dri"].iter().any(is_in)
    })
}

/// Writes the files of a machine's GPUs under `root`.
pub fn write(machine: &MachineConfig, root: &Path) -> io::Result<()> {
    let top = Folder { root, path: "/".into() };
    let module = top.at("/sys/module/amdgpu")?;
    module.values(&[("initstate", &"live"), ("refcnt", &0)])?;
    module.at("parameters")?.values(&[("pcie_p2p", &"Y")])?;
    let driver = pci::write_driver(&module)?;
    let renders: Vec<_> = free_minors("renderD", 128).take(machine.gpus.len()).collect();
    for (gpu, (card, &render)) in free_minors("card", 0).zip(&renders).enumerate() {
        let device = pci::write(&machine.gpus[gpu], Identity::of(gpu), &driver, [card, render])?;
        if let Some(hive) = hive_id(machine, gpu) {
            device.values(&[("xgmi_device_id", &Identity::of(gpu).unique_id)])?;
            device.values(&[("xgmi_physical_id", &gpu)])?;
            device.at("xgmi_hive_info")?.values(&[("xgmi_hive_id", &hive)])?;
        }
    }
    topology::write(machine, &top, &renders)
}

/// What all GPUs of a hive have in common, if this one is in any.
fn hive_id(machine: &MachineConfig, gpu: usize) -> Option<u64> {
    machine.links.hive(gpu).map(|first| Identity::of(first).unique_id.swap_bytes())
}
