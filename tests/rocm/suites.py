"""The suites."""

from dataclasses import replace

from ggml import BackendOps
from gtest import DataDriven, GoogleTest
from programs import Programs
from roots import RCCL, ROCM7, SID
from suite import Suite
from translated import TranslatedRocblas


def everywhere(count: int | None) -> dict[str, int | None]:
    """The quick samples: of this size on two GPUs, and a quarter of it on the others."""
    fewer = count and count // 4
    return {"gfx942": count, "gfx1100": count, "gfx90a": fewer, "gfx1201": fewer}


def sampled(count: int) -> dict[str, int]:
    return {"gfx90a": count, "gfx1201": count}


# Debian builds no gfx942 kernels for it, so gfx90a is its CDNA target.
HIPBLASLT_GPUS = {"gfx90a": 40, "gfx1100": 40, "gfx942": 2, "gfx1201": 10}

# All of a program's cases, on one CDNA and one RDNA target. Debian's ROCm 6.4 has no gfx942.
WITH_GFX942 = dict.fromkeys(["gfx942", "gfx1100"])
WITH_GFX90A = dict.fromkeys(["gfx90a", "gfx1100"])

# Debian's MIOpen lacks the sources of these solvers, and fails if it chooses one.
MIOPEN_SOLVERS = {"MIOPEN_DEBUG_GCN_ASM_KERNELS": "0", "MIOPEN_DEBUG_CONV_IMPLICIT_GEMM": "0"}

ROCRTST = GoogleTest(
    name="rocrtst",
    root=ROCM7,
    package="libhsa-runtime64-tests",
    program="rocrtst64",
    environment={"ROCRTST_KERNELS_PATH": "/usr/libexec/rocm/libhsa-runtime64-tests"},
    # It also says "not applicable" of each pool that a test passes over.
    silent_skip=r"(?i)not supported|(?<!not applicable. )skipping|skipped sil",
    cases_per_process=1,
    seconds_per_case=150,
    quick=everywhere(12),
    sampled=sampled(20),
)
ROCBLAS = DataDriven(
    name="rocBLAS",
    root=ROCM7,
    package="librocblas5-tests",
    program="rocblas-test",
    data="usr/share/librocblas5-tests/data/rocblas_gtest.data",
    categories=("quick", "HMM"),
    environment={"GTEST_LISTENER": "PASS_LINE_IN_LOG"},
    quick=everywhere(400),
    sampled=sampled(4000),
)
RCCL_COLLECTIVES = Programs(
    name="RCCL, 2 GPUs",
    root=RCCL,
    package="librccl1",
    file="rccl",
    devices=2,
    # Its threads spin while they connect.
    seconds_per_case=900,
    quick=WITH_GFX942,
)

SEVERAL_GPUS: list[Suite] = [
    # These take two minutes and 10 GB, so they start first.
    replace(
        RCCL_COLLECTIVES,
        name="RCCL, 8 GPUs",
        devices=8,
        selection="not hosts",
        quick={"gfx942": None},
    ),
    RCCL_COLLECTIVES,
    GoogleTest(
        name="RCCL's tests, 2 GPUs",
        root=RCCL,
        package="librccl1-tests",
        program="rccl-UnitTests",
        devices=2,
        # A collective on one GPU is only a copy. A call that outlasts the timeout fails its case.
        environment={"UT_MIN_GPUS": "2", "UT_TIMEOUT_US": "100000000"},
        # These need eight GPUs, RCCL's build folder, or no GPU at all.
        selection="-*Channels:*Registration:*StackSize:Recorder.*:ProxyTrace*:CollTraceUtils*",
        # A test names each collective that it runs, in a single process or in many.
        silent_skip=r"(?s)\A(?!.*(INFO +\] [SM]P|Standalone\.))",
        seconds_per_case=600,
        quick={"gfx942": 4},
    ),
    replace(
        ROCRTST,
        name="rocrtst, 2 GPUs",
        devices=2,
        # It copies up to 512 MiB along each path, and by default thirteen times.
        options=("--iterations=1",),
        selection="rocrtstFunc.*:rocrtstNeg.Memory*:*Copy_On_Engine-*Contiguous*:*Max_Reference*",
        quick={"gfx942": None},
    ),
    Programs(
        name="HIP, 2 GPUs", root=RCCL, package="hipcc", file="hip", devices=2, quick=WITH_GFX942
    ),
    Programs(
        name="JAX, 4 GPUs",
        root=ROCM7,
        package="jax",
        file="jax_sharding",
        devices=4,
        # JAX loads AMD SMI, whose `rsmi_init` RCCL then calls in place of ROCm SMI's. So it cannot
        # read the firmware's version, and asks for this.
        environment={"HSA_NO_SCRATCH_RECLAIM": "1"},
        quick={"gfx942": None},
    ),
    Programs(
        name="llama.cpp, 2 GPUs",
        root=SID,
        package="llama.cpp-tools",
        file="llama",
        selection="two_gpus",
        devices=2,
        quick=WITH_GFX90A,
    ),
]

TRANSLATE = {"ROCJITSU_TRANSLATE": "1"}
ROCBLAS_SOURCES = {"gfx942": "gfx90a", "gfx950": "gfx942", "gfx1102": "gfx1151"}

