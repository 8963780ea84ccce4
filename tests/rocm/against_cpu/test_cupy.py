"""CuPy, and through it rocBLAS, rocSOLVER, rocFFT, rocSPARSE and rocPRIM, against NumPy."""

import cupy
import cupyx.scipy.ndimage
import cupyx.scipy.sparse
import numpy as np
import pytest
import scipy.ndimage
import scipy.sparse

RANDOM = np.random.default_rng(1)
A, B = RANDOM.standard_normal((2, 96, 96))
WHOLE = RANDOM.integers(0, 500, 20_000)

CASES = {
    "arithmetic": lambda xp, a, b, n: xp.tanh(a) * xp.exp(b) + xp.sqrt(xp.abs(a)),
    "reductions": lambda xp, a, b, n: a.sum(axis=0) + a.max(axis=1) + b.var(),
    "argmax": lambda xp, a, b, n: a.argmax(axis=1),
    "cumsum": lambda xp, a, b, n: xp.cumsum(n),
    "sort": lambda xp, a, b, n: xp.sort(n),
    "unique": lambda xp, a, b, n: xp.unique(n),
    "histogram": lambda xp, a, b, n: xp.bincount(n),
    "indexing": lambda xp, a, b, n: a[n[:50] % 96][:, ::3].T,
    "mask": lambda xp, a, b, n: a[b > 0.5],
    "matmul": lambda xp, a, b, n: a @ b,
    "complex_matmul": lambda xp, a, b, n: (a + 1j * b) @ (b - 1j * a),
    "einsum": lambda xp, a, b, n: xp.einsum(
        "bij,bjk->bik", a.reshape(4, 48, 48), b.reshape(4, 48, 48)
    ),
    "solve": lambda xp, a, b, n: xp.linalg.solve(a, b),
    "cholesky": lambda xp, a, b, n: xp.linalg.cholesky(a @ a.T + xp.eye(96)),
    "singular_values": lambda xp, a, b, n: xp.linalg.svd(a[:24, :24], compute_uv=False),
    "eigenvalues": lambda xp, a, b, n: xp.linalg.eigvalsh((a + a.T)[:24, :24]),
    "fft": lambda xp, a, b, n: xp.fft.rfft2(a),
}


@pytest.mark.parametrize("name", CASES)
def test_numpy(name):
    on_gpu = CASES[name](cupy, *map(cupy.asarray, (A, B, WHOLE)))
    np.testing.assert_allclose(on_gpu.get(), CASES[name](np, A, B, WHOLE), rtol=1e-9, atol=1e-9)


def test_half_precision_matmul():
    a, b = A.astype(np.float16), B.astype(np.float16)
    on_gpu = cupy.asarray(a) @ cupy.asarray(b)
    np.testing.assert_allclose(
        on_gpu.get(), a.astype(float) @ b.astype(float), rtol=2e-3, atol=1e-3
    )


def test_sparse_product():
    matrix = scipy.sparse.csr_matrix(A * (B > 1))
    on_gpu = cupyx.scipy.sparse.csr_matrix(matrix) @ cupy.asarray(B)
    np.testing.assert_allclose(on_gpu.get(), matrix @ B, atol=1e-12)


def test_filter():
    on_gpu = cupyx.scipy.ndimage.median_filter(cupy.asarray(A), 3)
    np.testing.assert_array_equal(on_gpu.get(), scipy.ndimage.median_filter(A, 3))
