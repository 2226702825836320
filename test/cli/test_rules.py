import re

from command import CommandTest


class Rules(CommandTest):
    def test_a_move_is_told_in_the_rules_own_variables(self):
        self.assertIn("by 0 (k = 2)", self.text("solve 'H(n) -> H(n-k*k) for k in 1..isqrt(n)' 4"))

    def test_components_of_every_spelling(self):
        rules = "'A(a) -> B(len(a), a); B(n, s) -> B(n-1, s)'"
        answers = [self.json(f'solve {rules} "{text}"') for text in ("[1,2]", "'ab'", "A([10^2])", "B(3, 'x')")]
        self.assertEqual([answer["value"] for answer in answers], ["1", "1", "0", "1"])
        self.assertEqual(answers[1]["move"]["to"], ["B(2,'ab')"])

    def test_bad_components_name_their_fault(self):
        for text, cause in [
            ("3", "takes 2"),
            ("Q(1,2)", "no kind"),
            ("1,-2", "negative"),
            ("1,x", "expected a number"),
        ]:
            self.assertIn(cause, self.refusal(f"solve 'P(a,b) -> P(b/2,a/3) if a' '{text}'"))

    def test_a_parameter_may_be_a_computed_list(self):
        rules = "'param S; H(n) -> H(n-s) + H(s/2) for s in S if s <= n'"
        tables = [self.json(f"table {rules} 0..30 -p 'S={text}'") for text in ("[1,4,9]", "[k*k for k in 1..3]")]
        self.assertEqual(tables[0]["values"], tables[1]["values"])

    def test_a_loopy_winner_moves_towards_the_end(self):
        rules = "'loopy; H(n) -> H(n+1) if n % 2 == 1 and n < 6; H(n) -> H(n-1)'"
        self.assertEqual(self.json(f"solve {rules} 1")["move"]["to"], ["0"])
        self.assertEqual(self.json("solve 'loopy; H(n) -> H((n+1) % 3)' 1")["winner"], "draw")

    def test_smiths_values_decide_loopy_sums_as_whole_positions_do(self):
        rules = "loopy; H(n) -> H(m) if n % 5 for m in [n/2, n*n % 23, n-3]; H(n) -> 0 if n == 7"
        # A rule that could split a heap rules out the values.
        whole = rules + "; H(n) -> H(0) + H(0) if n > 99"
        sums = "".join(f"{a} {b} {a * b % 23}\n" for a in range(23) for b in range(a))
        winners = [
            re.findall(r'"winner": ?"(\w+)"', self.text(f"solve '{text}' --batch --json", sums))
            for text in (rules, whole)
        ]
        self.assertEqual(winners[0], winners[1])
        self.assertEqual(set(winners[0]), {"first", "second", "draw"})
        self.assertEqual(self.json("solve 'loopy; H(n) -> H(m) for m in 0..n-1' 1000*40 3 5")["value"], "6")

    def test_a_loopy_table_has_values_and_draws(self):
        rules = "'loopy; H(n) -> H(m) for m in 0..n-1 if n != 4; H(n) -> H(n) if n == 4; H(n) -> H(n+1) if n == 6'"
        self.assertEqual(self.json(f"table {rules} 0..4")["values"], [0, 1, 2, 3, None])
        self.assertEqual(self.json(f"table {rules} 0..5 --outcomes")["values"], [0, 1, 1, 1, 2, 1])

    def test_a_cycle_is_printed(self):
        self.assertIn("H(1) -> H(2) -> H(0) -> H(1)", self.refusal("solve 'H(n) -> H((n+1) % 3)' 1"))
