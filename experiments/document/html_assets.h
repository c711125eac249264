// The style and the script of report.html. The page reads well without the script, which sorts tables and steps
// replays.
#pragma once

#include <string_view>

namespace searchlab {

inline constexpr std::string_view html_style = R"css(
:root { color-scheme: light dark; --ink: #1f2328; --paper: #fff; --soft: #f3f5f7; --rule: #cfd6dd; }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --paper: #14181d; --soft: #20262e; --rule: #434c57; } }
body { margin: 0; color: var(--ink); background: var(--paper); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 76rem; margin: auto; padding: 0 1rem 3rem; }
h1 { line-height: 1.2; }
h2 { margin-top: 2rem; }
.conclusion, .warning { padding: .6rem 1rem; background: var(--soft); border-left: 4px solid #0072b2; }
.conclusion { font-size: 1.1rem; }
.warning { border-color: #d55e00; }
.warning::before { content: "Warning: "; font-weight: bold; }
.scroll, pre { overflow-x: auto; }
.scroll { background: linear-gradient(var(--paper), var(--paper)) right / 2rem 100% no-repeat local, linear-gradient(to left, var(--rule), transparent) right / 1.5rem 100% no-repeat scroll; }
pre { line-height: 1.2; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap; }
th { white-space: normal; overflow-wrap: normal; vertical-align: bottom; }
.left { text-align: left; }
.group { text-align: center; border-left: 1px solid var(--rule); }
thead { border-bottom: 2px solid var(--rule); }
tbody tr:nth-child(even) { background: #8881; }
th button { all: unset; cursor: pointer; }
th button:focus-visible { outline: 2px solid; }
th[aria-sort=ascending] button::after { content: " \25B2"; }
th[aria-sort=descending] button::after { content: " \25BC"; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; margin: 1.5rem 0; }
figure { margin: 0; break-inside: avoid; }
svg { width: 100%; height: auto; }
figcaption { font-size: .9rem; }
.controls { display: flex; gap: .5rem; align-items: center; max-width: 30rem; white-space: nowrap; }
.controls button { padding: .4rem .8rem; font: inherit; }
.controls input { flex: 1; min-width: 0; }
@media screen and (max-width: 40rem) { h1 { font-size: 1.5rem; } table { font-size: .75rem; } th, td { padding: .2rem .35rem; } .conclusion { font-size: 1rem; } }
@media print { body { font-size: 10pt; } .replay, details { display: none; } .scroll { overflow: visible; } table { font-size: 8pt; } th, td { white-space: normal; overflow-wrap: normal; padding: .1rem .3rem; } .gallery { grid-template-columns: 1fr 1fr; } }
)css";

inline constexpr std::string_view html_script = R"js(
const units = { ns: 1e-9, "µs": 1e-6, ms: 1e-3, min: 60, h: 3600, d: 86400, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, TiB: 2 ** 40 };
function quantity(text) {
  const match = text.replaceAll(",", "").match(/^(?:at least |at most |over |under )?([-+]?\d[\d.]*(?:e[-+]?\d+)?) ?([a-zA-Zµ]*)/);
  return match ? match[1] * (Object.hasOwn(units, match[2]) ? units[match[2]] : 1) : NaN;
}
function compare(a, b) {
  return quantity(a) - quantity(b) || a.localeCompare(b, "en", { numeric: true });
}
for (const button of document.querySelectorAll("th button")) {
  button.onclick = () => {
    const heading = button.parentNode, table = heading.closest("table"), body = table.tBodies[0];
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of table.querySelectorAll("th")) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const cell = row => row.cells[heading.cellIndex].textContent;
    const rows = [...body.rows].sort((a, b) => !cell(a) - !cell(b) || sign * compare(cell(a), cell(b)));
    for (const row of rows) body.append(row);
  };
}
for (const replay of document.querySelectorAll(".replay")) {
  const slider = replay.querySelector("input");
  const show = step => {
    slider.value = step;
    replay.querySelectorAll("pre").forEach((frame, i) => { frame.hidden = i !== slider.valueAsNumber; });
    replay.querySelector("output").value = `${slider.value} of ${slider.max}`;
  };
  slider.oninput = () => show(slider.valueAsNumber);
  replay.querySelector(".back").onclick = () => show(slider.valueAsNumber - 1);
  replay.querySelector(".next").onclick = () => show(slider.valueAsNumber + 1);
}
)js";

}  // namespace searchlab