TRANSLATED: list[Suite] = [
    replace(
        TranslatedRocblas(**vars(ROCBLAS), sources=ROCBLAS_SOURCES),
        name="rocBLAS, translated",
        categories=("quick",),
        environment={**ROCBLAS.environment, **TRANSLATE},
        seconds_per_case=60,
        quick=dict.fromkeys(ROCBLAS_SOURCES, 200),
        sampled=dict.fromkeys(ROCBLAS_SOURCES, 2000),
    ),
    BackendOps(
        name="llama.cpp operations, translated",
        root=SID,
        package="llama.cpp-tests",
        environment=TRANSLATE,
        cases_per_process=400,
        seconds_per_case=30,
        quick={"gfx942": 200},
    ),
    Programs(
        name="llama.cpp model, translated",
        root=SID,
        package="llama.cpp-tools",
        file="llama",
        selection="not two_gpus",
        environment=TRANSLATE,
        quick={"gfx942": None},
    ),
]

SUITES: list[Suite] = [
    *SEVERAL_GPUS,
    *TRANSLATED,
    ROCRTST,
    ROCBLAS,
    DataDriven(
        name="hipBLASLt",
        root=ROCM7,
        package="libhipblaslt1-tests",
        program="hipblaslt-test",
        data="usr/share/hipblaslt/1.1.0/test/hipblaslt_gtest.data",
        categories=("smoke", "quick", "HMM"),
        environment={"GTEST_LISTENER": "PASS_LINE_IN_LOG"},
        selection="_/*",
        quick=HIPBLASLT_GPUS,
        sampled={"gfx942": 20, "gfx1201": 500},
    ),
    GoogleTest(
        name="hipBLASLt extensions",
        root=ROCM7,
        package="libhipblaslt1-tests",
        program="hipblaslt-test",
        environment={"GTEST_LISTENER": "PASS_LINE_IN_LOG"},
        selection="-_/*",
        quick=HIPBLASLT_GPUS,
        sampled={"gfx942": 20, "gfx1201": 200},
    ),
    GoogleTest(
        name="rocSOLVER",
        root=ROCM7,
        package="librocsolver0-tests",
        program="rocsolver-test",
        selection="checkin*",
        environment={"ROCSOLVER_TEST_DATA": "/usr/share/libhipsolver1-tests/data"},
        quick=everywhere(200),
        sampled=sampled(1000),
    ),
    GoogleTest(
        name="rocFFT",
        root=ROCM7,
        package="librocfft0-tests",
        program="rocfft-test",
        options=("--seed", "1"),
        # The tests of `bitwise_repro` compare with a file of earlier runs.
        selection="emulation*:rocfft_UnitTest*:small_1D*-*bitwise_repro*",
        environment={"ROCFFT_RTC_CACHE_PATH": "/root/rocfft-kernels.db"},
        # Most of its time goes to compiling kernels.
        seconds_per_case=120,
        quick=everywhere(20),
        sampled=sampled(100),
    ),
    DataDriven(
        name="rocSPARSE",
        root=ROCM7,
        package="librocsparse1-tests",
        program="rocsparse-test",
        data="usr/share/librocsparse1-tests/data/rocsparse_test.data",
        categories=("quick",),
        folder_variable="ROCSPARSE_CLIENTS_TEST_DATA_DIR",
        environment={"GTEST_LISTENER": "PASS_LINE_IN_LOG"},
        quick=everywhere(400),
        sampled=sampled(2000),
    ),
    GoogleTest(
        name="MIOpen",
        root=ROCM7,
        package="libmiopen1-tests",
        program="miopen_gtest",
        selection="Smoke*GPU_*",
        cases_per_process=50,
        quick=everywhere(20),
        sampled=sampled(100),
    ),
    BackendOps(
        name="llama.cpp operations",
        root=SID,
        package="llama.cpp-tests",
        cases_per_process=400,
        seconds_per_case=30,
        quick={"gfx90a": 200, "gfx1100": 200},
    ),
    Programs(
        name="llama.cpp model",
        root=SID,
        package="llama.cpp-tools",
        file="llama",
        selection="not two_gpus",
        quick=WITH_GFX90A,
    ),
    Programs(
        name="MIGraphX",
        root=SID,
        package="migraphx",
        file="migraphx",
        # The cache of comgr 7.0 gives two of hipBLASLt's compressed files one key.
        environment={"AMD_COMGR_CACHE": "0"},
        quick=WITH_GFX90A,
    ),
    Programs(
        name="Benchmarks",
        root=ROCM7,
        package="librocblas5-bench",
        file="benchmarks",
        quick=WITH_GFX90A,
    ),
    Programs(name="CuPy", root=ROCM7, package="cupy_rocm_7_0", file="cupy", quick=WITH_GFX942),
    Programs(
        name="JAX",
        root=ROCM7,
        package="jax",
        file="jax",
        environment=MIOPEN_SOLVERS,
        quick=WITH_GFX942,
    ),
    Programs(
        name="tinygrad",
        root=ROCM7,
        package="tinygrad",
        file="tinygrad",
        environment={"DEV": "HIP", "HIP_PATH": "/usr/lib/x86_64-linux-gnu/libamdhip64.so"},
        quick=WITH_GFX942,
    ),
    Programs(
        name="OpenCL", root=ROCM7, package="rocm-opencl-icd", file="opencl", quick=WITH_GFX942
    ),
]
