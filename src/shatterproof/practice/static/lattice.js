// The exact side of the draggable line. Handles sit on a lattice of decimals, so the w and u that
// are typed in, and the side of each point, follow from integers without any rounding.

const gcd = (a, b) => (b ? gcd(b, a % b) : a < 0n ? -a : a);

function decimal(integer, exponent) {
  if (exponent >= 0) return String(integer * 10n ** BigInt(exponent));
  const digits = String(integer < 0n ? -integer : integer).padStart(1 - exponent, "0");
  const fraction = digits.slice(exponent).replace(/0+$/, "");
  return (integer < 0n ? "-" : "") + digits.slice(0, exponent) + (fraction && `.${fraction}`);
}

/** A node is [steps to the right, steps down] from the board's corner. */
export function lattice({ exponent, pixelsPerUnit, corner, cornerPixel, points }) {
  const [left, top] = corner.map(BigInt);
  const exact = points.map((point) => point.exact.map((ratio) => ratio.map(BigInt)));
  return {
    pixel: (node) => node.map((steps, axis) => cornerPixel[axis] + steps * pixelsPerUnit),
    node: (pixel) => pixel.map((at, axis) => Math.round((at - cornerPixel[axis]) / pixelsPerUnit)),

    /** The halfplane to the left of the way from `a` to `b`. */
    halfplane(a, b) {
      const normal = [BigInt(b[1] - a[1]), BigInt(b[0] - a[0])];
      const [w1, w2] = normal.map((entry) => entry / gcd(...normal));
      const u = w1 * (left + BigInt(a[0])) + w2 * (top - BigInt(a[1]));
      return {
        w: `${w1}, ${w2}`,
        u: decimal(u, exponent),
        sides: exact.map(([[x, p], [y, q]]) => w1 * x * q + w2 * y * p >= u * p * q),
      };
    },
  };
}
