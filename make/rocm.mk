# ROCm 7 and programs on it, with their own test suites. Debian has them in `experimental` and `sid`.
# They take 21 GB in build/rocm. ROCM_OPTIONS are those of tests/rocm/run.py, such as --full.

ROOTS := build/rocm
IN_ROCM7 := make/in-root.sh $(ROOTS)/rocm7
IN_RCCL := make/in-root.sh $(ROOTS)/rccl
HIP7_PACKAGES := hipcc libamdhip64-dev rocminfo rocm-smi
LIBRARY_FOLDER := usr/lib/x86_64-linux-gnu

.PHONY: test-rocm rocm-tools

test-rocm: all rocm-tools
	python3 tests/rocm/run.py $(patsubst -j%,--jobs=%,$(filter-out -j,$(filter -j%,$(MAKEFLAGS)))) $(ROCM_OPTIONS)

rocm-tools: $(ROOTS)/rocm7/python-installed $(ROOTS)/sid/installed $(ROOTS)/rccl/installed $(ROOTS)/models/installed
	@make/require.sh iproute2

# HIP 7 alone, for the client tests.
$(ROOTS)/hip7/installed:
	make/debian-root.sh $(@D) experimental $(HIP7_PACKAGES)
	@touch $@

$(ROOTS)/rccl/installed:
	make/debian-root.sh $(@D) experimental hipcc libamdhip64-dev rocminfo librccl-dev librccl1-tests openmpi-bin \
	  libopenmpi-dev iproute2 python3-pytest util-linux hostname
	@touch $@

# No package's script has run to choose a BLAS.
CHOOSE_OPENBLAS = cd $(@D)/$(LIBRARY_FOLDER) && ln -sf openblas-pthread/lib*.so.? .

# rocrtst is linked with a release of AMD SMI that Debian no longer has. The next one serves it.
# rocSOLVER's tests lack their matrices, and hipSOLVER's package has the same.
$(ROOTS)/rocm7/installed:
	ALONE=libhsa-runtime64-tests make/debian-root.sh $(@D) experimental $(HIP7_PACKAGES) amd-smi libhwloc15 \
	  librocblas5-tests librocblas5-bench libhipblaslt1-tests libhipblaslt1-bench librocsolver0-tests \
	  libhipsolver1-tests-data librocfft0-tests librocsparse1-tests libmiopen1-tests rocm-opencl-icd \
	  ocl-icd-libopencl1 python3-venv libhipblas3 libhipfft0 libhipsolver1 libhipsparse4 librccl1 \
	  libroctx64-4 librocprofiler-register-0 librocprim-dev libhipcub-dev librocthrust-dev librocrand-dev \
	  libhiprand-dev
	$(CHOOSE_OPENBLAS) && ln -sf libamd_smi.so.?? libamd_smi.so.26
	$(IN_ROCM7) ldconfig
	@touch $@

# The wheels of CuPy and JAX are linked with profilers that Debian lacks.
$(ROOTS)/rocm7/python-installed: tests/rocm/requirements.txt tests/rocm/stand_ins.sh $(ROOTS)/rocm7/installed
	$(IN_ROCM7) python3 -m venv --clear /opt/python
	$(IN_ROCM7) /opt/python/bin/pip install --quiet --disable-pip-version-check -r $<
	$(IN_ROCM7) tests/rocm/stand_ins.sh
	@touch $@

$(ROOTS)/sid/installed:
	make/debian-root.sh $(@D) sid llama.cpp-tools llama.cpp-tests libggml0-backend-hip libggml0-backend-blas \
	  libopenblas0-pthread migraphx python3-pytest
	$(CHOOSE_OPENBLAS)
	make/in-root.sh $(@D) ldconfig
	@touch $@

$(ROOTS)/models/installed: tests/rocm/models.py $(ROOTS)/rocm7/python-installed $(ROOTS)/sid/installed
	$(IN_ROCM7) /opt/python/bin/python $< $(@D)
	make/in-root.sh $(ROOTS)/sid llama-quantize $(@D)/f16.gguf $(@D)/q8_0.gguf Q8_0 > /dev/null 2>&1
	@touch $@
