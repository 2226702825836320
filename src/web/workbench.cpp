#include "web/workbench.hpp"

#include "core/embedded_file.hpp"
#include "core/format.hpp"
#include "core/json_writer.hpp"
#include "core/plugin.hpp"
#include "web/routes.hpp"

namespace nimber {
std::span<const EmbeddedFile> page_files();
}

namespace nimber::web {
namespace {

Response failure(int status, std::string_view message) {
  std::string body;
  JsonWriter(body).begin_object().key("error").string(message).end_object();
  return {status, "application/json", std::move(body)};
}

/// Another site can make a browser send requests here, under its own name or origin.
bool is_own(const Request& request, int port) {
  const std::string ending = port == 80 ? "" : fmt::format(":{}", port);
  const bool is_own_host = request.host == "127.0.0.1" + ending || request.host == "localhost" + ending;
  return is_own_host && (request.origin.empty() || request.origin == "http://" + request.host);
}

Response page_file(std::string_view path) {
  for (const EmbeddedFile& file : page_files()) {
    if (fmt::format("/{}", file.name) != (path == "/" ? "/index.html" : path)) continue;
    const char* type = file.name.ends_with(".js")    ? "text/javascript"
                       : file.name.ends_with(".css") ? "text/css"
                                                     : "text/html";
    return {200, type, std::string(file.text)};
  }
  return failure(404, "there is no such page");
}

}  // namespace

void Workbench::serve(int port, const std::function<void(int port)>& on_listening) {
  auto* listen = reinterpret_cast<Listener*>(plugin_symbol("http", "nimber_listen"));
  if (listen == nullptr)
    throw InputError("serving needs cpp-httplib; install libcpp-httplib-dev and build nimber again");
  const Service service{.port = port,
                        .on_listening = [&](int bound) { on_listening(port = bound); },
                        .respond = [&](const Request& request) { return respond(request, port); },
                        .should_stop = limits_.should_stop};
  if (!listen(service))
    throw InputError(fmt::format("cannot listen on port {}; choose another with --port, or 0 for any", port));
}

Response Workbench::respond(const Request& request, int port) {
  if (!is_own(request, port)) return failure(403, "only this machine's own page is answered");
  if (request.method != "POST") return page_file(request.path);
  try {
    return call(request);
  } catch (const InputError& error) {
    return failure(400, error.what());
  } catch (const LimitError& error) {
    return failure(422, error.what());
  } catch (const Interrupted&) {
    return failure(409, "a later request took its place");
  } catch (const std::exception& error) {
    return failure(500, error.what());
  }
}

Response Workbench::call(const Request& request) {
  const Route route = find_route(request.path);
  if (route == nullptr) return failure(404, "there is no such route");
  Options options{.may_read_files = false,
                  .threads = limits_.threads,
                  .seconds = limits_.seconds,
                  .memory = limits_.memory};
  const std::chrono::duration<double> span(limits_.seconds.value_or(0));
  options.deadline =
      std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(span);
  options.should_stop = [this, is_stale = supersede_earlier(request)] {
    return *is_stale || limits_.should_stop();
  };
  return route(Form(request, std::move(options)));
}

Workbench::Staleness Workbench::supersede_earlier(const Request& request) {
  Staleness is_stale = std::make_shared<std::atomic<bool>>(false);
  const auto page = request.fields.find("page");
  if (page == request.fields.end()) return is_stale;
  const std::lock_guard lock(mutex_);
  std::erase_if(under_way_, [](const auto& entry) { return entry.second.expired(); });
  if (const Staleness earlier = std::exchange(under_way_[request.path + page->second], is_stale).lock())
    *earlier = true;
  return is_stale;
}

}  // namespace nimber::web
