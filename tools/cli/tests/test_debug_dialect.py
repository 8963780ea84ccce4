"""Variables as AMD's own compiler locates them. No package has it, so the DWARF is written here."""

import checking

USER = [0xE9]
IN_LANE = [*USER, 3, 0x34, 0x1E, *USER, 4]
IN_LANE_TEXT = "LLVM_push_lane, lit4, mul, LLVM_offset"
V1, V2, S9, S33 = [0x90, 0x81, 0x14], [0x90, 0x82, 0x14], [0x90, 41], [0x90, 65]
PIECE, END = [0x93, 4], [*USER, 10]
# Each variable's type, its location, how LLVM reads that, and its value in lane 5.
VARIABLES = {
    "vector": ("int", V1 + IN_LANE, f"regx VGPR1, {IN_LANE_TEXT}", "1005"),
    "scalar": ("int", S9, "regx SGPR9", str(0x70009)),
    "half": (
        "int",
        [*S9, *USER, 5, 2, 0x94, 2, 0x9F],
        "regx SGPR9, LLVM_offset_uconst 0x2, deref_size 0x2, stack_value",
        "7",
    ),
    "spilled": ("int", [*V1, *USER, 5, 12], "regx VGPR1, LLVM_offset_uconst 0xc", "1003"),
    "wide": (
        "long",
        V1 + IN_LANE + PIECE + V2 + IN_LANE + PIECE + END,
        f"{IN_LANE_TEXT}, piece 0x4, LLVM_piece_end",
        str(20 << 32 | 1005),
    ),
    "local": (
        "int",
        [*S33, 0x94, 4, 0x38, 0x22, 0x35, *USER, 2],
        "regx SGPR33, deref_size 0x4, lit8, plus, lit5, LLVM_form_aspace_address",
        "1005",
    ),
    "shared": (
        "int",
        [0x30, 0x38, 0x22, 0x33, *USER, 2],
        "lit0, lit8, plus, lit3, LLVM_form_aspace_address",
        "1002",
    ),
    "pointer": ("lds", V2 + IN_LANE, f"regx VGPR2, {IN_LANE_TEXT}", "local#0x14"),
    "gone": ("int", [*USER, 8], "LLVM_undefined", "<optimized out>"),
    "unknown": ("int", [*USER, 7, 0], "LLVM_call_frame_entry_reg", "<unreliable location>"),
}
CODE = """s_mov_b32 s33, 0; s_mov_b32 s9, 0x70009; v_add_u32 v1, 1000, v0; v_lshlrev_b32 v2, 2, v0
ds_write_b32 v2, v1; scratch_store_dword off, v1, s33 offset:8; s_waitcnt 0; s_nop 0; .Lend:
.pushsection .debug_abbrev
.byte 1, 0x11, 1, 0, 0
.byte 2, 0x2e, 1, 0x11, 1, 0x12, 1, 0x40, 0x18, 0, 0
.byte 3, 0x34, 0, 3, 8, 0x49, 0x13, 2, 0x18, 0, 0
.byte 4, 0x24, 0, 3, 8, 0x3e, 0xb, 0xb, 0xb, 0, 0
.byte 5, 0xf, 0, 0x49, 0x13, 0x90, 0x7c, 0xb, 0, 0, 0
.section .debug_info
.Lunit:; .long .Lafter - .Lunit - 4; .short 5; .byte 1, 8; .long 0; .byte 1
.Lint:; .byte 4; .asciz "int"; .byte 5, 4
.Llong:; .byte 4; .asciz "long"; .byte 5, 8
.Llds:; .byte 5; .long .Lint - .Lunit; .byte 3
.byte 2; .quad k, .Lend; .byte 2, 0x90, 65
{}
.byte 0, 0; .Lafter:; .popsection"""


def test_its_locations_are_read(rocjitsu, llvm):
    entries = [
        f'.byte 3; .asciz "{name}"; .long .L{kind} - .Lunit; .byte {str([len(code), *code])[1:-1]}'
        for name, (kind, code, *_) in VARIABLES.items()
    ]
    checking.assemble("gfx942", CODE.format("\n".join(entries)), sgprs=40, scratch=16)
    listing = (
        llvm("llvm-dwarfdump", "k.hsaco").replace("DW_OP_LLVM_user ", "").replace("DW_OP_", "")
    )
    assert all(text in listing for _, _, text, _ in VARIABLES.values()), listing
    commands = "tbreak k\nrun\nstepi 7\nlane 5\necho ---\ninfo locals\nprint *pointer\n"
    out = rocjitsu.succeeds(
        "debug", "k.hsaco", "k", "--grid=1", "--block=64", "--arg=zeros:4", input=commands
    )
    wanted = [f"{name} = {it[3]}" for name, it in VARIABLES.items()]
    assert out.split("---\n")[1].splitlines() == [*wanted, "$1 = 1005"]
