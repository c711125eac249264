// Boost.Beast is all headers. A server in a shared library would load its TLS code into every process of the harness.
#include "experiments/play/page_server.h"

#include <memory>
#include <random>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include "solvers/system/error.h"

namespace searchlab {
namespace {

namespace http = boost::beast::http;
using Tcp = boost::asio::ip::tcp;
using HttpResponse = http::response<http::string_body>;

HttpResponse response_of(http::status status, const char* type, std::string body) {
  HttpResponse response(status, /*version=*/11, std::move(body));
  response.set("Content-Type", type);
  response.set("Cache-Control", "no-store");
  response.set("Referrer-Policy", "same-origin");
  response.set("X-Content-Type-Options", "nosniff");
  response.set("X-Frame-Options", "DENY");
  response.keep_alive(false);
  response.prepare_payload();
  return response;
}

struct Site {
  boost::asio::io_context context;
  ServedPage page;
  std::string host;
  std::string path;

  [[nodiscard]] std::string origin() const { return "http://" + host; }

  [[nodiscard]] HttpResponse respond(const http::request<http::string_body>& request) const {
    if (request.target().substr(0, request.target().find('?')) != path || request["Host"] != host ||
        (request.count("Origin") > 0 && request["Origin"] != origin()))
      return response_of(http::status::forbidden, "text/plain", "Use the link that searchlab printed.\n");
    if (request.method() != http::verb::post)
      return response_of(http::status::ok, "text/html; charset=utf-8", page.html);
    try {
      return response_of(http::status::ok, "application/json", page.answer(request.body()));
    } catch (const std::exception& error) {
      return response_of(http::status::bad_request, "text/plain", error.what());
    }
  }

  /// One request for each connection. The parser takes a body of up to 1 MB.
  void serve(Tcp::socket& socket) const {
    boost::beast::flat_buffer buffer;
    http::request<http::string_body> request;
    boost::system::error_code error;
    http::read(socket, buffer, request, error);
    http::write(socket,
                error ? response_of(http::status::bad_request, "text/plain", error.message()) : respond(request),
                error);
  }
};

}  // namespace

void serve_page(const ServedPage& page, const std::function<void(const std::string& link)>& announce) {
  const auto site = std::make_shared<Site>();
  try {
    Tcp::acceptor acceptor(site->context, {boost::asio::ip::address_v4::loopback(), 0}, /*reuse_addr=*/false);
    std::random_device random;
    site->page = page;
    site->host = fmt::format("127.0.0.1:{}", acceptor.local_endpoint().port());
    site->path = fmt::format("/{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
    announce(site->origin() + site->path);
    for (;;) std::thread([site, socket = acceptor.accept()]() mutable { site->serve(socket); }).detach();
  } catch (const boost::system::system_error& error) {
    throw EnvironmentError(fmt::format("can't serve the page on 127.0.0.1: {}", error.code().message()));
  }
}

}  // namespace searchlab
