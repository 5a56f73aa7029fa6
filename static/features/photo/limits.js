/** Refusing a picture before it is decoded, which is what takes the memory. */

/** As in Python's formats/limits.py. */
const MAX_PICTURE_MEGABYTES = 30;
const MAX_PICTURE_MEGAPIXELS = 60;

const CUT_SHORT = "This picture is damaged: part of the file is missing.";

/** @param {number} count */
export function checkBytes(count) {
  if (!count) throw new Error("This file is empty.");
  if (count > MAX_PICTURE_MEGABYTES * 1e6)
    throw new Error(`This picture is too large: the limit is ${MAX_PICTURE_MEGABYTES} MB.`);
}

/** @param {number} width @param {number} height */
export function checkPixels(width, height) {
  if (width * height <= MAX_PICTURE_MEGAPIXELS * 1e6) return;
  const limit = `the limit is ${MAX_PICTURE_MEGAPIXELS} million pixels`;
  throw new Error(`This picture is too large, at ${width} by ${height}: ${limit}.`);
}

/** A browser calls a vast PNG or JPEG damaged, and shows half of one that is cut short. @param {Uint8Array} bytes */
export function checkContents(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    if (bytes[0] === 0x89 && bytes[1] === 0x50) checkPng(view);
    else if (bytes[0] === 0xff && bytes[1] === 0xd8) checkJpeg(view);
  } catch (error) {
    throw error instanceof RangeError ? new Error(CUT_SHORT) : error;
  }
}

/** Reads past the end unless the last chunk is there. @param {DataView} view */
function checkPng(view) {
  const IEND = 0x49454e44;
  checkPixels(view.getUint32(16), view.getUint32(20));
  for (let at = 8; view.getUint32(at + 4) !== IEND; ) at += view.getUint32(at) + 12;
}

/** Reads past the end unless the closing marker is there. @param {DataView} view */
function checkJpeg(view) {
  const [FRAMES, SCAN, END] = [[0xffc0, 0xffc1, 0xffc2], 0xffda, 0xffd9];
  let at = 2;
  for (let marker = view.getUint16(at); marker !== SCAN; marker = view.getUint16(at)) {
    if (FRAMES.includes(marker)) checkPixels(view.getUint16(at + 7), view.getUint16(at + 5));
    // There may be padding between segments.
    at += marker >= 0xffc0 && marker < 0xffff ? view.getUint16(at + 2) + 2 : 1;
  }
  while (view.getUint16(at) !== END) at++;
}
