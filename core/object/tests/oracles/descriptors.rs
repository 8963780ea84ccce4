use rocjitsu_object::{CodeObject, KernelDescriptor};

use crate::toolchain::*;

/// A directive without `.amdhsa_`, its largest value, and where we read it.
type Field = (&'static str, u32, fn(&KernelDescriptor) -> u32);

macro_rules! fields {
    ($($directive:literal $largest:literal $word:ident . $field:ident;)*) => {
        &[$(($directive, $largest, |descriptor| descriptor.$word().$field().into())),*]
    };
}

const COMMON: &[Field] = fields! {
    "float_round_mode_32" 3 rsrc1.float_round_mode_32;
    "float_round_mode_16_64" 3 rsrc1.float_round_mode_16_64;
    "float_denorm_mode_32" 3 rsrc1.float_denorm_mode_32;
    "float_denorm_mode_16_64" 3 rsrc1.float_denorm_mode_16_64;
    "dx10_clamp" 1 rsrc1.enable_dx10_clamp;
    "ieee_mode" 1 rsrc1.enable_ieee_mode;
    "fp16_overflow" 1 rsrc1.fp16_ovfl;
    "system_sgpr_private_segment_wavefront_offset" 1 rsrc2.enable_private_segment;
    "system_sgpr_workgroup_id_x" 1 rsrc2.enable_sgpr_workgroup_id_x;
    "system_sgpr_workgroup_id_y" 1 rsrc2.enable_sgpr_workgroup_id_y;
    "system_sgpr_workgroup_id_z" 1 rsrc2.enable_sgpr_workgroup_id_z;
    "system_sgpr_workgroup_info" 1 rsrc2.enable_sgpr_workgroup_info;
    "system_vgpr_workitem_id" 2 rsrc2.enable_vgpr_workitem_id;
    "exception_fp_ieee_invalid_op" 1 rsrc2.enable_exception_ieee_754_fp_invalid_operation;
    "exception_fp_denorm_src" 1 rsrc2.enable_exception_fp_denormal_source;
    "exception_fp_ieee_div_zero" 1 rsrc2.enable_exception_ieee_754_fp_division_by_zero;
    "exception_fp_ieee_overflow" 1 rsrc2.enable_exception_ieee_754_fp_overflow;
    "exception_fp_ieee_underflow" 1 rsrc2.enable_exception_ieee_754_fp_underflow;
    "exception_fp_ieee_inexact" 1 rsrc2.enable_exception_ieee_754_fp_inexact;
    "exception_int_div_zero" 1 rsrc2.enable_exception_int_divide_by_zero;
    "user_sgpr_private_segment_buffer" 1 properties.enable_sgpr_private_segment_buffer;
    "user_sgpr_dispatch_ptr" 1 properties.enable_sgpr_dispatch_ptr;
    "user_sgpr_queue_ptr" 1 properties.enable_sgpr_queue_ptr;
    "user_sgpr_kernarg_segment_ptr" 1 properties.enable_sgpr_kernarg_segment_ptr;
    "user_sgpr_dispatch_id" 1 properties.enable_sgpr_dispatch_id;
    "user_sgpr_flat_scratch_init" 1 properties.enable_sgpr_flat_scratch_init;
    "user_sgpr_private_segment_size" 1 properties.enable_sgpr_private_segment_size;
    "uses_dynamic_stack" 1 properties.uses_dynamic_stack;
};
const CDNA: &[Field] = fields! {
    "tg_split" 1 rsrc3.tg_split;
    "user_sgpr_kernarg_preload_length" 15 kernarg_preload.length;
    "user_sgpr_kernarg_preload_offset" 511 kernarg_preload.offset;
};
const RDNA: &[Field] = fields! {
    "workgroup_processor_mode" 1 rsrc1.wgp_mode;
    "memory_ordered" 1 rsrc1.mem_ordered;
    "forward_progress" 1 rsrc1.fwd_progress;
    "shared_vgpr_count" 15 rsrc3_rdna.shared_vgpr_count;
};

fn kernel(name: usize, directives: &str) -> String {
    format!(
        ".text\nk{name}: s_endpgm\n.rodata\n.amdhsa_kernel k{name}\n{directives}\n.end_amdhsa_kernel\n"
    )
}

#[test]
fn each_directive_sets_its_field_alone() {
    for (flags, own, required) in [
        ("-mcpu=gfx90a", CDNA, ".amdhsa_accum_offset 4"),
        ("-mcpu=gfx1030 -mattr=+wavefrontsize64", RDNA, ""),
    ] {
        let fields = [COMMON, own].concat();
        let values = |chosen| {
            fields
                .iter()
                .enumerate()
                .map(move |(index, field)| (field, if index == chosen { field.1 } else { 0 }))
        };
        let source: String = (0..fields.len())
            .map(|chosen| {
                let lines: String = values(chosen)
                    .map(|(field, value)| format!(".amdhsa_{} {value}\n", field.0))
                    .collect();
                kernel(
                    chosen,
                    &format!(
                        "{lines}.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 4\n{required}"
                    ),
                )
            })
            .collect();
        let file = assemble(flags, &source);
        let object = CodeObject::parse(&file).unwrap();
        for (chosen, (set, ..)) in fields.iter().enumerate() {
            let descriptor =
                object.find_kernel(format!("k{chosen}").as_bytes()).unwrap().descriptor.unwrap();
            for ((name, _, read), value) in values(chosen) {
                assert_eq!(read(&descriptor), value, "{name} with {set} set");
            }
        }
    }
}

#[test]
fn register_counts_are_rounded_up_to_each_granule() {
    for (flags, extra, wave_size, vgprs, accum_offset, sgprs) in [
        ("gfx900", "", 64, 36, 36, 48),
        ("gfx908", "", 64, 36, 36, 48),
        ("gfx90a", ".amdhsa_accum_offset 20", 64, 40, 20, 48),
        ("gfx950", ".amdhsa_accum_offset 36", 64, 40, 36, 48),
        ("gfx1030", "", 32, 40, 40, 106),
        ("gfx1100 -mattr=+wavefrontsize64", "", 64, 36, 36, 106),
        ("gfx1201", "", 32, 40, 40, 106),
        ("gfx1250", "", 32, 48, 48, 106),
    ] {
        let directives = format!(
            ".amdhsa_next_free_vgpr 33\n.amdhsa_next_free_sgpr 41\n.amdhsa_user_sgpr_count 9\n{extra}"
        );
        let file = assemble(&format!("-mcpu={flags}"), &kernel(0, &directives));
        let object = CodeObject::parse(&file).unwrap();
        let arch = object.target().arch();
        let kd = object.find_kernel(b"k0").unwrap().descriptor.unwrap();
        let found = [
            kd.wave_size(arch),
            kd.vgpr_count(arch),
            kd.accum_offset(arch),
            kd.sgpr_count(arch),
            kd.user_sgpr_count(arch),
        ];
        assert_eq!(found, [wave_size, vgprs, accum_offset, sgprs, 9], "{flags}");
    }
}
