import { encode } from "uqr";

const SVG = "http://www.w3.org/2000/svg";

/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

/**
 * A QR code that fills the width given to it, or null when the text is too long for one.
 * It is black on white in every theme, with its quiet border, because scanners need that.
 * @param {string} text
 */
export function qrCode(text, label = "QR code") {
  if (new TextEncoder().encode(text).length > CAPACITY) return null;
  const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", label);
  svg.setAttribute("shape-rendering", "crispEdges");
  svg.classList.add("qr");
  for (const [fill, outline] of Object.entries({
    white: `M0 0h${size}v${size}H0z`,
    black: squares.join(""),
  })) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("fill", fill);
    path.setAttribute("d", outline);
  }
  return svg;
}
