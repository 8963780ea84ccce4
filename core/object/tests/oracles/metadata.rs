use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rocjitsu_object::metadata::{Reader, Token};
use rocjitsu_object::{Argument, CodeObject, Error, KernelMetadata};

use crate::toolchain::*;
use rmp::encode;

type Keys = BTreeMap<String, String>;

/// The keys of each kernel and then of its arguments, from `llvm-readelf`'s YAML.
fn expected(file: &[u8]) -> Vec<Vec<Keys>> {
    let mut kernels: Vec<Vec<Keys>> = Vec::new();
    let mut last_key = String::new();
    let yaml = text("llvm-readelf-22 --notes in", file);
    let lines = yaml.lines().skip_while(|line| *line != "amdhsa.kernels:").skip(1);
    for line in lines.take_while(|line| line.starts_with(' ')) {
        if line.starts_with("  - ") {
            kernels.push(vec![Keys::new()]);
        }
        let maps = kernels.last_mut().unwrap();
        let Some((key, value)) = line.split_once(':') else {
            *maps[0].get_mut(&last_key).unwrap() += &line.replace([' ', '-'], "");
            *maps[0].get_mut(&last_key).unwrap() += ",";
            continue;
        };
        if line.starts_with("      - ") {
            maps.push(Keys::new());
        }
        let map = if line.starts_with("      ") { maps.len() - 1 } else { 0 };
        last_key = key.trim_matches([' ', '-', '.']).into();
        maps[map].insert(last_key.clone(), value.trim_matches([' ', '\'']).into());
    }
    for keys in kernels.iter_mut().flatten() {
        // LLVM writes these two flags as integers.
        for flag in ["uniform_work_group_size", "workgroup_processor_mode"] {
            keys.entry(flag.into()).and_modify(|value| *value = (value == "1").to_string());
        }
        drop_absent(keys);
    }
    kernels
}

fn drop_absent(keys: &mut Keys) {
    keys.retain(|_, value| {
        !["", "[]", "0", "false", "unknown", "0,0,", "0,0,0,"].contains(&&**value)
    });
}

macro_rules! keys {
    ($from:ident; $($show:expr => $($field:ident)*;)*) => {{
        let mut keys = Keys::new();
        $($(keys.insert(stringify!($field).into(), $show(&$from.$field));)*)*
        drop_absent(&mut keys);
        keys
    }};
}

fn kernel_keys(kernel: &KernelMetadata<'_>) -> Keys {
    keys! { kernel;
        |text: &[u8]| text.escape_ascii().to_string() => name symbol language vec_type_hint;
        |list: &[u32]| list.iter().map(|number| format!("{number},")).collect() =>
            language_version reqd_workgroup_size workgroup_size_hint;
        ToString::to_string => kernarg_segment_size kernarg_segment_align group_segment_fixed_size
            private_segment_fixed_size wavefront_size sgpr_count vgpr_count agpr_count
            sgpr_spill_count vgpr_spill_count max_flat_workgroup_size uses_dynamic_stack
            workgroup_processor_mode uniform_work_group_size;
    }
}

fn argument_keys(argument: Argument<'_>) -> Keys {
    use rocjitsu_object::metadata::{Access, AddressSpace, ValueKind};
    keys! { argument;
        |text: &[u8]| text.escape_ascii().to_string() => name type_name;
        |kind: &ValueKind| kind.name().into() => value_kind;
        |space: &AddressSpace| space.name().into() => address_space;
        |access: &Access| access.name().into() => access actual_access;
        ToString::to_string => offset size pointee_align is_const is_restrict is_volatile is_pipe;
    }
}

