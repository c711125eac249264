// A document as one HTML file that needs nothing else.
#include <embedded/report.css.h>
#include <embedded/report.js.h>

#include <fmt/format.h>

#include "experiments/document/document.h"
#include "experiments/document/page.h"
#include "experiments/json/fields.h"
#include "solvers/text/encoding.h"

namespace searchlab {
namespace {

std::string_view alignment_of(const Table::Column& column) {
  return column.align == Align::left ? R"( class="left")" : "";
}

std::string html_head_of(const Table& table) {
  std::string groups;
  for (const Table::Group& group : table.groups())
    groups += html_element(
        "th", group.name, fmt::format(R"( colspan="{}"{})", group.size, group.name.empty() ? "" : R"( class="group")"));
  std::string headings;
  for (const Table::Column& column : table.columns)
    headings += fmt::format("<th{}>{}</th>", alignment_of(column), html_element("button", column.heading));
  return fmt::format("<thead>{}<tr>{}</tr></thead>", groups.empty() ? "" : fmt::format("<tr>{}</tr>", groups),
                     headings);
}

struct Html {
  std::string operator()(const Heading& heading) const {
    return html_element(fmt::format("h{}", heading.level), heading.text);
  }
  std::string operator()(const Picture& picture) const {
    const std::string lines = html_element("pre", picture.lines);
    return picture.scene
               ? fmt::format(R"(<figure class="picture">{}{}</figure>)", lines, data_element(scene_json(picture.scene)))
               : lines;
  }

  std::string operator()(const Paragraph& paragraph) const {
    return html_element("p", paragraph.text,
                        paragraph.tone == Tone::plain     ? ""
                        : paragraph.tone == Tone::warning ? R"( class="warning")"
                                                          : R"( class="conclusion")");
  }

  std::string operator()(const List& list) const {
    std::string items;
    for (const std::string& item : list.items) items += html_element("li", item);
    return fmt::format("<ul>{}</ul>", items);
  }

  /// Once sorted, a row can't lean on the one above, so a cell that stood for "the same" is filled in.
  std::string operator()(const Table& table) const {
    std::string body;
    std::vector<std::string_view> cells(table.columns.size());
    for (std::size_t number = 0; const auto& row : table.rows) {
      body += "<tr>";
      for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i >= table.ditto_columns || !row[0].empty()) cells[i] = row[i];
        body += html_element("td", cells[i],
                             table.bold.contains({number, i}) ? R"( class="best")" : alignment_of(table.columns[i]));
      }
      ++number;
      body += "</tr>\n";
    }
    return fmt::format(R"(<div class="scroll"><table>{}<tbody>{}</tbody></table></div>)", html_head_of(table), body);
  }

  std::string operator()(const Gallery& gallery) const {
    std::string figures;
    for (const Figure& figure : gallery.figures)
      figures +=
          fmt::format("<figure>{}{}</figure>", to_svg(figure.drawing), html_element("figcaption", figure.caption));
    return fmt::format(R"(<div class="gallery">{}</div>)", figures);
  }

  std::string operator()(const Replay& replay) const {
    return fmt::format(R"(<section class="replay">{}{}</section>)", html_element("h3", "Replay: " + replay.title),
                       data_element({{"frames", replay.frames}, {"scene", scene_json(replay.scene)}}));
  }

  std::string operator()(const Appendix& appendix) const {
    return fmt::format("<details>{}{}</details>", html_element("summary", appendix.title),
                       html_element("pre", appendix.lines));
  }
};

}  // namespace

std::string escaped_for_html(std::string_view text) {
  std::string escaped;
  for (const char c : without_control_codes(text))
    escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  return escaped;
}

std::string to_html(const Document& document) {
  const Heading* const title = document.empty() ? nullptr : std::get_if<Heading>(document.data());
  std::string body;
  for (const Block& block : document) body += std::visit(Html{}, block) + '\n';
  return to_html(Page{.title = title != nullptr ? title->text : "searchlab",
                      .body = body,
                      .style = embedded::report_css,
                      .scripts = {embedded::report_js}});
}

}  // namespace searchlab
