from command import CommandTest


class Play(CommandTest):
    def test_perfect_play_wins(self):
        self.assertIn("You win!", self.text("play nim 1 2", "2 -> 1\n1 -> 0\n"))

    def test_an_illegal_move_is_explained_and_asked_again(self):
        printed = self.text("play subtract:1,3 3", "3 -> 1\n9\n3 -> 0\n")
        self.assertIn("no move turns 3 into 1", printed)
        self.assertIn("the moves listed are 1 to 2", printed)
        self.assertIn("You win!", printed)

    def test_an_empty_heap_hides_no_equal_split(self):
        self.assertIn("no move turns 6 into", self.text("play grundy 6", "6 -> 0 3 3\n"))

    def test_why_hint_and_undo(self):
        printed = self.text("play nim 1 2", "2 -> 0\nwhy\nundo\nhint\n")
        self.assertIn("The engine wins", printed)
        self.assertIn("It was better to replace 2 by 1", printed)
        self.assertIn("To win, replace 2 by 1", printed)

    def test_a_losing_engine_stalls(self):
        self.assertIn("The engine: replace 5 by 4", self.text("play nim 5 5 --second"))

    def test_a_move_in_a_huge_heap(self):
        self.assertIn("The engine: replace 7 by 5", self.text("play nim 1e18 7", "1e18 -> 5\n"))

    def test_the_last_move_loses_in_misere_play(self):
        self.assertIn("The engine wins", self.text("play nim 2 --misere", "-> 0\n"))
