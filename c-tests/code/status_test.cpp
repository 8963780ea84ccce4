#include <gtest/gtest.h>
#include <rocjitsu.h>

#include <cstdio>
#include <set>
#include <string>

TEST(Status, EachHasItsOwnText) {
  const std::string unknown = rj_status_string(UINT32_MAX);
  std::set<std::string> seen;
  for (rj_status_t status = 0; status < 1000; status++) {
    const std::string text = rj_status_string(status);
    EXPECT_TRUE(text == unknown || seen.insert(text).second) << status << ": " << text;
  }
  EXPECT_STREQ(rj_status_string(ROCJITSU_STATUS_SUCCESS), "success");
  EXPECT_NE(rj_status_string(ROCJITSU_STATUS_TRUNCATED), unknown);
}

TEST(Version, HasThreeNumbers) {
  unsigned major, minor, patch;
  EXPECT_EQ(std::sscanf(rj_get_version_string(), "%u.%u.%u", &major, &minor, &patch), 3);
}
