/// The workbench's requests, with no socket: a line `METHOD PATH`, and then fields as `name=value&...`.
#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "web/workbench.hpp"

namespace nimber::fuzz {
namespace {

void answer_request(std::string_view input) {
  const auto [head, body] = first_line_and_rest(input);
  const auto [method, path] = split_once(head, " ").value_or(std::pair("POST", head));
  web::Request request{.method = std::string(method), .path = std::string(path), .host = "localhost"};
  for (const std::string_view field : split(body, '&')) {
    if (const auto parts = split_once(field, "=")) request.fields.emplace(parts->first, parts->second);
  }
  Options limits = tight_limits();
  limits.should_stop = [] { return false; };
  const web::Response response = web::Workbench(limits).respond(request, 80);
  require(response.status != 500, response.body + " is a fair answer");
  if (response.status == 400 || response.status == 404) throw InputError(response.body);
}

std::vector<std::string> request_seeds() {
  return {
      "GET /",
      "GET /main.js",
      "/api/table\ngame=range-nim&parameters=L=2; R=5&ranges=0..30&page=1",
      "/api/table\ngame=H(n) -> H(n-k) for k in [1,3]&misere=1",
      "/api/table\ngame=cram&ranges=1..2 1..3",
      "/api/plot\ngame=wythoff&ranges=0..5 0..5&kind=losing&width=400",
      "/api/plot\ngame=kayles&ranges=0..40&kind=fold&fold=12",
      "/api/pattern\ngame=subtract:1,3,4&outcomes=1",
      "/api/export\ngame=set-nim&guess=1",
      "/api/export\ngame=H(n) -> H(i) + H(n-i-1) for i in 0..n-1\njudge\n  read n\n  print 'a', value(H(n))",
      "/api/turn\ngame=nim&position=3 2*4&move=3 -> 1",
      "/api/turn\ngame=chomp&position=2x3&reply=1",
      "/api/turn\ngame=node-kayles&position=path:4&reply=1&misere=1"};
}

}  // namespace

Target requests_target() { return {"requests", answer_request, request_seeds}; }

}  // namespace nimber::fuzz
