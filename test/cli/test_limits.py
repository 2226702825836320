"""What the limits, a full disk and signals leave behind. bench/suites/limits.py times how closely limits hold."""

import os
import resource
import shlex
import signal
import subprocess

from command import NIMBER, CommandTest


class Limits(CommandTest):
    def setUp(self):
        super().setUp()
        self.old = self.folder / "old.csv"
        self.old.write_text("kept")

    def start(self, words, **settings):
        settings = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | settings
        process = self.enterContext(subprocess.Popen([NIMBER, *shlex.split(words)], cwd=self.folder, **settings))
        self.addCleanup(process.kill)
        return process

    def assert_only_the_old_file(self):
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], ["kept"])

    def test_each_job_names_the_limit_that_it_meets(self):
        for words in (
            "table officers 0..1e7 --summary",
            "table kayles 0..3e6 --format csv",
            "solve cram 9x9",
            "solve officers 1000 --misere",
            "survey range-nim --grid L=1..300 --grid R=1..300",
            "plot nim 0..9 -o new.png --width 4000 --height 4000",
        ):
            self.assertIn("--time", self.refusal(words + " --time 20ms", code=3), words)
        for words in (
            "solve chomp 500x500 --misere",
            "quotient octal:0.007",
            "survey 'subtract:*' --max-take 19 --max-size 19",
            "plot nim 0..9 -o new.png --width 8000 --height 8000",
        ):
            self.assertIn("--memory", self.refusal(words + " --memory 1M", code=3), words)
        self.assert_only_the_old_file()

    def test_a_value_too_large_to_draw_is_refused(self):
        self.assertIn("2^900", self.refusal(f"plot nim {10**400}..{10**400 + 9} -o new.png"))

    def test_a_file_that_cannot_grow_stays_as_it_was(self):
        process = self.start(
            "table kayles 0..1e5 -o old.csv", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))
        )
        self.assertIn(b"cannot write 'old.csv'", process.stderr.read())
        self.assertEqual(process.wait(), 2)
        self.assert_only_the_old_file()

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            for words in ("solve nim 3", "table kayles 0..9", "export nim", "table kayles 0..9 -o /dev/full"):
                process = self.start(words, stdout=full)
                self.assertIn(b"No space left", process.stderr.read(), words)
                self.assertEqual(process.wait(), 2, words)

    def test_a_closed_pipe_ends_it_quietly(self):
        process = self.start("table kayles 0..1e6", stdout=subprocess.PIPE)
        process.stdout.close()
        self.assertEqual((process.stderr.read(), process.wait()), (b"", -signal.SIGPIPE))

    def test_a_signal_leaves_the_old_file(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            process = self.start(
                "table officers 0..1e8 --explain -o old.csv",
                preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
            )
            process.stderr.readline()  # The methods are told once the draft is open.
            process.send_signal(number)
            self.assertEqual(process.wait(), 130, number)
            self.assert_only_the_old_file()

    def test_a_link_and_the_permissions_outlast_the_writing(self):
        self.old.chmod(0o640)
        os.symlink("old.csv", self.folder / "link.csv")
        self.refusal("table kayles 0..1e18 -o link.csv", code=3)
        self.assertEqual(self.old.read_text(), "kept")
        self.run_nimber("table kayles 1 -o link.csv")
        self.assertTrue((self.folder / "link.csv").is_symlink())
        self.assertEqual((self.old.read_text(), self.old.stat().st_mode & 0o777), ("n,value\n1,1\n", 0o640))
