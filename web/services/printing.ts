import type { Service } from './service.ts';

/** A copy of the page leaves out what is in a shadow root, so it cannot take a printed answer key with it. */
let holder: ShadowRoot | undefined;

/** Opens the browser's print window on a page of HTML. */
const printPage: Service = async ({ bytes, reply }) => {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: new TextDecoder().decode(bytes) });
  frame.style.cssText = 'position: fixed; visibility: hidden';
  holder ??= document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  // Some browsers return from print() while their window is still open, so each frame stays until the next.
  holder.replaceChildren(frame);
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve);
  });
  try {
    frame.contentWindow?.print();
  } catch {
    throw new Error('The site around Shoal does not let it print. Save the page, and print that.');
  }
  reply({});
};

export const printingServices = { printPage };
