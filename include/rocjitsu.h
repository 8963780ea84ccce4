// rocjitsu: read, patch and run AMD GPU code without an AMD GPU.
// SPDX-License-Identifier: MIT
// Generated from ffi/capi by `make header`. Do not edit.
//
// These rules hold for every call, unless its comment says otherwise.
//
// Results.   A call returns an rj_status_t and gives its results through pointers. A failed call
//            leaves them as they were.
// Ownership. The library never allocates, frees or starts a thread. You own all memory. A struct
//            that was made from your bytes borrows them, as do the pointers that it hands out:
//            keep those bytes alive and unchanged while you use it. Nothing needs closing.
// Pointers.  A null pointer gives ROCJITSU_STATUS_INVALID_ARGUMENT, but a range of size 0 may be
//            null. Any other pointer must be valid and aligned for its type. Ranges that a call
//            writes must not overlap its other arguments.
// Text.      A string that you pass is a pointer and a length, and needs no NUL. A call that prints
//            writes the text and a NUL, or gives ROCJITSU_STATUS_BUFFER_TOO_SMALL. In both cases it
//            stores the length without the NUL, unless that pointer is null.
// Structs.   Zero a struct that starts with struct_size, then set that field to its sizeof. Leave
//            reserved fields zero and opaque fields alone.
// Threads.   There is no global state. Any number of threads may share what calls take by const
//            pointer, and a VM. Anything else, such as a worker, serves one thread at a time.
// Callbacks. They run on the calling thread, and must not throw or longjmp.

#ifndef ROCJITSU_H
#define ROCJITSU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What a call returns: `ROCJITSU_STATUS_SUCCESS`, or the cause of its failure.
typedef uint32_t rj_status_t;

// A generation of the instruction set: a `ROCJITSU_CODE_ARCH_*`.
typedef uint32_t rj_code_arch_t;

// A processor: a `ROCJITSU_CODE_TARGET_*`. From 0x100 on, the low byte is `EF_AMDGPU_MACH`.
typedef uint32_t rj_code_target_t;

// The call did what was asked.
#define ROCJITSU_STATUS_SUCCESS 0

// A failure with no status of its own.
#define ROCJITSU_STATUS_ERROR 1

// A pointer is null or a value is out of range.
#define ROCJITSU_STATUS_INVALID_ARGUMENT 2

// Storage of fixed capacity is full.
#define ROCJITSU_STATUS_OUT_OF_RESOURCES 3

// The bytes are no valid AMDGPU code object.
#define ROCJITSU_STATUS_INVALID_CODE_OBJECT 4

// The bytes are no ELF file or offload bundle.
#define ROCJITSU_STATUS_INVALID_FILE 5

// The input is valid, but this release does not handle it.
#define ROCJITSU_STATUS_UNSUPPORTED 6

// The caller's buffer is too small.
#define ROCJITSU_STATUS_BUFFER_TOO_SMALL 100

// Nothing has that name or index.
#define ROCJITSU_STATUS_NOT_FOUND 101

// The input ends early.
#define ROCJITSU_STATUS_TRUNCATED 102

// This release cannot decode or run that target.
#define ROCJITSU_STATUS_UNSUPPORTED_TARGET 103

// gfx908.
#define ROCJITSU_CODE_ARCH_CDNA1 0

// gfx90a.
#define ROCJITSU_CODE_ARCH_CDNA2 1

// gfx942.
#define ROCJITSU_CODE_ARCH_CDNA3 2

// gfx950.
#define ROCJITSU_CODE_ARCH_CDNA4 3

// gfx101x.
#define ROCJITSU_CODE_ARCH_RDNA1 4

// gfx103x.
#define ROCJITSU_CODE_ARCH_RDNA2 5

// gfx110x.
#define ROCJITSU_CODE_ARCH_RDNA3 6

// gfx115x.
#define ROCJITSU_CODE_ARCH_RDNA3_5 7

// gfx120x.
#define ROCJITSU_CODE_ARCH_RDNA4 8

// gfx6xx to gfx8xx.
#define ROCJITSU_CODE_ARCH_EARLY_GCN 256

// gfx900 to gfx906, gfx909 and gfx90c.
#define ROCJITSU_CODE_ARCH_GCN5 257

// gfx125x.
#define ROCJITSU_CODE_ARCH_GFX125 258

// gfx600.
#define ROCJITSU_CODE_TARGET_GFX600 288

// gfx601.
#define ROCJITSU_CODE_TARGET_GFX601 289

// gfx602.
#define ROCJITSU_CODE_TARGET_GFX602 314

// gfx700.
#define ROCJITSU_CODE_TARGET_GFX700 290

