#include "experiments/run/protocol.h"

#include <algorithm>

#include <fmt/format.h>

#include "experiments/json/fields.h"

namespace searchlab {
namespace {

constexpr std::uint64_t protocol_version = 1;
constexpr std::string_view improvement_start = R"({"improvement")";

Greeting to_greeting(const Json& json) {
  if (const std::uint64_t version = count_field(json, "protocol"); version != protocol_version) {
    throw InputError(fmt::format("this worker speaks protocol {}, not {}", protocol_version, version));
  }
  return {text_field(json, "domain"),     text_field(json, "solver", ""),
          options_field(json, "options"), text_field(json, "shared", ""),
          flag_field(json, "progress"),   definitions_from_json(parse_json(text_field(json, "definitions", "[]"))),
          flag_field(json, "pace"),       flag_field(json, "improvements")};
}

Request to_request(const Json& json) {
  Request request{.id = count_field(json, "id"),
                  .instance = text_field(json, "instance"),
                  .seed = count_field(json, "seed", 0),
                  .min_time = real_field(json, "min_time").value_or(0),
                  .batch = count_field(json, "batch", 1)};
  if (const Json* given = find_field(json, "limits")) {
    Limits& limits = request.limits;
    limits = {real_field(*given, "time").value_or(limits.seconds), count_field(*given, "memory", limits.memory_bytes),
              count_field(*given, "nodes", limits.nodes)};
  }
  if (const Json* budget = find_field(json, "budget")) {
    const auto number = [&](const char* key) { return real_field(*budget, key).value_or(0); };
    Allowance& allowance = request.limits.allowance;
    allowance = {number("time"), count_field(*budget, "nodes", 0),
                 static_cast<int>(std::clamp(number("depth"), 0.0, 1e6))};
    if (find_field(*budget, "clock") != nullptr)
      allowance.clocks = {number("clock"), number("other_clock"), number("increment")};
  }
  return request;
}

}  // namespace

std::string to_line(const Greeting& greeting) {
  std::string text;
  JsonLine line(text);
  line.count("protocol", protocol_version).text("domain", greeting.domain).text("solver", greeting.solver);
  line.options(greeting.options);
  if (!greeting.shared.empty()) line.text("shared", greeting.shared);
  if (!greeting.definitions.empty()) line.text("definitions", to_text(definitions_to_json(greeting.definitions)));
  if (greeting.wants_progress) line.flag("progress", true);
  if (greeting.times_stand_alone) line.flag("pace", true);
  if (greeting.wants_improvements) line.flag("improvements", true);
  line.end();
  return text;
}

std::string to_line(const TableProgress& progress) {
  std::string text;
  JsonLine(text)
      .text("building", progress.table)
      .count("done", progress.done)
      .count("total", progress.total)
      .text("warning", progress.warning)
      .end();
  return text;
}

std::string to_line(const Readiness& readiness) {
  std::string text;
  JsonLine line(text);
  line.flag("ready", readiness.ready);
  if (!readiness.ready) line.text("reason", readiness.reason);
  if (readiness.setup_seconds) line.seconds("setup_seconds", *readiness.setup_seconds);
  if (readiness.reusable) line.flag("reusable", true);
  if (readiness.pipelined) line.flag("pipelined", true);
  if (readiness.batches) line.flag("batches", true);
  if (readiness.terse) line.flag("terse", true);
  if (readiness.forgets) line.flag("forgets", true);
  if (readiness.single_use) line.flag("single_use", true);
  line.end();
  return text;
}

std::string to_line(const Forgetting& forgetting) {
  std::string text;
  JsonLine(text).count("forget", forgetting.seed).end();
  return text;
}

std::string to_line(const Request& request) {
  std::string text;
  JsonLine line(text);
  line.count("id", request.id).text("instance", request.instance).count("seed", request.seed);
  line.open("limits").real("time", request.limits.seconds).count("memory", request.limits.memory_bytes);
  if (request.limits.nodes != Limits::no_node_limit) line.count("nodes", request.limits.nodes);
  line.close().real("min_time", request.min_time);
  if (request.batch > 1) line.count("batch", request.batch);
  if (request.game > 0) line.count("game", request.game);
  if (const Allowance& allowance = request.limits.allowance; allowance != Allowance()) {
    line.open("budget");
    if (allowance.seconds > 0) line.real("time", allowance.seconds);
    if (allowance.nodes > 0) line.count("nodes", allowance.nodes);
    if (allowance.depth > 0) line.real("depth", allowance.depth);
    if (const auto& clocks = allowance.clocks)
      line.real("clock", clocks->own).real("other_clock", clocks->other).real("increment", clocks->increment);
    line.close();
  }
  line.end();
  return text;
}

std::string to_line(const Reply& reply) {
  std::string text;
  JsonLine line(text);
  write_sample(line.count("id", reply.id), reply.sample);
  line.end();
  return text;
}

std::string to_line(std::size_t number, const Improvement& improvement) {
  std::string text;
  JsonLine line(text);
  write_improvement(line.count("improvement", number), improvement).end();
  return text;
}

std::optional<std::string_view> message_in(std::string_view line) {
  if (line.starts_with(improvement_start)) return line;
  const auto has_field = [&](std::string_view quoted) { return line.find(quoted) != std::string_view::npos; };
  const std::size_t start = line.find('{');
  const bool is_message =
      has_field(R"("id")") || has_field(R"("status")") || has_field(R"("ready")") || has_field(R"("building")");
  return is_message && start != std::string_view::npos ? std::optional(line.substr(start)) : std::nullopt;
}

std::variant<Greeting, Forgetting, Request> parse_harness_line(std::string_view line) {
  const Json json = parse_object(line);
  if (find_field(json, "protocol") != nullptr) return to_greeting(json);
  if (find_field(json, "forget") != nullptr) return Forgetting{count_field(json, "forget")};
  return to_request(json);
}

std::variant<TableProgress, Readiness> parse_setup_line(std::string_view line) {
  const Json json = parse_reply_object(line);
  if (find_field(json, "ready") == nullptr && find_field(json, "building") != nullptr) {
    return TableProgress{text_field(json, "building"), count_field(json, "done"), count_field(json, "total"),
                         text_field(json, "warning", "")};
  }
  field(json, "ready");
  return Readiness{.ready = flag_field(json, "ready"),
                   .reason = text_field(json, "reason", "it gave no reason"),
                   .setup_seconds = real_field(json, "setup_seconds"),
                   .reusable = flag_field(json, "reusable"),
                   .pipelined = flag_field(json, "pipelined"),
                   .batches = flag_field(json, "batches"),
                   .terse = flag_field(json, "terse"),
                   .forgets = flag_field(json, "forgets"),
                   .single_use = flag_field(json, "single_use")};
}

bool take_improvement(std::string_view line, Outcome& outcome) {
  if (!line.starts_with(improvement_start)) return false;
  const Json json = parse_reply_object(line);
  add_improvement(outcome, count_field(json, "improvement"), read_improvement(json));
  return true;
}

Reply parse_reply(std::string_view line, const DomainInfo& info) {
  const Json json = parse_reply_object(line);
  Reply reply{count_field(json, "id"), read_sample(json, info), find_field(json, "seconds") != nullptr};
  reply.sample.outcome.cost.reset();
  return reply;
}

}  // namespace searchlab
