#include "experiments/document/page.h"

#include <embedded/boards.css.h>
#include <embedded/boards.js.h>
#include <embedded/elements.js.h>
#include <embedded/network.js.h>
#include <embedded/page.css.h>
#include <embedded/stepper.js.h>

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiments/document/document.h"
#include "experiments/json/fields.h"

namespace searchlab {

std::string to_html(const Page& page) {
  return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'{}">
<link rel="icon" href="data:,">{}<style>{}{}{}</style></head>
<body><main>
{}</main><script>"use strict";
{}{}{}{}{}</script></body></html>
)",
                     page.has_server ? "; connect-src 'self'" : "", html_element("title", page.title),
                     embedded::page_css, embedded::boards_css, page.style, page.body, embedded::elements_js,
                     embedded::stepper_js, embedded::network_js, embedded::boards_js, fmt::join(page.scripts, ""));
}

std::string html_element(std::string_view tag, std::string_view text, std::string_view attributes) {
  return fmt::format("<{0}{1}>{2}</{0}>", tag, attributes, escaped_for_html(text));
}

// Only a string can hold a `<`, and nothing else can end the element.
std::string data_element(const Json& data) {
  std::string text;
  for (const char c : to_text(data)) text += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return fmt::format(R"(<script type="application/json">{}</script>)", text);
}

Json scene_json(const std::optional<Scene>& scene) {
  if (!scene) return nullptr;
  constexpr std::array styles{"tiles", "digits", "discs", "map", "network"};
  Json links = Json::array();
  for (const Scene::Link& link : scene->links) links.push_back({link.from, link.to, link.cost});
  return {{"style", styles.at(static_cast<std::size_t>(scene->style))},
          {"states", scene->states},
          {"goals", scene->goals},
          {"rows", scene->rows},
          {"columns", scene->columns},
          {"cells", scene->cells},
          {"names", scene->names},
          {"links", std::move(links)},
          {"directed", scene->is_directed},
          {"winning", scene->winning_cells}};
}

}  // namespace searchlab
