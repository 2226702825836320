#include "pattern/proof/induction.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <thread>

#include "nimber/types/errors.hpp"
#include "pattern/proof/claims.hpp"
#include "pattern/proof/isolation.hpp"

namespace nimber::pattern {
namespace {

using testing::HasSubstr;

TEST(Induction, ProvesTrueClaims) {
  for (const WrittenClaim& claim : kTrueClaims) {
    const Proof proof = ParsedClaim(claim).prove();
    EXPECT_TRUE(proof.is_proved()) << claim.rules << "\n" << claim.formula << "\n" << proof.reason;
  }
}

TEST(Induction, FindsOneExceptionAtAHugeHeap) {
  const Proof proof =
      ParsedClaim({"H(n) -> H(n-k) for k in 1..2; H(n) -> H(0) if n == 3*10**15", "n % 3"}).prove();
  EXPECT_EQ(proof.verdict, Proof::Verdict::kRefuted);
  EXPECT_EQ(proof.position, Component::heap(3'000'000'000'000'000));
}

TEST(Induction, NamesTheParametersOfARefutation) {
  const Proof proof = ParsedClaim({"param m; H(n) -> H(n-k) for k in 1..m", "n % (m+1) + (m == 77)"}).prove();
  EXPECT_FALSE(proof.is_proved());
  const Proof linear = ParsedClaim({"param m; H(n) -> H(j) for j in 0..n-1", "n + (m == 77)"}).prove();
  EXPECT_EQ(linear.verdict, Proof::Verdict::kRefuted);
  EXPECT_EQ(linear.parameters, (Parameters{{"m", 77}}));
}

TEST(Induction, ProvesNothingOfAGameThatNeedNotEnd) {
  for (const char* rules :
       {"H(n) -> H(n+1)", "H(n) -> H(n xor 1)", "H(n) -> H(n-1); H(n) -> H(n+1) if n == 10**9"}) {
    EXPECT_THAT(ParsedClaim({rules, "n % 2"}).prove().reason, HasSubstr("play ends")) << rules;
  }
}

TEST(Induction, ProvesNothingWhereAnErrorLurks) {
  EXPECT_THAT(ParsedClaim({"H(n) -> H(n-1) if 1/(n-10**9) < 2", "n % 2"}).prove().reason,
              HasSubstr("no error"));
  EXPECT_THAT(ParsedClaim({"H(n) -> H(n-1) + H(0)", "n % 2"}).prove().reason, HasSubstr("no error"));
  EXPECT_THAT(ParsedClaim({"H(n) -> H(n-1)", "n % 2 + 0 * (1/(n-10**9))"}).prove().reason,
              HasSubstr("natural number"));
  EXPECT_THAT(ParsedClaim({"H(n) -> H(n-1)", "n % 2", false, "n >= 5"}).prove().reason, HasSubstr("domain"));
}

TEST(Induction, KnowsThatANegativeNumberHasNoDivisors) {
  for (const char* rules : {"H(n) -> H(n-1); H(n) -> H(n-1) for d in divisors(10**9-n)",
                            "H(n) -> H(n-1) if len(unique(factors(10**9-n))) >= 0 or n >= 0"}) {
    const Proof proof = ParsedClaim({rules, "n % 2"}).prove();
    EXPECT_THAT(proof.reason, HasSubstr("no error")) << rules;
  }
}

TEST(Induction, StopsAnyAndAllWhereTheInterpreterDoes) {
  EXPECT_TRUE(
      ParsedClaim({"H(n) -> H(n-1)", "n % 2 == 0 and any(1 / d for d in [1,0])", true}).prove().is_proved());
}

TEST(Induction, DoesNotRefuteByADraw) {
  EXPECT_EQ(ParsedClaim({"loopy; H(n) -> H(n) if n > 0", "n == 0", true}).prove().verdict,
            Proof::Verdict::kUnknown);
}

TEST(Induction, ProvesInSeveralThreadsAtOnce) {
  std::vector<std::jthread> provers;
  provers.reserve(3);
  for (int thread = 0; thread < 3; ++thread)
    provers.emplace_back([] { EXPECT_TRUE(ParsedClaim(kTrueClaims[0]).prove().is_proved()); });
}

TEST(Isolation, LeavesTheChildNoFileOfTheCaller) {
  const int descriptor = fcntl(STDERR_FILENO, F_DUPFD, 100);
  Budget budget;
  const auto look = [&](const ProofReport& report) {
    report({.reason = fcntl(descriptor, F_GETFD) < 0 ? "closed" : "open"});
  };
  EXPECT_EQ(run_isolated(look, budget, 10).reason, "closed");
  close(descriptor);
}

TEST(Isolation, KeepsTheLastReportOfAChildThatNeverEnds) {
  Budget budget;
  const auto spin = [](const ProofReport& report) {
    for (report({.reason = "spinning"});;) getppid();
  };
  EXPECT_EQ(run_isolated(spin, budget, 0.1).reason, "spinning");
}

TEST(Induction, SaysWhatIsOutOfReach) {
  const Proof proof = ParsedClaim({"H(n) -> H(i) + H(n-1-i) for i in 0..n-1", "n % 2 == 0", true}).prove();
  EXPECT_EQ(proof.verdict, Proof::Verdict::kUnknown);
  EXPECT_THAT(proof.reason, HasSubstr("sums"));
}

TEST(Induction, ObeysItsTimeAndTheBudget) {
  const ParsedClaim claim({kRangeNim, "n % (L+R) / L"});
  EXPECT_THAT(claim.prove(0).reason, HasSubstr("in time"));
  Budget budget(Options{.should_stop = [] { return true; }});
  const Budget::Question question(budget);
  EXPECT_THROW(prove_by_induction(claim.program, claim.hypothesis, budget, 60), Interrupted);
}

}  // namespace
}  // namespace nimber::pattern
