#include "search/graph/graph_file.hpp"

#include <gmock/gmock.h>

#include <array>
#include <random>
#include <sstream>

#include "nimber/types/errors.hpp"

namespace nimber::search {
namespace {

/// The arcs as `a>b`, and the number of vertices; or the message.
std::string arcs_of_text(const std::string& text) {
  Budget budget;
  std::istringstream stream(text);
  try {
    BlockReader input(stream, "g");
    GraphFile graph{VertexNames(100, budget), ArcList(budget, "the arcs")};
    (is_dot(input.peek()) ? read_dot : read_edge_list)(input, graph, budget);
    std::string arcs;
    for (const Arc arc : graph.arcs.span())
      arcs += graph.names.name(arc.from) + (graph.undirected ? "-" : ">") + graph.names.name(arc.to) + " ";
    return arcs + std::to_string(graph.names.size());
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(GraphFile, ReadsAnEdgeListHoweverItIsSaved) {
  for (const char* text : {
           "a b\nb c",
           "\uFEFFa b\r\nb c\r\n",
           "a b\rb c\r",
           "\n  a \t b  \n\n\tb c\n",
           "# moves\na b # first\n% then\nb c\n",
           "a,b\nb,c\n,\n",
           "a, b\nb, c\n",
           "sep=;\nFrom;To\n\"a\";\"b\"\nb;c;\n",
           "a -> b\nb->c\n",
           "a -> b;\nb -> c ;\n",
           "a: b\nb: c\nc:\n",
           "[(a, b),\n (b, c)]\n",
           "Moves of my game\n\na b\nb c\n",
           "My moves\na,b\nb,c\n",
           "Moves, 2024\n\nsource,target\na,b\nsource,target\nb,c\n",
           "id\tweight\tTarget\tSource\n1\t\tb\ta\n2\t0.5\tc\tb\n",
           ",from,to\n0,a,b\n1,b,c\n",
           "from to weight\na b 1\nb c 2\n",
           "a b {}\nb c {'weight': 2}\n",
       }) {
    EXPECT_EQ(arcs_of_text(text), "a>b b>c 3") << text;
  }
}

TEST(GraphFile, KeepsNamesAsTheyAreWritten) {
  EXPECT_EQ(arcs_of_text("New York,Boston\nBoston,\"Washington, D.C.\"\n"),
            "New York>Boston Boston>Washington, D.C. 3");
  EXPECT_EQ(arcs_of_text(R"("a ""big"" heap","6"" pipe")"), R"(a "big" heap>6" pipe 2)");
  EXPECT_EQ(arcs_of_text("node1,node2\n1,2\n2,3\n"), "1>2 2>3 3");
  EXPECT_EQ(arcs_of_text("s t\nt 1\n1 2\n"), "s>t t>1 1>2 4");
  EXPECT_EQ(arcs_of_text("(1,2) (0,2)\n(0,2) (0,0)\n"), "(1,2)>(0,2) (0,2)>(0,0) 3");
  EXPECT_EQ(arcs_of_text("a b\n\"c-d\"\n-1\n"), "a>b 4");
  EXPECT_EQ(arcs_of_text("1,2.0\n2,\n"), "1>2 2");
  EXPECT_EQ(arcs_of_text("1,2 0,2\n0,2 0,0\n"), "1,2>0,2 0,2>0,0 3");
  EXPECT_EQ(arcs_of_text("7 007\n7 123456789012345678901\nalone\n"), "7>007 7>123456789012345678901 4");
}

TEST(GraphFile, RefusesRowsThatCouldMeanTwoThings) {
  EXPECT_THAT(arcs_of_text("a b\nb c d\n"), testing::StartsWith("g:2: this row has 3 fields"));
  EXPECT_THAT(arcs_of_text("a b c\nb c\nc a\n"), testing::StartsWith("g:1: this row has 3 fields"));
  EXPECT_THAT(arcs_of_text("a b c\nb c\n"), testing::StartsWith("g:1: this row has 3 fields"));
  EXPECT_THAT(arcs_of_text("3 2 1\n1 2\n2 3\n1\n"), testing::StartsWith("g:1: this row has 3 fields"));
  EXPECT_THAT(arcs_of_text("a,b\nb,c\nc d\n"), testing::StartsWith("g:3: this row has 1 field"));
  EXPECT_THAT(arcs_of_text("a-b\nb-c\n"), testing::StartsWith("g:1: this row could be an arc or one vertex"));
  EXPECT_THAT(arcs_of_text("1 2\n2 3\n3,4\n"),
              testing::StartsWith("g:3: this row could be an arc or one vertex"));
  EXPECT_THAT(arcs_of_text("source target\nsource a\n"),
              testing::StartsWith("g:1: this row could be a header"));
  EXPECT_THAT(arcs_of_text("a,b\n\"b,c\n"), testing::StartsWith("g:2: a quote is left open"));
  EXPECT_THAT(arcs_of_text(std::string("a\0 \0b\0", 6)), testing::HasSubstr("UTF-16"));
}

TEST(GraphFile, ReadsDot) {
  EXPECT_EQ(arcs_of_text("digraph{a->b->c}"), "a>b b>c 3");
  EXPECT_EQ(
      arcs_of_text(
          "// x\nDiGraph \"g\" {\n rankdir=LR; node [shape=box]\n a:n -> {b; c} [label=\"]\"] /* y */ d\n}"),
      "a>b a>c 4");
  EXPECT_EQ(arcs_of_text("digraph { subgraph s { a -> b } -> \"c \\\"d\\\"\" + \"e\"; -1.5 }"),
            "a>b a>c \"d\"e b>c \"d\"e 4");
  EXPECT_EQ(arcs_of_text("strict graph { a -- b; b -- a }"), "a-b 2");
  EXPECT_EQ(arcs_of_text("graph a\na b\n"), "graph>a a>b 3");
}

TEST(GraphFile, PointsAtFaultsInDot) {
  EXPECT_THAT(arcs_of_text("digraph {\n a -> b\n"), testing::StartsWith("g:3: expected a vertex or '}'"));
  EXPECT_THAT(arcs_of_text("digraph {\n a -- b }"), testing::StartsWith("g:2: a 'digraph' joins"));
  EXPECT_THAT(arcs_of_text("digraph {\n\n \"a }"), testing::StartsWith("g:3: the name that opens here"));
  EXPECT_THAT(arcs_of_text("digraph " + std::string(100'000, '{')), testing::HasSubstr("may nest 64 deep"));
}

/// A space at its end keeps a row off the quick way.
TEST(GraphFile, PlainRowsReadAsAnyOthers) {
  const std::vector<std::string> words{"a",        "7",        "007",       "7.0", "from", "to",
                                       "12345678", "v1234567", "v12345678", "é",   "",     "#"};
  std::mt19937 random(3);
  for (int round = 0; round < 500; ++round) {
    const char separator = " ,;\t|"[random() % 5];
    const std::string newline = std::array{"\n", "\r\n", "\r"}[random() % 3];
    std::string plain;
    std::string padded;
    for (int row = 0; row < 6; ++row) {
      const std::string line = row == 0 && round % 3 == 0 ? std::string("from") + separator + "to"
                                                          : words[random() % words.size()] + separator +
                                                                words[random() % words.size()];
      plain += line + newline;
      padded.append(line).append(" ").append(newline);
    }
    EXPECT_EQ(arcs_of_text(plain), arcs_of_text(padded)) << plain;
  }
}

TEST(GraphFile, DotReadsAlikeWhereverABlockEnds) {
  const std::string body = "ab->-1.5 /*c*/ \"d e\"->{f \"g\\\"\" f}[x=<y>];}";
  for (std::size_t shift = 0; shift <= body.size(); ++shift)
    EXPECT_EQ(arcs_of_text("digraph{" + std::string((1 << 16) - 8 - shift, ' ') + body),
              "ab>-1.5 d e>f d e>g\" 5")
        << shift;
}

TEST(GraphFile, ANameWithAnySpaceIsSpeltInQuotes) {
  for (const char space : std::string(" \t\n\v\f\r")) {
    const Datum name(std::string{'a', space});
    EXPECT_EQ(parse_vertex(format_vertex(name)), name);
  }
}

TEST(GraphFile, NamesSurviveManyBlocks) {
  std::string text;
  std::string expected;
  for (int i = 0; i < 20'000; ++i) {
    text += "vertex" + std::to_string(i) + "," + std::to_string(i / 2) + "\n";
    expected += "vertex" + std::to_string(i) + ">" + std::to_string(i / 2) + " ";
  }
  EXPECT_TRUE(arcs_of_text(text) == expected + "30000");
  std::string dot = "strict digraph {";
  for (const char letter : text + text) dot += letter == ',' ? std::string("->") : std::string(1, letter);
  EXPECT_TRUE(arcs_of_text(dot + "}") == expected + "30000");
}

}  // namespace
}  // namespace nimber::search
