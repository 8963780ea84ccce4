"""rocBLAS's tests on kernels that were built for another target."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gtest import DataDriven
from suite import Job

LIBRARY = Path("/usr/lib/x86_64-linux-gnu/rocblas/5/library")


@dataclass(frozen=True, kw_only=True)
class TranslatedRocblas(DataDriven):
    """rocBLAS finds its GEMM kernels by the GPU's name, so it gets another's under that name."""

    # The target whose kernels each GPU gets.
    sources: Mapping[str, str]

    def cases(self, job: Job) -> list[str]:
        old, new = self.sources[job.gpu], job.gpu
        (job.folder / "library").mkdir(exist_ok=True)
        for file in (self.root.path / LIBRARY.relative_to("/")).iterdir():
            renamed = job.folder / "library" / file.name.replace(old, new)
            if "xnack+" in file.name or ("gfx" in file.name and old not in file.name):
                continue
            renamed.unlink(missing_ok=True)
            if file.suffix == ".dat":
                renamed.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
            else:
                renamed.symlink_to(LIBRARY / file.name)
        return super().cases(job)

    def command(self, job: Job, arguments: Sequence[str]) -> list[str]:
        library = f"ROCBLAS_TENSILE_LIBPATH={job.folder}/library"
        return super().command(job, ["env", library, *arguments])
