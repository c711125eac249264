// What nearly every test file needs.
#pragma once

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/support/domains.h"
#include "tests/support/lab.h"

namespace searchlab::test {

using testing::AllOf;
using testing::Contains;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

inline constexpr bool is_sanitized = SEARCHLAB_SANITIZED;

}  // namespace searchlab::test