// gfx701.
#define ROCJITSU_CODE_TARGET_GFX701 291

// gfx702.
#define ROCJITSU_CODE_TARGET_GFX702 292

// gfx703.
#define ROCJITSU_CODE_TARGET_GFX703 293

// gfx704.
#define ROCJITSU_CODE_TARGET_GFX704 294

// gfx705.
#define ROCJITSU_CODE_TARGET_GFX705 315

// gfx801.
#define ROCJITSU_CODE_TARGET_GFX801 296

// gfx802.
#define ROCJITSU_CODE_TARGET_GFX802 297

// gfx803.
#define ROCJITSU_CODE_TARGET_GFX803 298

// gfx805.
#define ROCJITSU_CODE_TARGET_GFX805 316

// gfx810.
#define ROCJITSU_CODE_TARGET_GFX810 299

// gfx900.
#define ROCJITSU_CODE_TARGET_GFX900 300

// gfx902.
#define ROCJITSU_CODE_TARGET_GFX902 301

// gfx904.
#define ROCJITSU_CODE_TARGET_GFX904 302

// gfx906.
#define ROCJITSU_CODE_TARGET_GFX906 303

// gfx908.
#define ROCJITSU_CODE_TARGET_GFX908 8

// gfx909.
#define ROCJITSU_CODE_TARGET_GFX909 305

// gfx90a.
#define ROCJITSU_CODE_TARGET_GFX90A 0

// gfx90c.
#define ROCJITSU_CODE_TARGET_GFX90C 306

// gfx940.
#define ROCJITSU_CODE_TARGET_GFX940 320

// gfx941.
#define ROCJITSU_CODE_TARGET_GFX941 331

// gfx942.
#define ROCJITSU_CODE_TARGET_GFX942 1

// gfx950.
#define ROCJITSU_CODE_TARGET_GFX950 2

// gfx1010.
#define ROCJITSU_CODE_TARGET_GFX1010 9

// gfx1011.
#define ROCJITSU_CODE_TARGET_GFX1011 308

// gfx1012.
#define ROCJITSU_CODE_TARGET_GFX1012 309

// gfx1013.
#define ROCJITSU_CODE_TARGET_GFX1013 322

// gfx1030.
#define ROCJITSU_CODE_TARGET_GFX1030 10

// gfx1031.
#define ROCJITSU_CODE_TARGET_GFX1031 311

// gfx1032.
#define ROCJITSU_CODE_TARGET_GFX1032 312

// gfx1033.
#define ROCJITSU_CODE_TARGET_GFX1033 313

// gfx1034.
#define ROCJITSU_CODE_TARGET_GFX1034 318

// gfx1035.
#define ROCJITSU_CODE_TARGET_GFX1035 317

// gfx1036.
#define ROCJITSU_CODE_TARGET_GFX1036 325

// gfx1100.
#define ROCJITSU_CODE_TARGET_GFX1100 7

// gfx1101.
#define ROCJITSU_CODE_TARGET_GFX1101 326

// gfx1102.
#define ROCJITSU_CODE_TARGET_GFX1102 327

// gfx1103.
#define ROCJITSU_CODE_TARGET_GFX1103 324

// gfx1150.
#define ROCJITSU_CODE_TARGET_GFX1150 11

// gfx1151.
#define ROCJITSU_CODE_TARGET_GFX1151 330

// gfx1152.
#define ROCJITSU_CODE_TARGET_GFX1152 341

// gfx1153.
#define ROCJITSU_CODE_TARGET_GFX1153 344

// gfx1200.
#define ROCJITSU_CODE_TARGET_GFX1200 3

// gfx1201.
#define ROCJITSU_CODE_TARGET_GFX1201 4

// gfx1250.
#define ROCJITSU_CODE_TARGET_GFX1250 5

// gfx1251.
#define ROCJITSU_CODE_TARGET_GFX1251 6

// gfx9-generic.
#define ROCJITSU_CODE_TARGET_GFX9_GENERIC 337

// gfx10-1-generic.
#define ROCJITSU_CODE_TARGET_GFX10_1_GENERIC 338

// gfx10-3-generic.
#define ROCJITSU_CODE_TARGET_GFX10_3_GENERIC 339

// gfx11-generic.
#define ROCJITSU_CODE_TARGET_GFX11_GENERIC 340

// gfx12-generic.
#define ROCJITSU_CODE_TARGET_GFX12_GENERIC 345

// gfx9-4-generic.
#define ROCJITSU_CODE_TARGET_GFX9_4_GENERIC 351

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Explains a status in a static string. Never null.
const char *rj_status_string(rj_status_t status);

// The library's version, such as "0.1.0", in a static string.
const char *rj_get_version_string(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCJITSU_H */
