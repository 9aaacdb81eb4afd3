// What drawImage and createPattern need of an image or a canvas.
import type { Resource } from './batch.js';

export const pixels = Symbol('pixels');

interface ImageSource {
  /** Null if there is nothing to draw yet. With `mustLast`, later drawing on a canvas does not change the result. */
  [pixels](mustLast: boolean): Resource | null;
}

export function pixelsOf(method: string, source: unknown, mustLast: boolean): Resource | null {
  const image = source as Partial<ImageSource> | null | undefined;
  if (image?.[pixels] === undefined) throw new TypeError(`${method}: the image is not an Image or a Canvas`);
  return image[pixels](mustLast);
}
