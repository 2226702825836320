from command import CommandTest


class Calc(CommandTest):
    def test_each_operation(self):
        for words, result in {
            "add 5 3 8": 14,
            "mul 4 4": 6,
            "mul 2^64 2^64": 3 * 2**63,
            "div 6 4": 4,
            "pow 4 15": 1,
            "pow 2 -1": 3,
            "inv 2": 3,
            "sqrt 6": 4,
        }.items():
            self.assertEqual(self.text(f"calc {words}"), f"{result}\n")

    def test_lines_as_people_save_them(self):
        self.assertEqual(self.text("calc mul", "\ufeff2 2\r\n\r\n2,3\r\n4;\t4"), "3\n1\n6\n")
        self.assertEqual(self.json("calc inv 3"), {"value": "2"})

    def test_refusals_name_the_cause(self):
        self.assertIn("division by zero", self.refusal("calc div 1 0"))
        self.assertIn("no nimber", self.refusal("calc add 1 -2"))
        self.assertIn("sqrt", self.refusal("calc root 4"))
        self.assertIn("line 2", self.refusal("calc mul", "1 2\n3\n"))

    def test_the_results_before_a_bad_line_are_kept(self):
        self.assertEqual(self.run_nimber("calc mul", "2 2\n3 x\n", code=2).stdout, b"3\n")
