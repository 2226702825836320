import json
import signal
import subprocess

from command import NIMBER, CommandTest


class Solve(CommandTest):
    def test_json_has_the_move_and_the_status(self):
        answer = self.json("solve nim 3 4 5")
        self.assertEqual((answer["winner"], answer["value"], answer["status"]), ("first", "2", "proved"))
        self.assertEqual(answer["move"], {"component": 0, "to": ["1"]})

    def test_a_heap_of_a_thousand_digits(self):
        self.assertEqual(self.json("solve nim 1e999 1")["value"], str(10**999 + 1))

    def test_moves_are_cut_at_the_count_given(self):
        self.assertEqual(len(self.json("solve nim 3 5 7 --moves 2")["moves"]), 2)
        self.assertEqual(len(self.json("solve nim 3 5 7 --moves all")["moves"]), 3)

    def test_options_show_the_mex(self):
        self.assertIn("mex {0, 1} = 2", self.text("solve subtract:1,3,4 4 --options"))

    def test_a_batch_reads_a_file_saved_on_windows(self):
        lines = self.text("solve nim --batch --json", "\ufeff1 1\r\n\r\n2 + 1").splitlines()
        self.assertEqual([json.loads(line)["value"] for line in lines], ["0", "3"])

    def test_any_line_end_ends_a_position(self):
        for end in ("\n", "\r\n", "\r"):
            done = self.run_nimber("solve nim --batch", end.join(["3", "", "4 4", "x"]), code=2)
            self.assertEqual([line.split()[0] for line in done.stdout.splitlines()], [b"first", b"second"])
            self.assertIn(b"line 4", done.stderr)
        self.assertIn("UTF-16", self.refusal("solve nim --batch", "3\0\n\0"))

    def test_a_batch_answers_a_position_alike_each_time(self):
        lines = self.text("solve kayles --batch", "".join(f"{a} {b}\n" for a in range(30) for b in range(30)) * 2)
        self.assertEqual(lines[: len(lines) // 2], lines[len(lines) // 2 :])

    def test_a_long_position_is_held_to_the_memory_limit(self):
        self.assertIn("the position needs", self.refusal("solve nim - --memory 1M", "7\n" * 20000, code=3))
        self.assertIn("without a break", self.refusal("solve nim - --memory 1M", "7" * 400000))

    def test_a_computed_parameter_is_held_to_the_time_limit(self):
        endless = "'S=[1 for a in 1..1e9 for b in 1..1e9 if a + b == 0]'"
        self.assertIn("--time", self.refusal(f"solve set-nim 3 -p {endless} --time 0.05", code=3))

    def test_a_batch_keeps_its_answers_before_a_bad_line(self):
        done = self.run_nimber("solve nim --batch", "1\n2\nx\n4\n", code=2)
        self.assertEqual(len(done.stdout.splitlines()), 2)
        self.assertIn(b"line 3", done.stderr)

    def test_parameter_files_as_people_save_them(self):
        for text in ("[2, 5]", "2 5", "2\r\n5\r\n", "takes\r2\r5", "\ufefftakes\n\n2;5\n", '"2","5"'):
            (self.folder / "takes").write_bytes(text.encode())
            self.assertEqual(self.json("solve set-nim -p S=@takes 5")["value"], "2", text)

    def test_bad_input_names_its_cause(self):
        for words, cause in {
            "solve nim -1": "-1",
            "solve nim five": "five",
            "solve nim 2*10^5": "2*100000",
            "solve wytoff 1,2": "wythoff",
            "solve subtract:0,1 5": "take 0",
            "solve octal:0.78 5": "'8'",
            "solve range-nim -p L=5 -p R=3 9": "L",
            "solve nim 1 --jsno": "--json",
            "solve nim 1 --memory lots": "lots",
            "solve nim 1 --threads -1": "--threads",
            "solve nim 1 --time": "--time",
            "solve missing.game 1": "missing.game",
            "solve nim": "COMPONENT",
            "slove nim 1": "solve",
        }.items():
            self.assertIn(cause, self.refusal(words), words)

    def test_a_limit_says_how_far_it_got(self):
        self.assertIn("heaps", self.refusal("solve grundy 1e18 --time 0.3", code=3))

    def test_ctrl_c_stops_cleanly(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([NIMBER, "solve", "grundy", "--batch"], **pipes) as process:
            process.stdin.write(b"3\n")
            process.stdin.flush()
            process.stdout.readline()
            process.stdin.write(b"1e18\n")
            process.stdin.flush()
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), 130)
            self.assertIn(b"interrupted", process.stderr.read())

    def test_no_library_is_loaded_from_the_current_folder(self):
        (self.folder / "libgmp.so.10").write_text("not a library")
        self.assertEqual(self.json("solve nim 1")["value"], "1")

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([NIMBER, "solve", "nim", "1"], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot write", done.stderr)
