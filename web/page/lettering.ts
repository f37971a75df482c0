// The browser sets the lines that the embedded typeface cannot: it has the fonts, joins letters and knows their order.

export interface Lettering {
  width(text: string, size: number, strong: boolean): number;
  /** Red, green, blue and alpha, row after row. The line is in the middle of the height. */
  pixels(text: string, size: number, strong: boolean, colour: string, width: number, height: number): Uint8ClampedArray;
}

export function createLettering(): Lettering {
  const sheet = document.createElement('canvas');
  const pen = sheet.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('Canvas drawing is switched off.');
  const fontOf = (size: number, strong: boolean): string =>
    `${strong ? '600' : '400'} ${String(size)}px Inter, system-ui, sans-serif`;
  return {
    width(text, size, strong): number {
      pen.font = fontOf(size, strong);
      return pen.measureText(text).width;
    },
    pixels(text, size, strong, colour, width, height): Uint8ClampedArray {
      Object.assign(sheet, { width, height });
      Object.assign(pen, { font: fontOf(size, strong), fillStyle: colour });
      // Capitals are 0.73 of the size tall, and are what the eye centres.
      pen.fillText(text, 0, Math.round(height / 2 + 0.365 * size));
      return pen.getImageData(0, 0, width, height).data;
    },
  };
}
