use rocjitsu_isa::{Target, TargetId, TargetIdError};
use rocjitsu_object::{CodeObject, Error, Usage};

use crate::toolchain::*;

fn id(text: &str) -> TargetId {
    text.parse().unwrap()
}

#[test]
fn every_processor_of_llvm_has_its_number_and_modes() {
    let listing = text("llvm-mc-22 -triple=amdgcn -mcpu=help in 2>&1", b"");
    let processors = listing.lines().filter(|line| line.contains("Select the gfx"));
    let names: Vec<_> = processors.map(|line| line.split_whitespace().next().unwrap()).collect();
    assert_eq!(names.len() + ["gfx940", "gfx941"].len(), Target::ALL.len());
    for name in names {
        let file = assemble(&format!("-mcpu={name}"), "");
        assert_eq!(CodeObject::parse(&file).unwrap().target_id().to_string(), name);

        // Clang takes a mode in a target id only where the processor has it.
        let target = Target::from_name(name).unwrap();
        let (modes, others): (Vec<_>, Vec<_>) =
            [(":sramecc+", target.has_sramecc()), (":xnack-", target.has_xnack())]
                .into_iter()
                .partition(|mode| mode.1);
        let full: String = [name].into_iter().chain(modes.iter().map(|mode| mode.0)).collect();
        let clang = "clang-22 --target=amdgcn-amd-amdhsa -nogpulib -c in.s -o out -mcpu";
        let file = run(&format!("{clang}={full}"), &[("in.s", b"")]);
        assert_eq!(CodeObject::parse(&file).unwrap().target_id(), id(&full));
        assert_eq!(id(&full).to_string(), full);
        for (mode, _) in others {
            assert!(
                try_run(&format!("{clang}={name}{mode}"), &[("in.s", b"")]).is_err(),
                "{name}{mode}"
            );
        }
    }
}

#[test]
fn versions_4_to_6_open_and_later_ones_are_named() {
    for version in 4..=6 {
        let flags =
            format!("-mcpu=gfx90a -mattr=+xnack,-sramecc --amdhsa-code-object-version={version}");
        let mut file = assemble(&flags, "");
        let object = CodeObject::parse(&file).unwrap();
        assert_eq!(object.version(), Some(version));
        assert_eq!(object.target_id(), id("gfx90a:sramecc-:xnack+"));
        file[8] = 5;
        assert_eq!(CodeObject::parse(&file).err(), Some(Error::UnsupportedVersion(7)));
    }
}

#[test]
fn ids_parse_as_people_type_them() {
    for text in ["GFX90A:XNACK-:SRAMECC+", " amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-\n"] {
        assert_eq!(id(text).to_string(), "gfx90a:sramecc+:xnack-");
    }
    for (text, error) in [
        ("", TargetIdError::UnknownProcessor),
        ("ééééééééééééé", TargetIdError::UnknownProcessor),
        ("gfx90a:", TargetIdError::UnknownMode),
        ("gfx90a:xnack", TargetIdError::UnknownMode),
        ("gfx1100:xnack-", TargetIdError::UnsupportedMode),
        ("gfx90a:xnack+:xnack-", TargetIdError::RepeatedMode),
    ] {
        assert_eq!(text.parse::<TargetId>(), Err(error), "{text}");
    }
}

#[test]
fn code_runs_on_its_processor_or_family_unless_a_mode_conflicts() {
    for (code, gpu, runs) in [
        ("gfx90a", "gfx90a:sramecc+:xnack-", true),
        ("gfx90a:xnack-", "gfx90a:sramecc+:xnack-", true),
        ("gfx90a:xnack+", "gfx90a:sramecc+:xnack-", false),
        ("gfx90a:sramecc-", "gfx90a:sramecc+:xnack-", false),
        ("gfx906:xnack-", "gfx906", true),
        ("gfx942", "gfx950", false),
        ("gfx9-4-generic", "gfx950", true),
        ("gfx9-generic", "gfx906:sramecc+", true),
        ("gfx9-generic", "gfx908", false),
        ("gfx11-generic", "gfx1151", true),
        ("gfx12-generic", "gfx1250", false),
        ("gfx1100", "gfx11-generic", false),
    ] {
        assert_eq!(id(code).runs_on(id(gpu)), runs, "{code} on {gpu}");
    }
}

#[test]
fn occupancy_is_what_the_compiler_reports() {
    let mut source = String::new();
    let shapes = [
        (1, 1, 0, 256),
        (24, 1, 0, 64),
        (70, 1, 0, 256),
        (100, 1, 0, 128),
        (170, 1, 0, 64),
        (255, 1, 0, 256),
        (1, 84, 0, 256),
        (1, 99, 0, 64),
        (1, 1, 10240, 64),
        (1, 1, 20480, 256),
        (1, 1, 30720, 1024),
        (1, 1, 0, 128),
        (1, 1, 0, 768),
    ];
    for (index, (vgpr, sgpr, lds, size)) in shapes.into_iter().enumerate() {
        let tile = format!("volatile local char tile[{lds}]; tile[i] = 0;");
        source += &format!(
            r#"kernel __attribute__((reqd_work_group_size({size}, 1, 1))) void k{index}(int i) {{
                __asm volatile("" ::: "v{vgpr}", "s{sgpr}"); {} }}"#,
            if lds == 0 { "" } else { &tile }
        );
    }
    let mut wrong = Vec::new();
    for cpu in [
        "gfx803",
        "gfx906",
        "gfx908",
        "gfx90a",
        "gfx950",
        "gfx1010",
        "gfx1030",
        "gfx1100",
        "gfx1100 -mwavefrontsize64",
        "gfx1102 -mcumode",
        "gfx1201",
        "gfx1250",
    ] {
        let listing = String::from_utf8(opencl(&format!("-S -mcpu={cpu}"), &source)).unwrap();
        let expected: Vec<u32> = listing
            .lines()
            .filter_map(|line| line.strip_prefix("; Occupancy: ")?.parse().ok())
            .collect();
        let file = opencl(&format!("-c -mcpu={cpu}"), &source);
        let object = CodeObject::parse(&file).unwrap();
        let usages = object.kernel_metadata().map(|kernel| kernel.unwrap().usage());
        let found: Vec<_> = usages.map(|usage| usage.occupancy(object.target())).collect();
        assert_eq!(found.len(), shapes.len());
        if found != expected {
            wrong.push(format!("{cpu}: {found:?}, not {expected:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_kernel_with_too_much_lds_has_no_occupancy() {
    let usage = Usage {
        wave_size: 64,
        vgprs: 4,
        sgprs: 8,
        lds_bytes: 65537,
        workgroup_size: 256,
        wgp_mode: false,
    };
    assert_eq!([Target::Gfx942, Target::Gfx950].map(|target| usage.occupancy(target)), [0, 2]);
}
