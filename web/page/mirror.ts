import type { actionKinds } from './bindings.ts';
import { createElement, type MirrorNode, updateElement } from './elements.ts';
import { markFocus, moveFocusTo } from './focus.ts';

export type Act = (id: string, kind: keyof typeof actionKinds, value: string) => void;

interface Changes {
  nodes?: MirrorNode[];
  order?: string[];
  focus?: string;
  reveal?: string;
  announcement?: string;
}

interface Entry {
  node: MirrorNode;
  element: HTMLElement;
}

/** Keeps a real element over every painted widget, and reports what is done to those elements. */
export class Mirror {
  readonly #root: HTMLElement;
  readonly #entries = new Map<string, Entry>();
  readonly #ids = new WeakMap<EventTarget, string>();
  #applying = false;

  constructor(root: HTMLElement, act: Act) {
    this.#root = root;
    const listen = (type: string, handle: (entry: Entry, event: Event) => void): void => {
      const listener = (event: Event): void => {
        const entry = this.#entries.get(this.idOf(event.target));
        // Removing a focused field makes the browser fire `change` in the middle of `apply`.
        if (entry && !this.#applying) handle(entry, event);
      };
      root.addEventListener(type, listener, true);
    };
    const valueOf = (entry: Entry): string => (entry.element as HTMLInputElement).value;

    listen('click', ({ node }) => {
      if (['button', 'tab', 'radio', 'toggle'].includes(node.role)) act(node.id, 'press', '');
      // The browser has already moved a radio group's mark, which the application may not have agreed to.
      if (node.role === 'radio') this.#restore((other) => other.parent === node.parent);
    });
    listen('input', (entry) => {
      if (entry.node.role === 'field') entry.element.dataset.typing = '';
      if (['slider', 'field', 'textarea'].includes(entry.node.role)) act(entry.node.id, 'input', valueOf(entry));
    });
    const commit = (entry: Entry): void => {
      if (entry.node.role === 'field' && entry.element.dataset.typing === undefined) return;
      delete entry.element.dataset.typing;
      act(entry.node.id, 'change', valueOf(entry));
      this.#restore((other) => other.id === entry.node.id);
    };
    listen('change', (entry) => {
      if (entry.node.role !== 'radio') commit(entry);
    });
    listen('keydown', (entry, event) => {
      const { key, isComposing } = event as KeyboardEvent;
      if (entry.node.role !== 'field' || key !== 'Enter' || isComposing) return;
      // Otherwise the same stroke would press whatever takes the focus next.
      event.preventDefault();
      commit(entry);
      act(entry.node.id, 'press', '');
    });
    listen('focusout', ({ element }) => delete element.dataset.typing);
    listen('scroll', ({ node, element }) => {
      if (node.role === 'scroller') act(node.id, 'input', String(element.scrollTop));
    });
    listen('cancel', ({ node }, event) => {
      event.preventDefault();
      act(node.id, 'press', '');
    });
    // Escape closes a dialog without any event while the browser prints. The page would go on painting it.
    new MutationObserver(() => {
      const closed = root.querySelector('dialog:not([open])');
      if (closed) act(this.idOf(closed), 'press', '');
    }).observe(root, { subtree: true, attributeFilter: ['open'] });
  }

  /** Takes the JSON of web/page/mirror_changes.cpp. */
  apply(json: string): void {
    if (json === '') return;
    this.#applying = true;
    const { nodes = [], order, focus, reveal, announcement } = JSON.parse(json) as Changes;
    const keepFocus = markFocus(this.#root);
    for (const node of nodes) {
      const element = this.#entries.get(node.id)?.element ?? createElement(node);
      this.#entries.set(node.id, { node, element });
      this.#ids.set(element, node.id);
      updateElement(element, node);
    }
    if (order) this.#arrange(order);
    const wanted = this.#entries.get(focus ?? '')?.element;
    if (wanted) moveFocusTo(wanted);
    else keepFocus();
    // A verdict that has the focus matters more than what follows it.
    const verdict = reveal ? this.#root.querySelector('[role=status]:focus') : null;
    for (const shown of [this.#entries.get(reveal ?? '')?.element, verdict])
      shown?.scrollIntoView({ block: 'nearest' });
    if (announcement) document.querySelector('#announcement')?.replaceChildren(announcement);
    this.#applying = false;
  }

  /** Whether the page itself is changing the elements, and perhaps moving the focus. */
  get isApplying(): boolean {
    return this.#applying;
  }

  idOf(element: EventTarget | null): string {
    return (element && this.#ids.get(element)) ?? '';
  }

  #restore(matches: (node: MirrorNode) => boolean): void {
    for (const { node, element } of this.#entries.values()) if (matches(node)) updateElement(element, node);
  }

  #arrange(order: string[]): void {
    const present = new Set(order);
    for (const [id, { element }] of this.#entries) {
      if (present.has(id)) continue;
      // Closing a dialog gives the focus back to what opened it.
      if (element instanceof HTMLDialogElement) element.close();
      element.remove();
      this.#entries.delete(id);
    }
    // An element that is already in place is not touched, as moving it would take its focus and scroll away.
    const lastPlaced = new Map<Element, Element>();
    for (const { node, element } of order.flatMap((id) => this.#entries.get(id) ?? [])) {
      const parent = this.#entries.get(node.parent)?.element ?? this.#root;
      const previous = lastPlaced.get(parent);
      const place = previous ? previous.nextElementSibling : parent.firstElementChild;
      if (place !== element) parent.insertBefore(element, place);
      lastPlaced.set(parent, element);
    }
    this.#root.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
  }
}
