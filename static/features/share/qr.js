import { encode } from "uqr";
import { svg } from "../../ui/dom.js";

/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

/**
 * A QR code that fills the width given to it, or null when the text is too long for one.
 * It is black on white in every theme, with its quiet border, because scanners need that.
 * @param {string} text
 */
export function qrCode(text) {
  if (new TextEncoder().encode(text).length > CAPACITY) return null;
  const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = { class: "qr", viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" };
  return svg(
    "svg",
    { ...picture, role: "img", "aria-label": "QR code" },
    svg("path", { fill: "white", d: `M0 0h${size}v${size}H0z` }),
    svg("path", { fill: "black", d: squares.join("") }),
  );
}
