// rocSPARSE's products of a sparse matrix and a vector, against a plain loop.
#include "check.h"

#include <random>
#include <rocsparse/rocsparse.h>

#define SPARSE(call) CHECK((call) == rocsparse_status_success)

constexpr int SIZE = 3000;

int main() {
  // Whole numbers, whose sums are exact in any order. A few rows are long, and some empty.
  std::mt19937 random(1);
  std::vector<int> starts{0}, rows, columns;
  std::vector<double> values, x(SIZE), expected(SIZE);
  for (double &value : x) value = int(random() % 19) - 9;
  for (int row = 0; row < SIZE; row++) {
    for (int column = random() % 4000; column < SIZE;
         column += 1 + random() % (row % 500 ? 200 : 2)) {
      rows.push_back(row), columns.push_back(column), values.push_back(int(random() % 99) - 49);
      expected[row] += 2 * values.back() * x[column];
    }
    starts.push_back(columns.size());
  }

  const int count = values.size();
  const double two = 2, zero = 0;
  const auto plain = rocsparse_operation_none;
  Device<int> row_starts(starts), row_of(rows), column_of(columns);
  Device<double> matrix(values), vector(x);
  rocsparse_handle handle;
  rocsparse_mat_descr general;
  rocsparse_mat_info analysis;
  SPARSE(rocsparse_create_handle(&handle));
  SPARSE(rocsparse_create_mat_descr(&general));
  SPARSE(rocsparse_create_mat_info(&analysis));
  SPARSE(rocsparse_dcsrmv_analysis(handle, plain, SIZE, SIZE, count, general, matrix.data,
                                   row_starts.data, column_of.data, analysis));
  for (rocsparse_mat_info info : {rocsparse_mat_info{}, analysis}) {
    Device<double> y(SIZE);
    SPARSE(rocsparse_dcsrmv(handle, plain, SIZE, SIZE, count, &two, general, matrix.data,
                            row_starts.data, column_of.data, info, vector.data, &zero, y.data));
    CHECK(y.get() == expected);
  }
  Device<double> y(SIZE);
  SPARSE(rocsparse_dcoomv(handle, plain, SIZE, SIZE, count, &two, general, matrix.data, row_of.data,
                          column_of.data, vector.data, &zero, y.data));
  CHECK(y.get() == expected);
}
