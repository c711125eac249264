// The frame of every HTML page. Its styles and scripts are the files in assets/, and it loads nothing else.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "experiments/json/json.h"
#include "solvers/core/facets.h"

namespace searchlab {

struct Page {
  std::string title;
  std::string body;                       // HTML
  std::string_view style;                 // after those that all pages have
  std::vector<std::string_view> scripts;  // the same
  bool has_server = false;                // to which it may then send requests
};

std::string to_html(const Page& page);

/// `<tag attributes>text</tag>`, where the text stays text.
std::string html_element(std::string_view tag, std::string_view text, std::string_view attributes = "");

/// An element from which a script reads `data`.
std::string data_element(const Json& data);

/// As assets/boards.js takes it, or null.
Json scene_json(const std::optional<Scene>& scene);

}  // namespace searchlab
