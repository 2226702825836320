import ast
import struct

from command import CommandTest


class Table(CommandTest):
    def test_every_format_holds_the_same_values(self):
        values = [0, 1, 2, 3, 1, 4, 3]
        self.assertEqual(self.json("table kayles 0..6")["values"], values)
        self.assertEqual(
            self.text("table kayles 0..6 --format bfile"), "".join(f"{n} {v}\n" for n, v in enumerate(values))
        )
        self.assertEqual(self.text("table kayles 0..6 --format csv").split()[:3], ["n,value", "0,0", "1,1"])
        self.assertIn("0 |   0   1   2   3   1   4   3", self.text("table kayles 0..6"))

    def test_a_name_that_promises_another_format_is_refused(self):
        self.assertIn("a .xlsx file cannot be written", self.refusal("table kayles 0..6 -o values.XLSX"))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_draws_are_shown_as_draws(self):
        game = "'loopy; H(n) -> H(n-k) for k in 0..2 if n > 0'"
        self.assertIn("draws at D", self.text(f"table {game} 0..5 --outcomes"))
        self.assertRegex(self.text(f"pattern {game} --outcomes"), "L +W +W +D +D")

    def test_npy_marks_entries_without_a_value(self):
        self.run_nimber("table paper 1..2 1..3 -o sheets.npy")
        data = (self.folder / "sheets.npy").read_bytes()
        end = 10 + struct.unpack("<H", data[8:10])[0]
        self.assertEqual((data[:8], end % 64), (b"\x93NUMPY\x01\x00", 0))
        self.assertEqual(
            ast.literal_eval(data[10:end].decode()), {"descr": "<i1", "fortran_order": False, "shape": (2, 3)}
        )
        self.assertEqual(struct.unpack("6b", data[end:]), (0, -1, -1, -1, 0, 0))

    def test_summary_skips_entries_without_a_value(self):
        summary = self.json("table paper 1..2 1..4 --summary")
        self.assertEqual([summary[key] for key in ("count", "zeros", "largest", "largest_at")], [4, 3, 1, "2,4"])

    def test_huge_values_are_strings(self):
        self.assertEqual(self.json("table nim 1e30")["values"], [str(10**30)])

    def test_a_failure_leaves_the_old_file(self):
        (self.folder / "old.csv").write_text("kept")
        self.assertIn("--memory", self.refusal("table wythoff 0..1e9 0..1e9 --memory 1G -o old.csv", code=3))
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["kept"])

    def test_bad_requests(self):
        for words, cause in {
            "table wythoff 0..5": "2 ranges",
            "table nim 5..1": "empty",
            "table nim 0-10": "such as 0..100",
            "table nim 0:10": "such as 0..100",
            "table nim -3..1": "-3",
            "table nim 0..5 --format xls": "csv",
            "table wythoff 0..5 0..5 --format bfile": "one sequence",
        }.items():
            self.assertIn(cause, self.refusal(words), words)
