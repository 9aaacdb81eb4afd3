// The images among the assets, decoded before the sketch starts, and those that the sketch writes.

const [NO_ASSET, DAMAGED] = [-1, -2];
const FILE_TYPES = ['image/png', 'image/jpeg', 'image/webp']; // by kn_file_format

/** @type {{file: Uint8Array, bitmap: ImageBitmap | null}[]} */
const images = [];

/** @param {Uint8Array<ArrayBuffer>} file of any kind: as in src/image, only the content tells what is an image */
async function decodeImage(file) {
  // Values are taken as sRGB, as they are outside a browser. Some decoders premultiply with coarse rounding.
  const decoding = createImageBitmap(new Blob([file]), { colorSpaceConversion: 'none', premultiplyAlpha: 'none' });
  images.push({ file, bitmap: await decoding.catch(() => null) });
}

/** @type {Record<string, (...numbers: number[]) => number | void>} */
const imageCalls = {
  find_image(address, size, dimensions) {
    const bytes = bytesAt(address, size);
    const index = images.findIndex(({ file }) => file.length === size && file.every((byte, i) => byte === bytes[i]));
    if (index < 0) return NO_ASSET;
    const { bitmap } = images[index];
    if (!bitmap) return DAMAGED;
    new Uint32Array(memory.buffer, dimensions >>> 0).set([bitmap.width, bitmap.height]);
    return index;
  },

  read_image(index, rgba) {
    const bitmap = /** @type {ImageBitmap} */ (images[index].bitmap);
    const sheet = createSheet(bitmap.width, bitmap.height);
    sheet.drawImage(bitmap, 0, 0);
    bytesAt(rgba).set(sheet.getImageData(0, 0, bitmap.width, bitmap.height).data);
  },

  encode(rgba, width, height, format, quality, size) {
    const sheet = createSheet(width, height);
    sheet.putImageData(imageAt(rgba, width, height), 0, 0);
    const [header, data] = sheet.canvas.toDataURL(FILE_TYPES[format], quality / 100).split(',');
    if (header !== `data:${FILE_TYPES[format]};base64`) return 0;
    const file = fromBase64(data);
    new Uint32Array(memory.buffer, size >>> 0)[0] = file.length;
    return copyIn(file);
  },

  download(address, size, path) {
    const href = URL.createObjectURL(new Blob([bytesAt(address, size).slice()]));
    Object.assign(document.createElement('a'), { href, download: textAt(path).replace(/.*\//, '') }).click();
    URL.revokeObjectURL(href);
  },
};
