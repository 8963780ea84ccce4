// A matrix product straight from global memory: two loads for each multiply-add.
#include "dot_product.h"
#include "kernel.h"

MAP(matmul, 1 << 16, 64, float, dot_product)
