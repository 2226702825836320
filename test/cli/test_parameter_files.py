"""`-p NAME=@FILE`, with files as people and spreadsheets save them."""

from command import CommandTest

SHOW = "solve 'param S; H(n) -> K(S); K(a) -> 0 if 0' -p S=@cells 0"


class ParameterFiles(CommandTest):
    def read(self, text):
        (self.folder / "cells").write_bytes(text.encode())
        return self.json(SHOW)["move"]["to"][0].removeprefix("K(").removesuffix(")")

    def test_one_row_or_column_is_a_list(self):
        for text in (
            "2  5",
            "takes\r2\r5",
            "\ufeffReport\ntakes\n\n2;5\n",
            '"2", "5" # Two.',
            ",2,5,,\n,,,,",
            "2,\n5,",
        ):
            self.assertEqual(self.read(text), "[2,5]", text)

    def test_several_rows_are_a_list_of_rows(self):
        for text in ("1 2\n3 4", "Arcs of graph 7\n\nfrom\tto\r\n1\t2\r\n3\t4", ";;\n;1;2\n;3;4;", "\t1 2\n3, 4"):
            self.assertEqual(self.read(text), "[[1,2],[3,4]]", text)
        self.assertEqual(self.read("1\n2, 300"), "[[1],[2,300]]")

    def test_words(self):
        self.assertEqual(self.read('"New York",b\n"a#,",c'), "[['New York','b'],['a#,','c']]")
        self.assertEqual(self.read('"a ""big"" heap",b'), """['a "big" heap','b']""")

    def test_what_could_be_misread_is_refused_with_its_line(self):
        for text, cause in {
            "2,,5": ":1: a cell is empty",
            "1,2\n,4": ":2: a cell is empty",
            "\t2\n3\t4": ":1: a cell is empty",
            "1,2\n3,\n5,6": ":2: a cell is empty",
            "take\n2\n#N/A\n5": ":3: '#N/A' is not a number",
            "take\nNaN\n5": ":2: it may be a title",
            "take\n２\n5": ":2: it may be a title",
            "from,to\nx,2\n3,4": ":2: it may be a title",
            "2\n1,200": ":2: its commas may part thousands",
            '2\n"1,200"': ":2: '1,200' is not a number",
            "1;2\n3;1 500": ":2: '1 500' is not a number",
            "takes,1,3,4": "columns of numbers and of words",
            "take,remark\n2,small\n5,large": "columns of numbers and of words",
            "2\0 \05\0": "UTF-16",
        }.items():
            (self.folder / "cells").write_bytes(text.encode())
            self.assertIn(cause, self.refusal(SHOW), text)

    def test_reading_keeps_to_the_limits(self):
        (self.folder / "cells").write_text("7\n" * 100_000)
        self.assertIn("the parameter needs", self.refusal(SHOW + " --memory 1M", code=3))
