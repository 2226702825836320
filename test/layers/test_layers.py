"""Includes follow the layers that the CMake files declare, and form no cycle."""

import functools
import graphlib
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = {path.parent.name: path.read_text() for path in ROOT.glob("src/*/CMakeLists.txt")}
SOURCES = {
    str(path.relative_to(ROOT / top)): path for top in ("src", "include") for path in (ROOT / top).rglob("*.?pp")
}


def includes(name):
    found = re.findall(r'^#include ["<]([^">]+)[">]', SOURCES[name].read_text(), re.MULTILINE)
    return [each for each in found if each in SOURCES]


@functools.cache
def usable_layers(layer):
    declared = " ".join(re.findall(r"(?:USES|target_link_libraries\(\w+ PRIVATE) ([^)]*)", LAYERS[layer]))
    declared = declared.replace("nimber::nimber", "report plot export")
    below = {word.removeprefix("nimber_") for word in declared.split()} & set(LAYERS)
    return {layer}.union(*map(usable_layers, below))


class Layers(unittest.TestCase):
    def test_a_layer_includes_only_the_layers_below_it(self):
        for name in SOURCES:
            layer = name.split("/")[0]
            allowed = {"nimber"} | (usable_layers(layer) if layer in LAYERS else set())
            self.assertEqual([each for each in includes(name) if each.split("/")[0] not in allowed], [], name)

    def test_the_layers_below_the_planner_know_nothing_of_games(self):
        for name in SOURCES:
            if name.split("/")[0] in usable_layers("solve") - {"solve"}:
                self.assertNotIn("nimber/game.hpp", includes(name), name)

    def test_headers_form_no_cycle(self):
        order = list(graphlib.TopologicalSorter({name: includes(name) for name in SOURCES}).static_order())
        self.assertEqual(len(order), len(SOURCES))


if __name__ == "__main__":
    unittest.main()