#[test]
fn every_key_is_what_readelf_prints() {
    for flags in [
        "gfx90a -mcode-object-version=4",
        "gfx950 -O0 -mcode-object-version=5",
        "gfx803 -O0",
        "gfx1100 -cl-uniform-work-group-size",
    ] {
        let file = opencl(&format!("-cl-std=CL2.0 -cl-kernel-arg-info -c -mcpu={flags}"), SAMPLE);
        let found = CodeObject::parse(&file).unwrap().described_kernels().map(|described| {
            let (kernel, metadata) = described.unwrap();
            assert_eq!(kernel.name, metadata.name);
            let arguments = metadata.arguments().map(|argument| argument_keys(argument.unwrap()));
            [kernel_keys(&metadata)].into_iter().chain(arguments).collect::<Vec<_>>()
        });
        let found: Vec<_> = found.collect();
        assert_eq!(found.len(), 3);
        let found = found.concat();
        let expected = expected(&file).concat();
        assert_eq!(found.len(), expected.len());
        for (found, expected) in found.iter().zip(&expected) {
            assert_eq!(found, expected, "{flags}");
        }
    }
}

#[test]
fn objects_linked_together_keep_a_note_each() {
    let source = r#"kernel void fourth(int i) { printf("i=%d", i); }"#;
    let other = opencl("-mcpu=gfx90a -c", source);
    let file = run("ld.lld-22 -shared a b -o out", &[("a", &RELOCATABLE), ("b", &other)]);
    let object = CodeObject::parse(&file).unwrap();
    assert_eq!(
        (object.metadata_notes().count(), object.described_kernels().flatten().count()),
        (2, 4)
    );
    let metadata = object.find_metadata(&object.find_kernel(b"fourth").unwrap());
    assert_eq!(metadata.unwrap().unwrap().name, b"fourth");
    assert_eq!(object.printf_formats().collect::<Vec<_>>(), [Ok(&b"1:1:4:i=%d"[..])]);
}

#[test]
fn bad_metadata_ends_the_list_and_leaves_the_kernels() {
    let mut file = SHARED.clone();
    let key = file.windows(11).position(|bytes| bytes == b".sgpr_count").unwrap();
    file[key + 11] = 0xc0;
    let object = CodeObject::parse(&file).unwrap();
    let errors: Vec<_> = object.kernel_metadata().map(Result::err).collect();
    assert_eq!(errors, [Some(Error::InvalidMetadata)]);
    assert_eq!(object.kernels().count(), 3);
}

#[test]
fn deep_nesting_needs_no_stack() {
    let nested = [vec![0x91; 1 << 20], vec![0]].concat();
    assert_eq!(Reader::new(&nested).skip().map(<[u8]>::len), Ok(nested.len()));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn tokens_are_what_rmp_wrote(bits: u64, shift in 0..64u32, size in 0..18u32, extra in 0..2usize) {
        let unsigned = bits >> shift;
        let signed = bits as i64 >> shift;
        let text = "x".repeat((1 << size) - extra);
        let data = text.as_bytes();
        let count = unsigned as u32;
        let mut out = Vec::new();
        encode::write_nil(&mut out).unwrap();
        encode::write_bool(&mut out, extra == 1).unwrap();
        encode::write_uint(&mut out, unsigned).unwrap();
        encode::write_sint(&mut out, signed).unwrap();
        encode::write_i64(&mut out, signed).unwrap();
        encode::write_f32(&mut out, signed as f32).unwrap();
        encode::write_f64(&mut out, signed as f64).unwrap();
        encode::write_str(&mut out, &text).unwrap();
        encode::write_bin(&mut out, data).unwrap();
        encode::write_ext_meta(&mut out, data.len() as u32, 5).unwrap();
        out.extend(data);
        encode::write_array_len(&mut out, count).unwrap();
        encode::write_map_len(&mut out, count).unwrap();

        let integer = u64::try_from(signed).map_or(Token::Negative(signed), Token::Unsigned);
        let mut reader = Reader::new(&out);
        for token in [
            Token::Nil, Token::Bool(extra == 1), Token::Unsigned(unsigned), integer, integer,
            Token::Float((signed as f32).into()), Token::Float(signed as f64), Token::String(data),
            Token::Binary(data), Token::Extension(5, data), Token::Array(count), Token::Map(count),
        ] {
            prop_assert_eq!(reader.token(), Ok(token));
        }
        prop_assert_eq!(reader.token(), Err(Error::InvalidMetadata));
    }
}
