/** The most CSS pixels that the page is laid out in. A larger window gets larger type and marks instead of more room. */
const largestLayouts = { usual: [1920, 1080], projector: [960, 540] } as const;

let layout: keyof typeof largestLayouts = 'usual';

export function magnification(): number {
  const [width, height] = largestLayouts[layout];
  return Math.max(1, Math.min(innerWidth / width, innerHeight / height));
}

export function layOutFor(wanted: typeof layout): void {
  layout = wanted;
  dispatchEvent(new Event('resize'));
}
