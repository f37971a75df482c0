// The element that stands for each kind of node. Text only ever goes in as text, never as HTML.

/** The fields are described in app/ui/node.hpp. */
export interface MirrorNode {
  id: string;
  parent: string;
  role: string;
  name: string;
  rect: [number, number, number, number];
  hint: string;
  checked: boolean;
  disabled: boolean;
  value: string;
  number: number;
  most: number;
  items: string[];
  columns: number;
  cursor: string;
  zoomable: boolean;
  placeholder: string;
  prose: boolean;
}

interface Kind {
  tag: string;
  attributes?: Record<string, string>;
  /** Whether the name is the element's text rather than its label. */
  isText?: boolean;
  update?: (element: never, node: MirrorNode) => void;
}

function setAttribute(element: Element, name: string, value: string | false): void {
  if (value === false || value === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function showValue(field: HTMLInputElement | HTMLTextAreaElement, node: MirrorNode): void {
  // What the learner is in the middle of typing is left alone.
  const typing = field.dataset.typing !== undefined;
  if (!typing && field.value !== node.value) field.value = node.value;
  setAttribute(field, 'placeholder', node.placeholder);
  if (field instanceof HTMLTextAreaElement) {
    Object.assign(field, { wrap: node.prose ? 'soft' : 'off', spellcheck: node.prose, readOnly: node.disabled });
  }
}

function showOptions(select: HTMLSelectElement, node: MirrorNode): void {
  const same = select.length === node.items.length && node.items.every((item, at) => select.item(at)?.label === item);
  if (!same) select.replaceChildren(...node.items.map((item, index) => new Option(item, String(index))));
  select.selectedIndex = node.number;
}

function showCells(holder: HTMLElement, node: MirrorNode): void {
  holder.replaceChildren();
  let row = holder;
  node.items.forEach((text, index) => {
    const column = index % node.columns;
    if (column === 0) row = holder.appendChild(Object.assign(document.createElement('div'), { role: 'row' }));
    const header = index < node.columns ? 'columnheader' : column === 0 && 'rowheader';
    row.append(Object.assign(document.createElement('span'), { role: (text && header) || 'cell', textContent: text }));
  });
}

function showSlider(slider: HTMLInputElement, node: MirrorNode): void {
  slider.max = String(node.most);
  slider.value = String(node.number);
  setAttribute(slider, 'aria-valuetext', node.value);
}

function showScroller(scroller: HTMLElement, node: MirrorNode): void {
  scroller.style.setProperty('--content-height', `${String(node.most)}px`);
  scroller.tabIndex = node.most > node.rect[3] ? 0 : -1;
}

function takeFocusIfClickable(image: HTMLElement, node: MirrorNode): void {
  if (node.cursor) image.tabIndex = 0;
}

const marks =
  (attribute: string) =>
  (element: HTMLElement, node: MirrorNode): void => {
    setAttribute(element, attribute, String(node.checked));
  };
const withRole = (role: string, isText = false): Kind => ({ tag: 'div', attributes: { role }, isText });

const kinds: Record<string, Kind> = {
  group: withRole('group'),
  banner: { tag: 'header' },
  main: { tag: 'main' },
  region: { tag: 'section' },
  tablist: withRole('tablist'),
  radiogroup: withRole('radiogroup'),
  list: { tag: 'ol' },
  scroller: { ...withRole('group'), update: showScroller },
  dialog: { tag: 'dialog' },
  button: { tag: 'button', isText: true, update: marks('aria-current') },
  tab: { tag: 'button', attributes: { role: 'tab' }, isText: true, update: marks('aria-selected') },
  radio: {
    tag: 'input',
    attributes: { type: 'radio' },
    update: (radio: HTMLInputElement, node) => Object.assign(radio, { name: node.parent, checked: node.checked }),
  },
  toggle: { tag: 'button', attributes: { role: 'switch' }, isText: true, update: marks('aria-checked') },
  slider: { tag: 'input', attributes: { type: 'range' }, update: showSlider },
  select: { tag: 'select', update: showOptions },
  field: {
    tag: 'input',
    attributes: { type: 'text', dir: 'auto', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' },
    update: showValue,
  },
  textarea: { tag: 'textarea', attributes: { dir: 'auto' }, update: showValue },
  canvas: { tag: 'div', attributes: { role: 'img', tabindex: '0' } },
  text: { tag: 'p', isText: true },
  title: { tag: 'h1', isText: true },
  heading: { tag: 'h2', isText: true },
  listitem: { tag: 'li', isText: true, update: marks('aria-current') },
  status: withRole('status', true),
  alert: withRole('alert', true),
  image: { ...withRole('img'), update: takeFocusIfClickable },
  table: { ...withRole('table'), update: showCells },
  progress: { tag: 'progress', update: (bar: HTMLProgressElement, node) => (bar.value = node.number) },
};

function kindOf(node: MirrorNode): Kind {
  const kind = kinds[node.role];
  if (!kind) throw new Error(`The mirror has no element for the role "${node.role}".`);
  return kind;
}

export function createElement(node: MirrorNode): HTMLElement {
  const { tag, attributes = {} } = kindOf(node);
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.dataset.kind = node.role;
  return element;
}

export function updateElement(element: HTMLElement, node: MirrorNode): void {
  const kind = kindOf(node);
  const [left, top, width, height] = node.rect.map((length) => `${String(length)}px`);
  Object.assign(element.style, { left, top, width, height, cursor: node.cursor });
  if (!kind.isText) setAttribute(element, 'aria-label', node.name);
  else if (element.textContent !== node.name) element.textContent = node.name;
  setAttribute(element, 'aria-description', node.hint !== node.name && node.hint);
  // A disabled button stays focusable, so that the focus is not lost when Next reaches the end.
  if (element instanceof HTMLInputElement) element.disabled = node.disabled;
  else setAttribute(element, 'aria-disabled', node.disabled && 'true');
  element.toggleAttribute('data-zoomable', node.zoomable);
  kind.update?.(element as never, node);
}
