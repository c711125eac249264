// Lays out a graph, and draws it.

/** @typedef {{x: number, y: number}} Spot */

/**
 * How far apart each two nodes should be drawn: a costly edge is longer, within bounds that keep all of them readable.
 * @param {Scene} scene
 */
function wantedDistances(scene) {
  const count = scene.names.length;
  const meanCost = scene.links.reduce((sum, link) => sum + link[2], 0) / scene.links.length || 1;
  const distances = scene.names.map((_, from) => scene.names.map((__, to) => (from === to ? 0 : Infinity)));
  for (const [from, to, cost] of scene.links) {
    distances[from][to] = distances[to][from] = Math.min(distances[from][to], 0.6 + Math.min(1, 0.4 * cost / meanCost));
  }
  for (let via = 0; via < count; ++via) {
    for (const row of distances) {
      for (let to = 0; to < count; ++to) row[to] = Math.min(row[to], row[via] + distances[via][to]);
    }
  }
  const apart = 1 + distances.flat().filter(Number.isFinite).reduce((a, b) => Math.max(a, b), 0);
  return distances.map(row => row.map(distance => Math.min(distance, apart)));
}

/**
 * Stress majorization (Gansner, Koren and North, 2004), from a first drawing that has the start on the left.
 * @param {Scene} scene
 * @returns {Spot[]}
 */
function layOut(scene) {
  const distances = wantedDistances(scene);
  const fromStart = distances[scene.names.indexOf(scene.states[0])];
  const spots = fromStart.map((x, node) => ({ x, y: Math.sin(2.4 * node) }));
  for (let round = 0; round < 200 && spots.length > 1; ++round) {
    spots.forEach((spot, node) => {
      let [x, y, weights] = [0, 0, 0];
      spots.forEach((other, neighbor) => {
        if (other === spot) return;
        const wanted = distances[node][neighbor];
        const [dx, dy, weight] = [spot.x - other.x, spot.y - other.y, 1 / (wanted * wanted)];
        const stretch = wanted / (Math.sqrt(dx * dx + dy * dy) || 1);
        x += weight * (other.x + stretch * dx);
        y += weight * (other.y + stretch * dy);
        weights += weight;
      });
      Object.assign(spot, { x: x / weights, y: y / weights });
    });
  }
  return spots;
}

/**
 * A line between two circles, and a place for its cost. An arrow is bent, so that the one back doesn't hide it.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} radius
 * @param {boolean} isArrow
 */
function linkShape(from, to, radius, isArrow) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const spotAt = (/** @type {number} */ along, /** @type {number} */ aside) =>
    ({ x: from.x + along * dx + aside * dy, y: from.y + along * dy - aside * dx });
  const at = (/** @type {number} */ along, /** @type {number} */ aside) => Object.values(spotAt(along, aside)).join(" ");
  const [bend, tip] = [isArrow ? 14 : 0, length - radius - 2];
  const head = isArrow ? `M${at(tip - 8, 10)}L${at(tip, 4)}L${at(tip - 10, 2)}` : "";
  return { path: `M${at(radius, bend / 3.5)}Q${at(length / 2, bend)} ${at(tip, bend / 3.5)}${head}`, label: spotAt(length / 2, bend) };
}

/**
 * Each name takes the place around its node where it covers the least, and can't be taken for another node's name. What it
 * covers then counts for the next names.
 * @param {string[]} names
 * @param {Spot[]} spots
 * @param {Spot[]} taken  points along the links
 * @param {number} distance
 */
