// What the figures with handles share.

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function pixelUnder(svg, { clientX, clientY }) {
  const point = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [point.x, point.y];
}

/** In percent, so that the handle keeps its place when the figure is scaled. */
export function placeOver(svg, handle, [left, top]) {
  const box = svg.viewBox.baseVal;
  handle.style.left = `${(100 * (left - box.x)) / box.width}%`;
  handle.style.top = `${(100 * (top - box.y)) / box.height}%`;
}