function placeNames(names, spots, taken, distance) {
  const [halfLetter, halfLine] = [5, 11];
  return names.map((name, node) => {
    const halfName = halfLetter * name.length;
    const near = taken.filter(({ x, y }) => Math.hypot(x - spots[node].x, y - spots[node].y) < 2 * (halfName + distance));
    const places = [6, 2, 7, 5, 1, 3, 0, 4].map(eighths => {
      const [across, down] = [Math.cos(eighths * Math.PI / 4), Math.sin(eighths * Math.PI / 4)];
      const x = spots[node].x + distance * across + halfName * Math.round(across);
      const y = spots[node].y + distance * down + halfLine * Math.round(down);
      const within = (/** @type {Spot[]} */ points, /** @type {number} */ margin) =>
        points.filter(other => Math.abs(other.x - x) < halfName + margin && Math.abs(other.y - y) < halfLine + margin).length;
      return { x, y, covered: within(near, 3) + 2 * within(spots, 1.5 * distance) };
    });
    const { x, y } = places.reduce((best, place) => (place.covered < best.covered ? place : best));
    for (let along = -halfName; along <= halfName; along += halfLetter) taken.push({ x: x + along, y: y - 5 }, { x: x + along, y: y + 5 });
    return { x, y };
  });
}

/**
 * Of very many links, only those on the path and at its end show their costs.
 * @param {Scene} scene
 * @returns {Board}
 */
function networkBoard(scene) {
  const [unit, radius, mostCostsShown, leastScale] = [100, 13, 80, 0.7];
  const spots = layOut(scene).map(({ x, y }) => ({ x: x * unit, y: y * unit }));
  const numbers = new Map(scene.names.map((name, node) => [name, node]));
  const links = scene.links.filter(([from, to]) => from !== to).map(([from, to, cost]) => {
    const { path, label } = linkShape(spots[from], spots[to], radius, scene.directed);
    return { from: scene.names[from], to: scene.names[to], line: svg("path", { d: path }),
      cost: svg("text", { class: "cost", ...label }, String(Number(cost.toPrecision(10)))) };
  });
  const circles = spots.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: radius }));
  const frames = spots.filter((_, node) => scene.goals.includes(scene.names[node])).map(({ x, y }) =>
    svg("rect", { class: "goal", x: x - radius - 5, y: y - radius - 5, width: 2 * radius + 10, height: 2 * radius + 10 }));
  // The cost in the middle of a link counts for more than its line.
  const taken = scene.links.flatMap(([from, to]) => [0, 0.15, 0.25, 0.4, 0.45, 0.5, 0.5, 0.5, 0.55, 0.6, 0.75, 0.85, 1].map(share =>
    ({ x: spots[from].x + share * (spots[to].x - spots[from].x), y: spots[from].y + share * (spots[to].y - spots[from].y) })));
  const names = placeNames(scene.names, spots, taken, radius + 4).map((place, node) => svg("text", place, scene.names[node]));

  const [xs, ys] = [spots.map(spot => spot.x), spots.map(spot => spot.y)];
  const margin = 25 + 10 * Math.min(20, Math.max(...scene.names.map(name => name.length)));
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - 45];
  const [width, height] = [Math.max(...xs) + margin - left, Math.max(...ys) + 45 - top];
  const element = svg("svg", { class: "board network", role: "img", "aria-label": `A graph of ${spots.length} nodes`,
    viewBox: `${left} ${top} ${width} ${height}`, style: `max-width: ${1.4 * width}px; min-width: ${leastScale * width}px; --least-height: ${leastScale * height}px` },
  ...links.map(link => link.line), ...frames, ...circles, ...names, ...links.map(link => link.cost));
  const frame = html("div", { class: "scroll" }, element);
  return {
    element: frame,
    show(trail) {
      const after = new Map(trail.map((name, place) => [name, trail[place + 1]]));
      const last = trail[trail.length - 1];
      for (const { from, to, line, cost } of links) {
        const isOnPath = line.classList.toggle("on-path", after.get(from) === to || (!scene.directed && after.get(to) === from));
        cost.classList.toggle("far", links.length > mostCostsShown && !isOnPath && from !== last && to !== last);
      }
      frame.scrollLeft = (spots[numbers.get(last) || 0].x - left) * element.clientWidth / width - frame.clientWidth / 2;
      circles.forEach((circle, node) => circle.classList.toggle("current", scene.names[node] === last));
    },
    marker(states) {
      return marks => states.forEach((name, state) => {
        const { classList } = circles[numbers.get(name) || 0];
        classList.toggle("closed", marks[state] === Mark.closed);
        classList.toggle("waiting", marks[state] === Mark.waiting);
      });
    },
  };
}
